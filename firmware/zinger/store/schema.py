"""Every setting: its default and the values that it may take. The menu, the link and the host share this.

A key is a name from `SETTINGS`, or `playerN.`, `seatN.` or `groupN.` and a name from `PLAYER`, `SEAT` or
`GROUP`, with N counted from 1. Each game adds to the tables here from its `settings()`.
"""

from zinger import const, letters
from zinger.core.setup import GAMES
from zinger.table import CHILDREN, GROUPS, PICTURES, SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Value = bool | int | str
    # The default, and the choices, the range of whole numbers, or None for a name.
    Field = tuple[Value, tuple[Value, ...] | range | None]

MAX_NAME = 12
MAX_EARNED = 9999
FIRST_ID, LAST_ID = 1_000_000, 0x3FFFFFFF  # of random ids. Earlier versions counted from 1 on each Zinger
FIRST_SECOND = 1_700_000_000  # the Unix time from which a child's record counts seconds
_SWITCH = (False, True)
LANGUAGES_FILE = __file__[: __file__.rfind("schema.")] + "languages.txt"  # `make text` writes it
with open(LANGUAGES_FILE, "rb") as _file:
    LANGUAGES = tuple(_file.read().decode().split())

SETTINGS: "dict[str, Field]" = {
    "game": (GAMES[0], GAMES),
    "group": (0, range(GROUPS + 1)),  # whose turn it is; 0 for anyone's
    "dealer": ("fixed", ("fixed", "passing", "zinger")),
    "pace_s": (6, range(2, 31)),  # how long the Zinger, as dealer, leaves the tiles
    "winner_deals": (True, _SWITCH),
    "family": (False, _SWITCH),  # delays come from how quick each player is, not from `playerN.delay_ms`
    "auto_family": (True, _SWITCH),  # `family` is on whenever a child at the table needs it
    "volume": (3, range(5)),
    "voice": ("prompts", ("off", "numbers", "prompts")),
    "language": ("en", LANGUAGES),
    "brightness": (4, range(1, 6)),
    "panel": ("ili9341", ("st7789", "ili9341")),  # with `invert`, the screen in the parts list
    "panel_mhz": (31, (62, 31, 20, 15, 10)),
    "rotation": (0, (0, 90, 180, 270)),
    "mirror": (False, _SWITCH),
    "invert": (True, _SWITCH),
    "bgr": (False, _SWITCH),
    "led_order": ("grb", ("grb", "rgb", "brg", "bgr", "gbr", "rbg")),
}
PLAYER: "dict[str, Field]" = {
    "name": ("", None),
    "id": (0, range(LAST_ID + 1)),  # by which logs know the child; 0 for nobody
    "group": (0, range(GROUPS + 1)),
    "wins": (0, range(MAX_EARNED + 1)),
    "tricky": (0, range(1 << 21)),  # a bit for each number that they have lately got wrong
    "right_once": (0, range(1 << 21)),  # and for those of them that they have since got right once
    "easy": (False, _SWITCH),
    "delay_ms": (0, range(10_001)),
    "speed": ("auto", ("auto", "slow", "medium", "quick")),  # for the family preset; auto uses `think_ms`
    "think_ms": (2000, range(200, 30_001)),  # learnt from play
    "one_switch": (False, _SWITCH),  # choices light in turn, and either button takes the lit one
    "choice_s": (2, range(1, 11)),  # and for how long each is lit
    "spoken": (False, _SWITCH),  # tiles and answers are said aloud
}
SEAT: "dict[str, Field]" = {
    "fitted": (True, _SWITCH),
    "player": (0, range(len(PICTURES) + 1)),  # who sat here last; 0 for nobody yet
    "computer": (0, range(4)),  # the level of the computer that plays here if nobody joins; 0 for none
}
GROUP: "dict[str, Field]" = {"name": ("", None)}
HARDWARE = ("panel", "panel_mhz", "rotation", "mirror", "invert", "bgr", "led_order", "fitted")  # the build
EARNED = ["wins"]  # a child's counts, which add up over all the Zingers that they play on
# What stays when the defaults are restored.
KEPT = list(HARDWARE + ("name", "id", "group", "wins", "tricky", "player", "voice", "language"))
KEPT += ("one_switch", "choice_s", "spoken")  # without which a child could not play
# A Zinger whose settings are of format 1 keeps these, and a host that knows no better assumes them.
FORMER_DEFAULTS: "dict[str, Value]" = {"voice": "off"}  # it was built without a speaker
_NUMBERED = (("player", CHILDREN, PLAYER), ("seat", SEATS, SEAT), ("group", GROUPS, GROUP))


