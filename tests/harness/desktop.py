"""Start the game and work it as a player does, on the desktop that with-desktop makes."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

if "HANOI_DESKTOP" not in os.environ:
    sys.exit("This test types and clicks, so it runs only under tests/harness/with-desktop.")

HOME = Path(os.environ["HANOI_DESKTOP"])
APP_ID = os.environ.get("HANOI_APP_ID", "")
APP_PATH = "/" + APP_ID.replace(".", "/")

# Only a failing test waits this long.
TIMEOUT = float(os.environ.get("HANOI_TEST_TIMEOUT", "60"))

# Without whole stacks, the suppressions cannot tell the toolkit's leaks from ours.
os.environ["ASAN_OPTIONS"] = "fast_unwind_on_malloc=0:" + os.environ.get("ASAN_OPTIONS", "")


def wait_for(what, condition):
    """Return the first true value of condition(), or fail naming what did not come."""
    deadline = time.monotonic() + TIMEOUT
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {TIMEOUT:g} s for {what}")
        time.sleep(0.02)
    return value


def is_at_rest(pid):
    """Whether all threads of the process sleep, at ten looks in a row."""
    for _ in range(10):
        time.sleep(0.01)
        try:
            if any("State:\tS" not in status.read_text()
                   for status in Path(f"/proc/{pid}/task").glob("*/status")):
                return False
        except OSError:  # A thread has just ended.
            return False
    return True


def foreign_env(**changes):
    """The environment for a program that is not ours, whose warnings are not our failures."""
    ours = ("G_DEBUG", "GIO_EXTRA_MODULES", "MALLOC_PERTURB_", "PYTHONPATH")
    return {name: value for name, value in os.environ.items() if name not in ours} | changes


def output(*command, check=True):
    return subprocess.run(
        [str(word) for word in command],
        check=check,
        env=foreign_env(),
        stdout=subprocess.PIPE,
        stderr=None if check else subprocess.DEVNULL,
        text=True,
        timeout=TIMEOUT,
    ).stdout.strip()


def xdotool(*arguments):
    return output("xdotool", *arguments)


def press(*keys):
    """Press keys by their X names: press("1", "Tab", "ctrl+z")."""
    # Asked for a function key by name, Debian unstable's xdotool adds Alt. F1 to F10 are the
    # hardware codes 67 to 76.
    xdotool("key", *(re.sub(r"\bF(10|\d)$", lambda f: str(66 + int(f[1])), key) for key in keys))


def active_window():
    return output("xdotool", "getactivewindow", check=False) or None


def windows():
    """The windows that the window manager shows, oldest first."""
    listed = output("xprop", "-root", "_NET_CLIENT_LIST").partition("#")[2]
    return [str(int(word, 16)) for word in listed.replace(",", " ").split()]


def screenshot(path, window="root"):
    output("import", "-silent", "-window", window, path)


def allow_services(*files):
    """Let the private bus start the programs of these service files."""
    for file in files:
        shutil.copy(file, HOME / "services")
    output("gdbus", "call", "--session", "--dest", "org.freedesktop.DBus", "--object-path", "/",
           "--method", "org.freedesktop.DBus.ReloadConfig")


def activate_action(name):
    """Activate an action of the running application, as a launcher would."""
    output("gdbus", "call", "--session", "--dest", APP_ID, "--object-path", APP_PATH,
           "--method", "org.gtk.Actions.Activate", name, "[]", "{}")


class Game:
    """The program, started with the given arguments, once its window has the focus.

    Leaving a `with` block quits it and fails unless it ends well, which is how a fatal warning or
    a sanitizer's report fails the test. Points are in pixels from the window's top left corner.
    The games that earlier runs have kept are removed first, unless `kept` is true.
    """

    _started = []

    def __init__(self, *arguments, command=None, env=None, kept=False):
        command = command or [os.environ["HANOI_PROGRAM"]]
        env = os.environ | (env or {})
        # However they ended, their windows must not be taken for this one's.
        for game in self._started:
            if game.window and game.process.poll() is not None:
                game._wait_until_gone()
        if not kept:
            shutil.rmtree(Path(env["XDG_DATA_HOME"], "hanoi/kept"), ignore_errors=True)
        before = windows()
        self.window = None
        self.process = subprocess.Popen([*command, *arguments], env=env)
        self._started.append(self)

        def new_window():
            assert self.process.poll() is None, f"the game ended with {self.process.returncode}"
            window = active_window()
            return window not in before and window in windows() and window

        try:
            self.window = wait_for("the game's window", new_window)
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        try:
            if not kind:
                self.quit()
        finally:
            self.kill()

    def size(self):
        lines = xdotool("getwindowgeometry", "--shell", self.window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def resize(self, width, height):
        xdotool("windowsize", self.window, width, height)
        wait_for(f"a window of {width}x{height}", lambda: self.size() == (width, height))

    def move_pointer(self, point):
        xdotool("mousemove", "--window", self.window, *map(round, point))

    def click(self, point):
        self.move_pointer(point)
        xdotool("click", 1)

    def drag(self, start, end, steps=8, release=True):
        self.move_pointer(start)
        xdotool("mousedown", 1)
        for step in range(1, steps + 1):
            self.move_pointer([a + (b - a) * step / steps for a, b in zip(start, end)])
        if release:
            xdotool("mouseup", 1)

    def screenshot(self, path):
        screenshot(path, self.window)

    def quit(self):
        if self.process.poll() is None:
            # The program may end before it answers; its exit status is what counts.
            try:
                activate_action("quit")
            except subprocess.CalledProcessError:
                pass
        status = self.process.wait(TIMEOUT)
        assert status == 0, f"the game ended with {status}"
        self._wait_until_gone()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._wait_until_gone()

    def _wait_until_gone(self):
        # X gives the next window the same number, so the window manager must have let this one go.
        wait_for("the window to go", lambda: self.window not in windows())
        self.window = None
