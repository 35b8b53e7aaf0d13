"""Fingers, keys, mouse and pads."""

import pytest

from tools.browser_table import callable_spaces
from zinger.core.penalties import LOOK_MS
from zinger.shell.gestures import SETTLE_MS
from zinger.table import BLUE, DEAL, MENU, YELLOW
from zinger.ui.scene import LONG_HOLD_MS

pytestmark = pytest.mark.browser

BOXES = "(found) => found.map((each) => each.getBoundingClientRect().toJSON())"
PADS = """
window.pads = [0, 1].map((index) => ({
  index, connected: true, mapping: index ? "" : "standard", timestamp: 0,
  buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
}));
navigator.getGamepads = () => pads;
"""


def seated(table):
    return table.page.eval_on_selector_all(
        ".seat:not(.empty, [hidden])", "(s) => s.map((each) => +each.dataset.seat)"
    )


def boxes(table, selector):
    return table.page.locator(f"{selector}:visible").evaluate_all(BOXES)


def test_two_children_play_by_touch_and_a_reload_takes_nothing_back(visit):
    table = visit(settings={"goal": "line", "seat4.computer": 1}, moved=True)
    table.wait(700)
    table.tap_screen(160, 190)
    table.tap('[data-seat="3"] .hand')  # the computer's mat
    table.tap('[data-seat="5"]')
    table.tap('[data-seat="5"] .leave')  # too soon: the second half of a double tap
    assert seated(table) == [0, 3, 5]
    table.wait(700)
    table.tap('[data-seat="5"] .leave')
    table.wait(200)
    table.tap('[data-seat="5"]')
    assert seated(table) == [0, 3]
    table.open(table.page.url)
    assert (table.scene, seated(table)) == ("join", [0, 3])

    table.tap_screen(252, 120)
    table.until(lambda: table.wait(200) or table.status().get("tiles"))
    table.until(lambda: callable_spaces(table.status(), 1) or table.press(DEAL) or table.wait(1000))
    spaces = callable_spaces(table.status(), 1)
    table.wait(LOOK_MS)
    assert table.page.inner_text('[data-seat="3"] .yellow') == str(table.status()["tiles"][0])
    table.tap(f'[data-seat="3"] [data-space="{spaces[0]}"]')
    before = table.status()
    assert before["covered"][1] == [1 << spaces[0]]
    table.open(table.page.url)
    assert [table.status()[key] for key in ("scene", "covered")] == ["pause", before["covered"]]

    table.tap_screen(50, 226)  # "Go on"
    table.play_to_the_end()
    assert table.page.locator(".space.marked").count() == 3
    table.wait(1500)
    table.tap('[data-seat="1"]')
    assert (table.scene, 1 in seated(table)) == ("join", True)


def test_a_reload_keeps_the_order_of_buzzers_open_question(visit):
    table = visit(settings={"game": "buzzer"}, moved=True)
    table.start(0, 3)
    table.wait(1000)
    table.press(DEAL)
    for button in (6, 0):
        table.wait(500)
        table.press(button)
    table.wait(500)
    table.open(table.page.url)
    table.wait(700)
    table.press(DEAL)  # go on
    table.wait(1500)
    table.press(DEAL)  # the point
    table.wait(200)
    assert table.status()["scores"] == [0, 1]


def test_a_press_is_lit_before_the_firmware_hears_of_it_and_a_wrong_call_fills_the_mat(visit):
    table = visit(moved=True)
    table.start(0, 3)
    while not (tiles := table.status()["tiles"]) or set(tiles) <= set(table.status()["cards"][0][0]):
        table.press(DEAL)
        table.wait(1000)
    table.touch(table.centres(int(tiles[0] in table.status()["cards"][0][0])))
    assert (table.page.locator(".lamp.touched").count(), table.status()["calls"]) == (1, [])
    table.wait(200)
    signs = table.page.locator('[data-seat="0"] .sign')
    assert signs.evaluate_all("(all) => all.map((each) => each.dataset.shows)") == ["zzz", "cross"]
    assert boxes(table, '[data-seat="0"] .state') == boxes(table, '[data-seat="0"] .hand')


def test_the_table_makes_room_for_newcomers_only_once_the_fingers_are_off_it(visit):
    table = visit(moved=True)
    table.start(0, 3)
    table.touch(table.centres(0))
    table.python("running.console.scene.abandon()")
    table.wait(3000)
    assert (table.scene, len(boxes(table, ".seat"))) == ("join", 2)
    table.touch([])
    table.wait(1500)
    assert len(boxes(table, ".seat")) == 6


def test_a_phone_has_two_seats_and_turns_a_question_only_for_someone_on_the_far_side(visit):
    table = visit("phone", {"game": "practice"}, moved=True)
    table.tap_screen(54, 50)
    assert (seated(table), len(boxes(table, ".seat"))) == ([], 2)
    table.start(3)
    turn = "zinger.tabletop.screen.canvas.parentNode.style.rotate"
    assert table.page.evaluate(turn) == ""
    table.page.set_viewport_size({"width": 844, "height": 370})
    table.until(lambda: table.page.evaluate(turn) == "180deg")
    table.wait(3000)
    table.tap_screen(98, 162)  # as the child sees it
    assert table.status()["last"][2] == YELLOW


