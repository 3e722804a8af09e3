"""By ear beyond the first screen: the menu, Learn, new puzzles, reviews and files."""

import unittest

import desktop
from listening import Listening


class Pages(Listening):
    def test_learning(self):
        self.play()
        self.hear("ctrl+l", "^The solution for 4 discs. Step 0 of 15.")
        self.answer("Right", "Step 1 of 15. Move disc 1 from A to B.")
        self.answer("b", "Peg A, START. Discs from the top: 2, 3, 4. Peg B, REST. Disc 1. "
                         "Peg C, HOME. Empty. Step 1 of 15.")

        said = " ".join(self.tab_to("^Current"))
        self.assertRegex(said, "Recursion.* List with 10 items.* Current: Move disc 1 from A to B")
        self.hear("Down", "^Waiting: Move disc 2 from A to C, level 4")
        self.assertRegex(" ".join(self.tab_to("^Map")), "third nearest START, 14 moves from HOME")

        self.hear("f f f f f", "^30 steps a second")
        said = self.hear("p", "^Stopped. Step 15 of 15. Move disc 1 from B to C.")
        self.assertEqual([text for text in said[:-1] if "Step" in text], [])
        self.hear("Escape", "^Peg 1, START")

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
