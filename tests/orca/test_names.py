"""The accessible tree of every page and dialog, as assistive technology sees it."""

import re
import unittest

import accessible
import desktop
from accessible import Atspi

# Older GTK gives a nameless widget the name of its type.
TYPE_NAME = re.compile(r"(Gtk|Adw|Hanoi)[A-Z]\w+")


def is_focusable(node):
    states = node.get_state_set()
    return states.contains(Atspi.StateType.FOCUSABLE) and states.contains(Atspi.StateType.VISIBLE)


def is_control(node):
    """The toolkit's lists, and what is inside its combo rows, only claim to be focusable."""
    return (is_focusable(node) and node.get_role() not in (Atspi.Role.LIST, Atspi.Role.PANEL)
            and not is_in(Atspi.Role.COMBO_BOX, node.get_parent()))


def path(node):
    return f"{path(node.get_parent())} > {node.get_role_name()} {node.get_name()!r}" if node else ""


def nameless(nodes):
    return [path(n) for n in nodes if not n.get_name() or TYPE_NAME.fullmatch(n.get_name())]


def focus_other_than(last):
    focused = [n for n in accessible.walk() if n.get_state_set().contains(Atspi.StateType.FOCUSED)]
    return focused and focused[-1] != last and focused[-1]


def is_in(role, node):
    return node and (node.get_role() == role or is_in(role, node.get_parent()))


class Names(unittest.TestCase):
    def setUp(self):
        self.game = self.enterContext(desktop.Game())
        accessible.find("Peg 1")

    def check(self, keys, landmark):
        desktop.press(*keys.split())
        accessible.find(landmark)
        self.maxDiff = None
        controls = list(filter(is_control, accessible.walk()))
        self.assertGreater(len(controls), 8)
        self.assertEqual(nameless(controls), [])

    def check_dialog(self, keys, landmark):
        self.check(keys, landmark)
        desktop.wait_for("the dialog's focus",
                         lambda: is_in(Atspi.Role.DIALOG, focus_other_than(None)))
        desktop.press("Escape")
        desktop.wait_for("the dialog to go", lambda: not any(
            landmark in accessible.name(node) for node in accessible.walk()))
        desktop.wait_for("the game", lambda: desktop.active_window() == self.game.window)

    def test_every_page_and_dialog(self):
        self.check("1 3 3 2", "Moves: 2")
        accessible.find("Minimum: 15", Atspi.Role.LABEL)
        self.check("ctrl+l", "Step 0 of 15")
        self.check("Escape ctrl+e", "A detour of 1 extra move")
        self.check_dialog("Escape ctrl+n", "Make the goal a tower")
        self.check_dialog("ctrl+comma", "Ignore Repeated Presses")
        self.check_dialog("ctrl+question", "Repeat the last message")
        self.check_dialog("ctrl+v", "Could Not Paste")
        self.check("F10", "About Tower of Hanoi")
        # About is libadwaita's, and has parts that claim to be focusable but never get the focus.
        desktop.press("Up", "Return")
        accessible.find("Legal")
        stops = [None]
        for _ in range(4):
            desktop.press("Tab")
            stops.append(desktop.wait_for("the focus", lambda: focus_other_than(stops[-1])))
        self.assertEqual(nameless(stops[1:]), [])

    def test_the_pegs_play_by_their_accessible_action(self):
        for peg in ["Peg 1", "Peg 3", "Peg 1", "Peg 2"]:
            self.assertTrue(accessible.find(peg, Atspi.Role.PUSH_BUTTON).do_action(0))
        accessible.find("Disc 2 moved to peg 2.")


if __name__ == "__main__":
    unittest.main()
