"""The lesson and the review by ear: what is heard to its end, in full and in brief."""

import re
import unittest

import desktop
from listening import Listening
from preferences import preferring
from screen_reader import Orca
from sound_server import SoundServer

DETOUR = "A -> C\nC -> B\nA -> C\nB -> C\n"


def answer_file():
    path = desktop.HOME / "answer.txt"
    path.write_text(DETOUR)
    return path


class Learning(Listening):
    def whole(self, keys, message):
        """Press the keys, and return what was heard to its end, up to the message."""
        desktop.press(*keys.split())
        return " ".join(self.orca.heard.until(re.escape(message)))

    def review(self, **options):
        self.orca = self.enterContext(Orca(voice=True, key_echo=True))
        self.game = self.enterContext(desktop.Game(answer_file(), **options))
        return self.orca.heard.until("^Review: answer.txt")[-1]

    def test_in_full(self):
        self.assertIn("One detour cost 1 move. Move 1 begins a detour that cost 1 move: disc 1 "
                      "goes from peg A to peg C. The better move is disc 1 from peg A to peg B.",
                      self.review())
        self.whole("b", "Peg A, START. Discs from the top: 1, 2. Peg B, REST. Empty.")
        self.whole("ctrl+l", "The solution for 4 discs. Step 0 of 15.")

        for name in ["Previous step", "First step", "More discs", "Fewer discs"]:
            self.whole("shift+Tab", name)
        self.whole("shift+Tab", "slider")
        self.whole("Right", "Step 1 of 15. Move disc 1 from A to B.")
        with self.orca.lagging():
            desktop.press("Right")
        self.orca.heard.until("Step 2 of 15. Move disc 2 from A to C.")
        self.whole("m", "Step 2 of 15.")
        self.whole("Home", "Step 0 of 15. The starting position.")
        self.whole("o", "Step 7 of 15. Move 3 discs from A to B: 7 moves at once.")
        self.whole("i", "Step 0 of 15. Opened: Move 3 discs from A to B.")

        for name in ["Main Menu", "Back to the game"]:
            self.whole("shift+Tab", name)
        self.whole("shift+Tab", "Under way: Move 3 discs from A to B, level 2")
        self.whole("Down", "Waiting: Move 2 discs from A to C, level 3")
        for name in ["Step Over", "Map"]:
            self.whole("shift+Tab", name)
        self.whole("space", "third nearest START, 15 moves from HOME.")
        self.whole("shift+Tab", "Calls")
        self.whole("shift+Tab", "To move 3 discs from A to B: Move 2 discs from A to C.")
        self.assertNotRegex(" ".join(self.orca.said.all), "percent|%|Gtk|Hanoi[A-Z]")

    def test_in_brief(self):
        self.assertEqual(self.review(env=preferring("brief-speech")),
                         "Review: answer.txt. Solved. 1 detour cost 1. "
                         "Move 1: 1 to C. Better: 1 to B.")
        self.whole("Right", "Step 1. 1 to C, detour.")
        self.whole("b", "A: 2. C: 1. Step 1.")
        self.whole("ctrl+l", "4 discs. 15 steps.")
        self.whole("o", "3 discs to B.")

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
