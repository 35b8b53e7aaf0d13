"""A round of Practice: each question, its answer praised or counted out, and at the end an egg for everyone.

Each phase is a generator that draws, and yields the ms to wait. After a pause the phase starts again.
"""

from zinger import const
from zinger.core.practice import PracticeMatch
from zinger.core.practice_answers import ADD, COUNT, MEMORY, MORE, NEXT, RUNG, TAKE, is_right, solution
from zinger.core.practice_ladder import pictured
from zinger.games.absences import Absences
from zinger.games.practice import friends
from zinger.games.practice.cues import CUES, PROMPTS
from zinger.games.practice.turning import turn
from zinger.games.practice.view import ALL, view_for
from zinger.games.scene import GameScene
from zinger.table import SEAT_EMBLEMS, SEATS
from zinger.ticks import since
from zinger.ui import look, signals

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from zinger.core.practice_answers import AnswerRecord, Question
    from zinger.games.scene import Start
    from zinger.ui.layout import Layout
    from zinger.ui.scene import Ui

ASKING, ANSWERED, HATCHING = "asking", "answered", "hatching"
LOOK_MS = 900  # a question is on show this long before its answers are, so that no stray press answers it
COUNT_MS = 800  # room for a spoken number
_HEARD = const(-1)  # in place of ms: until the voice has finished
_BEAT_MS = const(450)
_EGG_MS = const(2000)  # then it cracks by itself
_AWAY_MS = const(2000)  # the picture of a child who is away takes their turn
_CROWD = const(4)  # so many children wait for each other, that praise and counting are kept short
_DOTTED_RUNGS = const(2)


def _spoken_numbers(question: "Question", brief: bool) -> "tuple[int, ...]":
    """The answer, or a sum's two parts as a card has them."""
    if question.kind in (ADD, TAKE) and not brief:
        return question.first, question.second if question.kind == ADD else -question.second
    return (solution(question),)


