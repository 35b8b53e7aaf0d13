"""From a log's bytes to its games. Any bytes will do: what cannot be read is reported and stepped over."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from zinger import games
from zinger.core.deck import FACES
from zinger.core.setup import MAX_PLAYERS, Setup
from zinger.store import recall, records
from zinger.store.fields import fields, numbers, require, unpack
from zinger.table import PICTURES, SEATS
from zinger_host.records.children import Change
from zinger_host.records.dates import Calendar
from zinger_host.records.game import Game, Kinds, State
from zinger_host.records.story import Story

_MARK = re.compile(b"[%c-%c]" % (records.PLAY, records.EVENT))
_MAX_NAME = 48
_OUTCOMES: dict[int, State] = {
    records.FINISHED: "finished",
    records.ABANDONED: "abandoned",
    records.CUT: "incomplete",
}


@dataclass
class Log:
    games: list[Game]
    problems: list[str]  # a sentence for each stretch that could not be read
    log_id: str  # "" if no header is left
    unsaved: int
    counts: dict[int, tuple[int, int]] = field(default_factory=dict)  # games begun before and by each segment
    last_played: int = 0  # the best guess at a Unix time, to put Zingers in order; 0 if there is none
    changes: list[Change] = field(default_factory=list)

    @property
    def begun(self) -> int:
        return max((last for _, last in self.counts.values()), default=0)


def read_log(segments: Iterable[tuple[int, bytes]], kinds: Kinds | None = None) -> Log:
    """`segments` are numbers and contents, oldest first. Some may be missing.

    Each game gets the story of its kind. A caller that only counts games can leave `kinds` out.
    """
    reader = _Reader(kinds or {})
    segments = list(segments)
    for index, (number, data) in enumerate(segments):
        if index and number != segments[index - 1][0] + 1:
            reader.lose_track()
        reader.read_segment(number, data, last=index == len(segments) - 1)
    return reader.finish()


def intact_records(data: bytes) -> dict[int, bytes]:
    """The records of a segment that have a right checksum, by offset."""
    found = {}
    at = 0
    while at < len(data):
        if end := records.end_of(data, at):
            found[at] = data[at:end]
        at = end or _next_record(data, at + 1)
    return found


class _NewerFormat(Exception):
    pass


class _Reader:
    def __init__(self, kinds: Kinds) -> None:
        self._stories = {name: kind.story() for name, kind in kinds.items()}
        self._log = Log([], [], "", 0)
        self._calendar = Calendar()
        self._starts: list[tuple[int, int]] = []  # each game's run and uptime
        self._open: Game | None = None
        self._segment = 0
        self._begun = 0  # the game count in the last stamp
        self._unblamed = False  # the last problem struck no game that is known yet

    def finish(self) -> Log:
        for game, start in zip(self._log.games, self._starts, strict=True):
            game.when = self._calendar.date(*start)
        self._log.last_played = self._calendar.last_of(self._starts)
        return self._log

    def lose_track(self) -> None:
        if self._open and self._open.state != "damaged":
            self._open.state = "incomplete"
        self._open = None

    def read_segment(self, number: int, data: bytes, last: bool) -> None:
        self._segment = number
        at = 0
        while at < len(data):
            end = records.end_of(data, at)
            if not end:
                end = _next_record(data, at + 1)
                if last and end == len(data) and _is_cut_short(data[at:]):
                    self._log.problems.append(
                        f"Segment {number} stops in the middle of a record. Pull again to fetch the rest."
                    )
                else:
                    self._damage(number, at, end)
            else:
                try:
                    self._record(data[at:end], at)
                except recall.UnknownGame:
                    self._log.problems.append(
                        f"Game {self._begun} is of a kind that this tool does not know. It is kept: update "
                        "the tool to read it."
                    )
                except ValueError:
                    self._damage(number, at, end)
                except _NewerFormat as version:
                    self.lose_track()
                    self._log.problems.append(
                        f"Segment {number} is in log format {version}, and this tool reads up to format "
                        f"{records.FORMAT}. It is kept: update the tool to read it."
                    )
                    return
            at = end

    def _damage(self, number: int, start: int, end: int) -> None:
        problem = f"Segment {number} has {end - start} damaged bytes at offset {start}."
        self._unblamed = not self._open
        if self._open:
            self._open.state = "damaged"
            problem += f" Game {self._open.number} is cut short there."
        self._log.problems.append(problem)

    def _record(self, record: bytes, at: int) -> None:
        if record[0] == records.EVENT:
            self._event(record, at)
        elif (game := self._open) and game.state != "damaged":
            play, notes = recall.read_play(games.find(game.setup.game).codec(), game.setup, record)
            game.plays.append(play)
            game.notes.append(notes)

    def _event(self, record: bytes, at: int) -> None:
        (kind, boot, uptime, begun, unsaved, _), body = records.read_event(record)
        if kind == records.SEGMENT:
            require(body and body[0])
            if body[0] > records.FORMAT:
                raise _NewerFormat(body[0])
            if len(body) >= 9:
                self._log.log_id = body[1:9].hex()
        else:  # a header is stamped later than the records that waited for it
            self._calendar.see(boot, uptime)
        before = begun - (kind == records.BEGIN)
        self._follow_count(before)
        self._log.counts[self._segment] = self._log.counts.get(self._segment, (before,))[0], begun
        self._begun = begun
        self._log.unsaved = unsaved
        if kind == records.BEGIN:
            self._open = None
            rules, setup = recall.read_setup(body)
            story = self._stories.get(setup.game) or Story(setup.game)
            self._open = Game(begun, rules, _checked_setup(setup), record, story)
            self._log.games.append(self._open)
            self._starts.append((self._calendar.run, uptime))
        elif kind == records.TIME:
            self._calendar.anchor(unpack(body, 0, 1)[0][0])
        elif kind == records.CHILD:
            self._log.changes.append(_change(begun, (self._segment, at), dict(fields(body))))
        elif kind == records.RESUME and self._open:
            self._open.resumed += 1
        elif kind == records.END and self._open:
            self._end(self._open, unpack(body)[0], uptime)

    def _follow_count(self, begun: int) -> None:
        """Notice games whose first record was not seen."""
        if begun != self._begun:
            self.lose_track()
            if self._unblamed and self._begun and begun > self._begun:
                first = self._begun + 1
                lost = f"Game {begun} is" if first == begun else f"Games {first} to {begun} are"
                self._log.problems[-1] += f" {lost} lost."
        self._unblamed = False

    def _end(self, game: Game, numbers: list[int], uptime: int) -> None:
        require(bool(numbers) and numbers[0] in _OUTCOMES)
        require(all(player < len(game.setup.entrants) for player in numbers[1:]))
        game.winners = tuple(sorted(set(numbers[1:])))
        if game.state != "damaged":
            game.state = _OUTCOMES[numbers[0]]
        run, start = self._starts[-1]
        game.seconds = uptime - start if run == self._calendar.run else None
        self._open = None


def _change(games: int, position: tuple[int, int], found: dict[int, bytes]) -> Change:
    child, profile, group = numbers(found.get(1, b""), 3)
    name, former_name, group_name = (found.get(tag, b"").decode() for tag in (2, 3, 4))
    require(child and profile < len(PICTURES) and max(len(name), len(group_name)) <= _MAX_NAME)
    return Change(games, position, child, profile, group, name, former_name, group_name)


def _next_record(data: bytes, at: int) -> int:
    for mark in _MARK.finditer(data, at):
        if records.end_of(data, mark.start()):
            return mark.start()
    return len(data)


def _is_cut_short(tail: bytes) -> bool:
    length = 7 + int.from_bytes(tail[1:3], "little")
    return bool(_MARK.match(tail)) and len(tail) < length <= records.MAX_RECORD


def _checked_setup(setup: Setup) -> Setup:
    require(1 <= len(setup.entrants) <= MAX_PLAYERS)
    for who in setup.entrants:
        require(who.seat < SEATS and (who.computer > 0 or who.profile < len(PICTURES)))
        require(len(who.name) <= _MAX_NAME)
        require(bool(setup.deck) <= len(who.faces) <= FACES and all(face < FACES for face in who.faces))
    return setup
