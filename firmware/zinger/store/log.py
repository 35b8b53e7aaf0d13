"""The game log. Records wait in memory until `flush`, which the shell calls between deals.

This module only appends, and stays loaded. `upkeep` and `recall` are imported where they are needed, so
that a game has their memory.
"""

from zinger import const
from zinger.store import records
from zinger.store.fields import field, pack
from zinger.store.segments import Segments
from zinger.ticks import MASK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence
    from typing import Any

    from zinger.board import Clock
    from zinger.core.setup import Setup
    from zinger.games import Codec
    from zinger.store.files import Files
    from zinger.store.upkeep import Upkeep

    Notes = Mapping[str, Sequence[int]]

LEDGER = "ledger"  # how many games a host has fetched, and how many were lost before it came
PLAY, FIRST_NOTE = 1, 2  # a play's fields
_MAX_GAME_SEGMENTS = const(8)  # a Zinger left dealing to an empty room must not push every other game out


def seal_play(codec: "Any", play: "Any", notes: "Notes") -> bytes:
    data = field(PLAY, codec.pack_play(play))
    for index, name in enumerate(codec.NOTES):
        data += field(FIRST_NOTE + index, pack(notes.get(name, ())))
    return records.seal(records.PLAY, data)


def _codec(setup: "Setup") -> "Codec":
    from zinger.games import find  # which play does not need

    return find(setup.game).codec()


