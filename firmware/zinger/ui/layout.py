"""Places rectangles, pictures and text. Everything but a rectangle is placed by its centre."""

from zinger import const, letters

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.board import Item
    from zinger.ui.art import Art
    from zinger.ui.words import Words

WIDTH = 320
HEIGHT = 240


def rgb565(colour: int) -> int:
    """The screen's nearest to 0xRRGGBB."""
    return colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x001F


def mix(under: int, over: int, sixteenths: int) -> int:
    """Mix two RGB565 colours, rounding each channel down."""
    rest = 16 - sixteenths
    red_blue = ((over & 0xF81F) * sixteenths + (under & 0xF81F) * rest) >> 4
    green = ((over & 0x07E0) * sixteenths + (under & 0x07E0) * rest) >> 4
    return red_blue & 0xF81F | green & 0x07E0


class Layout:
    """Collects `items`, later ones on top. The sheets and their sprites are listed in `tools/sheets.py`."""

    spots: "list[tuple[int, int, int, int]] | None" = None  # on a touch screen: what `touch` was told

    def __init__(self, art: "Art", words: "Words") -> None:
        self.art = art
        self.words = words
        self.items: list[Item] = []

    def touch(self, button: int, count: int = 1, choice: int = -1) -> None:
        """On a touch screen, the last `count` items press this button, after `Scene.point_at` the choice."""
        if self.spots is not None:
            self.spots.append((len(self.items) - count, len(self.items), button, choice))

    def rect(self, left: int, top: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            self.items.append((left, top, width, height, colour, None))

    def sprite(self, sheet: str, name: str, x: int, y: int, colour: int) -> None:
        sprite = self.art.sprite(sheet, name)
        self.items.append(
            (x + sprite[-6] - 128, y + sprite[-5] - 128, sprite[-4], sprite[-3], colour, sprite)
        )

    def text(self, text: str, x: int, y: int, colour: int, room: int = WIDTH, font: str = "text") -> None:
        """Draw one line, narrowed to fit `room`. A letter that the font lacks shows as "?"."""
        self._line(text, x, y, colour, room, font, True)

    def text_from(self, text: str, left: int, y: int, colour: int, room: int = WIDTH) -> None:
        self._line(text, left, y, colour, room, "text", False)

    def number(self, number: int, x: int, y: int, colour: int, font: str = "figures") -> None:
        """Draw a number, with 6 and 9 underlined for those who see it upside down."""
        self.text(str(number), x, y, colour, WIDTH, font)
        if number in (6, 9):
            half, below, thick = (8, 13, 3) if font == "figures" else (4, 7, 2)
            self.rect(x - half, y + below, 2 * half, thick, colour)

    def _line(self, text: str, x: int, y: int, colour: int, room: int, font: str, centred: bool) -> None:
        art = self.art
        sprites = []
        width = 0
        for letter in letters(text):
            try:
                sprite = art.sprite(font, letter)
            except KeyError:
                sprite = art.sprite(font, "?")
            width += sprite[-2]
            sprites.append(sprite)
        if centred:
            x -= min(width, room) // 2
        start, whole, first = x, width, len(self.items)
        for sprite in sprites:
            left, top, width, height, advance, under = sprite[-6:]
            if under:
                self.sprite(font, chr(under), x, y, colour)
            if width:
                self.items.append((x + left - 128, y + top - 128, width, height, colour, sprite))
            x += advance
        if whole > room:
            from zinger.ui.narrowing import narrowed

            self.items[first:] = [narrowed(item, start, room, whole) for item in self.items[first:]]
