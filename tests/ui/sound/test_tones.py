"""The game's real output, recorded from a sound server's null sink."""

import unittest
from pathlib import Path

import accessible
import desktop
from preferences import preferring
from sound_server import SoundServer

DISC_1, DISC_2, DISC_3 = 880, 784, 659
KNOCK = 165


def place(note):
    return "left" if note.side < -0.4 else "right" if note.side > 0.4 else "middle"


class Tones(unittest.TestCase):
    def play(self, key, count):
        desktop.press(key)
        return [(note.hertz, place(note)) for note in self.server.take(count)]

    def wait_for_rest(self):
        desktop.wait_for("two idle streams", lambda: self.server.streams() == [False, False])

    def test_a_game(self):
        self.server = self.enterContext(SoundServer())
        self.enterContext(desktop.Game("--puzzle=2/1/3", env=preferring("tones")))
        self.wait_for_rest()

        self.assertEqual(self.play("b", 3),
                         [(DISC_2, "left"), (DISC_1, "middle"), (DISC_3, "right")])
        self.assertEqual(self.play("1", 1), [(DISC_2, "left")])
        self.assertEqual(self.play("2", 2), [(KNOCK, "middle")] * 2)
        self.assertEqual(self.play("3", 1), [(DISC_2, "right")])
        self.assertEqual(self.play("ctrl+3", 2), [(DISC_2, "right"), (DISC_3, "right")])
        self.assertEqual([side for _, side in self.play("ctrl+1", 1)], ["left"])
        self.assertEqual(self.play("2", 1), [(DISC_1, "middle")])

        landing, *phrase = self.play("3", 5)
        self.assertEqual(landing, (DISC_1, "right"))
        self.assertEqual([hertz for hertz, _ in phrase], [523, 659, 784, 1047])
        self.wait_for_rest()

    def test_the_output_is_closed_in_a_long_pause_and_opened_again(self):
        self.server = self.enterContext(SoundServer())
        self.enterContext(desktop.Game(env=preferring("tones")))
        self.assertEqual(self.play("1", 1), [(DISC_1, "left")])
        desktop.wait_for("the streams to close", lambda: not self.server.streams())
        self.assertEqual(self.play("3", 1), [(DISC_1, "right")])

    def test_they_are_loaded_only_while_on(self):
        self.server = self.enterContext(SoundServer())
        game = self.enterContext(desktop.Game())
        desktop.press("1", "2", "b")
        accessible.find("Peg 2, REST. Disc 1.")
        self.assertNotIn("memfd:tones", "".join(
            str(file.resolve()) for file in Path(f"/proc/{game.process.pid}/fd").iterdir()))
        self.assertNotIn("libgstwavparse", Path(f"/proc/{game.process.pid}/maps").read_text())
        self.assertEqual(self.server.streams(), [])

        desktop.press("ctrl+comma")
        accessible.find("Brief Speech")
        desktop.wait_for("the dialog's focus", lambda: any(
            node.get_state_set().contains(accessible.Atspi.StateType.FOCUSED)
            for node in accessible.walk() if accessible.name(node).startswith("Always Keep")))
        desktop.press("Tab", "space")
        self.assertEqual([place(note) for note in self.server.take(3)], ["left", "middle", "right"])
        desktop.press("space")
        desktop.wait_for("the streams to close", lambda: not self.server.streams())


if __name__ == "__main__":
    unittest.main()
