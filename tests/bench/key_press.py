"""From a key press to its first frame on the screen, beside a plain button.

    key_press.py PLAIN_BUTTON GAME
"""

import os
import sys
from statistics import median, quantiles

import desktop
import probe
from target import judge

ROUNDS = 3
# Lifts and landings in turn.
KEYS = "1331" * 5
FRAME_MS = 1000 / 60


def delays(program):
    with probe.launched(program):
        window = probe.Window(int(desktop.wait_for("the focus", desktop.active_window)))
        # The first keys load the keyboard's layout and show the focus ring, and are not counted.
        return [window.time_key(key) for key in "11" + KEYS][2:]


def main():
    programs = {"Plain button": sys.argv[1], "Tower of Hanoi": sys.argv[2]}
    times = {name: [] for name in programs}
    for _ in range(ROUNDS):
        for name, program in programs.items():
            times[name] += delays(program)

    print(f"{ROUNDS * len(KEYS)} key presses each, {os.environ['GSK_RENDERER']} renderer")
    for name, values in times.items():
        print(f"{name:15} median {median(values):5.1f} ms, "
              f"nine in ten under {quantiles(values, n=10)[-1]:5.1f} ms")
    judge(f"at most one frame ({FRAME_MS:.1f} ms) after the plain button",
          median(times["Tower of Hanoi"]) - median(times["Plain button"]) <= FRAME_MS)


main()
