"""Damage, fuzzing and dates."""

import io
import random

import pytest

from tests.logs.family import DAY, MONDAY, Clock, contents, fill, games_in, record, setup
from zinger.store import records
from zinger.store.files import Files
from zinger.store.log import GameLog
from zinger_host.games import every
from zinger_host.records import export, telling
from zinger_host.records.reading import read_log
from zinger_host.records.verify import verify
from zinger_host.report.children import child_reports


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("log")
    log = GameLog(Files(str(folder)), Clock())
    log.set_time(MONDAY)
    for chosen in (setup(1, goal="line"), setup(2, "zoinx", "AB"), setup(3, goal="corners", side=1)):
        record(log, chosen)
    return contents(folder)[0][1]


def split(data):
    at = 0
    while end := records.end_of(data, at):
        yield data[at:end]
        at = end


def use_in_every_way(log):
    for game in log.games:
        assert all(isinstance(line, str) for line in telling.tell(game))
        verify(game)
    for file_format in export.FORMATS:
        export.write(log.games, every(), file_format, io.StringIO())
    for child in child_reports(log.games * 3, every()):
        child.as_json()


def test_any_damaged_byte_is_reported_and_costs_one_game_at_most(sound):
    truth = {
        game.number: game.summary() | game.when.as_json() for game in read_log([(1, sound)], every()).games
    }
    for at in range(len(sound)):
        log = read_log([(1, sound[:at] + bytes([sound[at] ^ 1 << at % 8]) + sound[at + 1 :])], every())
        whole = [game for game in log.games if game.state == "finished"]
        assert len(log.problems) == 1 and len(whole) >= 2, at
        assert all(game.scores() == truth[game.number]["scores"] for game in whole)


def test_damage_names_the_game_that_it_cost(sound):
    second = sound.index([each for each in split(sound) if each[0] == records.EVENT and each[3] == 1][1])
    log = read_log([(1, sound[: second + 20] + b"?" + sound[second + 21 :])], every())
    assert "Game 2 is lost" in log.problems[0]
    assert [game.number for game in log.games] == [1, 3]


def test_a_missing_segment_never_joins_two_games(tmp_path):
    fill(tmp_path, 70)
    first, _, third, *_ = contents(tmp_path)
    games = read_log([first, third], every()).games
    assert [game.state for game in games].count("incomplete") == 1
    assert {verify(game).result for game in games} == {"verified"}


def test_fuzzed_bytes_give_only_problems(sound, tmp_path):
    chance = random.Random(4)
    for _ in range(150):
        data = bytearray(sound)
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice((0, 1, 40, 400))] = chance.randbytes(chance.choice((0, 1, 40)))
        use_in_every_way(read_log([(1, bytes(data))], every()))
        (tmp_path / "00000001.log").write_bytes(data)
        record(GameLog(Files(str(tmp_path)), Clock()), setup(9, goal="line"))
        assert verify(games_in(tmp_path)[-1]).result == "verified"


def test_fuzzed_records_with_right_checksums_give_only_problems(sound, tmp_path):
    chance = random.Random(5)
    parts = list(split(sound))
    events = [at for at, part in enumerate(parts) if part[0] == records.EVENT]
    noticed = 0
    for _ in range(350):
        forged = parts[: chance.choice((len(parts), chance.randint(4, len(parts))))]
        at = chance.choice(
            (chance.randrange(len(forged)), chance.choice([e for e in events if e < len(forged)]))
        )
        payload = bytearray(forged[at][3:-4])
        place = chance.choice((chance.randrange(len(payload)), chance.randrange(min(len(payload), 16))))
        noise = chance.choice(
            (chance.randbytes(1), bytes([chance.randrange(14)]), b"", b"\xff\xff\xff\xff\x7f")
        )
        payload[place : place + chance.choice((1, 1, 1, 99))] = noise
        forged[at] = records.seal(
            chance.choice((forged[at][0],) * 5 + (0xFB, 0xFC, 0xFD, 0xFE, 0xFF)), bytes(payload)
        )
        log = read_log([(1, b"".join(forged))], every())
        use_in_every_way(log)
        noticed += bool(log.problems)
        (tmp_path / "00000001.log").write_bytes(b"".join(forged))
        device = GameLog(Files(str(tmp_path)), Clock())
        try:
            list((device.unfinished() or ((), ()))[1])
        except ValueError:
            noticed += 1
        device.end([], abandoned=True)
        device.flush()
        for path in tmp_path.iterdir():
            path.unlink()
    assert noticed > 50


@pytest.mark.parametrize("lie", ["tiles", "verdict", "winner", "early end"])
def test_verify_catches_a_log_that_lies(sound, lie):
    game = read_log([(1, sound)], every()).games[0]
    assert verify(game).result == "verified"
    tiles, calls = game.plays[-1]
    if lie == "tiles":
        game.plays[0] = (((game.plays[0][0][0] + 1) % 13, game.plays[0][0][1]), ())
    elif lie == "verdict":
        game.plays[-1] = (tiles, tuple((*call[:4], "beaten", 0, 0) for call in calls))
    elif lie == "winner":
        game.winners = ((game.winners[0] + 1) % 4,)
    else:
        game.plays, game.winners = game.plays[:1], ()
    assert verify(game).result == "differs"


def session(folder, host_time=None, games=1):
    """Power on, play a game every ten minutes, and an hour after power-on perhaps meet a host."""
    clock = Clock()
    log = GameLog(Files(str(folder)), clock)
    for _ in range(games):
        clock.now += 600_000
        record(log, setup(1, goal="line"))
    clock.now = 3_600_000
    if host_time:
        log.set_time(host_time)
        log.flush()


def test_dates_are_worked_out_and_never_invented(tmp_path):
    session(tmp_path)
    assert str(games_in(tmp_path)[0].when) == "undated"
    session(tmp_path, MONDAY, games=2)
    session(tmp_path)
    session(tmp_path, MONDAY + 9 * DAY, games=0)
    session(tmp_path)
    session(tmp_path, MONDAY + 9 * DAY + 7200, games=0)
    session(tmp_path)
    games = games_in(tmp_path)
    assert [str(game.when) for game in games] == [
        "undated, before 2026-09-07",
        "2026-09-07 07:10",
        "2026-09-07 07:20",
        "between 2026-09-07 and 2026-09-16",
        "2026-09-16",
        "undated, after 2026-09-16",
    ]
    assert [game.when.at is not None for game in games] == [False, True, True, False, False, False]


def test_hosts_that_disagree_leave_a_game_undated(tmp_path):
    session(tmp_path, MONDAY, games=0)
    session(tmp_path)
    session(tmp_path, MONDAY - 30 * DAY, games=0)
    assert str(games_in(tmp_path)[0].when) == "undated"
