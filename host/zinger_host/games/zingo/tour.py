"""Plays Zingo to each of its screens, for the manual's pictures and the tests."""

from collections.abc import Callable

from zinger.table import DEAL, MENU
from zinger_host.games.tours import NAMES, Screens, SwitchOn, TourTable


def zingo(switch_on: SwitchOn) -> Screens:
    table = switch_on("game", NAMES | {"player3.easy": True})
    table.join(0, 2, 3)
    yield "join", table
    table.start(1, 4, 5)
    for _ in range(5):
        table.play_deal()
    _deal_until(table, lambda: len(table.needed(0)) == 2 and 4 in table.needed(2))
    yield "deal", table
    table.blue(0)
    yield "claim", table
    table.press(0, 4)
    yield "tie", table
    table.next_deal()
    _deal_until(table, lambda: len(table.needed(4)) < 2)
    table.press(({8, 9} - set(table.needed(4))).pop())
    yield "wrong", table
    table.next_deal()
    yield "resting", table
    table.press(MENU)
    yield "pause", table
    table = switch_on("game")
    yield "resume", table
    table.press(DEAL)
    table.until(lambda: table.scene.name == "zingo" and table.scene.racing)
    table.play_to_the_end()
    yield "win", table


def variations(switch_on: SwitchOn) -> Screens:
    table = switch_on("first")
    yield "power-on", table
    for name, cards, goal, seats in (("multi-card", 2, "x", (0, 2, 4)), ("three-cards", 3, "z", (0, 3))):
        table = switch_on(name, {"cards": cards, "goal": goal, "side": "mixed"})
        table.join(*seats)
        yield f"join-{name}", table
        table.start()
        for _ in range(4):
            table.play_deal()
        table.wait(2100)
        yield name, table
    table.press(MENU)
    table.reach("pause")
    table.yellow(0)
    yield "pause-sums", table


def teaching(switch_on: SwitchOn) -> Screens:
    table = switch_on("hint", {"player1.easy": True, "goal": "line"})
    table.start(0, 2, 4)
    _deal_until(table, lambda: table.needed(0) == [1] and 5 in table.needed(2) and 9 in table.needed(4))
    table.blue(2)
    table.blue(4)
    yield "beaten", table
    _deal_until(table, lambda: table.needed(0) == [0])
    table.wait(5500)
    yield "hint", table
    table.press(DEAL)
    table.until(lambda: not table.scene.racing)
    yield "missed", table
    table.until(table.ready)
    table.play_to_the_end()
    table.press(DEAL)
    table.reach("zingo")
    yield "new-cards", table
    table = switch_on("twenty", {"deck": "twenty", "side": "red", "player1.easy": True})
    table.join(0)
    yield "join-twenty", table
    table.start()
    _deal_until(table, lambda: min(table.scene.game.tiles) > 12 and len(table.needed(0)) == 2)
    yield "twenty-dots", table
    table.wait(table.scene.pace.shortest_us // 1000)
    table.press(DEAL)
    table.until(lambda: not table.scene.racing)
    yield "missed-sums", table
    table = switch_on("plain", {"deck": "twenty"})
    table.start(0, 3)
    _deal_until(table, lambda: 20 in table.scene.game.tiles and min(table.scene.game.tiles) > 10)
    yield "twenty", table
    table = switch_on("takeaway", {"deck": "takeaway"})
    table.start(0)
    table.press(MENU)
    yield "pause-takeaway", table


def _deal_until(table: TourTable, wanted: Callable[[], bool]) -> None:
    while not wanted():
        table.next_deal()
    table.look()
