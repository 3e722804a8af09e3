"""The game's real output, recorded from a sound server's null sink."""

import os
import sysconfig
import unittest
from pathlib import Path

import accessible
import desktop
from preferences import preferring
from sound_server import SoundServer

DISC_1, DISC_2, DISC_3 = 880, 784, 659
KNOCK, TAP, BELL = 165, 1760, 1319
FINISH = [523, 659, 784, 1047]


def place(note):
    return "left" if note.side < -0.4 else "right" if note.side > 0.4 else "middle"


def libraries(pattern):
    """The real files, in Debian's folder for this machine or in another system's."""
    folders = [f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}", "/usr/lib64", "/usr/lib"]
    return {file.resolve() for folder in folders for file in Path(folder).glob(pattern)}


def game_without(files):
    """A command for the game that sees these files, and folders, empty."""
    hidden = [("--tmpfs", file) if file.is_dir() else ("--ro-bind", os.devnull, file)
              for file in files]
    return ["bwrap", "--dev-bind", "/", "/", "--die-with-parent",
            *(word for option in hidden for word in option), os.environ["HANOI_PROGRAM"]]


def maps_of(game):
    return Path(f"/proc/{game.process.pid}/maps").read_text()


def button(name):
    return accessible.find(name, accessible.Atspi.Role.PUSH_BUTTON)


def has_focus(*names):
    return any(node.get_state_set().contains(accessible.Atspi.StateType.FOCUSED)
               for node in accessible.walk() if accessible.name(node).startswith(names))


def turn_the_switch():
    """It is the second control of the preferences."""
    desktop.wait_for("the dialog's focus", lambda: has_focus("Always Keep", "Remember My Progress"))
    desktop.press("Tab", "space")


