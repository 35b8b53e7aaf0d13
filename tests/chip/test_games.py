"""The shipped firmware on the official image, played through its GPIO pins."""

import subprocess
import sys

import numpy as np
import pytest

from emulator import play
from emulator.chip import QUICK, Chip
from emulator.firmware import shipped
from emulator.games.practice import CALM_MS, PracticeTable
from emulator.games.zingo import FIRST_CALL_MS, ZingoTable
from emulator.games.zoinx import ZoinxTable
from tests.chip.hearing import words_of
from tests.chip.seeing import shows, shows_tiles
from zinger import table
from zinger.core.setup import GAMES
from zinger.core.zingo import BEATEN, TIE, TOOK, WRONG
from zinger.core.zoinx import DICE
from zinger.games.practice import cues as practice_cues
from zinger.games.zingo import cues as zingo_cues
from zinger.games.zoinx import cues as zoinx_cues
from zinger.games.zoinx import view as zoinx_view
from zinger.ui import look
from zinger_host.device.flashing import uf2
from zinger_host.games.practice import player as practice_player
from zinger_host.records.verify import verify
from zinger_host.virtual.table import Table

pytestmark = pytest.mark.chip

LED_FRAME_US = 460
WINNER_PIXELS = 800  # more than a loser's emblem and score take
SHORT_GAMES = {"zingo": {"side": "red", "goal": "line", "dots": "always"}, "together": {"deck": "starter"}}
CUES = zingo_cues.CUES | zoinx_cues.CUES | practice_cues.CUES


def sounded(chip, cue, since):
    return any(hertz == CUES[cue].tune[0] for when, hertz, _ in chip.piezo.changes if when > since)


def shines(chip, seat, cue):
    return chip.leds.colours[seat] == play.lit(chip, CUES[cue].light[0])


def contest(zingo, which):
    """The higher seat is first, by a little more than the tie window."""
    low, *_, high = zingo.needing(which)
    calls = zingo.call(high, which, FIRST_CALL_MS), zingo.call(low, which, FIRST_CALL_MS + 21)
    zingo.judge()
    assert [call.verdict for call in calls] == [TOOK, BEATEN]
    assert shines(zingo.chip, high, TOOK) and not shines(zingo.chip, low, TOOK)
    assert sounded(zingo.chip, TOOK, zingo.revealed + (FIRST_CALL_MS + 20) * 1000)


def tie(zingo, which):
    """Both are within the window, by a little."""
    low, *_, high = zingo.needing(which)
    calls = zingo.call(low, which, FIRST_CALL_MS), zingo.call(high, which, FIRST_CALL_MS + 19)
    zingo.judge()
    assert [call.verdict for call in calls] == [TIE, TIE]
    assert shines(zingo.chip, low, TIE) and shines(zingo.chip, high, TIE)


def wrong_call(zingo, which):
    player = max(set(zingo.awake()) - set(zingo.needing(which)))
    call = zingo.call(player, which, FIRST_CALL_MS)
    zingo.judge()
    assert call.verdict == WRONG
    assert shines(zingo.chip, player, WRONG)
    assert sounded(zingo.chip, WRONG, zingo.revealed + FIRST_CALL_MS * 1000)


@pytest.mark.parametrize("game", GAMES)
def test_a_zinger_made_from_the_single_file_plays_to_a_win_and_never_stutters(game, tmp_path):
    """Even with a slow flash cache."""
    image = tmp_path / "zinger.uf2"
    subprocess.run([sys.executable, "-m", "zinger_host", "image", image], check=True, capture_output=True)
    chip = Chip(flash=uf2.flash_contents(uf2.decode(image.read_bytes())), miss_cycles=50 * QUICK)
    chip.flash_chip.erase_ms = play.ERASE_MS
    play.switch_on(chip)
    play.connect(chip).set_settings({"game": game, "voice": "prompts"} | SHORT_GAMES.get(game, {}))
    chip.run_until(lambda: chip.amplifier.awake, ms=20_000, step=20)
    play.await_calm(chip, 200)
    play.join_and_start(chip, (2, 5))
    logged = play.to_the_win(chip, game)

    assert (logged.setup.game, verify(logged).result) == (game, "verified")
    seats = [logged.setup.entrants[winner].seat for winner in logged.winners]
    areas = np.bincount(chip.panel.pixels().ravel(), minlength=1 << 16)
    assert np.argmax(areas) == look.NIGHT
    assert [seat for seat in play.EVERY_SEAT if areas[look.SEAT[seat]] > WINNER_PIXELS] == seats
    assert all(chip.leds.colours[seat] == play.lit(chip, table.SEAT_LIGHTS[seat]) for seat in seats)
    assert not chip.usb.received.strip(), "the Zinger sent something unasked"
    assert chip.resets == chip.leds.frames_begun_early == 0

    bursts = chip.amplifier.bursts
    said = [words for burst in bursts if (words := words_of(burst))]
    assert (said[0], said[-2:]) == ("join", ["well_done", "play_again deal"])
    says_numbers = any(word.isdigit() for words in said for word in words.split())
    assert says_numbers == (game != "buzzer")
    assert any(burst.start < region.start < burst.end for burst in bursts for region in chip.panel.regions)
    assert chip.flash_chip.erases


