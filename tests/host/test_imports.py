"""The host's imports point one way, and logs and reports need no port, terminal or window."""

import ast
import functools
import subprocess
import sys
from pathlib import Path

import pytest

import zinger_host
from tests.logs.family import term
from zinger.core.setup import GAMES

HOST = Path(zinger_host.__file__).parent
# Lowest first. A part may import those before it, and no others.
PARTS = (
    *("errors", "narration", "plain_text", "whole_files", "languages", "text_files", "number_words"),
    *("spreadsheets", "records", "artwork", "report", "terminal", "games", "simulation"),
    *("folders", "virtual", "device", "web", "cli", "__main__"),
)
# Of those before it, a part may reach into these only by the modules named.
NARROW = {
    "artwork": {"records": ()},
    "report": {"artwork": ("artwork.pictures",)},
    "virtual": {"report": (), "terminal": ()},
    "device": {
        "report": (),
        "games": (),
        "artwork": ("artwork.voice",),
        "virtual": ("virtual.port", "virtual.switched_off"),
    },
}
NOT_IN_A_PAGE = (
    *("serial", "mpremote", "click", "rich", "PIL", "matplotlib", "pygame", "reportlab", "av"),
    *("filelock", "platformdirs", "psutil"),
)


@functools.cache
def imports(path):
    """What a file imports from the host, anywhere in it: in a function too, and for types only."""
    found = []
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = (prefix + alias.name for alias in node.names)
            found += (name.partition(".")[2] for name in names if name.startswith("zinger_host."))
    return found


def files_of(part):
    return [*HOST.glob(f"{part}.py"), *(HOST / part).rglob("*.py")]


def test_every_part_has_its_place():
    found = {path.relative_to(HOST).parts[0].removesuffix(".py") for path in HOST.rglob("*.py")}
    assert found - {"__init__"} == set(PARTS)


@pytest.mark.parametrize("part", PARTS)
def test_imports_point_one_way(part):
    def is_allowed(name):
        other = name.split(".")[0]
        return other in PARTS[: PARTS.index(part) + 1] and name.startswith(
            NARROW.get(part, {}).get(other, "")
        )

    wrong = [(path.name, name) for path in files_of(part) for name in imports(path) if not is_allowed(name)]
    assert wrong == []


@pytest.mark.parametrize("game", GAMES)
def test_shared_code_imports_no_game(game):
    shared = [path for path in HOST.rglob("*.py") if HOST / "games" / game not in path.parents]
    assert [path for path in shared if any(name.startswith(f"games.{game}") for name in imports(path))] == []


def test_logs_are_read_told_exported_and_reported_with_what_a_page_has(tmp_path):
    term(tmp_path)
    program = f"""
import importlib, io, pathlib, pkgutil, sys
sys.modules.update(dict.fromkeys({NOT_IN_A_PAGE}))  # to import one now fails
from zinger_host import games, records, report
for package in (records, report):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
from zinger_host.records import catalogue, export, stored_logs, telling, verify
from zinger_host.report import choosing, page

kinds = games.every()
for path in pathlib.Path(games.__file__).parent.glob("*/report.py"):
    importlib.import_module(f"zinger_host.games.{{path.parent.name}}.report")
segments = {{int(path.stem): path.read_bytes() for path in sorted(pathlib.Path().glob("*.log"))}}
library = catalogue.build([stored_logs.LogCopy(stored_logs.key_of("any"), segments)], kinds)
game = library.games[0]
export.write([game], kinds, "csv", io.StringIO())
html = page.class_report(choosing.make_report(library, kinds, (), ()))
print(verify.verify(game).result, "took the" in "".join(telling.tell(game)), "<svg" in html and "Ada" in html)
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "verified True True\n", done.stderr
