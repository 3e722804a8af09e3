"""What flatpak/install asks and runs. Flatpak's programs are scripts here that log their calls."""

import json
import os
import pty
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["G_TEST_SRCDIR"]).parent
MANIFEST = SOURCE / "flatpak" / f"{os.environ['HANOI_APP_ID']}.json"
BRANCH = json.loads(MANIFEST.read_text())["runtime-version"]
ADD = ("flatpak remote-add --user --if-not-exists flathub "
       "https://dl.flathub.org/repo/flathub.flatpakrepo")
INSTALL = f"flatpak install --user flathub org.gnome.Platform//{BRANCH} org.gnome.Sdk//{BRANCH}"

FAKE = """#!/bin/sh
case "${0##*/} $*" in
    dpkg-query*) echo installed flatpak flatpak-builder debugedit elfutils ostree ;;
    "flatpak info "*) exit "$LACKS_RUNTIME" ;;
    "flatpak-builder --version") echo "flatpak-builder-$BUILDER" ;;
    *) echo "${0##*/} $*" >>"$CALLS" ;;
esac
"""


class Install(unittest.TestCase):
    def install(self, answer=None, lacks_runtime=True, builder="1.4.4"):
        """With an answer, the script runs at a terminal. Returns its result and its calls."""
        self.work = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in "flatpak flatpak-builder dpkg-query debugedit eu-strip ostree".split():
            (self.work / name).write_text(FAKE)
            (self.work / name).chmod(0o755)
        calls = self.work / "calls"
        calls.touch()
        keyboard, terminal = (self.enterContext(open(fd, "r+b", 0)) for fd in pty.openpty())
        keyboard.write(f"{answer}\n".encode())
        result = subprocess.run(
            [SOURCE / "flatpak/install"], capture_output=True, text=True, timeout=60,
            stdin=subprocess.DEVNULL if answer is None else terminal,
            env={"PATH": f"{self.work}:{os.environ['PATH']}", "HANOI_BUILD": self.work,
                 "CALLS": calls, "BUILDER": builder, "LACKS_RUNTIME": str(int(lacks_runtime))})
        return result, calls.read_text().splitlines()

    def test_without_a_yes_it_only_gives_the_commands(self):
        for answer in (None, "", "n", "yesterday"):
            with self.subTest(answer):
                result, calls = self.install(answer)
                self.assertEqual((result.returncode, calls), (1, []))
                self.assertIn(f"  {ADD}\n  {INSTALL}\n", result.stderr)

    def test_with_a_yes_it_runs_them_and_builds(self):
        result, calls = self.install("Y")
        self.assertIn("Run them now?", result.stderr)
        self.assertEqual((result.returncode, calls[:2]), (0, [ADD, INSTALL]))
        self.assertTrue(calls[2].startswith("flatpak-builder "), calls)

    def test_only_an_old_builder_leaves_out_the_catalogue_data(self):
        for builder, composes in [("1.2.3", False), ("1.3.3", False), ("1.3.4", True),
                                  ("1.10.0", True)]:
            with self.subTest(builder):
                result, calls = self.install(lacks_runtime=False, builder=builder)
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                path = self.work / calls[0].partition(" build ")[2]
                manifest = json.loads(path.read_text())
                self.assertEqual(manifest.get("appstream-compose", True), composes)
                source = path.parent / manifest["modules"][0]["sources"][0]["path"]
                self.assertTrue(source.samefile(SOURCE))


unittest.main()
