"""What only a whole process shows: the command line, and games that outlive it."""

import os
import signal
import subprocess
import unittest
from pathlib import Path

import desktop

KEPT = Path(os.environ["XDG_DATA_HOME"], "hanoi/kept")


def kept():
    return "".join(file.read_text() for file in KEPT.glob("*.ini"))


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

    def test_a_signal_neither_asks_nor_stores(self):
        game = desktop.Game()
        desktop.press(*"1221" * 9)
        self.shows("End of saved game: 18 moves.")
        game.process.terminate()
        self.assertEqual(game.process.wait(desktop.TIMEOUT), -signal.SIGTERM)
        self.assertFalse(kept())

    def test_with_the_preference_a_game_survives_a_kill(self):
        settings = desktop.HOME / "always/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[{desktop.APP_PATH[1:]}]\nkeep-games=true\n")
        env = os.environ | {"GSETTINGS_BACKEND": "keyfile",
                            "XDG_CONFIG_HOME": str(desktop.HOME / "always")}
        game = desktop.Game(env=env)
        desktop.press(*"1213")
        desktop.wait_for("the game on disk", lambda: "Moves=12;13;" in kept())
        game.process.kill()
        game.process.wait()
        desktop.wait_for("its window to go", lambda: not desktop.windows())
        with desktop.Game():
            self.shows("End of saved game: 2 moves.")
        self.assertEqual(kept(), "")


unittest.main()
