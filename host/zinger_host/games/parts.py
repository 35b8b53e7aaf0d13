"""The types of a game's optional parts. A module with these names in it will do for one."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from zinger.shell.console import Console
    from zinger_host.games.narrator import Narrator


class TableControls(Protocol):
    """What a game's player may use of a `zinger_host.virtual.table.Table`."""

    @property
    def console(self) -> "Console": ...
    @property
    def scene(self) -> Any: ...
    def wait(self, ms: int = 0, us: int = 0) -> None: ...
    def until(self, condition: Callable[[], object], seconds: int = 60) -> None: ...
    def press(self, *buttons: int, ms: int = 40) -> None: ...
    def yellow(self, seat: int) -> None: ...
    def blue(self, seat: int) -> None: ...


class TablePlayer(Protocol):
    """Each of its functions becomes a method of the `Table`, while its game is the chosen one."""

    def ready(self, table: TableControls) -> bool:
        """Whether the game has begun, and waits for a press."""

    def play_on(self, table: TableControls) -> None:
        """Plays one round."""


class CardChances(Protocol):
    """Each card's share of the wins."""

    def warnings(self) -> list[str]: ...
    def as_json(self) -> dict[str, object]: ...
    def print(self) -> None: ...


class HasOptions(Protocol):
    @property
    def OPTIONS(self) -> Sequence[Callable[[Any], Any]]:
        """Each is a `click.option`, whose value arrives as a keyword argument."""


class Demo(HasOptions, Protocol):
    def show(self, narrator: "Narrator", seed: int, players: str | None, *_: Any, **options: Any) -> None: ...


class Simulation(HasOptions, Protocol):
    @property
    def HELP(self) -> str: ...
    def simulate(
        self, games: int, seed: int, players: str, limit: int, as_json: bool, *_: Any, **options: Any
    ) -> None: ...
