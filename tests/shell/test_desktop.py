"""The installed game as a part of GNOME: its launcher, files, settings and help."""

import unittest

import accessible
import desktop
import player
import shell
from desktop import APP_ID, wait_for


class Desktop(unittest.TestCase):
    def test_the_icon_and_new_window_in_the_search(self):
        result = shell.FIRST_RESULT
        with shell.Game():
            shell.search("disks")  # A keyword, and not the name.

            # Small enough that only the colours and their places count.
            small = ["-background", "#222226", "-flatten", "-scale", "8x8!"]
            icon = desktop.HOME / "icon.png"
            desktop.output("rsvg-convert", "-o", icon,
                           f"/usr/local/share/icons/hicolor/scalable/apps/{APP_ID}.svg")
            wait_for("our icon", lambda: shell.measure(
                shell.box_of_actor(f"{result}.icon.icon"), *small, "(", icon, *small, ")",
                "-compose", "difference", "-composite", "%[fx:mean]") < 0.08)

            shell.click(shell.middle(shell.box_of_actor(result)), shell.RIGHT_BUTTON)
            item = (f"{result}._menu?.box.get_children().flatMap(c => [c, ...c.get_children()])"
                    ".find(item => item.mapped && item.label?.text == 'New Window')")
            wait_for("New Window", lambda: shell.js(
                f"!!{item} && {result}._menu.actor.opacity == 255"))
            shell.click(shell.middle(shell.box_of_actor(item)))
            shell.front_window(count=2)

    def test_a_saved_game_opens_as_from_files(self):
        saved = player.saved_game()
        # A text editor is the default for text, and must not get the file.
        editor = desktop.HOME / "data/applications/editor.desktop"
        editor.parent.mkdir(exist_ok=True)
        editor.write_text("[Desktop Entry]\nType=Application\nName=Editor\nExec=true %f\n"
                          "MimeType=text/plain;\n")
        desktop.output("gio", "mime", "text/plain", editor.name)

        with shell.Game(launch=lambda: desktop.output("gio", "open", saved)):
            accessible.find(player.OPENED)

    def test_the_dark_style_is_followed_at_once(self):
        self.addCleanup(shell.set_setting, "interface", "color-scheme", "default")
        with shell.Game() as game:
            def brightness():
                return shell.measure(game.box_of(), "-colorspace", "gray", "%[fx:mean]")

            wait_for("a light window", lambda: brightness() > 0.7)
            shell.set_setting("interface", "color-scheme", "prefer-dark")
            wait_for("a dark window", lambda: brightness() < 0.3)
            shell.set_setting("interface", "color-scheme", "default")
            wait_for("a light window again", lambda: brightness() > 0.7)

    def test_reduced_motion_is_followed_at_once(self):
        self.addCleanup(shell.set_setting, "a11y.interface", "reduced-motion", "no-preference")
        with shell.Game():
            def frames_for_a_move_and_back():
                """A message follows its move at once; the frames are counted until they stop."""
                before = shell.frames()
                shell.press("1", "3")
                accessible.find("Disc 1 moved to peg 3.")
                shell.frames()
                shell.press("u")
                accessible.find("Undone")
                return shell.frames() - before

            # A busy machine drops frames from a flight, but never adds any to a jump.
            wait_for("discs that fly", lambda: frames_for_a_move_and_back() > 10)
            shell.set_setting("a11y.interface", "reduced-motion", "reduce")
            wait_for("discs that jump", lambda: frames_for_a_move_and_back() <= 4)
            self.assertLessEqual(max(frames_for_a_move_and_back() for _ in range(2)), 6)

    def test_f1_opens_the_guide(self):
        with shell.Game():
            shell.press("F1")
            shell.front_window("org.gnome.Yelp.desktop")
            player.shows_a_link()
            shell.press("alt+F4")
            shell.front_window()


if __name__ == "__main__":
    unittest.main()
