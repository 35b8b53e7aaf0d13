import json
import math
import random
from statistics import fmean, median

import pytest
from click.testing import CliRunner

from tests.logs.test_practice import career as career_together
from zinger.core.practice import Learner
from zinger.core.practice_answers import RUNG, is_right, solution
from zinger.core.rng import Rng
from zinger_host.cli import main as cli
from zinger_host.games.practice.match import ABILITIES, SimulatedChild


def zinger(*arguments):
    return CliRunner().invoke(cli.zinger, arguments)


@pytest.fixture(scope="module")
def found():
    done = zinger("simulate", "--game", "practice", "--players", "6", "--json")
    older = zinger("simulate", "--game", "practice", "--players", "seven,eight", "--json")
    return {each["player"]: each for run in (done, older) for each in json.loads(run.output)["players"]}


@pytest.mark.parametrize("kind", ["beginner", "counter", "adder", "expert", "seven", "eight", "improver"])
def test_success_settles_between_70_and_90_per_cent_within_30_questions(found, kind):
    assert 0.7 < found[kind]["right"]["21-30"] < 0.9
    assert 0.7 < found[kind]["right"]["31+"] < 0.9
    assert found[kind]["matched"] > 0.9


def test_an_improver_is_followed_and_a_guesser_does_not_climb(found):
    assert abs(found["improver"]["settling_level"] - (200 + 8 * 30)) < 1.5 * RUNG
    assert abs(found["improver"]["last_level"] - (200 + 8 * 120)) < 1.5 * RUNG
    assert max(found["guesser"]["settling_level"], found["guesser"]["last_level"]) < RUNG


def career(chance, seed):
    """Whether each of 60 answers was right, and the last level, for a child who is unlike the simulator's."""
    luck, learner = random.Random(seed), Learner(Rng(seed))
    for _ in range(60):
        question = learner.question
        wrong = luck.random() > chance(question.difficulty)
        learner.answer(question.choices.index(solution(question)) ^ wrong)
    return learner.results, learner.level


@pytest.mark.parametrize("ability", [100, 300, 800, 1400, 1800, 2300])
@pytest.mark.parametrize(
    ("width", "slips"), [(3, 0), (60, 0.1), (300, 0)], ids=["cliff", "careless", "slope"]
)
def test_children_of_other_shapes_settle_too(ability, width, slips):
    def chance(difficulty):
        return 0.5 + (0.5 - slips) / (1 + math.exp((difficulty - ability) / width))

    careers = [career(chance, seed)[0] for seed in range(100)]
    assert 0.7 < fmean(right for results in careers for right in results[20:30]) < 0.9
    assert 0.7 < fmean(right for results in careers for right in results[30:]) < 0.9


@pytest.mark.parametrize("ability", [100, 1500, 2500, 2700])
def test_a_new_child_settles_within_30_questions_up_to_the_last_rung(ability):
    careers = []
    for seed in range(100):
        child, learner = SimulatedChild(Rng(seed, 1), "adder"), Learner(Rng(seed))
        child.ability = ability
        careers.append([learner.answer(child.press(learner.question)) for _ in range(50)])
    for start, end in ((20, 30), (30, 50)):
        assert 0.7 < fmean(right for results in careers for right in results[start:end]) < 0.9


@pytest.mark.parametrize("seed", range(3))
def test_children_of_every_kind_settle_in_shared_rounds(seed):
    results = {kind: [] for kind in list(ABILITIES)[:6]}
    for game in career_together(list(results), 100, seed):
        for play in game.plays:
            results[game.setup.entrants[play.player].name].append(play)
    assert median(play.level for play in results.pop("guesser")) < RUNG
    del results["improver"]  # who is off the top of the ladder by then
    assert all(0.7 < fmean(map(is_right, plays[30:])) < 0.9 for plays in results.values())


def test_even_a_lucky_guesser_stays_on_the_counting_rungs():
    levels = [career(lambda difficulty: 0.5, seed)[1] for seed in range(300)]
    assert median(levels) < RUNG / 2 and max(levels) < 4 * RUNG


def test_the_table_copes_with_a_single_short_game():
    done = zinger("simulate", "--game", "practice", "-n", "1", "-p", "guesser", "--limit", "2")
    assert done.exit_code == 0 and "At 2" in done.output


def test_an_unknown_player_is_refused_by_name():
    done = zinger("simulate", "--game", "practice", "--players", "beginner,bold")
    assert done.exit_code == 1 and "not 'bold'" in done.output


def test_the_demo_shows_every_question():
    done = zinger("demo", "--game", "practice", "--seed", "1", "--fast")
    assert done.exit_code == 0 and done.output.count(" chose ") == 12
