"""By ear: marking a class, from its folder to the sheet."""

import unittest

import choosing
import desktop
from listening import Listening
from screen_reader import Orca

ANSWERS = {
    "ann/out.txt": "A -> B\nA -> C\nB -> C\n",
    "bo": "A -> B\nA -> B\nB -> C\n",
    "cy": "A -> C\nA -> B\nC -> B\n",
    "di": "B -> C\n",
    **{f"student {number}": "A -> C\n" for number in range(34)},
}
TOTALS = r"^38 lists: 35 perfect, 1 unfinished, 2 illegal\.$"


class Marking(Listening):
    def words(self, keys, pattern):
        return " ".join(self.hear(keys, pattern))

    def test_a_class_is_marked(self):
        (desktop.HOME / "class/ann").mkdir(parents=True)
        for name, text in ANSWERS.items():
            (desktop.HOME / "class" / name).write_text(text)
        self.orca = self.enterContext(Orca())
        self.game = self.enterContext(desktop.Game(desktop.HOME / "class"))
        said = " ".join(self.orca.said.until(TOTALS))
        self.assertRegex(said, "Task.*Any number of discs, to the last peg")

        for total in ["All", "35 perfect", "1 unfinished", "2 illegal"]:
            self.hear("Tab", f"^{total}")
        said = self.words("Tab", r"^ann, out\.txt\. Perfect, 3 moves\.")
        if Orca.version() >= 51:
            self.assertIn("List with 38 items", said)
        self.hear("b", TOTALS)

        self.hear("shift+Tab", "^2 illegal")
        self.hear("space", r"^Showing 2 of 38 lists\.")
        self.hear("Tab", r"^bo\. Illegal: move 2, on line 2\.")
        self.hear("Return", "Disc 2 cannot sit on the smaller disc 1")
        self.hear("n", r"\bdi\b")
        self.hear("n", "^There is no next student")
        self.hear("Escape", r"^di\. Illegal")

        for stop in [r"bo\.", "2 illegal", "1 unfinished", "35 perfect", "All", "Any number of"]:
            self.hear("shift+Tab", stop)
        self.assertRegex(self.open_at_combo("Return", "Task", "fewer discs"), "Discs.*Automatic")
        for stop in ["Automatic", "Peg 1", "Last peg"]:
            self.hear("Tab", stop)
        self.hear("space", "^Last peg")
        self.hear("Down", "^Any peg")
        self.hear("Return", "Goal")
        self.hear("Tab", "the puzzle that you shared")
        self.hear("Tab", "give its pattern")
        self.hear("x Return", "^The pattern needs")
        desktop.press("BackSpace")
        self.assertIn("to any peg", self.words("alt+a", r"^38 lists: 36 perfect, 2 illegal\.$"))
        self.assertNotRegex(" ".join(self.orca.said.all), "Gtk|Adw|Hanoi[A-Z]|[✓✕]|invalid")
        if Orca.version() >= 51:
            self.assertNotIn("not selected", " ".join(self.orca.said.all))

        choosing.choose(self.game, "ctrl+s", "marks.csv")
        self.orca.said.until("^Sheet saved as “marks.csv”.")
        self.assertIn("\ncy,perfect,", (desktop.HOME / "marks.csv").read_text())

        (desktop.HOME / "empty").mkdir()
        choosing.choose(self.game, "ctrl+shift+o", "empty")
        self.orca.said.until("^This Folder Is Empty")
        print(*self.orca.said.all, sep=" | ")


if __name__ == "__main__":
    unittest.main()
