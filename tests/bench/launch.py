"""Launch to first frame, and resident memory at rest, beside an empty window and GNOME Chess.

    launch.py EMPTY_WINDOW GAME
"""

import os
import shutil
import sys
import time
from statistics import median

import probe
from target import judge

ROUNDS = int(os.environ.get("HANOI_BENCH_ROUNDS", "61"))
# Only the last rounds wait for the program to come to rest. In the first ones its memory still
# varies by megabytes.
RESTING_ROUNDS = 5


def main():
    programs = {"Empty window": sys.argv[1], "Tower of Hanoi": sys.argv[2]}
    chess = shutil.which("gnome-chess", path=os.environ["PATH"] + ":/usr/games")
    if chess:
        programs["GNOME Chess"] = chess
    times = {name: [] for name in programs}
    sizes = {name: [] for name in programs}

    # The first round fills the caches and starts the accessibility bus, and is not counted.
    for number in range(ROUNDS + 1):
        for name, program in programs.items():
            with probe.launched(program) as (process, milliseconds):
                if number > 0:
                    times[name].append(milliseconds)
                if number > ROUNDS - RESTING_ROUNDS:
                    time.sleep(1.5)
                    sizes[name].append(probe.resident_megabytes(process))

    ratio = {name: median(times[name]) / median(times["Empty window"]) for name in programs}
    extra = {name: median(sizes[name]) - median(sizes["Empty window"]) for name in programs}
    print(f"Medians of {ROUNDS} alternating launches, {os.environ['GSK_RENDERER']} renderer")
    for name in programs:
        print(f"{name:15} {median(times[name]):4.0f} ms (least {min(times[name]):.0f}), "
              f"{ratio[name]:.2f} times; {median(sizes[name]):5.1f} MB, {extra[name]:+.1f}")

    judge("at most 1.10 times the empty window's time", ratio["Tower of Hanoi"] <= 1.10)
    judge("at most 5 MB more than the empty window", extra["Tower of Hanoi"] <= 5)
    if chess:
        judge("ahead of GNOME Chess", ratio["Tower of Hanoi"] < ratio["GNOME Chess"])
    else:
        print("NOT MEASURED: GNOME Chess is not installed (the package is gnome-chess)")


main()
