"""A game of Zingo, deal by deal: face down, reveal, race, record."""

from zinger import const
from zinger.core.rng import COMPUTERS, Rng
from zinger.core.stacks import ZingoMatch
from zinger.core.zingo import BEATEN, TIE, TOOK, WRONG
from zinger.games.scene import GameScene
from zinger.games.zingo import view
from zinger.games.zingo.coach import Coach
from zinger.games.zingo.cues import CUES, PROMPTS
from zinger.games.zingo.pace import CLAIM_US, GAUGE_STEPS, HINTED_US, Pace
from zinger.race.timing import Race
from zinger.table import SEATS
from zinger.ui.look import NIGHT
from zinger.ui.signals import IDLE_MS, PLAYING, RESTING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from zinger.core.zingo import Call, Zingo
    from zinger.games.scene import Start
    from zinger.ui.layout import Layout
    from zinger.ui.scene import Ui

_FACE_DOWN_MS = const(500)
_WAKING_MS = const(1000)
MISSED_MS = 1200
_SHOWN_MS = const(3000)
NEW_CARDS_MS = 15_000
_NEVER = const(0x3FFFFFFF)


class ZingoScene(GameScene):
    cue_table = CUES
    prompt_table = PROMPTS
    game: "Zingo"
    race: Race

    def __init__(self, ui: "Ui", start: "Start") -> None:
        super().__init__(ui, start)
        setup = start.setup
        self.match = ZingoMatch(setup)
        self.game = self.match.game
        self.race = Race(ui, setup.entrants, self.game, self)
        options = start.options
        dotted = (
            any(e.easy for e in setup.entrants) if options["dots"] == "auto" else options["dots"] == "always"
        )
        self.view = view.ZingoView(ui.stage, setup, self.game, dotted)
        self.coach = Coach(setup, self.game, self.children, self.needs, options["hints"])
        self._dealing = options["dealer"]
        self.moves_on = options["move_on"]
        self.new_cards = start.again and options["pass_cards"]
        self.pace = Pace(setup, options["pace_s"] if self._dealing == "zinger" else 0)
        if self.needs_offer():
            from zinger.games.zingo.offer import ZingoOffer

            self.offer = ZingoOffer(self)
        rng = Rng(setup.seed, COMPUTERS)
        self.computers = []
        for player, entrant in enumerate(setup.entrants):
            if entrant.computer:
                from zinger.core.callers import caller  # like `cards`, loaded only if it is needed

                self.computers.append((player, caller(rng, entrant.computer)))
        self.dealer = start.dealer
        self.interrupted = self.by_hand = False
        self.hint_us = self.review_us = _NEVER
        self.resting: list[int] = []  # the people who were, as the last deal ended

    @property
    def racing(self) -> bool:
        """True while the tiles are fully drawn and the deal's clock is running."""
        return self.race.running

    def covered(self, player: int, card: int) -> int:
        return self.game.covered[player][card]

    def replay(self, record: "Any") -> bool:
        self.coach.begin()
        if self.match.replay(record) != record:
            return False
        self.coach.learn(self._dealing != "zinger" or bool(self.game.calls), replayed=True)
        return True

    def under_way(self) -> "list[Any] | None":
        game = self.game
        presses = [[call.player, call.button, call.us] for call in game.calls]
        return [game.deals, self.race.us, presses, self.coach.hints] if game.dealing and presses else None

    def take_up(self, play: "list[Any]") -> None:
        deal, us, presses, hints = play
        if deal == self.game.deals + 1:
            self._begin_deal()
            for press in presses:
                self.game.press(*press)
            self.game.advance(us)
            self.coach.hints = hints
            self.race.us = us
            self.race.planned = [each for each in self.race.planned if each[0] > us]
            self.interrupted = True

    def pages(self) -> "list[tuple[int, int]]":
        entrants = self.setup.entrants
        return [(player, card) for player, e in enumerate(entrants) for card in range(len(e.faces))]

    def draw_page(self, draw: "Layout", player: int, card: int) -> None:
        from zinger.games.zingo import cards

        cards.whole_card(draw, self.setup, player, card, self.covered(player, card))

    def enter(self) -> None:
        super().enter()
        self.stage.clear(NIGHT)
        if self.new_cards:
            from zinger.games.zingo import cards

            cards.passed_round(self.stage, self.setup)
            self.ui.after_speech(NEW_CARDS_MS, self.deal_press)
        else:
            self._turn_face_down()

    def leave(self) -> None:
        self.race.stop()
        self.interrupted = True
        self.view.face_down()

    def abandon(self) -> None:
        if self.game.dealing and self.game.calls:  # a tile that was taken stays taken in the log
            self.log.add(self.match.end_deal(), self._notes())
        super().abandon()

    def overrun(self) -> None:
        """A press may have been lost, so everyone gets a fresh start on the same tiles."""
        if self.racing:
            self.leave()
            self._turn_face_down()

    def seat_press(self, player: int, button: int, stamp: int) -> bool:
        self.race.press(player, button, stamp)
        return True

    def deal_press(self) -> None:
        if self.new_cards:
            self.new_cards = False
            self.ui.go(self)
        if not self.racing or self.game.winners or self.pace.closing:
            return
        if self.race.us < self.pace.shortest_us:
            self.cues.play_if_silent("refused")
        else:
            self.by_hand = True
            self._begin_closing()

    def call(self, player: int, button: int, us: int) -> None:
        if not self.pace.admits(player, us):
            self.cues.play_if_silent("refused")
            return
        at = self.game.press(player, button, us).at
        self.pace.expect_call(at)
        if at > us:
            self.view.set_mood(player, "hourglass")

    def spoken(self, call: "Call") -> "tuple[int, ...]":
        return self.coach.parts(call.player, call.card, call.space) if call.verdict == TOOK else ()

    def decided(self, calls: "list[Call]") -> None:
        for call in calls:
            self._show_verdict(call)
        if self.game.finished or not any(self.game.on_show):
            self.race.planned = []

    def _show_verdict(self, call: "Call") -> None:
        game = self.game
        player = call.player
        seat = self.setup.entrants[player].seat
        if call.verdict in (TOOK, TIE):
            self.pace.linger(self.race.us)
            if not game.on_show[1 - call.tile] or game.tiles[0] != game.tiles[1]:
                # Children press twice, which must not cut the verdict's light short.
                self.race.listening &= ~(1 << seat * 2 + call.button)
            self.view.claimed(call)
        elif call.verdict == WRONG:
            self.view.set_mood(player, "cross", call.button)
            if game.resting(player):
                self.lights.glow(seat, RESTING)
                if self.people[seat] >= 0:
                    self.cues.say("resting")
        elif call.verdict == BEATEN:
            self.view.set_mood(player, "sparkle", call.tile)
        elif self.view.moods[player] == "hourglass":
            self.view.set_mood(player, "")
        # Only a call that is recorded puts off the next deal, or endless pressing would do so for ever.
        if self.moves_on and call in game.calls:
            self.review_us = max(self.race.us + CLAIM_US, self.pace.look_us * any(game.on_show))

    def tick(self) -> int:
        pace, us = self.pace, self.race.us
        if self.stage.busy:
            return IDLE_MS
        if self.racing and self.view.redraw_one():
            return 0
        wait_us = self.offer.tick() * 1000 if self.offer else _NEVER
        if not self.racing:
            return IDLE_MS
        if us >= pace.ready_us and (self.game.finished or (pace.closing and self.race.settled)):
            self._end_deal()
            return 0
        wait_us = min(wait_us, pace.until_change_us(us))
        if not pace.closing and not self.game.winners:
            due_us = min(self.hint_us, self.review_us, max(pace.longest_us, pace.ready_us))
            if us >= due_us:
                self._hint_or_close(us)
                return 0
            wait_us = min(wait_us, due_us - us)
        if not self.game.winners:
            self.view.gauge(pace.steps_left(us), pace.closing)
        return wait_us // 1000 + 1

    def prompt(self) -> str:
        """The prompt never depends on who needs the tiles, or it would give the answer away."""
        if self.new_cards:
            return "cards"
        if not self.racing or self.pace.closing or self.game.winners or self.offer:
            return ""
        by_hand = self._dealing != "zinger" and self.race.us >= self.pace.shortest_us
        if any(self.game.on_show):
            return "call_or_deal" if by_hand else "call"
        return "deal" if by_hand and not self.moves_on else ""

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

    def _hint_or_close(self, us: int) -> None:
        """Do what the passing of time asks for: give a hint, or end the deal."""
        coach = self.coach
        if us >= self.hint_us:
            self.hint_us = _NEVER
            for player in coach.pupils:
                if coach.can_call(player) and self.view.moods[player] != "hourglass":
                    tile = coach.usable(player)[0]
                    coach.hints += (player, us // 1000)
                    self.view.set_mood(player, "hand", tile)
                    self.pace.linger(us, HINTED_US)
                    self.cues.play("hint", 1 << self.setup.entrants[player].seat)
        elif us >= self.review_us:
            self.review_us = _NEVER
            if not coach.anyone_can_call():
                self._begin_closing()
        else:
            self._begin_closing()

    def _begin_closing(self) -> None:
        race = self.race
        race.planned = [press for press in race.planned if self.game.on_show[press[2]]]
        for us, player, _ in race.planned:
            self.pace.expect_call(us + self.setup.entrants[player].delay_ms * 1000)
        self.pace.close(race.us)

    def _turn_face_down(self) -> None:
        for player, entrant in enumerate(self.setup.entrants):
            self.lights.glow(entrant.seat, RESTING if self.game.resting(player) else PLAYING)
        self.view.between_deals(-1 if self._dealing == "zinger" else self.dealer)
        self.view.gauge(GAUGE_STEPS, False)
        self.ui.after_speech(0, self._prepare_deal)

    def _prepare_deal(self) -> None:
        """Write the log and get the next deal ready, or end the game. No race is on, so both may be slow."""
        game = self.game
        if not game.dealing and (game.finished or self.match.stuck()):
            self.finish()
            return
        stacks = self.match.stacks
        self.view.fetch_sprites(game.tiles if game.dealing else (stacks.yellow[0], stacks.blue[0]))
        self.save_log()
        woken = sum(1 << self.setup.entrants[each].seat for each in self.resting if not game.resting(each))
        self.resting = []
        if woken:
            self.cues.play("rested", woken)
        self.ui.after_speech(_WAKING_MS if woken else _FACE_DOWN_MS, self._reveal)

    def _reveal(self) -> None:
        race = self.race
        if self.game.dealing:  # shown again: the slowest player must not be hurried now either
            self.pace.linger(race.us)
        else:
            self._begin_deal()
        self.view.both_tiles()
        self.ui.later(0, race.start)

    def _begin_deal(self) -> None:
        self.match.deal()
        self.pace.begin(*self.coach.slowest_ms())
        self.coach.begin()
        self.interrupted = self.by_hand = False
        self.hint_us = self.pace.hint_us
        self.review_us = self.pace.look_us if self.moves_on else _NEVER
        self.race.us = 0
        self.race.planned = sorted(
            (us, player, button)
            for player, computer in self.computers
            for button, us in computer.presses(self.game, player)
        )

    def _end_deal(self) -> None:
        self.race.stop()
        self.resting = [player for player in self.people if player >= 0 and self.game.resting(player)]
        self.log.add(self.match.end_deal(), self._notes())
        if not self.interrupted:
            self.coach.learn(self.by_hand or bool(self.game.calls))
        if self._dealing == "passing":
            people = [seat for seat in range(SEATS) if self.people[seat] >= 0]
            self.dealer = people[(people.index(self.dealer) + 1) % len(people)]
        self.ui.after_speech(0, self.finish if self.game.finished else self._show_missed)

    def _notes(self) -> "dict[str, list[int]]":
        notes = {"shown_ms": [self.race.us // 1000]}
        if self.coach.hints:
            notes["hinted"] = self.coach.hints
        if self.view.dotted:
            notes["dots"] = [1]
        return notes

    def _show_missed(self) -> None:
        """Show who missed a tile. An easy player is also shown where it belonged on their card."""
        missed = self.coach.missed()
        if not missed:
            self._turn_face_down()
            return
        pupils = self.coach.pupils
        missed.sort(key=lambda each: each[0] in pupils)  # drawn last, and so on top
        seats = 0
        spoken = {}
        for player, tile in missed:
            number = self.game.tiles[tile]
            place = self.coach.place(player, number)
            spoken[number] = self.coach.parts(player, *place)
            self.view.missed(player, tile, place if player in pupils else None)
            seats |= 1 << self.setup.entrants[player].seat
        while self.view.redraw_one():
            pass
        self.cues.play("shown", seats, spoken.pop(number))
        for parts in spoken.values():
            self.cues.say("shown", parts)
        self.ui.after_speech(_SHOWN_MS if player in pupils else MISSED_MS, self._turn_face_down)
