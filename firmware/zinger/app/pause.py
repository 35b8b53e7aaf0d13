"""A game at rest: look at anyone's card, go on, or abandon it. After a power cut, the offer to go on."""

from zinger.app import look, signals
from zinger.app.look import GOLD, NIGHT, SEAT, WHITE
from zinger.app.scene import CALM_FRAME_MS, LONG_HOLD_MS, Scene
from zinger.table import DEAL, MENU, SEAT_EMBLEMS, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.app.console import Console
    from zinger.app.game import Game
    from zinger.core.setup import Entrant


class Pause(Scene):
    name = "pause"
    frame_ms = CALM_FRAME_MS
    in_game = True

    def __init__(self, console: "Console", game: "Game", heading: str = "Paused") -> None:
        super().__init__(console)
        self.game = game
        self._heading = heading
        self._pages = game.pages()
        self._page = 0

    def entrants(self) -> "Sequence[Entrant]":
        return self.game.entrants()

    def enter(self) -> None:
        self.stage.clear(NIGHT)
        self.stage.art.trim(0)
        self.console.board.collect()
        draw = self.stage.redraw(0)
        draw.sprite("small", "pause", 18, 18, GOLD)
        draw.text_from(self._heading, 36, 18, GOLD)
        look.hint(draw, "yellow", "Mine", 6, 203)
        look.hint(draw, "deal", "Go on", 6, 226)
        look.hint(draw, "blue", "Next player's", 122, 203)
        look.hint(draw, "menu", "Hold to end game", 122, 226)
        self._draw_page()

    def leave(self) -> None:
        self.stage.art.trim(0)

    def press(self, button: int, stamp: int) -> bool:
        if button == DEAL:
            self.console.go(self.game)
        elif button != MENU:
            count = len(self._pages)
            later = [(self._page + step) % count for step in range(1, count + 1)]
            entrants = self.game.setup.entrants
            own = [page for page in later if entrants[self._pages[page][0]].seat == button // 2]
            self._page = own[0] if own and button % 2 == YELLOW else later[0]
            self.console.board.collect()
            self.sound.play(signals.CLICK_TUNE)
            self._draw_page()
        return button != MENU

    def tap(self, button: int) -> None:
        self.console.go(self.game)

    def hold_ms(self, button: int) -> int:
        return LONG_HOLD_MS

    def hold(self, button: int) -> None:
        self.game.abandon()

    def status(self) -> "dict[str, object]":
        return self.game.status()

    def _draw_page(self) -> None:
        player, card = self._pages[self._page]
        entrant = self.game.setup.entrants[player]
        draw = self.stage.redraw(1)
        draw.sprite("large", look.picture(entrant), 38, 66, SEAT[entrant.seat])
        draw.sprite("medium", SEAT_EMBLEMS[entrant.seat], 82, 66, SEAT[entrant.seat])
        draw.text(look.title(entrant), 52, 106, WHITE, 100)
        self.game.draw_page(draw, player, card)


SCENE = Pause
