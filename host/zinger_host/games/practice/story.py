"""A logged round of Practice in words, as rows, as JSON and as a scenario."""

from collections.abc import Iterator
from typing import Any

from zinger.core.practice import PracticeMatch
from zinger.core.practice_answers import MEMORY, TOP, is_right, solution
from zinger.core.setup import Entrant, Setup
from zinger.table import TILE_NAMES
from zinger_host.games.practice.narration import answered, asked, rung_in_words, task
from zinger_host.records.game import Game
from zinger_host.records.story import Story


class PracticeStory(Story):
    round_word = "question"
    scores_word = "Right answers"
    no_winner = "The round was not finished."
    columns = ("kind", "question", "solution", "chosen", "right", "difficulty", "level", "answer_ms")

    def facts(self, entrant: Entrant) -> list[str]:
        return [rung_in_words(min(memory(entrant)["level"], TOP))]

    def scores(self, game: Game) -> list[int]:
        right = [play.player for play in game.plays if is_right(play)]
        return [right.count(player) for player in range(len(game.setup.entrants))]

    def rounds(self, game: Game) -> Iterator[tuple[str, list[str]]]:
        names = game.names
        for play in game.plays:
            yield asked(play.question), [f"{names[play.player]} {answered(play)}."]

    def player_json(self, setup: Setup, entrant: Entrant) -> dict[str, Any]:
        return {"easy": entrant.easy, **memory(entrant)}

    def plays(self, game: Game) -> list[dict[str, Any]]:
        return [
            {
                "player": play.player,
                **play.question._asdict(),
                "button": TILE_NAMES[play.button],
                "right": is_right(play),
                "level": play.level,
                "answer_ms": next(iter(notes.get("shown_ms", ())), None),
                "dots": any(notes.get("dots", ())),
            }
            for play, notes in zip(game.plays, game.notes, strict=True)
        ]

    def rows(self, game: Game) -> Iterator[tuple[int, int | None, dict[str, Any]]]:
        """The round, the player and the cells of each answer."""
        for count, (play, plain) in enumerate(zip(game.plays, self.plays(game), strict=True), 1):
            question = play.question
            cells = {name: plain[name] for name in ("kind", "difficulty", "level", "answer_ms")}
            cells |= {
                "question": task(question),
                "solution": solution(question),
                "right": int(plain["right"]),
            }
            yield count, play.player, cells | {"chosen": question.choices[play.button]}

    def scenario(self, game: Game) -> dict[str, Any]:
        return {
            "seed": game.setup.seed,
            "players": [{"seat": entrant.seat, **memory(entrant)} for entrant in game.setup.entrants],
            **dict(zip(("questions", "ladder"), game.setup.options, strict=False)),
            "answers": list(_answers(game)),
            "expect": {"scores": game.scores()},
        }

    def match(self, setup: Setup) -> PracticeMatch:
        return PracticeMatch(setup)

    def play_the_end(self, match: object) -> None:
        assert isinstance(match, PracticeMatch)
        if not match.finished and len(match.unfinished()) < len(match.learners):  # someone was away
            match.finish()


def _answers(game: Game) -> Iterator[str]:
    """A scenario's answers, with a pass for each turn of a child who was away."""
    match = PracticeMatch(game.setup)
    for play in game.plays:
        while play.player != match.player and play.player in match.unfinished():
            match.pass_turn()
            yield "pass"
        if not match.finished:
            match.answer(play.button)
        yield TILE_NAMES[play.button]
    if game.winners and not match.finished:
        yield "end"


def memory(entrant: Entrant) -> dict[str, int]:
    """What the Zinger remembered of the child as the round began."""
    return dict.fromkeys(MEMORY, 0) | dict(zip(MEMORY, entrant.memory, strict=False))
