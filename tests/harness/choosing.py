"""Work a file dialog by ear, be it the toolkit's or a portal's."""

import accessible
import desktop
from accessible import Atspi

ACCEPTING = ("Open", "Save", "Select")


def open_dialog(game, key):
    desktop.press(key)
    desktop.wait_for("a file dialog",
                     lambda: desktop.active_window() in set(desktop.windows()) - {game.window})
    # GTK 4.22's own dialog crashes if it is closed while it still looks up the folder's path.
    desktop.wait_for("the dialog to come to rest", lambda: desktop.is_at_rest(game.process.pid))


def close_dialog(game, key):
    desktop.press(key)
    desktop.wait_for("the dialog to close", lambda: desktop.active_window() == game.window)


def _has_state(node, state):
    return node.get_state_set().contains(state)


def _text_of(node):
    if "Text" in node.get_interfaces():
        return Atspi.Text.get_text(node, 0, Atspi.Text.get_character_count(node))


def _would_accept(path):
    """Enter is ignored while the dialog's button is off, as it is until 150 ms after the typing."""
    try:
        nodes = list(accessible.walk())
        has_path = any(_has_state(node, Atspi.StateType.FOCUSED) and _text_of(node) == path
                       for node in nodes)
        # In GTK 4.8 only the label inside a button has its name.
        return has_path and all(_has_state(part, Atspi.StateType.SENSITIVE)
                                for node in nodes if accessible.name(node) in ACCEPTING
                                for part in (node, node.get_parent()))
    except accessible.GLib.Error:  # A part of the dialog went away while we looked.
        return False


def give_name(game, name):
    """Type the name of a file in the home into the open dialog, and accept it."""
    desktop.press("ctrl+l", "ctrl+a")
    desktop.xdotool("type", f"~/{name}")
    # Quick typing can push the entry's completion along instead of replacing it.
    desktop.press("shift+End", "Delete")
    desktop.wait_for("the dialog to take the name", lambda: _would_accept(f"~/{name}"))
    close_dialog(game, "Return")


def choose(game, key, name, leave_recent=False):
    """Among the recent files, where it starts, GTK 3's dialog accepts no typed folder."""
    open_dialog(game, key)
    if leave_recent:
        desktop.press("alt+Home")
        accessible.find(name, Atspi.Role.TABLE_CELL)
    give_name(game, name)
