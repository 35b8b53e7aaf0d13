"""The panel, with the virtual Zinger behind a stand-in for `navigator.serial`."""

import pytest

from tests.logs.headless import Headless
from zinger.store.files import Files
from zinger.store.settings import Settings

pytestmark = pytest.mark.browser

SERIAL = """
const port = {
  async open() {
    let inward;
    this.readable = new ReadableStream({ start: (controller) => (inward = controller) });
    window.unplug = () => {
      this.readable = null;
      inward.error(new DOMException("The device has been lost.", "NetworkError"));
    };
    this.writable = new WritableStream({
      write: async (data) => {
        const reply = await cable([...data]);
        if (!reply) return unplug();
        while (reply.length) inward.enqueue(Uint8Array.from(reply.splice(0, 61)));
      },
    });
  },
  async close() { window.closes = (window.closes ?? 0) + 1; },
};
navigator.serial.requestPort = async () => port;
"""


class Plugged(Headless):
    lost_at = b"nothing"  # the request at which the cable comes out

    def exchange(self, data):
        if self.lost_at in bytes(data):
            return None
        self.send(bytes(data))
        reply = b"noise\r\n"
        for _ in range(200):
            reply += (piece := self.receive())
            if piece.endswith(b"\n"):
                break
        return list(reply)


@pytest.fixture
def zinger(tmp_path_factory):
    zinger = Plugged(folder := tmp_path_factory.mktemp("zinger"), {"player1.name": "Zoë", "goal": "line"})
    zinger.folder = folder
    zinger.start(0, 3)
    zinger.play_to_the_end()
    zinger.wait(5000)
    return zinger


def test_a_real_zinger_is_managed_and_synced_and_keeps_its_games_if_the_cable_comes_out(visit, zinger):
    table = visit("laptop", script=SERIAL, python=True)
    page = table.page
    page.expose_function("cable", zinger.exchange)
    table.open_panel("sync")
    page.click("#connect")
    assert "Connected" in table.panel_news()
    zinger.lost_at = b" read "
    page.click("#sync")
    assert "unplugged" in table.panel_news()
    assert zinger.console.log.fetched == 0

    zinger.lost_at = b"nothing"
    page.click("#connect")
    page.wait_for_selector("#which")
    page.click("#tab-children")
    assert page.inner_text("#child1") == "Zoë"
    page.fill("#new-name", "Milo 🙂")
    page.click("#add")
    assert "is added" in table.panel_news()
    page.click("#tab-settings")
    page.select_option("#volume", "1")
    assert table.panel_news() == "Saved."
    stored = Settings(Files(str(zinger.folder)))
    assert (stored.get("player3.name"), stored.get("volume")) == ("Milo 🙂", 1)
    assert table.python("[running.console.settings.get(key) for key in ('player3.name', 'volume')]") == [
        "",
        3,
    ]

    page.click("#tab-sync")
    page.click("#sync")
    assert "New games in the library: 1." in table.panel_news()
    assert zinger.console.log.fetched == 1
    page.click("#close")
    page.wait_for_function("() => window.closes === 2")
    table.open(page.url)
    assert table.python("running.console.settings.get('player3.name')") == "Milo 🙂"
    table.open_panel("report")
    assert "1 game, on " in page.frame_locator("iframe").locator("header").inner_text()


def test_a_board_that_is_no_zinger_is_named_and_let_go(visit):
    table = visit("laptop", script=SERIAL)
    table.page.expose_function("cable", lambda data: [*data, *b"\r\n>>> "])
    table.open_panel("sync")
    table.page.click("#connect")
    table.page.locator("#news", has_text="No Zinger answers").wait_for()
    assert table.page.evaluate("closes") == 1


def test_android_whose_serial_ports_are_bluetooth_is_not_offered_usb(visit):
    table = visit("laptop", script=SERIAL, user_agent="Mozilla/5.0 (Linux; Android 10; K) Chrome/156.0.0.0")
    table.open_panel("sync")
    assert "Chrome or Edge on a computer" in table.page.inner_text("#by-cable")
