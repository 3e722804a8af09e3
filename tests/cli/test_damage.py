"""A list that is damaged in one place never passes without a warning, unless it is still right.

The damage is done to the moves or positions before they are written, so that the test knows what
each text says without reading it. HANOI_DAMAGE_SEED chooses other damage.
"""

import os
import random
import unittest

import spellings
from program import check_all, play, solution, tower
from spellings import spell
from test_reading import ARROW, PAIR, PATTERNS, SENTENCE, passes_cleanly
from test_templates import LANGUAGES, NAMES, WAYS_TO_SHOW, named, positions

SEED = int(os.environ.get("HANOI_DAMAGE_SEED", 23))
SIZES = (2, 3, 4)


def solves(moves, discs):
    stacks = tower(discs)
    try:
        for move in moves:
            play(stacks, move)
    except (AssertionError, IndexError):
        return False
    return stacks == tower(discs)[::-1]


def shows_a_solution(shown, discs):
    """The start may be left out, and a position may be shown again."""
    stacks = tower(discs)
    for following in shown:
        if following != stacks and following not in neighbours(stacks):
            return False
        stacks = following
    return stacks == tower(discs)[::-1]


def neighbours(stacks):
    for source, stack in enumerate(stacks):
        for target, other in enumerate(stacks):
            if stack and (not other or other[-1] > stack[-1]):
                after = [list(discs) for discs in stacks]
                after[target].append(after[source].pop())
                yield after


def rearranged(rand, items):
    """With one item dropped, repeated, or swapped with the next."""
    at = rand.randrange(len(items))
    yield items[:at] + items[at + 1:]
    at = rand.randrange(len(items))
    yield items[:at + 1] + items[at:]
    at = rand.randrange(len(items) - 1)
    yield items[:at] + [items[at + 1], items[at]] + items[at + 2:]


def replaced(items, at, item):
    return items[:at] + [item] + items[at + 1:]


def damaged_moves(rand, discs):
    moves = solution(discs)
    yield from rearranged(rand, moves)
    fields = {"disc": range(1, discs + 2), "source": range(3), "target": range(3)}
    for field, values in fields.items():
        at = rand.randrange(len(moves))
        value = rand.choice([value for value in values if value != getattr(moves[at], field)])
        yield replaced(moves, at, moves[at]._replace(**{field: value}))


def damaged_discs(rand, discs):
    """Positions of which one, after the start, has a disc left behind, lost or on another peg."""
    moves = solution(discs)
    shown = positions(moves, discs)
    for damage in ("left", "lost", "astray"):
        at = rand.randrange(len(moves))
        move = moves[at]
        stacks = [list(stack) for stack in shown[at + 1]]
        if damage == "left":
            stacks[move.source].append(move.disc)
        else:
            stacks[move.target].pop()
        if damage == "astray":
            stacks[3 - move.source - move.target].append(move.disc)
        yield replaced(shown, at + 1, stacks)


def saved_game(moves, discs):
    start = ",".join(map(str, tower(discs)[0]))
    return spell("{k}. Move disc {d} from peg {x} to peg {y}", moves,
                 f"Tower of Hanoi saved game, format 1\nRules: classic\nStart: {start}//\n",
                 f"End of saved game: {len(moves)} moves.\n")


def ways_to_write(discs):
    """Each is a function from moves to a text."""
    for pattern in PATTERNS + [pattern for pattern, _ in LANGUAGES]:
        if "{A}" not in pattern:
            yield lambda moves, pattern=pattern: spell(pattern, moves)
    for heading, row in spellings.TABLES:
        if "{A}" not in row:
            yield lambda moves, heading=heading, row=row: spell(row, moves, heading + "\n")
    for parts in spellings.ON_ONE_LINE:
        yield lambda moves, p=parts: spell(p[0], moves, p[2], "", p[1]).rstrip() + p[3]
    for shape in spellings.JSON_SHAPES:
        for indent in (None, 2):
            yield lambda moves, s=shape, i=indent: spellings.as_json(s, moves, indent=i)
    for pattern, names in NAMES:
        yield lambda moves, pattern=pattern, names=names: named(pattern, names, moves)
    yield lambda moves: saved_game(moves, discs)


