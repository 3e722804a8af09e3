"""All four tasks of Your Turn, finished from what Orca says alone."""

import re
import unittest

from listening import Listening

CALL = r"Move (\d) discs? from ([ABC]) to ([ABC])"
KEYS = {"A": "1", "B": "2", "C": "3"}


def third(*pegs):
    return next(peg for peg in "ABC" if peg not in pegs)


def call(n, start, end):
    return f"Move {n} disc{'s' * (n > 1)} from {start} to {end}"


def find_answer(question):
    """From the question's own words, as a learner who has understood would."""
    asked, choices = question.split("The choices:")
    size, start, end = re.search(f"“{CALL}”", asked).groups()
    n, spare = int(size), third(start, end)
    if "further call" in asked:
        return "Yes" if n > 1 else "No"
    if "make first" in asked:
        return call(n - 1, start, spare)
    if "make next" in asked:
        return call(n - 1, spare, end)
    return re.search(f"Move {n + 1} discs from . to .", choices)[0]


class YourTurn(Listening):
    def reach(self, name, key="Tab"):
        """Tab on to the button whose name has the pattern, unless it has the focus."""
        for _ in range(30):
            if re.search(name, self.focus):
                return
            self.note(self.hear(key, "button|slider|list|panel|image"))
        self.fail(f"Tab never reached {name!r}")

    def note(self, said):
        self.focus = next((text for text in reversed(said) if " button" in text
                           and "now a button" not in text), self.focus)
        return said[-1]

    def keys(self, keys, reply):
        return self.note(self.hear(keys, reply))

    def press(self, name, reply):
        self.reach(name)
        return self.keys("space", reply)

    def carry(self, start, end, reply):
        self.keys(KEYS[start], "^Holding")
        return self.keys(KEYS[end], reply)

    def carry_tower(self, task):
        _, start, end = re.search(CALL, task).groups()
        self.carry(start, third(start, end), "is free")
        self.carry(start, end, "One step is left")
        return self.carry(third(start, end), end, "[Tt]hree steps")

    def guess(self, question):
        moves = 2 ** int(re.search(r"real moves do (\d) discs", question)[1]) - 1
        self.assertIn(f" {moves} moves.", question.split("The choices:")[1])
        return self.press(f"^{moves} moves", f"= {moves} moves")

    def choose(self, line, choice):
        self.press(line, "button")
        self.press(f"^{choice}", f"{line}.*{choice}")

    def one_disc(self, task):
        _, start, end = re.search(CALL, task).groups()
        self.assertEqual(self.carry(start, third(start, end), "taken back"),
                         "Disc 1 ends on B. It belongs on C. Your move is taken back.")
        self.carry(start, end, "stops the recursion")

    def whole_calls(self, task):
        self.carry_tower(task)
        task = self.press("Go On", CALL)
        self.assertIn("Peg A, START. Discs from the top: 1, 2, 3.", self.keys("b", "^Peg A"))
        self.guess(self.carry_tower(task))
        self.assertIn("Move 1 disc from A to C. Move disc 2 from A to B.",
                      self.press("Watch Step 1", "^Inside"))
        self.guess(self.guess(self.carry_tower(self.press("Go On", "one piece"))))

    def next_call(self, question):
        while "Every call has returned" not in question:
            self.press("^" + find_answer(question), "^That is right")
            question = self.press("Go On", "^Question|^Every call")

    def write(self):
        self.assertIn("Look at this line. 1. Move the smaller discs: START to HOME.",
                      self.press("^Run", "^Disc 4 cannot go to C"))
        self.reach("^Stopping case", "shift+Tab")
        self.choose("Stopping case", "If n is 0, just stop")
        self.choose(r"1\. Move the smaller discs", "START to REST")
        self.choose(r"3\. Move the smaller discs", "REST to HOME")
        self.press("^Run", "^First with whole stacks")
        self.orca.said.until("^For real, with 1 disc")
        self.press("Skip to the End", "^Your recursion works")

    def test_all_four_tasks(self):
        self.play(welcome="tower")
        self.focus = ""
        self.keys("ctrl+l", "^The solution")
        self.one_disc(self.press("^Your Turn", r"^Your Turn\. Task 1 of 4"))
        self.whole_calls(self.press("Next Task", "^Task 2 of 4"))
        self.next_call(self.press("Next Task", "^Task 3 of 4"))
        self.press("Next Task", "^Task 4 of 4")
        self.write()
        for task in range(1, 5):
            self.reach(f"^Task {task}, done")
        self.assertNotRegex(" ".join(self.orca.said.all), "Gtk|Adw|Hanoi[A-Z]")


if __name__ == "__main__":
    unittest.main()
