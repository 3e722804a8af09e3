import fcntl
import hashlib
import os
import pty
import re
import signal
import struct
import subprocess
import termios
import unittest

from program import (ALLOWED, PATIENCE, PROGRAM, Move, check_all, count_pegs, distance,
                     parse_position, play, run, solution, solve, tower)

ONE = """\
Step 0 of 1: start
###   |    |
 A    B    C

Step 1 of 1: move disc 1 from A to C
 |    |   ###
 A    B    C
"""

TWO = """\
Step 0 of 3: start
 ###     |      |
#####    |      |
  A      B      C

Step 1 of 3: move disc 1 from A to B
  |      |      |
#####   ###     |
  A      B      C

Step 2 of 3: move disc 2 from A to C
  |      |      |
  |     ###   #####
  A      B      C

Step 3 of 3: move disc 1 from B to C
  |      |     ###
  |      |    #####
  A      B      C
"""

THREE = """\
Step 0 of 7: start
  ###       |        |
 #####      |        |
#######     |        |
   A        B        C

Step 1 of 7: move disc 1 from A to C
   |        |        |
 #####      |        |
#######     |       ###
   A        B        C

Step 2 of 7: move disc 2 from A to B
   |        |        |
   |        |        |
#######   #####     ###
   A        B        C

Step 3 of 7: move disc 1 from C to B
   |        |        |
   |       ###       |
#######   #####      |
   A        B        C

Step 4 of 7: move disc 3 from A to C
   |        |        |
   |       ###       |
   |      #####   #######
   A        B        C

Step 5 of 7: move disc 1 from B to A
   |        |        |
   |        |        |
  ###     #####   #######
   A        B        C

Step 6 of 7: move disc 2 from B to C
   |        |        |
   |        |      #####
  ###       |     #######
   A        B        C

Step 7 of 7: move disc 1 from A to C
   |        |       ###
   |        |      #####
   |        |     #######
   A        B        C
"""

FORMATS = ["--format=pictures", "--format=moves", "--format=pairs"]


def sentences(text):
    found = [re.fullmatch(r"Move disc (\d+) from (\w) to (\w)", line) for line in text.splitlines()]
    return [Move(int(m[1]), "ABCDE".index(m[2]), "ABCDE".index(m[3])) for m in found]


def pairs(text):
    return [Move(None, int(a) - 1, int(b) - 1) for a, b in map(str.split, text.splitlines())]


