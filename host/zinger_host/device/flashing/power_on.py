"""Which modules a Zinger loads on its way to the join screen. They ship plain, since inflating takes time."""

import ast
from collections.abc import Iterator
from pathlib import Path

# Those that are loaded by name or inside a function. The rest follow from their imports.
FIRST = (
    "core/deck_checks.py",
    "pico/start.py",
    "pico/panel.py",
    "pico/programs.py",
    "shell/run.py",
    "shell/resume.py",
    "shell/join.py",
    "store/settings.py",
    "store/upkeep.py",
    "games/*/__init__.py",
    "games/*/settings.py",
    "games/*/seating.py",
)


def modules(package: Path) -> set[str]:
    """By their paths in the archive, such as "zinger/core/deck.mpy"."""
    found: set[Path] = set()
    waiting = [source for pattern in FIRST for source in package.glob(pattern)]
    while waiting:
        source = waiting.pop()
        if source.is_file() and source not in found:
            found.add(source)
            waiting += (folder / "__init__.py" for folder in source.parents if folder.is_relative_to(package))
            for name in _imports(source):
                path = package.parent.joinpath(*name.split("."))
                waiting += (
                    (path.with_suffix(".py"), path / "__init__.py") if path.is_relative_to(package) else ()
                )
    return {source.relative_to(package.parent).with_suffix(".mpy").as_posix() for source in found}


def _imports(source: Path) -> Iterator[str]:
    """Whatever may be a module among the names that it imports at its top level."""
    for node in ast.parse(source.read_bytes()).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
