"""A real PipeWire on the private desktop, and the notes that reach its null sink."""

import array
import cmath
import math
import os
import subprocess
import threading
import time
from dataclasses import dataclass

from desktop import HOME, foreign_env, output, wait_for

RATE = 8000
BLOCK = 40  # frames: 5 ms
SILENCE = 60  # of 32767
PITCH_BLOCKS = 12
PITCHES = [110 * 2 ** (semitone / 12) for semitone in range(48)]


@dataclass
class Note:
    time: float  # when its first block was recorded, by time.monotonic()
    hertz: int  # the strongest semitone
    side: float  # from -1, left alone, to 1, right alone


def measure(when, samples):
    left, right = samples[0::2], samples[1::2]

    def strength(hertz):
        turn = -2j * math.pi * hertz / RATE
        return abs(sum((a + b) * cmath.exp(turn * n) for n, (a, b) in enumerate(zip(left, right))))

    on_left, on_right = sum(map(abs, left)), sum(map(abs, right))
    side = (on_right - on_left) / (on_right + on_left)
    return Note(when, round(max(PITCHES, key=strength)), side)


class SoundServer:
    """Use it in a `with` block. It sees no sound card, and its only sink is recorded."""

    def __init__(self):
        self._processes = []
        self._notes = []
        self._blocks = 0
        self._last_loud_block = 0
        self._recorder = None
        try:
            self._start("pipewire")
            wait_for("PipeWire", (HOME / "run/pipewire-0").exists)
            self._start("wireplumber")
            # pactl makes this folder too, and the server gives up if it loses that race.
            (HOME / "run/pulse").mkdir(mode=0o700, exist_ok=True)
            self._start("pipewire-pulse")
            wait_for("its PulseAudio socket", lambda: output("pactl", "info", check=False))
            output("pactl", "load-module", "module-null-sink", "sink_name=ears")
            wait_for("the sink", lambda: output("pactl", "get-default-sink", check=False) == "ears")
            parec = self._start("parec", "--device=ears.monitor", "--format=s16ne", "--channels=2",
                                f"--rate={RATE}", "--latency-msec=10", stdout=subprocess.PIPE)
            self._recorder = threading.Thread(target=self._record, args=[parec.stdout], daemon=True)
            self._recorder.start()
            wait_for("the recording", lambda: self._blocks)
        except BaseException:
            self.stop()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        for process in reversed(self._processes):
            process.kill()
            process.wait()
        if self._recorder:
            self._recorder.join()
        for socket in ["pipewire-0", "pulse/native"]:
            (HOME / "run" / socket).unlink(missing_ok=True)

    def streams(self):
        """For each stream that a program holds open, whether it is running."""
        lines = output("env", "LC_ALL=C", "pactl", "list", "sink-inputs").splitlines()
        return ["no" in line for line in lines if "Corked:" in line]

    def take(self, count):
        """Wait for that many notes and then for silence, and return all since the last call."""
        wait_for(f"{count} notes",
                 lambda: len(self._notes) >= count and self._blocks - self._last_loud_block > 20)
        taken, self._notes = self._notes, []
        return [measure(*note) for note in taken]

    def _start(self, *command, stdout=subprocess.DEVNULL):
        env = foreign_env(DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={os.devnull}")  # No Bluetooth.
        without_devices = ["bwrap", "--bind", "/", "/", "--dev", "/dev", "--die-with-parent"]
        with (HOME / f"{command[0]}.log").open("w") as log:
            self._processes.append(subprocess.Popen(
                [*without_devices, *command], env=env, stdin=subprocess.DEVNULL, stdout=stdout,
                stderr=log,
            ))
        return self._processes[-1]

    def _record(self, pipe):
        """A note begins where the level leaps over that of the blocks before."""
        peaks, samples, blocks_left = [0] * 4, None, 0
        with pipe:
            while len(data := pipe.read(BLOCK * 4)) == BLOCK * 4:
                block = array.array("h", data)
                peak = max(map(abs, block))
                if peak > SILENCE:
                    self._last_loud_block = self._blocks
                if not blocks_left and peak > max(10 * SILENCE, 2 * max(peaks)):
                    when, samples, blocks_left = time.monotonic(), array.array("h"), PITCH_BLOCKS
                if blocks_left:
                    samples += block
                    blocks_left -= 1
                    if not blocks_left:
                        self._notes.append((when, samples))
                peaks = [*peaks[1:], peak]
                self._blocks += 1
