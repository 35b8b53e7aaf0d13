"""The parts list of each build. References and counts of electrical parts come from the circuit.

Every price is an estimate in US dollars, for the smallest pack that an online market sells.
"""

import math
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from hardware.design import box, cables, carrier, catalogue, circuit, layout
from hardware.design.layout import Layout
from hardware.design.sizes import SIZES
from zinger import table

BUY, MADE, POSTAGE = "Parts", "Board and filament", "Postage"
HOME, SPEAKER = "Often at home", "Optional speaker"
TO_BUY = (BUY, MADE, POSTAGE)
GROUPS = (*TO_BUY, HOME, SPEAKER)


class Item(NamedTuple):
    name: str
    specification: str
    advice: str  # an example, and what else will or will not do
    pack: tuple[int, float]  # how many it holds, and its price
    quantity: int = 1
    refs: tuple[str, ...] = ()
    group: str = BUY

    @property
    def packs(self) -> int:
        return math.ceil(self.quantity / self.pack[0])

    @property
    def cost(self) -> float:
        return round(self.packs * self.pack[1], 2)

    def at(self, *refs: str) -> "Item":
        return self._replace(refs=refs, quantity=len(refs))


def span(refs: Iterable[str]) -> str:
    """`R1-R14, R29, R30`"""
    words = []
    ordered = enumerate(sorted(refs, key=circuit.ref_order))
    for _, members in groupby(
        ordered, lambda item: (circuit.ref_order(item[1])[0], circuit.ref_order(item[1])[1] - item[0])
    ):
        run = [ref for _, ref in members]
        words += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return ", ".join(words)


def _buttons(seats: int) -> list[Item]:
    def button(colour: str, hole: float, pack: tuple[int, float], *buttons: int) -> Item:
        specification = f"{hole:g} mm, momentary, held by a nut, with 2.8 mm tabs"
        advice = f"A copy of the Sanwa OBSN-{hole:g}. Not snap-in buttons, which a child can prise out"
        return Item(f"Arcade button, {colour}", specification, advice, pack).at(*map(circuit.switch, buttons))

    lead = "JST XH 2-pin plug to two sleeved 2.8 mm push-on terminals, {} to {} mm".format(
        *cables.BUTTON_LEAD
    )
    return [
        *(
            button(colour, SIZES.button.hole, (2, 1.80), *range(tile, 2 * seats, 2))
            for tile, colour in enumerate(table.TILE_NAMES)
        ),
        button("white", SIZES.control.hole, (2, 1.80), table.DEAL),
        button("black", SIZES.control.hole, (2, 1.80), table.MENU),
        Item(
            "Button lead",
            lead,
            "Sold for arcade USB encoders. Not the 4.8 mm kind",
            (10, 2.50),
            2 * seats + 2,
        ),
    ]


