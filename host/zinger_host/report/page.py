"""Fills in the report and the sheets for families. They need no other file, no network and no script."""

import base64
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import jinja2

from zinger.core.names import sort_key
from zinger.core.setup import GAMES
from zinger_host.artwork.pictures.font import FONT, TEXT_FONT
from zinger_host.artwork.pictures.silhouettes import outline
from zinger_host.errors import ZingerError
from zinger_host.languages import current, gettext, ngettext
from zinger_host.plain_text import plain
from zinger_host.records.dates import local
from zinger_host.records.game import Child, Game
from zinger_host.report import wording
from zinger_host.report.assessment import MIN_GAMES, Need
from zinger_host.report.children import ChildReport, by_need
from zinger_host.report.choosing import Report

MAX_CHILDREN = 100
_RECENT = 60  # games in the row of wins
_TINTS = ("#e8830f", "#1aa3a0", "#f055a1", "#b9783f", "#3aa84a", "#9a6bff", "#f06464", "#4a8df5")


def class_report(report: Report) -> str:
    """Who needs help, and then each child's figures."""
    games, children = report.games, report.children
    if len(children) > MAX_CHILDREN:
        message = gettext("A page holds %(count)d players at most: choose one Zinger, group or player.")
        raise ZingerError(message % {"count": MAX_CHILDREN})
    drawn = {kind for child in children for kind, each in child.assessments.items() if each.detail}
    return _render(
        "report/report.html",
        by_need(children),
        games=games,
        kinds=[kind for kind in GAMES if kind in drawn],
        days=_days(games),
        undated=sum(not game.when.at for game in games),
        left=by_need(report.left),
        waiting=[child.title for child in report.waiting],
        grouped=any(each.child.group for each in children),
        zingers=_zingers_of_namesakes(report),
        notices=report.notices,
        recent=_RECENT,
        min_games=MIN_GAMES,
        Need=Need,
    )


def family_sheets(report: Report) -> str:
    """A sheet of paper for each child, in order of name. Those who have left get one only if all have."""
    present = [each for each in report.children if not each.child.removed] or report.children
    children = present + [ChildReport(child, [], {}) for child in report.waiting]
    return _render("report/family.html", sorted(children, key=lambda each: sort_key(each.child.title)))


def _render(template: str, children: Sequence[ChildReport], **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("zinger_host", ""),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.install_gettext_callables(gettext, ngettext, newstyle=True)  # type: ignore[attr-defined]
    environment.policies["ext.i18n.trimmed"] = True
    environment.filters |= {
        "plain": plain,
        "tint": _tint,
        "layers": _layers,
        "decimal": wording.decimal,
        "even_share": _even_share,
    }
    return environment.get_template(template).render(
        language=current().replace("_", "-"),
        children=children,
        pictures=sorted({each.child.picture for each in children} | {"star"}),
        fonts={600: _embedded(TEXT_FONT), 800: _embedded(FONT)},
        today=wording.day_and_year(date.today()),
        **values,
    )


def _zingers_of_namesakes(report: Report) -> dict[Child, str]:
    """Where children of one name play on different Zingers, the name of each one's Zinger."""
    return {
        each.child: report.zinger_names.get(each.zinger, each.zinger)
        for each in report.children
        for other in report.children
        if other.child.title == each.child.title and other.zinger != each.zinger
    }


def _days(games: Sequence[Game]) -> list[str]:
    """The first and the last day of play, or the only day. It is empty if any game has no date."""
    moments = [game.when.at for game in games if game.when.at]
    ends = (min(moments), max(moments)) if len(moments) == len(games) else ()
    return list(dict.fromkeys(wording.day_and_year(local(moment).date()) for moment in ends))


def _tint(child: Child) -> str:
    return _TINTS[child.profile % len(_TINTS)]


def _even_share(child: ChildReport) -> int:
    """The wins that would be theirs if all at the table won equally often."""
    return round(sum(1 / len(each.game.setup.entrants) for each in child.contests))


def _layers(name: str) -> list[tuple[str, bool]]:
    """A silhouette as SVG polygons in a square of 100."""
    return [
        (" ".join(f"{x * 100:.1f},{y * 100:.1f}" for x, y in points), ink) for points, ink in outline(name)
    ]


def _embedded(font: Path | str) -> str:
    return base64.b64encode(Path(font).read_bytes()).decode()
