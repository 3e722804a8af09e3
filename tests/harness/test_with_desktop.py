"""with-desktop keeps a command apart from the caller's desktop, and leaves nothing behind."""

import os
import select
import signal
import subprocess
import time
import unittest
from pathlib import Path

WITH_DESKTOP = Path(__file__).with_name("with-desktop")


def run(*arguments):
    return subprocess.run([WITH_DESKTOP, *arguments], capture_output=True, text=True)


class WithDesktop(unittest.TestCase):
    def test_screen_bus_and_status(self):
        result = run("--size", "640x480", "sh", "-c", """
            xdotool getdisplaygeometry
            gdbus call --session -d org.freedesktop.DBus -o / \
                -m org.freedesktop.DBus.ListActivatableNames
            exit 7""")
        self.assertEqual(result.stdout, "640 480\n(['org.freedesktop.DBus', 'org.a11y.Bus'],)\n")
        self.assertEqual(result.returncode, 7)

    def test_missing_command(self):
        result = run("./no-such-program")
        self.assertEqual(result.returncode, 1)
        self.assertIn("cannot run ./no-such-program", result.stderr)

    def test_nothing_is_left(self):
        # The stray process has left the session and ignores SIGTERM.
        script = """setsid -f sh -c 'trap "" TERM; echo $$ "$HOME"; exec sleep 600'; read -r _"""
        for stop in (None, signal.SIGTERM, signal.SIGKILL):
            with self.subTest(stop=stop), subprocess.Popen(
                [WITH_DESKTOP, "sh", "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
            ) as wrapper:
                pid, home = wrapper.stdout.readline().decode().split(maxsplit=1)
                stray, home = os.pidfd_open(int(pid)), Path(home.strip())
                self.assertTrue(home.is_dir())
                if stop:
                    wrapper.send_signal(stop)
                else:
                    wrapper.stdin.close()
                self.assertTrue(select.select([stray], [], [], 30)[0])
                deadline = time.monotonic() + 30
                while home.exists() and time.monotonic() < deadline:
                    time.sleep(0.02)
                self.assertFalse(home.exists())


unittest.main()
