"""From a key press to its first frame on the screen, beside a plain button.

    key_press.py PLAIN_BUTTON GAME
"""

import os
import shutil
import sys
from pathlib import Path
from statistics import median, quantiles

import desktop
import probe
from target import judge

ROUNDS = 3
# Lifts and landings in turn.
KEYS = "1331" * 5
# After these, the game is written to the disk at every landing.
LONG_GAME = "1221" * 100
FRAME_MS = 1000 / 60
KEPT = Path(os.environ["XDG_DATA_HOME"], "hanoi/kept")


def delays(program, played):
    shutil.rmtree(KEPT, ignore_errors=True)
    with probe.launched(program):
        window = probe.Window(int(desktop.wait_for("the focus", desktop.active_window)))
        # The first keys load the keyboard's layout and show the focus ring, and are not counted.
        desktop.press("1", "1", *played)
        if played:
            desktop.wait_for("a kept game", lambda: list(KEPT.glob("*.ini")))
        return [window.time_key(key) for key in KEYS]


def main():
    cases = {"Plain button": (sys.argv[1], ""), "Short game": (sys.argv[2], ""),
             "Long game, kept": (sys.argv[2], LONG_GAME)}
    times = {name: [] for name in cases}
    for _ in range(ROUNDS):
        for name, case in cases.items():
            times[name] += delays(*case)

    print(f"{ROUNDS * len(KEYS)} key presses each, {os.environ['GSK_RENDERER']} renderer")
    for name, values in times.items():
        print(f"{name:15} median {median(values):5.1f} ms, "
              f"nine in ten under {quantiles(values, n=10)[-1]:5.1f} ms")
    button, short, kept = map(median, times.values())
    judge(f"at most one frame ({FRAME_MS:.1f} ms) after the plain button",
          short - button <= FRAME_MS)
    judge("no later while a long game is kept, to the millisecond", kept - short < 1)


main()
