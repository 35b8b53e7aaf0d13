"""What goes on the carrier: each part as its maker numbers it, and as a supplier does.

A number stands here only if it was seen in a published parts list, and a supplier's code only if it was seen
there beside that number. None has been checked against a supplier's live catalogue. Leave a code empty rather
than guess it.
"""

from typing import NamedTuple

from hardware.design import circuit


class Entry(NamedTuple):
    name: str
    specification: str
    maker: str
    mpn: str
    substitutes: str
    pack: tuple[int, float]  # how many an online market's smallest pack holds, and its price in dollars
    lcsc: str = ""
    digikey: str = ""
    source: str = ""  # the published list that gave the LCSC code


def _resistor(value: str, maker: str, mpn: str, lcsc: str, source: str) -> Entry:
    specification, other = (
        f"{value}, 1/4 W, axial",
        f"Or any of 5 %, such as Yageo CFR-25JB-52-{value.upper()}",
    )
    return Entry("Resistor", specification, maker, mpn, other, (100, 1.00), lcsc, source=source)


def _xh(pins: int, pack: tuple[int, float], lcsc: str, source: str) -> Entry:
    specification, mpn = f"JST XH, {pins} pins, top entry", f"B{pins}B-XH-A(LF)(SN)"
    return Entry("Socket", specification, "JST", mpn, "Or a copy sold as XH 2.54", pack, lcsc, source=source)


def _strip(pins: int, lcsc: str, source: str) -> Entry:
    specification, mpn = f"1 x {pins}, female, 2.54 mm, 8.5 mm tall", f"KH-2.54FH-1X{pins}P-H8.5"
    other = f"Or any as tall, such as Sullins PPTC{pins:02}1LFBN-RC"
    return Entry("Socket strip", specification, "Kinghelm", mpn, other, (10, 1.50), lcsc, source=source)


_TGSL = "TGSL v3, its bill of materials"
_FAN = "Table Fan, the bill of materials of its carrier v2.1"
_ENTRIES = {
    "330R": _resistor("330R", "CCO", "MF1/4W-330Ω±1% T", "C119313", "The note CCO MF axial follow-up"),
    "1k": _resistor("1k", "UNI-ROYAL", "MFR0W4F1001A50", "C57435", _TGSL),
    "100k": _resistor("100k", "UNI-ROYAL", "MFR0W4F1003A50", "C58597", _TGSL),
    "buffer": Entry(
        "Level shifter",
        "74AHCT125, DIP-14",
        "Texas Instruments",
        "SN74AHCT125N",
        "Or a 74HCT125. Not 74HC125 or 74AHC125, which may miss a 3.3 V signal",
        (5, 2.50),
        "C354152",
        "296-4655-5-ND",
        "CalamityCow/MacOS-Keyboard-Submission, its LCSC cart",
    ),
    "capacitor": Entry(
        "Capacitor",
        "100nF ceramic, pins 5 mm apart",
        "Vishay",
        "K104K15X7RF5TH5",
        "Or any marked 104",
        (50, 1.20),
        "C2167231",
        source="MeetingHub-4, its comparison of v1 and v2",
    ),
    "electrolytic": Entry(
        "Capacitor",
        "10uF electrolytic, 10 V or more, 5 mm across, 11 mm tall",
        "Chengx",
        "KM106M016D11RR0VH2FP0",
        "Or Panasonic ECA-1HM100. None shorter",
        (20, 1.00),
        "C43799",
        source="MeetingHub-4, its list BOM-003",
    ),
    "piezo": Entry(
        "Piezo",
        "Passive, 12 mm, pins 5 mm apart",
        "TDK",
        "PS1240P02BT",
        "Or any passive piezo. Not an active or a magnetic buzzer",
        (5, 2.00),
        "C76871",
        "445-2525-1-ND",
        "SiPAP, the evidence index of its Rev C v3 review",
    ),
    "fuse": Entry(
        "Resettable fuse",
        "0.5A hold, radial, pins 5.1 mm apart",
        "Bourns",
        "MF-R050",
        "Or any that holds 0.5 A",
        (10, 1.50),
        "C208476",
        "MF-R050-ND",
        "BOOST, its order checklist",
    ),
    "button_socket": _xh(2, (50, 1.50), "C158012", _FAN),
    "lights_socket": _xh(3, (20, 1.00), "C144394", _FAN),
    "screen_socket": _xh(8, (10, 1.00), "C157972", "The note Controller → enclosure team: connector list"),
    "jumper": Entry(
        "Pin header",
        "1 x 3, male, 2.54 mm",
        "XFCN",
        "PZ254V-11-03P",
        "Or cut from a strip",
        (10, 1.00),
        "C2937625",
        source="A parcel-sorting robot (快递分拣机器人), its README",
    ),
    "amplifier_socket": _strip(7, "C2932672", "tune-button, its page Four-key PCBs"),
    "pico": _strip(20, "C2905423", "Blue Pill USB VBUS switch, its README"),
}
PICO_STRIPS = ("U1A", "U1B")  # the Pico itself is never soldered


def entry(ref: str) -> Entry:
    part = circuit.PARTS[ref]
    return _ENTRIES[part.value if part.kind == "resistor" else part.kind]


def designators(ref: str) -> tuple[str, ...]:
    return PICO_STRIPS if ref == "U1" else (ref,)


def lines() -> dict[Entry, list[str]]:
    """The references of each kind of part."""
    found: dict[Entry, list[str]] = {}
    for ref in circuit.BOARD_PARTS:
        found.setdefault(entry(ref), []).append(ref)
    return found
