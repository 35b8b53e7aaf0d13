"""The screen of Zingo: two tiles across the middle, and each seat's band along the edge nearest it."""

from zinger import const
from zinger.core.zingo import TIE, TOOK
from zinger.games.zingo import signs, tiles
from zinger.games.zingo.bands import band
from zinger.games.zingo.tiles import TILE_X, TILE_Y
from zinger.table import CARD_MARKS, DEAL, SEAT_EMBLEMS, SEATS
from zinger.ui.layout import Layout
from zinger.ui.look import PALE, PANEL, SEAT, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.core.setup import Setup
    from zinger.core.zingo import Call, Zingo
    from zinger.ui.stage import Stage

_TILES, _MIDDLE, _GAUGE = SEATS, SEATS + 2, SEATS + 3
_CLOSING = const(-2)  # in place of the gauge's steps


class ZingoView:
    """Draws a game of Zingo. In a race, a change is noted at once and redrawn one part at a time."""

    def __init__(self, stage: "Stage", setup: "Setup", game: "Zingo", dotted: bool) -> None:
        self.dotted = dotted
        self.draw_face = tiles.face
        self.draw_missed = None
        if dotted or any(entrant.easy for entrant in setup.entrants):
            from zinger.games.zingo import easy_tiles

            self.draw_face = easy_tiles.dotted_face if dotted else tiles.face
            self.draw_missed = easy_tiles.missed
        self.stage = stage
        self.setup = setup
        self._game = game
        self.moods = [""] * len(setup.entrants)  # the icon for what has just happened to each player
        self.about = [-1] * len(setup.entrants)  # the tile that it happened over
        self.stale = 0  # a bit for each player, then for each tile
        self.first = _TILES  # the tile that has waited longest to be redrawn
        self._gauge = -1

    def between_deals(self, dealer: int) -> None:
        """Draw everything but the gauge. `dealer` is the seat that is to press Deal, or -1 for the Zinger."""
        for player in range(len(self.moods)):
            self.moods[player] = ""
            self.about[player] = -1
            self._band(player)
            self.stage.settle()
        self.face_down()
        self._gauge = -1
        draw = self.stage.redraw(_MIDDLE)
        signs.goal(draw, self._game.goal, 160, 64, 8, WHITE)
        icon, colour = ("clock", PALE) if dealer < 0 else (SEAT_EMBLEMS[dealer], SEAT[dealer])
        draw.sprite("small", icon, 160, 176, colour)

    def face_down(self) -> None:
        self.stale = 0
        for which in (0, 1):
            tiles.face_down(self.stage.redraw(_TILES + which), which)

    def fetch_sprites(self, numbers: "Sequence[int]") -> None:
        """Read from flash now what the next deal may show: each sprite would hold it up some milliseconds."""
        art = self.stage.art
        self.stage.forget_unseen()
        for which in (0, 1):
            self.draw_face(Layout(art, self.stage.words), which, numbers[which])
        marks = [
            CARD_MARKS[face // 2]
            for player, entrant in enumerate(self.setup.entrants)
            if self._game.needs(player, numbers[0]) or self._game.needs(player, numbers[1])
            for face in entrant.faces
        ]
        digits = "%d%d" % (numbers[0], numbers[1])
        for sheet, names in (
            ("medium", marks + ["check", "cross", "equals", "sparkle", "hourglass", "deal"]),
            ("small", ("hourglass",)),
            ("large", ("equals",)),
            ("shape", ("disc22", "disc32", "disc42", "28x28")),
            ("text", digits),
            ("figures", digits),
        ):
            for name in names:
                art.sprite(sheet, name)

    def both_tiles(self) -> None:
        """Draw both tiles as one region, which fills row by row, so that neither shows before the other."""
        self.stage.mark_dirty(TILE_X[0] - 71, TILE_Y - 71, TILE_X[1] + 71, TILE_Y + 71)
        for which in (0, 1):
            self._tile(which)

    def set_mood(self, player: int, mood: str, tile: int = -1) -> None:
        if self.moods[player] != mood or self.about[player] != tile:
            self.moods[player] = mood
            self.about[player] = tile
            self.stale |= 1 << player

    def claimed(self, call: "Call") -> None:
        """Note that a call has taken a tile, or tied for it."""
        for which in (0, 1):
            if which == call.tile or (call.verdict == TIE and self._game.tiles[which] == call.number):
                if not self.stale >> SEATS:
                    self.first = _TILES + which
                self.stale |= 1 << SEATS + which
        self.moods[call.player] = "check" if call.verdict == TOOK else "equals"
        self.about[call.player] = -1
        self.stale |= 1 << call.player

    def missed(self, player: int, tile: int, place: "tuple[int, int] | None") -> None:
        """Show that the player could have had this tile. Given a card and space, also show where."""
        self.set_mood(player, "eye", tile)
        if place and self.draw_missed and self.setup.deck:
            entrant = self.setup.entrants[player]
            parts = self.setup.deck.space(entrant.faces[place[0]], place[1])
            self.draw_missed(self.stage.redraw(_TILES + tile), tile, entrant, place[0], place[1], parts)
        self.redraw_one()
        self.stage.settle()
        self.stage.forget_unseen()

    def redraw_one(self) -> bool:
        """Lay out one part that has changed, tiles first. False if none has."""
        if not self.stale:
            return False
        part = self.first if self.stale >> self.first & 1 else SEATS + 1
        while not self.stale >> part & 1:
            part -= 1
        self.stale &= ~(1 << part)
        if part >= SEATS:
            self._tile(part - SEATS)
        else:
            self._band(part)
        return True

    def gauge(self, left: int, closing: bool) -> None:
        """Draw the time until Deal is allowed, in eighths, and then the Deal button's sign."""
        shown = _CLOSING if closing else left
        if shown != self._gauge:
            self._gauge = shown
            self._draw_gauge(left, closing)

    def _draw_gauge(self, left: int, closing: bool) -> None:
        draw = self.stage.redraw(_GAUGE)
        if closing:
            draw.sprite("small", "hourglass", 160, 150, PALE)
        elif left:
            for step in range(8):
                draw.rect(155, 152 - step * 9, 10, 7, PALE if step < left else PANEL)
        else:
            draw.sprite("medium", "deal", 160, 146, WHITE)
            draw.touch(DEAL)

    def _tile(self, which: int) -> None:
        draw = self.stage.redraw(_TILES + which)
        if self._game.on_show[which]:
            self.draw_face(draw, which, self._game.tiles[which])
        else:
            tiles.gone(draw, self.setup, self._game, which)

    def _band(self, player: int) -> None:
        entrant = self.setup.entrants[player]
        draw = self.stage.redraw(entrant.seat)
        band(draw, entrant, self._game, player, self.moods[player], self.about[player])
