"""Messages are not only handed to the synthesiser, but spoken to their end."""

import re
import unittest

import desktop
from listening import WELCOME, Listening


class Voice(Listening):
    def test_no_message_is_cut_off(self):
        self.play(voice=True)
        self.orca.heard.until(WELCOME)
        for key, message in [
            ("1", "Disc 1 selected on peg 1"),
            ("2", "Disc 1 moved to peg 2"),
            ("h", "Choose peg 3"),
            ("2", "Disc 2 is still selected"),
            ("u", "Undone: disc 1 is back on peg 1"),
            ("ctrl+l", "Step 0 of 15"),
            ("Right", "Move disc 1 from A to B"),
        ]:
            desktop.press(key)
            self.orca.heard.until(re.escape(message))


if __name__ == "__main__":
    unittest.main()
