"""A game of Zoinx: secret bets, the roller's throws, and the scoring of each turn."""

from zinger import const
from zinger.core.bettors import bettor
from zinger.core.rng import COMPUTERS, Rng
from zinger.core.zoinx import DICE, NO_BET, ZoinxMatch, away_in
from zinger.games.absences import Absences
from zinger.games.scene import GameScene
from zinger.games.zoinx import view
from zinger.games.zoinx.cues import CUES, PROMPTS
from zinger.table import YELLOW
from zinger.ui import signals
from zinger.ui.look import NIGHT
from zinger.ui.scene import LONG_HOLD_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from zinger.core.zoinx import TurnRecord, Zoinx
    from zinger.games.scene import Start
    from zinger.ui.layout import Layout
    from zinger.ui.scene import Ui

BETTING, THROWING, SCORED = "betting", "throwing", "scored"
_FRAME_MS = const(110)
_TUMBLES = const(3)  # frames before the first die comes to rest; one more does on each frame after
_THINK_MS = const(1300)  # a computer roller's pause, so that children can follow its turn
ZOINX_MS = 2000
_STAND_IN_DOTS = const(4)  # the Zinger throws to this many for a roller who is away, so that side bets count
_READ_MS = const(1500)  # the scores cannot be dismissed sooner


