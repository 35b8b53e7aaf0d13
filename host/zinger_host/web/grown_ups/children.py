"""Changes to a Zinger's children, made as `zinger players` makes them. A `number` is that of a picture."""

import dataclasses
from typing import Any

from zinger.core.names import sort_key
from zinger_host.device.library.sync import editing
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext, ngettext
from zinger_host.records import class_list, configuration, enrolment
from zinger_host.records.class_list.reading import LABELS, Answers, ListReading
from zinger_host.records.names import tidy_name
from zinger_host.web.grown_ups.zingers import Zingers

Reply = dict[str, Any]


def add_child(zingers: Zingers, name: str, picture: str) -> Reply:
    with editing(zingers.shown) as roster:
        child = roster.add(name, picture or None)
    return {"news": gettext("%(name)s is added.") % {"name": child.title}}


def rename_child(zingers: Zingers, number: int, name: str) -> Reply:
    with editing(zingers.shown) as roster:
        roster.rename(roster.at(number), name)
    return {"news": gettext("Saved.")}


def set_picture(zingers: Zingers, number: int, picture: str) -> Reply:
    with editing(zingers.shown) as roster:
        roster.set_picture(roster.at(number), picture)
    return {"news": gettext("Saved.")}


def set_group(zingers: Zingers, number: int, group: int) -> Reply:
    with editing(zingers.shown) as roster:
        name = (roster.unit.values[f"group{group}.name"] or str(group)) if group else ""
        roster.set_group(roster.at(number), name)
    return {"news": gettext("Saved.")}


def remove_child(zingers: Zingers, number: int) -> Reply:
    with editing(zingers.shown) as roster:
        roster.remove(child := roster.at(number))
    return {"news": gettext("%(name)s is removed.") % {"name": child.title}}


def change_setting(zingers: Zingers, key: str, value: Any) -> Reply:
    """Changes a setting that has to be checked against the others."""
    changes = {key: tidy_name(value) if isinstance(value, str) and value.strip() else value}
    configuration.check_together(zingers.shown.settings(), changes)
    zingers.shown.set_settings(changes)
    return {"news": gettext("Saved.")}


def read_list(
    zingers: Zingers, source: Any, answers: dict[str, Any], same: dict[str, bool], replace: bool
) -> Reply:
    """What the list is read as, and what storing it would do. Nothing is changed."""
    reading = _read(source, answers, as_shown=False)
    reply: Reply = dataclasses.asdict(reading)
    reply |= {"meanings": [(meaning, gettext(label)) for meaning, label in LABELS.items()]}
    if not reading.children or not all(question.has_guess for question in reading.questions):
        return reply
    with editing(zingers.shown, dry_run=True) as roster:
        try:
            plan = enrolment.plan(roster, reading.children, replace, same)
        except ZingerError as error:  # the teacher may yet say that it is a new year
            reply["questions"].append({"about": "rows", "text": str(error), "choices": []})
            return reply
    leave = sorted((member.title for member in plan.leave), key=sort_key)
    questions = [(question.listed, question.text) for question in plan.questions]
    return reply | {
        "plan": {"stay": list(plan.stay), "new": plan.new, "leave": leave, "questions": questions}
    }


def store_list(
    zingers: Zingers, source: Any, answers: dict[str, Any], same: dict[str, bool], replace: bool
) -> Reply:
    reading = _read(source, answers, as_shown=True)
    with editing(zingers.shown) as roster:
        plan = enrolment.plan(roster, reading.children, replace, same)
        if questions := [each.text for each in reading.questions] + [each.text for each in plan.questions]:
            raise ZingerError(questions[0])
        count = len(enrolment.carry_out(roster, plan))
    news = ngettext("%(count)d child is stored.", "%(count)d children are stored.", count)
    return {"news": news % {"count": count}}


def _read(source: Any, answers: dict[str, Any], *, as_shown: bool) -> ListReading:
    rows = {int(row): is_child for row, is_child in answers["rows"].items()}
    given = dataclasses.replace(Answers(**answers), rows=rows, as_shown=as_shown)
    return class_list.read(source if isinstance(source, str) else bytes(source), given)
