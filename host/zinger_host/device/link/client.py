"""A Zinger's requests as typed methods. Every answer is checked before it is used."""

import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Self, TypeVar

from zinger import __version__
from zinger.core.deck import Deck
from zinger.link import frames
from zinger.store import children, records, schema, settings
from zinger.store.files import seal
from zinger.table import CHILDREN
from zinger_host.device.link.exchange import OLD_FIRMWARE, Exchange, Garbled, LinkError, RequestRefused
from zinger_host.errors import ZingerError
from zinger_host.languages import at_a_terminal, gettext, later
from zinger_host.plain_text import plain
from zinger_host.records.gaps import losses
from zinger_host.records.unit import Update, damage_notices

if TYPE_CHECKING:
    from zinger.store.schema import Value
    from zinger_host.device.link.lines import Line

T = TypeVar("T")
MAX_SEGMENTS = 1000
_PART_BYTES = 700  # of JSON. A request may have 3,000, but a paused game leaves memory only in small pieces
_MAX_FILE = 1 << 18
_FULL_LOG = {
    "nearly_full": "The Zinger's log is nearly full: run `zinger logs pull` before it drops games.",
    "dropping": "The Zinger's log is full, and it is dropping its oldest games: run `zinger logs pull`.",
}
_SAVING_FAULTS = {
    "failing": later("The Zinger cannot write to its flash, so games are not being saved."),
    "memory": later("The Zinger had too little memory to save. Switch it off and on again."),
}


@dataclass(frozen=True)
class Hello:
    """Who a Zinger is and how it is doing; docs/protocol.md gives each field."""

    protocol: int
    version: str
    serial_number: str
    log_id: str
    boot: int
    uptime: int
    free_heap: int
    crash_saved: bool
    games: int
    fetched: int
    dropped: int
    unsaved: int
    warning: str
    damaged_settings: tuple[str, ...]
    board: str = ""
    chip: str = ""  # empty for a virtual Zinger, and for an earlier version

    @property
    def notices(self) -> list[str]:
        """What its owner should be told about the log and the settings, a sentence each."""
        notices = [gettext(_SAVING_FAULTS[self.warning])] if self.warning in _SAVING_FAULTS else []
        if self.warning in _FULL_LOG:
            in_page = later(
                "The Zinger has little room left. Sync it often, or it will drop its oldest games."
            )
            notices.append(at_a_terminal(_FULL_LOG[self.warning], in_page))
        notices += damage_notices(self.damaged_settings)
        return notices + losses(self.dropped, self.unsaved)


@dataclass(frozen=True)
class Listing:
    sizes: dict[int, int]  # by segment number, oldest first
    closed: int  # the number of the last game that has ended in these segments


