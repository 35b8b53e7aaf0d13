"""Seeded random numbers that are the same on every interpreter."""

from zinger.core.checks import MAX_SEED as MAX_SEED
from zinger.core.checks import of_type, within

# One seed gives independent streams, so that computer players cannot disturb the tiles or the dice.
TABLE = 0
COMPUTERS = 1


class Rng:
    """The SFC16 generator: 64 bits of state in 16-bit words, which never leave the small integers."""

    def __init__(self, seed: int, stream: int = TABLE) -> None:
        if type(seed) is not int or not 0 <= seed <= MAX_SEED:
            raise ValueError("a seed is from 0 to %d, not %r" % (MAX_SEED, seed))
        self._a = seed & 0xFFFF
        self._b = seed >> 16
        self._c = within("a stream", stream, 0, 0xFFFF)
        self._count = 1
        for _ in range(16):  # until neighbouring seeds have nothing in common
            self._word()

    def copy(self) -> "Rng":
        """A generator that will give the same numbers from here on."""
        twin = Rng(0)
        twin._a, twin._b, twin._c, twin._count = self._a, self._b, self._c, self._count
        return twin

    def _word(self) -> int:
        b = self._b
        c = self._c
        word = (self._a + b + self._count) & 0xFFFF
        self._count = (self._count + 1) & 0xFFFF
        self._a = b ^ (b >> 5)
        self._b = (c + (c << 3)) & 0xFFFF
        self._c = ((c << 6 | c >> 10) + word) & 0xFFFF
        return word

    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1, each exactly as likely. `limit` is 65,536 at most."""
        if type(limit) is not int or not 0 < limit <= 0x10000:
            raise ValueError("cannot draw below %r" % (limit,))
        usable = 0x10000 - 0x10000 % limit
        while True:
            word = self._word()
            if word < usable:
                return word % limit

    def shuffle(self, values: "list[int]") -> None:
        for last in range(len(of_type("values", values, list)) - 1, 0, -1):
            other = self.below(last + 1)
            values[last], values[other] = values[other], values[last]
