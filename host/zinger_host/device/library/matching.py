"""Which of the library's folders a log belongs in, and what in that folder needs mending."""

import itertools
from dataclasses import dataclass, field

from zinger_host.device.library.sources import GLIMPSE, Source
from zinger_host.folders import library_folder
from zinger_host.records.mending import intact_length, is_intact, merge, shared_bytes
from zinger_host.records.reading import read_log
from zinger_host.records.receipts import Receipt
from zinger_host.records.stored_logs import StoredLog, key_of, new_stored_log, stored_logs


@dataclass
class Match:
    """A stored log that is a copy of the source's, apart from damage and length."""

    stored: StoredLog
    receipt: Receipt
    held: dict[int, bytes] = field(default_factory=dict)  # its copies of the source's segments
    merged: dict[int, bytes] = field(default_factory=dict)  # where a copy was compared in full: the best one
    evidence: int = 0  # bytes that are intact and alike in both


def find_match(source: Source, *, every_byte: bool) -> Match:
    """The stored log that the source continues, or else a new one."""
    key = key_of(source.log_id)
    library = [(stored, stored.receipt()) for stored in stored_logs(library_folder())]
    keys = {stored.key for stored, receipt in library if key in (stored.key, *receipt.other_keys)}
    # Damage can hide a log's id, on either side. Under an unknown one, a log is known by what it holds.
    candidates = [each for each in library if each[0].key in keys or not keys]
    compared = (_compare(*each, source, every_byte=every_byte or not keys) for each in candidates)
    matches = [match for match in compared if match and (keys or match.evidence > GLIMPSE)]
    best = max(matches, key=lambda match: match.evidence, default=None)
    best = best or Match(new_stored_log(library_folder(), min(keys, default=key)), Receipt())
    if key not in (best.stored.key, *best.receipt.other_keys):
        best.receipt.other_keys.append(key)
    return best


def _compare(stored: StoredLog, receipt: Receipt, source: Source, *, every_byte: bool) -> Match | None:
    match = Match(stored, receipt, {n: data for n in source.sizes if (data := stored.read(n))})
    last = max(match.held, default=0)
    for number, ours in match.held.items():
        size = source.sizes[number]
        settled = number != last and len(ours) == size and receipt.vouches_for(number, ours)
        if not every_byte and (is_intact(ours) if settled else _looks_alike(ours, source, number)):
            match.evidence += min(len(ours), size)
            continue
        theirs = source.segment(number)
        ended = size >= receipt.size(number) if number in receipt.segments else number != max(source.sizes)
        is_all = len(theirs) == size and (source.is_zinger or ended)
        merged = merge(ours, theirs, theirs_is_all=is_all)
        if merged is None:
            return None
        match.merged[number] = merged
        match.evidence += shared_bytes(ours, theirs)
    return match if _counts_rise(match, source) else None


def _looks_alike(ours: bytes, source: Source, number: int) -> bool:
    """Compares only the end of our copy with the source. Checksums already prove the rest."""
    end = min(len(ours), source.sizes[number])
    start = max(0, min(intact_length(ours), end) - GLIMPSE)
    if end < len(ours) and not is_intact(ours):
        return False
    return source.read(number, start, end - start) == ours[start:end]


def _counts_rise(match: Match, source: Source) -> bool:
    """Whether the games' numbers still rise where a segment that is new meets one that the source lacks."""
    only_ours = set(match.stored.numbers()) - source.sizes.keys()
    only_theirs = source.sizes.keys() - match.held.keys()
    for early, late in itertools.pairwise(sorted({*only_ours, *source.sizes})):
        if early in only_ours and late in only_theirs:
            begun = read_log([(early, match.stored.read(early))]).begun
            if (before := source.begun_before(late)) is not None and before < begun:
                return False
        elif early in source.sizes and late in only_ours:
            counts = read_log([(late, match.stored.read(late))]).counts
            if counts and counts[late][0] < read_log([(early, source.segment(early))]).begun:
                return False
    return True
