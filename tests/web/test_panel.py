"""The panel for grown-ups, on the page's own Zinger.

Pyodide takes seconds to start, so most of these share one page. Each leaves its panel open.
"""

import base64
import io
import json
import re
from pathlib import Path

import pypdfium2
import pytest

from bench.game_log import game_log
from tests.logs.family import term
from zinger.shell.gestures import SETTLE_MS
from zinger.store.records import MAX_SEGMENT
from zinger_host.artwork.voice import adpcm, pack
from zinger_host.languages import languages

pytestmark = pytest.mark.browser

TABS = ("children", "report", "settings", "cards", "voice", "sync")
UNFOLD = "document.querySelectorAll('details').forEach((each) => (each.open = true))"
# A microphone that hears these samples, after a moment of quiet.
MICROPHONE = """([samples, sampleRate]) => void (navigator.mediaDevices.getUserMedia = async () => {
  const audio = new AudioContext();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(Float32Array.from(samples), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.onended = () => (window.said = true);
  const { stream } = source.connect(audio.createMediaStreamDestination());
  source.start();
  return (window.microphone = stream);
})"""


@pytest.fixture(scope="module")
def shared(long_visit):
    known = {"player1.name": "Ada", "player1.group": 1, "player2.name": "Ben", "player2.group": 2}
    learnt = {"player1.level": 820, "player1.tricky": 1 | 1 << 7 | 1 << 20, "player2.settled": 9}
    table = long_visit(settings=known | learnt, python=True)
    table.page.on("dialog", lambda question: question.accept())
    table.open_panel()
    return table


@pytest.fixture
def table(shared):
    shared.page.click("#tab-children")
    shared.panel_news()
    return shared


def value(table, key):
    return table.python(f"running.console.settings.get({key!r})")


def unfold(table, *ids):
    for each in ids:
        if table.page.get_attribute(f"#{each}", "open") is None:
            table.page.tap(f"#{each} > summary")


def downloaded(table, button):
    with table.page.expect_download() as download:
        table.page.tap(button)
    return Path(download.value.path())


def test_a_small_child_does_not_get_in(visit):
    page = visit().page
    page.tap("#grown-ups")
    for guess in ("", "7", "aaa"):
        page.fill("#answer", guess)
        page.press("#answer", "Enter")
        assert page.is_visible("#gate")
    page.touchscreen.tap(30, 700)
    page.wait_for_selector("#gate", state="detached")
    assert not page.is_visible("#grown-ups-panel")


def test_a_card_shows_the_level_even_of_a_child_who_was_always_wrong(table):
    unfold(table, "card1")
    assert table.page.inner_text("#card1 .level").endswith("adding to 10")
    assert table.page.inner_text("#card2 .level").endswith("counting to 3")
    assert table.page.locator(".missed b").all_inner_texts() == ["0", "7", "20"]
    unfold(table, "more1")
    table.page.select_option('[id="player1.delay_ms"]', label="0.5 seconds")
    assert (table.panel_news(), value(table, "player1.delay_ms")) == ("Saved.", 500)


@pytest.mark.parametrize(
    ("field", "typed", "then", "cause"),
    [
        ("player1.name", "A" * 13, "#close", "12"),
        ("player1.name", "BEN", "#tab-settings", "Another child"),
        ("player1.name", "ben", '[id="player1.easy"]', "Another child"),
        ("group1.name", "2", "#close", "Another group"),
        ("new-name", "ada", "#tab-report", "Another child"),
    ],
)
def test_a_refused_name_stays_in_sight_and_says_why(table, field, typed, then, cause):
    unfold(table, "card1", "groups")
    before = table.page.input_value(box := f'[id="{field}"]')
    table.page.fill(box, typed)
    table.page.tap(then)
    assert cause in table.page.inner_text(f'[id="{field}-fault"]') == table.panel_news()
    assert table.page.is_visible(box) and table.page.input_value(box) == typed
    table.page.tap(f'[id="{field}-undo"]')
    assert (table.page.input_value(box), value(table, "player1.name")) == (before, "Ada")


