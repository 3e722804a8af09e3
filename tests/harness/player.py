"""What a player does with the game, however it was installed."""

import gettext
import re
import subprocess
from pathlib import Path

import accessible
import desktop

SOURCE = Path(__file__).resolve().parents[2]
OPENED = "The game goes on after"
TITLE = "Tower of Hanoi"
VERSION = re.search(r"^  version: '(.*)'", (SOURCE / "meson.build").read_text(), re.MULTILINE)[1]

# The shortest game for a new window's four discs, as pairs of keys.
SOLUTION = "12 13 23 12 31 32 12 13 23 21 31 23 12 13 23".split()


def win(press=desktop.press):
    accessible.find("Peg 1")
    press(*SOLUTION[0])
    accessible.find("Disc 1 moved to peg 2.")
    press(*"".join(SOLUTION[1:]))
    accessible.find("Beautifully balanced.")
    accessible.find("A perfect path.")


def saved_game():
    """A file in the home, on whose opening the game says OPENED."""
    path = desktop.HOME / "my game.hanoi"
    path.write_bytes((SOURCE / "tests/lists/saves/format-1.txt").read_bytes())
    return path


def in_german(text):
    catalogue = desktop.HOME / "de.mo"
    subprocess.run(["msgfmt", "-o", catalogue, SOURCE / "po" / "de.po"], check=True)
    with catalogue.open("rb") as file:
        translation = gettext.GNUTranslations(file).gettext(text)
    assert translation != text, f"{text!r} has no German"
    return translation


def title_of(window):
    return desktop.output("xdotool", "getwindowname", window, check=False)


def shows_a_link():
    page = (SOURCE / "help" / "C" / "keys.page").read_text()
    accessible.find(re.search(r"<title>(.*?)</title>", page)[1], accessible.Atspi.Role.LINK)


def shows_links_in_blue():
    """In a sandbox Yelp's page is closed to readers. Its error pages have no link."""
    def share_of_blue():
        desktop.screenshot(desktop.HOME / "help.png", desktop.active_window())
        return float(desktop.output("convert", desktop.HOME / "help.png", "-sample", "50%", "-fx",
                                    "b - r > 0.3", "-format", "%[fx:mean]", "info:"))

    desktop.wait_for("the guide's links", lambda: share_of_blue() > 0.002)


def read_help(game, shows_the_guide=shows_a_link):
    """Press F1, see the guide's first page in the viewer, and close the viewer."""
    desktop.press("F1")
    viewer = desktop.wait_for("the help's window", lambda: set(desktop.windows()) - {game.window})
    desktop.wait_for("the help to have the focus", lambda: desktop.active_window() in viewer)
    shows_the_guide()
    desktop.press("alt+F4")
    desktop.wait_for("the help to close", lambda: desktop.windows() == [game.window])
    desktop.wait_for("the game to have the focus", lambda: desktop.active_window() == game.window)
