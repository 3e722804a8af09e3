"""The check command: its output, options and exit status. test_reading.py has the spellings."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

from program import SAMPLES, check, check_all, run, solve

SAVED = (SAMPLES.parents[1] / "lists" / "saves" / "format-1.txt").read_text()


def status(*names):
    return run("check", *names, cwd=SAMPLES).returncode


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

    def test_any_file_name_is_safe(self):
        with tempfile.TemporaryDirectory() as folder:
            name = b'-"a\\\n\x1b\xff'
            pathlib.Path(folder, os.fsdecode(name)).write_text("1 3\n")
            verdict = json.loads(run("check", "--json", "--", name, cwd=folder).stdout)
            plain = run("check", "--", name, cwd=folder).stdout.decode()
        self.assertEqual((verdict["file"], verdict["verdict"]), ('-"a\\\n\x1b\ufffd', "perfect"))
        self.assertRegex(plain, r"\A[^\n\x1b]*: perfect: [^\n]*\n\Z")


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
