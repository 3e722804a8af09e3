"""The game in $HANOI_PREFIX, whose source and build folders have been deleted."""

import configparser
import os
import subprocess
import unittest
from pathlib import Path

import accessible
import desktop
import player
from desktop import APP_ID, HOME

PREFIX = Path(os.environ["HANOI_PREFIX"])


class Installed(unittest.TestCase):
    @staticmethod
    def game(**env):
        return desktop.Game(command=[PREFIX / "bin/hanoi"], env={"G_DEBUG": "fatal-warnings"} | env)

    def test_files(self):
        for name in [
            f"applications/{APP_ID}.desktop",
            f"dbus-1/services/{APP_ID}.service",
            f"icons/hicolor/scalable/apps/{APP_ID}.svg",
            f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
            f"metainfo/{APP_ID}.metainfo.xml",
            "man/man1/hanoi-cli.1",
            "man/man6/hanoi.6",
        ]:
            self.assertTrue((PREFIX / "share" / name).is_file(), name)

    def test_a_saved_game_has_its_type_and_opens_from_files(self):
        desktop.allow_services(PREFIX / f"share/dbus-1/services/{APP_ID}.service")
        saved = player.saved_game()
        env = os.environ | {"XDG_DATA_DIRS": f"{PREFIX}/share:/usr/share"}
        self.assertIn("text/x-hanoi-game", subprocess.check_output(
            ["gio", "info", "-a", "standard::content-type", saved], env=env, text=True))
        subprocess.run(["gio", "open", saved], env=env, check=True)
        accessible.find(player.OPENED)
        desktop.activate_action("quit")
        desktop.wait_for("the windows to go", lambda: not desktop.windows())

    def test_a_whole_game_with_the_icon(self):
        with self.game() as game:
            icon = desktop.output("xprop", "-id", game.window, "32c", " $0", "_NET_WM_ICON")
            self.assertRegex(icon, r"\d+$")
            player.win()

    def test_the_size_is_kept(self):
        with self.game(GSETTINGS_BACKEND="keyfile") as game:
            game.resize(700, 520)
            desktop.press("1", "2")
            accessible.find("Disc 1 moved to peg 2.")
            desktop.press("alt+F4")
            game.process.wait(desktop.TIMEOUT)
        with self.game(GSETTINGS_BACKEND="keyfile") as game:
            self.assertEqual(game.size(), (700, 520))

    def test_help(self):
        with self.game() as game:
            player.read_help(game)

    def test_german(self):
        desktop.output("localedef", "-i", "de_DE", "-f", "UTF-8", HOME / "de_DE.UTF-8")
        with self.game(LOCPATH=str(HOME), LC_ALL="de_DE.UTF-8") as game:
            self.assertEqual(player.title_of(game.window), player.in_german(player.TITLE))
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(PREFIX / f"share/applications/{APP_ID}.desktop")
        self.assertEqual(entry["Desktop Entry"]["Name[de]"], player.in_german(player.TITLE))

    def test_terminal(self):
        cli = PREFIX / "bin/hanoi-cli"
        moves = desktop.output(cli, "solve", "3", "--format=moves")
        self.assertEqual(len(moves.splitlines()), 7)
        subprocess.run([cli, "check", "-"], input=moves, text=True, check=True)

    def test_the_launcher_starts_it_over_the_bus(self):
        desktop.allow_services(PREFIX / f"share/dbus-1/services/{APP_ID}.service")
        env = os.environ | {"XDG_DATA_DIRS": f"{PREFIX}/share:/usr/share"}
        subprocess.run(["gapplication", "launch", APP_ID], env=env, check=True)
        desktop.wait_for("a window", lambda: len(desktop.windows()) == 1)
        subprocess.run(["gapplication", "action", APP_ID, "new-window"], env=env, check=True)
        desktop.wait_for("a second window", lambda: len(desktop.windows()) == 2)
        desktop.activate_action("quit")
        desktop.wait_for("the windows to go", lambda: not desktop.windows())


unittest.main()