class ZoinxScene(GameScene):
    cue_table = CUES
    prompt_table = PROMPTS
    game: "Zoinx"
    absences: Absences

    def __init__(self, ui: "Ui", start: "Start") -> None:
        super().__init__(ui, start)
        setup = start.setup
        self.match = ZoinxMatch(setup)
        self.game = self.match.game
        rng = Rng(setup.seed, COMPUTERS)
        entrants = setup.entrants
        self.computers = {player: bettor(rng, e.computer) for player, e in enumerate(entrants) if e.computer}
        bets = start.options["bets"]
        self.open_bets = bets == "open" or (bets == "auto" and any(entrant.easy for entrant in entrants))
        self.absences = Absences(self)
        if self.needs_offer():
            from zinger.games.zoinx.offer import ZoinxOffer

            self.offer = ZoinxOffer(self)
            self.open_bets = True  # theirs is said aloud, so nobody's is secret
        self.alone = len(self.computers) == len(entrants) - 1  # with nobody to keep a bet secret from
        self.phase = BETTING
        self.ready = False  # waiting for the roller, or for Deal after the scores
        self.turns = 0
        self.steps = [0] * len(entrants)  # how far each player has stepped up from their lowest bet
        self.locked = [False] * len(entrants)
        self.dice = -1
        self.throws = 0  # in this turn
        self.dice_at_rest = True
        self.frame = 0
        self.last: TurnRecord | None = None

    def hides_presses(self) -> bool:
        return self.phase == BETTING and not (self.open_bets or self.alone)

    def scores(self) -> "list[int]":
        return self.game.scores

    def replay(self, record: "TurnRecord") -> bool:
        self._learn(record)
        return self.match.replay(record) == record

    def under_way(self) -> "list[Any] | None":
        return [self.turns, list(self.game.bets), self.throws] if self.phase == THROWING else None

    def take_up(self, play: "list[Any]") -> None:
        turn, bets, throws = play
        if turn == self.turns:
            self.game.bet(bets, away_in(bets))
            self.phase = THROWING
            self.throws = throws
            for _ in range(throws):
                self.dice = self.match.throw()

    def draw_page(self, draw: "Layout", player: int, card: int) -> None:
        view.standings(draw, self.setup, self.game, player)

    def enter(self) -> None:
        super().enter()
        self.stage.clear(NIGHT)
        self.ready = False
        if self.phase == SCORED:
            self._show_scores()
        elif self.phase == THROWING:
            self._show_throw()
        elif self.game.finished:
            self.finish()
        else:
            self._show_betting()

    def awaited(self) -> "Sequence[int]":
        if self.phase == BETTING:
            return [player for player, locked in enumerate(self.locked) if not locked]
        return (self.game.roller,) if self.phase == THROWING and self.ready else ()

    def came_back(self, player: int) -> None:
        if self.phase == BETTING:
            self.steps[player] = 0
            self.locked[player] = False
            self._draw_bets()

    def seat_press(self, player: int, button: int, stamp: int) -> bool:
        if self.phase == BETTING:
            if button != YELLOW:
                self.lock(player, self._bets()[player])
            elif not self.locked[player]:
                self.steps[player] += 1
                self.steps[player] %= len(self.game.allowed_bets(player))
                if not self.hides_presses():  # a secret step shows and sounds nothing at all
                    self.cues.play(
                        "bet_raised" if self._may_say_bet(player) else "click", 0, (self._bets()[player],)
                    )
                    self._draw_bets()
            return False
        if self.phase == THROWING and self.ready and player == self.game.roller:
            if button == YELLOW:
                self._throw()
            elif self.game.may_stop:
                self._end_turn()
            else:
                self.cues.play("refused")
        return True

    def hold_ms(self, button: int) -> int:
        return LONG_HOLD_MS if self.phase == BETTING and button % 2 == YELLOW else 0

    def hold(self, button: int) -> None:
        player = self.people[button // 2]
        self.steps[player] = 0
        self.locked[player] = False
        self.cues.play("bet_cleared", 1 << button // 2)
        self._draw_bets()

    def deal_press(self) -> None:
        if self.phase == SCORED and self.ready:
            self.phase = BETTING
            self.enter()  # with no time to settle, in which a secret click would be lost unnoticed

    def prompt(self) -> str:
        if self.offer and self.offer.lit >= 0:
            return ""
        if self.phase == BETTING:
            return "" if all(self.locked) else "bet"
        if not self.ready:
            return ""
        return "deal" if self.phase == SCORED else "roll_or_stop" if self.game.may_stop else "roll"

    def status(self) -> "dict[str, object]":
        game = self.game
        status = super().status()
        status["phase"] = self.phase
        status["turn"] = self.turns
        status["roller"] = game.roller
        status["turns_left"] = game.turns_left
        status["away"] = self.absences.away
        status["locked"] = self.locked
        status["bets"] = list(game.bets)  # empty until they are revealed
        status["total"] = game.total
        status["dice"] = self.dice
        status["last"] = self.last and list(self.last)  # MicroPython's json spoils a namedtuple
        return status

    def _bets(self) -> "list[int]":
        return [
            NO_BET if player in self.absences.away else self.game.allowed_bets(player)[step]
            for player, step in enumerate(self.steps)
        ]

    def _may_say_bet(self, player: int) -> bool:
        """Not while another player is choosing by ear, who would take this bet for their own."""
        others = [self.needs[each] for each in self.awaited() if each != player]
        return self.needs[player].spoken or not any(each.spoken or each.choice_ms for each in others)

    def _show_betting(self) -> None:
        game = self.game
        for player, computer in self.computers.items():
            if not self.locked[player]:
                self.steps[player] = game.allowed_bets(player).index(computer.bet(game, player))
                self.locked[player] = True
        for player in self.absences.away:
            self.locked[player] = True
        view.betting(self.stage, self.setup, game)
        view.race(self.stage, self.setup, game)
        self._draw_bets()
        self.ui.later(0, self._reveal if all(self.locked) else self.save_log)

    def _reveal(self) -> None:
        if all(self.locked):  # someone may have started again meanwhile
            self.game.bet(self._bets(), self.absences.away)
            self.phase = THROWING
            self.dice = -1
            self.throws = 0
            self.cues.play("bets_shown")
            self._show_throw()

    def lock(self, player: int, bet: int) -> None:
        if not self.locked[player]:
            self.steps[player] = self.game.allowed_bets(player).index(bet)
            self.locked[player] = True
            self.cues.play("bet_locked")
            self._draw_bets()
            if all(self.locked):
                self.ui.after_speech(500, self._reveal)

    def _draw_bets(self) -> None:
        bets = [
            bet
            if self.open_bets or bet == NO_BET or (self.alone and player not in self.computers)
            else view.SECRET
            for player, bet in enumerate(self._bets())
        ]
        for player, entrant in enumerate(self.setup.entrants):
            locked = self.locked[player]
            self.lights.glow(entrant.seat, signals.PLAYING if locked else signals.BRIGHT)
            view.seat(self.stage, self.setup, self.game, player, bets[player], locked)
        view.track(self.stage, self.setup, self.game, bets, 0)

    def _show_throw(self) -> None:
        """Show where the turn stands, with the dice at rest."""
        self.dice_at_rest = True
        game = self.game
        for player, entrant in enumerate(self.setup.entrants):
            self.lights.glow(entrant.seat, signals.BRIGHT if player == game.roller else signals.PLAYING)
            view.seat(self.stage, self.setup, game, player, game.bets[player], False)
        view.dice(self.stage, self.dice, DICE, 0)
        view.track(self.stage, self.setup, game, game.bets, game.total)
        is_away = game.roller in self.absences.away or game.bets[game.roller] == NO_BET
        view.choices(self.stage, self.setup, game, is_away or game.roller in self.computers)
        view.race(self.stage, self.setup, game)
        if game.zoinxed:
            self.cues.play("bust", 1 << self.setup.entrants[game.roller].seat)
            self.ui.after_speech(ZOINX_MS, self._end_turn)
        elif game.roller in self.computers:
            stops = self.computers[game.roller].stops(game)
            self.ui.after_speech(_THINK_MS, self._end_turn if stops else self._throw)
        elif is_away:
            stops = game.may_stop and (game.bets[game.roller] != NO_BET or game.total >= _STAND_IN_DOTS)
            self.ui.after_speech(_THINK_MS, self._end_turn if stops else self._throw)
        else:
            self.ready = True

    def _throw(self) -> None:
        self.ready = False
        self.dice = self.match.throw()
        self.throws += 1
        self.dice_at_rest = False
        self.frame = 0
        self._tumble()

    def _tumble(self) -> None:
        self.frame += 1
        at_rest = max(self.frame - _TUMBLES, 0)
        if at_rest == DICE:
            self.cues.play("bet_reached" if self.game.may_stop else "landed", 0, (self.game.total,))
            self._show_throw()
        else:
            self.cues.play("rattle")
            view.dice(self.stage, self.dice, at_rest, self.frame)
            self.ui.later(_FRAME_MS, self._tumble)

    def _end_turn(self) -> None:
        self.ready = False
        final = self.game.turns_left is not None
        record = self.match.end_turn()
        self._learn(record)
        self.log.add(record)
        self.save_log()
        self.phase = SCORED
        self.steps = [0] * len(self.steps)
        self.locked = [False] * len(self.locked)
        seats = sum(
            1 << entrant.seat for entrant, points in zip(self.setup.entrants, record.points) if points
        )
        self.cues.play("scored" if final or self.game.turns_left is None else "final_round", seats)
        self.ui.go(self)

    def _learn(self, record: "TurnRecord") -> None:
        self.turns += 1
        self.last = record
        for computer in self.computers.values():
            computer.watch(record)

    def _show_scores(self) -> None:
        if self.last:
            view.scoring(self.stage, self.setup, self.game, self.last)
        self.ui.later(_READ_MS, self._offer_next_turn)

    def _offer_next_turn(self) -> None:
        self.ready = True
        view.deal_prompt(self.stage)
