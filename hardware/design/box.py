"""The build with no soldering: the same circuit, and the screw terminal or lever connector of each wire."""

from dataclasses import replace
from typing import NamedTuple

from hardware.design import circuit, power
from hardware.design.circuit import GND, PARTS, V3, V5, Part, Pin
from zinger import table

DIODE, LED_SUPPLY = "D7", "LED_SUPPLY"
DIODE_VOLTS = (0.6, 0.85)  # with the LEDs dark, and at their brightest
# The carrier's fuse would drop too much beside the diode, so the box has a larger one.
# Bourns's MF-R data sheet gives the MF-R090-0-9 at most 0.22 ohms an hour after a trip, and the MF-R090 0.47.
FUSE_AMPS, FUSE_OHMS = "0.9A", 0.25
LEVER_WAYS = 5
LEVERS = {"SCREEN_LED": "A", V5: "B", LED_SUPPLY: "C", "PIEZO_OUT": "D", "GAIN": "E"}
# What the box leaves out joins these nets: the series resistors, the level shifter, and JP1 at 3.3 V.
BRIDGED = {
    **{circuit.switch_net(button): circuit.button_name(button) for button in range(table.BUTTONS)},
    "LED1_IN": "LEDS",
    "PIEZO_5V": "PIEZO",
    circuit.SCREEN_VCC: V3,
}


def _seats(*seats: int) -> tuple[str, ...]:
    return tuple(circuit.switch(2 * seat + tile) for seat in seats for tile in range(2))


CONTROLS = (circuit.switch(table.DEAL), circuit.switch(table.MENU))
STEPS = {
    "screen": ("DS1", circuit.BACKLIGHT_RESISTOR),
    "controls": CONTROLS,
    "lights": ("F1", DIODE, circuit.led(0), circuit.PIEZO_RESISTOR, "BZ1"),
    "seat-1": _seats(0),
    "seat-2": _seats(1),
    "more-seats": _seats(2, 3, 4, 5),
    "speaker": ("U3", circuit.GAIN_RESISTOR),
}
# The Pico's ground pins, and whose ground goes to each: near its signal, and four thin wires at most.
_GROUNDS = {
    3: (circuit.led(0), "BZ1"),
    8: _seats(0, 1),
    13: _seats(2, 3),
    18: _seats(4, 5),
    23: CONTROLS,
    28: ("DS1",),
    38: ("U3",),
}


class End(NamedTuple):
    """A wire or a leg, and what clamps it: the terminal of a Pico pin, or a lever connector's letter."""

    part: Part
    pin: Pin
    clamp: int | str


def _rewired(part: Part) -> Part:
    nets = BRIDGED | ({V5: LED_SUPPLY} if part.kind == "led" else {})
    return replace(part, pins=tuple(replace(pin, net=nets.get(pin.net or "", pin.net)) for pin in part.pins))


def parts(seats: int = table.SEATS, speaker: bool = True) -> dict[str, Part]:
    """The diode stands in for the level shifter: it lowers the LEDs' supply until they take 3.3 V as high."""
    if not 2 <= seats <= table.SEATS:
        raise ValueError(f"A Zinger has 2 to {table.SEATS} seats, not {seats}.")
    refs = {
        "U1",
        "LS1",
        *map(circuit.led, range(table.SEATS)),
        *(ref for step in STEPS.values() for ref in step),
    }
    refs -= {*_seats(*range(seats, table.SEATS)), *(() if speaker else ("LS1", *STEPS["speaker"]))}
    diode = Part(DIODE, "diode", "1N4001", (Pin(1, "plain end", V5), Pin(2, "banded end", LED_SUPPLY)))
    own = {DIODE: diode, "F1": replace(PARTS["F1"], value=FUSE_AMPS)}
    return {ref: _rewired(part) for ref, part in (PARTS | own).items() if ref in refs}


def led_volts() -> float:
    """The fewest that reach the LEDs."""
    return power.after_fuse(FUSE_OHMS) - DIODE_VOLTS[1]


def ends(step: str) -> list[End]:
    """The LEDs' string joins its own links, and the speaker goes to its amplifier's own terminals."""
    found, on_pico = [], {pin.net: pin.number for pin in PARTS["U1"].pins if pin.net}
    for part in (parts()[ref] for ref in STEPS[step]):
        for pin in part.pins:
            if pin.net == GND:
                found.append(End(part, pin, next(n for n, refs in _GROUNDS.items() if part.ref in refs)))
            elif pin.net in on_pico:
                found.append(End(part, pin, on_pico[pin.net]))
            elif pin.net in LEVERS:
                found.append(End(part, pin, LEVERS[pin.net]))
    return found


def name(end: End) -> str:
    """As the builder knows it."""
    part, pin = end.part, end.pin
    if part.kind in ("button", "piezo"):
        return f"{part.value}, {'other' if pin.net == GND else 'one'} wire"
    owners = {"screen": "Screen", "led": "Lights", "amplifier": "Amplifier"}
    if part.kind in owners:
        return f"{owners[part.kind]} {pin.name}"
    return f"{part.ref} ({part.value}), " + {"1": "one leg", "2": "other leg"}.get(pin.name, pin.name)
