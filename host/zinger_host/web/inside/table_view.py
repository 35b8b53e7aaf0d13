"""What the firmware says is on the table, and what a touch there does. It names no game."""

from zinger import games
from zinger.games.mats import Mat, Mats
from zinger.games.scene import GameScene
from zinger.table import DEAL, GUEST, PICTURES, SEATS, WHOSE_TURN
from zinger.ui import look
from zinger.ui.layout import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from zinger.core.deck import Deck
    from zinger.core.setup import Entrant
    from zinger.shell.console import Console

    Spot = tuple[int, int, int, int, int, int]  # left, top, right, bottom, button, choice

_WHOLE_SCREEN = (0, 0, WIDTH, HEIGHT)


class TableView:
    """Describes the table for the page. Make it before the console's first pass."""

    def __init__(self, console: "Console") -> None:
        self._console = console
        self._layouts = console.stage.touchable = {}
        console.sitting.has_hardware = False
        self._mats: Mats | None = None  # the last game's, whose cards stay on show at its win
        self._entrants: Sequence[Entrant] = ()

    def describe(self) -> "dict[str, object]":
        """The whole table, as a `Table` in `page/types.d.ts`."""
        console = self._console
        scene, sitting = console.scene, console.sitting
        self._follow()
        game = self._mats and self._mats.scene
        playing = scene is game and not console.dozing
        deck = game.setup.deck if game else sitting.settings.deck()
        is_open = not scene.in_game and (scene.name != "win" or scene.prompt())
        deal = "ready" if any(spot[4] == DEAL for spot in self.spots()) else ""
        is_first_game = console.log.games == console.log.playing
        return {
            "scene": scene.name,
            "language": console.stage.words.language,
            "joined": sitting.joined,
            "freeSeats": sitting.seats() if is_open else [],
            "expected": self._expected_children(),
            "canLeave": scene.name == "join",
            "playing": scene is game,
            "turned": scene.turned,
            "secret": bool(game and game.hides_presses()),
            "deal": "pointed" if deal and is_first_game and scene.prompt() and not scene.race else deal,
            "players": [self._player(player, deck, playing) for player in range(len(self._entrants))],
        }

    def spots(self) -> "list[Spot]":
        """The parts of the screen that stand for a button, the uppermost first."""
        found = []
        for layer in sorted(self._layouts):
            layout = self._layouts[layer]
            for first, end, button, choice in layout.spots or ():
                items = layout.items[first:end]
                left, top = min(item[0] for item in items), min(item[1] for item in items)
                right = max(item[0] + item[2] for item in items)
                found.append((left, top, right, max(item[1] + item[3] for item in items), button, choice))
        found.reverse()
        return found

    def touch_screen(self, x: float, y: float, finger: float) -> "dict[str, int] | None":
        """The spot that a touch is on, and its button. One smaller than a `finger` counts as that large."""
        spots = [_WHOLE_SCREEN + (WHOSE_TURN, -1)] if self._console.dozing else self.spots()
        near = [
            (_distance(spot, x, y, 0), at)
            for at, spot in enumerate(spots)
            if not _distance(spot, x, y, finger)
        ]
        if not near:
            return None
        left, top, right, bottom, button, choice = spots[min(near)[1]]
        if button >= WHOSE_TURN:
            seat = self._whose_turn()
            if seat is None:
                return None
            button += seat * 2 - WHOSE_TURN
        if choice >= 0:
            self._console.scene.point_at(choice)
        return {"x": left, "y": top, "width": right - left, "height": bottom - top, "button": button}

    def touch_card(self, seat: int, card: int, space: int) -> "int | None":
        """The button that a touch on this space presses, if any."""
        mats = self._mats
        if self._console.dozing:
            return seat * 2
        if not mats or mats.scene is not self._console.scene or mats.scene.people[seat] < 0:
            return None
        player = mats.scene.people[seat]
        if mats.scene.needs[player].choice_ms:  # the whole card is their switch
            return seat * 2
        button = mats.touch_space(player, card, space)
        return None if button is None else seat * 2 + button

    def _follow(self) -> None:
        """Notes the game and its players. A screen such as the menu leaves them as they were."""
        scene = self._console.scene
        game = scene if isinstance(scene, GameScene) else getattr(scene, "game", None)
        if isinstance(game, GameScene):
            if not self._mats or self._mats.scene is not game:
                self._mats = games.find(game.name).mats(game, self._console.log.games == 1)
        elif scene.name == "join":
            self._mats = None
        if scene.entrants() or scene.name == "join":
            self._entrants = scene.entrants()

    def _expected_children(self) -> "list[str]":
        """For each seat, the animal of the child whose group has its turn and who is to sit there; or ""."""
        scene: Any = self._console.scene
        places = scene.lineup.laid if scene.name == "join" else {}
        return [PICTURES[places[seat]] if places.get(seat, GUEST) != GUEST else "" for seat in range(SEATS)]

    def _whose_turn(self) -> "int | None":
        """The seat whose buttons the screen stands for. In a game it has to be clear who is meant."""
        self._follow()
        console, mats = self._console, self._mats
        if console.dozing or not mats or mats.scene is not console.scene:
            return (console.sitting.joined or [0])[0]
        people = [(seat, mats.scene.people[seat]) for seat in range(SEATS) if mats.scene.people[seat] >= 0]
        if len(people) > 1 and not mats.scene.race:
            people = [(seat, player) for seat, player in people if mats.awaited(player)]
        return people[0][0] if len(people) == 1 else None

    def _player(self, player: int, deck: "Deck | None", playing: bool) -> "dict[str, Any]":
        entrant, mats = self._entrants[player], self._mats
        mat = Mat()
        if mats and playing:
            mat = mats.mat(player)
            mats.show_lit_choice(player, mat)
        return {
            "seat": entrant.seat,
            "computer": bool(entrant.computer),
            "picture": mat.badge or look.picture(entrant),
            "event": mat.event,
            "state": mat.state,
            "pips": mat.pips,
            "labels": mat.labels,
            "colours": mat.colours,
            "pointAt": mat.point_at,
            "cards": [
                {
                    "face": face,
                    "spaces": deck.spaces(face) if deck else (),
                    "covered": mats.scene.covered(player, card) if mats else 0,
                    "marked": mats.marked(player, card) if mats else 0,
                }
                for card, face in enumerate(entrant.faces)
            ],
        }


def _distance(spot: "Spot", x: float, y: float, least_size: float) -> float:
    """The distance from a point to a spot that has been grown to the least size; 0 inside it."""
    left, top, right, bottom = spot[:4]
    across = abs(2 * x - left - right) - max(right - left, least_size)
    return max(across, abs(2 * y - top - bottom) - max(bottom - top, least_size), 0) / 2
