"""How the log of one kind of game is told, exported and replayed.

It also loads on MicroPython, so that a small game can be a single file.
"""

import json

from zinger import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any, Protocol

    from zinger.core.setup import Entrant, Setup
    from zinger_host.records.game import Game

    class Result(Protocol):
        @property
        def finished(self) -> bool: ...
        @property
        def winners(self) -> Sequence[int]: ...

    class Replayable(Protocol):
        """A match of the core. Replaying a true record returns an equal one."""

        @property
        def game(self) -> Result: ...
        def replay(self, __record: Any) -> object: ...


class Story:
    """A game overrides what it can say better. As it stands, this shows each play as the log has it."""

    round_word = "round"
    scores_word = "Points"
    no_winner = "Nobody won."
    columns: "Sequence[str]" = ("play",)  # of the cells that `rows` gives

    def __init__(self, game: str) -> None:
        self.name = game[0].upper() + game[1:]
        self.is_a_contest = games.find(game).is_contest  # if not, its "winners" only finished

    def title(self, setup: "Setup") -> str:
        return self.name

    def result(self, game: "Game") -> str:
        """How a finished game that is no contest came out, in a word or two."""
        return "finished"

    def facts(self, entrant: "Entrant") -> "list[str]":
        """What to say of a player before the game, beside their seat and level."""
        return []

    def scores(self, game: "Game") -> "list[int]":
        """Each player's score, or an empty list if the game keeps none."""
        return []

    def rounds(self, game: "Game") -> "Iterator[tuple[str, list[str]]]":
        """A heading and some sentences for each round."""
        for play in self.plays(game):
            yield ", ".join(f"{name} {value}" for name, value in play.items()), []

    def settings(self, setup: "Setup") -> "dict[str, Any]":
        """The game's settings, for JSON."""
        return {}

    def player_json(self, setup: "Setup", entrant: "Entrant") -> "dict[str, Any]":
        """What JSON says of a player, beside their name, seat and picture."""
        return {}

    def plays(self, game: "Game") -> "list[dict[str, Any]]":
        """Each round, for JSON."""
        return [play._asdict() if hasattr(play, "_asdict") else {"play": play} for play in game.plays]

    def rows(self, game: "Game") -> "Iterator[tuple[int, int | None, dict[str, Any]]]":
        """For each row of CSV: its round, counted from 1; its player, or None; and its cells."""
        for count, play in enumerate(self.plays(game), 1):
            yield count, None, {"play": json.dumps(play)}

    def scenario(self, game: "Game") -> "dict[str, Any] | None":
        """The game for `zinger referee`, or None if this kind has no scenarios.

        Its `expect` holds what is true whether or not the game was finished.
        """
        return None

    def match(self, setup: "Setup") -> "Replayable | None":
        """A new match on which to replay the log, or None if this kind cannot be replayed."""
        return None

    def play_the_end(self, match: "Replayable") -> None:
        """After the last play of a game that finished, do what its end adds to them."""

    def is_over(self, match: "Replayable") -> bool:
        return match.game.finished
