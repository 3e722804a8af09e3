"""By ear beyond the first screen: the menu, new puzzles, reviews and files."""

import unittest

import desktop
from listening import Listening


class Pages(Listening):
    def test_a_game_on_four_pegs(self):
        self.play()
        said = " ".join(self.hear("ctrl+n", "^4 discs. The minimum is 15 moves."))
        self.assertIn("New Puzzle", said)
        self.hear("Left", "^3 discs. The minimum is 7 moves.")
        self.hear("Tab", "any peg to any other")
        said = " ".join(self.hear("Down", "^3 discs. The minimum is 5 moves."))
        self.assertIn("Four Pegs", said)
        self.hear("Tab", "The tower")
        self.hear("shift+Tab", "two spare pegs")

        self.hear("Tab", "The tower")
        self.hear("Tab", "from the bottom up")
        self.hear("slash Return", "^The position must list 4 pegs")
        self.hear("ctrl+a 3 comma 2 comma 1 slash slash slash", "^3 discs. The minimum is 5 moves")
        self.hear("Return", "^A fresh start with 3 discs. Move the whole tower to peg 4, HOME.")
        self.assertEqual(self.follow_hints(),
                         "Beautifully balanced. 3 discs in 5 moves. A perfect path.")

    def test_the_menu_a_review_and_a_failure(self):
        self.play()
        self.hear("1 3 3 2", "^Disc 1 moved to peg 2")
        self.hear("F10", "^New Puzzle")
        for item in ["New Window", "Open", "Save Game", "Copy Moves", "Paste Moves", "Review Game"]:
            self.hear("Down", f"^{item}")
        self.hear("Return", "^Review: Your game. The first detour is move 1. The better move is")
        self.hear("d", "^Step 1 of 2. A detour: disc 1 goes from peg 1 to peg 3.")
        self.assertIn("The first detour is move 1.", " ".join(self.tab_to("^Play from Here")))
        self.hear("Return", "^The game goes on after 1 move.")

        said = " ".join(self.hear("ctrl+v", "The clipboard holds no text"))
        self.assertIn("Could Not Paste Moves", said)
        desktop.press("Return")
        desktop.wait_for("the game's window", lambda: desktop.active_window() == self.game.window)
        self.hear("3", "^Disc 1 selected on peg 3")


if __name__ == "__main__":
    unittest.main()
