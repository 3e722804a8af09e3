"""The Flatpak that flatpak/install has put into the installation at $FLATPAK_USER_DIR."""

import configparser
import os
import re
import subprocess
import unittest
from pathlib import Path

import accessible
import choosing
import desktop
import player
from desktop import APP_ID
from screen_reader import Orca

EXPORTS = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")
RUN = ["flatpak", "run", "--user", "--die-with-parent"]


def game(**env):
    return desktop.Game(command=[*RUN, "--env=G_DEBUG=fatal-criticals", APP_ID], env=env)


def game_with_documents(*files):
    # The portal names files by the host's runtime folder. Only on this private desktop does that
    # differ from the sandbox's. The link may be there already, as the app's instances share /tmp.
    return desktop.Game(command=[
        *RUN, "--file-forwarding", "--command=sh", APP_ID, "-c",
        'mkdir -p "$0" && ln -sf "$XDG_RUNTIME_DIR/doc" "$0" && XDG_RUNTIME_DIR=$0 exec hanoi "$@"',
        os.environ["XDG_RUNTIME_DIR"], "@@", *files, "@@"])


def cli(*arguments, **options):
    return subprocess.run([*RUN, "--command=hanoi-cli", APP_ID, *arguments], capture_output=True,
                          text=True, timeout=desktop.TIMEOUT, **options)


def setUpModule():
    desktop.allow_services(*Path("/usr/share/dbus-1/services").glob("org.freedesktop.*portal.*"))


def tearDownModule():
    desktop.output("fusermount3", "-uz", Path(os.environ["XDG_RUNTIME_DIR"], "doc"), check=False)


class Sandboxed(unittest.TestCase):
    def test_permissions(self):
        metadata = configparser.ConfigParser()
        metadata.read_string(desktop.output("flatpak", "info", "--user", "-M", APP_ID))
        granted = {key: set(value.split(";")) - {""} for key, value in metadata["Context"].items()}
        granted["sockets"].discard("x11")  # Flatpak writes it beside fallback-x11.
        self.assertEqual(granted, {"shared": {"ipc"}, "devices": {"dri"},
                                   "sockets": {"wayland", "fallback-x11", "pulseaudio"}})

    def test_the_bundle_names_its_runtime_repository(self):
        bundle = Path(os.environ["HANOI_BUILD"], f"{APP_ID}.flatpak").read_bytes()
        self.assertTrue(re.search(rb"runtime-repo\0+https://[^\0]*/flathub\.flatpakrepo", bundle))

    def test_the_launcher_is_exported(self):
        for name in [f"applications/{APP_ID}.desktop", f"dbus-1/services/{APP_ID}.service"]:
            self.assertRegex((EXPORTS / name).read_text(), r"\nExec=\S*flatpak run ")
        self.assertTrue((EXPORTS / f"icons/hicolor/scalable/apps/{APP_ID}.svg").is_file())

    def test_a_whole_game(self):
        with game():
            player.win()

    def test_orca_speaks_a_move(self):
        with Orca() as orca, game():
            orca.said.until("Peg 1")
            desktop.press("1", "2")
            orca.said.until("Disc 1 moved to peg 2")

    def test_saving_and_opening_through_the_portal(self):
        """Not by ear, since Orca 43 can miss a new GTK's focus when it returns from a dialog."""
        with game_with_documents() as running:
            accessible.find("Peg 1")
            desktop.press("1", "2", "1", "3")
            choosing.choose(running, "ctrl+s", "my game.txt")
            accessible.find("Game saved")
            saved = (desktop.HOME / "my game.txt").read_text()
            self.assertTrue(saved.endswith("End of saved game: 2 moves.\n"), saved)

            desktop.press("ctrl+r")
            accessible.find("Peg 1, START: discs 1 2 3 4")
            choosing.choose(running, "ctrl+o", "my game.txt")
            accessible.find("The game goes on after 2 moves.")
            accessible.find("Peg 1, START: discs 3 4")

    def test_marking_a_folder_through_the_portal(self):
        (desktop.HOME / "class").mkdir()
        (desktop.HOME / "class/ann").write_text("A -> C\n")
        (desktop.HOME / "class/bo").write_text("B -> C\n")
        with game_with_documents() as running:
            accessible.find("Peg 1")
            choosing.choose(running, "ctrl+shift+o", "class", leave_recent=True)
            accessible.find("1 perfect")
            accessible.find("bo. ")
            choosing.choose(running, "ctrl+s", "marks.csv")
            accessible.find("Sheet saved")
        self.assertIn("\nbo,illegal,", (desktop.HOME / "marks.csv").read_text())

    def test_files_of_one_name_are_not_named_by_the_portals_ids(self):
        files = {desktop.HOME / "ann/out.txt": "A -> C\n", desktop.HOME / "bo/out.txt": "B -> C\n"}
        for file, text in files.items():
            file.parent.mkdir()
            file.write_text(text)
        with game_with_documents(*files):
            names = [accessible.name(accessible.find(verdict)).partition(verdict)[0]
                     for verdict in (". Perfect", ". Illegal")]
        # Only portals from 1.19 on tell a file's real path.
        self.assertIn(names, (["ann/out.txt", "bo/out.txt"], ["out.txt", "out.txt (2)"]))

    def test_a_saved_game_opens_as_from_files(self):
        with game_with_documents():
            subprocess.run(["gio", "open", player.saved_game()], check=True,
                           env=os.environ | {"XDG_DATA_DIRS": f"{EXPORTS}:/usr/share"})
            accessible.find(player.OPENED)

    def test_help(self):
        with game() as running:
            player.read_help(running, player.shows_links_in_blue)

    def test_german(self):
        with game(LC_ALL="de_DE.UTF-8") as running:
            self.assertEqual(player.title_of(running.window), player.in_german(player.TITLE))

    def test_the_terminal_reads_standard_input_and_no_file(self):
        moves = cli("solve", "3", "--format=moves", check=True).stdout
        self.assertEqual(len(moves.splitlines()), 7)
        self.assertEqual(cli("check", "-", input=moves).returncode, 0)

        file = desktop.HOME / "moves.txt"
        file.write_text(moves)
        result = cli("check", file)
        self.assertEqual(result.returncode, 2)
        self.assertIn("No such file", result.stdout)


unittest.main()
