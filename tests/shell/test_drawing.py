"""Two faults of GTK 4.24, which by itself draws a hinted letter beyond the box that it measured."""

import unittest

import accessible
import desktop
import shell


def status_line(game, text):
    """The box around that message, once it is drawn."""
    label = accessible.find(text, accessible.Atspi.Role.LABEL)
    shell.frames()
    x, y, width, height = game.box_of(label)
    return x - 3, y - 3, width + 6, height + 6


def refuse_a_move(game):
    shell.press("1", "2", "1", "2")
    return status_line(game, "A larger disc cannot sit on a smaller one.")


class Drawing(unittest.TestCase):
    def test_letters_keep_their_tops(self):
        # OpenGL cuts the tops off this size of this font, and cairo does not.
        shell.set_setting("interface", "font-name", "DejaVu Serif 13.2")
        ink = {}
        for renderer in ["cairo", "gl"]:
            shell.set_environment(GSK_RENDERER=renderer)
            with shell.Game() as game:
                ink[renderer] = shell.measure(refuse_a_move(game), "-colorspace", "gray",
                                              "-threshold", "85%", "%[fx:w*h*(1-mean)]")
        self.assertGreater(ink["cairo"], 1000)
        self.assertAlmostEqual(ink["gl"] / ink["cairo"], 1, delta=0.01)

    def test_the_status_line_leaves_no_specks(self):
        # Without a graphics card, only cairo paints just what has changed.
        shell.set_environment(GSK_RENDERER="cairo")
        patched = desktop.HOME / "patched.png"
        for font in ["DejaVu Sans 10", "DejaVu Sans 11"]:
            shell.set_setting("interface", "font-name", font)
            with self.subTest(font), shell.Game() as game:
                width, height = game.box_of()[2:]
                game.resize(width + 2, height)
                game.resize(width, height)
                box = refuse_a_move(game)
                shell.press("Escape")
                status_line(game, "put back")
                shell.screenshot(patched, box)

                # A new size has the whole window painted.
                game.resize(width + 2, height)
                game.resize(width, height)
                shell.frames()
                self.assertEqual(shell.measure(box, patched, "-compose", "difference", "-composite",
                                               "-threshold", "5%", "%[fx:w*h*mean]"), 0)


if __name__ == "__main__":
    unittest.main()
