"""Plays seeded games between computer players and prints each as the game log would store it."""

import sys

from zinger import games
from zinger.core.deck import DECKS, built_in
from zinger.core.rng import Rng
from zinger.core.setup import DEALINGS, FINAL_ROUNDS, GAMES, GOALS, WRONG_CALLS, Entrant, Setup
from zinger.store.contents import pack_setup
from zinger.store.log import seal_play
from zinger_host.simulation.games import play

NAMES = ("Zoë", "zoe", "Émile", "Žofie", "Яна", "Ann")
FIRST_SLOW = 200  # from this game on, all are Zingo under the rule `slow`, with every deck and dealing
FIRST_PRACTICE = 240


def setup_for(number):
    """Game 0, 2, 4... is Zingo and the others are Zoinx, with every kind of setting among them."""
    rng = Rng(number, 7)
    each = 1 + rng.below(3)
    cards = list(range(6))
    rng.shuffle(cards)
    faces = [card * 2 + rng.below(2) for card in cards]
    named = rng.below(2)
    entrants = [
        Entrant(
            seat,
            faces[seat * each : seat * each + each],
            name=NAMES[rng.below(6)] if named else "",
            computer=1 + rng.below(3),
            easy=rng.below(3) == 0,
            delay_ms=rng.below(2) * rng.below(2000),
            think_ms=rng.below(2) * 6000,
        )
        for seat in range(2 + rng.below(6 // each - 1))
    ]
    seed = rng.below(1 << 15) << 15 | rng.below(1 << 15)
    rules = GOALS[rng.below(6)], 1 + rng.below(300), WRONG_CALLS[rng.below(3)], FINAL_ROUNDS[rng.below(2)]
    if number >= FIRST_SLOW:
        deck, dealing = built_in(DECKS[number % 4]), DEALINGS[number // 4 % 2]
        return Setup("zingo", seed, entrants, deck, rules[0], rules[1], "slow", dealing=dealing)
    return Setup(GAMES[number % 2], seed, entrants, built_in(), *rules)


def practice_for(number):
    rng = Rng(number, 7)
    entrants = [
        Entrant(seat, memory=[rng.below(2900), 0, 0, rng.below(41), rng.below(1 << 16) << 5])
        for seat in range(1 + number % 6)
    ]
    return Setup("practice", rng.below(1 << 15) << 15 | rng.below(1 << 15), entrants, options=[5, 2])


def game_line(number):
    setup = setup_for(number) if number < FIRST_PRACTICE else practice_for(number)
    match, records = play(setup)
    codec = games.find(setup.game).codec()
    data = pack_setup(setup) + b"".join([seal_play(codec, record, {}) for record in records])
    return "%s %s" % (data.hex(), match.game.winners)


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        print(game_line(number))
