"""What build-aux/test and install-packages ask and install. Here apt only logs its calls."""

import os
import pty
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(os.environ["G_TEST_SRCDIR"]).parent / "build-aux"
TAKERS = {"pipewire", "pipewire-alsa", "pipewire-audio", "pipewire-media-session",
          "pipewire-pulse", "pulseaudio", "wireplumber", "gnome-shell"}

FAKE = """#!/bin/bash
case "${0##*/} $*" in
    dpkg-query*) echo "installed $INSTALLED" ;;
    sudo*) exec "$@" ;;
    "apt-get --simulate"*) printf 'Inst %s\\n' "$@" $PULLED_IN | grep -vE ' (-.*|install)$' ;;
    *) echo "${0##*/} $*" >>"$CALLS" ;;
esac
"""


class Packages(unittest.TestCase):
    def call(self, command, answer=None, installed=(), pulled_in=""):
        """With an answer, the script runs at a terminal."""
        work = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in "apt-get dpkg-query meson sudo update-alternatives".split():
            (work / name).write_text(FAKE)
            (work / name).chmod(0o755)
        (work / "calls").touch()
        keyboard, terminal = (self.enterContext(open(fd, "r+b", 0)) for fd in pty.openpty())
        keyboard.write(f"{answer}\n".encode())
        script, *arguments = command.split()
        self.result = subprocess.run(
            [SCRIPTS / script, *arguments], capture_output=True, text=True, timeout=60,
            stdin=subprocess.DEVNULL if answer is None else terminal,
            env={"PATH": f"{work}:{os.environ['PATH']}", "HANOI_BUILD": work,
                 "CALLS": work / "calls", "INSTALLED": " ".join(installed), "PULLED_IN": pulled_in})
        self.calls = (work / "calls").read_text()
        words = "".join(re.findall(r"^apt-get .* install (.*)", self.calls, re.MULTILINE)).split()
        self.options = {word for word in words if word.startswith("-")}
        return set(words) - self.options

    def test_with_no_terminal_it_sets_up_everything(self):
        packages = self.call("test")
        self.assertLessEqual({"gcc", "xvfb", "orca", "pipewire-bin", "sway"}, packages)
        self.assertEqual(self.options, {"-y", "--no-remove", "--no-install-recommends"})
        self.assertRegex(self.calls, r"(?s)install .*meson setup .*meson compile .*meson test ")

        self.assertEqual(self.call("test", installed=packages), set())
        self.assertEqual((self.result.returncode, self.result.stderr), (0, ""))
        self.assertNotIn("apt-get", self.calls)

    def test_nothing_takes_over_the_desktop(self):
        packages = self.call("install-packages play test lint roots flatpak portals")
        self.assertEqual(packages & TAKERS, set())
        self.assertIn("update-alternatives --remove x-window-manager /usr/bin/openbox", self.calls)

    def test_an_openbox_that_was_there_stays_as_it_is(self):
        self.assertIn("xvfb", self.call("test", installed=["openbox"]))
        self.assertNotIn("update-alternatives", self.calls)

    def test_a_suite_gets_only_what_it_needs(self):
        play = self.call("install-packages play")
        self.assertEqual(self.call("test --suite core"), play)
        self.assertEqual(self.call("test -v --suite=cli --suite core") - play, {"locales"})
        self.assertEqual(self.call("test --suite soak") & {"xvfb", "orca", "sway"}, {"xvfb"})
        self.assertEqual(self.call("test --no-suite core"), self.call("test"))

    def test_at_a_terminal_it_says_why_and_leaves_the_question_to_apt(self):
        self.call("install-packages locales sound", answer="", pulled_in="libc-l10n")
        self.assertIn("To test in other languages: locales\n", self.result.stderr)
        self.assertRegex(self.result.stderr, "To record the tones.*: .*pipewire-bin")
        self.assertEqual(self.options, {"--no-remove", "--no-install-recommends"})
        self.assertNotIn("Install them?", self.result.stderr)

    def test_where_apt_would_not_ask_the_script_does(self):
        self.assertEqual(self.call("install-packages locales", answer="y"), {"locales"})
        self.assertEqual(self.call("test", answer="n"), set())
        self.assertEqual(self.result.returncode, 1)
        self.assertNotIn("meson", self.calls)


if __name__ == "__main__":
    unittest.main()
