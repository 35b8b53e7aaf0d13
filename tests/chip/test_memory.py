"""MicroPython's table of names grows by doubling, and needs its new part in one piece."""

import re

import pytest

from emulator import play
from emulator.chip import Chip
from emulator.firmware import drivers, package
from zinger.core.setup import GAMES
from zinger.table import MENU

pytestmark = pytest.mark.chip

# The table grows by 9 KB at its 1,261st name, and would by 18 KB at its 2,541st.
GROWTH_BYTES = 9000
MOST_NAMES = 2540


def test_every_scene_runs_in_another_language_and_the_heap_keeps_a_large_piece():
    chip = play.zinger({"language": "de"})
    play.await_scene(chip)
    assert chip.heap.largest_piece() > 2 * GROWTH_BYTES
    pieces = play.visit_every_scene(chip, (0, 5))
    assert min(pieces[game] for game in GAMES) > GROWTH_BYTES, pieces


def test_the_whole_firmware_has_too_few_names_for_the_table_to_grow_again():
    modules = [name[:-4].replace("/", ".") for name in package() if re.search(r"/[a-z]\w*\.mpy$", name)]
    modules = [name for name in modules if not name.endswith(".mats")]  # only the page loads these
    printed = Chip(drivers()).execute(
        f"""
import gc, micropython, zinger
from zinger.shell.memory import Modules, limit_garbage
limit_garbage()
loaded = Modules()
for module in {" ".join(modules)!r}.split():
    __import__(module)
    if gc.mem_free() < 90_000:
        loaded.forget_others()
micropython.qstr_info()
""",
        ms=30_000,
    )
    names = int(re.search(r"n_qstr=(\d+)", printed)[1])
    print(f"{names} names, of {MOST_NAMES}")
    assert MOST_NAMES // 2 < names < MOST_NAMES - 100  # running enters a few more


def test_the_letters_of_childrens_names_take_no_room_in_the_table():
    printed = Chip(drivers()).execute("""
import micropython
from zinger.core.names import sort_key
from zinger.store.schema import check
from zinger.ui.art import Art
from zinger.ui.layout import Layout
draw = Layout(Art(), None)
for name in ("?abcdefghijkl", "łąőűñçßþ明美さくら", "žšøåéüđı太郎ゆき"):
    check("player1.name", name[:12])
    sort_key(name[8:])
    draw.text(name[:2] + name[8:], 0, 0, 0)
    micropython.qstr_info()
""")
    counts = [int(count) for count in re.findall(r"n_qstr=(\d+)", printed)]
    assert counts[-1] - counts[0] <= 4  # the plain letters under the accents


def test_the_watch_sees_each_collection_and_what_it_left():
    chip = Chip(drivers())
    chip.execute("import gc, utime\nkept = [[n] for n in range(1000)]")
    chip.heap.watch()
    printed = chip.execute("""
for size in (40_000, 80_000, 10):
    block = None
    block = bytearray(size)
    gc.collect()
    print(gc.mem_free())
    utime.sleep_ms(10)
    shrunk = list(range(2000))
    shrunk.clear()
""")
    free = [collection.free for collection in chip.heap.collections]
    assert free == pytest.approx([int(line) for line in printed.split()], abs=100)


def test_the_stack_has_room_for_a_host_to_load_the_settings_in_a_pause():
    """Imports nest deepest under a request, and MicroPython reports an overflow there as a missing module."""
    chip = play.zinger({"game": "buzzer"})  # which leaves memory enough to load them on the spot
    play.join_and_start(chip, (0, 5))
    play.await_calm(chip, play.PLAYING_MS)
    chip.tap(MENU)
    host = play.connect(chip)
    host.set_settings({"volume": 1})
    assert (host.status()["scene"], host.settings()["volume"]) == ("pause", 1)
    play.check_no_crash(chip)
