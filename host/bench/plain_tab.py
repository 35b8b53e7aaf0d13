"""A tab of Chromium that is not watched, for timing how a page opens.

Playwright has the browser copy every response for it, which takes longer than the page's own start.
"""

import json
import time
from typing import Any

from playwright.sync_api import Browser

from tools.browser_table import DEVICES

_NEW_WINDOW_S = 1  # for which Chromium is busy with a new window


class PlainTab:
    """A tablet at twice the density, with storage of its own."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser.new_browser_cdp_session()
        self._context = self._browser.send("Target.createBrowserContext")
        target = self._browser.send("Target.createTarget", {"url": "about:blank", **self._context})
        self._session = self._browser.send("Target.attachToTarget", target)
        self._messages: list[Any] = []
        self._browser.on(
            "Target.receivedMessageFromTarget",
            lambda event: self._messages.append(json.loads(event["message"])),
        )
        width, height = DEVICES["tablet"]
        self.send("Page.enable")
        self.send("Emulation.setTouchEmulationEnabled", enabled=True)
        self.send(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=2, mobile=True
        )
        time.sleep(_NEW_WINDOW_S)

    def send(self, method: str, **values: object) -> Any:
        """A command of the DevTools protocol. Returns its result."""
        self._messages.clear()
        message = json.dumps({"id": 1, "method": method, "params": values})
        self._browser.send("Target.sendMessageToTarget", {"message": message, **self._session})
        while not (replies := [each for each in self._messages if "id" in each]):
            time.sleep(0.1)
            self._browser.send("Browser.getVersion")  # Playwright passes events on only during a call
        return replies[0]["result"]

    def evaluate(self, script: str) -> Any:
        reply = self.send("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        return reply["result"]["value"]

    def close(self) -> None:
        self._browser.send("Target.disposeBrowserContext", self._context)
