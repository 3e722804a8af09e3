"""Runs hanoi-cli, and knows the puzzle apart from it."""

import collections
import json
import os
import pathlib
import subprocess
import tempfile

PROGRAM = os.environ["HANOI_CLI"]
SAMPLES = pathlib.Path(__file__).parent / "samples"
PATIENCE = 120

ALLOWED = {
    "classic": [(a, b) for a in range(3) for b in range(3) if a != b],
    "four-pegs": [(a, b) for a in range(4) for b in range(4) if a != b],
    "five-pegs": [(a, b) for a in range(5) for b in range(5) if a != b],
    "adjacent": [(0, 1), (1, 0), (1, 2), (2, 1)],
    "cyclic": [(0, 1), (1, 2), (2, 0)],
}

Move = collections.namedtuple("Move", "disc source target")


def run(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    return subprocess.run([PROGRAM, *arguments], timeout=PATIENCE, **options)


def solve(*arguments):
    result = run("solve", *map(str, arguments))
    assert (result.returncode, result.stderr) == (0, b""), result
    return result.stdout.decode("ascii")


def check_all(texts, *options):
    """The verdict on each text, from one run of the program."""
    with tempfile.TemporaryDirectory() as folder:
        names = [str(index) for index in range(len(texts))]
        for name, text in zip(names, texts):
            pathlib.Path(folder, name).write_bytes(text.encode() if isinstance(text, str) else text)
        result = run("check", "--json", *options, *names, cwd=folder)
    assert result.returncode in (0, 1, 2) and not result.stderr, result.stderr.decode()
    verdicts = [json.loads(line) for line in result.stdout.splitlines()]
    assert [verdict["file"] for verdict in verdicts] == names
    return verdicts


def check(text, *options):
    return check_all([text], *options)[0]


def solution(discs, source=0, target=2):
    """The classic solution by the binary rule, which shares nothing with the recursion."""
    spare = 3 - source - target
    pegs = (source, spare, target) if discs % 2 else (source, target, spare)
    return [
        Move((k & -k).bit_length(), pegs[(k & k - 1) % 3], pegs[((k | k - 1) + 1) % 3])
        for k in range(1, 2**discs)
    ]


def count_pegs(rules):
    return 1 + max(map(max, ALLOWED[rules]))


def tower(discs, pegs=3):
    return [list(range(discs, 0, -1))] + [[] for _ in range(pegs - 1)]


def parse_position(text):
    return [[int(disc) for disc in peg.split(",") if disc] for peg in text.split("/")]


def play(stacks, move, rules="classic"):
    """Makes the move, which must be legal. Its disc may be None."""
    disc = stacks[move.source].pop()
    assert (move.source, move.target) in ALLOWED[rules], move
    assert move.disc in (None, disc), move
    assert not stacks[move.target] or stacks[move.target][-1] > disc, move
    stacks[move.target].append(disc)


def distance(stacks, rules, goal=None):
    """The fewest moves to the goal, or else to a tower on the last peg, searching forwards."""
    goal = goal or tower(sum(map(len, stacks)), len(stacks))[::-1]
    level = {tuple(map(tuple, stacks))}
    seen = set(level)
    steps = 0
    while tuple(map(tuple, goal)) not in level:
        following = set()
        for position in level:
            for a, b in ALLOWED[rules]:
                if position[a] and (not position[b] or position[b][-1] > position[a][-1]):
                    after = list(position)
                    after[a], after[b] = position[a][:-1], position[b] + position[a][-1:]
                    following.add(tuple(after))
        level = following - seen
        seen |= level
        steps += 1
    return steps
