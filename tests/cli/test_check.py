"""The check command: its output, options and exit status. test_reading.py has the spellings."""

import csv
import io
import itertools
import json
import os
import pathlib
import random
import subprocess
import tempfile
import unittest

from program import (ALLOWED, SAMPLES, check, check_all, count_pegs, distance, run, solution,
                     solve, tower)

SAVED = (SAMPLES.parents[1] / "lists" / "saves" / "format-1.txt").read_text()
FOUR_PEG_SAVE = """Tower of Hanoi saved game, format 1
Rules: four-pegs
Start: 1///
1. Move disc 1 from peg 1 to peg 4
End of saved game: 1 move.
"""


def status(*names):
    return run("check", *names, cwd=SAMPLES).returncode


def spell(stacks):
    return "/".join(",".join(map(str, stack)) for stack in stacks)


class Output(unittest.TestCase):
    def test_samples(self):
        expected = list(map(json.loads, (SAMPLES / "expected.jsonl").read_text().splitlines()))
        result = run("check", "--json", *(sample["file"] for sample in expected), cwd=SAMPLES)
        verdicts = list(map(json.loads, result.stdout.splitlines()))
        self.assertEqual(len(verdicts), 22)
        for sample, verdict in zip(expected, verdicts):
            self.assertEqual({key: verdict.get(key) for key in sample}, sample)
            self.assertTrue(verdict["message"] and verdict["reading"])

    def test_exit_status(self):
        self.assertEqual(status("sentences.txt", "detour.txt"), 0)
        self.assertEqual(status("stops-early.txt", "sentences.txt"), 1)
        self.assertEqual(status("larger-on-smaller.txt"), 1)
        self.assertEqual(status("garbled-move.txt", "stops-early.txt"), 2)

    def test_a_line_for_each_file_whatever_went_before(self):
        result = run("check", "missing", "/dev/null/x", "-", input="Title\n1 2\n2 3\n", text=True)
        self.assertEqual(result.stdout.splitlines(), [
            "missing: unreadable: It could not be read: No such file or directory.",
            "/dev/null/x: unreadable: It could not be read: Not a directory.",
            "-: solved: Solved in 2 moves; the minimum is 1. The first detour is move 1, on line 2."
            " It was better to move disc 1 from peg 1 to peg 3. The size was inferred to be 1 disc."
            " Use --discs to set it. (Read as bare rows, each with a source and a target. The pegs"
            " are numbered from 1. The discs are not numbered. 1 line was skipped.)",
        ])

    def test_plain_verdicts_are_in_the_encoding_of_the_locale(self):
        result = run("check", "-", input=b"Hello", env=os.environ | {"LC_ALL": "C"})
        self.assertIn('"Move disc 1 from A to C"', result.stdout.decode("ascii"))

    def test_any_file_name_is_safe(self):
        with tempfile.TemporaryDirectory() as folder:
            name = b'-"a\\\n\x1b\xff'
            pathlib.Path(folder, os.fsdecode(name)).write_text("1 3\n")
            verdict = json.loads(run("check", "--json", "--", name, cwd=folder).stdout)
            plain = run("check", "--", name, cwd=folder).stdout.decode()
        self.assertEqual((verdict["file"], verdict["verdict"]), ('-"a\\\n\x1b\ufffd', "perfect"))
        self.assertRegex(plain, r"\A[^\n\x1b]*: perfect: [^\n]*\n\Z")


