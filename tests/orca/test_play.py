import re
import unittest

import desktop
from listening import Listening
from screen_reader import Orca

REFUSAL = "A larger disc cannot sit on a smaller one. Disc 2 is still selected."


class Play(Listening):
    def where_am_i(self, away, back):
        """Orca's own command. Its last words, the role and a key, differ between versions."""
        said = self.hear("KP_Enter", "^Peg ")[-1]

        # On X11 the key either reaches the game too, and lifts a disc, or is grabbed, after which
        # Orca 43 may know of no focus until it moves.
        self.hear(f"Escape {away}", "^Peg 2")
        self.hear(back, "^Peg [13]")
        self.hear("c", "^Moves: ")
        return re.sub(r"(\. Holding \d\.)? (push )?button.*", "", said)

    def test_a_whole_game(self):
        self.assertIn("Peg 1, START", " ".join(self.play()))

        self.answer("3", "Peg 3 is empty. Choose a peg with a disc.")
        self.answer("1", "Disc 1 selected on peg 1.")
        self.answer("2", "Disc 1 moved to peg 2.")
        self.answer("1", "Disc 2 selected on peg 1.")
        self.answer("2", REFUSAL)
        self.answer("2", REFUSAL)
        self.answer("m", REFUSAL)
        self.answer("b", "Peg 1, START. Discs from the top: 2, 3, 4. Peg 2, REST. Disc 1. "
                         "Peg 3, HOME. Empty. Disc 2 is selected. Moves: 1. Minimum: 15.")
        self.answer("Escape", "Disc 2 put back on peg 1.")

        self.answer("ctrl+2", "Peg 2, REST. Disc 1.")
        self.answer("c", "Moves: 1. Minimum: 15.")
        self.assertEqual(self.where_am_i("Right", "Left"), "Peg 1, START: discs 2 3 4")

        self.assertEqual(self.follow_hints(),
                         "Beautifully balanced. 4 discs in 15 moves. A perfect path.")

        # Orca 51 gets the victory as the peg's description, which must not outlast it.
        self.answer("u", "Undone: disc 1 is back on peg 2.")
        self.assertEqual(self.where_am_i("Right", "Left"), "Peg 1, START: empty")
        self.hear("2 3", "^Beautifully")

        # The pegs can still be read, and as they are now.
        self.hear("Right", "^Peg 2, REST: empty")
        self.hear("Right", "^Peg 3, HOME: discs 1 2 3 4")
        self.answer("u", "Undone: disc 1 is back on peg 2.")
        self.assertEqual(self.where_am_i("Left", "Right"), "Peg 3, HOME: discs 2 3 4")
        self.hear("Left", "^Peg 2, REST: disc 1")

    def test_a_goal_that_is_no_tower_is_heard_from_the_pegs(self):
        self.play("--puzzle=3/2,1/ to 2,1/3/", welcome="like the picture. B reads the goal")
        self.hear("Right", r"^Peg 2: discs 1 2\. Goal: 3\.")
        self.answer("ctrl+1", "Peg 1. Disc 3. Goal: 1, 2.")
        self.answer("b", "Peg 1. Disc 3. Goal: 1, 2. Peg 2. Discs from the top: 1, 2. Goal: 3. "
                         "Peg 3. Empty. Goal: empty. No disc is selected. Moves: 0. Minimum: 5.")
        self.assertNotRegex(" ".join(self.orca.said.all), "HOME|START")

    def test_the_window_is_on_the_bus_before_orca_hears_of_it(self):
        self.play()
        ours = desktop.APP_ID.replace(".", "/")
        self.assertEqual([line for line in self.orca.log.all
                          if "does not exist" in line and ours in line], [])

    def test_undoing_to_the_start_with_the_focus_on_undo(self):
        self.play()
        self.hear("1 2 1 3", "^Disc 2 moved")
        self.tab_to("^Undo")
        self.answer("Return", "Undone: disc 2 is back on peg 1.")
        self.assertRegex(self.hear("Return", "^Undone: disc 1 is back on peg 1.")[0], "^Peg ")
        self.answer("u", "There is no move to undo.")
        self.answer("ctrl+shift+z", "Redone: disc 1 moved to peg 2.")
        self.hear("ctrl+r", "^A fresh start with 4 discs. Move the whole tower to peg 3, HOME.")
        self.tab_to("^3 discs", key="shift+Tab")
        self.hear("space", "^A fresh start with 3 discs.")

    def test_orca_may_start_after_the_game(self):
        with desktop.Game(), Orca() as orca:
            # A reader that has just started knows of no window until the focus moves.
            desktop.press("Right")
            orca.said.until("^Peg 2")
            desktop.press("1", "2")
            orca.said.until("^Disc 1 moved to peg 2")


if __name__ == "__main__":
    unittest.main()
