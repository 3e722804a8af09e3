"""Saving and opening through the toolkit's own file dialogs."""

import os
import subprocess
import unittest

import choosing
import desktop
from listening import Listening


class Files(Listening):
    def test_a_game_is_saved_and_opened(self):
        self.play()
        desktop.press("1", "2", "1", "3")
        choosing.choose(self.game, "ctrl+s", "my game.txt")
        self.orca.said.until("^Game saved as “my game.txt”.")
        saved = (desktop.HOME / "my game.txt").read_text()
        self.assertTrue(saved.endswith("End of saved game: 2 moves.\n"), saved)

        desktop.press("ctrl+r")
        choosing.choose(self.game, "ctrl+o", "my game.txt")
        self.orca.said.until("^The game goes on after 2 moves.")
        self.hear("u", "^Undone: disc 2 is back on peg 1.")

    def test_save_writes_what_was_shown_when_it_was_asked_for(self):
        self.play()
        self.hear("1 2", "^Disc 1 moved to peg 2.")
        choosing.open_dialog(self.game, "ctrl+s")
        dialog = desktop.active_window()
        subprocess.run([os.environ["HANOI_PROGRAM"], "--puzzle=5,4/3/2,1"], check=True)
        desktop.xdotool("windowactivate", "--sync", dialog)
        choosing.give_name(self.game, "asked for.txt")
        self.orca.said.until("Game saved as “asked for.txt”.")
        saved = (desktop.HOME / "asked for.txt").read_text()
        self.assertIn("Start: 4,3,2,1//", saved)
        self.assertIn("End of saved game: 1 move", saved)
        self.hear("b", "5")

    def test_cancelling_and_quitting(self):
        self.play()
        self.hear("1 2", "^Disc 1 moved to peg 2.")
        choosing.open_dialog(self.game, "ctrl+o")
        choosing.close_dialog(self.game, "Escape")
        self.hear("u", "^Undone: disc 1 is back on peg 1.")
        choosing.open_dialog(self.game, "ctrl+s")


if __name__ == "__main__":
    unittest.main()
