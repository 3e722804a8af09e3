"""A whole game on Wayland. Run it through as-ordinary-user and with-desktop --wayland."""

import json
import os
import subprocess
import unittest

import desktop
import player


def sway(query):
    return json.loads(desktop.output("swaymsg", "--raw", "--type", query))


def focused_windows(node):
    if node.get("focused") and "app_id" in node:
        yield node
    for child in node["nodes"] + node["floating_nodes"]:
        yield from focused_windows(child)


class Wayland(unittest.TestCase):
    def start(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.kill)
        return process

    def test_a_whole_game(self):
        self.assertNotEqual(os.geteuid(), 0)
        self.assertNotIn("DISPLAY", os.environ)

        # A headless seat has no keyboard. This one stays, so that the game is listening for keys
        # when the others come and go.
        self.start("wtype", "-s", "600000", "-k", "Shift_L")
        desktop.wait_for("a keyboard", lambda: sway("get_inputs"))

        game = self.start(os.environ["HANOI_PROGRAM"])
        window, = desktop.wait_for("the window", lambda: list(focused_windows(sway("get_tree"))))
        self.assertEqual((window["app_id"], window["name"]), (desktop.APP_ID, player.TITLE))

        player.win(lambda *keys: [desktop.output("wtype", "-k", key) for key in keys])

        desktop.output("swaymsg", "kill")  # Asks the window to close.
        self.assertEqual(game.wait(desktop.TIMEOUT), 0)


unittest.main()
