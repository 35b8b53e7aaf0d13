"""A Practice scenario. Its questions come from its seed, as they do on a Zinger."""

from zinger.core.practice import QUESTIONS, PracticeMatch
from zinger.core.practice_answers import MEMORY, MOST, solution
from zinger.core.setup import MAX_PLAYERS, Entrant, Setup, within
from zinger_host.games.practice.narration import answered, asked
from zinger_host.games.scenario_fields import Fields, Place, shown

_KEYS = ("game", "seed", "players", "questions", "ladder", "answers", "expect")
_ANSWERS = ("yellow", "blue", "right", "wrong", "pass", "end")
_PLAYER_KEYS = ("seat",) + MEMORY  # noqa: RUF005  # MicroPython cannot unpack into a tuple


def judge(scenario: object, story: "list[str] | None") -> "dict[str, object]":
    fields = Fields("a Practice scenario", scenario, _KEYS)
    players = fields.entries("players")
    within("the number of players", len(players), 1, MAX_PLAYERS)
    entrants = [_entrant(index, entry) for index, entry in enumerate(players)]
    each = within("questions", fields.number("questions", QUESTIONS // len(players)), 1, QUESTIONS)
    options = [each, fields.number("ladder", 1 if fields.number("questions", 0) else 0)]
    match = PracticeMatch(Setup("practice", fields.number("seed", 0), entrants, options=options))
    for index, entry in enumerate(fields.entries("answers")):
        with Place("answer", index):
            if entry not in _ANSWERS:
                raise ValueError(f"an answer is one of {', '.join(_ANSWERS)}, not {shown(entry)}")
            if entry in ("pass", "end"):
                (match.pass_turn if entry == "pass" else match.finish)()
                continue
            right = match.question.choices.index(solution(match.question))
            record = match.answer((0, 1, right, 1 - right)[_ANSWERS.index(entry)])
        if story is not None:
            story.append(f"Answer {index}: {asked(record.question)}")
            story.append(f"  Player {record.player} {answered(record)}. Level {record.level}.")
    return {
        "finished": match.finished,
        "winners": match.winners,
        "scores": [sum(learner.results) for learner in match.learners],
        "levels": [learner.level for learner in match.learners],
    }


def _entrant(index: int, entry: object) -> Entrant:
    with Place("player", index):
        fields = Fields("a player", entry, _PLAYER_KEYS)
        memory = [within(name, fields.number(name, 0), 0, MOST[place]) for place, name in enumerate(MEMORY)]
        return Entrant(fields.number("seat", index), memory=memory)
