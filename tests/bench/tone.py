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


def delay(server, key):
    start = time.monotonic()
    probe.press(key)
    return 1000 * (server.take(1 + int(key), taps=True)[0].time - start)


def delay_after_a_pause(server, key):
    desktop.wait_for("the stream to close", lambda: not server.streams())
    return delay(server, key)


def main():
    with SoundServer(quantum=256) as server, desktop.Game(env=preferring("tones")):
        desktop.wait_for("the stream", server.streams)
        delays = [delay(server, key) for key in KEYS]
        late = [delay_after_a_pause(server, key) for key in KEYS[:9]]

    print(f"{len(KEYS)} key presses: median {median(delays):.0f} ms, "
          f"nine in ten under {quantiles(delays, n=10)[-1]:.0f} ms, the first {delays[0]:.0f} ms")
    judge("under 60 ms from key to sound", median(delays) < 60)
    print(f"{len(late)} after a pause that closed the stream: median {median(late):.0f} ms")
    judge("the same after such a pause", median(late) < 60)


if __name__ == "__main__":
    main()
