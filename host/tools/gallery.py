"""Plays a Zinger to each of its screens and saves the pictures in `docs/screens`: `make screens`.

The manual shows these pictures, and the tests compare every screen with them.
"""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from zinger.shell.lineup import Lineup
from zinger.shell.run import run
from zinger.table import DEAL, MENU
from zinger_host import games
from zinger_host.artwork.voice.pack import ENGLISH
from zinger_host.games.tours import NAMES, Settings, Tour
from zinger_host.virtual.table import Table

FOLDER = Path(__file__).parents[2] / "docs" / "screens"

FolderTour = Callable[[Path], Iterator[tuple[str, Table]]]


def picture(table: Table) -> Image.Image:
    """What the panel shows once it has been sent everything."""
    while table.console.stage.send():
        pass
    pixels = table.board.screen.pixels
    swapped = bytearray(len(pixels))
    swapped[0::2], swapped[1::2] = pixels[1::2], pixels[0::2]
    return Image.frombytes("RGB", (320, 240), bytes(swapped), "raw", "BGR;16")


def switch_on(folder: Path, settings: Settings | None = None, seed: int = 1) -> Table:
    return Table(str(folder), settings, seed, painted=True)


def menu(folder: Path) -> Iterator[tuple[str, Table]]:
    table = switch_on(folder, NAMES | {"cards": 2, "side": "mixed", "goal": "frame"})
    table.join(0)
    table.open_menu()
    yield "menu", table
    for page, inner in (
        ("rules", ""),
        ("dealing", ""),
        ("players", "player0"),
        ("seats", "seat0"),
        ("zinger", ""),
    ):
        table.open_menu(f"/{page}")
        table.yellow(0)
        yield f"menu-{page}", table
        if inner:
            table.open_menu(f"/{inner}")
            yield f"menu-{inner[:-1]}", table
            table.press(MENU)
        table.press(MENU)
    table.open_menu("/zinger", "language")
    yield "menu-language", table


def groups(folder: Path) -> Iterator[tuple[str, Table]]:
    settings: Settings = {"group": 2, "group2.name": "Foxes"}
    for number, name in enumerate(("Amara", "Jun", "Leo", "Noor", "Priya"), 17):
        settings |= {f"player{number}.name": name, f"player{number}.group": 2}
    table = switch_on(folder, settings)
    table.join(0, 3)
    yield "join-group", table
    table.open_menu()
    yield "menu-group", table


def access(folder: Path) -> Iterator[tuple[str, Table]]:
    table = switch_on(folder / "switch", {"player1.one_switch": True})
    table.start(0, 3)
    table.wait(2500)
    yield "one-switch", table
    table = switch_on(folder / "away", {"game": "practice"})
    table.start(0, 3)
    table.wait(29_000)
    yield "away-soon", table
    table.wait(12_000)
    yield "away", table


def notices(folder: Path) -> Iterator[tuple[str, Table]]:
    table = switch_on(folder)
    table.join(0, 3)
    setup = Lineup(table.console.sitting).setup(0)
    table.console.sitting.tally(setup.entrants)
    table.console.go("win", setup, [0, 1])
    table.wait(2500)
    yield "shared-win", table
    for news in ("nearly_full", "failing", "hung"):
        table.console.go("notice", news)
        table.wait(100)
        yield news.replace("_", "-"), table
    table.board.capture.levels = 1 << MENU
    run(table.board)
    yield "repl", table


def selftest(folder: Path) -> Iterator[tuple[str, Table]]:
    """A faultless two-seat build, then six seats with a dead button and a swapped pair."""
    for name, presses in (
        ("passed", (0, 1, 2, 3, DEAL, DEAL, DEAL, DEAL)),
        ("faults", (0, DEAL, 3, 3, 2, 2, *range(4, 12))),
    ):
        table = switch_on(folder / name)
        table.board.speaker.pack = str(ENGLISH)
        table.console.go("selftest")
        table.reach("selftest")
        shots = {
            "passed": {0: "card", 13: "walk", 14: "lights", 15: "sound", 16: "voice"},
            "faults": {8: "buttons"},
        }[name]
        for index, button in enumerate((DEAL, DEAL, DEAL, DEAL, MENU, *presses, DEAL, DEAL, DEAL, DEAL)):
            if index in shots:
                yield f"selftest-{shots[index]}", table
            table.press(button)
            table.wait(400)
        yield f"selftest-{name}", table


def _in_a_folder(tour: Tour) -> FolderTour:
    """Gives a game's tour real tables, each with its flash in the folder."""

    def take(folder: Path) -> Iterator[tuple[str, Table]]:
        for name, table in tour(
            lambda flash, settings=None, seed=1: switch_on(folder / flash, settings, seed)
        ):
            assert isinstance(table, Table)
            yield name, table

    take.__name__ = tour.__name__
    return take


TOURS: tuple[FolderTour, ...] = (
    *(_in_a_folder(tour) for game in games.every().values() for tour in game.tours()),
    menu,
    groups,
    access,
    notices,
    selftest,
)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for tour in TOURS:
        with tempfile.TemporaryDirectory() as folder:
            for name, table in tour(Path(folder)):
                picture(table).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
