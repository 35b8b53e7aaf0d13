"""Before a game: people press to join, and choose their card, their picture and the game."""

from zinger import const
from zinger.core.setup import GAMES
from zinger.shell import join_view as view
from zinger.shell.lineup import Lineup, start_game
from zinger.store.schema import seat_key
from zinger.table import BLUE, DEAL, GUEST, MENU, SEATS
from zinger.ticks import since
from zinger.ui.look import NIGHT, picture
from zinger.ui.scene import CALM_FRAME_MS, LONG_HOLD_MS, Scene
from zinger.ui.signals import IDLE_MS, PLAYING, RESTING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.setup import Entrant
    from zinger.shell.sitting import Sitting
    from zinger.ui.scene import Ui

CHOOSING_MS = 6000  # after a seat's last press, its child is settled
_SECOND_PRESS_MS = const(700)  # children press twice to join
_BACK_MS = const(3000)  # a tap of Menu this soon after going back was one Back too many
_SWITCH_START_MS = const(3000)  # after the last to join, a switch may start the game
_SHORT_PRESS_MS = const(700)  # anything longer was meant as a hold


class Join(Scene):
    """Blue changes a seat's child only while that seat is choosing, so that no stray press can.

    It is from joining if the Zinger had to guess who sat down, from a hold of blue, and for as long as its
    picture is one that nobody has played as.

    For a child with one switch, the switch changes nothing, and the other button acts as blue.
    """

    name = "join"
    frame_ms = CALM_FRAME_MS

    def __init__(self, ui: "Ui", sitting: "Sitting", went_back: bool = False) -> None:
        super().__init__(ui)
        self.sitting = sitting
        self.settings = sitting.settings
        self.choosing: dict[int, int] = {}  # by seat, when it last pressed
        self.joined_at = [ui.clock.ms()] * SEATS
        self.menu_at = ui.clock.ms()
        self.went_back = went_back
        self.switches: dict[int, int] = {}  # by seat, the button with which a child with one switch joined

    def enter(self) -> None:
        self.sitting.again = False
        self.stage.clear(NIGHT)
        self.settings_changed()
        if self.sitting.has_untold_fault:
            self.ui.go("notice", self.sitting.log.warning, "join")

    def settings_changed(self) -> None:
        self.sitting.follow_group()
        self.lineup = Lineup(self.sitting)
        self.shown: list[object] = [None] * SEATS
        self._draw()

    def press(self, button: int, stamp: int) -> bool:
        is_soon = since(self.ui.clock.ms(), self.menu_at) < _BACK_MS
        self.went_back = self.went_back and is_soon and button == MENU
        if button == DEAL:
            if self.sitting.joined:
                start_game(self.ui, self.sitting)
            else:
                self.cues.play("refused")
        elif button == MENU:
            self.menu_at = self.ui.clock.ms()
        elif button // 2 not in self.sitting.joined:
            if self.sitting.has_room_for(button // 2):
                self._join(button // 2)
                if self._has_switch(button // 2):
                    self.switches[button // 2] = button
            return True
        elif self._has_switch(button // 2) and button == self.switches.get(button // 2, button & ~BLUE):
            now = self.ui.clock.ms()
            if self.lineup.only_switches() and all(
                since(now, at) > _SWITCH_START_MS for at in self.joined_at
            ):
                start_game(self.ui, self.sitting)
            return True
        return False

    def tap(self, button: int) -> None:
        seat = button // 2
        if button == MENU:
            self._tap_menu()
        elif seat in self.sitting.joined:
            seating = self.lineup.seating
            if button % 2 != BLUE and seating.game.has_hands and not self._has_switch(seat):
                self.cues.play("swapped", seating.next_hand(self._entrants, seat))
            elif not self._next_child(seat):
                return
            self.cues.play("click")
            self._draw()

    def hold_ms(self, button: int) -> int:
        return 0 if button == DEAL else LONG_HOLD_MS

    def hold(self, button: int) -> None:
        seat = button // 2
        if button == MENU:
            self.ui.go("menu")
        elif seat in self.sitting.joined:
            is_blue = button % 2 == BLUE or self._has_switch(seat)
            if is_blue and self._is_settled(seat, self.lineup.places()[seat]):
                self.choosing[seat] = self.ui.clock.ms()
                self.cues.play("changed")
                self._draw()
            else:
                self.unseat(seat)

    def unseat(self, seat: int) -> None:
        if seat in self.sitting.joined:
            self.sitting.joined.remove(seat)
            self.choosing.pop(seat, 0)
            self.cues.play("left")
            self._draw()

    def tick(self) -> int:
        for seat, pressed in self.choosing.items():
            if since(self.ui.clock.ms(), pressed) >= CHOOSING_MS:
                del self.choosing[seat]
                self._draw()
                return 0
        return IDLE_MS

    def prompt(self) -> str:
        return "start" if self.sitting.joined else "join"

    def entrants(self) -> "list[Entrant]":
        return self._entrants

    def _join(self, seat: int) -> None:
        remembered = int(self.settings.get(seat_key(seat, "player"))) - 1
        if not self.lineup.join(seat):
            self.cues.play("refused")
            self._show_tip("cards", "join.no_room")
            return
        self.joined_at[seat] = self.ui.clock.ms()
        if self.lineup.places()[seat] != remembered:
            self.choosing[seat] = self.joined_at[seat]
        self.cues.play("joined", 1 << seat)
        self._draw()

    def _has_switch(self, seat: int) -> bool:
        return bool(self.lineup.children.get(self.lineup.places().get(seat, GUEST), "one_switch"))

    def _is_settled(self, seat: int, profile: int) -> bool:
        return seat not in self.choosing and (profile == GUEST or profile in self.lineup.children.known())

    def _next_child(self, seat: int) -> bool:
        profile = self.lineup.places()[seat]
        now = self.ui.clock.ms()
        if self._is_settled(seat, profile):
            self._show_tip("hand", "join.hold_blue")
            return False
        if (
            profile in self.lineup.children.known()
            and 0 <= since(now, self.joined_at[seat]) < _SECOND_PRESS_MS
        ):
            return False
        self.choosing[seat] = now
        self.lineup.next_profile(seat)
        return True

    def _tap_menu(self) -> None:
        if since(self.ui.clock.ms(), self.menu_at) < _SHORT_PRESS_MS and not self.went_back:
            self.settings.set("game", GAMES[(GAMES.index(self.lineup.game.name) + 1) % len(GAMES)])
            self.cues.play("changed")
            self.settings_changed()
        self._show_tip("menu", "join.hold_menu")

    def _draw(self) -> None:
        lineup = self.lineup
        lineup.make_room()
        lineup.remember()
        self._entrants = lineup.entrants()
        places = lineup.places()
        seated = {entrant.seat: entrant for entrant in self._entrants}
        seats = self.sitting.seats()
        self.stage.art.trim()
        for seat in range(SEATS):
            entrant = seated.get(seat)
            profile = places.get(seat, GUEST)
            fitted = seat in seats
            self.lights.glow(seat, PLAYING if entrant else RESTING)
            settled = self._is_settled(seat, profile)
            shown = fitted, profile, settled, entrant and (picture(entrant), entrant.faces, entrant.delay_ms)
            if shown == self.shown[seat]:
                continue
            self.shown[seat] = shown
            draw = self.stage.redraw(seat)
            if entrant:
                wins = lineup.children.get(profile, "wins") if entrant.child else self.sitting.wins(entrant)
                view.player(draw, lineup.seating, entrant, wins, settled)
            elif fitted:
                view.empty_seat(
                    draw, seat, None if profile == GUEST else lineup.children.entrant(seat, profile)
                )
        view.banner(self.stage, lineup.seating)
        self._prompt()

    def _prompt(self) -> None:
        view.prompt(self.stage, bool(self.sitting.joined))

    def _show_tip(self, icon: str, key: str) -> None:
        view.remark(self.stage, icon, key)
        self.ui.later(2500, self._prompt)


SCENE = Join
