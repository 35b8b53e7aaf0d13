"""What is on the screen, in layers, and which parts of it the panel has yet to be sent."""

from zinger import const
from zinger.ui.layout import HEIGHT, WIDTH, Layout

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.board import Item, Screen
    from zinger.ui.art import Art
    from zinger.ui.words import Words

LAYERS = 24


class Stage:
    """The picture, in layers. A scene redraws a whole layer, and only what differs goes to the panel."""

    def __init__(self, screen: "Screen", art: "Art", words: "Words") -> None:
        self.screen = screen
        self.art = art
        self.words = words
        self.ground = 0
        self.layers: list[list[Item]] = [[]] * LAYERS  # each is replaced whole, and never changed
        self._items: list[Item] = []  # the layers, end to end
        self.redrawn: list[tuple[int, Layout]] = []
        self.dirty: list[tuple[int, int, int, int]] = []  # left, top, right, bottom
        self.sending = False
        self.all_dirty = False
        self.touchable: dict[int, Layout] | None = None  # a touch screen makes this a dict, to see each layer

    @property
    def busy(self) -> bool:
        return self.sending or bool(self.dirty) or bool(self.redrawn)

    def clear(self, ground: int) -> None:
        """Start a new picture on a plain ground."""
        self.ground = ground
        self.layers = [[]] * LAYERS
        self._items = []
        self.redrawn = []
        self.dirty = [(0, 0, WIDTH, HEIGHT)]
        self.sending = False
        self.all_dirty = True
        self.art.trim()
        if self.touchable:
            self.touchable.clear()

    def redraw(self, layer: int) -> Layout:
        """An empty layout that replaces this layer. Higher layers lie on top."""
        for pending in self.redrawn:
            if pending[0] == layer:  # never shown, and six presses at once would leave six of each layer
                self.redrawn.remove(pending)
                break
        layout = Layout(self.art, self.words)
        self.redrawn.append((layer, layout))
        if self.touchable is not None:
            layout.spots = []
            self.touchable[layer] = layout
        return layout

    def settle(self) -> None:
        """Declare the layouts so far complete, and free what they replace unless it is being sent."""
        if not self.sending:
            self._apply_redrawn()

    def mark_dirty(self, left: int, top: int, right: int, bottom: int) -> None:
        """Have this area sent as one region, along with every change that touches it."""
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, WIDTH), min(bottom, HEIGHT)
        if left >= right or top >= bottom:
            return
        for index, (x0, y0, x1, y1) in enumerate(self.dirty):
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                del self.dirty[index]
                self.mark_dirty(min(left, x0), min(top, y0), max(right, x1), max(bottom, y1))
                return
        self.dirty.append((left, top, right, bottom))

    def items(self) -> "list[Item]":
        """The whole picture, bottom first."""
        self._apply_redrawn()
        return list(self._items)

    def forget_unseen(self) -> None:
        """Free the sprites that are not in the picture."""
        self.art.keep_only(self._items)

    def send(self, slices: int = 1) -> bool:
        """Start a region, or send so many of the screen's slices of it. True if there was any work."""
        if self.sending:
            while slices and self.sending:
                self.sending = self.screen.send()
                slices -= 1
        elif self.dirty or self.redrawn:
            self._begin()
        else:
            return False
        return True

    def close(self) -> None:
        self.art.close()
        self.words.close()

    def _begin(self) -> None:
        self._apply_redrawn()
        self.all_dirty = False
        if self.dirty:
            left, top, right, bottom = self.dirty.pop(0)
            self.screen.begin(left, top, right - left, bottom - top, self.ground, self._items)
            self.sending = True

    def _apply_redrawn(self) -> None:
        for layer, layout in self.redrawn:
            old = self.layers[layer]
            if not self.all_dirty:
                self._mark_differences(old, layout.items)
            start = sum(map(len, self.layers[:layer]))
            self._items[start : start + len(old)] = self.layers[layer] = layout.items
        self.redrawn.clear()

    def _mark_differences(self, old: "list[Item]", new: "list[Item]") -> None:
        if old == new:
            return
        if len(old) == len(new):
            changed = []
            for index in range(len(old)):
                if old[index] != new[index]:
                    changed += [old[index], new[index]]
        else:
            shorter = min(len(old), len(new))
            head = tail = 0
            while head < shorter and old[head] == new[head]:
                head += 1
            while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
                tail += 1
            changed = old[head : len(old) - tail] + new[head : len(new) - tail]
        left, top, right, bottom = WIDTH, HEIGHT, 0, 0
        for x, y, width, height, _, _ in changed:  # min() and max() cost a Pico three times as much
            if x < left:
                left = x
            if y < top:
                top = y
            if x + width > right:
                right = x + width
            if y + height > bottom:
                bottom = y + height
        self.mark_dirty(left, top, right, bottom)
