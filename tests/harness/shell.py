"""Work the GNOME Shell that with-shell makes, by keys, pointer and touch.

Points are in pixels from the screen's top left corner.
"""

import contextlib
import ctypes
import functools
import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

from gi.repository import Gio, GLib

import accessible
import desktop
from desktop import APP_ID, wait_for

ENTRY = f"{APP_ID}.desktop"
REMOTE = "org.gnome.Mutter.RemoteDesktop"
CAST = "org.gnome.Mutter.ScreenCast"
LEFT_BUTTON, RIGHT_BUTTON = 0x110, 0x111
SEARCH_RESULTS = "Main.overview.searchController._searchResults"
FIRST_RESULT = f"{SEARCH_RESULTS}._defaultResult"
MODIFIERS = {"alt": "Alt_L", "ctrl": "Control_L", "shift": "Shift_L", "super": "Super_L"}

_bus = Gio.bus_get_sync(Gio.BusType.SESSION)
_keysym = ctypes.CDLL("libxkbcommon.so.0").xkb_keysym_from_name


def _call(name, path, method, signature="", *values):
    arguments = GLib.Variant(f"({signature})", values)
    return _bus.call_sync(name, path, *method.rsplit(".", 1), arguments, None,
                          Gio.DBusCallFlags.NONE, int(desktop.TIMEOUT * 1000), None).unpack()


def js(code):
    """The value of a script in the Shell."""
    worked, text = _call("org.gnome.Shell", "/org/gnome/Shell", "org.gnome.Shell.Eval", "s", code)
    assert worked, text
    return json.loads(text) if text else None


def _wait_for_value(code, value):
    try:
        wait_for(f"{code} to be {value!r}", lambda: js(code) == value)
    except AssertionError as error:
        raise AssertionError(f"{error}, but it is {js(code)!r}") from None


def _has_started():
    try:
        return js("!Main.layoutManager._startingUp")
    except GLib.Error:
        return False


@functools.cache
def _connect():
    """A remote session, and a screen cast that nobody reads, since points are given on one."""
    session, = _call(REMOTE, "/org/gnome/Mutter/RemoteDesktop", f"{REMOTE}.CreateSession")
    number, = _call(REMOTE, session, "org.freedesktop.DBus.Properties.Get", "ss",
                    f"{REMOTE}.Session", "SessionId")
    cast, = _call(CAST, "/org/gnome/Mutter/ScreenCast", f"{CAST}.CreateSession", "a{sv}",
                  {"remote-desktop-session-id": GLib.Variant("s", number)})
    stream, = _call(CAST, cast, f"{CAST}.Session.RecordMonitor", "sa{sv}", "", {})
    _call(REMOTE, session, f"{REMOTE}.Session.Start")
    return session, stream


def _send(event, signature, *values):
    _call(REMOTE, _connect()[0], f"{REMOTE}.Session.Notify{event}", signature, *values)
    time.sleep(0.02)  # A hand's pace. Faster, the Shell would merge motions.


def press(*keys):
    """Press keys by their X names: press("1", "Tab", "ctrl+z")."""
    for chord in keys:
        symbols = [_keysym(MODIFIERS.get(name, name).encode(), 0) for name in chord.split("+")]
        assert all(symbols), f"there is no key {chord!r}"
        for symbol in symbols:
            _send("KeyboardKeysym", "ub", symbol, True)
        for symbol in reversed(symbols):
            _send("KeyboardKeysym", "ub", symbol, False)


def move_pointer(point):
    _send("PointerMotionAbsolute", "sdd", _connect()[1], *point)


def hold_button(down, button=LEFT_BUTTON):
    _send("PointerButton", "ib", button, down)


def click(point, button=LEFT_BUTTON):
    move_pointer(point)
    hold_button(True, button)
    hold_button(False, button)


