"""The translations. Catalogues always runs, and Complete only for a release."""

import gettext
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(os.environ["G_TEST_SRCDIR"]).parent
BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent
POTFILES = (TOP / "po/POTFILES").read_text().split()
LANGUAGES = (TOP / "po/LINGUAS").read_text().split()
GUIDES = list(TOP.glob("help/*/*.po"))


def run(*command, **options):
    result = subprocess.run(command, cwd=TOP, capture_output=True, text=True, **options)
    assert result.returncode == 0, f"{command}:\n{result.stderr}"
    return result.stdout


def extract(*files):
    return run("xgettext", *os.environ["HANOI_XGETTEXT_ARGS"].split(), "-o", "-", *files)


def compiled(language):
    return gettext.translation("hanoi", BUILD / "po", [language])


class Catalogues(unittest.TestCase):
    def test_potfiles_lists_every_file_with_text(self):
        sources = [str(file.relative_to(TOP))
                   for pattern in ("src/**/*.[ch]", "src/**/*.ui", "data/*.in")
                   for file in TOP.glob(pattern) if not file.name.endswith(".service.in")]
        self.assertCountEqual(POTFILES, [file for file in sources if extract(file)])

    def test_linguas_lists_every_catalogue(self):
        self.assertCountEqual(LANGUAGES, [po.stem for po in TOP.glob("po/*.po")])

    def test_placeholders_and_plurals_match(self):
        for po in [*TOP.glob("po/*.po"), *GUIDES]:
            run("msgfmt", "--check", "-o", os.devnull, po)

    def test_each_says_who_translated_it(self):
        for po in [*TOP.glob("po/*.po"), *GUIDES]:
            self.assertRegex(po.read_text(), r'"Last-Translator: (?!FULL NAME)\w', po)
        for language in LANGUAGES:
            self.assertNotEqual(compiled(language).gettext("translator-credits"),
                                "translator-credits")

    def test_the_launcher_and_the_metainfo_are_translated(self):
        data = BUILD / "data" / os.environ["HANOI_APP_ID"]
        for language in LANGUAGES:
            name = compiled(language).gettext("Tower of Hanoi")
            self.assertIn(f"Name[{language}]={name}\n", Path(f"{data}.desktop").read_text())
            # A newer gettext writes pt_BR as pt-BR, and zh_CN as zh-Hans-CN.
            tag = language.replace("_", "(_|-|-Hans-)")
            self.assertRegex(Path(f"{data}.metainfo.xml").read_text(),
                             f'<name xml:lang="{tag}">{re.escape(name)}</name>')

    def test_messages_are_translated_and_data_is_not(self):
        locales = self.enterContext(tempfile.TemporaryDirectory())
        # gettext ignores LANGUAGE in the C locale, but any other one will do.
        run("localedef", "-i", "en_US", "-f", "UTF-8", f"{locales}/en_US.UTF-8")
        solution = run(os.environ["HANOI_CLI"], "solve", "3")
        english = run(os.environ["HANOI_CLI"], "check", "-", input=solution)
        for language in LANGUAGES:
            env = os.environ | {"LOCPATH": locales, "LC_ALL": "en_US.UTF-8", "LANGUAGE": language,
                                # glibc keeps what it reads from LOCPATH.
                                "ASAN_OPTIONS": "detect_leaks=0"}
            self.assertEqual(run(os.environ["HANOI_CLI"], "solve", "3", env=env), solution)
            verdict = run(os.environ["HANOI_CLI"], "check", "-", input=solution, env=env)
            self.assertRegex(verdict, r"^-: perfect: .*\b7\b")
            self.assertNotEqual(verdict, english)


class Complete(unittest.TestCase):
    def assert_complete(self, po, template):
        with self.subTest(str(po.relative_to(TOP))):
            merged = run("msgmerge", "--quiet", "-o", "-", po, "-", input=template)
            for state in ("--untranslated", "--only-fuzzy"):
                lacking = run("msgattrib", "--no-obsolete", "--no-wrap", state, input=merged)
                self.assertEqual(re.findall(r'^msgid "(.*)"', lacking, re.MULTILINE)[1:], [], state)

    def test_the_programs(self):
        template = extract(*POTFILES)
        for language in LANGUAGES:
            self.assert_complete(TOP / "po" / f"{language}.po", template)

    def test_the_guide(self):
        template = run("help/update-po", "--template")
        self.assertTrue(GUIDES)
        for po in GUIDES:
            self.assert_complete(po, template)


unittest.main()
