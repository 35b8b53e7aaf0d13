"""What a game shows on each player's mat, where the table is a touch screen. A Pico never loads this."""

from zinger import const
from zinger.table import BLUE, DEAL, YELLOW

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.games.scene import GameScene


class Mat:
    """The signs on one mat. Each is an icon's name, or "" for none."""

    def __init__(self) -> None:
        self.event = ""  # has just happened, and is shown large for a moment
        self.state = ""  # keeps the player from playing, and is shown large for as long as it lasts
        self.badge = ""  # lasts while they play on, and is shown in place of their picture
        self.pips = 0  # how many more deals the state or the badge lasts
        self.labels: Sequence[str | int] = ()  # on the two buttons: an icon or a number for what each does
        self.point_at: Sequence[int] = ()  # the buttons at which a hand points
        self.colours = (YELLOW, BLUE)  # how the two buttons look


class Mats:
    """A game may subclass this. `first_game` says that nothing was played on this Zinger before."""

    def __init__(self, scene: "GameScene", first_game: bool) -> None:
        self.scene = scene
        self.first_game = first_game

    def awaited(self, player: int) -> "Sequence[int]":
        """Those of a person's buttons that the game is waiting for. By default, the ones that are racing."""
        race = self.scene.race
        first = self.scene.setup.entrants[player].seat * 2
        return [button for button in (YELLOW, BLUE) if race and race.listening >> first + button & 1]

    def mat(self, player: int) -> Mat:
        mat = Mat()
        mat.state, place = self.scene.standing(player)
        mat.labels = (place, place) if place else ()
        if self.first_game and not self.scene.setup.entrants[player].computer:
            mat.point_at = self.awaited(player)
        return mat

    def show_lit_choice(self, player: int, mat: Mat) -> None:
        """For a player with one switch, either button takes the lit choice. So both show it."""
        offer = self.scene.offer
        if not offer or not self.scene.needs[player].choice_ms:
            return
        hinted, mat.labels, mat.point_at = mat.point_at, (), ()
        if offer.lit >= 0 and player in offer.players() and offer.lit in offer.choices():
            label, button = ("deal", YELLOW) if offer.lit == DEAL else self.describe_choice(offer.lit)
            mat.labels, mat.colours = (label, label), (button, button)
            mat.point_at = (button,) if button in hinted and offer.lit != DEAL else ()

    def describe_choice(self, choice: int) -> "tuple[str | int, int]":
        """The label for one of the offer's choices, and the button whose colour it has."""
        assert self.scene.offer
        return self.scene.offer.number(choice), choice

    def marked(self, player: int, card: int) -> int:
        """The mask of the spaces to which the player's eye should be drawn."""
        return 0

    def touch_space(self, player: int, card: int, space: int) -> "int | None":
        """A person has touched their card. Return the button that this presses for them, if any."""
        return None
