"""Zingo on the host."""

from zinger_host.games.host_game import HostGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from zinger.core.deck import Deck
    from zinger.core.setup import Setup
    from zinger_host.artwork.cards.guide import GuideSection
    from zinger_host.games.live import LiveView
    from zinger_host.games.parts import CardChances, Demo, Simulation, TablePlayer
    from zinger_host.games.tours import Tour
    from zinger_host.records.story import Story
    from zinger_host.report.assessment import Appearance, Assessment


class HostZingo(HostGame):
    def story(self) -> "Story":
        from zinger_host.games.zingo import story

        return story.ZingoStory(self.id)

    def assess(self, appearances: "Sequence[Appearance]") -> "Assessment":
        from zinger_host.games.zingo import report

        return report.assess(appearances)

    def show_live(self, view: "LiveView", status: "dict[str, Any]") -> str:
        from zinger_host.games.zingo import live

        return live.show(view, status)

    def player(self) -> "TablePlayer":
        from zinger_host.games.zingo import player

        return player

    def play(self, setup: "Setup") -> "tuple[Any, Iterator[Any]]":
        from zinger_host.games.zingo import match

        return match.play(setup)

    def judge(self, scenario: object, story: "list[str] | None") -> "dict[str, object]":
        from zinger_host.games.zingo import scenario as scenarios

        return scenarios.judge(scenario, story)

    def demo(self) -> "Demo":
        from zinger_host.games.zingo import demo

        return demo

    def simulation(self) -> "Simulation":
        from zinger_host.games.zingo import simulation

        return simulation

    def card_chances(self, deck: "Deck", goal: str, games: int) -> "CardChances":
        from zinger_host.games.zingo.card_chances import Chances

        return Chances(deck, goal, games)

    def guide(self) -> "GuideSection":
        from zinger_host.games.zingo import guide

        return guide.section()

    def tours(self) -> "Sequence[Tour]":
        from zinger_host.games.zingo import tour

        return [tour.zingo, tour.variations, tour.teaching]


GAME = HostZingo("zingo")
