"""The speed and the memory of hanoi-cli."""

import os
import subprocess
import tempfile
import time
from statistics import median

from target import judge

ROUNDS = 9
PROGRAM = os.environ["HANOI_CLI"]
BLOCK = 64 * 1024


def through_a_pipe(*command):
    """The seconds until all of the output is read, and the megabytes that the writer needed."""
    with tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        # A child of this process would start out with Python's size.
        with subprocess.Popen(["time", "-f", "%M", "-o", report.name, *command],
                              stdout=subprocess.PIPE) as writer:
            subprocess.run(["cat"], stdin=writer.stdout, stdout=subprocess.DEVNULL, check=True)
        seconds = time.perf_counter() - start
        assert writer.returncode == 0, command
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
search()
