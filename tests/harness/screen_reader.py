"""A real Orca on the private desktop, and what it says."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from desktop import HOME, TIMEOUT, foreign_env, output, wait_for

# Orca refuses to start while it can see another of the same user's.
NAMESPACE = ["bwrap", "--dev-bind", "/", "/", "--unshare-pid", "--proc", "/proc",
             "--die-with-parent"]
if root := os.environ.get("HANOI_ORCA_ROOT"):  # Another system, whose Orca is to be used.
    NAMESPACE += ["--ro-bind", f"{root}/usr", "/usr", "--ro-bind", f"{root}/etc", "/etc"]

ORCA = [sys.executable, Path(__file__).with_name("run_orca.py")]
READY = re.compile(r"Starting (Atspi main event loop|(ATSPI )?registry)", re.IGNORECASE)
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' *(voice=\w+)? *(\{.*|\[.*|None)? *$")

# Orca 43 and 48 take their settings from this module, and would buffer their log.
CUSTOMIZATIONS = """import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableBraille = {braille}
orca.settings.enableKeyEcho = {key_echo}
"""

# Orca 51 takes them from GSettings.
KEYFILE = """[org/gnome/orca/default/braille]
enabled={braille}
[org/gnome/orca/default/typing-echo]
key-echo={key_echo}
"""

SPEECHD_CONFIG = """AudioOutputMethod "libao"
AddModule "fake" "sd_generic" "{folder}/modules/fake.conf"
DefaultModule fake
"""

# It takes 0.15 s a word: 400 words a minute, a pace that practised listeners choose. Speech
# Dispatcher ends it when it cuts an utterance off.
VOICE = """set -f
for word in $1; do sleep 0.15; done
printf '%s\\n' "$1" >>{folder}/heard
"""

VOICE_CONFIG = r"""GenericExecuteSynth "sh {folder}/voice \'$DATA\'"
GenericDelimiters "|"
GenericLanguage "en" "en" "utf-8"
AddVoice "en" "MALE1" "x"
DefaultVoice "x"
"""


class Utterances:
    """Utterances in order, with a cursor. Waiting ends as soon as one arrives."""

    def __init__(self):
        self.all = []
        self._cursor = 0
        self._arrived = threading.Condition()

    def add(self, text):
        with self._arrived:
            self.all.append(text)
            self._arrived.notify_all()

    def next(self):
        """Wait for the next utterance and return it."""
        return self.until("")[0]

    def until(self, pattern):
        """Wait for an utterance that holds the regular expression.

        Returns all that were not yet taken, up to and with that one.
        """
        def end_of_match():
            for index in range(self._cursor, len(self.all)):
                if re.search(pattern, self.all[index]):
                    return index + 1
            return None

        with self._arrived:
            end = self._arrived.wait_for(end_of_match, TIMEOUT)
            assert end, f"waited {TIMEOUT:g} s for {pattern!r}, and got {self.all[self._cursor:]}"
            taken, self._cursor = self.all[self._cursor:end], end
            return taken


class Orca:
    """Orca, once it is listening. Use it in a `with` block.

    `said` is what it hands to the synthesiser. With voice=True a fake synthesiser takes 0.15 s
    for each word, and `heard` has those that were not cut off. With braille=True, `shown` has each
    line written to a mock display of 40 cells. `log` is Orca's debug log, which is added to
    $HANOI_ORCA_LOG if that is set.
    """

    def __init__(self, voice=False, key_echo=False, braille=False):
        self.said = Utterances()
        self.heard = Utterances()
        self.shown = Utterances()
        self.log = Utterances()
        self._folder = Path(tempfile.mkdtemp(prefix="orca-", dir=HOME))
        self._processes = []
        self._followers = []

        self._write_settings(braille=braille, key_echo=key_echo)
        display = self._follow("braille", lambda line: self.shown.add(line.strip()))
        self._env = foreign_env(
            GSETTINGS_BACKEND="keyfile",
            HANOI_BRAILLE_FILE=str(display),
            LANGUAGE="",
            LC_ALL="C.UTF-8",
            SPEECHD_ADDRESS=f"unix_socket:{self._folder}/speechd.sock",
            SPEECHD_CMD="/bin/false",  # Never start a real synthesiser.
            XDG_CONFIG_HOME=str(self._folder),
            XDG_DATA_HOME=str(self._folder),
        )
        try:
            if voice:
                self._start_voice()
            self._start(*ORCA, "--debug-file", self._follow("debug", self._read_debug_line))
            self._wait_until_ready("Orca", lambda: any(map(READY.search, self.log.all)))
        except BaseException:
            self.stop()
            raise

    @staticmethod
    def version():
        return int(re.search(r"\d+", output(*NAMESPACE, *ORCA, "--version"))[0])

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.stop()
        if kind:
            print("Orca said:", *self.said.all[-40:], sep="\n  ", file=sys.stderr)
        if path := os.environ.get("HANOI_ORCA_LOG"):
            with open(path, "a") as file:
                print(*self.log.all, sep="\n", file=file)

    @contextlib.contextmanager
    def lagging(self):
        """As on a busy machine, Orca meets the events of the block late, and all at once."""
        os.killpg(self._processes[-1].pid, signal.SIGSTOP)
        try:
            yield
            time.sleep(1)
        finally:
            os.killpg(self._processes[-1].pid, signal.SIGCONT)

    def stop(self):
        # Orca can sit on SIGTERM until its next event.
        while self._processes:
            process = self._processes.pop()
            process.kill()
            process.communicate()  # The pipe closes when all in the namespace have gone.
        while self._followers:
            writer, thread = self._followers.pop()
            os.close(writer)
            thread.join()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _write_settings(self, **settings):
        for name, text in [
            ("orca/orca-customizations.py", CUSTOMIZATIONS.format(**settings)),
            ("glib-2.0/settings/keyfile", KEYFILE.format(**settings).lower()),
        ]:
            (self._folder / name).parent.mkdir(parents=True)
            (self._folder / name).write_text(text)

    def _start(self, *command):
        with (self._folder / "output").open("a") as file:
            self._processes.append(subprocess.Popen(
                [*NAMESPACE, "sh", "-c", 'exec "$@" 3>&1 >&2', "sh", *map(str, command)],
                env=self._env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=file,
                process_group=0,
            ))

    def _wait_until_ready(self, name, condition):
        def is_ready():
            assert self._processes[-1].poll() is None, (
                f"{name} did not start:\n{(self._folder / 'output').read_text()}"
            )
            return condition()

        wait_for(f"{name} to start", is_ready)

    def _start_voice(self):
        folder = self._folder
        (folder / "modules").mkdir()
        (folder / "speechd.conf").write_text(SPEECHD_CONFIG.format(folder=folder))
        (folder / "modules" / "fake.conf").write_text(VOICE_CONFIG.format(folder=folder))
        (folder / "voice").write_text(VOICE.format(folder=folder))
        (HOME / ".libao").write_text("default_driver=null\n")
        self._follow("heard", lambda line: self.heard.add(line.strip()))
        self._start("speech-dispatcher", "--run-single", "--timeout", "0", "--config-dir", folder,
                    "--communication-method", "unix_socket", "--socket-path",
                    folder / "speechd.sock", "--pid-file", folder / "speechd.pid",
                    "--log-dir", folder)
        self._wait_until_ready("Speech Dispatcher", (folder / "speechd.sock").exists)

    def _follow(self, name, take_line):
        """Make a named pipe whose lines go to take_line, and return its path."""
        path = self._folder / name
        os.mkfifo(path)
        writer = os.open(path, os.O_RDWR)  # Keeps the pipe open between its real writers.
        lines = path.open(encoding="utf-8", errors="replace")

        def read():
            with lines:
                for line in lines:
                    take_line(line.rstrip("\n"))

        thread = threading.Thread(target=read, daemon=True)
        thread.start()
        self._followers.append((writer, thread))
        return path

    def _read_debug_line(self, line):
        self.log.add(line)
        if (speech := SPEECH.search(line)) and speech[1].strip():
            self.said.add(speech[1].strip())
