"""Zingo! 1-2-3 on the device: dealing, the race for the tiles, and when the next deal may come."""

from zinger.app import signals
from zinger.app import zingo_view as view
from zinger.app.game import Game
from zinger.app.look import NIGHT
from zinger.core.callers import caller
from zinger.core.rng import COMPUTERS, Rng
from zinger.core.stacks import ZingoMatch
from zinger.core.zingo import RESTING, TIE, TOOK, WRONG
from zinger.table import SEATS
from zinger.ticks import MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zinger.app.console import Console
    from zinger.core.setup import Setup
    from zinger.core.stacks import DealRecord
    from zinger.core.zingo import Call, Zingo
    from zinger.gfx.layout import Layout

# Deal is refused for this long, plus the longest delay, so that nobody can hurry the slowest player.
SHORTEST_DEAL_US = 2_000_000
SHORTEST_EASY_DEAL_US = 5_000_000
LONGEST_DEAL_US = 900_000_000  # a deal's clock must stay below 2**30
CLAIM_US = 1_500_000  # time to see which space to cover
FACE_DOWN_MS = 500
_GAUGE_STEPS = 8
_HALF_LAP = (MASK >> 1) + 1  # a reading this far ahead of another is behind it
# A layout, or a slice of sending, takes about this long, so neither starts this near a verdict.
_LAYOUT_US = 5000
_SLICE_US = 2000
_DOUBT_US = 5000  # and sooner while the deal's clock waits for a press that will have to be judged first


