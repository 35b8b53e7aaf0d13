"""A logged game of Together in words, as rows and as JSON."""

from collections.abc import Iterator
from typing import Any

from zinger.core.deck import face_name
from zinger.core.setup import Entrant, Setup
from zinger.games.together.rules import VERDICTS, TogetherMatch
from zinger.table import TILE_NAMES
from zinger_host.records.game import Game
from zinger_host.records.story import Story

_DID = {"took": "took {}.", "wrong": "called {} wrongly.", "resting": "called {} wrongly, and had to rest."}


class TogetherStory(Story):
    round_word = "deal"
    scores_word = "Spaces covered"
    no_winner = "The tortoise got home first."
    columns = ("yellow", "blue", "button", "number", "verdict", "hinted")

    def result(self, game: Game) -> str:
        return "the table won" if game.winners else "the tortoise won"

    def facts(self, entrant: Entrant) -> list[str]:
        return [face_name(face) for face in entrant.faces] + ["easy play"] * entrant.easy

    def settings(self, setup: Setup) -> dict[str, Any]:
        return {"steps": sum(setup.options[:1])}

    def player_json(self, setup: Setup, entrant: Entrant) -> dict[str, Any]:
        return {"easy": entrant.easy, "faces": list(entrant.faces)}

    def scores(self, game: Game) -> list[int]:
        took = [
            call["player"] for deal in self.plays(game) for call in deal["calls"] if call["verdict"] == "took"
        ]
        return [took.count(player) for player in range(len(game.setup.entrants))]

    def plays(self, game: Game) -> list[dict[str, Any]]:
        players = range(len(game.setup.entrants))
        return [
            {
                "tiles": [yellow, blue],
                "away": [player for player in players if away >> player & 1],
                "hinted": [player for player in players if hinted >> player & 1],
                "calls": [
                    {
                        "player": player,
                        "button": TILE_NAMES[button],
                        "number": (yellow, blue)[button],
                        "verdict": VERDICTS[verdict],
                    }
                    for player, button, verdict in zip(calls[::3], calls[1::3], calls[2::3], strict=True)
                ],
            }
            for yellow, blue, away, hinted, *calls in game.plays
        ]

    def rounds(self, game: Game) -> Iterator[tuple[str, list[str]]]:
        names = game.names
        for count, deal in enumerate(self.plays(game), 1):
            lines = [f"{names[player]} was away." for player in deal["away"]]
            lines += [f"{names[player]} had a hint." for player in deal["hinted"]]
            lines += [f"{names[c['player']]} {_DID[c['verdict']].format(c['number'])}" for c in deal["calls"]]
            if count == game.rounds and game.winners:
                lines.append("The cards were full before the tortoise got home.")
            yield "yellow {}, blue {}".format(*deal["tiles"]), lines

    def rows(self, game: Game) -> Iterator[tuple[int, int | None, dict[str, Any]]]:
        """One for each call, and one for a deal that had none."""
        for count, deal in enumerate(self.plays(game), 1):
            tiles = dict(zip(TILE_NAMES, deal["tiles"], strict=True))
            for call in deal["calls"]:
                player = call.pop("player")
                yield count, player, tiles | call | {"hinted": int(player in deal["hinted"])}
            if not deal["calls"]:
                yield count, None, tiles

    def match(self, setup: Setup) -> TogetherMatch:
        return TogetherMatch(setup)
