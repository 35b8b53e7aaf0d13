"""Who each player of each logged game is: what the logs tell, joined with what the register knows."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence

from zinger.core.names import sort_key
from zinger.core.setup import Entrant
from zinger.table import CHILDREN, GUEST
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext
from zinger_host.records.children import Change, identify
from zinger_host.records.game import Child, Game
from zinger_host.records.names import comparison_key
from zinger_host.records.register import FORGOTTEN, PRESENT, KnownUnit, Register, derived_id, lasting_id
from zinger_host.records.scrubbing import is_filler, logged_id


class Directory:
    """It has one `Child` for each child, whichever Zingers they played on."""

    def __init__(self, register: Register | None = None) -> None:
        self.register = register or Register()
        self.forgotten_games: set[Game] = set()  # in which nobody else played
        self.games: dict[int, set[Game]] = defaultdict(set)  # by child
        self.zinger_names: dict[str, str] = {}  # that their owner has given them, by `Game.zinger`
        self._logged_ids: dict[int, set[int]] = defaultdict(set)
        self._logged_names: dict[int, set[str]] = defaultdict(set)
        self._forgotten = self.register.forgotten
        self._children = {
            member.id: Child(
                member.name,
                member.get("picture"),
                member.group,
                member.id,
                not member.is_present,
                member.get("class"),
            )
            for member in self.register.children()
        }
        self._registered = set(self._children)

    @property
    def children(self) -> list[Child]:
        """Everyone who has a name or has played."""
        return [child for child in self._children.values() if child.name or self.games.get(child.id)]

    def identify(self, unit: str, games: Sequence[Game], changes: Sequence[Change]) -> int:
        """Fill in the `children` of one Zinger's games. Returns the `home` of that Zinger's children."""
        home = self.register.units.get(unit, KnownUnit()).class_id or derived_id(unit, "class")
        enrolled = identify(games, [*changes, *self._first_names(unit, games, changes)])
        found: dict[Child, Child | None] = {}
        for game in games:
            hidden = False
            for player, (logged, who) in enumerate(zip(game.children, game.setup.entrants, strict=True)):
                if not logged or logged.is_guest:
                    continue
                own_id = logged_id(unit, who)
                if logged not in found:
                    found[logged] = self._child(
                        logged, lasting_id(unit, logged.id) if logged.id else own_id, home
                    )
                if (child := found[logged]) and own_id not in self._forgotten:
                    game.children[player] = child
                    self.games[child.id].add(game)
                    self._logged_ids[child.id].add(own_id)
                    self._logged_names[child.id].add(who.name)
                else:
                    hidden = True
                    game.children[player] = Child("", GUEST, removed=True)
                    who.profile, who.child, who.group = GUEST, 0, 0
            if hidden and all(not child or child.is_guest for child in game.children):
                self.forgotten_games.add(game)
        for logged in enrolled:
            if logged not in found:
                self._child(logged, lasting_id(unit, logged.id), home)
        return home

    def _first_names(self, unit: str, games: Sequence[Game], changes: Sequence[Change]) -> Iterable[Change]:
        """Ties games of format 1 to children who went from that version straight to logs without names."""
        named = {change.child for change in changes if change.name}
        named |= {who.child for game in games for who in game.setup.entrants if who.name}
        for number in set(range(1, CHILDREN + 1)) - named:
            if (record := self.register.members.get(lasting_id(unit, number))) and record.get("picture") >= 0:
                yield Change(-1, (0, 0), number, number - 1, 0, record.first_name, record.first_name)

    def _child(self, logged: Child, own_id: int, home: int) -> Child | None:
        """None if they are forgotten."""
        main = self.register.main_id(own_id)
        fate = self.register.child(main).get("fate")
        if fate == FORGOTTEN or is_filler(logged.name):
            return None
        if main not in self._registered and (main == own_id or main not in self._children):
            child = self._children.setdefault(main, Child("", 0, id=main))
            child.name, child.profile, child.group = logged.name, logged.profile, logged.group
            child.home = home
            child.removed = logged.removed or fate != PRESENT
        return self._children[main]

    def forget(self, child: Child) -> None:
        """Mark every id under which something is stored of this child. Keeping the register does the rest."""
        records = [self.register.record(child.id), *self.register.merged_into(child.id)]
        ids = {each.id for each in records} | self._logged_ids[child.id]
        for unit, picture, record in itertools.product(self.register.units, range(CHILDREN), records):
            if record.first_name and lasting_id(unit, picture + 1) == record.id:  # games not yet fetched
                ids.add(logged_id(unit, Entrant(0, profile=picture, name=record.first_name)))
        self.register.forget(ids, {child.name, *self._logged_names[child.id]})

    def have_met(self, one: Child, other: Child) -> bool:
        """Two who played in one game are two children."""
        return not self.games[one.id].isdisjoint(self.games[other.id])

    def called(self, text: str) -> list[Child]:
        """By id, by name, by picture, or by name without accents: the first of those that finds anyone."""
        key = comparison_key(text)
        children = self.children
        return (
            [child for child in children if str(child.id) == key]
            or [child for child in children if comparison_key(child.name) == key and key]
            or [
                child
                for child in children
                if not child.name and key in (child.picture, comparison_key(child.title))
            ]
            or [child for child in children if child.picture == key and not child.removed]
            or [child for child in children if sort_key(child.name) == sort_key(key) and key]
        )

    def only(self, text: str, found: Sequence[Child]) -> Child:
        """The one child in `found`. Refuses none or several."""
        if not found:
            titles = ", ".join(sorted({child.title for child in self.children}, key=sort_key))
            nobody = gettext("Nobody is called %(name)s. There are: %(names)s.")
            raise ZingerError(nobody % {"name": text[:40], "names": titles or "-"})
        if len(found) > 1:
            which = gettext("Several children answer to %(name)s. Say which by their number:") % {
                "name": text
            }
            raise ZingerError(
                "\n".join([which, *(f"  {child.id}  {self.describe(child)}" for child in found)])
            )
        return found[0]

    def describe(self, child: Child) -> str:
        zingers = sorted({self.zinger_names.get(game.zinger, game.zinger) for game in self.games[child.id]})
        facts = child.title, child.picture, child.group, gettext("has left") * child.removed, *zingers
        return ", ".join(filter(None, facts))

    def lookalikes(self) -> list[list[Child]]:
        """Records that look like one child's: one name, never in one game, and mostly the same classmates."""
        names, namesakes = defaultdict(set), defaultdict(list)
        for child in self.children:
            if child.name:
                names[child.home].add(sort_key(child.name))
                namesakes[sort_key(child.name)].append(child)

        def look_alike(one: Child, other: Child) -> bool:
            if self.have_met(one, other):
                return False
            if one.home == other.home:
                # Zoe and Zoë, or last year's Mia and this year's, were meant to be two.
                was_meant = (
                    one.removed or other.removed or comparison_key(one.name) != comparison_key(other.name)
                )
                return not (was_meant and {one.id, other.id} <= self._registered)
            shared = len(names[one.home] & names[other.home])
            fewest = min(len(names[one.home]), len(names[other.home]))
            return shared * 2 > fewest and (shared > 1 or names[one.home] == names[other.home])

        sets: list[list[Child]] = []
        for children in namesakes.values():
            mine: list[list[Child]] = []
            for child in sorted(
                children, key=lambda each: (each.removed, each.id not in self._registered, each.home)
            ):
                fitting = [each for each in mine if all(look_alike(child, other) for other in each)]
                fitting.sort(key=lambda each: each[0].name != child.name)
                if fitting:
                    fitting[0].append(child)
                else:
                    mine.append([child])
            sets += (each for each in mine if len(each) > 1)
        return sorted(sets, key=lambda each: sort_key(each[0].name))

    def merge(self, children: Sequence[Child]) -> Child:
        """Join their records in the register. The first who has not left keeps their name and picture."""
        main, *others = sorted(dict.fromkeys(children), key=lambda child: child.removed)
        for index, child in enumerate(others):
            for other in (main, *others[:index]):
                if self.have_met(child, other):
                    met = gettext("%(one)s and %(other)s played in one game, so they are two children.")
                    raise ZingerError(met % {"one": other.title, "other": child.title})
        for child in others:
            self.register.merge(main.id, child.id)
        return main
