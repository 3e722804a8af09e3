"""The guide as it is built, in each language: valid, linked, illustrated and whole."""

import itertools
import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(os.environ["G_TEST_SRCDIR"]).parent / "help"
BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent / "help"
LANGUAGES = ["C"] + [po.stem for po in SOURCE.glob("*/*.po")]
PAGES = sorted(page.stem for page in (SOURCE / "C").glob("*.page"))
HANDOUTS = ["players", "teachers"]


def folder(language):
    return BUILD / "pages" / language / os.environ["HANOI_APP_ID"]


def read(language, page):
    return ElementTree.parse(folder(language) / f"{page}.page").getroot()


def handout(language, name):
    """With the parts of other pages that it includes."""
    return ElementTree.fromstring(subprocess.check_output(
        ["xmllint", "--xinclude", folder(language) / f"{name}.page"]))


class Pages(unittest.TestCase):
    def test_yelp_finds_no_fault(self):
        for language in LANGUAGES:
            for check in ("validate", "links", "orphans", "media"):
                with self.subTest(language=language, check=check):
                    result = subprocess.run(["yelp-check", check, folder(language)], text=True,
                                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
                    self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_the_build_lists_every_page(self):
        listed = re.findall(r"'C/(.*)\.page'", (SOURCE / "meson.build").read_text())
        self.assertCountEqual(listed, PAGES)

    def test_every_picture_has_a_text_alternative(self):
        for language in LANGUAGES:
            pictures = [m for page in PAGES for m in read(language, page).findall(".//{*}media")]
            self.assertEqual({picture.get("src") for picture in pictures},
                             {f"figures/{f.name}" for f in (SOURCE / language).glob("figures/*")})
            for picture in pictures:
                self.assertGreater(len("".join(picture.itertext()).split()), 5, picture.attrib)

    def test_each_part_of_a_handout_has_its_title_and_its_text(self):
        for language, name in itertools.product(LANGUAGES, HANDOUTS):
            for section in handout(language, name).findall("{*}section"):
                page = read(language, section.get("id"))
                self.assertEqual(section.findtext("{*}title"), page.findtext("{*}title"))
                self.assertIsNotNone(section.find(".//{*}p"))

    def test_printing_can_split_no_table_of_a_handout(self):
        """Yelp has no style for print, but it never breaks a page inside a figure."""
        for name in HANDOUTS:
            page = handout("C", name)
            self.assertEqual(page.findall(".//{*}table"), page.findall(".//{*}figure/{*}table"))

    def test_no_handout_tells_how_to_build(self):
        for name in HANDOUTS:
            self.assertNotRegex("".join(handout("C", name).itertext()), "meson|ninja|build-aux")

    def test_the_index_offers_the_handouts_before_its_sections(self):
        links = [link.get("xref") for link in read("C", "index").findall("{*}p/{*}link")]
        self.assertEqual(links, HANDOUTS)

    def test_the_html_needs_no_other_file_or_address(self):
        for language in LANGUAGES:
            pages = list((BUILD / "html" / language).glob("*.html"))
            self.assertCountEqual([page.stem for page in pages], PAGES)
            for page in pages:
                for target in re.findall(r'(?:href|src)="([^"#]+)', page.read_text()):
                    self.assertTrue((page.parent / target).is_file(), f"{page}: {target}")


unittest.main()
