"""What a sync stores on a Zinger: which class it is to hold, and what a new Zinger is given besides."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from zinger.core.names import sort_key
from zinger.store import schema
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext
from zinger_host.records.names import comparison_key
from zinger_host.records.register import Member, Register
from zinger_host.records.unit import Unit, Update, place


@dataclass
class SchoolClass:
    id: int
    children: list[Member]
    units: list[str]  # the names that their owner has given the Zingers that hold it

    @property
    def title(self) -> str:
        """A class has no name, so it is told by its first children and its Zingers."""
        names = sorted((child.title for child in self.children), key=sort_key)
        more = f" +{len(names) - 4}" * (len(names) > 4)
        return ", ".join(names[:4]) + more + f" ({', '.join(self.units)})" * bool(self.units)


class WhichClass(ZingerError):
    """An empty Zinger could be given any of these. Sync again with the id of one."""

    def __init__(self, classes: Sequence[SchoolClass]) -> None:
        super().__init__(gettext("The library has several classes. Which is this Zinger to hold?"))
        self.classes = classes


@dataclass
class Agreement:
    update: Update
    children: list[Member]
    arrived: list[Member]  # who were not on the Zinger before
    gone: int  # how many it had who are now off it
    other_classes: list[SchoolClass]
    settings_given: bool

    @property
    def namesakes(self) -> list[str]:
        """Names that two of the children have: they were added apart, and may be one child."""
        counts = Counter(comparison_key(child.name) for child in self.children if child.name)
        return sorted({child.name for child in self.children if counts[comparison_key(child.name)] > 1})


def classes(register: Register) -> list[SchoolClass]:
    """Each class once: two whose children have all been merged are one."""
    found: dict[frozenset[int], SchoolClass] = {}
    for class_id, children in register.classes().items():
        if any(child.name or child.has_earned for child in children):
            each = found.setdefault(
                frozenset(child.id for child in children), SchoolClass(class_id, children, [])
            )
            each.units += (
                unit.name for unit in register.units.values() if unit.class_id == class_id and unit.name
            )
    return sorted(found.values(), key=lambda each: sort_key(each.title))


def reach(unit: Unit, register: Register, chosen: int | None = None, *, join: bool = False) -> Agreement:
    """For a Zinger that the register has heard from."""
    own_id = unit.class_in(register)
    before = set(unit.held(register).values())
    held = [each for each in map(register.child, before) if each.is_present]
    own = register.classes().get(own_id, [])
    others = [each for each in classes(register) if each.children != own]
    if chosen is None:
        chosen = _class_for(own, others) or own_id
    for child in held if chosen != own_id else ():
        if join or not any(each.name for each in own):  # so a trial game on a new Zinger is not lost
            register.set(child.id, "class", chosen)
    in_class = register.classes().get(chosen, [])
    wanted = {child.id for child in in_class if child.name or child.has_earned}
    wanted |= {child.id for child in held if chosen in (own_id, *register.classes_of(child.id))}
    update = unit.update(register, wanted, chosen)
    is_new = chosen != own_id and not any(each.name for each in own)
    settings_given = (is_new or "file" in unit.damaged) and _give_settings(update, unit, register, chosen)
    children = [child for _, child in sorted(place(map(register.child, wanted)).items())]
    arrived = [child for child in children if child.id not in before]
    others = [each for each in classes(register) if each.children != in_class]
    return Agreement(update, children, arrived, len(before - wanted), others, settings_given)


def _class_for(own: Sequence[Member], others: Sequence[SchoolClass]) -> int:
    """The class for a Zinger that has none to speak of, or 0 if it keeps its own."""
    if any(child.name for child in own):
        return 0
    named = [each for each in others if any(child.name for child in each.children)]
    offered = named or ([] if any(child.has_earned for child in own) else others)
    if len(offered) > 1:
        raise WhichClass(offered)
    return offered[0].id if offered else 0


def _give_settings(update: Update, unit: Unit, register: Register, class_id: int) -> bool:
    """Its own from before they were damaged, or else the newest in the class.

    A Zinger with an own deck comes first, since the class's printed cards need that deck.
    """
    known = register.units[unit.key]
    is_restored = "file" in unit.damaged and bool(known.settings or known.deck)
    same = [each for each in register.units.values() if each.class_id == class_id and each is not known]
    newest = max(same, key=lambda each: (bool(each.deck), each.seen), default=None)
    if not (source := known if is_restored else newest):
        return False
    for key, value in source.settings.items():
        is_of_the_build = key.split(".")[-1] in schema.HARDWARE
        if (
            key in unit.values
            and schema.allows(schema.field(key), value)
            and (is_restored or not is_of_the_build)
        ):
            update.values[key] = value
    update.deck = source.deck or None
    return True
