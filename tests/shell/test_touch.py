"""Play by real touch events, as GNOME Shell delivers them. Run it under with-shell."""

import unittest

import accessible
import player
import shell
from screen_reader import Orca
from shell import Finger

SOLUTION = [(int(source), int(target)) for source, target in player.SOLUTION]


def tap_it_in_the_search():
    shell.search("hanoi")
    # On a busy machine the finger may lift late, and the Shell would see a long press.
    shell.js("global.stage.context.get_settings().long_press_duration = 60000")
    shell.tap(shell.middle(shell.box_of_actor(shell.FIRST_RESULT)))


class Touch(unittest.TestCase):
    def start(self, **options):
        game = self.enterContext(shell.Game(**options))
        self.peg = {number: game.peg(number) for number in (1, 2, 3)}

    def test_a_whole_game_from_the_search_by_taps_through_orca(self):
        orca = self.enterContext(Orca())
        self.start(launch=tap_it_in_the_search)
        orca.said.until("Peg 1")
        for count, (source, target) in enumerate(SOLUTION, 1):
            shell.tap(self.peg[source])
            orca.said.until(rf"^Disc \d selected on peg {source}")
            shell.tap(self.peg[target])
            orca.said.until(rf"^Disc \d moved to peg {target}" if count < len(SOLUTION) else
                            "4 discs in 15 moves. A perfect path.")

    def test_a_whole_game_by_drags(self):
        self.start()
        for count, (source, target) in enumerate(SOLUTION, 1):
            Finger(self.peg[source]).slide(self.peg[target]).lift()
            if count < len(SOLUTION):
                accessible.find(f"Moves: {count}")
        accessible.find("4 discs in 15 moves. A perfect path.")

    def test_a_second_finger_drops_no_disc(self):
        self.start()
        carrying = Finger(self.peg[1]).slide(self.peg[2])
        Finger(self.peg[3], number=1).lift()
        carrying.slide(self.peg[3]).lift()
        accessible.find("Disc 1 moved to peg 3.")
        accessible.find("Moves: 1")

        # Now the second finger is the last to go.
        carrying = Finger(self.peg[1]).slide(self.peg[2])
        second = Finger(self.peg[3], number=1)
        carrying.lift()
        accessible.find("Disc 2 moved to peg 2.")
        second.lift()
        shell.tap(self.peg[1])
        accessible.find("Disc 3 selected on peg 1.")
        accessible.find("Moves: 2")

    def test_a_tap_may_slide(self):
        def sliding_tap(number, right, down):
            x, y = self.peg[number]
            Finger((x, y)).slide((x + right, y + down), steps=3).lift()

        self.start()
        sliding_tap(1, 10, 0)
        accessible.find("Disc 1 selected on peg 1.")
        sliding_tap(2, 0, -10)
        accessible.find("Disc 1 moved to peg 2.")
        sliding_tap(1, -10, 10)
        accessible.find("Disc 2 selected on peg 1.")
        sliding_tap(3, -10, 0)
        accessible.find("Disc 2 moved to peg 3.")


if __name__ == "__main__":
    unittest.main()
