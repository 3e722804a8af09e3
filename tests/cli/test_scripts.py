"""The guide's scripts for teachers, run on students' programs."""

import csv
import os
import pathlib
import subprocess
import tempfile
import unittest
from xml.etree import ElementTree

from program import PATIENCE, PROGRAM

PAGE = pathlib.Path(__file__).resolve().parents[2] / "help/C/scripts.page"
SCRIPTS = {listing.findtext("{*}title/{*}file"): listing.findtext("{*}code")
           for listing in ElementTree.parse(PAGE).findall(".//{*}listing")}

RIGHT = """
def hanoi(n, start, spare, goal):
    if n > 0:
        hanoi(n - 1, start, goal, spare)
        print(f"Move disc {n} from {start} to {goal}")
        hanoi(n - 1, spare, start, goal)

hanoi(int(input("How many discs? ")), "A", "B", "C")
"""
PROGRAMS = {
    "Ann Lee": RIGHT,
    "exchanged": RIGHT.replace("start, goal, spare", "start, spare, goal"),
    "always three": RIGHT.replace('int(input("How many discs? "))', "3"),
    "never stops": RIGHT.replace("n > 0", "True"),
    "fails at the end": RIGHT + "raise SystemExit(1)",
    "endless": "while True: print('Move disc 1 from A to B')",
    "nothing": None,
}


class Scripts(unittest.TestCase):
    def setUp(self):
        self.top = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        for student, program in PROGRAMS.items():
            (self.top / "class" / student).mkdir(parents=True)
            if program:
                (self.top / "class" / student / "hanoi.py").write_text(program)

    def run_script(self, name, folder):
        path = f"{pathlib.Path(PROGRAM).parent}:{os.environ['PATH']}"
        return subprocess.run(["bash", "-c", SCRIPTS[name]], cwd=folder, capture_output=True,
                              text=True, env=os.environ | {"PATH": path}, timeout=PATIENCE)

    def test_a_whole_class(self):
        self.assertEqual(self.run_script("run-all.sh", self.top).stderr, "")
        verdicts = {student: [] for student in PROGRAMS}
        for size in (1, 3, 4):
            for row in csv.DictReader((self.top / f"marks-{size}.csv").read_text().splitlines()):
                verdicts[pathlib.Path(row["file"]).stem].append(row["verdict"])
        self.assertEqual([len(row) for row in verdicts.values()], [3] * len(PROGRAMS))
        self.assertEqual(verdicts["Ann Lee"], ["perfect"] * 3)
        self.assertEqual(verdicts["exchanged"], ["perfect", "illegal", "illegal"])
        self.assertEqual([verdict == "perfect" for verdict in verdicts["always three"]],
                         [False, True, False])
        self.assertEqual(verdicts["never stops"] + verdicts["nothing"], ["unreadable"] * 6)
        self.assertNotIn("perfect", verdicts["endless"])

    def test_an_autograder(self):
        results = {student: self.run_script("grade.sh", self.top / "class" / student)
                   for student in PROGRAMS if student != "endless"}
        self.assertEqual([student for student in results if results[student].returncode == 0],
                         ["Ann Lee"])
        self.assertIn("Likely cause: The first recursive call", results["exchanged"].stdout)


unittest.main()
