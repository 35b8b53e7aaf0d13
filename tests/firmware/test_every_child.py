"""Each kind of simulated child plays each game to its end, beside a quick sibling who also works Deal."""

import random

import pytest

from tests.firmware.watching import logged
from zinger.core.practice_answers import MEMORY, solution
from zinger.core.setup import GAMES
from zinger.games.zoinx.offer import ROLL, STOP
from zinger.table import BLUE, DEAL, YELLOW
from zinger_host.artwork.voice.pack import ENGLISH
from zinger_host.records.verify import verify

STEP_MS = 100
BET = 6


def task(table, player):
    """What the player has to do now, if anything: a name for this moment, the choice, and its number."""
    scene, game = table.scene, table.scene.game
    if scene.name == "buzzer":
        return scene.race.running and (game.questions, YELLOW, None)
    if scene.name in ("zingo", "together"):
        tiles = game.usable(player) if scene.name == "together" and scene.ready else []
        if scene.name == "zingo" and scene.racing:
            tiles = [button % 2 for button in table.needed(player)]
        return tiles and ((game.deals, tiles[0]), tiles[0], game.tiles[tiles[0]])
    if player not in scene.awaited():
        return None
    if scene.name == "practice":
        answer = solution(game.question)
        return len(game.learners[player].results), game.question.choices.index(answer), answer
    if scene.phase == "betting":
        return scene.turns, BET, None
    return (scene.turns, scene.throws), STOP if game.may_stop else ROLL, None


class Child:
    """Thinks for about so many seconds, and then does the right thing."""

    def __init__(self, seconds):
        self.seconds = seconds

    def sit_down(self, table, player, luck):
        self.table, self.player, self.luck = table, player, luck
        self.moment, self.moves = None, 0

    def button(self):
        """The colour to press now, if any."""
        moment, choice, number = task(self.table, self.player) or (None, None, None)
        if moment != self.moment:
            self.moment, self.left_ms = moment, 1000 * self.seconds * self.luck.lognormvariate(0, 0.2)
        if moment is None or not self.knows(number):
            return None
        self.left_ms -= STEP_MS
        return self.choose(choice) if self.left_ms <= 0 else None

    def knows(self, number):
        return True

    def choose(self, choice):
        if choice == BET and self.shown_bet() != BET:
            self.left_ms = 1200
            return YELLOW
        return self.move({BET: BLUE, ROLL: YELLOW, STOP: BLUE}.get(choice, choice))

    def shown_bet(self):
        scene = self.table.scene
        return scene.game.allowed_bets(self.player)[scene.steps[self.player]]

    def move(self, colour):
        self.left_ms = float("inf")
        self.moves += 1
        return colour


class Wanderer(Child):
    """Joins, and leaves."""

    def button(self):
        return None


class SwitchChild(Child):
    """Has only yellow, and presses it once the choice has been lit for half a second."""

    lit_ms = 0

    def choose(self, choice):
        offer = self.table.scene.offer
        self.lit_ms = self.lit_ms + STEP_MS if offer and offer.lit == choice else 0
        return self.move(YELLOW) if not offer or self.lit_ms > 500 else None


class HearingChild(Child):
    """Knows a tile, an answer or a bet only once the voice has said it to the end."""

    def sit_down(self, table, player, luck):
        super().sit_down(table, player, luck)
        speech = table.console.ui.cues.speech
        self.heard, self.saying = (), ()
        clips, stop = speech._clips, speech.stop

        def begin(phrase):
            found = clips(phrase)
            if found and phrase in ("#", "yellow # blue #", "yellow #", "blue #"):
                self.heard, self.saying = (), speech._numbers
            return found

        def cut():
            self.saying = ()
            stop()

        speech._clips, speech.stop = begin, cut

    def button(self):
        if self.saying and not self.table.console.ui.cues.speech.voice.sounding:
            self.heard, self.saying = self.saying, ()
        return super().button()

    def knows(self, number):
        return number is None or number in self.heard

    def shown_bet(self):
        heard, self.heard = self.heard, ()
        return heard[0] if heard and self.table.scene.steps[self.player] else None


KINDS = {
    "slow": ({"player1.easy": True}, lambda: Child(6)),
    "wanders_off": ({}, lambda: Wanderer(0)),
    "one_switch": ({"player1.one_switch": True}, lambda: SwitchChild(3)),
    "poor_sight": ({"player1.spoken": True}, lambda: HearingChild(2.5)),
}


def play(table, child, luck):
    """Deal is pressed every second, except that Buzzer's answers take three. Returns who was ever away."""
    table.start(0, 1)
    scene, children = table.scene, [child, Child(1.6)]
    for player, each in enumerate(children):
        each.sit_down(table, player, luck)
    away, deal_ms = set(), 0
    for _ in range(3_600_000 // STEP_MS):
        if table.scene is not scene:
            table.reach("win")
            return away
        colours = [each.button() for each in children]
        buttons = [player * 2 + colour for player, colour in enumerate(colours) if colour is not None]
        is_asking = scene.name == "buzzer" and scene.phase == "armed"
        deal_ms = 0 if is_asking and not scene.game.answering() else deal_ms + STEP_MS
        if deal_ms >= (3000 if is_asking else 1000) and scene.name != "practice":
            deal_ms = 0
            buttons.append(DEAL)
        table.press(*buttons, ms=STEP_MS - 30)
        away.update(scene.absences.away if scene.absences else ())
    raise AssertionError("the game did not end in an hour")


def record_of_the_first_child(table):
    return [table.console.settings.get("player1." + name) for name in (*MEMORY, "wins", "buzz_ms")]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_child_finishes_every_game(switch_on, name, kind):
    settings, make_child = KINDS[kind]
    settings = settings | {"game": name, "goal": "line", "points": 5, "player1.level": 1700}
    table, child = switch_on(settings, seed=3, voice=str(ENGLISH)), make_child()
    before = record_of_the_first_child(table)
    away = play(table, child, random.Random(1))
    [game] = logged(table)
    assert (game.state, verify(game).result) == ("finished", "verified")
    if kind == "wanders_off":
        assert (game.winners, away) == ((1,), set() if name in ("zingo", "buzzer") else {0})
        assert record_of_the_first_child(table) == before
        return
    assert child.moves > 1 and not away
    if name == "zoinx":
        assert {turn.bets[0] for turn in game.plays} == {BET}
    elif name in ("practice", "together"):
        assert (game.winners, game.scores()[0]) == ((0, 1), child.moves)


def wins(switch_on, name, settings, child, count):
    """Whether the child won each of so many games, on a Zinger that is new for the first."""
    luck, won = random.Random(1), []
    for seed in range(count):
        table = switch_on(None if seed else settings | {"game": name}, seed=seed, voice=str(ENGLISH))
        play(table, child, luck)
        won.append(0 in table.scene.winners)
    return won


@pytest.mark.parametrize("kind", ["slow", "one_switch", "poor_sight"])
def test_a_slow_child_wins_a_fair_share_of_buzzer_without_ever_playing_zingo(switch_on, kind):
    settings, make_child = KINDS[kind]
    assert 3 <= sum(wins(switch_on, "buzzer", settings | {"points": 3}, make_child(), 19)[4:]) <= 12


def test_dawdling_through_a_game_of_buzzer_sheds_little_delay(switch_on):
    table = switch_on({"game": "buzzer", "points": 3, "player1.buzz_ms": 1600})
    play(table, Child(3.5), random.Random(1))
    assert table.console.settings.get("player1.buzz_ms") == 2000