def test_dragging_pinching_and_a_long_press_move_and_select_nothing(visit):
    table = visit()
    for x, y in ((590, 390), (100, 200), (590, 15)):
        place = {"x": x, "y": y, "gestureSourceType": "touch"}
        table.devtools.send("Input.synthesizePinchGesture", place | {"scaleFactor": 1.5})
        table.devtools.send("Input.synthesizeScrollGesture", place | {"yDistance": 90})
    table.page.evaluate("addEventListener('contextmenu', (event) => (window.menu = !event.defaultPrevented))")
    table.press(MENU, ms=900)
    table.page.click(".bezel", button="right")
    table.page.dblclick(".deal b", force=True)
    state = "[visualViewport.scale, visualViewport.pageTop, String(getSelection()), window.menu]"
    assert table.page.evaluate(state) == [1, 0, "", False]


def test_the_screen_is_kept_awake_again_and_again_and_silent_mode_does_not_mute(visit):
    script = "locks = []; navigator.wakeLock.request = async () => locks[locks.push(new EventTarget()) - 1]"
    table = visit(moved=True, script=script + "; navigator.audioSession = { type: 'auto' }")
    table.press(0)
    assert table.page.evaluate("navigator.audioSession.type") == "playback"
    assert table.page.evaluate("locks.length") == 1
    table.page.evaluate("locks[0].dispatchEvent(new Event('release'))")
    table.press(0)
    assert table.page.evaluate("locks.length") == 2


def test_the_mouse_presses_and_holds_and_the_keys_are_named_in_the_language(visit):
    table = visit("laptop", moved=True, locale="de")
    assert table.page.inner_text(".deal kbd") == "Leertaste"
    table.page.click('.key[data-button="5"]')  # in no time at all, as a trackpad's tap does
    table.wait(100)
    assert seated(table) == [2]
    table.page.hover(f'.key[data-button="{MENU}"]')
    table.page.mouse.down()
    table.wait(LONG_HOLD_MS + 100)
    assert table.scene == "menu"


def test_leaving_the_window_lets_go_of_every_key(visit):
    table = visit("laptop", moved=True)
    table.page.keyboard.down("Escape")
    table.wait(100)
    table.page.evaluate("dispatchEvent(new Event('blur'))")
    table.wait(LONG_HOLD_MS + 100)
    assert table.scene == "join"


def test_each_game_pad_takes_a_seat_and_start_deals(visit):
    table = visit("laptop", moved=True, script=PADS)
    table.page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
    for pad, button in ((0, 3), (1, 1), (0, 9)):
        for down in ("true", "false"):
            table.page.evaluate(
                f"pads[{pad}].buttons[{button}].pressed = {down}; pads[{pad}].timestamp = performance.now()"
            )
            table.wait(60)
    assert (table.scene, seated(table)) == ("zingo", [0, 1])


def test_presses_during_a_slow_frame_keep_their_own_times(visit):
    table = visit(settings={"move_on": False, "wrong_call": "free"})
    table.start(0, 1, 2, 3, 4, 5)
    table.until(lambda: table.status().get("tiles"))
    table.listen()
    buttons = [9, 2, 7, 0, 10, 5]
    stamps = table.page.evaluate(
        """(buttons) => {
          const stall = (ms) => { for (const end = performance.now() + ms; performance.now() < end; ); };
          const events = ["pointerdown", "pointerup"].flatMap((type) => buttons.map((pointerId) => {
            stall(3);
            return new PointerEvent(type, { pointerId, bubbles: true });
          }));
          stall(300);
          for (const event of events)
            document.querySelector(`.key[data-button="${event.pointerId}"]`).dispatchEvent(event);
          return events.slice(0, 6).map((event) => event.timeStamp);
        }""",
        buttons,
    )
    table.until(lambda: table.python("len(heard)") == len(buttons))
    assert sorted(table.heard(), key=lambda press: press[1]) == [
        (button, pytest.approx(at, abs=0.001)) for button, at in zip(buttons, stamps, strict=True)
    ]


def test_secret_bets_do_not_show_in_the_yellow_buttons(visit):
    table = visit(settings={"game": "zoinx"}, moved=True)
    table.start(0, 3)
    look = (
        "[0, 1].map((n) => getComputedStyle(document.querySelectorAll('.seat .key')[n], '::after').opacity)"
    )
    before = table.page.evaluate(look)
    table.touch(table.centres(YELLOW, BLUE))
    assert [now == then for now, then in zip(table.page.evaluate(look), before, strict=True)] == [True, False]


def test_the_cards_can_be_hidden_for_printed_ones(visit):
    table = visit(moved=True)
    table.press(0)
    assert len(boxes(table, ".hand canvas")) == 1
    table.open_panel("settings")
    table.page.click("#device-summary")
    table.page.uncheck("#showCards")
    table.open(table.page.url)
    table.wait(SETTLE_MS)
    table.press(0)
    table.press(DEAL)
    table.page.wait_for_selector("[data-scene=zingo]")
    assert (len(boxes(table, ".hand canvas")), len(boxes(table, ".seat .key"))) == (0, 2)
