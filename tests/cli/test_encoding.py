"""What people read is in the locale's encoding, and what programs read is not."""

import json
import os
import subprocess
import tempfile
import unittest

from program import run, solve

CODECS = {"en_US.ISO-8859-1": "latin-1", "ja_JP.EUC-JP": "euc-jp", "C": "ascii"}
LATIN, EUC, PLAIN = CODECS


class Encodings(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        for locale in (LATIN, EUC):
            language, charset = locale.split(".")
            subprocess.run(["localedef", "-i", language, "-f", charset, f"{cls.folder}/{locale}"],
                           check=True)

    def run_in(self, locale, *arguments):
        """Text arguments are typed in the locale's encoding. The messages stay English."""
        words = [word if isinstance(word, bytes) else word.encode(CODECS[locale])
                 for word in arguments]
        env = os.environ | {"LOCPATH": self.folder, "LC_ALL": locale, "LANGUAGE": "C"}
        return run(*words, env=env, cwd=self.folder)

    def save_answer(self, name):
        with open(os.fsencode(self.folder) + b"/" + name, "w") as file:
            file.write(solve(2, "--format=moves"))

    def test_a_complaint_quotes_what_was_typed(self):
        for locale, word, quoted in [(LATIN, "fünf", '"fünf"'), (EUC, "五枚", "“五枚”"),
                                     (PLAIN, "five", '"five"')]:
            for call in [[word], ["solve", word], ["solve", "3", word], ["check", "--discs", word],
                         ["solve", "3", f"--rules={word}"], ["solve", "3", f"--goal={word}"]]:
                with self.subTest(locale=locale, call=call):
                    self.assertIn(quoted, self.run_in(locale, *call).stderr.decode(CODECS[locale]))
            unknown = self.run_in(locale, "solve", f"--{word}").stderr.decode(CODECS[locale])
            self.assertIn(f"--{word}.", unknown)

    def test_an_argument_in_another_encoding_is_still_refused_in_one_line(self):
        for locale, codec in CODECS.items():
            result = self.run_in(locale, "solve", b"\xff\x9b2J\n")
            self.assertRegex(result.stderr.decode(codec), r"\Ahanoi-cli: The number[^\n\x9b]*\n\Z")

    def test_the_help(self):
        for locale, dots in [(LATIN, "..."), (EUC, "…"), (PLAIN, "...")]:
            for command in ([], ["solve"], ["check"]):
                text = self.run_in(locale, *command, "--help").stdout.decode(CODECS[locale])
                self.assertIn(f"[OPTION{dots}]", text)
                self.assertNotRegex(text, "[?â]")

    def test_solutions_are_the_same_everywhere(self):
        for locale in CODECS:
            self.assertEqual(self.run_in(locale, "solve", "3").stdout.decode(), solve(3))

    def test_a_verdict_names_its_file_with_the_same_bytes(self):
        for locale, name in [(LATIN, "Zoë".encode("latin-1")), (EUC, "花子".encode("euc-jp")),
                             (PLAIN, "Zoë".encode())]:
            self.save_answer(name)
            shown, _, verdict = self.run_in(locale, "check", name).stdout.partition(b": ")
            self.assertEqual(shown, name)
            self.assertRegex(verdict.decode(CODECS[locale]), "^perfect: [^?â]*$")

    def test_json_and_csv_stay_utf_8(self):
        self.save_answer("Zoë.txt".encode())
        for locale in CODECS:
            line = self.run_in(locale, "check", "--json", "Zoë.txt".encode()).stdout.decode()
            self.assertEqual(json.loads(line)["file"], "Zoë.txt")
            sheet = self.run_in(locale, "check", "--csv", "Zoë.txt".encode()).stdout.decode()
            self.assertIn("Zoë.txt", sheet)


if __name__ == "__main__":
    unittest.main()
