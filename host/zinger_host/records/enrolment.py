"""What a class list does to a Zinger: who stays, who is new and who leaves.

Where a name may or may not be a child who is known, the plan has a question, and nothing is changed.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from zinger.core.names import sort_key
from zinger.store.saving import LEFT
from zinger.table import CHILDREN
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext
from zinger_host.records.class_list.reading import ListedChild
from zinger_host.records.names import are_near, comparison_key
from zinger_host.records.register import Member, Register
from zinger_host.records.roster import Roster, RosterEntry

_FEW = 3  # children. Among more strangers than this, similar names are chance


class NoRoomForList(ZingerError):
    """There would be, if it replaced the children who are here."""


@dataclass(frozen=True)
class SameChildQuestion:
    listed: str  # the name on the list, by which it is answered
    known: str

    @property
    def text(self) -> str:
        question = gettext("Is %(listed)s on the list the same child as %(known)s, who is here already?")
        return question % {"listed": self.listed, "known": self.known}


@dataclass
class Plan:
    listed: Sequence[ListedChild]
    class_id: int
    stay: dict[str, Member] = field(default_factory=dict)  # by their name on the list
    leave: list[Member] = field(default_factory=list)
    questions: list[SameChildQuestion] = field(default_factory=list)

    @property
    def new(self) -> list[str]:
        undecided = {question.listed for question in self.questions}
        return [child.name for child in self.listed if child.name not in {*self.stay, *undecided}]


def plan(
    roster: Roster, listed: Sequence[ListedChild], replace: bool, answers: Mapping[str, bool] | None = None
) -> Plan:
    """`answers` says, by a name on the list, whether it is the known child that a question asked about."""
    said = {comparison_key(name): same for name, same in (answers or {}).items()}
    own = [member for member in roster.classmates() if member.name]
    class_id, known = _same_list(roster.register, listed, roster.class_id)
    result = Plan(listed, class_id, _namesakes(listed, known))
    namesakes = _namesakes([child for child in listed if child.name not in result.stay], own)
    shared = len(_namesakes(listed, own)) + len(_respelt(listed, own))
    smaller = min(len(listed), len(own))
    most_stay = shared * 2 > smaller and (shared > 1 or smaller == 1)
    carries_on = most_stay or (shared > _FEW and shared * 3 > smaller)  # as in a class of two ages
    sure = namesakes if carries_on or not replace else {}
    result.stay = {
        name: each for name, each in (result.stay | sure).items() if said.get(comparison_key(name), True)
    }

    others = [member for member in own if member.id not in {each.id for each in result.stay.values()}]
    doubtful = [child for child in listed if child.name not in {*result.stay, *sure}]
    loosely = replace and (carries_on or len(others) <= _FEW)
    for name, member in (_respelt(doubtful, others, loosely) | _namesakes(doubtful, others)).items():
        same = said.get(comparison_key(name))
        if same is None:
            result.questions.append(SameChildQuestion(name, member.name))
        elif same and member in result.stay.values():
            raise ZingerError(gettext("Only one child on the list can be %(name)s.") % {"name": member.name})
        elif same:
            result.stay[name] = member
    others = [member for member in others if member not in result.stay.values()]
    if replace:
        result.leave = others
    elif (
        count := len(listed) + sum(each.id in {c.id for c in roster.children} for each in others)
    ) > CHILDREN:
        too_many = gettext(
            "With those who are here, that makes %(count)d children, and a Zinger holds %(most)d."
        )
        raise NoRoomForList(too_many % {"count": count, "most": CHILDREN})
    return result


def carry_out(roster: Roster, plan: Plan) -> list[RosterEntry]:
    """For a plan that has no questions. Returns the listed children."""
    register = roster.register
    others = (unit for key, unit in register.units.items() if key != roster.unit.key)
    # A Zinger that passes to another class leaves its old one to the other Zingers that hold it.
    goes_on = plan.class_id != roster.class_id and any(unit.class_id == roster.class_id for unit in others)
    for member in plan.leave:
        if goes_on:
            roster.take_off(member.id)
        else:
            register.set(member.id, "fate", LEFT)
    roster.class_id = plan.class_id
    has_groups = plan.listed[0].group is not None
    for child in plan.listed:
        if child.name in plan.stay:
            member = plan.stay[child.name]
            if comparison_key(member.name) not in _spellings(child):
                register.set(member.id, "name", child.name)
            if has_groups and comparison_key(member.group) != comparison_key(child.group or ""):
                register.set(member.id, "group", ["", 0])  # first, so that the old groups make way
    ids = {name: roster.bring(member.id).id for name, member in plan.stay.items()}
    ids |= {name: roster.add_new(roster.unused_name(name)).id for name in plan.new}
    for child in plan.listed if has_groups else ():
        roster.set_group(roster.entry(ids[child.name]), child.group or "")
    roster.start_with_first_group()
    return [roster.entry(ids[child.name]) for child in plan.listed]


def _spellings(child: ListedChild) -> set[str]:
    """Earlier versions stored a full name as it was listed."""
    return {comparison_key(child.name), comparison_key(f"{child.first_name} {child.surname}")}


def _namesakes(listed: Sequence[ListedChild], known: Sequence[Member]) -> dict[str, Member]:
    by_name = {comparison_key(member.name): member for member in reversed(known)}
    return {
        child.name: by_name.pop(key)
        for child in listed
        for key in sorted(_spellings(child) & by_name.keys())[:1]
    }


def _respelt(
    listed: Sequence[ListedChild], known: Sequence[Member], loosely: bool = False
) -> dict[str, Member]:
    """For each name without a namesake, a child whose name differs in accents or a surname, or `loosely`."""
    exact = _namesakes(listed, known)
    free = [member for member in known if member not in exact.values()]
    found = {}
    for child in (child for child in listed if child.name not in exact):
        keys = sort_key(child.name), sort_key(child.first_name)
        near = [member for member in free if sort_key(member.name) in keys]
        near += [member for member in free if loosely and are_near(member.name, child.name)]
        if near:
            found[child.name] = near[0]
    return found


def _same_list(register: Register, listed: Sequence[ListedChild], own_class: int) -> tuple[int, list[Member]]:
    """The class that this list is of, now or before some children left, and its children.

    It must be the class for the most part. A few shared first names are chance.
    """
    present = register.classes()
    leavers = defaultdict(list)
    for child in register.children():
        if child.get("fate") == LEFT:
            leavers[child.get("class"), child.time("fate") // 60].append(child)
    pools = [*present.items(), *((key[0], group) for key, group in leavers.items())]
    pools += [(key[0], present.get(key[0], []) + group) for key, group in leavers.items()]
    best: tuple[int, list[Member]] = own_class, []
    most = 0
    for class_id, pool in sorted(pools, key=lambda each: each[0] != own_class):
        named = [member for member in pool if member.name]
        shared = len(_namesakes(listed, named))
        is_same = shared * 2 > max(len(listed), len(named)) or 1 < shared == len(listed)
        if is_same and shared > most:
            best, most = (class_id, named), shared
    return best
