"""Watch a program from outside: when it has painted, how large it is, and how often it wakes."""

import contextlib
import ctypes
import select
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

Z_PIXMAP = 2
STRIP = 200
REPORT_NON_EMPTY = 3
STILL_SECONDS = 0.3

x11 = ctypes.CDLL("libX11.so.6")
xdamage = ctypes.CDLL("libXdamage.so.1")
xtest = ctypes.CDLL("libXtst.so.6")
x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
x11.XDefaultRootWindow.restype = x11.XGetPixel.restype = ctypes.c_ulong
xdamage.XDamageCreate.restype = ctypes.c_ulong
x11.XKeysymToKeycode.restype = ctypes.c_ubyte
display = ctypes.c_void_p(x11.XOpenDisplay(None))
if not display:
    sys.exit("There is no X display; run this under tests/harness/with-desktop")
damage_notify = ctypes.c_int()
xdamage.XDamageQueryExtension(display, ctypes.byref(damage_notify), ctypes.byref(ctypes.c_int()))


def is_painted():
    """Whether the middle of the screen, which is black on a bare desktop, shows a window."""
    root = ctypes.c_ulong(x11.XDefaultRootWindow(display))
    x, y = (x11.XDisplayWidth(display, 0) - STRIP) // 2, x11.XDisplayHeight(display, 0) // 2
    image = ctypes.c_void_p(
        x11.XGetImage(display, root, x, y, STRIP, 1, ctypes.c_ulong(-1), Z_PIXMAP))
    lit = [x11.XGetPixel(image, column, 0) & 0xFFFFFF != 0 for column in range(0, STRIP, 20)]
    x11.XDestroyImage(image)
    return sum(lit) > len(lit) / 2


def await_screen(painted):
    deadline = time.monotonic() + 60
    while is_painted() != painted:
        if time.monotonic() > deadline:
            sys.exit("No window appeared" if painted else "A window did not go away")
        time.sleep(0.001)


@contextlib.contextmanager
def launched(program):
    """Yields the process and the milliseconds from its launch to its first frame."""
    await_screen(painted=False)
    start = time.perf_counter()
    with subprocess.Popen([program], stderr=subprocess.DEVNULL) as process:
        try:
            await_screen(painted=True)
            yield process, (time.perf_counter() - start) * 1000
            if process.poll() is not None:
                sys.exit(f"{program} ended by itself, with status {process.returncode}")
        finally:
            process.terminate()


def press(character):
    code = x11.XKeysymToKeycode(display, ctypes.c_ulong(ord(character)))
    for is_down in (True, False):
        xtest.XTestFakeKeyEvent(display, code, is_down, ctypes.c_ulong(0))
    x11.XFlush(display)


class Window:
    """A window of which the X server tells us when something is drawn in it."""

    def __init__(self, number):
        self._damage = ctypes.c_ulong(
            xdamage.XDamageCreate(display, ctypes.c_ulong(number), REPORT_NON_EMPTY))
        # A new watch begins with a report of the whole window.
        self._await_frame(10)

    def _await_frame(self, seconds):
        """False if none came in that time."""
        event = (ctypes.c_long * 24)()
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            if not x11.XPending(display):
                select.select([x11.XConnectionNumber(display)], [], [], left)
                continue
            x11.XNextEvent(display, event)
            if ctypes.c_int.from_buffer(event).value == damage_notify.value:
                xdamage.XDamageSubtract(display, self._damage, ctypes.c_ulong(0), ctypes.c_ulong(0))
                x11.XFlush(display)
                return True
        return False

    def watch(self, seconds):
        """The times of the frames in that many seconds, counted from now."""
        start, times = time.monotonic(), []
        while self._await_frame(start + seconds - time.monotonic()):
            times.append(time.monotonic() - start)
        return times

    def time_key(self, character):
        """Waits until the window is still, and returns the milliseconds from a key to a frame."""
        while self._await_frame(STILL_SECONDS):
            continue

        start = time.perf_counter()
        press(character)
        if not self._await_frame(10):
            sys.exit(f"The key {character} drew nothing")
        return (time.perf_counter() - start) * 1000


def read_figure(file, key):
    return next(int(line.split()[1]) for line in file.read_text().splitlines()
                if line.startswith(key))


def resident_megabytes(process):
    return read_figure(Path(f"/proc/{process.pid}/smaps_rollup"), "Rss:") * 1024 / 1e6


def wake_ups(process):
    """So far, by the name of the thread."""
    counts = Counter()
    for thread in Path(f"/proc/{process.pid}/task").iterdir():
        name = (thread / "comm").read_text().strip()
        counts[name] += read_figure(thread / "status", "voluntary_ctxt_switches:")
    return counts
