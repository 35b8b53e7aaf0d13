"""From power-on to the app, and from the app to a safe REPL."""

import sys

import micropython

from zinger.pico.board import PicoBoard
from zinger.shell.memory import Modules, limit_garbage


def start() -> None:
    modules = Modules()
    board = PicoBoard()  # before the app loads, while the heap has room for its buffers in one piece
    try:
        board.start_watchdog()
        modules.forget_others()
        del modules
        # PIO's assembler has done its work too. MicroPython's own start-up imported it into the main module.
        sys.modules.pop("rp2", None)
        __import__("__main__").__dict__.pop("rp2", None)
        limit_garbage()
        from zinger.shell.run import run

        run(board)
    finally:
        micropython.kbd_intr(-1)  # a second Ctrl-C must not cut this short
        board.stop()
        micropython.kbd_intr(3)
