"""What check offers where guessing is not enough: --explain, --pattern, --strict and --puzzle."""

import csv
import pathlib
import tempfile
import unittest

from program import check, run, solve

RIGHT = "A -> B\nA -> C\nB -> C\n"
DOUBTFUL = ("Move from A to C\nMove disc 1 from A to B\nMove disc 2 from A to C\n"
            "Move disc 1 from B to C\n")


def call(text, *options):
    return run("check", *options, "-", input=text, text=True)


class Explain(unittest.TestCase):
    def lines(self, text, *options):
        verdict, *lines = call(text, "--explain", *options).stdout.splitlines()
        self.assertEqual(verdict + "\n", call(text, *options).stdout)
        return lines

    def test_each_line_has_its_role_and_the_fault_is_marked(self):
        self.assertEqual(self.lines("Hello\n\nA -> B\nA -> B\nB -> C\n"), [
            "  1  skipped  Hello",
            "  2",
            "  3  move 1   A -> B",
            "> 4  move 2   A -> B",
            "  5  move 3   B -> C",
        ])

    def test_a_warning_is_marked(self):
        self.assertRegex(self.lines(DOUBTFUL)[0], r"^\? 1  skipped  Move from A to C$")

    def test_the_columns_stay_in_line(self):
        lines = self.lines(solve(4, "--format=pairs"))
        self.assertEqual((lines[0], lines[14]), ("   1  move 1   1 2", "  15  move 15  2 3"))

    def test_an_unreadable_text_is_shown_and_cannot_steer_the_terminal(self):
        self.assertEqual(self.lines("Hello\u202e\u009b!"), ["  1  skipped  Hello\ufffd\ufffd!"])
        self.assertEqual(self.lines("\1\2"), [])
        self.assertLess(len(self.lines("x" * 10000)[0]), 600)

    def test_in_a_folder(self):
        with tempfile.TemporaryDirectory() as folder:
            pathlib.Path(folder, "ann").write_text("A -> C")
            pathlib.Path(folder, "bo").mkdir()
            result = run("check", "--explain", ".", cwd=folder, text=True)
        self.assertRegex(result.stdout,
                         r"^./ann: perfect: .*\n  1  move 1  A -> C\n./bo: unreadable: .*\n$")

    def test_not_with_json_or_csv(self):
        for option in ("--json", "--csv"):
            result = call(RIGHT, "--explain", option)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn("--explain", result.stderr)


class Pattern(unittest.TestCase):
    def test_it_decides_the_direction(self):
        text = "B gets A\nC gets A\nC gets B\n"
        self.assertEqual(check(text, "--pattern={to} gets {from}")["verdict"], "perfect")
        self.assertEqual(check(text, "--pattern={from} gets {to}")["verdict"], "illegal")

    def test_it_may_be_repeated(self):
        text = "Größe 1: A nach B\n12:00 zieh A auf C\nGröße 1: B nach C\n"
        patterns = ["--pattern=Größe {disc}: {from} nach {to}",
                    "--pattern={any}zieh {from} auf {to}"]
        both, first = check(text, *patterns), check(text, patterns[0])
        self.assertEqual((both["verdict"], both["moves"], both["warnings"]), ("perfect", 3, []))
        self.assertEqual(first["moves"], 2)

    def test_nothing_else_is_guessed(self):
        self.assertEqual(check(RIGHT, "--pattern=Move {from} to {to}")["verdict"], "unreadable")

    def test_a_bad_one_is_refused_before_anything_is_printed(self):
        for pattern, cause in [("{from} on", "{to}"), ("{from} {to} {peg}", "{peg}")]:
            result = call(RIGHT, "--csv", "--pattern={from} -> {to}", f"--pattern={pattern}")
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(cause, result.stderr.removeprefix(f"hanoi-cli: --pattern “{pattern}”: "))


class Strict(unittest.TestCase):
    def test_only_a_clean_perfect_list_passes(self):
        for text, usual, strict in [(RIGHT, 0, 0), (DOUBTFUL, 0, 1), ("A -> B\nB -> C\n", 0, 1),
                                    ("A -> B\n", 1, 1), ("B -> C\n", 1, 1), ("", 2, 2)]:
            with self.subTest(text):
                plain, strictly = call(text), call(text, "--strict")
                self.assertEqual((plain.returncode, strictly.returncode), (usual, strict))
                self.assertEqual(plain.stdout, strictly.stdout)


class Cause(unittest.TestCase):
    def test_every_format_gives_it(self):
        text = "A -> C\nA -> C\nB -> C\nA -> C\nB -> C\nB -> C\nA -> C\n"
        cause = check(text)["cause"]
        heading, row = csv.reader(call(text, "--csv").stdout.splitlines())
        self.assertIn("first recursive call", cause)
        self.assertEqual((heading[-1], row[-1]), ("cause", cause))
        self.assertIn(f" Likely cause: {cause} (", call(text).stdout)

    def test_none_is_guessed(self):
        for text in (RIGHT, "C -> A\nC -> A\nB -> B\nA -> B\nC -> B\n", ""):
            self.assertNotIn("cause", check(text))
            self.assertTrue(call(text, "--csv").stdout.endswith(",\n"))
            self.assertNotIn("Likely cause", call(text).stdout)

    def test_the_expected_move_is_given_instead(self):
        text, expected = "A -> B\nA -> B\n", "Move 2 should take disc 2 from peg A to peg C."
        self.assertIn(expected, check(text)["message"])
        self.assertIn(expected, call(text).stdout)


class Puzzle(unittest.TestCase):
    def test_a_shared_line_serves_both_commands(self):
        line = "--puzzle=cyclic: 3,2,1// to B"
        moves = solve(line, "--format=moves")
        self.assertEqual(len(moves.splitlines()), 15)
        self.assertEqual(check(moves, line)["verdict"], "perfect")

    def test_a_position_may_come_in_quotes(self):
        self.assertEqual(check("B -> C", "--from=“/1/”")["verdict"], "perfect")

    def test_refusals(self):
        for options in (["--puzzle=3,2,1// to B", "--goal=C"], ["--puzzle=1,2//"]):
            result = call(RIGHT, *options)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn("--puzzle", result.stderr)


unittest.main()
