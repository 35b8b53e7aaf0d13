"""`zinger web`: the Zinger as a page for a browser."""

import os
from pathlib import Path

import click

from zinger_host.errors import ZingerError
from zinger_host.plain_text import plain
from zinger_host.whole_files import write_whole


@click.command()
@click.argument("out", metavar="OUT.html|FOLDER")
def command(out: str) -> None:
    """Build the Zinger as a page for a browser.

    OUT.html is one file that plays with no network. A FOLDER gets the form for a web host, which can be
    installed and then works offline; an iPad or iPhone needs that.
    The first build fetches MicroPython and Pyodide with npm, and NumPy with pip.
    """
    from zinger_host.web import build, installable, runtime

    path = Path(out)
    if not out:
        raise ZingerError("Name a file that ends in .html, or a folder.")
    if path.is_dir() or out.endswith(("/", os.sep)) or not (path.suffix or path.exists()):
        if (path / installable.PAGE).exists() and not (path / installable.WORKER).exists():
            raise ZingerError(f"{path} holds another site's {installable.PAGE}. Choose another folder.")
        files = installable.site(runtime.load())
        path.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            write_whole(path / name, data)
        click.echo(
            f"Wrote {len(files)} files to {plain(str(path))}. Put them on any web host that has HTTPS."
        )
    elif path.suffix.lower() in (".html", ".htm"):
        page = build.page(runtime.load())
        write_whole(path, page)
        click.echo(f"Wrote {plain(str(path))} ({len(page) / 1e6:.1f} MB). Open it in a browser to play.")
    else:
        raise ZingerError(
            f"A page's name ends in .html, and {path} does not. For a new folder, end it with /."
        )
