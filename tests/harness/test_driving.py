"""The harness's keys, pointer, screenshots and Orca, against the sample window."""

import os
import unittest

import accessible
import desktop
from screen_reader import Orca


def sample():
    return desktop.Game(command=[os.environ["HANOI_SAMPLE"]])


class Driving(unittest.TestCase):
    def test_input_reaches_the_window(self):
        with sample() as window:
            point = accessible.centre(accessible.find("Press me"))
            window.click(point)
            accessible.find("Click 1")
            window.drag(point, (point[0] + 3, point[1]))
            accessible.find("Click 2")
            desktop.press("space")
            accessible.find("Click 3")

            window.resize(321, 234)
            shot = desktop.HOME / "shot.png"
            window.screenshot(shot)
            self.assertEqual(desktop.output("identify", "-format", "%wx%h", shot), "321x234")

    def test_a_bad_end_fails(self):
        with self.assertRaisesRegex(AssertionError, "ended with -9"), sample() as window:
            window.kill()

    def test_orca_starts_beside_another(self):
        with Orca() as first, Orca() as second:
            self.assertEqual([first.said.next(), second.said.next()], ["Screen reader on."] * 2)

    def test_orca_is_heard(self):
        with Orca(voice=True) as orca, sample():
            accessible.find("Press me")
            desktop.press("Tab")
            orca.said.until("^It's the other")
            orca.heard.until("It's the other")


unittest.main()
