import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from tools import chromium
from tools.unix_port import HOW_TO_GET, find_micropython
from zinger_host.web import runtime

ROOT = Path(__file__).parent.parent
HOW_TO_GET_MICROPYTHON = f"Level 2 did not run: {HOW_TO_GET}."
HOW_TO_GET_BROWSER = f"The page's tests did not run: {chromium.HOW_TO_GET}."

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


MICROPYTHON = find_micropython()
BROWSER = chromium.find_chromium() and (shutil.which("npm") or all(map(runtime.from_cache, runtime.PACKAGES)))


def pytest_addoption(parser):
    parser.addoption("--require-micropython", action="store_true", help="fail if level 2 cannot run")
    parser.addoption("--require-browser", action="store_true", help="fail if the page's tests cannot run")


def pytest_configure(config):
    if config.getoption("--require-micropython") and not MICROPYTHON:
        raise pytest.UsageError(HOW_TO_GET_MICROPYTHON)
    if config.getoption("--require-browser") and not BROWSER:
        raise pytest.UsageError(HOW_TO_GET_BROWSER)


def pytest_runtest_setup(item):
    if item.get_closest_marker("micropython") and not MICROPYTHON:
        pytest.skip("no MicroPython")
    if item.get_closest_marker("browser") and not BROWSER:
        pytest.skip("no Chromium, or no npm")


def pytest_terminal_summary(terminalreporter):
    if not MICROPYTHON:
        terminalreporter.write_line(HOW_TO_GET_MICROPYTHON)
    if not BROWSER:
        terminalreporter.write_line(HOW_TO_GET_BROWSER)


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("ZINGER_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(scope="session")
def micropython_path():
    return MICROPYTHON


@pytest.fixture(scope="session")
def micropython():
    """Runs a program of tests/micropython/programs on the Unix port and returns what it printed."""

    def run(program, *arguments, heap="4M", stdin=None, timeout=600):
        done = subprocess.run(
            [MICROPYTHON, "-X", f"heapsize={heap}", ROOT / "tests/micropython/programs" / program]
            + [str(argument) for argument in arguments],
            env={**os.environ, "MICROPYPATH": f"{ROOT / 'firmware'}:{ROOT / 'host'}:{ROOT}:.frozen"},
            input=stdin,
            capture_output=True,
            text=True,
            timeout=timeout,
        )
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    return run
