"""Saving and opening through the toolkit's own file dialogs."""

import unittest

import choosing
from listening import Listening


class Files(Listening):
    def test_a_game_is_saved_and_opened(self):
        self.play()
        choosing.save_and_open(self.game, self.orca)
        self.hear("u", "^Undone: disc 2 is back on peg 1.")

    def test_cancelling_and_quitting(self):
        self.play()
        self.hear("1 2", "^Disc 1 moved to peg 2.")
        choosing.open_dialog(self.game, "ctrl+o")
        choosing.close_dialog(self.game, "Escape")
        self.hear("u", "^Undone: disc 1 is back on peg 1.")
        choosing.open_dialog(self.game, "ctrl+s")


if __name__ == "__main__":
    unittest.main()
