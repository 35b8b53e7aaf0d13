"""A game in play. It is handed a `Start` and gives back an `Outcome`, and touches no setting."""

from zinger import const
from zinger.table import MENU, SEATS
from zinger.ui.look import BAND_Y, SEAT_ROW, SEAT_X, WHITE
from zinger.ui.scene import Scene
from zinger.ui.signals import DARK, IDLE_MS, PLAYING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Protocol

    from zinger.core.setup import Entrant, Setup
    from zinger.games.absences import Absences
    from zinger.games.choices import Offer
    from zinger.ui.layout import Layout
    from zinger.ui.scene import Ui

    class PlayLog(Protocol):
        """The part of the log that a game may use."""

        def add(self, play: Any, notes: Mapping[str, Sequence[int]] | None = None) -> None: ...
        def flush(self) -> None: ...


class Needs:
    """What a game must allow a player."""

    def __init__(self, think_ms: int = 0, choice_ms: int = 0, spoken: bool = False) -> None:
        self.think_ms = think_ms  # their usual time over a call
        self.choice_ms = choice_ms  # with one switch, how long each choice is lit; otherwise 0
        self.spoken = spoken  # they need to hear the choices


class Start:
    """All that the shell hands a game."""

    def __init__(
        self,
        setup: "Setup",
        options: "dict[str, Any]",
        children: "list[dict[str, int]]",
        dealer: int,
        again: bool,
        log: "PlayLog",
        needs: "Sequence[Needs]" = (),
    ) -> None:
        self.setup = setup
        self.options = options  # the settings that the game's `options` names
        self.children = children  # for each player, the values that its `learns` names; none for a computer
        self.dealer = dealer  # a seat
        self.again = again  # it was started from the last game's win, without the join screen
        self.log = log
        self.needs = needs or [Needs()] * len(setup.entrants)


class Outcome:
    """How a game ended. `children` is the start's, as the game has changed it."""

    def __init__(
        self,
        start: Start,
        children: "list[dict[str, int]]",
        winners: "Sequence[int]",
        scores: "Sequence[int]",
        abandoned: bool,
    ) -> None:
        self.start = start
        self.children = children
        self.winners = winners
        self.scores = scores
        self.abandoned = abandoned


class GameScene(Scene):
    """What every game's scene shares: pausing, ending, and telling a host who is playing."""

    quiet = False
    in_game = True
    game: "Any"  # the referee, which has `winners`
    absences: "Absences | None" = None  # a game that waits for one player makes this
    offer: "Offer | None" = None  # a game with choices makes this, if `needs_offer`

    def __init__(self, ui: "Ui", start: Start) -> None:
        super().__init__(ui)
        self._start = start
        self.setup = setup = start.setup
        self.name = setup.game
        self.options = start.options
        self.log = start.log
        self.needs = start.needs
        self.children = [dict(values) for values in start.children]  # stored when the game ends
        self.people = [-1] * SEATS  # the player at each seat; a computer's seat has dead buttons
        for player, entrant in enumerate(setup.entrants):
            if not entrant.computer:
                self.people[entrant.seat] = player

    def entrants(self) -> "Sequence[Entrant]":
        return self.setup.entrants

    def needs_offer(self) -> bool:
        return any(each.choice_ms or each.spoken for each in self.needs)

    def awaited(self) -> "Sequence[int]":
        """The people without whose press the game cannot go on."""
        return ()

    def came_back(self, player: int) -> None:
        """A player who was away has pressed a button."""

    def place_of(self, player: int) -> "tuple[int, int]":
        """Where on the screen news of a player is shown."""
        seat = self.setup.entrants[player].seat
        return SEAT_X[seat], BAND_Y[SEAT_ROW[seat]]

    def face(self, draw: "Layout") -> None:
        """Turn a finished layout the way that the game's pictures face."""

    def hides_presses(self) -> bool:
        """Whether presses are secret now, so that a virtual Zinger must not show them."""
        return False

    def covered(self, player: int, card: int) -> int:
        """The mask of a card's covered spaces, for a virtual Zinger to lay counters on."""
        return 0

    def standing(self, player: int) -> "tuple[str, int]":
        """For a touch screen: the icon of what keeps a player waiting, or "", and their place, or 0."""
        return "", 0

    def scores(self) -> "Sequence[int]":
        """Each player's score, if the game keeps any."""
        return ()

    def replay(self, record: "Any") -> bool:
        """Catch up with one logged play. False if it does not come out as logged."""
        return bool(self.game.replay(record) == record)

    def under_way(self) -> "list[Any] | None":
        """What the table has seen of a play that the log does not have yet, as lists of whole numbers."""
        return None

    def take_up(self, play: "list[Any]") -> None:
        """After `replay`, go on from what `under_way` gave, unless the log has that play by now."""

    def pages(self) -> "list[tuple[int, int]]":
        """What there is to look at in a pause: (player, card), in seat order."""
        return [(player, 0) for player in range(len(self.setup.entrants))]

    def draw_page(self, draw: "Layout", player: int, card: int) -> None:
        """Draw one of `pages`, from x 105 to 318 and y 36 to 190. By default, the player's score."""
        if self.scores():
            draw.text(str(self.scores()[player]), 210, 112, WHITE, font="digits")

    def seat_press(self, player: int, button: int, stamp: int) -> bool:
        """A person has pressed yellow (0) or blue (1). Return False to hear of its `tap` or `hold`."""
        raise NotImplementedError

    def deal_press(self) -> None:
        """Deal was pressed."""

    def enter(self) -> None:
        for seat in range(SEATS):
            self.lights.glow(seat, DARK)
        for entrant in self.setup.entrants:
            self.lights.glow(entrant.seat, PLAYING)
        if self.offer:
            self.offer.start_again()

    def tick(self) -> int:
        wait = self.absences.tick(self.awaited()) if self.absences else IDLE_MS
        return min(wait, self.offer.tick()) if self.offer else wait

    def press(self, button: int, stamp: int) -> bool:
        if button == MENU:
            self.ui.go("pause", self)
        elif button >= SEATS * 2:
            self.deal_press()
        elif self.people[button // 2] >= 0:
            player = self.people[button // 2]
            if self.absences and self.absences.pressed(player):
                self.came_back(player)
            elif self.offer and self.needs[player].choice_ms:
                self.offer.press(player, stamp)
            else:
                return self.seat_press(player, button % 2, stamp)
        return True

    def save_log(self) -> None:
        """Write the plays so far to flash. That stalls everything, so never call it in a race."""
        self.cues.silence()
        self.log.flush()

    def finish(self, abandoned: bool = False) -> None:
        self.ui.go("ending", Outcome(self._start, self.children, self.game.winners, self.scores(), abandoned))

    def abandon(self) -> None:
        """End the game early. Once somebody has won, a loser cannot take the celebration away."""
        self.finish(abandoned=not self.game.winners)

    def status(self) -> "dict[str, object]":
        status = game_status(self.setup)
        if self.scores():
            status["scores"] = self.scores()
        return status


def game_status(setup: "Setup") -> "dict[str, object]":
    return {
        "game": setup.game,
        "seed": setup.seed,
        "players": [
            {
                "seat": entrant.seat,
                "profile": entrant.profile,
                "name": entrant.name,
                "computer": entrant.computer,
            }
            for entrant in setup.entrants
        ],
    }
