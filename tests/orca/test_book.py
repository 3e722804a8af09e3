"""By ear: the book of puzzles, and a puzzle from it."""

import unittest

from listening import Listening


class Book(Listening):
    def words(self, keys, pattern):
        return " ".join(self.hear(keys, pattern))

    def test_choosing_solving_and_the_mark(self):
        self.play()
        opening = self.words("ctrl+b", r"^Chapter 1: First Steps\. .* solved 0 of 6 puzzles\.$")
        self.assertIn("Cherry on Top. 1 move.", opening)
        self.hear("Tab", r"^Two Friends\. 3 moves\.")
        self.hear("Return", "The little one must wait on the middle peg")
        self.assertRegex(self.follow_hints(), r"2 discs in 3 moves\. A perfect path\.")

        again = self.words("ctrl+b", "solved 1 of 6 puzzles")
        self.assertIn("Two Friends. 3 moves. Solved perfectly.", again)
        for stop in ["^Cherry on Top", "^Chapter 6: More Pegs", "^Chapter 5: Rules of the Road"]:
            self.hear("shift+Tab", stop)
        self.hear("space", r"^Chapter 5: Rules of the Road\. Discs may only go")
        self.hear("Tab", "^Chapter 6")
        self.hear("Tab", r"^Stepping Stone\. 2 moves\. No Jumping\.")
        self.hear("b", r"^Chapter 5: .* solved 0 of 6 puzzles\.$")
        for stop in ["^To and Fro", "^Roundabout", "^Dizzy", r"^The Grand Tour\. 26 moves",
                     "^Missed the Stop", "^Make Your Own"]:
            self.hear("Tab", stop)
        self.hear("Tab", "^Remember My Progress.*not checked")
        self.hear("space", "^checked")
        self.assertNotRegex(" ".join(self.orca.said.all), "Gtk|Adw|Hanoi[A-Z]")


if __name__ == "__main__":
    unittest.main()
