"""Watches every line that a Zinger draws, and notes those that do not fit their places."""

from zinger.shell import win
from zinger.ui.layout import WIDTH, Layout
from zinger.ui.words import Words
from zinger_host.virtual.table import Table

GAP = 2  # pixels between a line and whatever stands beside it


class Proofreader:
    """Every Zinger that is switched on from now speaks `language`."""

    def __init__(self, monkeypatch, language):
        self.keys = set()
        self.faults = set()
        self._lines = {}  # by the identity of their first item
        self._texts = set()
        self._unread = False
        switch_on, step, look_up = Table.__init__, Table.step, Words.__call__

        def switched_on(table, folder, settings=None, *arguments, **options):
            settings = (settings or {}) | {"language": language}
            switch_on(table, folder, settings, *arguments, **options | {"painted": False})

        def stepped(table, longest_us):
            step(table, longest_us)
            if self._unread:
                self._read(table)

        def looked_up(words, key, *values):
            self.keys.add(key)
            self._texts.update((text := look_up(words, key, *values)).split("\n"))
            return text

        monkeypatch.setattr(Table, "__init__", switched_on)
        monkeypatch.setattr(Table, "step", stepped)
        monkeypatch.setattr(Words, "__call__", looked_up)
        monkeypatch.setattr(Layout, "text", self._watching(Layout.text))
        monkeypatch.setattr(Layout, "text_from", self._watching(Layout.text_from))
        sprite = Layout.sprite

        def drawn(layout, sheet, name, *place):
            sprite(layout, sheet, name, *place)
            self._unread = True
            if sheet == "word":
                self._note(name, layout.items[-1:])

        monkeypatch.setattr(Layout, "sprite", drawn)

    def _watching(self, draw):
        def watched(layout, text, x, y, colour, room=WIDTH, *more, **named):
            start = len(layout.items)
            draw(layout, text, x, y, colour, room, *more, **named)
            if text in self._texts and layout.items[start:]:
                width = sum(layout.art.sprite("text", letter)[-2] for letter in text)
                if width > room:
                    self.faults.add(f"{text!r} is cut short: {width} pixels in {room}")
                self._note(text, layout.items[start:])

        return watched

    def _note(self, text, items):
        self._lines[id(items[0])] = text, items
        self._unread = True

    def _read(self, table):
        """A line lies wholly on each thing or clear of it, and stays on the screen."""
        self._unread = False
        shown = table.console.stage.items()
        # Confetti falls behind the winner's name, and is meant to.
        others = [item for item in shown if table.scene.name != "win" or not _is_confetti(table, item)]
        for text, letters in filter(None, (self._lines.get(id(item)) for item in shown)):
            left, top, right, bottom = _bounds(letters)
            if left < GAP or right > WIDTH - GAP:
                self.faults.add(f"{text!r} runs off the screen: from {left} to {right}")
            middle = (top + bottom) // 2
            for item in others:
                x0, y0, x1, y1 = item[0], item[1], item[0] + item[2], item[1] + item[3]
                beside = x1 + GAP <= left or right + GAP <= x0 or not y0 <= middle < y1
                if not (beside or (x0 <= left and right <= x1) or any(item is each for each in letters)):
                    self.faults.add(f"{text!r} runs into something")


def _is_confetti(table, item):
    return any(item in layer for layer in table.console.stage.layers[: win._CONFETTI])


def _bounds(items):
    return (
        min(item[0] for item in items),
        min(item[1] for item in items),
        max(item[0] + item[2] for item in items),
        max(item[1] + item[3] for item in items),
    )