def _add_games() -> None:
    from zinger.games import find  # here, or the schema would keep the games' code in memory

    for game in GAMES:
        own = find(game).settings()
        SETTINGS.update(own.general)
        PLAYER.update(own.child)
        SEAT.update(own.seat)
        FORMER_DEFAULTS.update(own.former_defaults)
        KEPT.extend(own.kept)
        EARNED.extend(own.earned)


_add_games()
COLUMNS = sorted(PLAYER)


def seat_key(seat: int, name: str) -> str:
    return "seat%d.%s" % (seat + 1, name)


def player_key(profile: int, name: str) -> str:
    return "player%d.%s" % (profile + 1, name)


def keys() -> "list[str]":
    """Every key, sorted."""
    found = list(SETTINGS)
    for prefix, count, fields in _NUMBERED:
        found += ["%s%d.%s" % (prefix, number + 1, name) for number in range(count) for name in fields]
    return sorted(found)


def _split(key: str, prefix: str, count: int) -> "tuple[int, str]":
    """For the key "prefixN.name" with N up to `count`: N - 1, and the name. Else -1."""
    if key.startswith(prefix):
        digits, _, name = key[len(prefix) :].partition(".")
        if 0 < len(digits) < 3 and digits[0] != "0" and not digits.strip("0123456789"):
            return (int(digits) - 1 if int(digits) <= count else -1), name
    return -1, ""


def child_of(key: str) -> "tuple[int, str]":
    """The profile and the name in a key of a child's, or of a guest's. For any other key, -1."""
    profile, name = _split(key, "player", CHILDREN + 1)
    return (profile if name in PLAYER else -1), name


def field(key: str) -> "Field":
    if key in SETTINGS:
        return SETTINGS[key]
    profile, name = child_of(key)
    if profile >= 0:
        return PLAYER[name]
    for prefix, count, fields in _NUMBERED:
        number, name = _split(key, prefix, count)
        if number >= 0 and name in fields:
            return fields[name]
    raise ValueError("there is no setting called %r" % key)


def allows(kind: "Field", value: object) -> bool:
    default, allowed = kind
    if type(value) is not type(default):
        return False
    if isinstance(allowed, range):
        return allowed[0] <= value <= allowed[-1]  # type: ignore[operator]
    if allowed is not None:
        return value in allowed
    for letter in letters(str(value)):
        if letter < " " or 0x7F <= ord(letter) < 0xA0 or 0xD800 <= ord(letter) < 0xE000:
            return False
    return len(str(value)) <= MAX_NAME


def check(key: str, value: object) -> None:
    """Raise ValueError, naming the cause, unless the setting may take this value."""
    kind = field(key)
    if allows(kind, value):
        return
    allowed = kind[1]
    if allowed is None and isinstance(value, str) and len(value) <= MAX_NAME:
        raise ValueError("%s may not hold control characters" % key)
    if allowed is None:
        raise ValueError("%s is text of %d characters at most" % (key, MAX_NAME))
    if isinstance(allowed, range):
        raise ValueError("%s is a whole number from %d to %d" % (key, allowed[0], allowed[-1]))
    raise ValueError("%s is one of %s" % (key, ", ".join(str(choice).lower() for choice in allowed)))
