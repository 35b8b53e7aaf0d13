"""`zinger simulate` for Together."""

import random
from collections.abc import Sequence
from itertools import islice
from statistics import fmean

from zinger.core.deck import CARDS, Deck, built_in
from zinger.core.setup import Entrant
from zinger.games.together.rules import TogetherMatch
from zinger.games.together.seating import challenge
from zinger_host.errors import ZingerError
from zinger_host.games.trials import game_seeds, player_entries
from zinger_host.narration import counted
from zinger_host.terminal import console, print_json, progress

HELP = """Together finds how often a table beats the tortoise. A player is four,
seven, adult or masher. For example:
  zinger simulate --game together --players four,seven,adult"""
OPTIONS = ()
# The side of each one's card, and their chance of a wrong call in a deal. A masher presses both buttons.
KINDS = {"four": (0, 0.2), "seven": (1, 0.08), "adult": (1, 0.0), "masher": (0, 1.0)}


def play(kinds: Sequence[str], seed: int, deck: Deck) -> TogetherMatch:
    """One game, with cards drawn by lot. The tiles wait, so in the end everyone takes what they can."""
    luck = random.Random(seed)
    entrants = [
        Entrant(seat, [card * 2 + KINDS[kind][0]], easy=kind in ("four", "masher"))
        for seat, (kind, card) in enumerate(zip(kinds, luck.sample(range(CARDS), len(kinds)), strict=True))
    ]
    match = TogetherMatch(challenge(seed, entrants, deck))
    while not match.finished:
        match.deal()
        for player, kind in enumerate(kinds):
            buttons, usable = luck.sample((0, 1), 2), match.usable(player)
            if kind != "masher":
                slips = luck.random() < KINDS[kind][1]
                buttons = [button for button in buttons if button not in usable][:slips] + usable
            for button in buttons:
                match.press(player, button)
        match.end_deal()
    return match


def simulate(games: int, seed: int, players: str, limit: int, as_json: bool) -> None:
    kinds = parse_players(players)
    deck = built_in()
    with progress() as bar:
        seeds = bar.track(islice(game_seeds(seed), games), games, description="Playing")
        results = [(bool(m.winners), m.deals, m.steps) for m in (play(kinds, s, deck) for s, _ in seeds)]
    won, deals, length = (round(fmean(column), 4) for column in zip(*results, strict=True))
    if as_json:
        facts = {"game": "together", "games": games, "seed": seed, "players": kinds}
        print_json(facts | {"won": won, "deals": deals, "steps": length})
        return
    out = console()
    out.print(f"{counted(games, 'game')} of Together for {', '.join(kinds)}, from seed {seed}", style="bold")
    out.print(
        f"The table won {won:.0%}. On average a game took {deals:.0f} deals, of the tortoise's {length:.0f}."
    )


def parse_players(text: str) -> list[str]:
    """Reads `--players`: a list of kinds of player, or the size of a family."""
    entries = player_entries(text, "together", "")
    if text.strip().isdigit():
        return (["four", "seven", "adult"] * 2)[: len(entries)]
    for entry in entries:
        if entry not in KINDS:
            raise ZingerError(f"a Together player is one of {', '.join(KINDS)}, not {entry!r}")
    return entries
