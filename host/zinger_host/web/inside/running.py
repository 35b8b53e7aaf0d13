"""The firmware's console, stepped by the page: the runtime frees memory only between calls into it."""

import json

from zinger.games.scene import GameScene
from zinger.shell.run import power_on
from zinger.store.crash import save_crash
from zinger.store.settings import Settings
from zinger.table import MENU, SEATS
from zinger_host.web.inside.board import PageBoard
from zinger_host.web.inside.table_view import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zinger.link.server import Link
    from zinger.shell.console import Console


class Running:
    def __init__(self, page: "Any") -> None:
        self.board = PageBoard(page)
        self.console: Console | None = None
        self._link: Link | None = None  # after a crash
        self._on = False
        self.view: TableView | None = None
        self._only_seats: list[int] | None = None
        self._joined: list[int] = []
        self._table = ""
        self._state: object = None

    def choose_language(self, language: str) -> None:
        """Sets a new Zinger's language, before it is first switched on."""
        settings = Settings(self.board.files)
        settings.set("language", language)
        settings.save()

    def seat(self, joined: str) -> None:
        """Has these seats, in JSON, taken when it is next switched on."""
        self._joined = [seat for seat in json.loads(joined) if seat in (self._only_seats or range(SEATS))]

    def edge(self, levels: int, stamp: int) -> None:
        self.board.capture.edges.append((levels, stamp))

    def send(self, text: str) -> None:
        self.board.serial.inward += text.encode()

    def step(self, ms: int, us: int) -> int:
        """One pass at this time. Returns the ms until the next is due."""
        board = self.board
        board.clock.now_ms, board.clock.now_us = ms, us
        try:
            if not self._on:
                self._switch_on()
            self._count_games_as_safe()
            return self.console.step() if self.console else self._stay_crashed()
        except Exception as error:
            self._crash(error)
            return 0

    def _switch_on(self) -> None:
        self._on = True
        self._link = None
        self.console = console = power_on(self.board)
        self.view = TableView(console)
        console.sitting.only_seats = self._only_seats
        console.sitting.joined, self._joined = self._joined, []

    def _count_games_as_safe(self) -> None:
        """The page's library takes whatever the log drops, so nobody need be told that it is full."""
        console = self.console
        if console and console.log.warning and console.log.fetched < console.log.closed and console.quiet:
            console.log.set_fetched(console.log.closed)
            console.log.flush()

    def racing(self) -> bool:
        race = self.console and self.console.scene.race
        return bool(race and race.running)

    def pause(self) -> None:
        """Pauses any game, as Menu does."""
        console = self.console
        if console and isinstance(console.scene, GameScene) and not console.ui.next:
            console.scene.press(MENU, self.board.clock.us())

    def save(self) -> None:
        """Write what is still in memory."""
        if self.console:
            self.console.log.flush()
            self.console.settings.save()

    def switch_off(self) -> None:
        """Switches off without writing anything. The next pass switches on again."""
        self.board.piezo.tone(0, 0)
        self.board.speaker.stop()
        self.board.files.release()
        if self.console:
            self.console.stage.close()
        self.console = self.view = None
        self._on = False

    def table(self) -> str:
        """Who is where with what, as JSON for a `Table` in `page/types.d.ts`; "" if nothing is new."""
        console, screen = self.console, self.board.screen
        # These can change some time before the picture does.
        state = console and (
            console.scene.prompt(),
            self.racing(),
            len(console.sitting.joined),
            console.stage.words.language,
        )
        if state == self._state and not screen.changed:
            return ""
        self._state = state
        screen.changed = False
        text = json.dumps(self.view.describe() if self.view else {"scene": "crash", "playing": False})
        if text == self._table:
            return ""
        self._table = text
        return text

    def lights_for(self, button: int) -> bool:
        """Whether a press of this button will light its seat."""
        race = self.console and self.console.scene.race
        return bool(race and race.listening >> button & 1)

    def touch_screen(self, x: float, y: float, finger: float) -> str:
        """Returns the touched `Spot` as JSON, or null."""
        return json.dumps(self.view and self.view.touch_screen(x, y, finger))

    def touch_card(self, seat: int, card: int, space: int) -> str:
        """Returns the button that the touch presses as JSON, or null."""
        self.board.screen.changed = True  # the mat may have something new to show
        return json.dumps(self.view and self.view.touch_card(seat, card, space))

    def unseat(self, seat: int) -> None:
        console: Any = self.console
        if console and console.dozing:
            self.wake()
        elif console and console.scene.name == "join":
            console.scene.unseat(seat)

    def wake(self) -> None:
        """Draw the screen afresh, and put off dozing."""
        if self.console and not self.console.ui.next:
            self.console.go(self.console.scene)

    def set_seats(self, only: str) -> None:
        """Limits play to these seats, in JSON. With null, all can be used."""
        self._only_seats = json.loads(only)
        if self.console:
            self.console.sitting.only_seats = self._only_seats
            self.settings_changed()

    def settings_changed(self) -> None:
        """Tells the console that the settings or the voice pack have changed."""
        if self.console:
            self.console.settings_changed()

    def _crash(self, error: Exception) -> None:
        from zinger.shell.stopped import Crashed, show

        board = self.board
        self.switch_off()
        self._on = True
        board.leds.show([0] * SEATS)
        save_crash(board.files, error)
        show(board, "bandage", "crash.early")
        self._link = Crashed(board).make_link()

    def _stay_crashed(self) -> int:
        """Restarts once every button is up, since one that is down at power-on asks for the self-test."""
        capture = self.board.capture
        while capture.read():
            self._on = bool(capture.levels)
        return 0 if not self._on or (self._link and self._link.poll()) else 1000
