"""The free heap and the full screens through every scene, and then through a whole game."""

from statistics import median
from typing import Any

from emulator import play
from emulator.chip import Chip
from zinger import table
from zinger.link.listener import SILENCE_MS
from zinger.ui.layout import HEIGHT, WIDTH


def measure(game: str, miss_cycles: int) -> dict[str, Any]:
    chip = play.zinger({"game": game}, miss_cycles=miss_cycles)
    chip.heap.watch()
    play.visit_every_scene(chip, play.EVERY_SEAT)
    return play_without_host(chip, game)


def play_without_host(chip: Chip, game: str) -> dict[str, Any]:
    """From the join screen, once the host has gone: a game that is paused and abandoned, then a whole one."""
    chip.run(SILENCE_MS + 1000)
    with_host = len(chip.heap.collections)
    play.start_and_abandon(chip, game)
    chip.press(table.DEAL)
    logged = play.to_the_win(chip, game)
    free = [collection.free for collection in chip.heap.collections]
    return {
        "plays": logged.rounds,
        "lowest_heap": min(free[with_host:]),
        "lowest_heap_with_host": min(free[:with_host]),
        "full_screen": spread_ms(full_screens(chip)),
        "wire_ms": round(WIDTH * HEIGHT * 16 / chip.spi.hertz * 1000, 2),
    }


def full_screens(chip: Chip) -> list[float]:
    regions = chip.panel.regions
    return [one.end - one.start for one in regions if one.end and (one.width, one.height) == (WIDTH, HEIGHT)]


def spread_ms(microseconds: list[float]) -> dict[str, float]:
    return {
        "worst": round(max(microseconds) / 1000, 2),
        "median": round(median(microseconds) / 1000, 2),
        "count": len(microseconds),
    }
