"""Requests written by hand, sound and otherwise."""

import json

from zinger.link import frames

WORDS = (
    "hello",
    "status",
    "time",
    "list",
    "read",
    "fetched",
    "erase",
    "get",
    "set",
    "crash",
    "clear",
    "answer",
)
_KEYS = ("unix", "segment", "offset", "count", "games", "values", "deck")
_VALUES = (
    *(0, 1, 2, 100, 8192, -1, 2**31, 10**40, 1.5, None, True, "", "../settings", "zz", "00" * 121, "é" * 300),
    *([], [1], {}, {"tie_ms": 30}, {"tie_ms": []}, {"": 1}, {"player.name": ""}, {"player1.name": "\ud800"}),
)
_BODIES = (b"\xff\xfe", b"[" * 3000, b"[]", b"{", b"1e999", b'{"unix":NaN}', b"{1:2}", b'{"values":{1:2}}')


def request(word, arguments=None, tag=1):
    body = arguments if isinstance(arguments, bytes) else json.dumps(arguments or {}).encode()
    return b"".join(frames.write(frames.REQUEST, tag, word, [body]))


def replies(data):
    """Every line must be an intact reply."""
    return [frames.read(frames.REPLY, line) for line in data.split(b"\n") if line]


def fuzzed_requests(chance, count):
    """ASCII lines: requests with any arguments, with any bodies, and damaged on the way."""
    for tag in range(count):
        arguments = {"segment": chance.choice((1, 9)), "offset": 0, "count": 50}
        arguments |= {key: chance.choice(_VALUES) for key in chance.sample(_KEYS, chance.randrange(4))}
        line = request(
            chance.choice(WORDS), chance.choice(_BODIES) if chance.random() < 0.2 else arguments, tag
        )
        if chance.random() < 0.2:
            at = chance.randrange(len(line) - 1)
            line = line[:at] + bytes([chance.randrange(32, 127)]) * chance.randrange(3) + line[at + 1 :]
        yield line
