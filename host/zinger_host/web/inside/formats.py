"""The firmware's formats, for the panel: the protocol's lines, the screen's words."""

import json
from binascii import a2b_base64, b2a_base64, crc32

from zinger.core.setup import Entrant
from zinger.link import frames
from zinger.store import schema
from zinger.ui.words import Words


def _base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def request(tag: int, word: str, body: str) -> str:
    return b"".join(frames.write(frames.REQUEST, tag, word, [body.encode()])).decode()


def reply(line: str) -> str:
    """The JSON of its tag, its word and its body in base64; null if it is not a valid reply."""
    try:
        tag, word, body = frames.read(frames.REPLY, line.encode())
    except ValueError:
        return "null"
    return json.dumps([tag, word, _base64(body)])


def checksum(base64: str) -> str:
    return "%08x" % crc32(a2b_base64(base64))


def is_allowed(key: str, value: str) -> bool:
    """Whether a setting may take the value that this JSON gives."""
    try:
        schema.check(key, json.loads(value))
    except ValueError:
        return False
    return True


def practice_level(language: str, level: int) -> str:
    """Describes a level in the menu's words."""
    from zinger.games.practice.menu import Level  # not at the top, where it would hold up the start of play

    words = Words(language)
    try:
        return Level(Entrant(0, memory=[level])).caption(words, None)  # type: ignore[arg-type]
    finally:
        words.close()


def screen_words(language: str, key: str) -> str:
    """One of the screen's texts, or an empty string if there is none with this key."""
    words = Words(language)
    try:
        return words(key)
    except (KeyError, IndexError):
        return ""
    finally:
        words.close()
