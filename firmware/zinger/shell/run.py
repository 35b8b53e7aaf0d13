"""From power-on to the main loop."""

from zinger import const
from zinger.shell.console import Console
from zinger.shell.memory import collect
from zinger.table import DEAL, MENU, SEATS
from zinger.ticks import since

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from zinger.board import Board

# A crash this soon after power-on would probably come again, so the restart waits for a press.
_EARLY_CRASH_MS = const(30_000)


def power_on(board: "Board") -> Console:
    """The console, about to show its first screen."""
    if board.wiring.shared_seat is None:
        console = Console(board)
    else:
        from zinger.shell.four_buttons import FourButtonConsole

        console = FourButtonConsole(board, board.wiring.shared_seat)
    if board.hung:
        from zinger.store.crash import save_crash

        save_crash(board.files, None)
    if board.capture.levels >> DEAL & 1:
        console.go("selftest")
    elif board.hung:
        console.go("notice", "hung")  # waits for a press, in case it was resuming the game that hung
    else:
        console.go("resume" if console.log.games > console.log.closed else "join")
    return console


def run(board: "Board", start: "Callable[[Board], Console]" = power_on) -> None:
    """Play until the power goes. With Menu held at power-on, return instead and leave the REPL free."""
    if board.capture.levels >> MENU & 1:
        from zinger.shell.stopped import show

        show(board, "plug", "repl")
        return
    started = board.clock.ms()
    early = True
    console = None
    try:
        console = start(board)
        while True:
            ms = console.step()
            board.wait(ms)
            if ms > 1 and early:  # noted long before the clock wraps, but not on a busy pass
                early = since(board.clock.ms(), started) < _EARLY_CRASH_MS
    except Exception as error:
        console = None  # there may be no memory left for the rest without this
        board.piezo.tone(0, 0)
        board.speaker.stop()
        board.leds.show([0] * SEATS)
        collect()
        from zinger.store.crash import save_crash

        save_crash(board.files, error)
    from zinger.shell.stopped import Crashed

    Crashed(board).stay(early and since(board.clock.ms(), started) < _EARLY_CRASH_MS)
    board.restart()
