"""The voice and the languages."""

import pytest

from zinger.ui.voice import LOUDNESS
from zinger_host.artwork.voice import adpcm, pack
from zinger_host.languages import catalogue, languages

pytestmark = pytest.mark.browser

LISTEN = """
window.spoken = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  spoken.push([this.buffer.sampleRate, [...this.buffer.getChannelData(0)]]);
  start.call(this);
};"""
CARD = "document.querySelector('.hand canvas').toDataURL()"


def test_the_loudspeaker_gets_the_built_in_voice(visit):
    table = visit(settings={"volume": 4}, moved=True, script=LISTEN)
    table.press(0)
    table.until(lambda: table.wait(500) or table.page.evaluate("spoken.length"))
    table.wait(10_000)
    rate, samples = table.page.evaluate("spoken.at(-1)")
    english = pack.Pack.parse(pack.ENGLISH.read_bytes())
    wanted = (
        adpcm.decode(english.clips["everyone"].adpcm + english.clips["deal"].adpcm)
        / 32768
        * LOUDNESS[4]
        / 256
    )
    assert (rate, samples) == (english.rate, wanted.tolist())


@pytest.mark.parametrize("language", languages()[1:])
def test_a_first_visit_is_in_the_browsers_language(visit, language):
    table = visit(moved=True, locale=language)
    assert table.python("running.console.settings.get('language')") == language
    assert table.page.get_attribute("html", "lang") == language
    words = catalogue(language, "page")
    table.open_panel()
    assert table.page.inner_text("#panel-heading") == (words.find("For grown-ups").msgstr or "For grown-ups")


def test_choosing_a_language_changes_the_panel_the_table_and_the_cards_and_is_kept(visit):
    table = visit(locale="ja-JP")
    table.press(0)
    table.until(lambda: table.page.evaluate("document.querySelector('.hand canvas')?.width !== 300"))
    in_english = table.page.evaluate(CARD)
    table.open_panel("settings")
    table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 6})  # the firmware's news comes in pieces
    table.page.select_option("#language", label="Español")
    assert table.page.inner_text("#news:not(:empty)") == catalogue("es", "page").find("Saved.").msgstr
    assert table.page.inner_text("#panel-heading") == "Para mayores"
    table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    table.until(lambda: table.page.evaluate(CARD) != in_english)
    table.open(table.page.url)
    assert table.page.inner_text(".deal b") == "Repartir"