class Solutions(unittest.TestCase):
    def assert_finishes(self, stacks, moves, rules="classic"):
        for move in moves:
            play(stacks, move, rules)
        self.assertFalse(any(stacks[:-1]))

    def test_pictures(self):
        self.assertEqual([solve(1), solve(2), solve(3)], [ONE, TWO, THREE])

    def test_towers(self):
        for discs in range(1, 13):
            moves = sentences(solve(discs, "--format=moves"))
            self.assertEqual(moves, solution(discs))
            self.assert_finishes(tower(discs), moves)
            self.assertEqual(pairs(solve(discs, "--format=pairs")),
                             [move._replace(disc=None) for move in moves])

    def test_other_starts_and_rules(self):
        for rules in ALLOWED:
            for start in ["4,3/2/1", "5,2/4,1/3", "/1/3,2", "4,3,2,1//"]:
                start += "/" * (count_pegs(rules) - 3)
                options = [f"--rules={rules}", f"--from={start}"]
                moves = sentences(solve(*options, "--format=moves"))
                self.assertEqual(len(moves), distance(parse_position(start), rules))
                self.assert_finishes(parse_position(start), moves, rules)
                for verdict in check_all([solve(*options, form) for form in FORMATS], *options):
                    self.assertEqual((verdict["verdict"], verdict["moves"]),
                                     ("perfect", len(moves)), verdict)

    def test_other_goals(self):
        for rules in ALLOWED:
            spare = "/" * (count_pegs(rules) - 3)
            for start, goal in [("4,1/3/2", "3/4,2/1"), ("3/2,1/", "2,1/3/"), ("/1/3,2", "3,2,1//"),
                                ("4,3,2,1//", "4,2/3/1"), ("2/1/", "2/1/")]:
                stacks, wanted = parse_position(start + spare), parse_position(goal + spare)
                moves = sentences(solve(f"--rules={rules}", f"--from={start}{spare}",
                                        f"--goal={goal}{spare}", "--format=moves"))
                self.assertEqual(len(moves), distance(stacks, rules, wanted))
                for move in moves:
                    play(stacks, move, rules)
                self.assertEqual(stacks, wanted)

    def test_check_agrees_on_other_goals(self):
        for rules in ALLOWED:
            spare = "/" * (count_pegs(rules) - 3)
            for goal in ("B", f"3/4,2/1{spare}"):
                options = [f"--rules={rules}", f"--from=4,1/3/2{spare}", f"--goal={goal}"]
                for verdict in check_all([solve(*options, form) for form in FORMATS], *options):
                    self.assertEqual(verdict["verdict"], "perfect", (options, verdict))

    def test_the_largest_disc_moves_twice(self):
        moves = sentences(solve("--from=3/2,1/", "--goal=2,1/3/", "--format=moves"))
        self.assertEqual([move.disc for move in moves], [3, 1, 2, 1, 3])

    def test_a_goal_on_another_peg(self):
        for goal in ("B", "b", "2", "/10,9,8,7,6,5,4,3,2,1/"):
            self.assertEqual(sentences(solve(10, f"--goal={goal}", "--format=moves")),
                             solution(10, target=1))
        self.assertEqual(solve("--goal=/2,1/"), solve(2, "--goal=B"))
        self.assertEqual(solve(2, "--goal=A", "--format=moves"), "")
        self.assertEqual(solve(1, "--rules=five-pegs", "--goal=D", "--format=pairs"), "1 4\n")
        self.assertEqual(solve(1, "--rules=five-pegs", "--format=moves"),
                         "Move disc 1 from A to E\n")

    def test_steps_of_64_discs_to_a_position(self):
        rest = ",".join(map(str, range(63, 0, -1)))
        puzzle = [f"--from=64/{rest}/", f"--goal={rest}/64/"]
        last = 2**63 + 1
        for step, move in [(1, "64 from A to C"), (2**62 + 1, "63 from B to A"),
                           (last, "64 from C to B")]:
            self.assertEqual(solve(*puzzle, f"--step={step}", "--format=moves"),
                             f"Move disc {move}\n")
        self.assertIn(f"Step 0 of {last}:", solve(*puzzle, "--step=0"))

    def test_a_large_scrambled_start(self):
        start = "12,9,2/11,10,5,1/8,7,6,4,3"
        text = solve(f"--from={start}", "--format=moves")
        self.assert_finishes(parse_position(start), sentences(text))
        self.assertEqual(check_all([text], f"--from={start}")[0]["verdict"], "perfect")

    def test_a_solved_start_needs_no_move(self):
        self.assertEqual(solve("--from=//2,1", "--format=moves"), "")
        self.assertEqual(check_all([""], "--from=//2,1")[0]["verdict"], "perfect")

    def test_one_step_agrees_with_the_stream(self):
        for puzzle in (["4"], ["--from=4,1/3/2"], ["2", "--rules=adjacent"],
                       ["--from=4,1/3/2", "--goal=3/4,2/1"], ["--from=3/2,1/", "--goal=2,1/3/"]):
            steps = solve(*puzzle).split("\n\n")
            lines = solve(*puzzle, "--format=moves").splitlines(keepends=True)
            for step, picture in enumerate(steps):
                self.assertEqual(solve(*puzzle, f"--step={step}").rstrip(), picture.rstrip())
            for step, line in enumerate(lines, 1):
                self.assertEqual(solve(*puzzle, f"--step={step}", "--format=moves"), line)

    def test_steps_of_64_discs(self):
        for step, move in [(1, "1 from A to B"), (10**18, "19 from A to B"),
                           (2**63, "64 from A to C"), (2**64 - 1, "1 from B to C")]:
            self.assertEqual(solve(64, f"--step={step}", "--format=moves"), f"Move disc {move}\n")
        last = solve(64, f"--step={2**64 - 1}").splitlines()
        self.assertEqual(last[-2].split(), ["|", "|", "#" * 129])


def scattered(discs, pegs):
    """A fixed position with no pattern to speak of."""
    digits = hashlib.sha512(bytes([discs, pegs])).digest()
    return "/".join(",".join(str(disc) for disc in range(discs, 0, -1)
                             if digits[disc - 1] % pegs == peg) for peg in range(pegs))


def released_calls(rules):
    for discs in (1, 2, 3, 5, 7) + (10, 13) * (rules == "classic"):
        for start in (discs, f"--from={scattered(discs, count_pegs(rules))}"):
            yield from ([f"--rules={rules}", start, form] for form in FORMATS)
    if rules == "classic":
        for start in (64, f"--from={scattered(64, 3)}"):
            yield from ([start, f"--step={step}"] for step in (0, 1, 3**20, 3**39, 2**61))


class Release(unittest.TestCase):
    """Scripts may depend on which of several shortest solutions is printed."""

    # Of what version 1.0 printed.
    CHECKSUMS = {
        "classic": "d9d4355e9cd265020fdd72f3fa730113e46383673c25dbf36fb8f58cfd61377e",
        "four-pegs": "2b710f1484e37376d008d675a73d1ea2c1a66698275e6ed99d53466de6d57d34",
        "adjacent": "1bd22d3acdc035ee896994fd4b6e470a90fb551323c7e09a03c4fd46dfb3241e",
        "cyclic": "73b8179ec9afaf6e2043f62303e601fa463bd1a9dc494c47e925a2e05cc02d71",
    }

    def test_solutions_are_the_same_byte_for_byte(self):
        for rules, checksum in self.CHECKSUMS.items():
            with self.subTest(rules):
                text = "".join(solve(*call) for call in released_calls(rules))
                self.assertEqual(hashlib.sha256(text.encode()).hexdigest(), checksum)


