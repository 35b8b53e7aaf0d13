"""Buzzer on the host."""

from zinger.games.buzzer.rules import BuzzerMatch
from zinger_host.games.host_game import HostGame
from zinger_host.records.story import Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from zinger.core.setup import Setup
    from zinger_host.records.game import Game


class BuzzerStory(Story):
    round_word = "question"

    def match(self, setup: "Setup") -> BuzzerMatch:
        return BuzzerMatch(setup)

    def scores(self, game: "Game") -> "list[int]":
        return [sum(play[2] >> player & 1 for play in game.plays) for player in range(len(game.names))]

    def plays(self, game: "Game") -> "list[dict[str, Any]]":
        players = range(len(game.names))
        return [
            {
                "early": [player for player in players if early >> player & 1],
                "scored": [player for player in players if scored >> player & 1],
                "buzzes": [
                    {"player": player, "us": us, "place": place, "refused": place < refused}
                    for player, us, place in zip(buzzes[::3], buzzes[1::3], buzzes[2::3], strict=True)
                ],
            }
            for early, refused, scored, *buzzes in game.plays
        ]

    def rounds(self, game: "Game") -> "Iterator[tuple[str, list[str]]]":
        names = game.names
        for play in self.plays(game):
            lines = [f"{names[player]} pressed too early." for player in play["early"]]
            for buzz in play["buzzes"]:
                lines.append(f"{buzz['place'] + 1}. {names[buzz['player']]}, after {buzz['us'] / 1e6:.3f} s.")
            scorers = " and ".join(names[player] for player in play["scored"])
            yield f"a point for {scorers or 'nobody'}", lines


class HostBuzzer(HostGame):
    def story(self) -> Story:
        return BuzzerStory(self.id)


GAME = HostBuzzer("buzzer")
