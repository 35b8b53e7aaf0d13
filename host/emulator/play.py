"""People at the emulated Zinger. They use its buttons and its serial port, and read its log from flash."""

import importlib.util
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, Protocol, cast

from emulator.chip import Chip
from emulator.firmware import settings_file, shipped
from zinger import pins, table
from zinger.core.setup import GAMES
from zinger.shell.gestures import SETTLE_MS
from zinger.store import records
from zinger.ui.scene import LONG_HOLD_MS
from zinger_host.device.link.client import Zinger
from zinger_host.games import every
from zinger_host.records.game import Game
from zinger_host.records.reading import read_log

EVERY_SEAT = tuple(range(table.SEATS))
ERASE_MS = 45
TURNAROUND_MS = 2  # for a host to see a reply and send the next request: two USB frames
CELEBRATION_MS = 5000
PLAYING_MS = 1500  # enough for a game to show its first deal or question
_NO_REPLY_MS = 30_000
HOLD_MS = LONG_HOLD_MS + 200


class Players(Protocol):
    """The module `emulator.games.<id>`."""

    def play(self, chip: Chip) -> Sequence[int]:
        """Take a game from the press of Deal that starts it to its last move, and return the winners."""


def players(game: str) -> Players:
    """A game with no module of its own gets `default`."""
    name = game if importlib.util.find_spec(f"emulator.games.{game}") else "default"
    return cast(Players, importlib.import_module(f"emulator.games.{name}"))


def zinger(settings: Mapping[str, Any] | None = None, *, miss_cycles: int = 0, seed: int = 0) -> Chip:
    """The shipped firmware at its join screen, with a speaker and the default settings but for these."""
    chip = Chip(shipped() | settings_file(settings or {}), seed=seed, miss_cycles=miss_cycles)
    chip.flash_chip.erase_ms = ERASE_MS
    switch_on(chip)
    return chip


def switch_on(chip: Chip) -> float:
    """Run until the first screen is lit, and return that instant."""
    chip.run_until(lambda: chip.backlight.duty)
    return chip.backlight.changes[-1][0]


def await_scene(chip: Chip) -> None:
    """Run until a new scene has loaded and takes presses."""
    chip.settle()
    chip.run(SETTLE_MS)


def await_calm(chip: Chip, ms: float) -> None:
    """Run until the Zinger has drawn, played and said nothing for this long."""
    calm_since = chip.now
    while (left := calm_since + ms * 1000 - chip.now) > 1:
        chip.run(min(left / 1000, 50))
        sounding = chip.piezo.duty or chip.amplifier.awake
        calm_since = chip.now if sounding else max(calm_since, chip.panel.changed)


def join_and_start(chip: Chip, seats: Sequence[int]) -> None:
    """Returns with Deal pressed. Those who joined for an earlier game are still in."""
    await_scene(chip)
    for seat in seats:
        chip.tap(2 * seat)
    chip.press(table.DEAL)


def to_the_win(chip: Chip, game: str) -> Game:
    """Play the game just started to the end of its celebration, and return it as the chip logged it."""
    winners = players(game).play(chip)
    await_calm(chip, CELEBRATION_MS)
    logged = logged_game(chip)
    if not winners or (logged.state, list(logged.winners)) != ("finished", list(winners)):
        raise RuntimeError(f"{winners} won, but the log says {logged.state} and {logged.winners}")
    check_no_crash(chip)
    return logged


def visit_every_scene(chip: Chip, seats: Sequence[int]) -> dict[str, int]:
    """Join, look at the menu and the self-test, start, pause and abandon each game.

    Returns the heap's largest free piece at the join screen after each game.
    """

    def expect(scene: str) -> None:
        check_no_crash(chip)
        if (found := host.status()["scene"]) != scene:
            raise RuntimeError(f"the Zinger is at {found}, not at {scene}")

    await_scene(chip)
    host = connect(chip)
    chosen = host.settings()["game"]
    _change_scene(chip, table.MENU, HOLD_MS)
    expect("menu")
    _change_scene(chip, table.DEAL)
    host.start_selftest()
    await_scene(chip)
    expect("selftest")
    _change_scene(chip, table.MENU, HOLD_MS)
    expect("join")
    for seat in seats:
        chip.tap(2 * seat)
    pieces = {}
    for game in sorted(GAMES, key=lambda game: game == chosen):
        host.set_settings({"game": game})
        chip.settle()
        start_and_abandon(chip, game, expect)
        pieces[game] = chip.heap.largest_piece()
        expect("join")
    return pieces


def start_and_abandon(chip: Chip, game: str, expect: Callable[[str], None] = lambda scene: None) -> None:
    """From the join screen and back to it, by way of the pause. `expect` is told each scene's name."""
    _change_scene(chip, table.DEAL)
    expect(game)
    chip.run(PLAYING_MS)
    _change_scene(chip, table.MENU)
    expect("pause")
    _change_scene(chip, table.MENU, HOLD_MS)
    if logged_game(chip).state != "abandoned":
        raise RuntimeError("the game was not abandoned")


def _change_scene(chip: Chip, button: int, hold_ms: int = 40) -> None:
    chip.tap(button, hold_ms)
    await_scene(chip)


def check_no_crash(chip: Chip) -> None:
    """Raises RuntimeError, with the traceback, if the firmware has crashed."""
    if crash := chip.files().get("data/crash.txt"):
        raise RuntimeError(crash.decode())


def logged_game(chip: Chip) -> Game:
    """The latest."""
    segments = {records.segment_number(Path(path).name): data for path, data in chip.files().items()}
    log = read_log(sorted((number, data) for number, data in segments.items() if number), every())
    if log.problems or not log.games:
        check_no_crash(chip)
        raise RuntimeError(f"no sound game is logged: {log.problems}")
    return log.games[-1]


def lit(chip: Chip, colour: int) -> int:
    """What an LED is sent for 0xRRGGBB. The LEDs are as bright as the backlight."""
    scale = pins.LED_CAP * round(chip.backlight.duty * 100) // 100 + 1
    return sum(((colour >> shift & 0xFF) * scale >> 8) << shift for shift in (0, 8, 16))


def connect(chip: Chip) -> Zinger:
    """The host tool's own client, in chip time. Random tags would change the timing from run to run."""
    return Zinger(_Cable(chip), patience=600, chance=Random(0))


class _Cable:
    """A `zinger_host.device.link.lines.Line` that runs the chip while it waits."""

    name = "the emulated chip"

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._sent = chip.now

    def send(self, data: bytes) -> None:
        self._sent = self._chip.now
        self._chip.run(TURNAROUND_MS)
        self._chip.usb.send(data)

    def receive(self) -> bytes:
        self._chip.run(1)
        # The client's own patience is by the wall clock.
        if self._chip.now - self._sent > _NO_REPLY_MS * 1000:
            check_no_crash(self._chip)
            raise TimeoutError("the Zinger has not answered")
        data = bytes(self._chip.usb.received)
        self._chip.usb.received.clear()
        return data

    def close(self) -> None:
        pass
