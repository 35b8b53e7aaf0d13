"""The page as a folder for any static host, from which a browser installs it and then runs it offline."""

import base64
import hashlib
import json

from zinger_host.web import build, icon
from zinger_host.web.pictures import css
from zinger_host.web.runtime import Runtime

PAGE = "index.html"
WORKER = "zinger-worker.js"
_ICON_SIZES = (180, 192, 512)  # the first is an iPad's


def site(runtime: Runtime) -> dict[str, bytes]:
    """Each file by name. The worker comes last, as its change is what makes browsers fetch the rest."""
    icons = {size: f"zinger-{size}.png" for size in _ICON_SIZES}
    manifest = {
        "name": "Zinger",
        "description": "Number games for up to six children round one tablet",
        "start_url": ".",
        "display": "fullscreen",
        "background_color": css(icon.GROUND),
        "theme_color": css(icon.GROUND),
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, name in icons.items()
        ],
    }
    parts = build.for_grown_ups(runtime)
    beside = {name: {"file": f"zinger-{name}.bin", "integrity": _integrity(parts[name])} for name in parts}
    files = {name: icon.png(size) for size, name in icons.items()} | {
        **{beside[name]["file"]: data for name, data in parts.items()},
        "zinger.webmanifest": json.dumps(manifest, indent=1).encode(),
        PAGE: build.page(runtime, beside),
    }
    edition = {"name": hashlib.sha256(b"".join(files.values())).hexdigest()[:16], "files": list(files)}
    worker = (build.FOLDER / "worker" / "worker.js").read_bytes()
    return files | {WORKER: f"const EDITION = {json.dumps(edition)};\n".encode() + worker}


def _integrity(data: bytes) -> str:
    """The file's hash, with which an older page that is still open refuses a newer version's file."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