class Tones(unittest.TestCase):
    def start(self, *arguments, server=None, **options):
        """With a puzzle among the arguments, this waits for the notes of a fresh start."""
        self.server = self.enterContext(SoundServer(**server or {}))
        options["env"] = preferring("tones") | options.get("env", {})
        self.enterContext(desktop.Game(*arguments, **options))
        if arguments:
            self.server.take(4)

    def hear(self, keys, count, **options):
        desktop.press(*keys.split())
        return self.server.take(count, **options)

    def expect(self, keys, *notes):
        self.assertEqual([(note.hertz, place(note)) for note in self.hear(keys, len(notes))],
                         list(notes))

    def expect_in_one_ear(self, keys, *pitches):
        self.assertEqual([note.hertz for note in self.hear(keys, len(pitches), taps=True)],
                         list(pitches))

    def wait_until_closed(self):
        desktop.wait_for("the stream to close", lambda: not self.server.streams())

    def test_a_game_to_a_perfect_finish_and_to_another(self):
        self.start("--puzzle=2/1/3")
        self.expect("1", (DISC_2, "left"))
        self.expect("2", (KNOCK, "middle"), (KNOCK, "middle"))
        self.expect("3", (DISC_2, "right"))
        self.expect("ctrl+3", (DISC_2, "right"), (DISC_3, "right"))
        self.expect("2", (DISC_1, "middle"))
        self.expect("3", (DISC_1, "right"),
                    *((hertz, "middle") for hertz in FINISH + [784, 1047, 1319, 1568]))

        self.expect("ctrl+r", *((hertz, "middle") for hertz in reversed(FINISH)))
        self.hear("1 3 2 1", 4)
        self.expect("1 3", (DISC_1, "left"), (DISC_1, "right"),
                    *((hertz, "middle") for hertz in FINISH))
        self.wait_until_closed()
        self.expect("1", (KNOCK, "middle"), (KNOCK, "middle"))

    def test_one_ear_tells_the_pegs_and_the_goal(self):
        self.start("--puzzle=2,1// to 1//2")
        self.expect_in_one_ear("b", TAP, DISC_1, DISC_2, TAP, TAP, TAP, TAP, TAP, BELL,
                               TAP, DISC_1, TAP, TAP, TAP, TAP, TAP, DISC_2)
        self.expect_in_one_ear("1", DISC_1, TAP)
        self.expect_in_one_ear("3", DISC_1, TAP, TAP, TAP)
        self.expect_in_one_ear("ctrl+2", TAP, TAP)

    def test_undo_and_putting_back_are_no_landings(self):
        self.start()
        _, landing = self.hear("1 3", 2)
        undo, = self.hear("ctrl+z", 1)
        _, putting_back = self.hear("1 1", 2)

        self.assertEqual((landing.hertz, landing.hertz_at(0.07)), (DISC_1, DISC_1))
        self.assertLess(landing.level_at(0.07), landing.level_at(0) / 2)
        self.assertEqual((undo.hertz, place(undo)), (DISC_1, "left"))
        self.assertGreater(undo.level_at(0.07), undo.level_at(0) * 1.5)
        self.assertLess(putting_back.hertz_at(0.07), DISC_2)

    def test_your_turn_sounds_like_the_game(self):
        """A carried stack has the note of its lowest disc."""
        self.start()
        desktop.press("ctrl+l")
        button("Your Turn").do_action(0)
        button("Task 2").do_action(0)
        accessible.find("Move 2 discs")
        self.expect("1 2", (DISC_1, "left"), (DISC_1, "middle"))
        self.expect("1", (DISC_2, "left"))
        self.expect("2", (KNOCK, "middle"), (KNOCK, "middle"))
        self.hear("1 3", 2)
        self.hear("2 3", 2 + len(FINISH))
        button("Go On").do_action(0)
        accessible.find("Move 3 discs")
        self.expect("1", (DISC_2, "left"))

    def test_a_quick_move_after_long_thought_is_two_notes(self):
        self.start(server={"opening_seconds": 0.3})
        self.expect("ctrl+1", *((hertz, "left") for hertz in [DISC_1, DISC_2, DISC_3, 587]))
        self.wait_until_closed()
        self.expect("1 3", (DISC_1, "left"), (DISC_1, "right"))

    def test_a_server_that_only_the_client_settings_name(self):
        folder = desktop.HOME / "elsewhere"
        settings = desktop.HOME / "client.conf"
        settings.write_text(f"default-server = unix:{folder}/native\n")
        self.start(server={"socket_folder": folder}, env={"PULSE_CLIENTCONFIG": str(settings)})
        self.expect("1", (DISC_1, "left"))
        desktop.press("ctrl+comma")
        accessible.find("A soft note")

    def test_a_server_that_comes_late(self):
        game = self.enterContext(desktop.Game(env=preferring("tones")))
        desktop.press("ctrl+comma")
        accessible.find("No sound device was found")
        self.server = self.enterContext(SoundServer())
        desktop.press("Escape")
        desktop.wait_for("the dialog to close", lambda: not any(
            accessible.name(node) == "Brief Speech" for node in accessible.walk())
            and desktop.active_window() == game.window)
        self.expect("1", (DISC_1, "left"))
        desktop.press("ctrl+comma")
        accessible.find("A soft note")

    def test_gstreamer_is_not_needed(self):
        self.start(command=game_without(libraries("gstreamer-1.0")))
        self.expect("1", (DISC_1, "left"))

    def test_without_the_sound_library_the_game_says_what_to_install(self):
        self.enterContext(desktop.Game(command=game_without(libraries("libpulse-simple.so*")),
                                       env=preferring("tones")))
        desktop.press("1", "2")
        accessible.find("Disc 1 moved to peg 2.")
        desktop.press("ctrl+comma")
        accessible.find("To hear tones, install the sound library “libpulse”.")
        turn_the_switch()
        accessible.find("A soft note")

    def test_nothing_is_loaded_until_they_are_on(self):
        self.server = self.enterContext(SoundServer())
        game = self.enterContext(desktop.Game())
        desktop.press("1", "2")
        accessible.find("Disc 1 moved to peg 2.")
        self.assertNotIn("libpulse-simple", maps_of(game))

        desktop.press("ctrl+comma")
        turn_the_switch()
        self.assertEqual([place(note) for note in self.server.take(3)], ["left", "middle", "right"])
        self.assertIn("libpulse-simple", maps_of(game))


if __name__ == "__main__":
    unittest.main()