class Finger:
    """A finger that is put down at the point. Fingers that are down together differ in number."""

    def __init__(self, point, number=0):
        self._point, self._number = point, number
        _send("TouchDown", "sudd", _connect()[1], number, *point)

    def slide(self, end, steps=6):
        for step in range(1, steps + 1):
            point = [a + (b - a) * step / steps for a, b in zip(self._point, end)]
            _send("TouchMotion", "sudd", _connect()[1], self._number, *point)
        self._point = end
        return self

    def lift(self):
        _send("TouchUp", "u", self._number)


def tap(point):
    Finger(point).lift()


def set_setting(schema, key, value):
    """set_setting("interface", "color-scheme", "prefer-dark"), under org.gnome.desktop."""
    desktop.output("gsettings", "set", f"org.gnome.desktop.{schema}", key, value)


def _take(method, signature, *values):
    *options, path = values
    worked, _ = _call("org.gnome.Shell", "/org/gnome/Shell/Screenshot",
                      f"org.gnome.Shell.Screenshot.{method}", signature, *options,
                      str(Path(path).absolute()))
    assert worked, f"no screenshot in {path}"


def screenshot(path, box=None):
    """Save the screen, or the part (x, y, width, height), as a PNG file."""
    box = box or js("[0, 0, global.screen_width, global.screen_height]")
    _take("ScreenshotArea", "iiiibs", *map(round, box), False, path)


def measure(box, *steps):
    """A number about a part of the screen: ImageMagick's operators, and last a format."""
    shot = desktop.HOME / "measured.png"
    screenshot(shot, box)
    return float(desktop.output("convert", shot, "-alpha", "off", *steps[:-1], "-format", steps[-1],
                                "info:"))


def frames():
    """Wait until the focused window rests, and return its frames since the first such call."""
    def count():
        return js("""const actor = global.display.focus_window.get_compositor_private();
            if (actor.frames === undefined) {
                actor.frames = 0;
                actor.connect("damaged", () => actor.frames++);
            }
            actor.frames""")

    def is_at_rest():
        before = count()
        return desktop.is_at_rest(_ask_the_bus("GetConnectionUnixProcessID")) and count() == before

    wait_for("the window to rest", is_at_rest)
    return count()


def set_environment(**variables):
    """For the programs that start from now on."""
    _call("org.freedesktop.DBus", "/org/freedesktop/DBus",
          "org.freedesktop.DBus.UpdateActivationEnvironment", "a{ss}", variables)


def windows():
    """Every window that the Shell shows, oldest first."""
    return js("""global.get_window_actors().map(actor => [actor, actor.meta_window])
        .filter(([, w]) => !w.skip_taskbar || w.is_attached_dialog())
        .sort(([, a], [, b]) => a.get_id() - b.get_id()).map(([actor, w]) => {
            const box = w.get_frame_rect();
            return {app: imports.gi.Shell.WindowTracker.get_default().get_window_app(w)?.id,
                    focus: w.has_focus(), box: [box.x, box.y, box.width, box.height],
                    still: actor.visible && actor.opacity == 255 && actor.scale_x == 1};
        })""")


def box_of_actor(actor):
    """Where one of the Shell's own objects, given as a script, is on the screen."""
    return js(f"[...{actor}.get_transformed_position(), ...{actor}.get_transformed_size()]")


def middle(box):
    x, y, width, height = box
    return x + width / 2, y + height / 2


def _overview_is(shown):
    return js(f"Main.overview.visible == {json.dumps(shown)} && !Main.overview.animationInProgress")


def show_overview():
    press("super")
    wait_for("the overview", lambda: _overview_is(True))


def front_window(app=ENTRY, count=1):
    """Wait until the application has so many windows, one of them ready for input."""
    def find():
        found = [window for window in windows() if window["app"] == app]
        return len(found) == count and _overview_is(False) and [
            window for window in found if window["focus"] and window["still"]]

    return wait_for(f"{count} of {app}'s windows", find)[0]