def test_a_new_zinger_shows_what_the_virtual_one_does_and_then_sleeps(tmp_path):
    chip = play.zinger()
    virtual = Table(tmp_path, painted=True)
    assert chip.panel.pixels().astype(">u2").tobytes() == virtual.board.screen.pixels
    play.await_calm(chip, 1000)  # the voice asks who is playing
    cycles = chip.mcu.core.cycles
    chip.run(10_000)
    assert chip.mcu.core.cycles - cycles < 0.01 * 10 * chip.mcu.clk_sys


def test_each_verdict_of_zingo_has_its_light_tune_and_picture():
    chip = play.zinger()
    play.join_and_start(chip, play.EVERY_SEAT)
    zingo = ZingoTable(chip)
    events = [wrong_call, tie, contest]
    while events:
        assert shows_tiles(zingo)
        wanted = [which for which in (0, 1) if 2 <= len(zingo.needing(which)) < table.SEATS]
        if wanted and len(set(zingo.game.tiles)) == 2:
            events.pop()(zingo, wanted[0])
            assert shows_tiles(zingo)
        assert zingo.next_deal()
        assert zingo.game.deals < 20


def test_a_turn_of_zoinx():
    chip = play.zinger({"game": "zoinx"}, seed=1)
    play.join_and_start(chip, (1, 4))
    zoinx = ZoinxTable(chip)
    setup, game = zoinx.setup, zoinx.game

    def outputs():
        return chip.panel.changed, len(chip.leds.frames), len(chip.piezo.changes)

    secret = outputs()
    for _ in game.allowed_bets(0):  # all the way round
        chip.tap(2 * zoinx.seats[0] + table.YELLOW)
    assert outputs() == secret
    throws_seen = 0
    while not throws_seen:  # a turn may start with a Zoinx
        if zoinx.turns:
            chip.press(table.DEAL)
            play.await_calm(chip, 1000)
        zoinx.bet()
        assert shows(chip, zoinx_view.track, setup, game, game.bets, 0)
        while not zoinx.over():
            thrown = zoinx.throw()
            if not game.zoinxed:  # or the scores are on show by the time that the voice has finished
                assert shows(chip, zoinx_view.dice, thrown, DICE, 0)
                assert shows(chip, zoinx_view.track, setup, game, game.bets, game.total)
                throws_seen += 1
        zoinx.score()
        assert shows(chip, zoinx_view.scoring, setup, game, zoinx.turns[-1])
    assert play.logged_game(chip).plays == zoinx.turns


def test_an_answer_in_practice_has_its_light_and_tune_at_once_and_a_friend_outlasts_the_power(tmp_path):
    def resumed(files):
        chip = Chip(files)
        play.switch_on(chip)
        play.await_scene(chip)
        chip.press(table.DEAL)
        return chip

    virtual = Table(tmp_path, {"game": "practice", "voice": "prompts"})
    virtual.start(0, 3)
    for _ in range(9):  # of twelve, which would take long to emulate
        practice_player.play_on(virtual)
    chip = resumed(shipped() | {f"data/{path.name}": path.read_bytes() for path in tmp_path.iterdir()})
    practice = PracticeTable(chip)
    for right, cue in ((True, "answer_right"), (False, "answer_wrong")):
        seat, pressed = practice.seat, practice.answer(right)
        chip.run(16)
        assert shines(chip, seat, cue) and sounded(chip, cue, pressed)
        play.await_calm(chip, CALM_MS)
    chip = resumed(chip.files())
    logged = play.to_the_win(chip, "practice")
    assert (logged.resumed, logged.plays[:11], verify(logged).result) == (2, practice.answers, "verified")
    chip = Chip(chip.files())
    play.switch_on(chip)
    assert play.connect(chip).settings()["player1.friends"] == 1


def test_nothing_is_allocated_between_a_press_and_its_light():
    """Not even a function's frame, which MicroPython puts on the heap if it is large, and frees at once."""
    chip = play.zinger()
    play.join_and_start(chip, (0, 5))
    ZingoTable(chip)
    chip.run(FIRST_CALL_MS)
    chip.settle(quiet=5)
    frames = len(chip.leds.frames)
    free = set()
    pressed = chip.press(10)
    while len(chip.leds.frames) == frames:
        free.add((chip.now, chip.heap.free()))
        chip.run(0.005)
    lit, colours = chip.leds.frames[-1]
    assert colours[5] == play.lit(chip, table.SEAT_LIGHTS[5])
    assert len({left for when, left in free if pressed <= when < lit - LED_FRAME_US}) == 1
