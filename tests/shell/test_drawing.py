"""Two faults of GTK 4.24's text, which draws a hinted letter beyond the box that it measured."""

import unittest

import accessible
import shell
from desktop import wait_for

REFUSAL = "A larger disc cannot sit on a smaller one."


def around(box):
    x, y, width, height = box
    return x - 3, y - 3, width + 6, height + 6


def ink(box):
    """The number of dark pixels."""
    return shell.measure(box, "-colorspace", "gray", "-threshold", "85%", "%[fx:w*h*(1-mean)]")


class Drawing(unittest.TestCase):
    def setUp(self):
        self.addCleanup(shell.set_setting, "interface", "font-name", "Adwaita Sans 11")
        self.addCleanup(shell.use_renderer, "")

    @staticmethod
    def refuse_a_move(game):
        """Returns the box of the status line, once that is drawn."""
        shell.press("1", "2", "1", "2")
        label = accessible.find(REFUSAL, accessible.Atspi.Role.LABEL)
        shell.frames()
        return around(game.box_of(label))

    def test_letters_keep_their_tops(self):
        # The default renderer cuts this size of this font, and cairo does not.
        shell.set_setting("interface", "font-name", "DejaVu Serif 13.2")
        amounts = []
        for renderer in ["cairo", ""]:
            shell.use_renderer(renderer)
            with shell.Game() as game:
                amounts.append(ink(self.refuse_a_move(game)))
        self.assertGreater(amounts[0], 1000)
        self.assertAlmostEqual(amounts[1] / amounts[0], 1, delta=0.01)

    def test_the_status_line_leaves_no_specks(self):
        # Without a graphics card, only cairo paints just what has changed.
        shell.use_renderer("cairo")
        with shell.Game() as game:
            for font in ["Cantarell 11", "DejaVu Sans 10", "DejaVu Serif 12"]:
                with self.subTest(font):
                    shell.set_setting("interface", "font-name", font)
                    shell.press("ctrl+r")
                    x, y, width, height = self.refuse_a_move(game)
                    beside_a_short_text = x, y, width / 5, height
                    self.assertGreater(ink(beside_a_short_text), 100)
                    shell.press("Escape")
                    wait_for("a clean page", lambda: ink(beside_a_short_text) == 0)


if __name__ == "__main__":
    unittest.main()
