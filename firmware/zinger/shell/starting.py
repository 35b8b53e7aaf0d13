"""Gathers all that a game is handed, so that the settings can leave memory while it is played.

It is a scene of its own so that the join screen has left memory before the game is set up and stored.
"""

from zinger import const, games
from zinger.games.scene import Needs, Start
from zinger.shell.children import StoredChildren
from zinger.ui.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.setup import Entrant, Setup
    from zinger.shell.sitting import Sitting
    from zinger.ui.scene import Ui


def prepare(sitting: "Sitting", setup: "Setup") -> Start:
    """For a new game or a resumed one. Saves and unloads the settings."""
    game = games.find(setup.game)
    stored = StoredChildren(sitting.settings)
    options = {key: sitting.settings.get(key) for key in game.options}
    if "dealer" in options and sitting.board.wiring.shared_seat in sitting.joined:
        options["dealer"] = "zinger"  # Deal is the second child's blue
    children = [
        {} if entrant.computer else {name: stored.value(entrant, name) for name in game.learns}
        for entrant in setup.entrants
    ]
    for entrant, values in zip(setup.entrants, children):
        if not entrant.computer:
            entrant.name = entrant.name or stored.value(entrant, "name")  # the log has no names
        values.update(zip(game.learns, entrant.memory))  # a host may have changed them since the game began
    needs = [Needs() if entrant.computer else _needs(stored, entrant) for entrant in setup.entrants]
    dealer = sitting.dealer if sitting.dealer in sitting.joined else sitting.joined[0]
    sitting.save()
    sitting.unload_settings()
    return Start(setup, options, children, dealer, sitting.again, sitting.log, needs)


def _needs(stored: StoredChildren, entrant: "Entrant") -> Needs:
    think_ms, one_switch, choice_s, spoken = (
        stored.value(entrant, name) for name in ("think_ms", "one_switch", "choice_s", "spoken")
    )
    return Needs(think_ms, choice_s * 1000 if one_switch else 0, spoken)


class Starting(Scene):
    name = "starting"

    def __init__(self, ui: "Ui", sitting: "Sitting") -> None:
        super().__init__(ui)
        self.sitting = sitting

    def enter(self) -> None:
        from zinger.shell.lineup import Lineup  # resuming a game needs only `prepare`

        sitting = self.sitting
        setup = Lineup(sitting).setup(sitting.board.entropy())
        sitting.log.begin(setup, names=False)
        self.ui.go(setup.game, prepare(sitting, setup))


SCENE = Starting
