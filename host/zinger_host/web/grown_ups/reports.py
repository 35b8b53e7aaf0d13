"""The report and the sheets for families, made as `zinger report` makes them."""

import json
from datetime import date
from functools import lru_cache
from typing import Any

from zinger.core.names import sort_key
from zinger_host import games
from zinger_host.errors import ZingerError
from zinger_host.folders import library_folder
from zinger_host.languages import current, gettext
from zinger_host.records import catalogue
from zinger_host.report import page
from zinger_host.report.choosing import Report, make_report
from zinger_host.web.grown_ups.zingers import Zingers


def report(zingers: Zingers, kind: str, who: str, since: str, until: str) -> dict[str, Any]:
    """`kind` is "report", "families" or "json". `who` is empty, or one of the `choices` that it gave."""
    files = tuple(
        (path, path.read_bytes()) for path in sorted(library_folder().rglob("*.*")) if path.is_file()
    )
    try:
        whole = _whole_report(since, until, current(), hash(files))
    except ZingerError as error:
        return {"why_not": str(error), "choices": [], "who": ""}
    parts = _parts(whole)
    chosen = parts[who][1] if who in parts else whole
    made = {
        "choices": [(key, title) for key, (title, _) in parts.items()],
        "who": who if who in parts else "",
    }
    if kind == "json":
        return made | {"name": "zinger-report.json", "contents": json.dumps(chosen.as_json())}
    try:
        contents = (page.family_sheets if kind == "families" else page.class_report)(chosen)
    except ZingerError as error:
        return made | {"why_not": str(error)}
    return made | {"name": f"zinger-{kind}-{date.today()}.html", "contents": contents}


@lru_cache(maxsize=1)
def _whole_report(since: str, until: str, *_: object) -> Report:
    """The report on everyone. It is cached until the language or a file of the library changes."""
    library = catalogue.load(library_folder(), games.every())
    if not library.games:
        raise ZingerError(gettext("There are no games yet. The report begins after the first."))
    first, last = (date.fromisoformat(day) if day else None for day in (since, until))
    return make_report(library, games.every(), since=first, until=last)


def _parts(whole: Report) -> dict[str, tuple[str, Report]]:
    """Each group and each child: what to call it, and the report on it alone."""
    parts = {}
    for group in sorted(
        {each.child.group for each in whole.children if not each.child.removed} - {""}, key=sort_key
    ):
        children = [each for each in whole.children if each.child.group == group and not each.child.removed]
        waiting = [child for child in whole.waiting if child.group == group]
        title = gettext("Group %(number)s") % {"number": group}
        parts[f"group {group}"] = title, Report(children, waiting, whole.notices)
    for each in sorted(whole.children + whole.left, key=lambda each: sort_key(each.child.title)):
        parts[f"child {each.child.id}"] = each.child.title, Report([each], [], [])
    return parts
