"""One request and its reply, over a line that may be slow, noisy or cut."""

import json
import os
import time
from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from zinger.link import frames
from zinger_host.errors import ZingerError
from zinger_host.languages import at_a_terminal, gettext, later

if TYPE_CHECKING:  # the page has no pyserial
    from zinger_host.device.link.lines import Line

OLD_FIRMWARE = later("The Zinger's firmware is too old for this. Ask its maker to update it.")
ATTEMPTS = 3
BUSY_PATIENCES = 10  # while the Zinger is busy with play, a request waits this many times `patience`


class LinkError(ZingerError):
    """Talking to a Zinger failed."""


class NoAnswer(LinkError):
    """The port is open, but no intact reply comes."""


class Unplugged(LinkError):
    """The port went away."""


class Garbled(LinkError):
    """A reply arrived whole, but is not what the protocol says."""


class RequestRefused(LinkError):
    """The Zinger said no. `word` is the reply's: busy, playing, invalid, gone, flash or unknown."""

    def __init__(self, word: str, cause: str) -> None:
        self.word = word
        number = "" if cause == "error None" else f" ({cause})"  # a virtual Zinger may have none to give
        flash = gettext("The Zinger could not use its flash%(number)s. It may be full, or failing.")
        super().__init__(
            {
                "busy": "The Zinger is busy with play. Press Menu to pause the game, then try again.",
                "playing": gettext(
                    "A game is on, or waiting to be resumed. Finish or abandon it, then try again."
                ),
                "flash": flash % {"number": number},
                "unknown": at_a_terminal(
                    "The Zinger's firmware is too old for this. Update it with `zinger flash`.", OLD_FIRMWARE
                ),
            }.get(word, gettext("The Zinger refused: %(cause)s.") % {"cause": cause})
        )


def default_patience() -> float:
    """Seconds of silence after which a request is sent again. `ZINGER_TIMEOUT` sets it."""
    text = os.environ.get("ZINGER_TIMEOUT") or "1.5"
    try:
        if 0 < float(text) <= 3600:
            return float(text)
    except ValueError:
        pass
    raise ZingerError(f"ZINGER_TIMEOUT is a number of seconds, up to 3600, not {text!r}.")


class Exchange:
    def __init__(self, line: "Line", patience: float | None = None, chance: Random | None = None) -> None:
        """`patience` is the seconds of silence before a request is repeated.

        A seeded `chance` makes the requests the same bytes in every run.
        """
        self.chance = chance or Random()
        self.line = line
        self.patience = patience or default_patience()
        self._tag = self.chance.randrange(100_000)  # random, so that a reply to an earlier command is ignored
        self._received = b""

    def ask(self, word: str, arguments: Mapping[str, object] | None = None, *, slow: bool = False) -> bytes:
        """The body of an `ok` reply. Every request is safe to repeat. A `slow` one may write flash."""
        body = json.dumps(arguments, ensure_ascii=False, separators=(",", ":")) if arguments else ""
        patience = self.patience * (4 if slow else 1)
        deadline = time.monotonic() + self.patience * BUSY_PATIENCES
        failures = 0
        while failures < ATTEMPTS:
            reply = self._attempt(word, body.encode(errors="replace"), patience)
            if reply is None:
                failures += 1
            elif reply[0] == "ok":
                return reply[1]
            elif reply[0] != "busy" or time.monotonic() > deadline:
                raise RequestRefused(reply[0], " ".join(reply[1][:200].decode(errors="replace").split()))
            else:
                time.sleep(0.05)
        raise NoAnswer(f"No Zinger answers on {self.line.name}. `zinger doctor` looks for the cause.")

    def _attempt(self, word: str, body: bytes, patience: float) -> tuple[str, bytes] | None:
        self._tag += 1
        request = b"".join(frames.write(frames.REQUEST, self._tag, word, [body]))
        if len(request) > frames.MAX_REQUEST:
            raise ZingerError("That is too much to send to the Zinger at once.")
        try:
            self.line.send(request)
            return self._await_reply(patience)
        except OSError:
            raise Unplugged(f"The Zinger on {self.line.name} was unplugged or switched off.") from None

    def _await_reply(self, patience: float) -> tuple[str, bytes] | None:
        """Waits for the reply to the last request. Returns None if none comes, or it is damaged.

        While the reply is arriving, it waits up to four times `patience`.
        """
        ours = frames.REPLY + b"%d " % self._tag
        start = heard = time.monotonic()
        while (now := time.monotonic()) - heard < patience and now - start < patience * 4:
            data = self.line.receive()
            *lines, rest = (self._received + data).split(b"\n")
            self._received = rest if len(rest) <= frames.MAX_REPLY else b""
            for line in lines:
                if line.startswith(ours) and len(line) <= frames.MAX_REPLY:
                    try:
                        return frames.read(frames.REPLY, line.rstrip(b"\r"))[1:]
                    except ValueError:
                        return None
            if data and rest.startswith(ours):
                heard = now
        return None