def _both_builds(seats: int) -> list[Item]:
    guard = Layout(SIZES).guard
    return [
        Item(
            "Microcontroller",
            "Raspberry Pi Pico or Pico 2, with pins fitted",
            "Pico H, SC0917. A W also does",
            (1, 5.00),
        ).at("U1"),
        Item(
            "Screen",
            "2.8 inch 320 x 240 SPI module, IPS, ILI9341, pins fitted, backlight pin is a logic input",
            "LCDwiki MSP2833, or any ILI9341 or ST7789 module with a CS pin. The common MSP2807 is not IPS, "
            "and washes out from some seats. A touch layer or another outline changes the case",
            (1, 9.00),
        ).at("DS1"),
        *_buttons(seats),
        Item(
            "LED string",
            f"WS2812B, 5 V, on round {SIZES.led:g} mm boards, ready wired {SIZES.led_lead:g} mm apart, "
            "with the lead that mates with its plug",
            "Sold as pre-soldered pixels. Not 12 V, and not RGBW",
            (50, 8.00),
        ).at(*map(circuit.led, range(table.SEATS))),
        Item(
            "Screen guard",
            f"Clear polycarbonate, {layout.GUARD:g} mm, cut to {guard.width:g} x {guard.height:g} mm",
            "Have it cut, or saw it from a small sheet. Not acrylic or glass, which shatter",
            (1, 4.00),
        ),
        Item("Cable tie", "2.5 x 100 mm", "Up to 3.6 mm wide", (100, 1.00), 2),
        Item(
            "Postage",
            "The parts, from an online market",
            "More if they come from many sellers",
            (1, 8.00),
            group=POSTAGE,
        ),
        Item(
            "USB cable",
            "Micro-B, carries data, 1.5 m or more, straight plug",
            "Not a charge-only cable",
            (1, 2.50),
            group=HOME,
        ),
        Item(
            "USB supply",
            "5 V, 500 mA or more, safety approved",
            "A phone charger, or a computer",
            (1, 5.00),
            group=HOME,
        ),
        Item(
            "Card stock",
            "A4 or Letter sheets, 200 to 300 g/m2, for the cards and counters",
            "Or paper glued to a cereal box",
            (20, 3.00),
            4,
            group=HOME,
        ),
        Item("Tape", "A roll of cloth tape", "Any that is strong", (1, 2.00), group=HOME),
        Item(
            "Amplifier",
            "MAX98357A module, pins in the order " + ", ".join(name for name, _ in circuit.AMPLIFIER_LINES),
            "Adafruit 3006 or a copy. For the box, buy it with its pins and terminal soldered on",
            (1, 2.50),
            group=SPEAKER,
        ).at("U3"),
        Item(
            "Speaker",
            f"8 ohms, 1 W or more, {SIZES.speaker[0]:g} mm, with wires of {cables.SPEAKER.millimetres} mm",
            "Not 4 ohms, which doubles the current",
            (2, 2.50),
            group=SPEAKER,
        ).at("LS1"),
    ]


def _listed(entry: catalogue.Entry, refs: list[str]) -> Item:
    item = Item(
        entry.name, entry.specification, f"{entry.maker} {entry.mpn}. {entry.substitutes}", entry.pack
    )
    return item._replace(quantity=len(catalogue.PICO_STRIPS)) if refs == ["U1"] else item.at(*refs)


def _board(filled: bool) -> list[Item]:
    size = f"{carrier.RIGHT - carrier.LEFT:.0f} x {carrier.BOTTOM - carrier.TAB:.0f} mm, two layers, 1.6 mm"
    bare = Item("Carrier board", size, "The least order is five", (5, 4.00), group=MADE)
    if not filled:
        postage = Item("Postage", "The bare boards", "The slow kind", (1, 6.00), group=POSTAGE)
        return [*(_listed(*line) for line in catalogue.lines().items()), bare, postage]
    filling = Item(
        "Filling the board",
        "Set-up, parts and through-hole soldering",
        "The least order is two. This is the least certain price: get a quotation",
        (2, 45.00),
        group=MADE,
    )
    refs = tuple(ref for ref in circuit.BOARD_PARTS if ref != "U1")
    return [
        bare,
        filling._replace(refs=refs),
        Item("Postage", "The filled boards", "The slow kind", (1, 12.00), group=POSTAGE),
    ]


