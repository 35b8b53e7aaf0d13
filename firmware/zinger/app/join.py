"""Before a game: people press to join, and choose their card and their picture."""

from zinger.app import look, signals
from zinger.app.lineup import seat_key, start_game
from zinger.app.look import GOLD, NIGHT, PALE, PANEL, SEAT, WHITE
from zinger.app.scene import CALM_FRAME_MS, LONG_HOLD_MS, Scene
from zinger.table import CARD_MARKS, DEAL, MENU, SEAT_EMBLEMS, SEATS, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zinger.core.setup import Entrant
    from zinger.gfx.layout import Layout

_ROW_Y = (50, 190)
_BANNER = SEATS
_PROMPT = SEATS + 1


class Join(Scene):
    name = "join"
    frame_ms = CALM_FRAME_MS

    def enter(self) -> None:
        self.stage.clear(NIGHT)
        self._shown: list[object] = [None] * SEATS
        self._draw()

    def settings_changed(self) -> None:
        if not self.console.dozing:
            self._draw()

    def press(self, button: int, stamp: int) -> bool:
        lineup = self.console.lineup
        if button == DEAL:
            if lineup.joined:
                start_game(self.console)
            else:
                self.sound.play(signals.REFUSE_TUNE)
        elif button == MENU:
            self._say("menu", "Hold Menu")
        elif button // 2 not in lineup.joined:
            if lineup.join(button // 2):
                self.sound.play(signals.JOIN_TUNE)
                self.lights.play(button // 2, signals.PRESS_LIGHT)
                self._draw()
            else:
                self.sound.play(signals.REFUSE_TUNE)
                self._say("cards", "No cards left")
            return True
        return False

    def tap(self, button: int) -> None:
        lineup = self.console.lineup
        if button // 2 in lineup.joined:
            if button % 2 == YELLOW and self.settings.get("game") == "zingo":
                for seat in lineup.next_card(button // 2, 0):
                    self.lights.play(seat, signals.TIE_LIGHT)  # their card has changed too
            else:
                lineup.next_profile(button // 2)
            self.sound.play(signals.CLICK_TUNE)
            self._draw()

    def hold_ms(self, button: int) -> int:
        return 0 if button == DEAL else LONG_HOLD_MS

    def hold(self, button: int) -> None:
        if button == MENU:
            self.console.go("menu")
        elif button // 2 in self.console.lineup.joined:
            self.console.lineup.joined.remove(button // 2)
            self.sound.play(signals.LEAVE_TUNE)
            self._draw()

    def entrants(self) -> "list[Entrant]":
        return self._entrants

    def _draw(self) -> None:
        lineup = self.console.lineup
        lineup.make_room()
        self._entrants = lineup.entrants()
        seated = {entrant.seat: entrant for entrant in self._entrants}
        for seat in range(SEATS):
            entrant = seated.get(seat)
            fitted = self.settings.get(seat_key(seat, "fitted"))
            self.lights.glow(seat, signals.PLAYING if entrant else signals.RESTING)
            shown = (fitted, entrant and _looks(entrant))
            if shown != self._shown[seat]:
                self._shown[seat] = shown
                draw = self.stage.redraw(seat)
                if entrant:
                    _draw_player(draw, entrant, lineup.wins(entrant))
                elif fitted:
                    _draw_empty_seat(draw, seat)
        draw = self.stage.redraw(_BANNER)
        game = str(self.settings.get("game"))
        draw.sprite("word", game, 58, 120, GOLD)
        if game == "zingo":
            look.goal_picture(draw, str(self.settings.get("goal")), 132, 120, 10, WHITE)
        else:
            draw.sprite("medium", "dice", 132, 120, WHITE)
        self._prompt()

    def _prompt(self) -> None:
        draw = self.stage.redraw(_PROMPT)
        if self.console.lineup.joined:
            draw.sprite("shape", "150x34", 242, 120, WHITE)
            draw.sprite("medium", "deal", 192, 120, NIGHT)
            draw.text("Press Deal", 260, 120, NIGHT)
        else:
            look.key(draw, "yellow", 170, 120)
            look.key(draw, "blue", 191, 120)
            draw.text_from("Press to join", 206, 120, PALE)

    def _say(self, icon: str, words: str) -> None:
        draw = self.stage.redraw(_PROMPT)
        draw.sprite("shape", "150x34", 242, 120, PANEL)
        draw.sprite("small", icon, 186, 120, GOLD)
        draw.text(words, 256, 120, GOLD)
        self.console.later(2500, self._prompt)


def _looks(entrant: "Entrant") -> object:
    return look.picture(entrant), entrant.name, entrant.faces, entrant.easy, entrant.delay_ms > 0


def _draw_empty_seat(draw: "Layout", seat: int) -> None:
    x, y = look.SEAT_X[seat], _ROW_Y[look.SEAT_ROW[seat]]
    draw.sprite("shape", "102x96", x, y, look.SEAT_DIM[seat])
    draw.sprite("large", SEAT_EMBLEMS[seat], x, y - 4, SEAT[seat])
    draw.sprite("medium", "hand", x + 31, y + 28, WHITE)


def _draw_player(draw: "Layout", entrant: "Entrant", wins: int) -> None:
    seat = entrant.seat
    x, y = look.SEAT_X[seat], _ROW_Y[look.SEAT_ROW[seat]]
    faces = entrant.faces
    draw.sprite("shape", "102x96", x, y, SEAT[seat])
    face_x = x - 24 if faces else x
    draw.sprite("large", look.picture(entrant), face_x, y - 20, NIGHT)
    if len(faces) == 1:
        look.card_picture(draw, faces[0], x + 25, y - 14)
    else:
        for hand, face in enumerate(faces):
            row = y - 34 + hand * 21
            draw.sprite("shape", "46x21", x + 25, row, look.SIDE[face % 2])
            draw.sprite("small", CARD_MARKS[face // 2], x + 15, row, WHITE)
            draw.sprite("tiny", look.SIDE_ICONS[face % 2], x + 37, row, WHITE)
    if not entrant.computer:  # which button changes what
        draw.sprite("shape", "16x16", face_x - 16, y + 14, NIGHT)
        draw.sprite("shape", "12x12", face_x - 16, y + 14, look.TILE[1])
        if faces:
            draw.sprite("shape", "disc18", x + 1, y + 14, NIGHT)
            draw.sprite("shape", "disc12", x + 1, y + 14, look.TILE[0])
    draw.sprite("small", SEAT_EMBLEMS[seat], face_x + 4, y + 14, NIGHT)
    left, right = x - 49, x + 49
    if entrant.easy:
        draw.sprite("tiny", "feather", x - 41, y + 36, NIGHT)
        left += 14
    if entrant.delay_ms:
        draw.sprite("tiny", "hourglass", left + 8, y + 36, NIGHT)
        left += 14
    if wins:
        draw.sprite("shape", "disc22", x + 37, y + 35, NIGHT)
        draw.text(str(min(wins, 99)), x + 37, y + 35, GOLD)
        right -= 24
    draw.text(look.title(entrant), (left + right) // 2, y + 36, NIGHT, right - left)


SCENE = Join
