"""Buzzer on a touch screen: who was too early, who is to answer, and who has to wait."""

from zinger import const
from zinger.games.mats import Mat, Mats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.games.buzzer.scene import BuzzerScene


class BuzzerMats(Mats):
    scene: "BuzzerScene"

    def mat(self, player: int) -> Mat:
        game = self.scene.game
        mat = super().mat(player)
        places = [at for at, place in enumerate(game.places) for buzz in place if buzz.player == player]
        if not places:
            mat.state = "hourglass" if game.early >> player & 1 else ""
        elif places[0] < game.refused:
            mat.state = "cross"
        else:
            mat.labels = (places[0] + 1,) * 2
            mat.state = "hourglass" if places[0] > game.refused else ""
        return mat