def test_the_chosen_animal_outlasts_a_refusal_and_a_double_tap_adds_one_child(table):
    table.page.select_option("#new-picture", label="Owl")
    table.page.fill("#new-name", "ben")
    table.page.tap("#add")
    assert "Another child" in table.panel_news()
    table.page.fill("#new-name", "<img src=x>")
    table.page.dblclick("#add")
    assert table.panel_news() == "<img src=x> is added."
    table.page.tap("#add")
    assert table.panel_news() == "<img src=x> is added."
    assert table.page.inner_text("#child6") == "<img src=x>"
    unfold(table, "card6")
    table.page.select_option('[id="player6.picture"]', label="Fox")
    table.panel_news()
    assert [value(table, f"player{number}.name") for number in (6, 20)] == ["", "<img src=x>"]
    unfold(table, "card20", "more20")
    table.page.tap("#remove20")
    assert "is removed" in table.panel_news()
    unfold(table, "elsewhere")
    table.page.locator("#elsewhere").get_by_role("button", name="Forget").tap()
    assert "forgotten" in table.panel_news()
    assert "img src" not in table.page.inner_text("#grown-ups-panel")


def test_a_class_list_is_shown_and_corrected_before_it_is_stored(table, violations):
    unfold(table, "class-list")
    listed = {
        "name": "a.csv",
        "mimeType": "text/csv",
        "buffer": b"Name,Mascot\nRay Cy,Owls\nLu Dee,Owls\nNo Eli,Bees",
    }
    table.page.set_input_files("#list-file-picker input", listed)
    for column, meaning in (("A", "surname, then first name"), ("B", "group")):
        table.page.select_option(f"#column-{column}", label=meaning)
        table.panel_news()
    table.page.get_by_role("switch", name="Eli").tap()
    table.panel_news()
    assert (table.page.inner_text("#plan"), table.page.locator(".child").count()) == ("New (2): Cy, Dee.", 2)
    assert violations(table.page, "#grown-ups-panel") == []
    table.page.tap("#store-list")
    assert table.panel_news() == "2 children are stored."
    assert "Owls" in table.page.inner_text("#group")


def test_the_report_is_the_commands_and_can_be_read_printed_and_saved(table, run, tmp_path, violations):
    term(tmp_path, weeks=3)
    run("logs", "pull", "--from", tmp_path)
    run("logs", "save", tmp_path / "term.json")
    table.page.tap("#tab-sync")
    table.page.set_input_files("#add-file-picker input", tmp_path / "term.json")
    assert re.search(r"New games in the library: \d\d", table.panel_news())
    run("logs", "pull", "--from", downloaded(table, "#save"))
    asked = {"kind": "json", "who": "", "since": "", "until": ""}
    made = table.page.evaluate(
        "async (asked) => (await zinger.loadPanel()).python.call('report', asked)", asked
    )
    assert json.loads(made["contents"]) == json.loads(run("report", "--json"))

    table.page.tap("#tab-report")
    paper = table.page.frame_locator("iframe")
    paper.get_by_role("link", name="Zoë").tap()
    table.until(lambda: table.page.evaluate("frames[0].scrollY"))
    table.page.evaluate("void (frames[0].print = () => (window.printed = true))")
    table.page.tap("#print")
    assert table.page.evaluate("printed")
    reader = table.page.context.new_page()
    reader.set_content(downloaded(table, "#save-report").read_text(encoding="utf-8"))
    reader.evaluate(UNFOLD)
    assert violations(reader) == []
    table.page.bring_to_front()
    table.page.select_option("#kind", "families")
    table.page.select_option("#who", label="Zoë")
    table.panel_news()
    reader.set_content(downloaded(table, "#save-report").read_text(encoding="utf-8"))
    assert (reader.locator("h1").all_inner_texts(), violations(reader)) == (["Zoë"], [])
    reader.close()


def test_cards_are_printed_and_an_own_deck_is_offered_only_once_it_is_loaded(table):
    table.page.tap("#tab-cards")
    assert len(pypdfium2.PdfDocument(io.BytesIO(downloaded(table, "#make-cards").read_bytes()))) >= 9
    assert "Your own deck" not in table.page.inner_text("#deck")
    table.page.set_input_files("#load-deck-picker input", downloaded(table, "#deck-template"))
    assert "from its next game on" in table.panel_news()
    assert table.page.inner_text("#deck :checked") == "Your own deck"