def console(grams: int, filled: bool = True) -> list[Item]:
    plan = Layout(SIZES)
    short = len(plan.bezel_screws) + len(plan.screen_holes) + len(carrier.HOLES)
    side, thick = layout.FOOT
    return [
        *_both_builds(table.SEATS),
        Item(
            "Screen lead",
            f"JST XH 8-pin plug to eight 2.54 mm sockets, {cables.SCREEN.millimetres} to 150 mm",
            "Sold as XH to Dupont",
            (5, 2.50),
        ),
        Item(
            "Screen plug's shell",
            f"Empty 2.54 mm housing, 1 x {cables.SCREEN_PINS}",
            "Sold as a Dupont housing. It must cover the screen's whole header",
            (10, 1.00),
        ),
        Item(
            "Lights lead",
            f"JST XH 3-pin plug with wires, {cables.LIGHTS.millimetres} mm",
            "Sold ready crimped",
            (10, 1.50),
        ),
        Item("Heat-shrink sleeve", "2 mm, in short lengths", "Or insulating tape", (50, 1.00), 8),
        Item("Jumper cap", "2.54 mm, for JP1", "Any", (20, 0.80)),
        Item(
            "Short screw", "M3 x 6, pan head", "None longer: it would come through the top", (50, 1.50), short
        ),
        Item("Long screw", "M3 x 12, countersunk", "Up to 16 mm", (50, 1.50), len(plan.base_screws())),
        Item(
            "Foot",
            f"Self-adhesive rubber, {side:g} mm square, {thick:g} mm thick",
            "Sold as furniture pads. None smaller: a child could swallow it",
            (8, 2.50),
            len(plan.feet()),
        ),
        *_board(filled),
        Item(
            "Filament",
            "Grams of white PLA, on your own printer",
            "Or white PETG. A dark colour hides the LEDs",
            (1000, 18.00),
            grams,
            group=MADE,
        ),
        Item("Hot glue", "Sticks", "Any", (10, 1.50), group=HOME),
        Item("Paint", "A set of acrylics, sold as safe for toys", "Or paint pens", (1, 4.00), group=HOME),
    ]


def boxed(seats: int = table.SEATS) -> list[Item]:
    def resistor(ref: str, group: str = BUY) -> Item:
        return _listed(catalogue.entry(ref), [ref])._replace(group=group)

    # The amplifier takes one for each pin but SD.
    jumpers = len(circuit.SCREEN_LINES) + len(circuit.AMPLIFIER_LINES) - 1
    return [
        *_both_builds(seats),
        Item(
            "Terminal board",
            "For a Pico: two sockets, and a screw terminal for each of its 40 pins",
            "Sold ready soldered, as a Pico screw-terminal expansion board",
            (1, 5.00),
        ),
        Item("Jumper wire", "Male to female, 200 mm", "Peeled from a ribbon", (40, 1.50), jumpers),
        Item(
            "Lever connector",
            f"{box.LEVER_WAYS} ways, all joined, for wire down to 0.14 mm2",
            "WAGO 221-415",
            (5, 4.00),
            len(box.LEVERS),
        ),
        Item(
            "Piezo",
            "Passive, in a plastic case, with two wires",
            "Not an active or a magnetic buzzer",
            (5, 2.00),
        ).at("BZ1"),
        Item(
            "Resettable fuse",
            f"{box.FUSE_AMPS} hold, at most {box.FUSE_OHMS} ohms, with legs of 15 mm or more",
            "Such as Bourns MF-R090-0-9, at 0.22 ohms by its data sheet. The 60 V MF-R090 and any 0.5 A fuse "
            "leave the LEDs too little",
            (10, 1.50),
        ).at("F1"),
        Item(
            "Diode", "1N4001", "Any up to 1N4007. Not a Schottky diode, which drops too little", (50, 1.00)
        ).at(box.DIODE),
        resistor(circuit.BACKLIGHT_RESISTOR),
        resistor(circuit.PIEZO_RESISTOR),
        resistor(circuit.GAIN_RESISTOR, SPEAKER),
        Item(
            "Box",
            "At least 230 x 210 x 75 mm, with a stiff lid 3 to 5 mm thick",
            "A boot box with its lid doubled, or a wooden box",
            (1, 2.00),
            group=HOME,
        ),
        Item("Non-slip mat", "One piece, as big as the box", "Shelf liner", (1, 2.00), group=HOME),
    ]


def total(items: Iterable[Item], *groups: str) -> float:
    return round(sum(item.cost for item in items if item.group in groups), 2)
