"""The window's identity on X11, and what a second launch does."""

import os
import re
import subprocess
import unittest
from pathlib import Path

import desktop
import player

ENTRY = Path(os.environ["G_TEST_BUILDDIR"]).parent / "data" / f"{desktop.APP_ID}.desktop"


def launch(*arguments):
    subprocess.run([os.environ["HANOI_PROGRAM"], *arguments], check=True, timeout=desktop.TIMEOUT)


def window_property(window, name):
    return re.findall(r'"(.*?)"', desktop.output("xprop", "-id", window, name))


class Launch(unittest.TestCase):
    def test_the_window_matches_the_desktop_entry(self):
        window_class = re.search(r"^StartupWMClass=(.*)", ENTRY.read_text(), re.MULTILINE)[1]
        with desktop.Game() as game:
            self.assertEqual(player.title_of(game.window), player.TITLE)
            self.assertEqual(window_property(game.window, "_GTK_APPLICATION_ID"), [desktop.APP_ID])
            self.assertIn(window_class, window_property(game.window, "WM_CLASS"))

    def test_a_second_launch_presents_the_window(self):
        with desktop.Game() as game:
            desktop.xdotool("windowminimize", game.window)
            desktop.wait_for("the window to hide", lambda: desktop.active_window() != game.window)
            launch()
            desktop.wait_for("the window to return", lambda: desktop.active_window() == game.window)
            self.assertEqual(desktop.windows(), [game.window])

    def test_new_window_by_option_and_by_action(self):
        action = re.search(r"^Actions=(.*);", ENTRY.read_text(), re.MULTILINE)[1]
        with desktop.Game():
            launch("--new-window")
            desktop.wait_for("a second window", lambda: len(desktop.windows()) == 2)
            desktop.activate_action(action)
            desktop.wait_for("a third window", lambda: len(desktop.windows()) == 3)


unittest.main()