class GameLog:
    """Games are numbered from 1 for the life of the log, and are dropped oldest first.

    `warning` is "", "nearly_full", "dropping", "failing" (the flash is) or "memory" (too little to save).
    Only `erase` raises for a fault of the flash.
    """

    def __init__(self, files: "Files", clock: "Clock") -> None:
        self.files = files
        self.clock = clock
        self._tick = clock.ms()
        self.ms = self.uptime = 0
        self.epoch = 0  # the host's time at which this boot began
        self.waiting: list[bytes] = []
        self.ledger_changed = False
        self.listed = False  # the folder could be read. If not, a write could tangle the log that is there
        self.in_use = False  # a game is on, or on offer
        self.warning = self.id = ""
        self.segments = Segments(files)
        self.boot = self.games = self.unsaved = self.fetched = 0
        self.lost = 0  # games dropped unfetched, as of the last fetch
        self.gone = 0  # games before the oldest segment
        self.playing = 0  # 1 while the last game has no end
        self.last_stamp = [0, 0, 0, 0, 0, 0]  # on flash
        self.game_segment = 0
        self.codec: Any = None  # of the game that is on
        self._upkeep().open()

    def _upkeep(self) -> "Upkeep":
        from zinger.store.upkeep import Upkeep

        return Upkeep(self)

    @property
    def dropped(self) -> int:
        """How many games were ever dropped for room before a host had fetched them."""
        return self.lost + max(0, self.gone - self.fetched)

    @property
    def closed(self) -> int:
        """The number of the last game to which nothing more will be added on flash."""
        return self.last_stamp[3] - self.last_stamp[5]

    def tick(self) -> None:
        """Keep the uptime, in seconds. Allocates nothing."""
        now = self.clock.ms()
        self.ms += (now - self._tick) & MASK
        self._tick = now
        if self.ms >= 1000:
            self.uptime += self.ms // 1000
            self.ms %= 1000

    def _event(self, kind: int, body: bytes, games: int, playing: int) -> bytes:
        self.tick()
        stamp = pack((kind, self.boot, self.uptime, games, self.unsaved, playing))
        return records.seal(records.EVENT, stamp + body)

    def add_event(self, kind: int, body: bytes) -> None:
        self.waiting.append(self._event(kind, body, self.games, self.playing))

    def header(self) -> bytes:
        """The first record of a new segment."""
        body = bytes((records.FORMAT,)) + bytes.fromhex(self.id)
        return self._event(records.SEGMENT, body, self.last_stamp[3], self.last_stamp[5])

    def begin(self, setup: "Setup", names: bool = True) -> None:
        """The shell logs no `names`: a child's is in their record, and goes when that is deleted."""
        from zinger.store.contents import pack_setup

        body = pack_setup(setup, names)
        self.codec = _codec(setup)
        self.games += 1
        self.playing = 1
        self.game_segment = self.segments.numbers[-1] if self.segments.numbers else 1
        self.in_use = True
        self.add_event(records.BEGIN, body)

    def add(self, play: "Any", notes: "Notes | None" = None) -> None:
        """Log a deal or turn. `notes` say what else happened at the table, by the names in the codec."""
        if self.playing and (self.codec or self.unfinished()):
            self.waiting.append(seal_play(self.codec, play, notes or {}))

    def end(self, winners: "Sequence[int]", abandoned: bool = False) -> None:
        self.in_use = False
        self._close(records.ABANDONED if abandoned else records.FINISHED, winners)

    def _close(self, outcome: int, winners: "Sequence[int]") -> None:
        if self.playing:
            self.playing = 0
            self.codec = None
            self.add_event(records.END, pack([outcome] + list(winners)))

    def unfinished(self) -> "tuple[Setup, Iterator[Any]] | None":
        """The last game, if it has no end and is of these rules. Its plays raise ValueError on damage."""
        if not self.playing:
            return None
        from zinger.store import recall

        found = recall.game(self.segments, self._upkeep().events_back(), self.games)
        if not found:
            return None
        setup, self.game_segment, plays = found
        self.codec = _codec(setup)
        self.in_use = True
        return setup, plays

    def resume(self) -> None:
        """Go on with the game that `unfinished` gave."""
        if self.playing:
            self.add_event(records.RESUME, b"")

    def set_time(self, unix: int) -> None:
        """Tie this boot's uptime to a host's calendar, unless that has been done."""
        self.tick()
        if abs(unix - self.uptime - self.epoch) > 60:
            self.epoch = unix - self.uptime
            self.add_event(records.TIME, pack((unix,)))

    def set_fetched(self, games: int) -> None:
        """A host holds every game up to this number, so those may make room."""
        games = max(min(games, self.closed), self.gone)
        if games > self.fetched:
            self.lost = self.dropped
            self.fetched = games
            self.ledger_changed = True

    def erase(self) -> None:
        """Remove every game, keeping the log's id and counts. Raises OSError if the flash fails."""
        self._close(records.ABANDONED, ())
        self._upkeep().erase()

    def flush(self) -> None:
        """Write what is waiting. Whatever the flash or the memory does not allow stays in `waiting`."""
        while self.waiting or self.ledger_changed:
            try:
                if not self.listed:
                    raise OSError(5)  # EIO
                if self.ledger_changed:
                    self._upkeep().save_ledger()
                elif self._append() or self.warning in ("failing", "memory"):
                    self._upkeep().make_room()
            except MemoryError:
                self.warning = "memory"
                return
            except OSError as error:
                self.warning = "failing"
                try:
                    if not self._upkeep().recover(error):
                        return
                except (OSError, MemoryError):  # the code that recovers is on the same flash
                    return

    def _append(self) -> bool:
        """Write as many waiting records as the last segment takes. True if that began a segment."""
        segments = self.segments
        waiting = self.waiting
        if not segments.numbers or segments.sizes[-1] + len(waiting[0]) > records.MAX_SEGMENT:
            segments.add()
            if self.in_use and segments.numbers[-1] - self.game_segment >= _MAX_GAME_SEGMENTS:
                self._close(records.CUT, ())
        fresh = not segments.sizes[-1]
        data = self.header() if fresh else b""
        stamp = self.last_stamp
        count = 0
        for record in waiting:
            if segments.sizes[-1] + len(data) + len(record) > records.MAX_SEGMENT:
                break
            data += record
            count += 1
            if record[0] == records.EVENT:
                stamp = records.read_event(record)[0]
        segments.append(data)
        del waiting[:count]
        self.last_stamp = stamp
        return fresh
