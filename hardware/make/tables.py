"""The tables of the guide. A page asks for one between two comments."""

import json
import re
from pathlib import Path

from hardware.design import (
    box,
    cables,
    carrier,
    catalogue,
    circuit,
    guard,
    layout,
    noise,
    parts,
    power,
    steps,
)
from hardware.design.circuit import GND, PARTS, V3, VBUS, pico_pin
from hardware.design.layout import Layout
from hardware.design.sizes import SIZES
from hardware.make import parts_lists
from hardware.make.tabular import as_table
from zinger import pins

BLOCK = re.compile(r"<!-- ([a-z0-9-]+) -->\n.*?<!-- /\1 -->", re.S)
# The guide and the options of each way in.
WAYS = {
    "Box, two seats": ("box.md",),
    "Box, six seats": ("box.md", steps.MORE_SEATS),
    "Console, filled board": ("console.md",),
    "Console, bare board": ("console.md", steps.BY_HAND),
}
MEASURES = {
    "button.hole": "The panel hole that the buttons need",
    "button.rim": "Across a button's rim",
    "button.nut": "Across a nut, at its widest",
    "button.barrel": "From under the rim to the end of the thread",
    "button.depth": "From under the rim to the tips of the tabs",
    "button.cap": "From under the rim to the top of the cap, at most",
    "button.wires": "Beyond the tabs, a lead's terminal and the bend of its wire, at most",
    "screen.board": "The screen's board",
    "screen.holes": "Between the middles of its mounting holes",
    "screen.holes_x": "From the end without pins to the middle of the four holes",
    "screen.glass": "The glass",
    "screen.glass_x": "From that end to the middle of the glass",
    "screen.glass_height": "The top of the glass above the board, at most",
    "screen.picture": "The picture",
    "screen.picture_x": "From that end to the middle of the picture",
    "led": "Across an LED's board, at most",
    "led_lead": "The wire between two LEDs",
    "speaker": "The speaker, across and deep, at most",
    "plug": "The moulding of the micro-USB plug, at most",
    "cable": "Across the USB cable, at most",
}


def _hours(minutes: int) -> str:
    return f"{minutes // 60} h {minutes % 60} min" if minutes >= 60 else f"{minutes} min"


def _printing(sliced: dict[str, dict[str, int]]) -> str:
    rows = [
        [
            f"[{name}.stl](case/{name}.stl), [STEP](case/{name}.step)",
            _hours(part["minutes"]),
            f"{part['grams']} g",
        ]
        for name, part in sliced.items()
    ]
    minutes, grams = (sum(part[key] for part in sliced.values()) for key in ("minutes", "grams"))
    return as_table(("Part", "Time", "PLA"), [*rows, ["All", _hours(minutes), f"{grams} g"]])


def _measures() -> str:
    rows = []
    for name, words in MEASURES.items():
        value: object = SIZES
        for attribute in name.split("."):
            value = getattr(value, attribute)
        lengths = value if isinstance(value, tuple) else (value,)
        rows.append([words, " x ".join(f"{length:g}" for length in lengths), f"`{name}`"])
    return as_table(("Measure", "Assumed, mm", "Name in `sizes.py`"), rows)


def _pins() -> str:
    rows = []
    for gpio, net in sorted(circuit.GPIO_NETS.items()):
        ends = (
            f"{ref} {pin.name}"
            for ref, part in PARTS.items()
            for pin in part.pins
            if part.kind.endswith("socket") and pin.net
            if f"(GP{gpio})" in cables.source(pin.net)
        )
        rows.append([f"GP{gpio}", pins.header_pin(gpio), f"`{net}`", next(ends, "on the board")])
    return as_table(("GPIO", "Pico pin", "Net", "Socket"), rows)


def _budget() -> str:
    rows = [
        [load.name, load.basis, f"{load.milliamps:.0f} at {load.rail}", f"{load.from_usb:.0f}"]
        for load in power.loads()
    ]
    rows.append(["**Total**", "", "", f"**{power.total():.0f}**"])
    return as_table(("Load", "Worst case", "mA", "mA from USB"), rows) + (
        f"\n\nThat leaves {power.USB_LIMIT_MA - power.total():.0f} mA. With the screen on 5 V the total is "
        f"{power.total(screen_rail='5 V'):.0f} mA, of which {power.through_fuse():.0f} mA pass through F1. "
        f"Without the LEDs' cap it would be {power.total(255):.0f} mA.\n\n"
        f"On a {power.BUS_VOLTS[0]} V bus, with that current through F1 at its highest resistance, the LEDs "
        f"get {power.after_fuse(power.FUSE_OHMS):.2f} V in the console and {box.led_volts():.2f} V in the "
        f"box. They need {power.LED_VOLTS} V."
    )


def _noise() -> str:
    names = {
        "leak": f"The pin's leakage, {noise.LEAK_AMPS * 1e6:g} uA",
        "hum": f"Mains hum: {noise.MAINS_VOLTS:g} V through {noise.MAINS_FARADS * 1e12:g} pF",
        "crosstalk": "An edge of the lights' data, on a wire that lies along the whole lead",
        "total": f"**All at once**, against a margin of {noise.MARGIN:.1f} V",
    }
    cases = noise.on_lead(), noise.on_lead(noise.WITH_10K)
    rows = [[words, *(f"{getattr(case, name):.2f} V" for case in cases)] for name, words in names.items()]
    rows.append(
        [
            "Back to high after a spike that takes the line to 0 V",
            *(f"{case.recovery_us:.1f} us" for case in cases),
        ]
    )
    head = (
        f"On a lead of {cables.BUTTON_LEAD[1]} mm",
        f"The chip's own, {noise.CHIPS_OWN / 1000:g}k",
        "With 10k added",
    )
    return as_table(head, rows)


