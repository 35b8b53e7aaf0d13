"""From a reveal to its verdicts, for any game whose referee judges timed presses."""

from zinger import const
from zinger.ticks import MASK, since
from zinger.ui.signals import IDLE_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from zinger.core.setup import Entrant
    from zinger.ui.scene import Ui

    class Referee(Protocol):
        def resting(self, player: int) -> bool: ...
        def due(self) -> int | None: ...
        def advance(self, us: int) -> list[Any]: ...

    class RacingScene(Protocol):
        def call(self, player: int, button: int, us: int) -> None:
            """Give the referee a press, made `us` after the reveal."""

        def spoken(self, call: Any) -> tuple[int, ...]:
            """The numbers that a voice may say with this verdict."""

        def decided(self, calls: list[Any]) -> None:
            """These calls have had their verdicts' lights and sound."""


# The one rule of scheduling: no drawing or serial work starts this near a verdict, as a piece takes so long.
_WORK_US = const(7000)
_NEWS = {"beaten": 0, "wrong": 1, "tie": 2, "took": 3}  # the higher, the better


class Race:
    """The race's clock, `us`, runs from `start` to `stop`, and only as far as every press is known."""

    def __init__(
        self, ui: "Ui", entrants: "Sequence[Entrant]", referee: "Referee", game: "RacingScene"
    ) -> None:
        self.buttons = ui.buttons
        self.clock = ui.clock
        self.cues = ui.cues
        self._entrants = entrants
        self.referee = referee
        self._game = game
        self.running = False
        self.us = 0
        self.planned: list[tuple[int, int, int]] = []  # the computers' presses in order: us, player, button
        self.listening = 0  # the buttons whose presses light their seat now
        self.resting = 0  # a bit for each player: asking the referee at each press would hold up a verdict
        self.shown: list[Any] = []  # the call whose verdict each player was last shown
        self.mark = 0  # the board's clock when ours stood at `us`

    def start(self) -> None:
        """Start the clock. Call this as the last pixel of the reveal has been sent."""
        self.mark = self.clock.us()
        self.running = True
        self.shown = [None] * len(self._entrants)
        seats = self.resting = 0
        for player, entrant in enumerate(self._entrants):
            if self.referee.resting(player):
                self.resting |= 1 << player
            else:
                seats |= 1 << entrant.seat
                if not entrant.computer:
                    self.listening |= 3 << entrant.seat * 2
        self.cues.play("dealt", seats)

    def stop(self) -> None:
        self.running = False
        self.listening = 0

    @property
    def settled(self) -> bool:
        """Whether no call is waiting for its verdict, or still to be made by a computer."""
        return not self.planned and self.referee.due() is None

    def acknowledge(self, pressed: int) -> None:
        """Light up for this mask of new presses, before anything else is done."""
        pressed &= self.listening
        if pressed:
            # Two bits a seat become one, and then close ranks.
            seats = (pressed | pressed >> 1) & 0b010101010101
            seats = (seats | seats >> 1) & 0b001100110011
            self.cues.play("pressed", (seats | seats >> 2) & 0b1111 | seats >> 4 & 0b110000)
            self.cues.lights.show()

    def press(self, player: int, button: int, stamp: int) -> None:
        us = since(stamp, self.mark)
        if not self.running or us < 0:
            return
        if self.resting >> player & 1:
            self.cues.play_if_silent("resting")
        else:
            self._game.call(player, button, self.us + us)

    def update(self) -> int:
        """Judge what is due. Returns the ms for which other work may go on: with 0, it must wait."""
        if not self.running:
            return IDLE_MS
        passed = since(self.buttons.known, self.mark)
        if passed > 0:
            self.mark = self.buttons.known
            self.us += passed
        while self.planned and self.planned[0][0] <= self.us:
            self._press_planned()
        due = self.referee.due()
        if due is not None and due <= self.us:
            self._judge()
            return 0
        if self.planned and (due is None or self.planned[0][0] < due):
            due = self.planned[0][0]
        if due is None:
            return IDLE_MS
        spare_us = due - self.us - (self.clock.us() - self.mark & MASK) - _WORK_US
        return 0 if spare_us < 0 else spare_us // 1000 + 1

    def _press_planned(self) -> None:
        us, player, button = self.planned.pop(0)
        if not self.resting >> player & 1:
            self._game.call(player, button, us)
            self.cues.play("pressed", 1 << self._entrants[player].seat)

    def _judge(self) -> None:
        calls = self.referee.advance(self.us)
        if calls:
            self._light(calls)
            self._sound(calls)
            self._note_rests(calls)
            self._game.decided(calls)

    def _light(self, calls: "list[Any]") -> None:
        """Light each seat with its last verdict. That is slow, so seats with the same one go together."""
        verdict = ""
        seats = index = 0
        while index < len(calls):
            call = calls[index]
            index += 1
            if call.verdict in _NEWS:
                if seats and call.verdict != verdict:
                    self.cues.light(verdict, seats)
                    seats = 0
                verdict = call.verdict
                self.shown[call.player] = call
                seats |= 1 << self._entrants[call.player].seat
        if seats:
            self.cues.light(verdict, seats)
            self.cues.lights.show()

    def _sound(self, calls: "list[Any]") -> None:
        """Play the tune and phrase of the best of these verdicts."""
        heard = None
        for call in calls:
            if call is self.shown[call.player] and _NEWS[call.verdict] >= _NEWS[(heard or call).verdict]:
                heard = call
        if heard and _NEWS[heard.verdict]:
            self.cues.tune(heard.verdict)  # first, since finding its numbers takes time
            self.cues.speech.cue(self.cues.table[heard.verdict], self._game.spoken(heard))
        elif heard:  # it comes a moment after another's claim, which must be heard out
            self.cues.play_if_silent(heard.verdict)

    def _note_rests(self, calls: "list[Any]") -> None:
        for call in calls:
            if call.verdict == "resting":
                self.cues.play_if_silent("resting")
            elif call.verdict == "wrong" and self.referee.resting(call.player):
                self._rest(call.player)

    def _rest(self, player: int) -> None:
        self.resting |= 1 << player
        self.listening &= ~(3 << self._entrants[player].seat * 2)
