"""A child's reaction times in stretches of time, without giving any game a date that it does not have."""

import itertools
import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from zinger_host.languages import gettext
from zinger_host.records.dates import When, local
from zinger_host.report.wording import day

MIN_CALLS = 5  # for a point on the plot
MAX_PERIODS = 52
_FEWEST_PERIODS = 3  # with fewer, runs of games show more than the calendar does
_RUNS = 6

Timed = tuple[When, Mapping[str, Sequence[float]]]  # a game, and its reactions in seconds by kind


@dataclass(frozen=True)
class Period:
    label: str
    seconds: dict[str, float]  # the median, for each kind that had enough calls


def _week_of(when: When) -> tuple[date, ...]:
    """The Monday of the game's week if that is known, else the days that it lies between, else nothing."""
    first, last = when.at or when.after, when.at or when.before
    if not first or not last:
        return ()
    days = local(first).date(), local(last).date()
    mondays = {each - timedelta(each.weekday()) for each in days}
    return tuple(mondays) if len(mondays) == 1 else days


def periods(games: Sequence[Timed]) -> tuple[str, list[Period]]:
    """What the periods are ("week" or "game"), and the last `MAX_PERIODS` of them in order."""
    timed = [game for game in games if game[1]]
    by_week = [
        _period([day(each) for each in stretch] or [gettext("undated")], list(group))
        for stretch, group in itertools.groupby(timed, lambda game: _week_of(game[0]))
    ]
    by_week = [period for period in by_week if period.seconds]
    if len(by_week) >= _FEWEST_PERIODS:
        return "week", by_week[-MAX_PERIODS:]
    size = max(1, math.ceil(len(timed) / _RUNS))
    runs = [(start, timed[start : start + size]) for start in range(0, len(timed), size)]
    by_game = [_period([str(at + 1), str(at + len(run))], run) for at, run in runs]
    return "game", [period for period in by_game if period.seconds]


def _period(ends: list[str], games: Sequence[Timed]) -> Period:
    span = gettext("%(first)s to %(last)s") % {"first": ends[0], "last": ends[-1]}
    kinds = {kind for _, reactions in games for kind in reactions}
    times = {kind: [each for _, reactions in games for each in reactions.get(kind, ())] for kind in kinds}
    return Period(
        ends[0] if ends[0] == ends[-1] else span,
        {kind: statistics.median(each) for kind, each in times.items() if len(each) >= MIN_CALLS},
    )
