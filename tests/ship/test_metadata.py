"""The desktop entry, the metainfo, the icons, the man pages and the Flatpak manifest."""

import configparser
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

APP_ID = os.environ["HANOI_APP_ID"]
SOURCE = Path(os.environ["G_TEST_SRCDIR"]).parent
BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent
ENTRY = BUILD / "data" / f"{APP_ID}.desktop"
METAINFO = BUILD / "data" / f"{APP_ID}.metainfo.xml"


def run(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          **options)


def read_keys(path):
    keys = configparser.ConfigParser(interpolation=None)
    keys.read_string(path.read_text())
    return keys


class Metadata(unittest.TestCase):
    def assert_silent(self, *command):
        result = run(*command)
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_desktop_entry(self):
        self.assert_silent("desktop-file-validate", ENTRY)
        entry = read_keys(ENTRY)["Desktop Entry"]
        service = read_keys(BUILD / "data" / f"{APP_ID}.service")["D-BUS Service"]
        self.assertEqual((entry["Icon"], service["Name"]), (APP_ID, APP_ID))
        self.assertEqual(entry["DBusActivatable"], "true")

    def test_metainfo_is_valid_but_for_the_homepage(self):
        tree = ElementTree.parse(METAINFO)
        expected = {"url-homepage-missing"}
        if re.search(r"version: 0\.", run("appstreamcli", "--version").stdout):
            # Older than the developer element, and than the wish for a homepage.
            tree.getroot().remove(tree.find("developer"))
            expected = set()
        with tempfile.TemporaryDirectory() as folder:
            tree.write(Path(folder, METAINFO.name), "UTF-8", xml_declaration=True)
            result = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO.name,
                         cwd=folder)
        findings = set(re.findall(r"^[EWI]: \S+ (\S+)", result.stdout, re.MULTILINE))
        self.assertEqual(findings, expected, result.stdout)
        self.assertEqual(result.returncode != 0, bool(expected), result.stdout)

    def test_metainfo_agrees_with_the_build(self):
        tree = ElementTree.parse(METAINFO)
        self.assertEqual(tree.findtext("id"), APP_ID)
        self.assertEqual(tree.findtext("launchable"), ENTRY.name)
        self.assertEqual(tree.find("releases/release").get("version"), os.environ["HANOI_VERSION"])

    def test_saved_games_have_a_type_that_the_game_opens(self):
        with tempfile.TemporaryDirectory() as folder:
            packages = Path(folder, "mime/packages")
            packages.mkdir(parents=True)
            shutil.copy(BUILD / "data" / f"{APP_ID}.xml", packages)
            env = os.environ | {"XDG_DATA_HOME": folder, "GIO_USE_VFS": "local"}
            run("update-mime-database", packages.parent, env=env, check=True)

            def type_of(name):
                file = shutil.copy(SOURCE / "tests/lists/saves/format-1.txt", Path(folder, name))
                return run("gio", "info", "-a", "standard::content-type", file,
                           env=env).stdout.split()[-1]

            ours = type_of("game.hanoi")
            self.assertEqual(type_of("game.txt"), "text/plain")
            self.assertEqual((packages.parent / "subclasses").read_text(), f"{ours} text/plain\n")
        self.assertEqual(read_keys(ENTRY)["Desktop Entry"]["MimeType"], f"{ours};")
        self.assertEqual(ElementTree.parse(METAINFO).findtext("provides/mediatype"), ours)

    def test_icons_draw_at_their_sizes(self):
        for name, size in [("hanoi.svg", 128), ("hanoi-symbolic.svg", 16)]:
            with self.subTest(name), tempfile.NamedTemporaryFile(suffix=".png") as image:
                self.assert_silent("rsvg-convert", "-o", image.name, SOURCE / "data/icons" / name)
                width, height, ink = run("identify", "-format", "%w %h %[fx:mean.a]",
                                         image.name).stdout.split()
                self.assertEqual((int(width), int(height)), (size, size))
                self.assertTrue(0.25 < float(ink) < 0.9, ink)

    def test_bitmaps_match_their_icons(self):
        bitmaps = [*SOURCE.glob("data/icons/*.png"), *SOURCE.glob("src/ui/icons/*.png")]
        self.assertTrue(bitmaps)
        for bitmap in bitmaps:
            with self.subTest(bitmap.name), tempfile.NamedTemporaryFile(suffix=".png") as image:
                size = run("identify", "-format", "%w", bitmap).stdout
                self.assert_silent("rsvg-convert", "-w", size, "-o", image.name,
                                   bitmap.with_suffix(".svg"))
                difference = run("convert", bitmap, image.name, "-alpha", "extract", "-compose",
                                 "difference", "-composite", "-format", "%[fx:maxima]", "info:")
                self.assertLess(float(difference.stdout), 0.3, "run build-aux/screenshots")

    def test_man_pages(self):
        for page in ("hanoi.6", "hanoi-cli.1"):
            with self.subTest(page):
                self.assert_silent("groff", "-man", "-t", "-Tutf8", "-ww", "-z",
                                   SOURCE / "data" / page)

    def test_man_pages_have_every_option(self):
        for name, command, known in [
            ("hanoi.6", [os.environ["HANOI_PROGRAM"]], "--new-window"),
            ("hanoi-cli.1", [os.environ["HANOI_CLI"], "solve"], "--animate"),
            ("hanoi-cli.1", [os.environ["HANOI_CLI"], "check"], "--goal"),
        ]:
            options = re.findall(r"^ +(?:-\w, )?(--[\w-]+)", run(*command, "--help").stdout,
                                 re.MULTILINE)
            self.assertIn(known, options)
            page = (SOURCE / "data" / name).read_text().replace("\\-", "-")
            self.assertEqual([o for o in options if o not in page and "--help-" not in o], [])

    def test_flatpak_manifest(self):
        manifest = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())
        self.assertEqual(manifest["id"], APP_ID)
        self.assertCountEqual(
            manifest["finish-args"],
            ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri",
             "--socket=pulseaudio"],
        )

    def test_the_development_manifest_differs_only_by_its_profile(self):
        release, development = (json.loads(path.read_text()) for path in
                                sorted(SOURCE.glob("flatpak/*.json"), key=lambda p: len(p.name)))
        release["id"] += ".Devel"
        release["modules"][0]["config-opts"].insert(0, "-Dprofile=development")
        self.assertEqual(development, release)

    def test_the_development_profile_shares_nothing_with_the_game(self):
        build = Path(self.enterContext(tempfile.TemporaryDirectory()))
        run("meson", "setup", "-Dprofile=development", "-Dtests=false", build, SOURCE, check=True)
        (schema,) = build.glob("data/*.Devel.gschema.xml")
        self.assertRegex(ElementTree.parse(schema).find("schema").get("path"), "/Devel/$")
        config = (build / "src/hanoi-config.h").read_text()
        self.assertRegex(config, r'HANOI_APP_ID ".*\.Devel"')
        self.assertIn('HANOI_DATA_FOLDER "hanoi-devel"', config)


unittest.main()