def search(text):
    """Type into the overview, and wait until the game is the result that Enter would take."""
    show_overview()
    entry = "Main.overview.searchEntry"
    js(f"{entry}.grab_key_focus()")
    for length, key in enumerate(text, 1):
        press(key)
        _wait_for_value(f"{entry}.text", text[:length])
    _wait_for_value(f"[{SEARCH_RESULTS}.terms.join(' '), {FIRST_RESULT}?.app?.id]", [text, ENTRY])
    # Until then the results may be laid out again, or made anew under a finger.
    _wait_for_value(f"[{SEARCH_RESULTS}.searchInProgress, !!{SEARCH_RESULTS}._searchTimeoutId]",
                    [False, False])
    wait_for("the result to be laid out", lambda: js(
        f"{FIRST_RESULT}.has_allocation() && {FIRST_RESULT}.get_paint_opacity() == 255"))


def _activate():
    js(f"imports.gi.Shell.AppSystem.get_default().lookup_app('{ENTRY}').activate()")


def _ask_the_bus(method):
    return _call("org.freedesktop.DBus", "/", f"org.freedesktop.DBus.{method}", "s", APP_ID)[0]


def _is_running():
    return _ask_the_bus("NameHasOwner")


class Game:
    """The installed game, once the Shell or the given function has launched it.

    Leaving a `with` block quits it, and fails if it has crashed or given a warning.
    """

    def __init__(self, launch=_activate):
        self._log = (desktop.HOME / "session-bus.log").open(errors="replace")
        self._log.read()
        self._was_killed = False
        try:
            launch()
            front_window()
            accessible.find(" 1", accessible.Atspi.Role.PUSH_BUTTON)  # A peg, in any language.
        except BaseException as error:
            error.add_note(f"Windows: {windows()}\nThe bus's log:\n{self._log.read()}")
            self._log.close()
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        with self._log:
            has_crashed = not (self._was_killed or _is_running())
            if kind:
                self.kill()
            elif _is_running():
                # The program may end before it answers.
                with contextlib.suppress(subprocess.CalledProcessError):
                    desktop.activate_action("quit")
            self._wait_until_gone()
            warnings = re.findall(r"^\(hanoi:\d+\): .*", self._log.read(), re.MULTILINE)
        assert not warnings, warnings
        assert not has_crashed, "the game has crashed"

    def kill(self):
        """End the game at once, whatever it would ask first."""
        self._was_killed = True
        if _is_running():
            os.kill(_ask_the_bus("GetConnectionUnixProcessID"), signal.SIGKILL)
        self._wait_until_gone()

    @staticmethod
    def _wait_until_gone():
        wait_for("the game to go",
                 lambda: not _is_running() and ENTRY not in (w["app"] for w in windows()))

    @staticmethod
    def box_of(node=None):
        """Where the window, or an accessible object in it, is on the screen."""
        x, y, width, height = next(w["box"] for w in windows() if w["focus"])
        if node is None:
            return x, y, width, height
        box = node.get_extents(accessible.Atspi.CoordType.WINDOW)
        return x + box.x, y + box.y, box.width, box.height

    def centre(self, node):
        return middle(self.box_of(node))

    def peg(self, number):
        """The middle of a peg, counted from 1."""
        return self.centre(accessible.find(f"Peg {number}, ", accessible.Atspi.Role.PUSH_BUTTON))

    def resize(self, width, height):
        js(f"global.display.focus_window.move_resize_frame(true, 0, 40, {width}, {height})")
        wait_for(f"a window of {width}x{height}", lambda: self.box_of()[2:] == (width, height))

    def screenshot(self, path, shadow=False):
        """With its shadow, the window is taken alone on a clear ground."""
        if shadow:
            _take("ScreenshotWindow", "bbbs", True, False, False, path)
        else:
            screenshot(path, self.box_of())


def _start():
    wait_for("the Shell", _has_started)
    # A device appears with its first event, which is lost. The top bar is empty here.
    press("shift")
    move_pointer((200, 5))
    tap((200, 5))
    wait_for("the desktop", lambda: js("Main.overview.hide()") or _overview_is(False))


_start()
