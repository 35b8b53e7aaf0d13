"""What the page runs on. Each package is in the cache or is fetched, and in either case is checked."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from zinger_host.errors import ZingerError
from zinger_host.folders import cache_folder
from zinger_host.whole_files import write_whole

FETCH_SECONDS = 300


class Package(NamedTuple):
    client: str  # "npm" or "pip"
    name: str
    file: str
    sha256: str


MICROPYTHON = Package(
    "npm",
    "@micropython/micropython-webassembly-pyscript@1.28.0-6",  # its `latest` is an older release
    "micropython-micropython-webassembly-pyscript-1.28.0-6.tgz",
    "1f22644874da319a46bf607840d518cca320d67b16b21fb2633cd1147a7a198b",
)
PYODIDE = Package(
    "npm",
    "pyodide@314.0.8",
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
NUMPY = Package(
    "pip",
    "numpy==2.6.0",
    "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
)
PACKAGES = (MICROPYTHON, PYODIDE, NUMPY)
_FOR_PYODIDE = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")


class Runtime(NamedTuple):
    script: bytes  # MicroPython's
    wasm: bytes
    pyodide: bytes  # npm's package, as it comes
    numpy: bytes  # the wheel


def from_cache(package: Package) -> bytes | None:
    """The package, if the cache has an intact copy."""
    path = cache_folder() / package.file
    data = path.read_bytes() if path.is_file() else b""
    return data if _is_pinned(package, data) else None


def from_cache_or_network(package: Package) -> bytes:
    return from_cache(package) or _fetch(package)


def load() -> Runtime:
    micropython, pyodide, numpy = map(from_cache_or_network, PACKAGES)
    with tarfile.open(fileobj=io.BytesIO(micropython)) as package:
        files = (package.extractfile(f"package/micropython.{kind}") for kind in ("mjs", "wasm"))
        script, wasm = (file.read() for file in files if file)
    return Runtime(script, wasm, pyodide, numpy)


def _is_pinned(package: Package, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == package.sha256


def _command(package: Package) -> list[str]:
    """The command that puts the package into the current folder, and runs none of its code."""
    if package.client == "pip":
        if not find_spec("pip"):
            raise ZingerError(
                "The page needs NumPy's build for browsers, which pip fetches, and this Python has no pip.\n"
                f"Install it with `{sys.executable} -m ensurepip`."
            )
        return [sys.executable, "-m", "pip", "download", "-q", "--no-deps", *_FOR_PYODIDE, package.name]
    npm = shutil.which("npm")
    if not npm:
        raise ZingerError(
            "The page needs Python's builds for browsers, which come from npm, and npm was not found.\n"
            "Install Node.js, which includes it: from https://nodejs.org, or with `apt install npm` or "
            "`brew install node`."
        )
    return [npm, "pack", "--ignore-scripts", "--loglevel=error", "--fetch-retries=1", package.name]


def _fetch(package: Package) -> bytes:
    client, name, file, _ = package
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                _command(package),
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=FETCH_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise ZingerError(
                f"{client} did not fetch {name} in {FETCH_SECONDS} s. Is there a network?"
            ) from None
        if done.returncode or not Path(folder, file).is_file():
            cause = "\n".join(done.stderr.decode(errors="replace").strip().splitlines()[:4])
            raise ZingerError(f"{client} could not fetch {name}. It needs a network, this once.\n{cause}")
        data = Path(folder, file).read_bytes()
    if not _is_pinned(package, data):
        raise ZingerError(
            f"What {client} gave for {name} does not have the pinned SHA-256, so it was not used."
        )
    cache_folder().mkdir(parents=True, exist_ok=True)
    write_whole(cache_folder() / file, data)
    return data
