"""Plays lights on the LEDs and tunes on the piezo, without blocking. `cues` says which."""

from zinger import const
from zinger.table import SEAT_LIGHTS, SEATS
from zinger.ticks import MASK, after, since

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.board import Clock, Leds, Piezo

IDLE_MS = 1000

OWN = -1  # as a colour: the seat's own, at full brightness

# What a seat shows between events: its colour, halved this many times.
BRIGHT, PLAYING, RESTING, DARK = 0, 2, 5, 8

_LOWEST = bytes(len(bin(mask & -mask)) - 3 for mask in range(1 << SEATS))  # the lowest seat in a mask


class Lights:
    """The seats' lights. It allocates nothing, since a press is acknowledged through it."""

    def __init__(self, leds: "Leds", clock: "Clock") -> None:
        self.leds = leds
        self.clock = clock
        self.colours = [0] * SEATS
        self.resting = [0] * SEATS
        self.lights: list[tuple[int, ...]] = [()] * SEATS
        self.steps = [0] * SEATS
        self.ends = [0] * SEATS
        self.playing = self.starting = self.dark = 0  # masks of seats
        self.changed = True
        self._checked = 0
        self.calm_ms = 0  # no step ends sooner than this after `_checked`

    def glow(self, seat: int, level: int, colour: int = OWN) -> None:
        """Set what the seat shows between events."""
        if colour == OWN:
            colour = SEAT_LIGHTS[seat]
        self.resting[seat] = colour >> level & (0xFF >> level) * 0x010101
        if not self.playing >> seat & 1:
            self._set(seat, self.resting[seat])

    def play(self, seats: int, light: "tuple[int, ...]") -> None:
        """Start a light at a mask of seats. Only the colours change now; `update` starts their timing."""
        if light[0] == OWN:
            seats &= ~(self.dark & self.playing)  # or mashing would strobe between the two
        self.dark = self.dark & ~seats if light[0] else self.dark | seats
        self.playing |= seats
        self.starting |= seats
        if seats:
            self.changed = True
        lights, colours, first = self.lights, self.colours, light[0]
        while seats:
            seat = _LOWEST[seats]
            seats &= seats - 1
            lights[seat] = light
            colours[seat] = first if first >= 0 else SEAT_LIGHTS[seat]

    def off(self) -> None:
        self.playing = self.starting = 0
        for seat in range(SEATS):
            self.glow(seat, DARK)

    def refresh(self) -> None:
        self.changed = True

    def update(self) -> int:
        """Send any change to the LEDs, and return the ms until the next."""
        self.show()
        if not self.playing:
            return IDLE_MS
        now = self.clock.ms()
        while self.starting:
            seat = _LOWEST[self.starting]
            self.starting &= self.starting - 1
            self._time(seat, 0, now)
        passed = (now - self._checked) & MASK
        if passed < self.calm_ms:
            return self.calm_ms - passed
        self._check(now)
        self.show()
        return self.calm_ms

    def _check(self, now: int) -> None:
        self._checked = now
        self.calm_ms = IDLE_MS
        for seat in range(SEATS):
            if self.playing >> seat & 1:
                left = since(self.ends[seat], now)
                if left <= 0:
                    self._step(seat, self.steps[seat] + 2, now)
                elif left < self.calm_ms:
                    self.calm_ms = left

    def show(self) -> None:
        """Send any change to the LEDs now."""
        if self.changed:
            self.changed = False
            self.leds.show(self.colours)

    def _step(self, seat: int, step: int, now: int) -> None:
        light = self.lights[seat]
        if step == len(light):
            self.playing &= ~(1 << seat)
            self._set(seat, self.resting[seat])
        else:
            self._time(seat, step, now)
            self._set(seat, SEAT_LIGHTS[seat] if light[step] == OWN else light[step])

    def _time(self, seat: int, step: int, now: int) -> None:
        ms = self.lights[seat][step + 1]
        self.steps[seat] = step
        self.ends[seat] = now + ms & MASK
        if ms < self.calm_ms:
            self.calm_ms = ms

    def _set(self, seat: int, colour: int) -> None:
        if self.colours[seat] != colour:
            self.colours[seat] = colour
            self.changed = True


class Tunes:
    def __init__(self, piezo: "Piezo", clock: "Clock") -> None:
        self.piezo = piezo
        self.clock = clock
        self.volume = 0
        self.tune: tuple[int, ...] = ()  # empty when silent
        self.note = 0
        self.end = 0

    def play(self, tune: "tuple[int, ...]") -> None:
        self.tune = tune
        self._sound(0)

    def stop(self) -> None:
        if self.tune:
            self.play(())

    def update(self) -> int:
        """Move on to the next note if it is due, and return the ms until the one after."""
        if not self.tune:
            return IDLE_MS
        left = since(self.end, self.clock.ms())
        if left > 0:
            return left
        self._sound(self.note + 2)
        return 0

    def _sound(self, note: int) -> None:
        if note == len(self.tune):
            self.tune = ()
            self.piezo.tone(0, 0)
        else:
            self.note = note
            self.end = after(self.clock.ms(), self.tune[note + 1])
            self.piezo.tone(self.tune[note], self.volume)
