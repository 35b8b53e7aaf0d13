"""Each child's games, and what every kind of game makes of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from zinger.core.names import sort_key
from zinger_host.languages import gettext, ngettext
from zinger_host.records.game import Child, Game
from zinger_host.report.assessment import Ability, Advice, Appearance, Assessment, Assessor, Finding, Need


@dataclass
class ChildReport:
    child: Child
    appearances: list[Appearance]
    kinds: Mapping[str, Assessor]

    @property
    def zinger(self) -> str:
        return self.appearances[-1].game.zinger

    @property
    def contests(self) -> list[Appearance]:
        """The games that were played to their end, and that someone could lose."""
        return [each for each in self.appearances if each.game.state == "finished" and each.game.is_a_contest]

    @property
    def wins(self) -> int:
        return sum(each.won for each in self.contests)

    @cached_property
    def assessments(self) -> dict[str, Assessment]:
        """The assessment of each game that the child has played, if it has a section in the report."""
        found = {}
        for name, kind in self.kinds.items():
            played = [each for each in self.appearances if each.game.setup.game == name]
            if played and (assessment := kind.assess(played)):
                found[name] = assessment
        return found

    @cached_property
    def findings(self) -> list[Finding]:
        """The findings that call for help or practice, most pressing first; or else just the first."""
        found = [finding for each in self.assessments.values() for finding in each.findings]
        kinds: dict[str, Finding] = {}
        for finding in sorted(found, key=lambda finding: finding.need):
            if not kinds or finding.need <= Need.PRACTICE:
                kinds.setdefault(finding.kind, finding)
        return list(kinds.values()) or [self._too_little()]

    @property
    def need(self) -> Need:
        return self.findings[0].need

    @property
    def remarks(self) -> list[str]:
        return [remark for each in self.assessments.values() for remark in each.remarks]

    @property
    def abilities(self) -> list[Ability]:
        return [ability for each in self.assessments.values() for ability in each.abilities]

    @property
    def advice(self) -> Advice:
        """The advice from the game with the most pressing finding."""
        by_need = sorted(
            self.assessments.values(),
            key=lambda each: min((finding.need for finding in each.findings), default=Need.UNKNOWN),
        )
        return next((each.advice for each in by_need if each.advice), None) or Advice(
            gettext("More games, to get used to the numbers and the buttons."),
            gettext(
                "Count things together as they come up: stairs, spoons or socks. "
                "Touch each one as you say its number."
            ),
        )

    def as_json(self) -> dict[str, Any]:
        findings = [finding for each in self.assessments.values() for finding in each.findings]
        return {
            "name": self.child.title,
            "flags": [finding.kind for finding in self.findings if finding.need <= Need.PRACTICE],
            "practise": sorted({number for finding in findings for number in finding.practise}),
            "finding": self.findings[0].kind,
            "summary": " ".join(finding.sentence for finding in self.findings),
            "play_next": self.findings[0].play_next,
            "remarks": self.remarks,
            "family": {
                "can_do": [
                    " ".join([sentence, ", ".join(examples)]).strip() for sentence, examples in self.abilities
                ],
                **self.advice._asdict(),
            },
            "picture": self.child.picture,
            "group": self.child.group,
            "zinger": self.zinger,
            "child": self.child.id,
            "removed": self.child.removed,
            "games": len(self.appearances),
            "contests": len(self.contests),
            "wins": self.wins,
        } | {game: each.facts for game, each in self.assessments.items()}

    def _too_little(self) -> Finding:
        count = len(self.appearances)
        sentence = ngettext(
            "Too few games to tell yet: %(count)d game so far.",
            "Too few games to tell yet: %(count)d games so far.",
            count,
        )
        return Finding(
            "too_little",
            Need.UNKNOWN,
            sentence % {"count": count},
            gettext("A few games of counting or adding."),
        )


def child_reports(games: Iterable[Game], kinds: Mapping[str, Assessor]) -> list[ChildReport]:
    """A report for each child in these games. Guests are left out, as they may be anyone."""
    appearances: dict[Child, list[Appearance]] = defaultdict(list)
    for game in games:
        for player, child in enumerate(game.children):
            if child and not child.is_guest:
                appearances[child].append(Appearance(game, player))
    return [ChildReport(child, played, kinds) for child, played in appearances.items()]


def yet_to_play(enrolled: Iterable[Child], children: Iterable[ChildReport]) -> list[Child]:
    played = {each.child for each in children}
    return sorted(
        (child for child in enrolled if child not in played), key=lambda child: sort_key(child.title)
    )


def by_need(children: Iterable[ChildReport]) -> list[ChildReport]:
    """Sorts by group and then by need. Children with no group, and those who have left, come last."""

    def place(each: ChildReport) -> tuple[object, ...]:
        group = "" if each.child.removed else each.child.group
        number = int(group) if group.isdecimal() else 0
        return (
            each.child.removed,
            not group,
            number,
            sort_key(group),
            group,
            each.need,
            sort_key(each.child.title),
        )

    return sorted(children, key=place)
