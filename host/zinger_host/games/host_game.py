"""What the host can ask of a game, with a default for every answer.

This file and each game's `__init__.py` also load on MicroPython, and where only a report is wanted. So a
game imports each of its larger parts inside the method that needs it.
"""

from zinger.table import BLUE, DEAL, YELLOW
from zinger_host.errors import ZingerError
from zinger_host.records.story import Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from zinger.core.deck import Deck
    from zinger.core.setup import Setup
    from zinger_host.artwork.cards.guide import GuideSection
    from zinger_host.games.live import LiveView
    from zinger_host.games.parts import CardChances, Demo, Simulation, TableControls, TablePlayer
    from zinger_host.games.tours import Tour
    from zinger_host.report.assessment import Appearance, Assessment

MAX_ROUNDS = 1000  # in a game between computers: ties can repeat without end
STAND_IN = 2  # the level at which a computer plays for a person


class HostGame:
    """A game overrides the methods that it has something for."""

    def __init__(self, game: str) -> None:
        self.id = game

    def story(self) -> Story:
        """How `zinger logs` tells, exports and replays it."""
        return Story(self.id)

    def assess(self, appearances: "Sequence[Appearance]") -> "Assessment | None":
        """What the report says of one child's games of this kind. None says nothing."""
        return None

    def show_live(self, view: "LiveView", status: "dict[str, Any]") -> str:
        """Fills in the view for `zinger watch`, and returns its heading."""
        if scores := list(zip(view.names, status.get("scores", ()), strict=False)):
            each = ", ".join(f"{name} {int(score)}" for name, score in scores)
            view.events.append(f"{self.story().scores_word}: {each}.")
        return f"{self.story().name} is being played."

    def player(self) -> "TablePlayer":
        """How a `Table` plays it, for tests and the soak. This must run on MicroPython too.

        It should keep no reference to the scene while a game ends, or the game could not leave memory.
        """
        return _TakingTurns()

    def play(self, setup: "Setup") -> "tuple[Any, Iterator[Any]]":
        """A match between computers, and its records as they are played. Also for MicroPython."""
        raise ZingerError(f"{self.story().name} has no computer players.")

    def judge(self, scenario: object, story: "list[str] | None") -> "dict[str, object]":
        """A scenario's result for `zinger referee`, explained in `story`. Also for MicroPython."""
        raise ValueError(f"{self.story().name} has no scenarios")

    def demo(self) -> "Demo | None":
        """For `zinger demo`."""
        return None

    def simulation(self) -> "Simulation | None":
        """For `zinger simulate`."""
        return None

    def card_chances(self, deck: "Deck", goal: str, games: int) -> "CardChances | None":
        """For `zinger deck check`, from a game in which a deck's cards play against each other."""
        return None

    def guide(self) -> "GuideSection | None":
        """Its part of the picture guide that `zinger cards` prints."""
        return None

    def tours(self) -> "Sequence[Tour]":
        """Its screens, for the manual's pictures and the tests."""
        from zinger_host.games.tours import short_tour

        return [short_tour(self.id)]


class _TakingTurns:
    """Plays a game that it knows nothing about: Deal, then each seat's two buttons in turn."""

    def ready(self, table: "TableControls") -> bool:
        return True

    def play_on(self, table: "TableControls") -> None:
        game = table.scene.name
        seats = table.console.sitting.joined
        for button in [DEAL] + [seat * 2 + colour for seat in seats for colour in (YELLOW, BLUE)]:
            if table.scene.name == game:
                table.press(button)
                table.wait(500)
