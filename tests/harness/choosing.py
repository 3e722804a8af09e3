"""Work a file dialog by ear, be it the toolkit's or a portal's."""

import time

import accessible
import desktop


def open_dialog(game, key):
    desktop.press(key)
    desktop.wait_for("a file dialog",
                     lambda: desktop.active_window() in set(desktop.windows()) - {game.window})
    # GTK 4.22's own dialog crashes if it is closed while it still looks up the folder's path.
    desktop.wait_for("the dialog to come to rest", lambda: desktop.is_at_rest(game.process.pid))


def close_dialog(game, key):
    """A dialog ignores Enter until it has looked at the folder, so the key is repeated."""
    def is_closed():
        if desktop.active_window() == game.window:
            return True
        desktop.press(key)
        time.sleep(0.5)

    desktop.wait_for("the dialog to close", is_closed)


def choose(game, key, name, leave_recent=False):
    """Among the recent files, where it starts, GTK 3's dialog accepts no typed folder."""
    open_dialog(game, key)
    if leave_recent:
        desktop.press("alt+Home")
        accessible.find(name, accessible.Atspi.Role.TABLE_CELL)
    desktop.press("ctrl+l", "ctrl+a")
    desktop.xdotool("type", f"~/{name}")
    # Quick typing can push the entry's completion along instead of replacing it.
    desktop.press("shift+End", "Delete")
    close_dialog(game, "Return")


def save_and_open(game, orca):
    desktop.press("1", "2", "1", "3")
    choose(game, "ctrl+s", "my game.txt")
    orca.said.until("^Game saved as “my game.txt”.")
    assert (desktop.HOME / "my game.txt").read_text().endswith("End of saved game: 2 moves.\n")

    desktop.press("ctrl+r")
    choose(game, "ctrl+o", "my game.txt")
    orca.said.until("^The game goes on after 2 moves.")
