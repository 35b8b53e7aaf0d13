"""News that waits for a press: the log is filling up, or the last run ended badly."""

from zinger.app import look
from zinger.app.lineup import start_game
from zinger.app.scene import Scene
from zinger.table import DEAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zinger.app.console import Console

_FETCH = "To keep them, plug into a computer\nand run: zinger logs pull"
_NEWS = {
    "nearly_full": ("box", "The log is nearly full", "The oldest games will soon go.\n" + _FETCH),
    "dropping": ("box", "The log is full", "The oldest games are making room.\n" + _FETCH),
    "failing": (
        "warning",
        "Games are not being saved",
        "You can still play. To find out why,\nrun: zinger doctor",
    ),
    "hung": ("bandage", "Oops! I got stuck", "I have started again,\nand your games are safe."),
}


class Notice(Scene):
    name = "notice"

    def __init__(self, console: "Console", news: str) -> None:
        super().__init__(console)
        self._news = news

    def enter(self) -> None:
        look.hint(look.notice(self.stage, *_NEWS[self._news]), "deal", "Go on", 122, 222)

    def press(self, button: int, stamp: int) -> bool:
        if button == DEAL and self._news == "hung":
            self.console.go("resume")
        elif button == DEAL:
            self.console.warned = self.console.log.warning
            start_game(self.console)
        return True


SCENE = Notice
