"""What the two games share: pausing, ending, and telling a host who is playing."""

from zinger.app.scene import Scene
from zinger.app.signals import DARK, PLAYING, PRESS_LIGHT
from zinger.table import MENU, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from zinger.app.console import Console
    from zinger.core.setup import Entrant, Setup
    from zinger.core.zingo import Zingo
    from zinger.core.zoinx import Zoinx
    from zinger.gfx.layout import Layout


class Game(Scene):
    quiet = False
    in_game = True
    game: "Zingo | Zoinx"

    def __init__(self, console: "Console", setup: "Setup") -> None:
        super().__init__(console)
        self.setup = setup
        self.people = [-1] * SEATS  # the player at each seat; a computer's seat has dead buttons
        for player, entrant in enumerate(setup.entrants):
            if not entrant.computer:
                self.people[entrant.seat] = player
        self.listening = 0  # the buttons whose presses light their seat's LED now

    def entrants(self) -> "Sequence[Entrant]":
        return self.setup.entrants

    def replay(self, record: "Any") -> bool:
        """Catch up with one logged deal or turn. False if it does not come out as logged."""
        raise NotImplementedError

    def pages(self) -> "list[tuple[int, int]]":
        """What there is to look at in a pause: (player, card), in seat order."""
        raise NotImplementedError

    def draw_page(self, draw: "Layout", player: int, card: int) -> None:
        raise NotImplementedError

    def seat_press(self, player: int, button: int, stamp: int) -> bool:
        raise NotImplementedError

    def deal_press(self) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        for seat in range(SEATS):
            self.lights.glow(seat, DARK)
        for entrant in self.setup.entrants:
            self.lights.glow(entrant.seat, PLAYING)

    def leave(self) -> None:
        self.listening = 0

    def acknowledge(self, pressed: int) -> None:
        pressed &= self.listening
        if pressed:
            # Two bits a seat become one, and then close ranks.
            seats = (pressed | pressed >> 1) & 0b010101010101
            seats = (seats | seats >> 1) & 0b001100110011
            self.lights.play_at((seats | seats >> 2) & 0b1111 | seats >> 4 & 0b110000, PRESS_LIGHT)

    def press(self, button: int, stamp: int) -> bool:
        if button == MENU:
            self.console.go("pause", self)
        elif button >= SEATS * 2:
            self.deal_press()
        elif self.people[button // 2] >= 0:
            return self.seat_press(self.people[button // 2], button % 2, stamp)
        return True

    def finish(self, winners: "Sequence[int]") -> None:
        console = self.console
        console.log.end(winners)
        console.save()
        console.lineup.tally([self.setup.entrants[player] for player in winners])
        console.go("win", self.setup, winners)

    def abandon(self) -> None:
        if self.game.winners:  # too late: a loser cannot take the celebration away
            self.finish(self.game.winners)
            return
        self.console.log.end([], abandoned=True)
        self.console.save()
        self.console.go("join")

    def status(self) -> "dict[str, object]":
        return game_status(self.setup)


def game_status(setup: "Setup") -> "dict[str, object]":
    return {
        "game": setup.game,
        "seed": setup.seed,
        "players": [
            {
                "seat": entrant.seat,
                "profile": entrant.profile,
                "name": entrant.name,
                "computer": entrant.computer,
            }
            for entrant in setup.entrants
        ],
    }