class Classes(unittest.TestCase):
    """Many files at once."""

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def check(self, *arguments):
        return run("check", *arguments, cwd=self.folder, text=True)

    def verdicts(self, *arguments):
        return list(map(json.loads, self.check("--json", *arguments).stdout.splitlines()))

    def test_a_folder_stands_for_its_files_in_order(self):
        self.write(dict.fromkeys(["z", "in/a-10", "in/a-2", "in/b", "in/a-1", "in/.hidden"], "1 3"))
        for folder in ("in", "in/"):
            self.assertEqual([verdict["file"] for verdict in self.verdicts("z", folder)],
                             ["z", "in/a-1", "in/a-2", "in/a-10", "in/b"])
        self.assertEqual(self.check("in").returncode, 0)

    def test_a_pipe_is_read_when_it_is_named(self):
        self.assertIn(": perfect: ", run("check", "/dev/stdin", input="1 3", text=True).stdout)

    def test_totals_follow_several_plain_verdicts(self):
        self.write({"a": "1 3", "b": "2 3", "c": "1 3", "d": "1 2"})
        self.assertEqual(self.check(".").stderr, "4 lists: 2 perfect, 1 unfinished, 1 illegal.\n")
        for arguments in (["a"], ["--json", "."], ["--csv", "."]):
            self.assertEqual(self.check(*arguments).stderr, "")

    def test_the_sheet_holds_what_the_json_does(self):
        def as_cell(value):
            if isinstance(value, list):
                return " ".join(value)
            return value if isinstance(value, str) else json.dumps(value)

        result = self.check("--csv", SAMPLES)
        sheet = csv.DictReader(io.StringIO(result.stdout))
        verdicts = self.verdicts(SAMPLES)
        self.assertEqual(sheet.fieldnames[:12], [
            "file", "verdict", "message", "reading", "discs", "moves", "minimum", "first_detour",
            "line", "warnings", "size_inferred", "ends_on"])
        self.assertEqual(set(sheet.fieldnames), {"cause"}.union(*verdicts))  # no sample has one
        self.assertEqual(list(sheet), [
            {key: as_cell(verdict.get(key, "")) for key in sheet.fieldnames}
            for verdict in verdicts])
        self.assertEqual(result.returncode, 2)

    def test_no_cell_is_a_formula(self):
        names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", "a;=1;", 'a",=1']
        self.write(dict.fromkeys(names, "A -> C\nA -> ;=1+1; B\nC -> B\nA -> C"))
        sheet = self.check("--csv", "--", *names).stdout
        for delimiter in ",;":
            rows = list(csv.reader(io.StringIO(sheet), delimiter=delimiter))
            self.assertEqual(len(rows), len(names) + 1)
            self.assertEqual([cell for row in rows for cell in row
                              if cell.lstrip().startswith(tuple("=+-@＝"))], [])

    def test_json_cannot_steer_a_terminal(self):
        name = "é\x7f\x9b2J\u202e\u2028\U000e0001😀"
        self.write({name: "1 3"})
        line = self.check("--json", name).stdout
        self.assertIn(r'"é\u007f\u009b2J\u202e\u2028\udb40\udc01😀"', line)
        self.assertEqual(json.loads(line)["file"], name)

    def test_a_peg_that_only_some_lists_have(self):
        self.write({"list": "A -> C", "save": FOUR_PEG_SAVE})
        self.assertEqual(self.verdicts("--goal=D", "save")[0]["verdict"], "perfect")
        self.assertEqual([verdict["verdict"] for verdict in self.verdicts("--goal=D", ".")],
                         ["unreadable", "perfect"])

    def test_wrong_calls(self):
        self.write({"a": "1 3"})
        for options, cause in [
            ("--json --csv", "not both"), ("--goal=middle", "“any”"), ("--goal=", "not “”"),
            ("--from=any", "not “any”"), ("--from=D", "from A to C"), ("--from=0", "not “0”"),
            ("--rules=four-pegs --goal=E", "from A to D"), ("--goal=1,2//", "smaller disc"),
            ("--discs=3 --goal=2/1/", "has 2 discs, not 3"),
            ("--from=1// --goal=2/1/", "has 2 discs, not 1"),
        ]:
            with self.subTest(options):
                result = self.check(*options.split(), "a")
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(cause, result.stderr)


