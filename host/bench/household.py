"""The worst household: a full class from several Zingers, the largest own deck, easy play and the voice.

A host reads the Zinger during a game, and makes every request in a pause. Then it falls silent, and a whole
game is played.
"""

import os
import tempfile
from pathlib import Path
from typing import Any
from unittest import mock

from bench.games import play_without_host
from emulator import play
from emulator.chip import Chip
from emulator.firmware import repeatable, shipped
from zinger import table
from zinger.core.deck import MAX_TILES, Deck, built_in
from zinger.core.practice_answers import TOP
from zinger.store import schema
from zinger.store.files import Files
from zinger_host.device.library.keeping import open_register, read_unit
from zinger_host.device.library.sync import sync
from zinger_host.device.link.client import Zinger
from zinger_host.records.register import PRESENT, Member, Register
from zinger_host.records.unit import Unit
from zinger_host.virtual.switched_off import SwitchedOff

UNITS = 3  # on which each child has earned something
UNIX = 1_800_000_000


def measure(game: str, miss_cycles: int) -> dict[str, Any]:
    with repeatable(), mock.patch("time.time", lambda: UNIX):
        return _measure(game, miss_cycles)


def _measure(game: str, miss_cycles: int) -> dict[str, Any]:
    chip = Chip(shipped() | _files(game), miss_cycles=miss_cycles)
    chip.flash_chip.erase_ms = play.ERASE_MS
    booted = play.switch_on(chip)
    chip.heap.watch()
    play.visit_every_scene(chip, play.EVERY_SEAT)
    host = play.connect(chip)
    host.set_time(UNIX)
    chip.tap(table.DEAL)
    play.await_calm(chip, play.PLAYING_MS)
    if host.settings() != read_unit(host).values:
        raise RuntimeError("`get` and `file` disagree")
    chip.tap(table.MENU)
    play.await_calm(chip, play.PLAYING_MS)
    sync_s = _make_every_request(chip, host)
    play.await_calm(chip, play.CELEBRATION_MS)
    if host.status()["scene"] != "pause":
        raise RuntimeError("the paused game has not come back")
    chip.tap(table.MENU, play.HOLD_MS)
    play.await_scene(chip)
    revision = read_unit(host).revision
    figures = play_without_host(chip, game)
    stored = {Path(path).name: data for path, data in chip.files().items()}
    after = Unit.from_files("", stored)
    return figures | {
        "boot_s": round(booted / 1e6, 2),
        "sync_s": sync_s,
        "saved": after.revision > revision and after.is_tidy and not after.damaged,
    }


def _child(picture: int, when: int) -> Member:
    values = {
        "name": f"Nguyễn Ẩn {picture:02}",
        "group": [f"Nhóm Sếu {picture // 2:03}", picture // 2 + 1],
        "picture": picture,
        "class": schema.LAST_ID,
        "fate": PRESENT,
        "easy": True,
        "think_ms": 2500 + when % 2,
        "level": TOP - when % 2,
        "settled": 40,
        "tricky": 0xFF0,
        "right_once": 0xF00,
    }
    shares = {
        f"{unit:06}": dict.fromkeys(schema.EARNED, 30) | {"changes": when % 1000} for unit in range(UNITS)
    }
    return Member(schema.LAST_ID - picture, {name: (when, value) for name, value in values.items()}, shares)


def _files(game: str) -> dict[str, bytes]:
    register = Register()
    for picture in range(table.CHILDREN):
        register.learn(_child(picture, 100_000_100))
    update = Unit.from_files("", {}).update(register, register.members, schema.LAST_ID)
    update.values |= {"game": game, "deck": "own", "side": "red", "goal": "line"}
    twenty = built_in("twenty")
    numbers = [number for number, count in enumerate(twenty.tiles) if count]
    tiles = [sum(numbers[tile % len(numbers)] == number for tile in range(MAX_TILES)) for number in range(21)]
    update.deck = Deck(twenty.data[: -len(tiles)] + bytes(tiles)).data.hex()
    with tempfile.TemporaryDirectory() as folder:
        with Zinger(SwitchedOff(Files(folder))) as zinger:
            zinger.store(update)
        return {f"data/{path.name}": path.read_bytes() for path in Path(folder).iterdir()}


def _make_every_request(chip: Chip, host: Zinger) -> float:
    """Any that is refused raises. Returns the seconds of a sync in which every child has news."""
    if host.status()["scene"] != "pause":
        raise RuntimeError("the game is not paused")
    host.set_settings(
        {"volume": 2, **{schema.player_key(at, "speed"): "slow" for at in range(table.CHILDREN)}}
    )
    host.crash()
    host.clear_crash()
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, ZINGER_DATA=folder):
        with open_register() as register:
            for picture in range(table.CHILDREN):
                register.learn(_child(picture, 100_000_901))
        began = chip.now
        sync(host)
        seconds = (chip.now - began) / 1e6
    if host.settings()["player32.level"] != TOP - 1:
        raise RuntimeError("the sync did not reach the last child")
    return round(seconds, 1)