class PracticeScene(GameScene):
    cue_table = CUES
    prompt_table = PROMPTS
    game: PracticeMatch
    absences: Absences

    def __init__(self, ui: "Ui", start: "Start") -> None:
        super().__init__(ui, start)
        self.game = PracticeMatch(start.setup)
        self.phase = ASKING
        self.player = 0  # whose picture is on show
        self.ready = False  # for their press
        self.last: AnswerRecord | None = None
        self.asked_at = 0
        self.guesses: dict[int, int] = {}  # by player, the button of each waiting child who plays along
        self.brief = len(start.setup.entrants) >= _CROWD
        self.absences = Absences(self)
        if self.needs_offer():
            from zinger.games.practice.offer import PracticeOffer

            self.offer = PracticeOffer(self)

    def replay(self, record: "AnswerRecord") -> bool:
        if self.game.replay(record) != record:
            return False
        self._remember(record)
        self._move_on()
        return True

    def scores(self) -> "list[int]":
        return [sum(learner.results) for learner in self.game.learners]

    def draw_page(self, draw: "Layout", player: int, card: int) -> None:
        friends.album(draw, self.setup.entrants[player].profile, self.game.learners[player])

    def enter(self) -> None:
        super().enter()
        self.dims = self.phase != HATCHING  # six untouched eggs take most of the time to a doze
        entrant = self.setup.entrants[self.player]
        self._seats = 1 << entrant.seat
        self.lights.glow(entrant.seat, signals.BRIGHT)
        for player in self.absences.away:
            self.lights.glow(self.setup.entrants[player].seat, signals.RESTING)
        question = self.last.question if self.last and self.phase == ANSWERED else self.game.question
        self.view = view_for(question)(self.stage, entrant, self.options["facing"])
        self.turned = self.view.turned
        if self.last and self.phase == ANSWERED:
            self._give_verdict(self.last.question, self.last.button)
        ask = self._pass_over if self.player in self.absences.away else self._ask
        self._begin({ASKING: ask, ANSWERED: self._explain, HATCHING: self._hatch}[self.phase]())

    def awaited(self) -> "Sequence[int]":
        return (self.player,) if self.ready and self.phase == ASKING else ()

    def came_back(self, player: int) -> None:
        self.lights.glow(self.setup.entrants[player].seat, signals.PLAYING)
        if player == self.player and self.phase == ASKING:
            self.enter()

    def place_of(self, player: int) -> "tuple[int, int]":
        return 160, 226  # over the trail

    def face(self, draw: "Layout") -> None:
        if self.turned:
            turn(draw)

    def seat_press(self, player: int, button: int, stamp: int) -> bool:
        if self.ready and player == self.player:
            if self.phase == HATCHING:
                self._step()
            else:
                self._take_answer(button)
        elif self.awaited() and player not in self.guesses:
            self.guesses[player] = button
            self.cues.light("guessed", 1 << self.setup.entrants[player].seat)
        return True

    def deal_press(self) -> None:
        if self.awaited():
            self._say(self.game.question)
            if self.offer and not self.needs[self.player].choice_ms:  # Deal must not upset a switch's rhythm
                self.offer.start_again()

    def prompt(self) -> str:
        return "choose" if self.awaited() and not self.needs[self.player].choice_ms else ""

    def status(self) -> "dict[str, object]":
        game = self.game
        status = super().status()
        status["phase"] = self.phase
        status["away"] = self.absences.away
        status["player"] = self.player
        status["answers"] = sum(len(learner.results) for learner in game.learners)
        # MicroPython's json spoils a namedtuple.
        status["question"] = list(game.question) if self.phase == ASKING else None
        status["last"] = self.last and [
            self.last.player,
            list(self.last.question),
            self.last.button,
            self.last.level,
        ]
        return status

    def _take_answer(self, button: int) -> None:
        question = self.game.question
        shown_ms = max(since(self.ui.clock.ms(), self.asked_at), 0)
        self._give_verdict(question, button)  # first: the rest takes a Pico some 50 ms
        notes = {"shown_ms": (shown_ms,), "dots": (int(self._dotted(question)),)}
        record = self.game.answer(button)
        self.log.add(record, notes)
        self._remember(record)
        self.phase = ANSWERED
        self._begin(self._explain())

    def _give_verdict(self, question: "Question", button: int) -> None:
        if question.choices[button] == solution(question):
            self.cues.play("answer_right", self._seats, _spoken_numbers(question, self.brief))
        else:
            self.cues.play("answer_wrong", self._seats)
        self.lights.show()

    def _begin(self, steps: "Iterator[int]") -> None:
        self.steps = steps
        self._step()

    def _step(self) -> None:
        self.ready = False
        for ms in self.steps:
            # Turning a picture for the far side takes longer than the speaker can wait.
            (self.ui.after_speech if ms < 0 or self.view.turned else self.ui.later)(max(ms, 0), self._step)
            return

    def _remember(self, record: "AnswerRecord") -> None:
        """Note what the round knows of each child, for the shell to store when it ends."""
        self.last = record
        for player in self.game.winners or (record.player,):
            self.children[player] = dict(zip(MEMORY, self.game.learners[player].memory))

    def _move_on(self) -> None:
        game = self.game
        if self.last and not game.finished and all(each in self.absences.away for each in game.unfinished()):
            game.finish()
            self._remember(self.last)
        self.phase = HATCHING if game.finished else ASKING
        self.player = game.winners[0] if game.finished else game.player

    def _thing_to_count(self, answered: int) -> str:
        """What to count: by turns, the child's newest friends or their own animal, and an emblem."""
        entrant = self.setup.entrants[self.player]
        if answered % 3 == 2:
            return SEAT_EMBLEMS[(self.setup.seed + answered // 3) % SEATS]
        owned = self.game.learners[self.player].friends - self.game.finished
        number = owned - 1 - (answered - answered // 3) % (owned + 1)
        return friends.friend(entrant.profile, number) if number >= 0 else look.picture(entrant)

    def _dotted(self, question: "Question") -> bool:
        """Whether the answers show dots."""
        if question.kind == MORE or not pictured(question):
            return pictured(question)
        easy = self.setup.entrants[self.player].easy
        return question.difficulty < _DOTTED_RUNGS * RUNG or (easy and max(question.choices) <= 10)

    def _say(self, question: "Question") -> None:
        numbers = self.view.counting(question)[:3] if question.kind == NEXT else question[1:3]
        self.cues.play("ask_" + question.kind, self._seats, tuple(numbers))

    def _draw(self, question: "Question", thing: str, whole: bool = True, solved: bool = False) -> None:
        """Draw the question, with things to count unless `thing` is empty."""
        if question.kind == MORE:
            self.view.crown(question, solved)
            return
        if thing:
            self.view.things(question, thing, whole, solution(question) if solved else ALL)
        if question.kind != COUNT:
            self.view.sum(question, bool(thing), whole, solved)

    def _ask(self) -> "Iterator[int]":
        question = self.game.question
        results = self.game.learners[self.player].results
        thing = self._thing_to_count(len(results)) if pictured(question) else ""
        self.guesses = {}
        self.view.trail(results, self.game.each)
        self._say(question)
        if thing and question.kind in (ADD, TAKE):
            self._draw(question, thing, False)
            yield LOOK_MS
        self._draw(question, thing)
        yield LOOK_MS
        self.view.tiles(question, self._dotted(question))
        yield 0
        self.asked_at = self.ui.clock.ms()
        self.ready = True

    def _pass_over(self) -> "Iterator[int]":
        from zinger.games.practice.away import asleep

        draw = self.stage.redraw(0)
        asleep(draw, self.setup.entrants[self.player])
        self.face(draw)
        yield _AWAY_MS
        yield _HEARD
        self.game.pass_turn()
        self._move_on()
        self.enter()

    def _explain(self) -> "Iterator[int]":
        assert self.last
        view, question = self.view, self.last.question
        results = self.game.learners[self.player].results
        answer = solution(question)
        button = question.choices.index(answer)
        right = is_right(self.last)
        dotted = self._dotted(question) or (question.kind == MORE and not right)
        thing = self._thing_to_count(len(results) - 1) if pictured(question) or not right else ""
        view.trail(results, self.game.each)
        if not right:
            self._draw(question, thing)
            for number in [-1] + view.counting(question)[-3 if self.brief else 0 :]:
                view.count(question, number)
                if question.kind == MORE:
                    view.tiles(question, True, -1, number)
                else:
                    view.things(question, thing, True, number)
                if number >= 0:
                    self.cues.play("counted", self._seats, (number,))
                yield COUNT_MS if number >= 0 else 1500
                yield _HEARD
            self.cues.play("answer_shown", self._seats, _spoken_numbers(question, self.brief))
        self._draw(question, thing, True, True)
        view.tiles(question, dotted, button)
        knew = [self.setup.entrants[player] for player, guess in self.guesses.items() if guess == button]
        self.cues.light("answer_right", sum(1 << entrant.seat for entrant in knew))
        for beat in range((4 if right else 5) - 2 * self.brief):
            view.praise(question, button, min(beat + 1, 3) if right else 0, knew)
            yield _BEAT_MS
        yield _HEARD
        self.save_log()
        self._move_on()
        self.enter()

    def _hatch(self) -> "Iterator[int]":
        learner = self.game.learners[self.player]
        self.view.trail(learner.results, self.game.each)
        for cracks in range(3):
            self.view.egg(cracks)
            self.cues.play("egg_cracked", self._seats)
            yield _BEAT_MS
            self.ready = True
            yield _EGG_MS
        self.view.hatched(learner)
        self.cues.play("egg_hatched", self._seats)
        yield 4000
        yield _HEARD
        if self.player < self.game.winners[-1]:
            self.player = self.game.winners[self.game.winners.index(self.player) + 1]
            self.enter()
        else:
            self.finish()
