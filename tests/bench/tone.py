"""From a key press to the first sound of its note, as recorded from a sound server's null sink."""

import time
from statistics import median, quantiles

import desktop
import probe
from preferences import preferring
from sound_server import SoundServer
from target import judge

# Lifts and landings in turn.
KEYS = "1331" * 10


def main():
    delays = []
    with SoundServer() as server, desktop.Game(env=preferring("tones")):
        desktop.wait_for("two idle streams", lambda: server.streams() == [False, False])
        for key in KEYS:
            start = time.monotonic()
            probe.press(key)
            delays.append(1000 * (server.take(1)[0].time - start))

    print(f"{len(KEYS)} key presses: median {median(delays):.0f} ms, "
          f"nine in ten under {quantiles(delays, n=10)[-1]:.0f} ms, the first {delays[0]:.0f} ms")
    judge("under 60 ms from key to sound", median(delays) < 60)


if __name__ == "__main__":
    main()