class Verdicts(unittest.TestCase):
    def expect(self, text, *options, verdict, says=""):
        got = check(text, *options)
        self.assertEqual(got["verdict"], verdict, got)
        self.assertIn(says, got["message"])

    def test_reasons_for_an_illegal_move(self):
        for text, options, reason in [
            ("B -> C", [], "Peg B has no disc to move. If the discs start elsewhere, use --from."),
            ("A -> C\nC -> C\nA -> B", [], "Disc 1 is already on peg C."),
            ("1 3", ["--rules=adjacent"], "no move from peg 1 to peg 3."),
            ("0 2\n0 2", [], "Disc 2 cannot sit on the smaller disc 1."),
            ("Move disk 2 from A to B", [], "The top disc of peg A is disc 1, not disc 2."),
            ("Move disk 4 from A to B", ["--discs=3"], "This puzzle has no disc 4."),
        ]:
            self.expect(text, *options, verdict="illegal", says=reason)

    def test_options_override_what_is_assumed(self):
        middle = (SAMPLES / "ends-on-middle.txt").read_text()
        self.expect(middle, verdict="unfinished", says="--goal=B")
        for goal in ("B", "b", "2"):
            self.expect(middle, f"--goal={goal}", verdict="perfect")
        self.expect(solve(2), "--discs=3", verdict="unfinished")
        self.expect("B -> C", "--from=/1/2", verdict="perfect")
        self.expect("A -> C\nC -> A\nA -> C", verdict="solved", says="already complete")

    def test_any_goal_and_any_start(self):
        for source, target in itertools.permutations("ABC", 2):
            moves = solution(3, "ABC".index(source), "ABC".index(target))
            text = "".join(f"{'ABC'[move.source]} -> {'ABC'[move.target]}\n" for move in moves)
            for goal in ("any", "ANY", target):
                got = check(text, f"--from={source}", f"--goal={goal}")
                self.assertEqual((got["verdict"], got["ends_on"]), ("perfect", target))
        self.expect("A -> B\nB -> A", "--goal=any", verdict="unfinished")

    def test_a_goal_that_is_a_position(self):
        puzzle = ("--from=3/2,1/", "--goal=2,1/3/")
        got = check("A -> C\nB -> C\nB -> A\nC -> A\nC -> B", *puzzle)
        self.assertEqual((got["verdict"], got["minimum"]), ("perfect", 5))
        self.assertNotIn("ends_on", got)
        self.expect("A -> B", "--goal=2/1/", verdict="perfect")
        self.expect("A -> C", "--goal=2/1/", verdict="unfinished")

    def test_goals_under_every_rule_set(self):
        dice = random.Random(1)

        def scatter(pegs):
            places = [dice.randrange(pegs) for _ in range(4)]
            return [[disc for disc in (4, 3, 2, 1) if places[disc - 1] == peg]
                    for peg in range(pegs)]

        for rules in ALLOWED:
            pegs = count_pegs(rules)
            goals = {"ABCDE"[peg]: [[]] * peg + tower(4, pegs - peg) for peg in range(pegs)}
            goals |= {spell(goal): goal for goal in (scatter(pegs) for _ in range(3))}
            for name, goal in goals.items():
                while (minimum := distance(start := scatter(pegs), rules, goal)) < 2:
                    pass
                options = (f"--rules={rules}", f"--from={spell(start)}", f"--goal={name}")
                with self.subTest(options):
                    moves = solve("--format=moves", *options).splitlines(keepends=True)
                    verdicts = check_all(["".join(moves), "".join(moves[:-1])], *options)
                    self.assertEqual([(got["verdict"], got["minimum"]) for got in verdicts],
                                     [("perfect", minimum), ("unfinished", minimum)])

    def test_names_of_roles_follow_the_start(self):
        text = ("Move disk 1 from source to auxiliary\nMove disk 2 from source to destination\n"
                "Move disk 1 from auxiliary to destination\n")
        for options, end in [([], "C"), (["--from=B"], "C"), (["--from=C", "--goal=A"], "A")]:
            got = check(text, *options)
            self.assertEqual((got["verdict"], got["ends_on"]), ("perfect", end))

    def test_a_verdict_helps_the_student(self):
        self.expect("1 2\n1 2", verdict="illegal", says="peg 1 has 2; peg 2 has 1; peg 3 is empty")
        self.expect("0 2\n0 1\n2 1", verdict="unfinished",
                    says="peg 1, but it must go to peg 2. If that peg was the goal, use --goal=B")
        for discs, verdict in [(2, "illegal"), (4, "unfinished")]:
            self.expect(solve(3, "--format=pairs"), f"--discs={discs}", verdict=verdict,
                        says=f"a right solution for 3 discs, but the task has {discs}")

    def test_a_saved_game_survives_the_mail(self):
        spaced = SAVED.replace(" ", "\u00a0")
        quoted = "".join(f"> > {line}\n" for line in SAVED.splitlines())
        for got in check_all([spaced, spaced.encode("latin-1"), quoted]):
            self.assertEqual((got["verdict"], got["moves"]), ("unfinished", 4))
            self.assertIn("saved game", got["reading"])

    def test_the_size_is_inferred_unless_it_is_given(self):
        self.assertIs(check("A -> C")["size_inferred"], True)
        self.assertIs(check("A -> C", "--discs=1")["size_inferred"], False)
        self.assertEqual(check("")["warnings"], [])

    def test_every_solution_checks_without_options(self):
        for discs in (1, 2, 3, 6):
            texts = [solve(discs, f"--format={form}") for form in ("pictures", "moves", "pairs")]
            for verdict in check_all(texts):
                self.assertEqual((verdict["verdict"], verdict["discs"]), ("perfect", discs))

    def test_saved_games(self):
        self.expect(SAVED, verdict="unfinished", says="ends after 4 moves")
        self.expect(SAVED, "--rules=classic", verdict="unreadable", says="other rules")
        self.expect(SAVED[:100], verdict="unreadable", says="incomplete")
        self.expect(SAVED.replace("2. ", "3. "), verdict="unreadable", says="damaged at line 5")
        self.expect(SAVED.replace("format 1", "format 3"), verdict="unreadable", says="later")

    def test_what_is_no_list_is_refused(self):
        for data in (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0", bytes(range(256)) * 9):
            self.expect(data, verdict="unreadable", says="binary")
        with subprocess.Popen(["yes", "1 3"], stdout=subprocess.PIPE) as endless:
            result = run("check", "-", stdin=endless.stdout, text=True)
        self.assertEqual(result.returncode, 2)
        self.assertIn("larger than 64 MiB", result.stdout)


if __name__ == "__main__":
    unittest.main()
