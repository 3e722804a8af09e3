"""The speed and the memory of hanoi-cli."""

import os
import pathlib
import subprocess
import tempfile
import time
from statistics import median

from target import judge

ROUNDS = 9
PROGRAM = os.environ["HANOI_CLI"]
BLOCK = 64 * 1024
LIMIT = 64 * 1024 * 1024


def through_a_pipe(*command, statuses=(0,)):
    """The seconds until all of the output is read, and the megabytes that the writer needed."""
    with tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        # A child of this process would start out with Python's size.
        with subprocess.Popen(["time", "-q", "-f", "%M", "-o", report.name, *command],
                              stdout=subprocess.PIPE) as writer:
            subprocess.run(["cat"], stdin=writer.stdout, stdout=subprocess.DEVNULL, check=True)
        seconds = time.perf_counter() - start
        assert writer.returncode in statuses, command
        return seconds, int(report.read()) * 1024 / 1e6


def compare(commands):
    runs = [[through_a_pipe(*command) for command in commands.values()] for _ in range(ROUNDS)]
    results = []
    for name, column in zip(commands, zip(*runs)):
        seconds, megabytes = median(run[0] for run in column), max(run[1] for run in column)
        print(f"{name:34} {seconds:6.3f} s, {megabytes:5.1f} MB")
        results.append((seconds, megabytes))
    return results


def solve():
    command = [PROGRAM, "solve", "24", "--format=moves"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
        size = int(subprocess.check_output(["wc", "-c"], stdin=writer.stdout))
    (ours, megabytes), (floor, _) = compare({
        f"solve 24, {size / 1e6:.0f} MB of moves": command,
        "dd bs=64K, as many bytes":
            ["dd", "if=/dev/zero", f"bs={BLOCK}", f"count={size // BLOCK}", "status=none"],
    })
    judge(f"at most 1.5 times dd's time ({ours / floor:.2f})", ours <= 1.5 * floor)
    judge("under 16 MB", megabytes < 16)


def check():
    with tempfile.TemporaryDirectory() as folder:
        commands = {}
        for discs, form in [(18, "moves"), (20, "moves"), (20, "pairs")]:
            path = f"{folder}/{discs}-{form}"
            with open(path, "w") as file:
                subprocess.run([PROGRAM, "solve", str(discs), f"--format={form}"], stdout=file,
                               check=True)
            commands[f"check, {discs} discs as {form}"] = [PROGRAM, "check", path]
        results = compare(commands)
    judge("a million moves in a second", all(seconds <= 1 for seconds, _ in results))
    judge("under 100 MB", all(megabytes < 100 for _, megabytes in results))


def at_the_limit():
    """Texts of 64 MiB that are as dense as their form allows. Most are no solutions."""
    shapes = {
        "sentences": "Move disc 1 from A to C\nMove disc 2 from C to B\n",
        "pairs": "1 3\n3 2\n2 1\n",
        "pairs of letters": "AC\nCB\nBA\n",
        "one line of pairs": "1 3 3 2 2 1 ",
        "one line of letters": "AC CB BA ",
        "one line of arrows": "A>C,C>B,B>A,",
        "numbered rows": "1 1 1 3\n2 1 3 2\n3 1 2 1\n",
        "nested arrays": "[[1,3],[3,2],[2,1]],",
        "names of their own": "red blue\nblue green\ngreen red\nred green\n",
        "another script": "柱A到C\n柱C到B\n柱B到A\n",
        "stacks in brackets": "[1][][]\n[][1][]\n",
        "labelled stacks": "A:1\nB:\nC:\nA:\nB:1\nC:\n",
        "cells": "1//\n/1/\n",
        "pictures": "# | |\n\n| # |\n\n",
        "moves and positions": "A>B\n[2][1][]\nB>A\n[2,1][][]\n",
        "moves and remarks": "1 3\nx\n3 1\nx\n",
        "lone numbers": "1\n",
        "blank lines": "\n",
        "colours": "\x1b[1m1 3\n\x1b[0m3 1\n",
    }
    worst = 0
    with tempfile.NamedTemporaryFile() as file:
        for name, piece in shapes.items():
            data = piece.encode()
            pathlib.Path(file.name).write_bytes(data * (LIMIT // len(data)))
            seconds, megabytes = through_a_pipe(PROGRAM, "check", file.name, statuses=(0, 1, 2))
            print(f"{'check, 64 MiB, ' + name:34} {seconds:6.3f} s, {megabytes:5.1f} MB")
            worst = max(worst, megabytes)
    judge("every shape under 700 MB", worst < 700)


def search():
    commands = {}
    for discs, rules, minimum in [(15, "adjacent", 3**15 - 1), (15, "cyclic", 3799167),
                                  (12, "four-pegs", 81), (10, "five-pegs", 31)]:
        command = [PROGRAM, "solve", str(discs), f"--rules={rules}", "--step=1"]
        assert subprocess.check_output(command, text=True).startswith(f"Step 1 of {minimum}:")
        commands[f"search, {discs} discs, {rules}"] = command
    results = compare(commands)
    judge("each search under 3 s", all(seconds < 3 for seconds, _ in results))
    judge("under 200 MB", all(megabytes < 200 for _, megabytes in results))


print(f"Median time and peak memory of {ROUNDS} alternating runs")
solve()
check()
at_the_limit()
search()
