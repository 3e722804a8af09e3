"""By ear: New Puzzle from top to bottom, and games that it starts."""

import re
import unittest

from listening import Listening

MINIMUM = r"The minimum is (\d+) moves?\.$"


class Puzzles(Listening):
    def words(self, keys, pattern):
        return " ".join(self.hear(keys, pattern))

    def open_dialog(self):
        said = self.words("ctrl+n", r"^Classic\. Start: A tower of 4 discs on peg 1\. "
                          r"Goal: A tower of 4 discs on peg 3\. The minimum is 15 moves\.$")
        self.assertRegex(said, "New Puzzle.*Scramble the start")

    def tab_past(self, *stops):
        for stop in stops:
            self.hear("Tab", stop)

    def test_the_whole_dialog(self):
        self.play()
        self.open_dialog()
        self.tab_past("^Make the start a tower", "Up and Down choose", "^Scramble the goal",
                      "^Make the goal a tower")
        self.hear("space space", r"^A tower of 4 discs on peg 2\. The minimum is 15 moves\.$")
        self.tab_past("Up and Down choose", "^Fewer discs", "^More discs", "^Share", "^Classic",
                      "^Four Pegs")
        self.hear("space", r"^Rules: Four Pegs\. A disc may .* The minimum is 9 moves\.$")
        self.hear("shift+Tab", "^Classic")
        self.hear("shift+Tab", "^Share")
        self.hear("space", r"^You can now copy, paste or type a puzzle\.$")
        self.assertRegex(self.words("Tab", "Goal: A tower of 4 discs on peg 2"),
                         r"Copy the puzzle.*Four Pegs\. Start: A tower of 4 discs on peg 1")
        self.hear("space", r"^Puzzle copied\.$")
        self.assertIn("Type a puzzle", self.words("Tab", "from the bottom up"))
        self.tab_past("^Paste a puzzle")
        self.hear("space", r"^Four Pegs\. Start: A tower .* The minimum is 9 moves\.$")
        self.hear("shift+Tab", "from the bottom up")
        self.assertNotIn("/", " ".join(self.orca.said.all))

        self.hear("slash Return", "^The position must list 4 pegs")
        self.hear("ctrl+a 3 comma 2 comma 1 slash slash slash",
                  r"Start: A tower of 3 discs on peg 1\. .* The minimum is 5 moves")

        self.tab_past("^Paste a puzzle", "^Cancel", "^Play", "^Scramble the start",
                      "^Make the start")
        self.assertRegex(self.words("Tab", "Up and Down choose a disc"),
                         r"Arrange the start.*A tower of 3 discs on peg 1")
        self.answer("Down", "Disc 2 is on peg 1.")
        self.answer("Right", "Disc 2 moved to peg 2. The minimum is 4 moves.")
        self.hear("shift+Tab", "^Make the start")
        self.wait_until_descriptions_are_forgotten()
        self.assertRegex(self.words("Tab", "Up and Down choose a disc"),
                         r"Peg 1\. Discs from the top: 1, 3\. Peg 2\. Disc 2\. Peg 3\. Empty")
        self.tab_past("^Scramble the goal", "^Make the goal", "Up and Down choose", "^Fewer discs")
        self.hear("space", r"^2 discs\. The minimum is 2 moves\.$")
        self.assertNotRegex(" ".join(self.orca.said.all), "Gtk|Adw|Hanoi[A-Z]")

        self.hear("alt+p", "peg 4, HOME")
        self.assertRegex(self.follow_hints(), r"2 discs in 2 moves\. A perfect path\.$")

    def test_a_game_to_a_scrambled_goal(self):
        """With no hint: the way is worked out from the goal as it was heard."""
        self.play()
        self.open_dialog()
        self.tab_past("^Make the start", "Up and Down choose", "^Scramble the goal")
        self.hear("space", "^The goal is scrambled")
        self.tab_past("^Make the goal", "Up and Down choose", "^Fewer discs")
        minimum = re.search(MINIMUM, self.words("space", r"^3 discs\. " + MINIMUM))[1]
        self.assertNotIn("HOME", self.words("alt+p", "B reads the goal"))

        board = self.hear("b", "^Peg 1.*Goal")[-1]
        self.assertNotIn("HOME", board)
        lists = re.findall(r"Goal: ([^.]*)\.", board)
        goal = {int(disc): peg for peg, discs in enumerate(lists, 1)
                for disc in re.findall(r"\d", discs)}
        *way, (_, source, target) = way_from_the_tower(goal)
        for disc, one, other in way:
            self.hear(f"{one} {other}", f"^Disc {disc} moved to peg {other}")
        self.hear(f"{source} {target}", rf"3 discs in {minimum} moves?\. A perfect path\.")


def way_from_the_tower(goal):
    """Each disc in turn, from the largest, goes straight to its peg. `goal` has each disc's."""
    pegs = dict.fromkeys(goal, 1)
    moves = []

    def bring(disc, target):
        source = pegs[disc]
        if source != target:
            for smaller in range(disc - 1, 0, -1):
                bring(smaller, 6 - source - target)
            moves.append((disc, source, target))
            pegs[disc] = target

    for disc in sorted(goal, reverse=True):
        bring(disc, goal[disc])
    return moves


if __name__ == "__main__":
    unittest.main()
