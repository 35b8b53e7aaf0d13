import base64
import io
import json
import tarfile

import pytest
from click.testing import CliRunner
from filelock import FileLock

from zinger.store.files import Files
from zinger.store.settings import Settings
from zinger_host.cli.main import zinger
from zinger_host.web import build, runtime

# The same deals in every run. The sequence goes on after a reload, so that no id comes twice.
SEEDED = """
crypto.getRandomValues = (values) => {
  let state = Number(sessionStorage.getItem("luck") ?? %d);
  for (let at = 0; at < values.length; at++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    values[at] = Math.imul(state ^ (state >>> 16), 0x45d9f3b) ^ (state >>> 13);
  }
  sessionStorage.setItem("luck", state);
  return values;
};"""
PATIENCE_MS = 90_000  # Pyodide starts slowly on a busy computer
AXE = runtime.Package(
    "npm",
    "axe-core@4.14.1",
    "axe-core-4.14.1.tgz",
    "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745",
)


@pytest.fixture(scope="session")
def page_file(tmp_path_factory, pytestconfig):
    """Built once for all of xdist's workers. Beside it is the same page, cut off before Pyodide."""
    folder = tmp_path_factory.getbasetemp()
    path = (folder.parent if hasattr(pytestconfig, "workerinput") else folder) / "zinger.html"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            page = build.page(runtime.load())
            path.with_name("without_python.html").write_bytes(
                page[: page.index(b'<template id="parcel-pyodide">')]
            )
            path.with_name("blank.html").touch()
            path.write_bytes(page)
    return path


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect

    from tools.browser_table import chromium

    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, page_file, tmp_path_factory):
    yield from _visits(browser, page_file, tmp_path_factory)


@pytest.fixture(scope="module")
def long_visit(browser, page_file, tmp_path_factory):
    """For a page that a module's tests share."""
    yield from _visits(browser, page_file, tmp_path_factory)


def _visits(browser, page_file, tmp_path_factory):
    """Opens the page in a browser of its own, or `beside` another. Nothing may fail, or leave the device.

    Without `python`, the panel waits for Pyodide for ever, which spares the tests that do not need it.
    """
    from tools.browser_table import BrowserTable, device, stop_the_clock

    contexts, faults = [], []

    def note(request):
        if not request.url.startswith(("data:", "blob:", "file:", "http://localhost:")):
            faults.append(request.url)

    def visit(
        on="tablet",
        settings=None,
        *,
        moved=False,
        script="",
        before="",
        beside=None,
        address=None,
        wait=True,
        python=False,
        **options,
    ):
        context = beside.page.context if beside else device(browser, on, **options)
        if not beside:
            contexts.append(context)
            context.set_default_timeout(PATIENCE_MS)
            context.on("weberror", lambda fault: faults.append(fault.error.stack or fault.error.message))
            context.on("console", lambda message: message.type == "error" and faults.append(message.text))
            context.on("request", note)
            if moved:
                stop_the_clock(context)
        table = BrowserTable(context.new_page(), beside.moved if beside else moved, by_keys=on == "laptop")
        if before := stored(tmp_path_factory.mktemp("flash"), settings) if settings else before:
            # Not as a first script of the page: one that reads a file's store so early may get a throwaway.
            table.page.goto(page_file.with_name("blank.html").as_uri())
            table.page.evaluate(f"() => {{ {before} }}")
        table.page.add_init_script(SEEDED % (100 * len(contexts) + len(context.pages)))
        if script:
            table.page.add_init_script(script)
        (table.open if wait else table.page.goto)(
            address or (page_file if python else page_file.with_name("without_python.html")).as_uri()
        )
        return table

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


def stored(folder, values):
    """A script that leaves these settings in the browser."""
    settings = Settings(Files(str(folder)))
    for key, value in values.items():
        settings.set(key, value)
    settings.save()
    items = {
        f"zinger/a/{path.name}": base64.b64encode(path.read_bytes()).decode() for path in folder.iterdir()
    }
    return f"Object.assign(localStorage, {json.dumps(items)})"


@pytest.fixture
def run():
    def run(*arguments, status=0):
        result = CliRunner().invoke(zinger, [str(each) for each in arguments], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def save(tmp_path):
    """The page's own Zinger as a file, the way that needs no Pyodide."""

    def save(table):
        with table.page.expect_download() as download:
            table.page.evaluate("async () => (await zinger.loadPanel()).saveZingerAsFile()")
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}-{download.value.suggested_filename}"
        download.value.save_as(path)
        return path

    return save


@pytest.fixture(scope="session")
def violations():
    """What axe-core finds against WCAG 2.2 AA in a page, or in a part of it."""
    with tarfile.open(fileobj=io.BytesIO(runtime.from_cache_or_network(AXE))) as package:
        script = package.extractfile("package/axe.min.js").read().decode()

    def violations(page, selector="html"):
        page.evaluate(f"() => {{ if (!window.axe) {{ {script} }} }}")
        rules = {
            "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
            "iframes": False,
            "preload": False,
        }
        found = page.evaluate("([selector, rules]) => axe.run(selector, rules)", [selector, rules])
        assert found["passes"]
        return [(each["id"], [node["target"] for node in each["nodes"][:3]]) for each in found["violations"]]

    return violations
