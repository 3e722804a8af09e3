"""A real PipeWire on the private desktop, and the notes that reach its null sink."""

import array
import cmath
import math
import re
import subprocess
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

from desktop import HOME, foreign_env, output, wait_for

CONFIG = Path(__file__).with_name("pipewire.conf").read_text()
RATE = 48000
BLOCK = RATE // 200  # frames
PART_FRAMES = 6 * BLOCK  # what a pitch, a side or a level is measured on
SOFTEST_NOTE = 600  # of 32767
PITCHES = [110 * 2 ** (semitone / 12) for semitone in range(52)]
TAP_HERTZ = 1760


@dataclass
class Note:
    time: float  # when its first block was recorded, by time.monotonic()
    start: float  # in seconds of the recording
    frames: list = field(default_factory=list, repr=False)  # (left, right), until the next note

    def _part(self, seconds):
        first = round(seconds * RATE)
        return self.frames[first:first + PART_FRAMES]

    def level_at(self, seconds):
        return max(math.hypot(*frame) for frame in self._part(seconds))

    def hertz_at(self, seconds):
        """The strongest semitone."""
        step = 4
        samples = [sum(frame) for frame in self._part(seconds)[::step]]

        def strength(hertz):
            turn = -2j * math.pi * hertz * step / RATE
            return abs(sum(sample * cmath.exp(turn * n) for n, sample in enumerate(samples)))

        return round(max(PITCHES, key=strength))

    @property
    def hertz(self):
        return self.hertz_at(0)

    @property
    def is_tap(self):
        return self.hertz == TAP_HERTZ

    @property
    def side(self):
        """From -1, left alone, to 1, right alone."""
        left, right = (math.hypot(*channel) for channel in zip(*self._part(0)))
        return (right - left) / (right + left)


class SoundServer:
    """Use it in a `with` block. It sees no sound card, and its only sink is recorded.

    A new stream is held up for `opening_seconds`, as by an output that has to wake. PipeWire works
    on `quantum` frames at a time, and drops some if the machine holds it up for longer than they
    last. That changes a note's pitch, so the quantum is long unless delays are to be measured.
    """

    def __init__(self, socket_folder=HOME / "run/pulse", opening_seconds=0, quantum=4096):
        self._opening_seconds = opening_seconds
        self._socket = socket_folder / "native"
        self._processes, self._threads = [], []
        self._notes = []
        self._blocks = self._last_loud_block = 0
        try:
            # pactl makes this folder too, and the server gives up if it loses that race.
            socket_folder.mkdir(mode=0o700, exist_ok=True)
            config = HOME / "pipewire.conf"
            config.write_text(CONFIG.replace("$quantum", str(quantum)))
            self._start("pipewire", "-c", config)
            wait_for("the sink", lambda: "ears" in self._ask("list", "short", "sinks"))
            self._start("pw-link", "--monitor", "--input", "--output", reader=self._link_streams)
            self._start("parec", "--device=ears.monitor", "--format=s16ne", "--channels=2",
                        f"--rate={RATE}", "--latency-msec=10", reader=self._record)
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
        for thread in self._threads:
            thread.join()
        self._socket.unlink(missing_ok=True)
        (HOME / "run/pipewire-0").unlink(missing_ok=True)

    def streams(self):
        """How many streams other programs hold open."""
        return len(self._ask("list", "short", "sink-inputs").splitlines())

    def take(self, count, taps=False):
        """Wait for that many notes and then for silence, and return all since the last call.

        The taps that count a peg are left out unless asked for.
        """
        def heard():
            notes = list(self._notes)
            is_silent = self._blocks - self._last_loud_block > 20
            if not is_silent or len(notes) < count or len(notes[-1].frames) < PART_FRAMES:
                return None
            wanted = [note for note in notes if taps or not note.is_tap]
            if len(wanted) >= count:
                del self._notes[:len(notes)]
                return wanted

        try:
            return wait_for(f"{count} notes", heard)
        except AssertionError as error:
            raise AssertionError(f"{error}; heard {[n.hertz for n in self._notes]}") from None

    def _ask(self, *question):
        return output("pactl", f"--server={self._socket}", *question, check=False)

    def _start(self, *command, reader=None):
        env = foreign_env(PULSE_RUNTIME_PATH=str(self._socket.parent))
        with (HOME / f"{command[0]}.log").open("w") as log:
            process = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stderr=log,
                                       stdout=subprocess.PIPE if reader else log)
        self._processes.append(process)
        if reader:
            self._threads.append(threading.Thread(target=reader, args=[process.stdout]))
            self._threads[-1].start()

    def _link_streams(self, events):
        """Link each stream once it has both of its ports."""
        with events:
            for event in events:
                port = re.fullmatch(r"[+=] ?(.*):(in|out)put_FR\n", event.decode())
                if port and port[2] == "in":
                    output("pw-link", "ears", port[1], check=False)
                elif port:
                    time.sleep(self._opening_seconds)
                    output("pw-link", port[1], "ears", check=False)

    def _record(self, pipe):
        """A note begins where the level, after a fall, rises to double.

        A program that the machine holds up leaves a gap of zeros in its note. So zeros are
        skipped, and the level stays what it was just before them.
        """
        levels, last_frames = deque(maxlen=3), deque([(0, 0)], maxlen=RATE // 500)
        note, is_rising, lowest, highest = None, False, 0, 0
        with pipe:
            while len(data := pipe.read(BLOCK * 4)) == BLOCK * 4:
                samples = array.array("h", data)
                frames = [frame for frame in zip(samples[0::2], samples[1::2]) if any(frame)]
                last_frames += frames
                levels.append(max(math.hypot(*frame) for frame in [*frames, *last_frames]))
                level = max(levels)
                lowest, highest = min(lowest, level), max(highest, level)
                if is_rising and level < 0.6 * highest:
                    is_rising, lowest = False, level
                elif not is_rising and level > max(SOFTEST_NOTE, 2 * lowest):
                    is_rising, highest = True, level
                    note = Note(time.monotonic(), self._blocks * BLOCK / RATE)
                    self._notes.append(note)
                if note and frames:
                    note.frames += frames
                    self._last_loud_block = self._blocks
                self._blocks += 1
