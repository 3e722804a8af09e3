"""The guide's and the README's terminal examples, run for real."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

TOP = Path(os.environ["G_TEST_SRCDIR"]).parent
PROGRAM = Path(os.environ["HANOI_CLI"])
PAGES = {page.stem: ElementTree.parse(page) for page in TOP.glob("help/C/*.page")}


class Facts(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for page in PAGES.values():
            for listing in page.findall(".//{*}listing"):
                file = self.folder / listing.findtext("{*}title/{*}file")
                file.write_text(listing.findtext("{*}code") + "\n")

    def shell(self, command, **options):
        env = os.environ | {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"}
        return subprocess.run(command, shell=True, cwd=self.folder, env=env, text=True,
                              capture_output=True, **options)

    def assert_prints(self, command, expected):
        """Output that ends in an ellipsis is only the beginning, and may be wrapped."""
        printed = self.shell(command).stdout.rstrip("\n")
        if expected.endswith("…"):
            start = " ".join(expected[:-1].split())
            self.assertEqual(" ".join(printed.split())[:len(start)], start)
        else:
            self.assertEqual(printed, expected)

    def test_the_guides_screens(self):
        screens = [s for page in PAGES.values() for s in page.findall(".//{*}screen")]
        self.assertGreater(len(screens), 5)
        for screen in screens:
            command = screen.findtext("{*}input")
            outputs = [o.text for o in screen.findall("{*}output") if o.get("style") != "prompt"]
            with self.subTest(command):
                if outputs:
                    self.assert_prints(command, outputs[0])
                else:
                    command = re.sub(r"flatpak run --command=(\S+) \S+", r"\1", command)
                    result = self.shell(command)
                    self.assertTrue(result.stdout and not result.stderr, result)

    def test_the_consoles_in_the_readme_and_the_docs(self):
        text = "".join(file.read_text() for file in [TOP / "README.md", *TOP.glob("docs/*.md")])
        examples = [example for console in re.findall(r"```console\n(.*?)```", text, re.DOTALL)
                    for example in re.split(r"(?m)^\$ ", console)[1:]]
        self.assertTrue(examples)
        for example in examples:
            command, _, expected = example.partition("\n")
            with self.subTest(command):
                self.assert_prints(command, expected.rstrip("\n"))

    def test_the_program_has_each_label_that_the_guide_names(self):
        """Numbers may differ, and a label may lack its mnemonic."""
        source = "".join(file.read_text() for file in TOP.glob("src/**/*")
                         if file.suffix in (".c", ".ui")).replace("_", "")
        # That page quotes Orca's settings, and speech that is put together from parts.
        for name in PAGES.keys() - {"screen-reader"}:
            for label in PAGES[name].findall(".//{*}gui"):
                words = re.escape(" ".join(label.text.split()))
                pattern = '[">]' + re.sub(r"\d+", "(%[us]|[0-9]+)", words) + '["<]'
                with self.subTest(page=name, label=label.text):
                    self.assertTrue(re.search(pattern, source))

    def test_each_way_to_write_a_move(self):
        lines = [code.text for code in PAGES["check"].findall(".//{*}list//{*}code")]
        self.assertGreater(len(lines), 3)
        for line in lines:
            result = self.shell("hanoi-cli check --discs=1 --goal=B -", input=line)
            self.assertIn(": perfect: ", result.stdout, line)


unittest.main()