class Calls(unittest.TestCase):
    def test_bad_input_gets_one_line_with_the_cause(self):
        for arguments, cause in [
            ("", "Give a command"), ("play", "not a command"), ("solve", "number of discs"),
            ("solve 0", "from 1 to 64, not “0”"), ("solve 65", "not “65”"),
            ("solve abc", "not “abc”"), ("solve -3", "not “-3”"), ("solve 3 4", "one too many"),
            ("solve 3 --step=8", "from 0 to 7"), (f"solve 64 --step={2**64}", "The step must"),
            ("solve 3 --step=0 --format=moves", "has no move"),
            ("solve --from=4,2/1/", "Disc 3 is missing"), ("solve --from=2,1/2/", "twice"),
            ("solve --from=1,2//", "smaller disc"), ("solve 3 --from=2,1//", "has 2 discs, not 3"),
            ("solve 3 --format=json", "not a format"), ("solve 3 --rules=x", "cyclic"),
            ("solve 16 --rules=cyclic", "at most 15"), ("solve 3 --animate=x", "milliseconds"),
            ("solve 13 --rules=four-pegs", "at most 12"), ("solve 3 --goal=D", "from A to C"),
            ("solve 11 --rules=five-pegs", "at most 10"), ("solve 3 --goal=", "not “”"),
            ("solve --rules=five-pegs --goal=11,10,9,8,7,6,5,4/3/2/1/", "at most 10"),
            ("solve 3 --goal=2/1/", "The goal has 2 discs, not 3"), ("solve --goal=B", "number of"),
            ("solve --from=1// --goal=2/1/", "The goal has 2 discs, not 1"),
            ("solve --goal=3/1/", "--goal: Disc 2 is missing"),
            ("solve 3 --fast", "--fast"), ("solve \x1b[2J\n", "not “"),
            ("check", "Give the files"), ("check --goal=D -", "from A to C"),
            ("check --discs=0 -", "not “0”"),
        ]:
            with self.subTest(arguments):
                result = run(*filter(None, arguments.split(" ")), text=True)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertRegex(result.stderr, r"\Ahanoi-cli: [^\n\x1b]*\n\Z")
                self.assertIn(cause, result.stderr)

    def test_help_and_version(self):
        for command in ([], ["solve"], ["check"]):
            self.assertRegex(run(*command, "--help", text=True).stdout, r"Examples:\n  hanoi-cli ")
            self.assertRegex(run(*command, "--version", text=True).stdout, r"^hanoi-cli \d+\.\d+")

    def test_a_closed_pipe_ends_it_quietly(self):
        for form in FORMATS:
            with subprocess.Popen([PROGRAM, "solve", "64", form], stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE) as process:
                self.assertEqual(len(process.stdout.read(1 << 20)), 1 << 20)
                process.stdout.close()
                self.assertEqual((process.wait(PATIENCE), process.stderr.read()), (0, b""))

    def test_a_failed_write_is_reported(self):
        for arguments, status in [(["solve", "64"], 1), (["--help"], 1), (["check", "-"], 2)]:
            with open("/dev/full", "w") as full:
                result = run(*arguments, stdout=full, text=True)
            self.assertEqual(result.returncode, status)
            self.assertIn("could not be written: No space left", result.stderr)

    def test_no_gtk_is_linked(self):
        libraries = subprocess.check_output(["ldd", PROGRAM], text=True)
        self.assertIn("libglib", libraries)
        self.assertNotIn("libgtk", libraries)


class Animation(unittest.TestCase):
    def start(self, *arguments, rows=24):
        self.screen, self.terminal = pty.openpty()
        self.addCleanup(os.close, self.screen)
        self.addCleanup(os.close, self.terminal)
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("HHHH", rows, 80, 0, 0))
        self.modes = termios.tcgetattr(self.terminal)
        process = subprocess.Popen(
            [PROGRAM, "solve", *arguments], stdout=self.terminal, stderr=self.terminal,
            env=os.environ | {"TERM": "xterm"},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.addCleanup(process.kill)
        return process

    def read_until(self, pattern):
        text = ""
        while not re.search(pattern, text, re.DOTALL):
            text += os.read(self.screen, 4096).decode()
        return text.replace("\r\n", "\n")

    def test_it_redraws_in_place(self):
        process = self.start("2", "--animate=1")
        text = self.read_until(r"Step 3.* B +C\r\n")
        self.assertEqual(text.replace("\r\x1b[4A\x1b[J", "\n"), TWO)
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_an_interrupt_leaves_the_terminal_as_it_was(self):
        process = self.start("3", "--animate=60000")
        text = self.read_until(r" B +C\r\n")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), -signal.SIGINT)
        self.assertNotIn("\x1b", text)
        self.assertEqual(termios.tcgetattr(self.terminal), self.modes)

    def test_a_small_terminal_is_refused(self):
        process = self.start("--animate", "8", rows=6)
        self.assertIn("needs a terminal of", self.read_until("\n"))
        self.assertEqual(process.wait(PATIENCE), 2)

    def test_a_pipe_gets_the_plain_solution(self):
        self.assertEqual(solve(2, "--animate=60000"), TWO)


if __name__ == "__main__":
    unittest.main()