class Zinger:
    """A connection to one Zinger. Making it sends `hello`, and closing it closes the line."""

    def __init__(self, line: "Line", patience: float | None = None, chance: Random | None = None) -> None:
        self.port = line.name
        self._exchange = Exchange(line, patience, chance)
        self.hello = self.greet()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._exchange.line.close()

    def greet(self) -> Hello:
        """Sends `hello`, and keeps the answer as `self.hello`."""
        reply = self._ask_json("hello")
        protocol = self._number(reply.get("protocol"))
        if protocol != frames.PROTOCOL:
            raise LinkError(
                f"The Zinger on {self.port} speaks protocol {protocol} and this tool speaks "
                f"{frames.PROTOCOL}. Update the tool, then the Zinger with `zinger flash`."
            )
        log_id = self._text(reply.get("id"))
        if not re.fullmatch("[0-9a-f]{16}", log_id):
            raise self._bad_answer()
        self.hello = Hello(
            protocol=protocol,
            version=self._text(reply.get("version")),
            serial_number=self._text(reply.get("serial")),
            log_id=log_id,
            board=self._text(reply.get("board", "")),
            chip=self._text(reply.get("chip", "")),
            free_heap=self._number(reply.get("heap")),
            crash_saved=self._of_type(bool, reply.get("crash")),
            warning=self._text(reply.get("warning")),
            damaged_settings=tuple(map(self._text, self._of_type(list, reply.get("damaged")))),
            **{
                name: self._number(reply.get(name))
                for name in ("boot", "uptime", "games", "fetched", "dropped", "unsaved")
            },
        )
        return self.hello

    def status(self) -> dict[str, Any]:
        """What the Zinger is doing. Only "scene" is checked here: the caller must check the rest."""
        reply = self._ask_json("status")
        self._text(reply.get("scene"))
        return reply

    def set_time(self, unix: float | None = None) -> None:
        try:
            self._exchange.ask("time", {"unix": round(time.time() if unix is None else unix)}, slow=True)
        except RequestRefused as refusal:
            if refusal.word != "invalid":  # this computer's clock is unset, and games stay undated
                raise

    def listing(self) -> Listing:
        reply = self._ask_json("list")
        numbers = [self._number(number, 99_999_999) for number in self._of_type(list, reply.get("segments"))]
        sizes = [
            min(self._number(size), records.MAX_SEGMENT) for size in self._of_type(list, reply.get("sizes"))
        ]
        if not len(numbers) == len(sizes) <= MAX_SEGMENTS or numbers != sorted(set(numbers) - {0}):
            raise self._bad_answer()
        return Listing(dict(zip(numbers, sizes, strict=True)), self._number(reply.get("closed")))

    def read(self, segment: int, offset: int, count: int) -> bytes:
        """Up to `count` bytes of a segment, and never more than `frames.MAX_READ`."""
        count = min(count, frames.MAX_READ)
        data = self._exchange.ask("read", {"segment": segment, "offset": offset, "count": count})
        if len(data) > count:
            raise self._bad_answer()
        return data

    def mark_fetched(self, games: int) -> None:
        """Says that the library has the games up to this number, so a full log may drop them."""
        self._exchange.ask("fetched", {"games": games}, slow=True)

    def erase_logs(self, games: int) -> None:
        """Erases every game. `games` is the count from `hello`: if a game has begun since, it is refused."""
        self._exchange.ask("erase", {"games": games}, slow=True)

    def settings(self) -> "dict[str, Value]":
        """Every setting, by sorted key."""
        reply = self._ask_json("get")
        stored = schema.FORMER_DEFAULTS | self._of_type(dict, reply.get("values"))
        first = 1
        while more := self._number(reply.get("more", 0), CHILDREN):
            if more <= first:
                raise self._bad_answer()
            first = more
            reply = self._ask_json("get", {"from": first})
            stored |= self._of_type(dict, reply.get("values"))
        values = {key: stored.get(key, schema.field(key)[0]) for key in schema.keys()}  # noqa: SIM118
        try:
            for key, value in values.items():
                schema.check(key, value)
        except ValueError:
            raise self._bad_answer() from None
        return values

    def set_settings(self, values: "Mapping[str, Value]") -> None:
        """Stores all of these values, or none."""
        try:
            for key, value in values.items():
                schema.check(key, value)
        except ValueError as error:
            raise ZingerError(f"{error}.") from None
        if len(values) > 1:
            now = self.settings()
            values = {key: value for key, value in values.items() if value != now.get(key)}
        self.store(Update(dict(values)))

    def store(self, update: Update) -> None:
        """Stores all of the update, or none. A large one is sent in parts."""
        parts = self._parts_of(update)
        batch = 1 + self._exchange.chance.randrange(2**29)
        try:
            if len(parts) > 1 and "more" not in self._ask_json("get"):
                raise ZingerError(
                    at_a_terminal(
                        "This Zinger's firmware cannot take so many settings: run `zinger flash`.",
                        OLD_FIRMWARE,
                    )
                )
            if update.gone is not None:
                self._read_file(settings.FILE)  # refused by firmware that would ignore the children's records
            for index, part in enumerate(parts):
                place = {"batch": batch, "part": index, "more": index < len(parts) - 1}
                self._exchange.ask("set", part | (place if len(parts) > 1 else {}), slow=True)
        except RequestRefused as refusal:
            if refusal.word == "invalid" and self.hello.version != __version__:
                raise ZingerError(
                    at_a_terminal(
                        f"{refusal} Its firmware is {self.hello.version}: run `zinger flash`.", OLD_FIRMWARE
                    )
                ) from None
            raise

    def _parts_of(self, update: Update) -> list[dict[str, Any]]:
        parts: list[dict[str, Any]] = [{"values": {}}]
        for record in update.records:
            if "children" in parts[-1] and len(json.dumps([parts[-1], record])) > _PART_BYTES:
                parts.append({"values": {}})
            parts[-1].setdefault("children", []).append(record)
        for key, value in update.values.items():
            if len(json.dumps(parts[-1])) > _PART_BYTES:
                parts.append({"values": {}})
            parts[-1]["values"][key] = value
        last: dict[str, Any] = {}
        if update.gone is not None:
            parts.append({"gone": update.gone})
            last = {"forget": update.forgets}
            if update.revision is not None:
                last["revision"] = update.revision
        if update.deck is not None:  # by itself, a deck would also become the one in play
            last |= {
                "deck": update.deck,
                "values": {"deck": update.values.get("deck") or self.settings()["deck"]},
            }
        if last:
            parts.append(last)
        return parts

    def files(self) -> dict[str, bytes]:
        """The files that hold its children and settings."""
        try:
            files = {name: self._read_file(name) for name in (settings.FILE, *children.COPIES)}
            if files[children.COPIES[0]] != files[children.COPIES[1]]:  # it may have saved meanwhile
                files = {name: self._read_file(name) for name in files}
            return {name: data for name, data in files.items() if data}
        except RequestRefused as refusal:
            if refusal.word != "unknown":
                raise
        # Released firmware cannot send its files, so the file that it would have is made from its answers.
        values = {key: value for key, value in self.settings().items() if value != schema.field(key)[0]}
        deck = self.own_deck()
        document = {"format": 2, "values": values, "damaged": self.hello.damaged_settings}
        return {settings.FILE: seal(document | {"deck": deck.data.hex() if deck else ""}, gap=b"\n", end=b"")}

    def _read_file(self, name: str) -> bytes:
        data = piece = self._exchange.ask("file", {"name": name}, slow=True)
        while len(piece) == frames.MAX_READ and len(data) < _MAX_FILE:
            data += (piece := self._exchange.ask("file", {"name": name, "offset": len(data)}))
        return data

    def own_deck(self) -> Deck | None:
        """None while the Zinger plays with its built-in deck."""
        text = self._of_type(str, self._ask_json("get").get("deck"))
        try:
            return Deck(bytes.fromhex(text)) if text else None
        except ValueError:
            raise self._bad_answer() from None

    def set_deck(self, deck: Deck) -> None:
        self._exchange.ask("set", {"deck": deck.data.hex()}, slow=True)

    def reset_deck(self) -> None:
        self._exchange.ask("set", {"deck": ""}, slow=True)

    def crash(self) -> str:
        """The saved crashes, newest first and safe to print, or ""."""
        text = self._exchange.ask("crash").decode(errors="replace")
        return "\n".join(plain(line) for line in text.strip().splitlines())

    def clear_crash(self) -> None:
        self._exchange.ask("clear", slow=True)

    def start_selftest(self) -> None:
        """Returns at once. `status` tells how the test is going."""
        self._exchange.ask("selftest", slow=True)

    def _ask_json(self, word: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
        try:
            return self._of_type(dict, json.loads(self._exchange.ask(word, body)))
        except (ValueError, RecursionError):
            raise self._bad_answer() from None

    def _of_type(self, kind: type[T], value: object) -> T:
        if type(value) is not kind:
            raise self._bad_answer()
        return value

    def _number(self, value: object, highest: int = 2**35) -> int:
        number = self._of_type(int, value)
        if not 0 <= number <= highest:
            raise self._bad_answer()
        return number

    def _text(self, value: object) -> str:
        return plain(self._of_type(str, value)[:64])

    def _bad_answer(self) -> Garbled:
        return Garbled(
            gettext("The board on %(port)s gave an answer that no Zinger would give.") % {"port": self.port}
        )