class ZingoScene(Game):
    name = "zingo"
    game: "Zingo"

    def __init__(self, console: "Console", setup: "Setup") -> None:
        super().__init__(console, setup)
        self._buttons = console.buttons
        self._hasten = console.board.hasten
        self.match = ZingoMatch(setup)
        self.game = self.match.game
        rng = Rng(setup.seed, COMPUTERS)
        entrants = setup.entrants
        self._computers = [
            (player, caller(rng, e.computer)) for player, e in enumerate(entrants) if e.computer
        ]
        self._shortest_us = (
            SHORTEST_EASY_DEAL_US if any(entrant.easy for entrant in entrants) else SHORTEST_DEAL_US
        ) + 1000 * max(entrant.delay_ms for entrant in entrants)
        self._dealing = self.settings.get("dealer")
        if self._dealing == "zinger":
            self._shortest_us = max(int(self.settings.get("pace_s")) * 1_000_000, self._shortest_us)
        lineup = console.lineup
        self.dealer = lineup.dealer if lineup.dealer in lineup.joined else lineup.joined[0]
        self.racing = False  # the tiles are fully drawn and the deal's clock is running
        self._us = 0  # that clock, as far as every press is known
        self._mark = 0  # the board's clock at that moment
        self._ready_us = 0  # the deal cannot end before this
        self._last_call_us = 0
        self._closing_us = -1  # once Deal has been pressed: the last moment at which a call may land
        self._planned: list[tuple[int, int, int]] = []  # the computers' presses: us, player, button
        self._interrupted = False
        self._gauge = -1
        self._stale = 0  # the parts of the screen to redraw: a bit for each player, then for each tile
        self._moods = [""] * len(entrants)
        self._resting = 0  # a bit for each player who is out of this deal
        self._seat_bits = [1 << entrant.seat for entrant in entrants]

    def replay(self, record: "DealRecord") -> bool:
        return self.match.replay(record) == record

    def pages(self) -> "list[tuple[int, int]]":
        entrants = self.setup.entrants
        return [(player, card) for player, e in enumerate(entrants) for card in range(len(e.faces))]

    def draw_page(self, draw: "Layout", player: int, card: int) -> None:
        view.whole_card(draw, self.setup, player, card, self.game.covered[player][card])

    def enter(self) -> None:
        super().enter()
        self.stage.clear(NIGHT)
        self.console.board.collect()
        self._turn_face_down()

    def leave(self) -> None:
        super().leave()
        self.racing = self.urgent = self.held_up = False
        self._stale = 0
        self._interrupted = True
        view.face_down(self.stage)

    def abandon(self) -> None:
        if self.game.dealing and self.game.calls:  # a tile that was taken stays taken in the log
            self.console.log.add(self.match.end_deal())
        super().abandon()

    def overrun(self) -> None:
        """A press may have been lost, so everyone gets a fresh start on the same tiles."""
        if self.racing:
            self.leave()
            self._turn_face_down()

    def seat_press(self, player: int, button: int, stamp: int) -> bool:
        us = (stamp - self._mark) & MASK  # `since`, without the call
        if not self.racing or us >= _HALF_LAP:
            pass
        elif not self._resting >> player & 1:
            self._call(player, button, self._us + us)
        elif not self.sound.tune:  # kept from the referee, whose every call is garbage to collect
            self.sound.play(signals.REST_TUNE)
        return True

    def deal_press(self) -> None:
        if not self.racing or self.game.winners or self._closing_us >= 0:
            return
        if self._us < self._shortest_us:
            if not self.sound.tune:
                self.sound.play(signals.REFUSE_TUNE)
        else:
            self._close()

    def tick(self) -> int:
        if not self.racing:
            return signals.IDLE_MS
        self._hasten()
        known = self._buttons.known
        passed = (known - self._mark) & MASK
        if passed < _HALF_LAP:
            self._mark = known
            self._us += passed
        if self._planned:
            self._press_planned()
        due = self.game.due()
        if due is not None and due <= self._us:
            calls = self.game.advance(self._us)
            if calls:
                self._signal(calls)
                self._follow_up(calls)
            self.urgent = True
            self.held_up = not calls
            return 0
        busy = self.stage.busy
        near = (_SLICE_US if busy else _LAYOUT_US) + (_DOUBT_US if self._buttons.in_doubt else 0)
        self.urgent = self.held_up = due is not None and due - self._us < near
        if self.urgent:
            return 1
        if busy:
            pass
        elif self._stale:
            self._redraw_one()
            self.urgent = True  # presses are looked at between laying it out and sending it
        else:
            return self._keep_time(due)
        return 0

    def _press_planned(self) -> None:
        while self._planned and self._planned[0][0] <= self._us:
            at, player, button = self._planned.pop(0)
            if not self.game.resting(player):
                self._call(player, button, at)
                self.lights.play(self.setup.entrants[player].seat, signals.PRESS_LIGHT)

    def _keep_time(self, due: "int | None") -> int:
        us = self._us
        if self._planned and (due is None or self._planned[0][0] < due):
            due = self._planned[0][0]
        if us >= self._ready_us and (self.game.finished or (due is None and self._closing_us >= 0)):
            self._end_deal()
            return 0
        wait = self._run_gauge(us)
        return wait if due is None else min(wait, (due - us + 999) // 1000)

    def status(self) -> "dict[str, object]":
        game = self.game
        status = super().status()
        status["goal"] = game.goal
        status["deal"] = game.deals
        status["cards"] = [player.cards for player in game.players]
        status["covered"] = game.covered
        status["resting"] = [game.resting(player) for player in range(len(game.players))]
        # Tiles that the table cannot see are not the host's to see either.
        status["tiles"] = list(game.tiles) if self.racing else []
        status["calls"] = [[c.player, c.button, c.us, c.number, c.verdict] for c in game.calls]
        return status

    def _call(self, player: int, button: int, us: int) -> None:
        # Once the deal is ending, new delayed calls must not keep it open for ever.
        if self._closing_us >= 0 and self._lands_too_late(player, us):
            if not self.sound.tune:
                self.sound.play(signals.REFUSE_TUNE)
            return
        at = self.game.press(player, button, us).at
        if at > self._last_call_us:
            self._last_call_us = at
        if at > us and not self.game.resting(player):
            self._set_mood(player, "hourglass")

    def _lands_too_late(self, player: int, us: int) -> bool:
        delay_us = self.setup.entrants[player].delay_ms * 1000
        return delay_us > 0 and self._closing_us < us + delay_us

    def _close(self) -> None:
        """Deal as soon as the calls already made have landed. Until then they can still be beaten."""
        last = max(self._last_call_us, self._planned[-1][0] if self._planned else 0)
        self._closing_us = max(self._us, last + self.game.tie_ms * 1000, self._ready_us)
        self._gauge = -1

    def _run_gauge(self, us: int) -> int:
        by_itself = self._dealing == "zinger"
        if self._closing_us < 0 and us >= (self._shortest_us if by_itself else LONGEST_DEAL_US):
            self._close()
            return 0
        step_us = self._shortest_us // _GAUGE_STEPS
        left = max(_GAUGE_STEPS - us // step_us, 0)
        if left != self._gauge and not self.game.winners:
            self._gauge = left
            view.gauge(self.stage, left, self._closing_us >= 0)
        if us < self._ready_us:
            return min(step_us - us % step_us, self._ready_us - us) // 1000 + 1
        return (step_us - us % step_us) // 1000 + 1 if left or by_itself else signals.IDLE_MS

    def _follow_up(self, calls: "list[Call]") -> None:
        """After the lights and the sound. The screen follows, a part on each pass."""
        game = self.game
        for call in calls:
            player = call.player
            if call.verdict in (TOOK, TIE):
                self._ready_us = self._us + CLAIM_US
                if not game.on_show[1 - call.tile] or game.tiles[0] != game.tiles[1]:
                    # Children press twice, which must not cut the verdict's light short.
                    self.listening &= ~(1 << self.setup.entrants[player].seat * 2 + call.button)
                for tile in (0, 1):
                    if tile == call.tile or (call.verdict == TIE and game.tiles[tile] == call.number):
                        self._stale |= 1 << SEATS + tile
                self._set_mood(player, "check" if call.verdict == TOOK else "equals")
                self._stale |= 1 << player
            elif call.verdict == WRONG:
                self._set_mood(player, "cross")
            elif self._moods[player] == "hourglass":
                self._set_mood(player, "")
            if game.resting(player):
                self._rest(player)
        if game.finished or not any(game.on_show):
            self._planned = []

    def _signal(self, calls: "list[Call]") -> None:
        """Of verdicts that come together, the best news has the piezo."""
        took = tied = wrong = 0
        tune: tuple[int, ...] = ()
        for call in calls:
            if call.verdict == TIE:
                tied |= self._seat_bits[call.player]
            elif call.verdict == TOOK:
                took |= self._seat_bits[call.player]
            elif call.verdict == WRONG:
                wrong |= self._seat_bits[call.player]
                took &= ~self._seat_bits[call.player]  # a seat shows its last verdict
                tied &= ~self._seat_bits[call.player]
            elif call.verdict == RESTING and not self.sound.tune:
                tune = signals.REST_TUNE
        if wrong:
            self.lights.play_at(wrong, signals.WRONG_LIGHT)
            tune = signals.WRONG_TUNE
        if tied:
            self.lights.play_at(tied, signals.TIE_LIGHT)
            tune = signals.TIE_TUNE
        if took:
            self.lights.play_at(took, signals.RIGHT_LIGHT)
            tune = signals.RIGHT_TUNE
        self.lights.show()
        if tune:
            self.sound.play(tune)

    def _rest(self, player: int) -> None:
        seat = self.setup.entrants[player].seat
        self._resting |= 1 << player
        self.listening &= ~(3 << seat * 2)
        self.lights.glow(seat, signals.RESTING)

    def _set_mood(self, player: int, mood: str) -> None:
        if self._moods[player] != mood:
            self._moods[player] = mood
            self._stale |= 1 << player

    def _redraw_one(self) -> None:
        part = SEATS + 1
        while not self._stale >> part & 1:
            part -= 1
        self._stale &= ~(1 << part)
        if part >= SEATS:
            view.tile(self.stage, self.setup, self.game, part - SEATS)
        else:
            view.seat(self.stage, self.setup, self.game, part, self._moods[part])

    def _end_deal(self) -> None:
        self.racing = False
        self.listening = 0
        self.console.board.collect()  # the race's garbage, before the next picture adds its own
        self.console.log.add(self.match.end_deal())
        if not self._interrupted:
            self._learn()
        if self._dealing == "passing":
            people = [seat for seat in range(SEATS) if self.people[seat] >= 0]
            self.dealer = people[(people.index(self.dealer) + 1) % len(people)]
        if self.game.finished:
            self.finish(self.game.winners)
        else:
            self._turn_face_down()

    def _learn(self) -> None:
        """From calls that could have won a tile: a press after it has gone costs nothing to fake."""
        for player, entrant in enumerate(self.setup.entrants):
            times = [
                call.us
                for call in self.game.calls
                if call.player == player and call.verdict in (TOOK, TIE) and not call.guess
            ]
            if times and not entrant.computer:
                self.console.lineup.learn(entrant.profile, min(times) // 1000)

    def _turn_face_down(self) -> None:
        game = self.game
        for player, entrant in enumerate(self.setup.entrants):
            self._moods[player] = ""
            self.lights.glow(entrant.seat, signals.RESTING if game.resting(player) else signals.PLAYING)
            view.seat(self.stage, self.setup, game, player, "")
        view.face_down(self.stage)
        view.middle(self.stage, game.goal, -1 if self._dealing == "zinger" else self.dealer)
        view.gauge(self.stage, _GAUGE_STEPS, False)
        self._gauge = _GAUGE_STEPS
        self.console.later(0, self._prepare)

    def _prepare(self) -> None:
        """The quiet moment between deals, when the log is written."""
        game = self.game
        if not game.dealing and (game.finished or self.match.stuck()):
            self.finish(game.winners)
            return
        stacks = self.match.stacks
        tiles = game.tiles if game.dealing else (stacks.yellow[0], stacks.blue[0])
        view.fetch_sprites(self.stage, self.setup, tiles)
        # The settings, which learn from every deal, wait for the end of the game: each write wears the flash.
        self.console.save(settings=game.deals == 0)
        self.console.later(FACE_DOWN_MS, self._reveal)

    def _reveal(self) -> None:
        game = self.game
        self._hasten()
        if not game.dealing:
            self.match.deal()
            self._us = self._ready_us = self._last_call_us = 0
            self._closing_us = -1
            self._interrupted = False
            self._planned = sorted(
                (us, player, button)
                for player, computer in self._computers
                for button, us in computer.presses(game, player)
            )
        else:  # shown again: the slowest player must not be hurried now either
            self._ready_us = self._us + CLAIM_US
        view.both_tiles(self.stage, self.setup, game)
        self.console.later(0, self._start)

    def _start(self) -> None:
        self._mark = self.console.clock.us()
        self.racing = True
        self.sound.play(signals.DEAL_TUNE)
        self._resting = 0
        for player, entrant in enumerate(self.setup.entrants):
            if self.game.resting(player):
                self._resting |= 1 << player
            else:
                self.lights.play(entrant.seat, signals.DEAL_LIGHT)
                if not entrant.computer:
                    self.listening |= 3 << entrant.seat * 2


SCENE = ZingoScene