def test_settings_are_in_words_in_every_language_and_a_recording_gives_one_a_voice(table):
    table.page.tap("#tab-settings")
    table.page.evaluate(UNFOLD)
    options = "(found) => found.map((each) => [each.value, each.text])"
    for language in [*languages()[:0:-1], "en", "de"]:
        table.page.select_option("#language", language)
        table.panel_news()
        assert not [
            each
            for each in table.page.eval_on_selector_all("#contents option", options)
            if len(set(each)) == 1
        ]
        assert not [
            each for each in table.page.locator("#contents label").all_inner_texts() if each.islower()
        ]
    assert "erst eine Stimme" in table.page.inner_text("#playing")

    english = pack.built_in()
    quiet = [0] * english.rate
    samples = (adpcm.decode(english.clips["7"].adpcm) / 32768).tolist()
    table.page.evaluate(MICROPHONE, [quiet + samples + quiet, english.rate])
    table.page.tap("#tab-voice")
    table.page.tap("#phrase-7")
    table.page.tap("#record")
    table.until(lambda: table.page.evaluate("window.said"))
    table.page.tap("#record")
    table.page.get_by_role("button", name="sieben ✓").wait_for()
    assert not table.page.evaluate("microphone.active")
    table.page.tap("#close")
    table.until(lambda: table.python("running.console.ui.cues.speech.voice.able"))
    table.open_panel("settings")
    table.page.select_option("#language", "en")


def test_axe_finds_nothing_in_any_section(table, violations):
    for tab in TABS:
        table.page.tap(f"#tab-{tab}")
        table.page.evaluate(UNFOLD)
        table.panel_news()
        assert (tab, violations(table.page, "#grown-ups-panel")) == (tab, [])


def test_with_32_children_on_a_phone_the_way_out_is_in_reach_and_the_table_wakes_to_the_new_group(visit):
    named = {f"player{number}.name": f"Child {number}" for number in range(1, 33)}
    groups = {f"player{number}.group": 1 + number // 17 for number in range(1, 33)}
    table = visit("phone", named | groups | {"group": 1}, moved=True, script="navigator.standalone = false")
    table.open_panel()
    assert "Home Screen" in table.page.inner_text("#install-first")
    assert "in this browser only" in table.page.inner_text("#reminder")
    table.page.locator("#card32").scroll_into_view_if_needed()
    for control in ("#group", "#close", *(f"#tab-{tab}" for tab in TABS)):
        box = table.page.locator(control).bounding_box()
        assert box["y"] >= 0 and box["x"] + box["width"] <= 390 and box["y"] < 250 and box["height"] >= 44
    table.page.clock.fast_forward(90_000)
    table.until(lambda: table.python("bool(running.console.dozing)"))
    table.page.select_option("#group", "2")
    table.until(lambda: value(table, "group") == 2)
    table.page.go_back()
    table.page.wait_for_selector("#grown-ups-panel", state="hidden")
    table.until(lambda: not table.python("bool(running.console.dozing)"))
    table.wait(SETTLE_MS + 100)
    table.press(0)
    assert table.python("[each.profile >= 16 for each in running.console.scene.entrants()]") == [True]


def test_by_keyboard_alone_a_log_that_overflowed_is_saved_whole(visit, run):
    log = game_log(3 * MAX_SEGMENT)
    stored = {
        path.replace("data/", "zinger/a/"): base64.b64encode(data).decode() for path, data in log.items()
    }
    table = visit(
        "laptop", before=f"Object.assign(localStorage, {json.dumps(stored)})", moved=True, python=True
    )
    assert "in this browser only" in table.page.inner_text("#notices")
    table.python("setattr(running.console.log.files, 'segments', 2)")
    table.python("running.console.log._upkeep().make_room()")
    table.start(0, 3)
    table.until(lambda: table.play_on() or table.page.evaluate("!localStorage['zinger/a/00000001.log']"))
    table.open(table.page.url)
    table.page.clock.resume()
    page, keys = table.page, table.page.keyboard

    def tab_to(wanted):
        for _ in range(30):
            keys.press("Tab")
            if page.evaluate("document.activeElement.id") == wanted:
                return
        raise AssertionError(f"Tab never reached {wanted}")

    tab_to("grown-ups")
    keys.press("Enter")
    first, second = map(int, re.findall(r"\d+", page.inner_text("#gate label")))
    keys.type(f"{first * second}\n")
    page.wait_for_selector("#grown-ups-panel")
    tab_to("new-name")
    keys.type("Ava\n")  # the letters of two seats' keys
    assert (table.panel_news(), page.evaluate("document.activeElement.id")) == ("Ava is added.", "new-name")
    page.focus("#close")
    tab_to("tab-sync")
    keys.press("Space")
    tab_to("save")
    with page.expect_download() as download:
        keys.press("Enter")
    run("logs", "pull", "--from", download.value.path())
    games = json.loads(run("logs", "list", "--json"))
    assert [game["number"] for game in games] == list(range(1, table.python("running.console.log.games") + 1))
    assert games[-1]["date"]
    keys.press("Escape")
    page.wait_for_selector("#grown-ups-panel", state="hidden")