def _blows(plan: Layout) -> str:
    rows = []
    for name, newtons in guard.BLOWS.items():
        deflection, stress = guard.struck(plan, newtons)
        rows.append(
            [
                name,
                f"{newtons:g} N",
                f"{deflection:.1f} mm",
                f"{guard.gap(plan) - deflection:.1f} mm",
                f"{stress:.0f} MPa",
            ]
        )
    return (
        f"It is {layout.GUARD:g} mm thick, spans {plan.opening.width:.1f} x {plan.opening.height:.1f} mm, "
        f"and lies {guard.gap(plan):g} mm above the glass.\n\n"
    ) + as_table(("Load", "Taken as", "It bends by", "Left above the glass", "Stress"), rows)


def _times() -> str:
    def row(name: str, *extra: str) -> list[object]:
        return [name, *(_hours(round(steps.minutes(steps.work(*way, *extra)))) for way in WAYS.values())]

    def joints(name: str, *extra: str) -> list[object]:
        counts = (steps.work(*way, *extra) for way in WAYS.values())
        return [name, *(count["joint"] + count["splice"] for count in counts)]

    rows = [
        joints("Solder joints"),
        joints("with the speaker", steps.SPEAKER),
        row("**Work**"),
        row("with the speaker", steps.SPEAKER),
    ]
    return as_table(("", *WAYS), rows)


def _work() -> str:
    counts = [steps.work(*way) for way in WAYS.values()]
    rows = [
        [name, f"{rate:g}", *(count[kind] for count in counts)] for kind, (name, rate) in steps.RATES.items()
    ]
    return as_table(("Work", "Minutes each", *WAYS), rows)


def _codes() -> str:
    rows = [
        [
            ", ".join(catalogue.PICO_STRIPS) if refs == ["U1"] else parts.span(refs),
            f"{entry.maker} {entry.mpn}",
            entry.lcsc,
            entry.digikey or "not found",
            entry.source,
        ]
        for entry, refs in catalogue.lines().items()
    ]
    return as_table(("Reference", "Part", "LCSC", "Digi-Key", "Where the LCSC code was seen"), rows)


def _probe(net: str) -> str:
    return f"pin {pico_pin(net).number} ({net})"


def _shorts() -> str:
    pairs = ((VBUS, GND), (V3, GND), (VBUS, V3))
    return as_table(("Between", "and", "Expect"), [[_probe(a), _probe(b), "over 100 ohms"] for a, b in pairs])


def _reaches(supply: str, net: str, ground: str) -> str:
    rows = [[place, _probe(rail), "under 3 ohms"] for place, rail in ((supply, net), (ground, GND))]
    return as_table(("Between", "and", "Expect"), rows)


def _clamps(step: str) -> str:
    held: dict[int | str, list[str]] = {}
    for end in box.ends(step):
        held.setdefault(end.clamp, []).append(box.name(end))
    rows = [
        [
            "; ".join(names),
            f"Lever {clamp}" if isinstance(clamp, str) else f"{PARTS['U1'].pin(clamp).name} (pin {clamp})",
        ]
        for clamp, names in held.items()
    ]
    return as_table(("Put", "into"), rows)


def _size(plan: Layout) -> str:
    board = f"{carrier.RIGHT - carrier.LEFT:.0f} x {carrier.BOTTOM - carrier.TAB:.0f} mm"
    case = f"{2 * plan.reach:.1f} x {2 * plan.apothem:.1f} x {plan.height:.0f} mm"
    return f"The shell measures {case}, and the carrier {board}."


def files(hardware: Path) -> dict[str, str]:
    sliced = json.loads((hardware / "case" / "sliced.json").read_text())
    plan, grams = Layout(SIZES), sum(part["grams"] for part in sliced.values())
    builds = {
        "box-2-seats": parts.boxed(2),
        "box": parts.boxed(),
        "console": parts.console(grams),
        "console-bare-board": parts.console(grams, filled=False),
    }
    blocks = {
        "costs": parts_lists.costs(dict(zip(WAYS, builds.values(), strict=True))),
        "parts-box": parts_lists.listing(builds["box"]),
        "parts-console": parts_lists.listing(builds["console"]),
        "parts-bare-board": parts_lists.listing(
            [item for item in builds["console-bare-board"] if item not in builds["console"]]
        ),
        "codes": _codes(),
        "times": _times(),
        "work": _work(),
        "printing": _printing(sliced),
        "measures": _measures(),
        "pins": _pins(),
        "budget": _budget(),
        "noise": _noise(),
        "blows": _blows(plan),
        "shorts": _shorts(),
        "screen-supply": _reaches("the screen's VCC pin", V3, "the screen's GND pin"),
        "lights-supply": _reaches("the first LED's 5V pad", VBUS, "the first LED's GND pad"),
        "size": _size(plan),
        **{f"box-{step}": _clamps(step) for step in box.STEPS},
    }

    def fill(match: re.Match[str]) -> str:
        return f"<!-- {match[1]} -->\n\n{blocks[match[1]]}\n\n<!-- /{match[1]} -->"

    pages = {
        page.name: BLOCK.sub(fill, page.read_text(encoding="utf-8")) for page in sorted(hardware.glob("*.md"))
    }
    return pages | {f"parts/{name}.csv": parts_lists.spreadsheet(items) for name, items in builds.items()}
