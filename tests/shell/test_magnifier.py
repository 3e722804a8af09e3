"""What GNOME Shell's magnifier shows while the game is played by number keys."""

import unittest

import accessible
import desktop
import shell
from screen_reader import Orca

VIEW = "Main.magnifier.getZoomRegions()[0].getROI()"


def is_in_view(box):
    x, y, width, height = box
    left, top, view_width, view_height = shell.js(VIEW)
    return (left <= x and x + width <= left + view_width
            and top <= y and y + height <= top + view_height)


def peg(number):
    return accessible.find(f"Peg {number}, ", accessible.Atspi.Role.PUSH_BUTTON)


class Magnifier(unittest.TestCase):
    def setUp(self):
        shell.set_setting("a11y.magnifier", "mag-factor", "3")
        shell.set_setting("a11y.applications", "screen-magnifier-enabled", "true")
        self.addCleanup(shell.set_setting, "a11y.applications", "screen-magnifier-enabled", "false")

    def assert_shows(self, game, number, text):
        message = accessible.find(text, accessible.Atspi.Role.LABEL)
        desktop.wait_for(f"peg {number} and {text!r} in the view", lambda: all(
            is_in_view(game.box_of(node)) for node in [peg(number), message]))

    def test_the_view_follows_the_play_and_its_message(self):
        with shell.Game() as game:
            for key, number, text in [("1", 1, "Disc 1 selected"), ("3", 3, "Disc 1 moved"),
                                      ("1", 1, "Disc 2 selected"), ("3", 3, "A larger disc"),
                                      ("u", 1, "Undone"), ("h", 2, "Hint: move disc 1")]:
                shell.press(key)
                self.assert_shows(game, number, text)

    def test_a_screen_reader_says_no_more(self):
        with Orca() as orca, shell.Game() as game:
            orca.said.until("B reads the board")
            shell.press("1")
            orca.said.until("^Disc 1 selected")
            shell.press("3")
            self.assertEqual(orca.said.until("^Disc 1 moved"), ["Disc 1 moved to peg 3."])
            shell.press("Left")
            self.assert_shows(game, 3, "Disc 1 moved")


if __name__ == "__main__":
    unittest.main()
