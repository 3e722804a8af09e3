"""check on a whole class, in folders laid out as the learning platforms give them."""

import io
import json
import os
import pathlib
import tempfile
import unittest
import zipfile

from program import run

RIGHT = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"
WRONG = "Move disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from B to C\n"
SOURCE = f'def hanoi(n):\n    """It should print:\n{RIGHT}    """\n'
README = f"# Hanoi\n\nYour program must print:\n\n```\n{RIGHT}```\n"
PASTED = "<html><body><p>" + RIGHT.replace("\n", "<br>") + "</p></body></html>"
NOTES = "I found this one hard, and worked on it with my sister.\n"
CRASH = ("Traceback (most recent call last):\n  File \"hanoi.py\", line 2, in hanoi\n"
         "RecursionError: maximum recursion depth exceeded\n")
PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
PROGRAM = b"\x7fELF\2\1\1\0"


def zipped():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("output.txt", RIGHT)
    return data.getvalue()


class Class(unittest.TestCase):
    def setUp(self):
        self.top = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.top / "class"
        self.folder.mkdir()

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(text.encode() if isinstance(text, str) else text)

    def assert_rows(self, expected, *paths):
        """Each row is a path in the class, and its verdict or else a part of its message."""
        result = run("check", "--json", "--discs=2", *(paths or ["class"]), cwd=self.top, text=True)
        rows = list(map(json.loads, result.stdout.splitlines()))
        self.assertEqual(result.stderr, "")
        self.assertEqual([row["file"] for row in rows], [f"class/{name}" for name in expected])
        for row, outcome in zip(rows, expected.values()):
            if row["verdict"] == "unreadable":
                self.assertIn(outcome, row["message"])
            else:
                self.assertEqual(row["verdict"], outcome)
        return result.returncode

    def test_moodle(self):
        self.write({
            "Ann Lee_17_assignsubmission_file/output.txt": RIGHT,
            "Ann Lee_17_assignsubmission_file/hanoi.py": SOURCE,
            "Ann Lee_17_assignsubmission_file/notes.txt": NOTES,
            "Ann Lee_17_assignsubmission_file/Report.PDF": "%PDF-1.4\n" + RIGHT,
            "Ann Lee_17_assignsubmission_onlinetext/onlinetext.html": "<p>See the file.</p>",
            "Bo Ek_9_assignsubmission_file_/Ausgabe": WRONG,
            "Bo Ek_9_assignsubmission_file_/Thumbs.db": PROGRAM,
            "Cy Öz_31_assignsubmission_file/Hanoi.java": SOURCE,
            "Cy Öz_31_assignsubmission_file/screen.png": PICTURE,
            "Di Wu_4_assignsubmission_file/homework.zip": zipped(),
            "Ed Ng_5_assignsubmission_file/hanoi.py": SOURCE,
            "Ed Ng_5_assignsubmission_onlinetext/onlinetext.html": PASTED,
            "__MACOSX/Ann Lee_17_assignsubmission_file/._output.txt": PROGRAM,
            "desktop.ini": "[.ShellClassInfo]\n",
        })
        self.assertEqual(self.assert_rows({
            "Ann Lee_17_assignsubmission_file/output.txt": "perfect",
            "Bo Ek_9_assignsubmission_file_/Ausgabe": "illegal",
            "Cy Öz_31_assignsubmission_file": "handed in, only: Hanoi.java, screen.png.",
            "Di Wu_4_assignsubmission_file/homework.zip": "Unpack it",
            "Ed Ng_5_assignsubmission_onlinetext/onlinetext.html": "perfect",
        }), 2)

    def test_moodle_without_folders(self):
        self.write({
            "Ann Lee_17_assignsubmission_file_hanoi.py": SOURCE,
            "Ann Lee_17_assignsubmission_file_output.txt": RIGHT,
            "Bo Ek_9_assignsubmission_file_hanoi.py": SOURCE,
            "Bo Ek_9_assignsubmission_onlinetext_onlinetext.html": "<p>It does not run.</p>",
            "Cy Öz_31_assignsubmission_file_hanoi.py": SOURCE,
            "Cy Öz_31_assignsubmission_file_screen.png": PICTURE,
        })
        self.assert_rows({"Ann Lee_17_assignsubmission_file_output.txt": "perfect",
                          "Bo Ek_9_assignsubmission_onlinetext_onlinetext.html": "No moves",
                          "Cy Öz_31_assignsubmission_file_hanoi.py": "No list of moves"})

    def test_canvas(self):
        self.write({
            "ekbo_LATE_340934_208490284_hanoi-1.py": SOURCE,
            "ekbo_LATE_340934_208490285_output-1.txt": WRONG,
            "leeann_334244_394803489_README.md": README,
            "leeann_334244_394803490_output.txt": RIGHT,
            "leeann_334244_text.html": "<p>Done.</p>",
            "leeann_770_394803491_hanoi.py": SOURCE,
            "leeann_770_394803492_screen.png": PICTURE,
            "ngcy_520_394803494_hanoi.py": SOURCE,
            "ngcy_520_394803495_readme.txt": README,
            "ngcy_520_394803496_run.txt": WRONG,
            "wudi_510_394803493_homework.zip": zipped(),
        })
        self.assert_rows({
            "ekbo_LATE_340934_208490285_output-1.txt": "illegal",
            "leeann_770_394803491_hanoi.py": "handed in, only: hanoi.py, screen.png.",
            "leeann_334244_394803490_output.txt": "perfect",
            "ngcy_520_394803496_run.txt": "illegal",
            "wudi_510_394803493_homework.zip": "Unpack it",
        })

    def test_github_classroom_inside_one_more_folder(self):
        template = {"README.md": README, "LICENSE": NOTES, "Makefile": "all:\n", "src/hanoi.c": "",
                    "tests/expected.txt": RIGHT, "tests/2.expected": RIGHT, ".git/HEAD": RIGHT,
                    "venv/lib/list.txt": RIGHT}
        self.write({f"hanoi-submissions/hanoi-{student}/{name}": text
                    for student in ["ann", "bo"] for name, text in template.items()})
        self.write({"hanoi-submissions/hanoi-ann/out/run.log": RIGHT,
                    "hanoi-submissions/hanoi-bo/a.out": PROGRAM})
        self.assert_rows({"hanoi-submissions/hanoi-ann/out/run.log": "perfect",
                          "hanoi-submissions/hanoi-bo": "No list of moves"})

    def test_names_that_look_like_canvas_by_chance_lose_nobody(self):
        self.write({"hw_20261230_120000_ann/out.txt": RIGHT, "hw_20261230_120500_bo/hanoi.py": "",
                    "lab_4_12345_cy.txt": RIGHT, "lab_4_12346_di.py": ""})
        self.assert_rows({"hw_20261230_120000_ann/out.txt": "perfect",
                          "hw_20261230_120500_bo": "No list of moves",
                          "lab_4_12345_cy.txt": "perfect", "lab_4_12346_di.py": "empty"})

    def test_an_archive_that_was_unpacked_is_left_out(self):
        self.write({"all.zip": zipped(), "all/ekbo_340_208_work.zip": zipped(),
                    "all/ekbo_340_208_work/out.txt": WRONG, "all/leeann_341_209_out.txt": RIGHT})
        self.assert_rows({"all/ekbo_340_208_work/out.txt": "illegal",
                          "all/leeann_341_209_out.txt": "perfect"})

    def test_a_failed_run_does_not_hide_behind_a_good_one(self):
        self.write({"ann/out-1.txt": RIGHT, "ann/out-2.txt": "", "ann/out-10.txt": "Too deep!",
                    "ann/errors.txt": CRASH, "ann/empty.txt": "", "bo/out.txt": "Hello"})
        self.assert_rows({"ann/errors.txt": "crashed", "ann/out-1.txt": "perfect",
                          "ann/out-2.txt": "empty", "ann/out-10.txt": "No moves",
                          "bo/out.txt": "No moves"})

    def test_a_damaged_output_is_named(self):
        self.write({"ann/a.out": PROGRAM, "ann/out.txt": "\0" + RIGHT,
                    "bo/notes.txt": NOTES, "bo/out.txt": "\0" + RIGHT})
        self.assert_rows({"ann/out.txt": "binary", "bo": "only: notes.txt, out.txt."})

    def test_five_folders_deep(self):
        self.write({"ann/2/3/4/5/out.txt": RIGHT, "bo/2/3/4/5/6/out.txt": RIGHT})
        (self.folder / "cy").mkdir()
        self.assert_rows({"ann/2/3/4/5/out.txt": "perfect", "bo": "No list of moves",
                          "cy": "No list of moves was handed in."})

    def test_a_loose_file_is_left_out_only_beside_its_owners_list(self):
        self.write({"ann.py": SOURCE, "ann.txt": RIGHT, "bo.png": PICTURE, "cy.md": README,
                    "di.txt": NOTES, "ed/out.txt": RIGHT, "ed.zip": zipped(), "flo.zip": RIGHT})
        self.assert_rows({"ann.txt": "perfect", "bo.png": "binary", "cy.md": "perfect",
                          "di.txt": "No moves", "ed/out.txt": "perfect", "flo.zip": "perfect"})

    def test_links_and_pipes(self):
        self.write({"ann/out.txt": RIGHT, "bo": RIGHT})
        os.mkfifo(self.folder / "ann/pipe")
        os.mkfifo(self.folder / "pipe")
        for link, target in {"ann/loop": ".", "ann/up": "..", "ann/zero": "/dev/zero", "cy": "bo",
                             "gone": "missing", "loop": ".", "self": "self"}.items():
            (self.folder / link).symlink_to(target)
        self.assert_rows({"ann/out.txt": "perfect", "bo": "perfect", "cy": "perfect",
                          "gone": "No such file", "loop": "link to a folder",
                          "pipe": "Not an ordinary file", "self": "symbolic links"})

    def test_what_the_shell_names(self):
        self.write({"Thumbs.db": PROGRAM, "__MACOSX/x": "", "all.zip": zipped(), "ann": RIGHT,
                    "essay.docx": zipped()})
        self.assert_rows({"all.zip": "Unpack it", "ann": "perfect", "essay.docx": "binary"},
                         *sorted(f"class/{name}" for name in os.listdir(self.folder)))
        self.assertEqual(run("check", "Thumbs.db", "__MACOSX", cwd=self.folder).returncode, 2)

    def test_an_empty_folder_does_not_pass(self):
        result = run("check", "class", cwd=self.top, text=True)
        self.assertEqual(
            (result.returncode, result.stdout),
            (2, "class: unreadable: It could not be read: The folder holds no files.\n"))

    def test_names_keep_their_bytes_and_joiners(self):
        joined = "علی\u200cرضا"
        self.write({f"{joined}/out.txt": RIGHT, os.fsdecode(b"Z\xf6_100_200_out.txt"): RIGHT})
        for options in ([], ["--csv"]):
            printed = run("check", *options, "class", cwd=self.top, text=True).stdout
            self.assertIn(f"class/{joined}/out.txt", printed)
            self.assertEqual(printed.count("perfect"), 2)


unittest.main()
