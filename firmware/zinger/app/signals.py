"""The LEDs and the piezo. Each event has its own light and its own tune, played without blocking."""

from zinger.table import SEAT_LIGHTS, SEATS
from zinger.ticks import MASK, after, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zinger.board import Clock, Leds, Piezo

IDLE_MS = 1000

# A light is pairs of colour and ms. A step lasts over a third of a second, so nothing flashes at 3 Hz.
OWN = -1  # the seat's colour at full brightness
PRESS_LIGHT = (OWN, 400)
DEAL_LIGHT = (0x303030, 350)
RIGHT_LIGHT = (0xFFFFFF, 900)
WRONG_LIGHT = (0, 900)
TIE_LIGHT = (0xFFB000, 350, 0x0030FF, 350) * 2
WIN_LIGHT = (0xFFFFFF, 400, OWN, 400) * 6

# What a seat shows between events: its colour, halved this many times.
BRIGHT, PLAYING, RESTING, DARK = 0, 2, 5, 8

# A tune is pairs of Hz and ms. A small piezo is all but silent below 500 Hz.
CLICK_TUNE = (1568, 25)
JOIN_TUNE = (1047, 70, 1568, 110)
LEAVE_TUNE = (1568, 70, 1047, 110)
REFUSE_TUNE = (587, 60, 0, 40, 587, 60)
DEAL_TUNE = (1175, 25, 1760, 25, 2349, 40)
RIGHT_TUNE = (1319, 70, 1568, 70, 2093, 160)
WRONG_TUNE = (698, 140, 523, 280)
TIE_TUNE = (1397, 110, 0, 70, 1397, 110)
REST_TUNE = (880, 40, 784, 60)
RATTLE_TUNE = (2200, 10, 0, 25, 1700, 10)
ZOINX_TUNE = (1568, 90, 1319, 90, 1047, 90, 784, 90, 523, 320)
FINAL_TUNE = (1568, 120, 0, 40, 1568, 120, 0, 40, 2093, 320)
WIN_TUNE = (1047, 130, 1319, 130, 1568, 130, 2093, 260, 0, 40, 1760, 130, 1976, 130, 2093, 520)

_LOWEST = bytes(len(bin(mask & -mask)) - 3 for mask in range(1 << SEATS))  # the lowest seat in a mask


class Lights:
    """Allocates nothing, since a press is acknowledged through it."""

    def __init__(self, leds: "Leds", clock: "Clock") -> None:
        self._leds = leds
        self._clock = clock
        self._colours = [0] * SEATS
        self._resting = [0] * SEATS
        self._lights: list[tuple[int, ...]] = [()] * SEATS
        self._steps = [0] * SEATS
        self._ends = [0] * SEATS
        self._playing = self._starting = self._wrong = 0  # masks of seats
        self._changed = True
        self._checked = 0
        self._calm_ms = 0  # no step ends sooner than this after `_checked`

    def glow(self, seat: int, level: int, colour: int = OWN) -> None:
        """What the seat shows between events."""
        if colour == OWN:
            colour = SEAT_LIGHTS[seat]
        self._resting[seat] = colour >> level & (0xFF >> level) * 0x010101
        if not self._playing >> seat & 1:
            self._set(seat, self._resting[seat])

    def play(self, seat: int, light: "tuple[int, ...]") -> None:
        self.play_at(1 << seat, light)

    def play_at(self, seats: int, light: "tuple[int, ...]") -> None:
        """At a mask of seats. Only the colours change now: their timing can wait for `update`."""
        if light is PRESS_LIGHT:
            seats &= ~(self._wrong & self._playing)  # or mashing would strobe between the two
        self._wrong = self._wrong | seats if light is WRONG_LIGHT else self._wrong & ~seats
        self._playing |= seats
        self._starting |= seats
        if seats:
            self._changed = True
        lights, colours, first = self._lights, self._colours, light[0]
        while seats:
            seat = _LOWEST[seats]
            seats &= seats - 1
            lights[seat] = light
            colours[seat] = first if first >= 0 else SEAT_LIGHTS[seat]

    def off(self) -> None:
        self._playing = self._starting = 0
        for seat in range(SEATS):
            self.glow(seat, DARK)

    def refresh(self) -> None:
        self._changed = True

    def update(self) -> int:
        """Send any change to the LEDs, and return the ms until the next."""
        self.show()
        if not self._playing:
            return IDLE_MS
        while self._starting:
            self._step(_LOWEST[self._starting], 0)
            self._starting &= self._starting - 1
        now = self._clock.ms()
        passed = (now - self._checked) & MASK
        if passed < self._calm_ms:
            return self._calm_ms - passed
        self._check(now)
        self.show()
        return self._calm_ms

    def _check(self, now: int) -> None:
        self._checked = now
        self._calm_ms = IDLE_MS
        for seat in range(SEATS):
            if self._playing >> seat & 1:
                left = since(self._ends[seat], now)
                if left <= 0:
                    self._step(seat, self._steps[seat] + 2)
                elif left < self._calm_ms:
                    self._calm_ms = left

    def show(self) -> None:
        """Send any change to the LEDs now."""
        if self._changed:
            self._changed = False
            self._leds.show(self._colours)

    def _step(self, seat: int, step: int) -> None:
        light = self._lights[seat]
        if step == len(light):
            self._playing &= ~(1 << seat)
            self._set(seat, self._resting[seat])
        else:
            ms = light[step + 1]
            self._steps[seat] = step
            self._ends[seat] = (self._clock.ms() - (-ms & MASK)) & MASK  # `after`, without the call
            if ms < self._calm_ms:
                self._calm_ms = ms
            self._set(seat, SEAT_LIGHTS[seat] if light[step] == OWN else light[step])

    def _set(self, seat: int, colour: int) -> None:
        if self._colours[seat] != colour:
            self._colours[seat] = colour
            self._changed = True


class Sound:
    def __init__(self, piezo: "Piezo", clock: "Clock") -> None:
        self._piezo = piezo
        self._clock = clock
        self.volume = 0
        self.tune: tuple[int, ...] = ()  # empty when silent
        self._note = 0
        self._end = 0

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
        left = since(self._end, self._clock.ms())
        if left > 0:
            return left
        self._sound(self._note + 2)
        return 0

    def _sound(self, note: int) -> None:
        if note == len(self.tune):
            self.tune = ()
            self._piezo.tone(0, 0)
        else:
            self._note = note
            self._end = after(self._clock.ms(), self.tune[note + 1])
            self._piezo.tone(self.tune[note], self.volume)
