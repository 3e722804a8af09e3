"""The harness's keys, pointer, screenshots and Orca, against the sample window."""

import os
import select
import signal
import socket
import subprocess
import sys
import threading
import unittest
from pathlib import Path
from unittest import mock

import accessible
import desktop
from screen_reader import Orca

WITH_DESKTOP = Path(__file__).with_name("with-desktop")


def sample(**env):
    return desktop.Game(command=[os.environ["HANOI_SAMPLE"]], env=env)


class Driving(unittest.TestCase):
    def test_input_reaches_the_window(self):
        with sample() as window:
            point = accessible.centre(accessible.find("Press me"))
            window.click(point)
            accessible.find("Click 1")
            window.drag(point, (point[0] + 3, point[1]))
            accessible.find("Click 2")
            desktop.press("space")
            accessible.find("Click 3")

            window.resize(321, 234)
            shot = desktop.HOME / "shot.png"
            window.screenshot(shot)
            self.assertEqual(desktop.output("identify", "-format", "%wx%h", shot), "321x234")

    def test_a_bad_end_fails(self):
        with self.assertRaisesRegex(AssertionError, "ended with -9"), sample() as window:
            window.kill()

    def test_a_window_that_gets_the_number_of_the_last_is_found(self):
        first = sample()
        # A busy window manager still lists a window whose program has ended.
        manager = int(desktop.output("xprop", "-root", "_OPENBOX_PID").split()[-1])
        os.kill(manager, signal.SIGSTOP)
        threading.Timer(0.5, os.kill, [manager, signal.SIGCONT]).start()
        first.process.kill()
        first.process.wait()
        with sample() as second:
            self.assertEqual(desktop.windows(), [second.window])

    def test_orca_starts_beside_another(self):
        script = "import screen_reader\nwith screen_reader.Orca() as orca: print(orca.said.next())"
        with Orca() as first:
            second = subprocess.check_output([WITH_DESKTOP, sys.executable, "-c", script])
            self.assertEqual({first.said.next(), second.decode().strip()}, {"Screen reader on."})

    def test_orca_reaches_no_braille_display(self):
        # A listener stands where BRLTTY would. BrlAPI counts its ports from 4101.
        brltty = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        address = f"127.0.0.1:{brltty.getsockname()[1] - 4101}"
        self.enterContext(mock.patch.dict(os.environ, BRLAPI_HOST=address, BRLAPI_AUTH="none"))

        def is_called():
            return bool(select.select([brltty], [], [], 0)[0])

        with Orca(braille=True) as orca, sample():
            accessible.find("Press me")
            desktop.press("Tab")
            orca.shown.until("the other")
        self.assertFalse(is_called())

        # The real library does call there, so Orca would have been noticed.
        with subprocess.Popen([sys.executable, "-c", "import brlapi; brlapi.Connection()"]) as real:
            try:
                desktop.wait_for("a call from the real library", is_called)
            finally:
                real.kill()

    def test_only_a_known_warning_passes(self):
        known = "gdk_frame_timings_submitted() called on submitted frame."
        with sample(HANOI_SAMPLE_WARNING=known):
            pass
        with self.assertRaisesRegex(AssertionError, "ended with -"):
            sample(HANOI_SAMPLE_WARNING=known + " And more.")

    def test_orca_is_heard(self):
        with Orca(voice=True) as orca, sample():
            accessible.find("Press me")
            desktop.press("Tab")
            orca.said.until("^It's the other")
            orca.heard.until("It's the other")


unittest.main()
