"""Brief speech and braille: each alone is enough to finish a scrambled game."""

import random
import re
import unittest

import desktop
from listening import Listening
from preferences import preferring

PERFECT_GAME = "12 13 23 12 31 32 12 13 23 21 31 23 12 13 23".split()
BOARD = r"^(\d: \d( \d)*\. ?)+$"
RANDOM = random.Random(14)


def scrambled(n_discs):
    """The text of a puzzle with discs on every peg, of which the player is told nothing."""
    pegs = RANDOM.sample(range(3), 3) + RANDOM.choices(range(3), k=n_discs - 3)
    return "--puzzle=" + "/".join(
        ",".join(str(n_discs - rank) for rank, peg in enumerate(pegs) if peg == wanted)
        for wanted in range(3))


def read_board(text):
    """From "1: 2 3. 3: 1." to each disc's peg."""
    return {int(disc): int(peg) for peg, discs in re.findall(r"(\d): ([\d ]+)\.", text)
            for disc in discs.split()}


def way_home(pegs):
    """The shortest, as (disc, from, to). `pegs` follows it."""
    def gather(disc, target):
        if disc and pegs[disc] != target:
            source = pegs[disc]
            yield from gather(disc - 1, 6 - source - target)
            pegs[disc] = target
            yield disc, source, target
        if disc:
            yield from gather(disc - 1, target)

    return gather(max(pegs), 3)


def count_words(utterances):
    return len(" ".join(utterances).split())


class Brief(Listening):
    def play_briefly(self, *arguments, **options):
        self.play(*arguments, env=preferring("brief-speech"), welcome=r"HOME 3\.", **options)

    def move(self, source, target):
        """Returns all that was said for both keys."""
        return self.news(str(source), r"^Disc \d\.$") + self.news(str(target), "^Moved|^Solved")

    def test_a_scrambled_game_from_speech_alone(self):
        self.play_briefly(scrambled(4))
        *way, last = way_home(read_board(self.hear("b", BOARD)[-1]))
        for disc, source, target in way:
            self.assertEqual(self.move(source, target), [f"Disc {disc}.", "Moved."])
        self.assertEqual(self.move(*last[1:])[1:], [f"Solved perfectly: {len(way) + 1} moves."])

    def test_a_perfect_game_is_under_70_words(self):
        self.play_briefly()
        welcome = self.orca.said.all[-1:]
        said = [text for move in PERFECT_GAME for text in self.move(*move)]
        self.assertEqual(said[-1], "Solved perfectly: 15 moves.")
        self.assertLess(count_words(welcome + said), 70, said)
        print(f"{count_words(said)} words, after a welcome of {count_words(welcome)}")

        self.answer("u", "Undone: 1 to 2.")
        self.answer("3", "Disc 2.")
        self.answer("2", "Too large. Holding 2.")
        self.answer("h", "Disc 1 to 3?")
        self.answer("ctrl+3", "3: 2 3 4.")
        self.answer("c", "Moves: 14. Minimum: 15.")

    def shown_board(self):
        desktop.press("b")
        line = self.orca.shown.until(BOARD)[-1]
        self.assertLessEqual(len(line), 40)
        return read_board(line)

    def test_a_scrambled_game_from_40_cells_alone(self):
        """Seven discs, of which the largest three are at HOME so that the game is short."""
        self.play_briefly(re.sub(r"/([^/]*)$", r"/7,6,5,\1", scrambled(4)), braille=True)
        self.orca.shown.until("HOME 3")
        pegs = self.shown_board()
        self.assertEqual(sorted(pegs), [1, 2, 3, 4, 5, 6, 7])

        *way, last = way_home(dict(pegs))
        for disc, source, target in way:
            desktop.press(str(source))
            self.orca.shown.until(f"^Disc {disc}")
            desktop.press(str(target))
            self.orca.shown.until("^Moved")
            pegs[disc] = target
            self.assertEqual(self.shown_board(), pegs)
        desktop.press(*map(str, last[1:]))
        self.orca.shown.until("^Solved perfectly")

    def test_the_focused_peg_s_line_stays_current(self):
        self.play_briefly(braille=True)
        for key, line in [("1", r"1 2 3 4\. Holding 1"), ("2", "2 3 4 "),
                          ("1", r"2 3 4\. Holding 2"), ("3", "3 4 "),
                          ("u", "2 3 4 "), ("u", "1 2 3 4 ")]:
            desktop.press(key)
            self.orca.shown.until(f"^Peg 1, START: discs {line}")


if __name__ == "__main__":
    unittest.main()
