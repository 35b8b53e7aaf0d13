"""From power-on to the main loop, and what happens if it crashes."""

from zinger.app.buttons import Buttons
from zinger.app.console import BACKLIGHT, Console, configure_screen
from zinger.app.look import notice
from zinger.gfx.art import Art
from zinger.gfx.stage import Stage
from zinger.store.crash import save_crash
from zinger.store.settings import Settings
from zinger.table import DEAL, MENU, SEATS
from zinger.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from zinger.board import Board

CRASH_SCREEN_MS = 5000
# A crash this soon after power-on would probably come again, so the restart waits for a press.
EARLY_CRASH_MS = 30_000


def _make_room_for_names(board: "Board") -> None:
    """Make MicroPython grow its table of names now, to a size that holds those of every scene.

    Otherwise it would do so on loading a second game, when 9 KB in one piece may no longer be there.
    """
    board.collect()
    for batch in range(20):
        free = board.free_heap()
        for name in range(32):
            hasattr(board, "~%c%c" % (48 + batch, 48 + name))  # looking a name up enters it in the table
        if free - board.free_heap() > 8000:
            return


def power_on(board: "Board") -> Console:
    """The console, about to show its first screen."""
    _make_room_for_names(board)
    console = Console(board)
    if board.hung:
        save_crash(board.files, None)
    if board.capture.levels >> DEAL & 1:
        console.go("selftest")
    elif board.hung:
        console.go("notice", "hung")  # waits for a press, in case it was resuming the game that hung
    else:
        console.go("resume")
    return console


def run(board: "Board", start: "Callable[[Board], Console]" = power_on) -> None:
    """Play until the power goes. With Menu held at power-on, return instead and leave the REPL free."""
    if board.capture.levels >> MENU & 1:
        _show(
            board,
            "plug",
            "Ready for the computer",
            "To play, unplug me and plug me in\nagain without holding Menu.",
        )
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
                early = since(board.clock.ms(), started) < EARLY_CRASH_MS
    except Exception as error:
        console = None  # there may be no memory left for the rest without this
        _crash(board, error, early and since(board.clock.ms(), started) < EARLY_CRASH_MS)


def _crash(board: "Board", error: Exception, early: bool) -> None:
    board.piezo.tone(0, 0)
    board.leds.show([0] * SEATS)
    board.collect()
    save_crash(board.files, error)
    try:
        last = "Press a button to start again." if early else "I will start again in a moment."
        _show(board, "bandage", "Oops! I tripped over", "Your games are safe.\n" + last)
    except Exception:
        board.leds.show([0x400000] * SEATS)  # the screen is what failed
    if early:
        _wait_for_press(board)
    else:
        shown = board.clock.ms()
        while since(board.clock.ms(), shown) < CRASH_SCREEN_MS:
            board.capture.read()
            board.wait(100)
    board.restart()


def _wait_for_press(board: "Board") -> None:
    """And for its release: a button still down at the restart would ask for the self-test or the REPL."""
    while board.capture.read():  # presses from before the crash
        pass
    buttons = Buttons(board.capture, board.clock)
    pressed = 0
    while not pressed & buttons.released:
        board.wait(10 if buttons.unsettled else 1000)
        buttons.poll()
        pressed |= buttons.pressed


def _show(board: "Board", icon: str, heading: str, words: str) -> None:
    configure_screen(board, Settings(board.files))
    stage = Stage(board.screen, Art())
    notice(stage, icon, heading, words)
    while stage.send():
        pass
    stage.art.close()
    board.screen.light(BACKLIGHT[2])
