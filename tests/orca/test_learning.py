"""The lesson and the review by ear: what is heard to its end, in full and in brief."""

import re
import unittest

import desktop
from listening import Listening
from preferences import preferring
from screen_reader import Orca
from sound_server import SoundServer

DETOUR = "A -> C\nC -> B\nA -> C\nB -> C\n"

# Its first recursive call aims at the goal.
FAULTY = ("Homework\n3 discs\ndisc 1: A -> C\ndisc 2: A -> C\ndisc 1: B -> C\ndisc 3: A -> C\n"
          "disc 1: B -> C\ndisc 2: B -> C\ndisc 1: A -> C\n")


def answer_file(text=DETOUR):
    path = desktop.HOME / "answer.txt"
    path.write_text(text)
    return path


class Learning(Listening):
    def whole(self, keys, message):
        """Press the keys, and return what was heard to its end, up to the message."""
        desktop.press(*keys.split())
        return " ".join(self.orca.heard.until(re.escape(message)))

    def review(self, text=DETOUR, **options):
        self.orca = self.enterContext(Orca(voice=True, key_echo=True))
        self.game = self.enterContext(desktop.Game(answer_file(text), **options))
        return self.orca.heard.until("^Review: answer.txt")[-1]

    def back_to(self, *names):
        for name in names:
            self.whole("shift+Tab", name)

    def assert_no_noise(self):
        said = " ".join(self.orca.said.all)
        self.assertNotRegex(said, "percent|%|invalid|Gtk|Hanoi[A-Z]")
        # Orca 43 says this of the rows of any list.
        if Orca.version() >= 51:
            self.assertNotIn("not selected", said)

    def test_the_lesson(self):
        self.review()
        self.whole("d", "There is no later detour.")
        self.whole("b", "Peg A, START. Discs from the top: 1, 2. Peg B, REST. Empty.")
        self.whole("ctrl+l", "The solution for 4 discs. Step 0 of 15.")

        self.back_to("Previous step", "First step", "slider")
        self.whole("Right", "Step 1 of 15. 2 calls open, down to level 3: "
                            "Move 2 discs from A to C. Move disc 1 from A to B.")
        with self.orca.lagging():
            desktop.press("Right")
        self.orca.heard.until("Step 2 of 15. Move disc 2 from A to C.")
        self.whole("Right", "Step 3 of 15. Move disc 1 from B to C. 1 call returns, up to level 2.")
        self.whole("Home", "Step 0 of 15. This is how the discs start.")
        self.whole("o", "Step 7 of 15. Move 3 discs from A to B: 7 moves at once.")
        self.whole("i", "Step 0 of 15. Opened: Move 3 discs from A to B.")

        self.back_to("Main Menu", "Back", "Under way: Move 3 discs from A to B, level 2")
        self.whole("Down", "Waiting: Move 2 discs from A to C, level 3")
        self.back_to("Map")
        self.whole("space", "nearest START, 15 moves from HOME.")
        self.back_to("Step Over", "To move 3 discs from A to B:")
        self.assertNotIn("Move disc 3", self.whole("Down", "1. Move 2 discs from A to C"))
        self.back_to("Code")
        self.whole("space", "The idea is shown as code.")
        self.assertNotIn("return", self.whole("Tab", "def tower"))
        self.assertNotIn("via", self.whole("Down", "return move"))
        self.assert_no_noise()

    def test_a_students_text(self):
        self.assertRegex(self.review(FAULTY), "[Ll]ine 4.* Likely cause: The first recursive call")
        self.back_to("Previous step", "First step", "slider", "Main Menu", "Back",
                     "Line 4, move 2, has the mistake: disc 2")
        self.whole("Up", "Line 3, move 1: disc 1")
        self.whole("Up Up", "Line 1, skipped: Homework")
        self.back_to("Map", "How the list was read", "Disc 2", "Set the Task",
                     "Try It in Your Turn", "Likely cause: The first recursive call sends")
        self.whole("Tab Return", "Your Turn")
        self.assert_no_noise()

    def test_in_brief(self):
        self.assertEqual(self.review(env=preferring("brief-speech")),
                         "Review: answer.txt. Solved.")
        self.whole("Right", "Step 1. 1 to C, detour.")
        self.whole("b", "A: 2. C: 1. Step 1.")
        self.whole("ctrl+l", "4 discs. 15 steps.")
        self.whole("o", "3 discs to B.")

        for name in ["Next step", "Last step", "Full screen", "Fewer", "More", "Your Turn"]:
            self.whole("Tab", name)
        self.assert_no_noise()

        self.whole("f f f f f", "Speed 30.")
        self.assertNotRegex(self.whole("p", "Stopped. Step 15."), r"\d to [ABC]")

    def test_tones(self):
        sound = self.enterContext(SoundServer())
        self.enterContext(desktop.Game(answer_file(), env=preferring("tones")))
        notes = []
        for _ in range(3):
            desktop.press("Right")
            notes += sound.take(1)
        small_right, small_middle, large_right = notes
        self.assertEqual(small_right.hertz, small_middle.hertz)
        self.assertLess(large_right.hertz, small_right.hertz)
        self.assertGreater(small_right.side, small_middle.side + 0.2)


if __name__ == "__main__":
    unittest.main()
