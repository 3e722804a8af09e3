"""Dragging from another program to the game, with the real pointer.

With $HANOI_DOCUMENT_PORTAL, that program runs too, and GTK sends the files through it.
"""

import os
import subprocess
import unittest
from pathlib import Path

import accessible
import desktop

PORTAL = os.environ.get("HANOI_DOCUMENT_PORTAL")


def setUpModule():
    for name, text in {"ann": "A -> C\n", "bo": "B -> C\n", "Zoë": "A -> B\n"}.items():
        (desktop.HOME / "class" / name).mkdir(parents=True)
        (desktop.HOME / "class" / name / "out 1.txt").write_text(text)
    if PORTAL:
        services = Path("/usr/share/dbus-1/services")
        desktop.allow_services(services / "org.freedesktop.portal.Documents.service",
                               services / "org.freedesktop.impl.portal.PermissionStore.service")
        unittest.addModuleCleanup(desktop.output, "fusermount3", "-uz",
                                  Path(os.environ["XDG_RUNTIME_DIR"], "doc"), check=False)
        desktop.output("gdbus", "call", "--session", "--dest", "org.freedesktop.portal.Documents",
                       "--object-path", "/org/freedesktop/portal/documents",
                       "--method", "org.freedesktop.portal.Documents.GetMountPoint")


def drop(game, *paths):
    """Drags from a window in the screen's corner, giving both programs time to answer."""
    before = desktop.windows()
    source = subprocess.Popen([os.environ["HANOI_DRAG_SOURCE"], *paths], cwd=desktop.HOME,
                              env=desktop.foreign_env())

    def then_rest(*command):
        desktop.xdotool(*command)
        desktop.wait_for("both to rest", lambda: desktop.is_at_rest(source.pid)
                         and desktop.is_at_rest(game.process.pid))

    unittest.addModuleCleanup(source.wait)
    unittest.addModuleCleanup(source.kill)
    (window,) = desktop.wait_for("the source", lambda: set(desktop.windows()) - set(before))
    then_rest("windowmove", window, 0, 0)
    then_rest("mousemove", "--window", window, 100, 100, "mousedown", 1, "sleep", 0.2)
    for x in (130, 160):
        then_rest("mousemove", "--window", window, x, 100)
    for x in (300, 320):
        then_rest("mousemove", "--window", game.window, x, 300)
    desktop.xdotool("mouseup", 1)


class Dropping(unittest.TestCase):
    def test_a_folder_some_files_and_nothing(self):
        with desktop.Game() as game:
            accessible.find("Peg 1")
            drop(game, "class")
            accessible.find("Zoë, out 1.txt. Unfinished")

            drop(game, "class/ann/out 1.txt", "class/Zoë/out 1.txt")
            accessible.find("Zoë/out 1.txt. Unfinished")

            drop(game)
            accessible.find("Could Not Open What Was Dropped")


unittest.main()
