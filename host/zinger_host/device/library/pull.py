"""Copies a Zinger's log, class and settings into the library. A pull can stop anywhere, and be repeated."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from zinger_host import terminal
from zinger_host.device.library import sources
from zinger_host.device.library.keeping import keep, open_register, unit_key
from zinger_host.device.library.matching import Match, find_match
from zinger_host.device.library.sources import Source
from zinger_host.device.link.client import Zinger
from zinger_host.languages import at_a_terminal, later
from zinger_host.records.gaps import total
from zinger_host.records.mending import intact_length, is_intact
from zinger_host.records.reading import read_log
from zinger_host.records.receipts import Receipt
from zinger_host.records.register import Register
from zinger_host.records.stored_logs import RECEIPT
from zinger_host.records.unit import Unit, damage_notices


@dataclass
class Pulled:
    games: int = 0  # that are new to the library
    size: int = 0  # bytes
    whole: bool = True  # False if part of the log could not be read
    notices: list[str] = field(default_factory=list)


def pull(zinger: Zinger, *, every_byte: bool = False) -> Pulled:
    """Fetches new games and mends damaged ones, then tells the Zinger which games the library has.

    It deletes nothing. The library's copy is checked by its checksums, and with `every_byte` it is also
    compared in full with the Zinger's.
    """
    hello = zinger.hello
    source = sources.from_zinger(zinger)
    files = zinger.files()
    with open_register() as register:
        source, unit = _keep_class(source, files, register)
        register.units[unit.key].serial_number = hello.serial_number
        match = find_match(source, every_byte=every_byte)
        has_lost_receipt = bool(match.held) and not (match.receipt.segments or match.receipt.dropped)
        pulled = _copy_games(source, match)
        if pulled.whole and (source.closed > hello.fetched or hello.warning):
            zinger.mark_fetched(source.closed)
            hello = zinger.greet()
        if source.sizes:
            match.receipt.games = max(match.receipt.games, hello.fetched)
            match.receipt.dropped = max(match.receipt.dropped, hello.dropped)
            if has_lost_receipt:
                match.receipt.dropped_unplaced = max(0, hello.dropped - total(match.receipt.passed))
            match.stored.keep(match.receipt)
    pulled.notices += hello.notices
    return pulled


def pull_files(files: Mapping[str, bytes]) -> Pulled:
    """Pulls from the files of a Zinger's data folder, which are given by name."""
    if not (source := sources.from_files(files)):
        return Pulled()
    with open_register() as register:
        source, unit = _keep_class(source, files, register)
        pulled = _copy_games(source, find_match(source, every_byte=True))
    pulled.notices += damage_notices(unit.damaged)
    return pulled


def pull_copy(files: Mapping[str, bytes], receipt: Receipt) -> Pulled:
    """Pulls one log of another library. Its `receipt` says which games that library never got."""
    if not (source := sources.from_files(files)):
        return Pulled()
    with open_register() as register:
        source = source.without_names(unit_key(source.log_id), register.forgotten)
        match = find_match(source, every_byte=True)
        match.receipt.passed += [games for games in receipt.passed if games not in match.receipt.passed]
        match.receipt.dropped = max(match.receipt.dropped, receipt.dropped)
        match.receipt.dropped_unplaced = max(match.receipt.dropped_unplaced, receipt.dropped_unplaced)
        return _copy_games(replace(source, starts_by_design=False), match)


def pull_folder(folder: Path) -> Pulled:
    """Pulls from a copy of a Zinger's data folder, or from a folder that holds one as `data`."""
    files = sources.files_in(folder)
    if (folder / RECEIPT).exists():  # a log's folder in another library, whose register has the names
        with open_register() as register:
            register.add(Register.load(folder.resolve().parent))
    return pull_files(files)


def _keep_class(source: Source, files: Mapping[str, bytes], register: Register) -> tuple[Source, Unit]:
    """Stores the children and settings, and returns the log without the names of forgotten children.

    This comes before the games, because the Zinger may know of a child who is to be forgotten.
    """
    unit = Unit.from_files(unit_key(source.log_id), files, is_live=source.is_zinger)
    unit.keep_in(register)
    keep(register)
    return source.without_names(unit.key, register.forgotten), unit


def _copy_games(source: Source, match: Match) -> Pulled:
    """Writes the mended segments and the new bytes to the library, and brings the receipt up to date."""
    pulled = Pulled()
    if not source.sizes:
        return pulled
    _note_dropped_games(source, match)
    copies = match.held | match.merged
    for number, data in match.merged.items():
        if data != (old := match.held[number]):
            match.stored.write(number, data)
            pulled.size += len(source.segment(number))
            if not data.startswith(old):
                mended = f"The library's copy of segment {number} was damaged, and is mended."
                pulled.notices.append(
                    at_a_terminal(mended, later("Damaged games in the library are mended."))
                )
    _fetch_new_bytes(source, match, copies, pulled)
    for number, size in source.sizes.items():
        data = copies.get(number, b"")
        read = len(source.segment(number)) if number in match.merged and not is_intact(data) else len(data)
        if read < size:
            pulled.whole = False
            pulled.notices.append(_unreadable(f"Segment {number} could not be read past byte {read}."))
        if data:
            match.receipt.note(number, data[: intact_length(data)])
    changed = [number for number in sorted(copies) if copies[number] != match.held.get(number)]
    before = read_log((number, match.held[number]) for number in changed if number in match.held)
    after = read_log((number, copies[number]) for number in changed)
    pulled.games = len(after.games) - len(before.games)
    pulled.notices += [_unreadable(each) for each in after.problems if each not in before.problems]
    last = max(copies, default=0)
    begun = read_log([(last, copies.get(last, b""))]).begun
    match.receipt.games = max(match.receipt.games, source.closed, after.begun, begun)
    match.stored.keep(match.receipt)
    return pulled


def _fetch_new_bytes(source: Source, match: Match, copies: dict[int, bytes], pulled: Pulled) -> None:
    """Adds to `copies` the bytes that they lack. Each piece is saved as it comes, so a cut loses nothing."""
    left = {n: size - len(copies.get(n, b"")) for n, size in source.sizes.items() if n not in match.merged}
    left = {number: count for number, count in left.items() if count > 0}
    with terminal.progress_bar("Fetching games", sum(left.values())) as advance:
        for number in left:
            for piece in source.pieces(number, len(copies.get(number, b""))):
                copies[number] = copies.get(number, b"") + piece
                match.stored.write(number, copies[number])
                pulled.size += len(piece)
                advance(len(piece))


def _unreadable(problem: str) -> str:
    return at_a_terminal(problem, later("Part of the log cannot be read, so games may be missing."))


def _note_dropped_games(source: Source, match: Match) -> None:
    """Notes the games that the Zinger dropped before this library saw them, so they are not called damage."""
    first = min(source.sizes)
    if first in match.held or not source.starts_by_design:
        return
    seen = match.receipt.games
    if last := max(match.stored.numbers(), default=0):
        seen = max(seen, read_log([(last, match.stored.read(last))]).begun)
    if (before := source.begun_before(first) or 0) > seen:
        match.receipt.passed.append(range(seen + 1, before + 1))
        match.receipt.games = before
        match.stored.keep(match.receipt)
