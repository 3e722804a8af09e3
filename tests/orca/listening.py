"""A test case that plays with the screen off: it presses keys and has only Orca's words."""

import functools
import re
import unittest

import desktop
from screen_reader import Orca

WELCOME = "^Move the whole tower to peg 3, HOME. Never put a larger disc on a smaller one. Press a"
HINT = r"^Hint: move disc (\d+) from peg \d to peg (\d)\. Choose peg \2\.$"


@functools.cache
def is_orca_48():
    return Orca.version() == 48


class Listening(unittest.TestCase):
    def play(self, *arguments, env=None, welcome=WELCOME, **options):
        """Start Orca and the game, and return what was said up to the welcome."""
        self.orca = self.enterContext(Orca(**options))
        self.game = self.enterContext(desktop.Game(*arguments, env=env))
        return self.orca.said.until(welcome)

    def hear(self, keys, pattern):
        """Press the keys, and return what was said up to an utterance with the pattern."""
        desktop.press(*keys.split())
        return self.orca.said.until(pattern)

    def news(self, keys, pattern):
        """As hear(), without the focused peg's new name, which Orca 48 alone speaks."""
        *before, last = self.hear(keys, pattern)
        return [text for text in before
                if not (re.match(r"Peg \d.*: .* button\.$", text) and is_orca_48())] + [last]

    def wait_until_descriptions_are_forgotten(self):
        """Orca 48 repeats a description that it has read, until it clears them every 2 s."""
        if is_orca_48():
            log = self.orca.log.all
            start = len(log)
            desktop.wait_for("Orca to clear its descriptions",
                             lambda: any("GENERATOR: Clearing" in line for line in log[start:]))

    def open_at_combo(self, keys, title, last):
        """What a dialog says up to `last`. Orca 48 alone is told the title after the focus."""
        said = self.hear(keys, last)
        if is_orca_48() and title not in said:
            said += self.orca.said.until(f"^{title}$")
        self.assertIn(title, " ".join(said))
        return " ".join(said)

    def answer(self, key, message):
        """The key must be answered with this and nothing else, so a doubled message fails."""
        self.assertEqual(self.news(key, re.escape(message)), [message])

    def tab_to(self, pattern, key="Tab"):
        """Returns all that was said on the way. M marks the end of each stop's words."""
        last = re.escape(self.hear("b", "^Peg [1A], START. ")[-1])
        said = []
        for _ in range(30):
            said += self.hear(key, ".") + self.hear("m", last)[:-1]
            if any(re.search(pattern, text) for text in said):
                return said
        raise AssertionError(f"{key} never reached {pattern!r}, but {said}")

    def follow_hints(self):
        """Play to the finish, and return the result."""
        while True:
            (hint,) = self.news("h", "^Hint")
            disc, peg = re.match(HINT, hint).groups()
            (news,) = self.news(peg, "^Disc|^Beautifully")
            if news.startswith("Beautifully"):
                return news
            self.assertEqual(news, f"Disc {disc} moved to peg {peg}.")