def is_still_right(write, moves, discs):
    """A text may leave out the discs or the sources. Three discs in a row may be steps, and
    "Move 1 disk" on every line says how many."""
    numbers = [move.disc for move in moves]
    if numbers in ([1, 2, 3], [3, 2, 1]) or (set(numbers) == {1} and "1 disk" in write(moves)):
        return solves([move._replace(disc=None) for move in moves], discs)
    return solves(moves, discs) or write(moves) == write(solution(discs))


class Damage(unittest.TestCase):
    def setUp(self):
        self.rand = random.Random(SEED)

    def expect_none_to_pass(self, texts, discs, *options):
        self.assertTrue(texts)
        for text, verdict in zip(texts, check_all(texts, f"--discs={discs}", *options)):
            with self.subTest(text=text, message=verdict["message"]):
                self.assertFalse(passes_cleanly(verdict))

    def test_moves(self):
        for discs in SIZES:
            self.expect_none_to_pass(
                [write(moves) for write in ways_to_write(discs)
                 for moves in damaged_moves(self.rand, discs)
                 if not is_still_right(write, moves, discs)], discs)

    def test_moves_read_by_a_pattern(self):
        for discs in SIZES:
            self.expect_none_to_pass(
                [spell(SENTENCE, moves) for _ in range(10)
                 for moves in damaged_moves(self.rand, discs) if not solves(moves, discs)],
                discs, "--pattern=Move disk {disc} from {from} to {to}")

    def test_an_extra_move_in_other_words(self):
        for discs in SIZES:
            texts = []
            for pattern in PATTERNS:
                lines = list(spellings.lines(pattern, solution(discs)))
                at = self.rand.randrange(1, len(lines))
                again = self.rand.choice([p for p in PATTERNS if "{A}" not in p])
                lines.insert(at, list(spellings.lines(again, solution(discs)))[at])
                texts.append("\n".join(lines))
            self.expect_none_to_pass(texts, discs)

    def test_positions(self):
        for discs in SIZES:
            right = positions(solution(discs), discs)
            self.expect_none_to_pass(
                ["".join(map(show, shown)) for show in WAYS_TO_SHOW for _ in range(3)
                 for shown in (*rearranged(self.rand, right), *damaged_discs(self.rand, discs))
                 if not shows_a_solution(shown, discs)], discs)

    def test_a_line_of_a_position(self):
        for discs in SIZES:
            shown = positions(solution(discs), discs)
            texts = []
            for show in WAYS_TO_SHOW * 3:
                at = self.rand.randrange(1, len(shown))
                lines = show(shown[at]).splitlines(keepends=True)
                larger = show([[disc + 1 for disc in stack] for stack in shown[at]])
                with_discs = [index for index, line in enumerate(larger.splitlines(keepends=True))
                              if line != lines[index]]
                index = self.rand.choice(with_discs)

                # A position on one line is still right when that is repeated.
                for times in (0, 2) if len(with_discs) > 1 else (0,):
                    picture = "".join(replaced(lines, index, lines[index] * times))
                    texts.append("".join(replaced(list(map(show, shown)), at, picture)))
            self.expect_none_to_pass(texts, discs)

    def test_moves_beside_positions(self):
        def write(pattern, moves, show, shown):
            lines = [line + "\n" for line in spellings.lines(pattern, moves)]
            return "".join(picture + line
                           for picture, line in zip(map(show, shown), lines + ["", ""]))

        for discs in SIZES:
            moves = solution(discs)
            shown = positions(moves, discs)
            texts = []
            for show in WAYS_TO_SHOW:
                for pattern in (SENTENCE, ARROW, PAIR):
                    texts += [write(pattern, moves, show, wrong)
                              for wrong in damaged_discs(self.rand, discs)]
                    texts += [write(pattern, wrong, show, shown)
                              for wrong in damaged_moves(self.rand, discs)
                              if len(wrong) <= len(moves)
                              and not is_still_right(lambda m: spell(pattern, m), wrong, discs)]
            self.expect_none_to_pass(texts, discs)


if __name__ == "__main__":
    unittest.main()
