"""Play, dialogs, the menu and the toast, as they are heard to the end with key echo on."""

import re
import signal
import time
import unittest

import desktop
from accessible import Atspi, GLib
from listening import WELCOME, Listening, is_orca_48
from preferences import preferring

TOOLKIT_WORDS = r"Gtk|Adw|Hanoi[A-Z]|<Control>|_[A-Z]"


class Dialogs(Listening):
    def whole(self, keys, *patterns):
        """Each must be heard to its end, in this order."""
        if keys:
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

        self.whole("ctrl+comma", "Preferences", "Remember My Progress", "you have solved")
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
        self.whole("ctrl+w", "Keep the Game", "Keep for Next Time", "You have made 16 moves")
        self.close_dialog()

        # libadwaita's own announcement of a toast comes before the news, and ours after it.
        heard = self.whole("ctrl+r", *["Game put aside|A fresh start with 4 discs"] * 2)
        self.assertRegex(heard, "put aside.*A fresh start|A fresh start.*put aside")
        self.hear("c", "^Moves: 0")
        self.assertEqual(" ".join(self.orca.said.all).count("Game put aside"), 1)
        self.assertNotRegex(" ".join(self.orca.said.all), TOOLKIT_WORDS)

        # Last, since a screen reader is patient with a program for its first 15 seconds.
        self.open_a_dialog_and_hang("ctrl+comma")
        self.whole("", "Preferences", "Remember My Progress")

    def open_a_dialog_and_hang(self, key):
        """As on a busy machine, the game does not answer when Orca asks about the new focus."""
        focused = []
        listener = Atspi.EventListener.new(lambda event: focused.append(event.detail1))

        def has_new_focus():
            GLib.MainContext.default().iteration(False)
            return any(focused)

        listener.register("object:state-changed:focused")
        with self.orca.lagging():
            desktop.press(key)
            desktop.wait_for("the dialog's focus", has_new_focus)
            self.game.process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        self.game.process.send_signal(signal.SIGCONT)
        listener.deregister("object:state-changed:focused")

    def test_two_switches(self):
        self.play(env=preferring("one-switch", "scan-by-hand"), welcome="Press your switch")
        self.hear("space Return", "^Disc 1 selected")
        self.hear("space", "^Peg 3")
        self.hear("Return", "^Disc 1 moved to peg 3")
        self.answer("space", "Everything else")
        self.hear("Return", "^Undo")
        self.hear("Return", "^Undone")

    def test_the_victory_stays_in_braille(self):
        """A busy Orca meets the focused peg's new line and the message together."""
        self.play("--puzzle=1// to C", welcome="peg 3", braille=True)
        self.hear("1", "^Disc 1 selected")
        self.orca.shown.until("Holding 1")
        with self.orca.lagging():
            desktop.press("3")
        self.orca.said.until("^Beautifully")
        self.orca.shown.until("^Beautifully")
        time.sleep(1)  # For a line that must not come.
        self.assertRegex(self.orca.shown.all[-1], "^Beautifully")

    def test_the_menu_and_about(self):
        self.play()
        self.hear("F10", "^Puzzles")
        plan = self.hear("Down", "^Show the Plan") + self.hear("Down", "^Learn")
        self.assertLessEqual(len(re.findall(r"\b[Ww]\b", " ".join(plan))), 1, plan)
        for item in ["Review Game", "Open", "Save", "Mark a Class", "Preferences",
                     "Keyboard Shortcuts", "Help", "About"]:
            self.hear("Down", f"^{item}")
        self.assertIn("About Tower of Hanoi", " ".join(self.hear("Return", r"^\d+\.\d+\.\d+")))
        said = self.hear("Escape", "^Main Menu") + self.hear("c", "^Moves: 0")
        # Orca 48 says "collapsed" of the menu's item, whose state is GTK's.
        self.assertNotRegex(" ".join(said), "expanded" if is_orca_48() else "collapsed|expanded")
        self.assertNotRegex(" ".join(self.orca.said.all), TOOLKIT_WORDS)


if __name__ == "__main__":
    unittest.main()
