"""Imports point one way, and the manual's links lead somewhere."""

import ast
import doctest
import functools
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from zinger import games
from zinger.core.setup import GAMES
from zinger_host.languages import ENGLISH, catalogue

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]
PACKAGE = ROOT / "firmware" / "zinger"
SHARED = {"table", "ticks", "pins", "board", "__version__"}
# A game's own package may import what "games" may; the rest reach it only through the registry.
MAY_IMPORT = {
    "core": {"core"},
    "ui": {"ui", "array", "json", "binascii", "sys", "deflate", "zlib"} | SHARED,
    "race": {"race", "ui"} | SHARED,
    "store": {"store", "core", "registry", "binascii", "json", "os", "sys", "traceback"} | SHARED,
    "link": {"link", "store", "core", "binascii", "json"} | SHARED,
    "games": {"games", "race", "ui", "store", "core", "sys"} | SHARED,
    "selftest": {"selftest", "ui", "store"} | SHARED,
    "shell": {"shell", "registry", "games", "race", "ui", "link", "store", "core", "gc", "sys"} | SHARED,
}


@functools.cache
def imports(path):
    """The dotted names that a module imports when it runs, without "zinger."."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    tree.body = [
        node
        for node in tree.body
        if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING")
    ]
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                name = (prefix + alias.name).removeprefix("zinger.")
                found.append("registry" if name in ("games", "games.find") else name)
    return found


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    used = {name.split(".")[0] for path in (PACKAGE / package).rglob("*.py") for name in imports(path)}
    assert used
    assert used - {"collections", "io", "const", "letters"} <= MAY_IMPORT[package]


def test_every_package_of_the_firmware_has_its_rule():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == {*MAY_IMPORT, "pico"}


@pytest.mark.parametrize("game", GAMES)
def test_no_other_firmware_imports_a_game(game):
    """Together is the exception: it is played with Zingo's cards, and hatches Practice's friends."""
    folders = [game, "together"] if game in ("zingo", "practice") else [game]
    for path in PACKAGE.rglob("*.py"):
        if not any(path.is_relative_to(PACKAGE / "games" / folder) for folder in folders):
            assert [name for name in imports(path) if name.startswith(f"games.{game}")] == [], path


@pytest.mark.parametrize(("game", "most"), [("zoinx", 10), ("buzzer", 2)])
def test_few_files_name_a_game_outside_its_folders(game, most):
    source = [
        path.relative_to(ROOT)
        for folder in ("firmware", "host/zinger_host", "host/tools")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".pyi", ".html", ".js", ".mjs")
    ]
    outside = [path for path in source if f"games/{game}" not in path.as_posix()]
    naming = [path for path in outside if game.encode() in (ROOT / path).read_bytes().lower()]
    assert 0 < len(naming) <= most, naming


def test_the_worked_example_of_a_game_stays_small():
    files = [*(PACKAGE / "games/buzzer").glob("*.py"), *(ROOT / "host/zinger_host/games/buzzer").glob("*.py")]
    assert 0 < len(files) <= 10 and sum(path.read_bytes().count(b"\n") for path in files) <= 400


def test_no_two_classes_of_the_firmware_and_the_host_share_a_name():
    paths = [path for folder in ("firmware", "host") for path in (ROOT / folder).rglob("*.py")]
    sources = [path.read_text(encoding="utf-8") for path in paths if "node_modules" not in path.parts]
    names = Counter(name for source in sources for name in re.findall(r"^class ([A-Z]\w*)", source, re.M))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_two_games_share_a_setting_or_a_label():
    own = [games.find(game).settings() for game in GAMES]
    names = [name for each in own for name in (*each.general, *each.child, *each.seat)]
    labels = [entry.msgctxt for entry in catalogue(ENGLISH, "screens")]
    assert len(set(names)) == len(names) and len(set(labels)) == len(labels)


def test_checking_a_setting_loads_no_scene():
    check = "import sys, zinger.store.settings, zinger.store.log; assert 'zinger.ui' not in sys.modules"
    subprocess.run([sys.executable, "-S", "-c", check], cwd=PACKAGE.parent, check=True)


def test_the_core_imports_on_bare_python():
    modules = ", ".join(f"zinger.core.{path.stem}" for path in (PACKAGE / "core").glob("[a-z]*.py"))
    subprocess.run([sys.executable, "-S", "-c", f"import {modules}"], cwd=PACKAGE.parent, check=True)


@pytest.mark.parametrize("page", ["README.md", "docs/testing.md"])
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried > failed == 0


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = [
        (page.parent / (target or page.name), anchor)
        for page in PAGES
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(page.name, anchor) for page, anchor in links if anchor not in anchors(page)] == []


def test_every_link_in_the_manual_leads_somewhere_and_the_readme_lists_every_page():
    links = {
        (page.name, (page.parent / target).resolve())
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    }
    assert [link for link in links if not link[1].exists()] == []
    assert {("README.md", page.resolve()) for page in ROOT.glob("docs/*.md")} <= links
