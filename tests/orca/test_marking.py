"""By ear: marking a class, from its folder to the sheet."""

import unittest

import choosing
import desktop
from listening import Listening
from screen_reader import Orca

ANSWERS = {
    "ann": "A -> B\nA -> C\nB -> C\n",
    "bo": "A -> B\nA -> B\nB -> C\n",
    "cy": "A -> C\nA -> B\nC -> B\n",
}
TOTALS = r"^3 lists: 1 perfect, 1 unfinished, 1 illegal\.$"


class Marking(Listening):
    def words(self, keys, pattern):
        return " ".join(self.hear(keys, pattern))

    def test_a_class_is_marked(self):
        (desktop.HOME / "class").mkdir()
        for name, text in ANSWERS.items():
            (desktop.HOME / "class" / name).write_text(text)
        self.orca = self.enterContext(Orca())
        self.game = self.enterContext(desktop.Game(desktop.HOME / "class"))
        said = " ".join(self.orca.said.until(TOTALS))
        self.assertRegex(said, "Task.*Any number of discs, to the last peg")

        self.hear("Tab", r"^ann\. Perfect, 3 moves\.")
        self.hear("Down", r"^bo\. Illegal: move 2, on line 2\.")
        self.hear("Return", "Disc 2 cannot sit on the smaller disc 1")
        self.hear("Escape", r"^bo\. Illegal")
        self.hear("Down", r"^cy\. Unfinished: the tower ends on peg B\.")
        self.hear("b", TOTALS)

        self.hear("shift+Tab", "Any number of discs")
        self.assertRegex(self.open_at_combo("Return", "Task", "smaller tower"), "Discs.*Automatic")
        for stop in ["Automatic", "Peg 1", "Last peg"]:
            self.hear("Tab", stop)
        self.hear("space", "^Last peg")
        self.hear("Down", "^Any peg")
        self.hear("Return", "Goal")
        self.hear("Tab", "the puzzle that you shared")
        self.hear("slash Return", "^The position must list")
        desktop.press("BackSpace")
        self.assertIn("to any peg", self.words("alt+a", r"^3 lists: 2 perfect, 1 illegal\.$"))
        self.hear("Tab", r"^cy\. Perfect, 3 moves\.")
        self.hear("Tab", "^Save as CSV")
        self.assertNotRegex(" ".join(self.orca.said.all), "Gtk|Adw|Hanoi[A-Z]|[✓✕]")
        if Orca.version() >= 51:
            self.assertNotIn("not selected", " ".join(self.orca.said.all))

        choosing.choose(self.game, "space", "marks.csv")
        self.orca.said.until("^Sheet saved as “marks.csv”.")
        self.assertIn("\ncy,perfect,", (desktop.HOME / "marks.csv").read_text())

        choosing.choose(self.game, "ctrl+shift+o", "class")
        self.orca.said.until(TOTALS)


if __name__ == "__main__":
    unittest.main()
