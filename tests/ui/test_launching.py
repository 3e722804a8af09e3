"""What only a whole process shows: the command line, and games that outlive it."""

import os
import re
import signal
import subprocess
import unittest
from pathlib import Path

import desktop
from preferences import preferring

KEPT = Path(os.environ["XDG_DATA_HOME"], "hanoi/kept")


def kept():
    """The number of moves of the game in each file, in rising order."""
    try:
        return sorted(int(re.search(r"^Played=(\d+)", file.read_text(), re.MULTILINE)[1])
                      for file in KEPT.glob("*.ini"))
    except FileNotFoundError:  # It was removed as we looked.
        return kept()


def wait_until_kept(*counts):
    desktop.wait_for(f"kept games of {counts} moves", lambda: kept() == list(counts))


def launch(*arguments):
    return subprocess.run([os.environ["HANOI_PROGRAM"], *arguments], timeout=desktop.TIMEOUT,
                          capture_output=True, text=True)


def copied():
    desktop.press("ctrl+c")
    return desktop.output("xclip", "-out", "-selection", "clipboard", check=False)


class Launching(unittest.TestCase):
    def shows(self, *lines):
        desktop.wait_for(lines, lambda: set(lines) <= set(copied().splitlines()))

    def test_a_puzzle_on_the_command_line(self):
        with desktop.Game("--puzzle=4,1/3/2 to 3/4,2/1"):
            self.shows("Start: 4,1/3/2", "Goal: 3/4,2/1")
            self.assertEqual(launch("--puzzle", "cyclic: 2/1/").returncode, 0)
            self.shows("Rules: cyclic", "Start: 2/1/")

    def test_a_bad_puzzle_is_refused_with_the_cause(self):
        for text, cause in ("1,2//", "isc 2"), ("//2,1", "already"), ("round: 1//", "round"):
            result = launch("--puzzle", text)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)

    def play(self, count):
        """Disc 1 goes to and fro."""
        desktop.press(*("1221" * count)[:2 * count])
        self.shows(f"End of saved game: {count} moves.")

    def test_a_long_game_survives_every_signal(self):
        game = self.start()
        self.play(18)
        wait_until_kept(18)
        for number in signal.SIGTERM, signal.SIGKILL, signal.SIGHUP:
            game.process.send_signal(number)
            game.process.wait(desktop.TIMEOUT)
            game = self.start(kept=True)
            self.shows("End of saved game: 18 moves.")

    def test_a_short_game_leaves_nothing(self):
        with desktop.Game():
            self.play(15)
        self.assertEqual(kept(), [])

    def test_with_the_preference_a_short_game_survives_a_kill(self):
        game = self.start(env=preferring("keep-games"))
        self.play(2)
        wait_until_kept(2)
        game.kill()
        with desktop.Game(kept=True):
            self.shows("End of saved game: 2 moves.")
            self.assertEqual(kept(), [2])
        self.assertEqual(kept(), [])

    def test_two_logins_that_share_a_home_keep_a_game_each(self):
        self.start()
        self.play(16)
        wait_until_kept(16)
        self.start(env={"DBUS_SESSION_BUS_ADDRESS": self.start_another_bus(), "GTK_A11Y": "none"},
                   kept=True)
        self.play(17)
        wait_until_kept(16, 17)

    def start(self, **options):
        game = desktop.Game(**options)
        self.addCleanup(game.kill)
        return game

    def start_another_bus(self):
        """It starts no services, since a second accessibility bus would replace the first."""
        address = f"unix:path={desktop.HOME}/run/other-bus"
        config = desktop.HOME / "other-bus.conf"
        config.write_text(re.sub("<servicedir>.*</servicedir>", "",
                                 (desktop.HOME / "session-bus.conf").read_text()))
        bus = self.enterContext(subprocess.Popen(
            ["dbus-daemon", "--nofork", "--print-address", f"--address={address}",
             f"--config-file={config}"], stdout=subprocess.PIPE))
        self.addCleanup(bus.terminate)
        bus.stdout.readline()
        return address


unittest.main()
