"""Puts the whole Zinger into one page. Nothing is rewritten: each script goes in as the module that it is."""

import base64
import contextlib
import gzip
import hashlib
import io
import json
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

import jinja2
from mpremote.romfs import make_romfs  # type: ignore[import-untyped]

import zinger_host
from zinger_host.artwork.pictures.font import FONT, TEXT_FONT
from zinger_host.artwork.voice import pack
from zinger_host.device.flashing import bundle
from zinger_host.web import icon, pictures, site_packages
from zinger_host.web.facts import facts
from zinger_host.web.runtime import Runtime

FOLDER = Path(__file__).parent
PAGE = FOLDER / "page"
_HOST = Path(zinger_host.__file__).parent


def for_grown_ups(runtime: Runtime) -> dict[str, bytes]:
    """What only the panel needs, by the names that `page/panel/python.js` knows. Both are compressed."""
    return {"pyodide": runtime.pyodide, "packages": site_packages.as_zip(runtime.numpy)}


def page(runtime: Runtime, beside: Mapping[str, Mapping[str, str]] | None = None) -> bytes:
    """Builds the page. With `beside`, the part for grown-ups is left out, and fetched from those files."""
    names = [path.relative_to(PAGE).as_posix() for path in sorted(PAGE.rglob("*.js"))]
    imports = json.dumps(
        {"imports": {f"#{name}": _script(name, (PAGE / name).read_bytes()) for name in names}}
    )
    # These are all asked for at once: whenever the page waits, the browser reads more of the file.
    start = "".join(f'import "#{name}";' for name in sorted(_with_imports("opening.js")))
    template = jinja2.Template(_text(PAGE / "page.html"), autoescape=True, undefined=jinja2.StrictUndefined)
    text: str = template.render(
        installable=bool(beside),
        imports=imports,
        start=start,
        hashes=[_base64(hashlib.sha256(script.encode()).digest()) for script in (imports, start)],
        styles=[_text(path) for path in sorted(PAGE.rglob("*.css"))],
        font_licence=_text(FONT.with_name("OFL.txt")),
        icon=_address("image/png", icon.png(64)),
        facts=facts() | {"beside": beside or {}},
        parcels={  # in the order in which the page needs them
            "icons": _parcel(_json(pictures.icons())),
            "micropython": _script("micropython.js", runtime.script),
            "wasm": _parcel(runtime.wasm),
            "firmware": _parcel(_as_romfs(_firmware())),
            "voice": _parcel(pack.ENGLISH.read_bytes()),
            "font-800": _parcel(FONT.read_bytes()),
            "font-600": _parcel(TEXT_FONT.read_bytes()),
            "cards": _parcel(_json(pictures.cards())),
        }
        | ({} if beside else {name: _base64(data) for name, data in for_grown_ups(runtime).items()}),
    )
    return text.encode()


def _with_imports(name: str) -> set[str]:
    """A module, and all that it imports before it runs."""
    imported = re.findall(r'^import .* from "#(.*)";', _text(PAGE / name), re.MULTILINE)
    return {name}.union(*map(_with_imports, imported))


def _firmware() -> dict[str, bytes]:
    """What goes to a Pico, with the page's board in place of its drivers."""
    files = {path: data for path, data in bundle.package().items() if not path.startswith("zinger/pico/")}
    for source in sorted((FOLDER / "inside").glob("*.py")):
        name = source.relative_to(_HOST.parent).as_posix()
        files[name.removesuffix(".py") + ".mpy"] = bundle.compile_module(source, name)
    return files


def _as_romfs(files: Mapping[str, bytes]) -> bytes:
    """An image that MicroPython mounts as /rom, which is much quicker than writing out each file."""
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        for name, data in files.items():
            path = Path(folder, "lib", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        return bytes(make_romfs(folder, mpy_cross=False))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _json(value: Mapping[str, object]) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{_base64(data)}"


def _script(name: str, code: bytes) -> str:
    """An address that holds the script. The added line gives it a short name in a browser's tools."""
    return _address("text/javascript", code + f"\n//# sourceURL={name}".encode())


def _parcel(data: bytes) -> str:
    return _base64(gzip.compress(data, mtime=0))
