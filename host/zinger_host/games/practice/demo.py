"""A round of Practice in the terminal."""

from zinger.core.practice import QUESTIONS, PracticeMatch
from zinger.core.practice_answers import LADDER, SETTLED, is_right
from zinger.core.rng import COMPUTERS, Rng
from zinger.core.setup import Entrant, Setup
from zinger_host.games.narrator import Narrator, seat_name
from zinger_host.games.practice.match import SimulatedChild, plays
from zinger_host.games.practice.narration import answered, asked, rung_in_words
from zinger_host.games.practice.simulation import parse_players
from zinger_host.narration import counted

OPTIONS = ()


def show(narrator: Narrator, seed: int, players: str | None) -> None:
    kinds = parse_players(players or "beginner,adder,expert")
    rng = Rng(seed, COMPUTERS)
    children = [SimulatedChild(rng, kind) for kind in kinds]
    entrants = [
        Entrant(seat, memory=[max(child.ability, 0), 0, 0, SETTLED]) for seat, child in enumerate(children)
    ]
    match = PracticeMatch(Setup("practice", seed, entrants, options=[QUESTIONS // len(entrants), LADDER]))
    narrator.say("Practice", style="bold")
    narrator.say("Children take turns to answer questions, each at their own level.\n")
    for seat, kind in enumerate(kinds):
        narrator.say("  ", seat_name(seat, 7), f"{kind}: {rung_in_words(match.learners[seat].level)}")
    narrator.pause(3)
    for record in plays(match, children):
        narrator.say("\n", seat_name(record.player, 7), asked(record.question))
        narrator.pause(1.5)
        narrator.say(" " * 7, answered(record), style="bold" if is_right(record) else "")
        narrator.pause(1)
    narrator.say("\nThe end! Everyone hatches a new friend.", style="bold")
    for seat, learner in enumerate(match.learners):
        narrator.say(
            "  ",
            seat_name(seat, 7),
            f"{counted(learner.stars, 'star')}, and next: {rung_in_words(learner.level)}",
        )
