"""The Python that the panel for grown-ups runs on Pyodide, as one zip file. Nothing in it is rewritten."""

import io
import re
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

import zinger
import zinger_host

# These are pure Python, or fall back on it, so they come from this tool's own installation.
_LIBRARIES = (
    "chardet",
    "et_xmlfile",
    "filelock",
    "jinja2",
    "markupsafe",
    "openpyxl",
    "platformdirs",
    "polib",
    "reportlab",
)
_NOT_NEEDED = re.compile(
    r"__pycache__/|\.(pyc|pyi|pxd|pyx|pyd|c|h|a|js|ts|css|yaml)$|(?<!emscripten)\.so$|^\.\./"
    r"|^zinger/pico/|^zinger_host/(cli|device/flashing)/|^zinger_host/web/(?!grown_ups/|__init__)"
    r"|^reportlab/(fonts|graphics|platypus)/"
    r"|^numpy/((\w+/)?tests|f2py|random|testing)/|_tests\.cpython"
    r"|\.dist-info/(?!(?i:licen))"
)


def as_zip(numpy_wheel: bytes) -> bytes:
    """Packs the files. The same files always give the same bytes."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as packed, zipfile.ZipFile(io.BytesIO(numpy_wheel)) as numpy:
        files = {name: numpy.read(name) for name in numpy.namelist() if _is_needed(name)}
        files |= {
            name: path.read_bytes() for name, path in _installed() if _is_needed(name) and path.is_file()
        }
        for name in sorted(files):
            packed.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _is_needed(name: str) -> bool:
    return not name.endswith("/") and not _NOT_NEEDED.search(name)


def _installed() -> Iterator[tuple[str, Path]]:
    for package in (zinger, zinger_host):
        folder = Path(package.__path__[0])
        yield from ((path.relative_to(folder.parent).as_posix(), path) for path in folder.rglob("*"))
    for library in _LIBRARIES:
        yield from ((file.as_posix(), Path(file.locate())) for file in distribution(library).files or ())
