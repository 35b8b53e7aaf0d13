"""Together for a player who has one switch, or who needs to hear the tiles."""

from zinger import const
from zinger.games.choices import Offer
from zinger.games.zingo.tiles import TILE_X, TILE_Y

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.games.together.scene import TogetherScene


class TogetherOffer(Offer):
    scene: "TogetherScene"
    saying = False

    def players(self) -> "Sequence[int]":
        """Whether they need a tile or not, or the offer would give that away."""
        games = self.scene.game.games if self.scene.ready else []
        return [player for player, game in enumerate(games) if not game.winners and not game.resting(0)]

    def tick(self) -> int:
        """Say the tiles again if a call has cut them short. Listening does not use up a child's time."""
        scene, speech = self.scene, self.scene.cues.speech
        was_saying = self.saying
        self.saying = speech.busy and any(
            "blue" in each for each in (speech.phrase, speech.next, speech.then)
        )
        if self.saying:
            scene.asked_at = scene.ui.clock.ms()
        elif was_saying and "blue" not in speech.phrase:
            self.told = ()
        return super().tick()

    def number(self, choice: int) -> int:
        return self.scene.game.tiles[choice]

    def box(self, choice: int) -> "tuple[int, int, int]":
        return TILE_X[choice], TILE_Y, 74
