"""A game of Buzzer. Deal arms it. Then a tap of Deal gives the point, and a hold lets the others try."""

from zinger import const
from zinger.games.buzzer import view
from zinger.games.buzzer.rules import Buzz, BuzzerMatch
from zinger.games.scene import GameScene, Start
from zinger.race import cues
from zinger.race.timing import Race
from zinger.table import DEAL
from zinger.ticks import since
from zinger.ui.cues import CLICK, DARK_LIGHT, DOWN, SOFT_LIGHT, UP, WHITE_LIGHT, Cue
from zinger.ui.look import NIGHT
from zinger.ui.scene import Ui
from zinger.ui.signals import BRIGHT, IDLE_MS, PLAYING

_SCORED_MS = const(1200)  # children are still pressing as a question ends, which must not count as early
CALM_MS = 700  # Deal does nothing this soon after a change, so that a double press gives no point
_REFUSE_MS = const(1000)
_LONGEST_US = const(600_000_000)  # a question's clock must stay below 2**30


class BuzzerScene(GameScene):
    cue_table = cues.CUES | {
        "beaten": Cue(SOFT_LIGHT, CLICK, polite=True),
        "early": Cue(DARK_LIGHT, DOWN),
        "point": Cue(WHITE_LIGHT, UP, "yes"),
        "no_point": Cue((), (880, 120, 698, 120, 587, 200)),
    }

    def __init__(self, ui: Ui, start: Start) -> None:
        super().__init__(ui, start)
        self.game: BuzzerMatch = BuzzerMatch(start.setup)
        self.race: Race = Race(ui, start.setup.entrants, self.game, self)
        self.phase = "waiting"  # or "armed", or "scored"
        self.changed_at = 0

    def scores(self) -> "list[int]":
        return self.game.scores

    def standing(self, player: int) -> "tuple[str, int]":
        game = self.game
        place = sum(at + 1 for at, tied in enumerate(game.places) for buzz in tied if buzz.player == player)
        waits = place > game.refused + 1 if place else game.early >> player & 1
        return ("cross", 0) if 0 < place <= game.refused else ("hourglass" if waits else "", place)

    def under_way(self) -> "list[int] | None":
        """The question's number, its clock, and its record so far, without places."""
        game, us = self.game, self.race.us
        buzzes = [each for buzz in sum(game.places, game.waiting) for each in (buzz.player, buzz.us, 0)]
        return [game.questions, us, game.early, game.refused, 0] + buzzes if us or game.early else None

    def take_up(self, play: "list[int]") -> None:
        if play[0] == self.game.questions:
            self.game.catch_up(play[2:], play[1])
            self.phase, self.race.us = "armed" if play[1] else "waiting", play[1]

    def finish(self, abandoned: bool = False) -> None:
        for child, times in zip(self.children, self.game.times_ms):
            if child and len(times) > 1:
                most = child["buzz_ms"] * 5 // 4 or max(times)  # or losing a game slowly would win the next
                child["buzz_ms"] = min(sorted(times)[len(times) // 2], most)
        super().finish(abandoned)

    def enter(self) -> None:
        super().enter()
        self.stage.clear(NIGHT)
        self._begin(self.phase)

    def leave(self) -> None:
        self.race.stop()

    def seat_press(self, player: int, button: int, stamp: int) -> bool:
        if self.race.running:
            self.race.press(player, button, stamp)
        elif self.phase == "waiting" and not self.game.early >> player & 1:
            self.game.early |= 1 << player
            self.cues.play("early", self._seats([player]))
            self._draw()
        return True

    def press(self, button: int, stamp: int) -> bool:
        if button != DEAL or 0 <= since(self.ui.clock.ms(), self.changed_at) < CALM_MS:
            return super().press(button, stamp)
        if self.phase == "waiting":
            self._begin("armed")
        elif self.race.running and self.race.settled and not self.game.answering():  # nobody knows
            self._end_question(point=False)
        return not self.game.answering()  # or else wait for its tap or its hold

    def tap(self, button: int) -> None:
        if self.game.answering():
            self._end_question(point=True)

    def hold_ms(self, button: int) -> int:
        return _REFUSE_MS if self.game.answering() else 0

    def hold(self, button: int) -> None:
        seats = self._seats(self.game.answering())
        if self.game.refuse():
            self.cues.play("wrong", seats)
            self._draw()
        else:
            self._end_question(point=False)

    def tick(self) -> int:
        if self.race.running and self.race.us > _LONGEST_US:
            self._end_question(point=False)
        return IDLE_MS

    def prompt(self) -> str:
        return "deal" if self.phase == "waiting" else ""

    def call(self, player: int, button: int, us: int) -> None:
        if self.game.press(player, us):
            self.race.listening &= ~(3 << self.setup.entrants[player].seat * 2)

    def spoken(self, call: Buzz) -> "tuple[int, ...]":
        return ()

    def decided(self, calls: "list[Buzz]") -> None:
        if calls[0].verdict != "beaten":
            self.changed_at = self.ui.clock.ms()
        self._draw()

    def _seats(self, players: "list[int]") -> int:
        return sum(1 << self.setup.entrants[player].seat for player in players)

    def _begin(self, phase: str) -> None:
        self.phase = phase
        self.changed_at = self.ui.clock.ms()
        if phase == "armed":
            self.race.planned = self.game.computers_presses()
            self.ui.later(0, self.race.start)  # once the picture is complete
        elif phase == "scored" or self.game.finished:
            then = self.finish if self.game.finished else lambda: self._begin("waiting")
            self.ui.after_speech(_SCORED_MS, then)
        self._draw()

    def _end_question(self, point: bool) -> None:
        self.race.stop()
        self.race.us = 0
        self.log.add(self.game.end_question(point))
        self.save_log()
        self.cues.play("point" if point else "no_point", self._seats(self.game.scorers))
        self._begin("scored")

    def _draw(self) -> None:
        shown = self.game.scorers if self.phase == "scored" else self.game.answering()
        for player, entrant in enumerate(self.setup.entrants):
            self.lights.glow(entrant.seat, BRIGHT if player in shown else PLAYING)
            view.band(self.stage.redraw(entrant.seat), entrant, self.scores()[player], *self.standing(player))
        view.middle(self.stage, self.phase, [self.setup.entrants[player] for player in shown])
