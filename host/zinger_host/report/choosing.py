"""Whom a report tells of, and what it has to say of the library as a whole."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from zinger.core.names import sort_key
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext, ngettext
from zinger_host.records.catalogue import Library
from zinger_host.records.directory import Directory
from zinger_host.records.game import Child, Game
from zinger_host.report.assessment import Assessor
from zinger_host.report.children import ChildReport, by_need, child_reports, yet_to_play


@dataclass
class Report:
    """What a report holds. The command and the page both get it from `make_report`."""

    children: list[ChildReport]  # those who have played
    waiting: list[Child]  # those who have yet to
    notices: list[str]
    left: list[ChildReport] = field(default_factory=list)  # who have left, and are folded away
    zinger_names: Mapping[str, str] = field(default_factory=dict)  # by id, for those that have been named

    @property
    def games(self) -> list[Game]:
        return list(dict.fromkeys(each.game for child in self.children for each in child.appearances))

    def as_json(self) -> dict[str, Any]:
        return {
            "children": [each.as_json() for each in by_need(self.children + self.left)],
            "yet_to_play": [child.title for child in self.waiting],
            "notices": self.notices,
        }


def make_report(
    library: Library,
    kinds: Mapping[str, Assessor],
    players: Sequence[str] = (),
    groups: Sequence[str] = (),
    since: date | None = None,
    until: date | None = None,
) -> Report:
    """Reports on everyone, or on these players and groups. The period includes both dates."""
    games = [game for game in library.games if game.when.may_lie_within(since, until)]
    if not games and (since or until):
        raise ZingerError(gettext("No game in the library was played in that period."))
    everyone = child_reports((game for game in games if game.state != "damaged" and game.rounds), kinds)
    if not everyone:
        raise ZingerError(
            gettext("Too few games to tell: only guests and computers have played a deal or a turn.")
        )
    _check_groups(everyone, groups)
    children = [each for each in everyone if _is_in(each.child, groups)]
    notices = _notices(library)
    if unsure := sum(not game.when.lies_within(since, until) for game in games):
        may_not = ngettext(
            "%(count)d game has no exact date, and may lie outside the period.",
            "%(count)d games have no exact date, and may lie outside the period.",
            unsure,
        )
        notices.append(may_not % {"count": unsure})
    if players:  # their family may read it, so it names nobody else
        wanted = {_only_child(library.directory, children, name) for name in players}
        return Report([each for each in children if each.child in wanted], [], notices)
    shown = {each.child for each in children}
    if alike := [each[0].name for each in library.directory.lookalikes() if shown.intersection(each)]:
        look_alike = gettext("Some rows look like one child's, and can be merged: %(names)s.")
        notices.append(look_alike % {"names": ", ".join(alike)})
    waiting = [child for child in yet_to_play(library.enrolled, everyone) if _is_in(child, groups)]
    present = [each for each in children if not each.child.removed]
    left = [each for each in children if each.child.removed and present]
    return Report(present or children, waiting, notices, left, library.directory.zinger_names)


def _is_in(child: Child, groups: Sequence[str]) -> bool:
    return not groups or sort_key(child.group) in map(sort_key, groups)


def _check_groups(children: list[ChildReport], groups: Sequence[str]) -> None:
    known = {sort_key(each.child.group): each.child.group for each in children if each.child.group}
    for name in groups:
        if sort_key(name) not in known:
            played = ", ".join(known.values()) or "none"
            raise ZingerError(f"No group called {name} has played. These have: {played}.")


def _only_child(directory: Directory, reports: list[ChildReport], name: str) -> Child:
    """The child with this name. If there are several, it is the one who has not left."""
    called = directory.called(name)
    called = [child for child in called if not child.removed] or called
    played = [each.child for each in reports if each.child in called]
    if called and not played:
        raise ZingerError(gettext("%(name)s has no games in the library yet.") % {"name": name})
    return directory.only(name, played)


def _notices(library: Library) -> list[str]:
    notices = library.losses + library.gaps
    if damaged := sum(game.state == "damaged" for game in library.games):
        left_out = ngettext(
            "Left out for a damaged log: %(count)d game.",
            "Left out for a damaged log: %(count)d games.",
            damaged,
        )
        notices.append(left_out % {"count": damaged})
    elif library.damage:  # a game whose start is damaged is not among the games at all
        notices.append(gettext("Part of the log cannot be read, so games may be missing."))
    if any(child and child.is_guest for game in library.games for child in game.children):
        notices.append(gettext("Guests are left out, because they may be a different child each time."))
    return notices
