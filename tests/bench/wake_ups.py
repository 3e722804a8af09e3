"""How often the game wakes while it is left alone, on either page."""

import time

import desktop
import probe
from target import judge

# GTK hides its focus ring and its scroll bars within seconds of the last input, and GLib's idle
# worker threads end after 15.
SETTLING_SECONDS = 17
RESTING_SECONDS = 10


def count(process, page):
    time.sleep(SETTLING_SECONDS)
    before = probe.wake_ups(process)
    time.sleep(RESTING_SECONDS)
    wake_ups = probe.wake_ups(process) - before
    print(f"{page} page: {wake_ups} wake-ups in {RESTING_SECONDS} s")
    return wake_ups


def main():
    with desktop.Game() as game:
        desktop.press("1", "3", "1")
        on_play = count(game.process, "Play")
        desktop.press("ctrl+l", "Right")
        on_learn = count(game.process, "Learn")
    judge("no wake-ups at rest", on_play == on_learn == 0)


main()
