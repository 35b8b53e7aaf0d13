"""The Zingers that a call can reach: the page's own, and perhaps a real one.

A worker cannot wait for the page in every browser. So the page's Zinger is stood in for by the firmware's own
store and link on a copy of its files, and what is asked of that copy is asked of the Zinger afterwards.
"""

import base64
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from zinger.link import frames
from zinger.store.files import Files
from zinger_host.device.link.client import Zinger
from zinger_host.errors import ZingerError
from zinger_host.virtual.switched_off import SwitchedOff

Ask = Callable[[str, str], object]  # a request's word and body give a promise
Wait = Callable[[object], Sequence[str]]  # which gives the reply's word, and its body in base64

_CHANGING = ("set", "fetched", "erase")
_OF_THE_LOG = ("list", "read")


class Zingers(ExitStack):
    def __init__(self, folder: Mapping[str, str], ask: Ask | None, wait: Wait | None) -> None:
        super().__init__()
        self.files = {name: base64.b64decode(text) for name, text in folder.items()}
        self.requests: list[tuple[str, str]] = []
        self._cable = _CableLine(ask, wait) if ask and wait else None

    @cached_property
    def own(self) -> Zinger:
        return self.enter_context(Zinger(_CopyLine(self._copy(), self._copy(), self.requests)))

    @cached_property
    def shown(self) -> Zinger:
        """The one that the panel shows: the real one while it is connected, and else the page's own."""
        return Zinger(self._cable) if self._cable else self.own

    @property
    def is_real(self) -> bool:
        return self._cable is not None

    def _copy(self) -> SwitchedOff:
        folder = self.enter_context(tempfile.TemporaryDirectory())
        for name, data in self.files.items():
            Path(folder, name).write_bytes(data)
        return SwitchedOff(Files(folder))


class _CopyLine:
    """The log is read from a copy that never changes, so the library gets no byte that the Zinger lacks."""

    name = "page"

    def __init__(self, copy: SwitchedOff, unchanged: SwitchedOff, requests: list[tuple[str, str]]) -> None:
        self._copy, self._unchanged, self._requests = copy, unchanged, requests
        self._reply = b""

    def send(self, data: bytes) -> None:
        _, word, body = frames.read(frames.REQUEST, data.strip())
        asked = self._unchanged if word in _OF_THE_LOG else self._copy
        asked.send(data)
        self._reply = asked.receive()
        if word in _CHANGING and frames.read(frames.REPLY, self._reply.strip())[1] == "ok":
            self._requests.append((word, body.decode()))

    def receive(self) -> bytes:
        reply, self._reply = self._reply, b""
        return reply

    def close(self) -> None:
        self._copy.close()
        self._unchanged.close()


class _CableLine:
    """The page repeats a request that gets no answer, and words what goes wrong."""

    name = "USB"

    def __init__(self, ask: Ask, wait: Wait) -> None:
        self._ask, self._wait = ask, wait
        self._reply = b""

    def send(self, data: bytes) -> None:
        tag, word, body = frames.read(frames.REQUEST, data.strip())
        outcome, text = self._wait(self._ask(word, body.decode()))
        if outcome == "trouble":
            raise ZingerError(base64.b64decode(text).decode())
        self._reply = b"".join(frames.write(frames.REPLY, tag, outcome, [base64.b64decode(text)]))

    def receive(self) -> bytes:
        reply, self._reply = self._reply, b""
        return reply

    def close(self) -> None:
        """The page keeps the port open."""
