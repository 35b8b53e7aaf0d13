"""The page's main jobs in Firefox, and in WebKitGTK, which has Safari's engine. On their own clocks."""

import contextlib
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tools.browser_table import EVALUATE_PYTHON, callable_spaces
from zinger.core.penalties import LOOK_MS
from zinger.shell.gestures import SETTLE_MS

pytestmark = pytest.mark.browser

# Through a script of the page's own, since Firefox keeps the page's import map from its driver.
EXPOSE = """
const code = 'import * as main from "#main.js"; window.zinger = main;';
const src = "data:text/javascript," + encodeURIComponent(code);
document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
"""


def find(names, required):
    """On the path, or where `.ci/browser` puts them."""
    path = os.pathsep.join([os.environ["PATH"], str(Path(__file__).parents[2] / "build/programs/bin")])
    found = [shutil.which(name, path=path) for name in names]
    if not all(found):
        (pytest.fail if required else pytest.skip)(f"needs {' and '.join(names)}")
    return found


@contextlib.contextmanager
def firefox(browser, driver):
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as opened:
        yield opened, "touch"


@contextlib.contextmanager
def webkit(driver, display):
    """It needs a display, and its driver has no fingers."""
    command = [display, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            environment = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as opened:
                yield opened, "mouse"
        finally:
            server.terminate()


class DrivenTable:
    def __init__(self, driver, pointer):
        self.driver = driver
        self.pointer = pointer

    def open(self, address):
        self.driver.get(address)
        self.until(lambda: self.count("[data-scene]"))
        self.driver.execute_script(EXPOSE)
        self.until(lambda: self.driver.execute_script("return Boolean(window.zinger)"))

    def until(self, condition, seconds=60, every=0.1):
        return WebDriverWait(self.driver, seconds, every).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def count(self, selector):
        return len(self.driver.find_elements("css selector", selector))

    def status(self):
        script = f"return ({EVALUATE_PYTHON})('running.console.status()')"
        return json.loads(self.driver.execute_script(script))

    def tap(self, selector, after_ms=SETTLE_MS + 400):
        actions = ActionBuilder(self.driver, mouse=PointerInput(self.pointer, "finger"), duration=0)
        target = self.find(selector)
        actions.pointer_action.pause(after_ms / 1000).move_to(target).pointer_down().pause(0.04).pointer_up()
        actions.perform()


def add_a_child(table):
    table.tap("#grown-ups")
    first, second = map(int, re.findall(r"\d+", table.find("#gate label").text))
    table.find("#answer").send_keys(str(first * second), Keys.ENTER)
    table.find("#new-name").send_keys("Ada", Keys.ENTER)
    # By Pyodide, which WebKit can take over a minute to start on a busy computer. Each look slows it further.
    table.until(lambda: "Ada is added" in table.find("#news").text, seconds=300, every=1)
    table.find("#close").click()
    table.until(lambda: not table.count("dialog[open]"))


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # which Selenium does itself
@pytest.mark.parametrize(
    ("launch", "programs"),
    [(firefox, ["firefox-esr", "geckodriver"]), (webkit, ["WebKitWebDriver", "Xvfb"])],
    ids=["firefox", "webkit"],
)
def test_joining_calling_and_reloading(page_file, pytestconfig, launch, programs):
    with launch(*find(programs, pytestconfig.getoption("--require-browser"))) as (driver, pointer):
        driver.set_window_size(1200, 860)
        table = DrivenTable(driver, pointer)
        table.open(page_file.as_uri())
        for seat in (0, 3):
            table.tap(f'[data-seat="{seat}"] .hand')
        table.until(lambda: table.count(".dealt-card .space") == 18)
        table.tap(".deal")

        def a_space_to_call():
            status = table.status()
            spaces = callable_spaces(status, 1) if status.get("tiles") else []
            if status.get("tiles") and not spaces:
                table.tap(".deal", 0)
            return spaces

        space = table.until(a_space_to_call)[0]
        table.tap(f'[data-seat="3"] [data-space="{space}"]', LOOK_MS)
        table.until(lambda: table.status()["covered"] == [[0], [1 << space]])
        table.open(page_file.as_uri())
        assert [table.status()[key] for key in ("scene", "covered")] == ["pause", [[0], [1 << space]]]
        add_a_child(table)
        table.tap(".deal")
        table.until(lambda: table.status().get("tiles"))
