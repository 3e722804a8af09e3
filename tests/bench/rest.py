"""Whether the game draws or wakes while it is left alone, after each thing that moves or sounds.

    rest.py [SCENE...]
"""

import contextlib
import os
import sys

import desktop
import probe
from sound_server import SoundServer
from target import judge

# GTK hides its focus ring and its scroll bars within seconds of the last input, and GLib's idle
# worker threads end after 15.
SETTLING_SECONDS = 17
RESTING_SECONDS = 10

SOLUTION = "12 13 23 12 31 32 12 13 23 21 31 23 12 13 23".replace(" ", "")
SCENES = {
    "move": "1 3 1",
    "refusal": "1 3 1 3",
    "finish": " ".join(SOLUTION),
    "toast": "1 3 ctrl+r",
    "lesson": "ctrl+l Right",
    "tone": "1 3",
}


@contextlib.contextmanager
def after(scene):
    """Yields the game once the scene has been played."""
    keys = SCENES[scene].split()
    if scene != "tone":
        with desktop.Game() as game:
            desktop.press(*keys)
            yield game
        return

    settings = {"GSETTINGS_BACKEND": "keyfile"}
    desktop.output("env", "GSETTINGS_BACKEND=keyfile", "gsettings", "set",
                   os.environ["HANOI_APP_ID"], "tones", "true")
    with SoundServer() as sound, desktop.Game(env=settings) as game:
        for key in keys:
            desktop.press(key)
            sound.take(1)
        yield game


def is_at_rest(scene):
    with after(scene) as game:
        window = probe.Window(int(game.window))
        settling = window.watch(SETTLING_SECONDS)
        before = probe.wake_ups(game.process)
        frames = len(window.watch(RESTING_SECONDS))
        wake_ups = probe.wake_ups(game.process) - before
    # GNOME 51's accessibility registry pings every program twice a minute, and GDBus answers.
    pings = min(wake_ups["gdbus"], 1)
    own = wake_ups.total() - pings
    print(f"After a {scene + ':':8} last frame at {max(settling, default=0):4.1f} s; then {frames} "
          f"frames and {own} wake-ups in {RESTING_SECONDS} s"
          + (", and one to answer the bus" if pings else ""), flush=True)
    return frames == own == 0


judge("no frames and no wake-ups at rest",
      all([is_at_rest(scene) for scene in sys.argv[1:] or SCENES]))
