"""Children who play Practice, and miss one question in four."""

from collections.abc import Sequence

from emulator.chip import Chip
from emulator.play import await_calm, logged_game
from zinger.core.practice import PracticeMatch
from zinger.core.practice_answers import AnswerRecord, solution

CALM_MS = 2600  # longer than any pause before a question waits
HATCHING_MS = 4500  # the same, before the celebration


def play(chip: Chip) -> Sequence[int]:
    practice = PracticeTable(chip)
    while not practice.match.finished:
        practice.answer(len(practice.answers) % 4 != 3)
        await_calm(chip, CALM_MS)
    await_calm(chip, HATCHING_MS)
    if logged_game(chip).plays != practice.answers:
        raise RuntimeError("the chip did not take the answers that were meant")
    return practice.match.winners


class PracticeTable:
    """Make one as Deal is pressed to start or go on. It runs the chip until a question waits."""

    def __init__(self, chip: Chip) -> None:
        self.chip = chip
        await_calm(chip, CALM_MS)
        logged = logged_game(chip)
        self.match = PracticeMatch(logged.setup)
        self.answers: list[AnswerRecord] = [self.match.replay(answer) for answer in logged.plays]

    @property
    def seat(self) -> int:
        return self.match.setup.entrants[self.match.player].seat

    def answer(self, right: bool) -> float:
        """Returns the instant of the press."""
        question = self.match.question
        button = question.choices.index(solution(question)) ^ (not right)
        pressed = self.chip.press(2 * self.seat + button)
        self.answers.append(self.match.answer(button))
        return pressed
