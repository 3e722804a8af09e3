"""Play, dialogs, the menu and the toast, as they are heard to the end with key echo on."""

import unittest

import desktop
from listening import WELCOME, Listening, is_orca_48

TOOLKIT_WORDS = r"Gtk|Adw|Hanoi[A-Z]|<Control>|_[A-Z]"


class Dialogs(Listening):
    def whole(self, keys, *patterns):
        """Each must be heard to its end, in this order."""
        desktop.press(*keys.split())
        return " ".join(text for pattern in patterns for text in self.orca.heard.until(pattern))

    def close_dialog(self):
        self.hear("Escape", "^Peg 1, START")

    def test_what_is_heard_to_the_end(self):
        self.play(voice=True, key_echo=True)
        self.orca.heard.until(WELCOME)

        self.whole("1", "Disc 1 selected on peg 1")
        self.whole("2", "Disc 1 moved to peg 2")
        self.whole("h", "Choose peg 3")
        self.whole("2", "Disc 2 is still selected")
        self.whole("u", "Undone: disc 1 is back on peg 1")
        self.whole("w", "Disc 4 must go to peg 3.* gather on peg 2")

        self.whole("ctrl+comma", "Preferences", "Always Keep Unfinished Games", "next launch")
        self.whole("Tab", "Tones", "A soft note")
        self.whole("space", "No sound device was found")
        self.hear("Tab Tab Tab", "One Switch")
        self.hear("space", "^checked")
        self.whole("Tab", "Seconds a Step")
        self.whole("Up", r"^(Seconds a step: )?1\.6")
        self.hear("shift+Tab", "One Switch")
        self.hear("space", "^not checked")
        self.close_dialog()

        self.whole("ctrl+question", "Keyboard Shortcuts", "Choose a peg")
        self.close_dialog()
        self.whole("ctrl+v", "Could Not Paste", "The clipboard holds no text")
        self.close_dialog()

        self.hear("1 2 2 1 " * 8 + "c", "^Moves: 16")
        self.whole("ctrl+w", "Keep the Game", "Keep for Next Time", "16 moves is neither finished")
        self.close_dialog()

        # libadwaita's own announcement of a toast comes before the news, and ours after it.
        heard = self.whole("ctrl+r", *["Game put aside|A fresh start with 4 discs"] * 2)
        self.assertRegex(heard, "put aside.*A fresh start|A fresh start.*put aside")
        self.hear("c", "^Moves: 0")
        self.assertEqual(" ".join(self.orca.said.all).count("Game put aside"), 1)
        self.assertNotRegex(" ".join(self.orca.said.all), TOOLKIT_WORDS)

    def test_the_menu_and_about(self):
        self.play()
        self.hear("F10", "^New Puzzle")
        for item in ["About", "Help", "Keyboard Shortcuts", "Preferences", "More"]:
            self.hear("Up", f"^{item}")
        self.hear("Return", "^More")
        for item in ["Open Folder", "Copy Moves", "Paste Moves", "Read the Board"]:
            self.hear("Down", f"^{item}")
        self.hear("Return", r"^Peg 1, START\. Discs from the top")

        self.hear("F10", "^New Puzzle")
        self.hear("Up", "^About")
        self.assertIn("About Tower of Hanoi", " ".join(self.hear("Return", r"^\d+\.\d+\.\d+")))
        said = self.hear("Escape", "^Main Menu") + self.hear("c", "^Moves: 0")
        # Orca 48 says "collapsed" of the menu's item, whose state is GTK's.
        self.assertNotRegex(" ".join(said), "expanded" if is_orca_48() else "collapsed|expanded")
        self.assertNotRegex(" ".join(self.orca.said.all), TOOLKIT_WORDS)


if __name__ == "__main__":
    unittest.main()
