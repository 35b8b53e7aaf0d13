import errno
from pathlib import Path

import pytest

from tests.logs.family import FailingFiles
from zinger.core.deck import Deck, built_in
from zinger.store import crash
from zinger.store.files import Files
from zinger.store.settings import Settings

OWN = Deck(built_in().data[:-1] + b"\x09").data.hex()


@pytest.fixture
def files(tmp_path):
    return FailingFiles(str(tmp_path / "not" / "yet"))


def test_settings_are_written_only_when_they_have_changed(files):
    settings = Settings(files)
    settings.set("tie_ms", 20)
    assert settings.save() and files.writes == 0
    settings.set("player2.name", "Zoë")
    settings.set("winner_deals", False)
    assert settings.save() and files.writes == 3  # and two copies of the children
    assert settings.save() and files.writes == 3
    again = Settings(files)
    assert [again.get(key) for key in ("player2.name", "winner_deals", "tie_ms")] == ["Zoë", False, 20]


def test_a_failed_save_is_tried_again(files):
    settings = Settings(files)
    settings.set("volume", 0)
    files.fault = errno.ENOSPC
    assert not settings.save()
    files.fault = 0
    assert settings.save() and Settings(files).get("volume") == 0


def test_defaults_spare_names_the_build_and_the_deck(files):
    settings = Settings(files)
    kept = {"player1.name": "Ada", "player1.id": 7, "rotation": 180, "seat3.fitted": False}
    settings.commit(kept | {"player1.easy": True, "goal": "x"}, OWN)
    settings.restore_defaults()
    assert (settings.values, settings.deck().data.hex()) == (kept, OWN)


@pytest.mark.parametrize(
    ("values", "deck", "fault"),
    [({"volume": 1, "tie_ms": 0}, "", 0), ({"volume": 1}, "00", 0), ({"volume": 1}, OWN, errno.EIO)],
)
def test_a_hosts_change_is_all_or_nothing(files, values, deck, fault):
    settings = Settings(files)
    files.fault = fault
    with pytest.raises(OSError if fault else ValueError):
        settings.commit(values, deck)
    files.fault = 0
    settings.save()
    assert (settings.values, settings.own_deck, Settings(files).values) == ({}, "", {})


def test_bad_keys_fall_back_and_unknown_keys_survive(files):
    files.save("settings", {"format": 2, "values": {"tie_ms": "x", "goal": "z", "laser": [1]}, "deck": "zz"})
    settings = Settings(files)
    assert (settings.values, settings.deck().data) == ({"goal": "z"}, built_in().data)
    settings.set("volume", 1)
    settings.save()
    assert files.load("settings")["values"]["laser"] == [1]
    assert Settings(files).damaged == ["deck", "tie_ms"]
    settings.commit({}, "")
    assert Settings(files).damaged == []


def test_any_damaged_byte_gives_the_defaults_and_is_reported(tmp_path):
    Settings(Files(str(tmp_path))).commit({"tie_ms": 35}, "")
    sound = (tmp_path / "settings").read_bytes()
    for at in range(len(sound)):
        for data in (sound[:at], sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :]):
            (tmp_path / "settings").write_bytes(data)
            settings = Settings(Files(str(tmp_path)))
            assert (settings.get("tie_ms"), settings.damaged) == (20, ["file"])


def test_crashes_are_kept_newest_first_within_a_bound(files):
    try:
        raise KeyError("ü" * 5000)
    except KeyError as error:
        crash.save_crash(files, error)
    crash.save_crash(files, ZeroDivisionError("the second"))
    crash.save_crash(files, None)
    crash.save_crash(files, None)
    text = files.read(crash.FILE, 0, 10_000)
    assert text.index(b"watchdog") < text.index(b"the second") < text.index("üü".encode())
    assert (len(text), files.writes) == (crash.MAX_BYTES, 3)
    files.fault = errno.EIO
    crash.save_crash(files, ValueError("with nowhere to go"))
    assert files.read(crash.FILE, 0, 10_000) == text


def test_the_stored_sample_keeps_what_buzzer_learnt():
    """buzzer3/ was written by the firmware. Every later version must open it: never write it again."""
    settings = Settings(Files(str(Path(__file__).with_name("buzzer3"))))
    keys = "points", "player1.name", "player1.buzz_ms", "player2.buzz_ms"
    assert ([settings.get(key) for key in keys], settings.damaged) == ([3, "Ada", 3297, 1597], [])
