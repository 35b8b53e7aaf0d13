"""What lasts from one scene to the next: who has joined, their wins since power-on, and what is stored."""

from zinger import const
from zinger.shell.memory import UNLOADS
from zinger.table import SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.board import Board
    from zinger.core.setup import Entrant
    from zinger.shell.memory import Modules
    from zinger.store.log import GameLog
    from zinger.store.settings import Settings
    from zinger.ui.scene import Ui


class Sitting:
    def __init__(self, board: "Board", ui: "Ui", log: "GameLog", modules: "Modules") -> None:
        self.modules = modules
        self.game = ""  # the one that was last chosen
        self.board = board
        self.log = log
        self.ui = ui
        self.loaded_settings: Settings | None = None
        self._damaged: list[str] = []
        self.joined: list[int] = []  # seats, in the order that people joined
        self.only_seats: list[int] | None = None  # on a board with no room for the others, such as a phone
        self.has_hardware = True  # so there is something for the self-test to test
        self.dealer = -1  # the seat that has earned the next game's deal
        self.again = False  # the game was started from the last one's win, without the join screen
        self.warned = ""  # the log's warning that was last shown
        self.group = self.settings.get("group")
        self._wins: dict[int, int] = {}

    @property
    def settings(self) -> "Settings":
        """Loaded when they are first needed after a game began. Do not keep them beyond one scene."""
        if not self.loaded_settings:
            from zinger.store.settings import Settings

            self.loaded_settings = Settings(self.board.files, self.board.wiring.settings)
        return self.loaded_settings

    @property
    def damaged(self) -> "list[str]":
        """The settings' `damaged`, without loading them."""
        return self.loaded_settings.damaged if self.loaded_settings else self._damaged

    def unload_settings(self) -> None:
        """Make room for play. Settings that cannot be saved stay in memory, so that no change is lost."""
        self._damaged = self.damaged
        if UNLOADS and self.loaded_settings and self.loaded_settings.save():
            self.loaded_settings = None

    def choose(self, game: str) -> None:
        if self.game and game != self.game:
            self.modules.forget_game()
        self.game = game

    def save(self) -> None:
        """Write the settings and the log. That stalls everything, so never call it in a race."""
        self.ui.cues.silence()
        saved = not self.loaded_settings or self.loaded_settings.save()
        self.log.flush()
        if self.loaded_settings and not saved:
            self.log.warning = self.loaded_settings.fault

    @property
    def has_untold_fault(self) -> bool:
        """A save has failed, and no notice has said so yet."""
        return self.log.warning in ("failing", "memory") and self.log.warning != self.warned

    def unseat_the_gone(self) -> None:
        """Empty each seat whose child a host has removed."""
        self.joined = [seat for seat in self.joined if self.settings.get("seat%d.player" % (seat + 1))]

    def seats(self) -> "list[int]":
        """Those that the table has."""
        return self.only_seats or [n for n in range(SEATS) if self.settings.get("seat%d.fitted" % (n + 1))]

    def has_room_for(self, seat: int) -> bool:
        return not self.only_seats or seat in self.only_seats

    def follow_group(self) -> None:
        """Empty the seats if another group's turn has come."""
        if self.group != self.settings.get("group"):
            self.group = self.settings.get("group")
            self.settings.forget_guests()
            self.joined = []
            self.dealer = -1
            self._wins = {}

    def wins(self, entrant: "Entrant") -> int:
        """How many games the player has won in this sitting."""
        return self._wins.get(entrant.child or -1 - entrant.seat, 0)

    def tally(self, winners: "Sequence[Entrant]") -> None:
        for entrant in winners:
            self._wins[entrant.child or -1 - entrant.seat] = self.wins(entrant) + 1
