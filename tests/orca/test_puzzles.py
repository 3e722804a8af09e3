"""By ear: New Puzzle from top to bottom, and games that it starts."""

import re
import unittest

from listening import Listening

MINIMUM = r"The minimum is (\d+) moves?\.$"


class Puzzles(Listening):
    def words(self, keys, pattern):
        return " ".join(self.hear(keys, pattern))

    def open_dialog(self):
        said = self.open_at_combo("ctrl+n", "New Puzzle", r"^4 discs\. The minimum is 15 moves\.$")
        self.assertRegex(said, "Rules.*Classic.*from any peg to any other")

    def choose_next(self, listed, following):
        """In the focused row. Returns the new minimum, which must come last or it is cut off."""
        self.hear("space", f"^{listed}")
        self.hear("Down", f"^{following}")
        said = self.words("Return", MINIMUM)
        self.assertRegex(said, f"{following}.*The minimum")
        return int(re.search(MINIMUM, said)[1])

    def test_the_whole_dialog(self):
        self.play()
        self.open_dialog()
        self.assertEqual(self.choose_next("Classic", "Four Pegs"), 9)
        for stop in ["Start.*The Tower", "Goal.*HOME", "^Copy the puzzle"]:
            self.hear("Tab", stop)
        self.hear("space", r"^Puzzle copied\.$")
        self.hear("Tab", "^Paste a puzzle")
        self.assertRegex(self.words("Tab", "from the bottom up, as in “four-pegs: 4,3/2/1/ to"),
                         "Share or Type a Puzzle.*four-pegs: 4,3,2,1/// to ///4,3,2,1")
        self.hear("slash Return", "^The position must list 4 pegs")
        self.hear("ctrl+a 3 comma 2 comma 1 slash slash slash", "^The minimum is 5 moves")

        for stop in ["^Cancel", "^Start", "^Scramble the start"]:
            self.hear("Tab", stop)
        self.assertRegex(self.words("Tab", "Up and Down choose a disc"),
                         r"Arrange the start.*Peg 1\. Discs from the top: 1, 2, 3\. Peg 2\. Empty")
        self.answer("Down", "Disc 2 is on peg 1.")
        self.answer("Right", "Disc 2 moved to peg 2. The minimum is 4 moves.")
        self.hear("Tab", "^Scramble the goal")
        self.assertRegex(self.words("Tab", "Up and Down choose a disc"),
                         r"Arrange the goal.*Peg 4\. Discs from the top: 1, 2, 3\.")
        self.hear("Tab", "^Discs.*3")
        self.hear("Down", r"^2 discs\. The minimum is 2 moves\.$")
        self.assertNotRegex(" ".join(self.orca.said.all), "Gtk|Adw|Hanoi[A-Z]")

        self.hear("Return", "Gather every disc on peg 4, HOME")
        self.assertRegex(self.follow_hints(), r"2 discs in 2 moves\. A perfect path\.$")

    def test_a_game_to_a_scrambled_goal(self):
        """With no hint: the way is worked out from the goal as it was heard."""
        self.play()
        self.open_dialog()
        self.hear("shift+Tab", "^Discs")
        self.hear("Down", r"^3 discs\. The minimum is 7 moves\.$")
        for stop in ["^Rules", "^Start", "^Goal"]:
            self.hear("Tab", stop)
        minimum = self.choose_next("HOME", "Scrambled")
        self.assertNotIn("HOME", self.words("alt+s", "Bring each disc to its outline"))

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
