"""Read windows through the accessibility bus, as assistive technology does."""

import gi

import desktop

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

# Fatal warnings are for the game. libatspi warns about any program that is just starting.
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
Atspi.set_timeout(int(desktop.TIMEOUT * 1000), -1)


def walk(node=None):
    """Every accessible object under the node, or on the desktop, as it is now."""
    if node is None:
        # Let libatspi learn which applications have come and gone.
        while GLib.MainContext.default().iteration(False):
            pass
        node = Atspi.get_desktop(0)
    if name(node) == "gnome-shell":  # Thousands of objects, and none of ours.
        return
    try:
        # libatspi keeps no cache outside its own main loop, so there is none to clear.
        children = [node.get_child_at_index(index) for index in range(node.get_child_count())]
    except GLib.Error:  # It went away while we looked.
        return
    yield node
    for child in filter(None, children):
        yield from walk(child)


def name(node):
    try:
        return node.get_name() or ""
    except GLib.Error:
        return ""


def find(text, role=None):
    """Wait for an object whose name holds the text, and has the Atspi.Role if one is given."""
    def match():
        try:
            return [n for n in walk() if text in name(n) and role in (None, n.get_role())]
        except GLib.Error:
            return None

    try:
        return desktop.wait_for(f"an accessible object named {text!r}", match)[0]
    except AssertionError as error:
        raise AssertionError(f"{error}, among {[n for n in map(name, walk()) if n]}") from None


def centre(node):
    """The middle of the object, as a point for Game.click and Game.drag."""
    box = node.get_extents(Atspi.CoordType.WINDOW)
    return box.x + box.width / 2, box.y + box.height / 2
