"""What is wrong with one attached device, and what to do about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from zinger import __version__
from zinger.store import crash
from zinger_host.device.flashing import attached, bundle, rewiring, update
from zinger_host.device.flashing.board import AttachedBoard
from zinger_host.device.flashing.ownership import DATA, Contents
from zinger_host.device.flashing.repl import BOOT_HANGS, Repl
from zinger_host.device.flashing.survey import Device, board_of
from zinger_host.device.link import find, ports
from zinger_host.device.link.client import Zinger
from zinger_host.device.link.exchange import default_patience
from zinger_host.errors import ZingerError

_CRASH = f"{DATA}/{crash.FILE}"


@dataclass(frozen=True)
class Observation:
    text: str
    problem: bool = True


def diagnose(device: Device, *, clear_crash: bool) -> Iterator[Observation]:
    """A board on which no Zinger answers has its program stopped, its files read, and is then restarted."""
    try:
        if device.state == "zinger":
            with find.greet(device.name, busy_wait=attached.BUSY_SECONDS) as zinger:
                yield from _running(zinger, clear_crash)
        elif device.state in ("prompt", "silent"):
            yield from _not_running(device, clear_crash)
        else:
            yield Observation(device.detail, problem=device.state != "other")
    except ZingerError as error:
        yield Observation(str(error))


def _running(zinger: Zinger, clear_crash: bool) -> Iterator[Observation]:
    hello = zinger.hello
    yield Observation(f"Zinger {hello.version}{board_of(hello)} answers.", problem=False)
    if hello.version != __version__:
        yield Observation(f"This tool has version {__version__}, which `zinger flash` installs.")
    yield from map(Observation, hello.notices)
    if hello.crash_saved:
        yield _crash(zinger.crash())
        if clear_crash:
            zinger.clear_crash()
            yield Observation("The crash has been cleared.", problem=False)


def _not_running(device: Device, clear_crash: bool) -> Iterator[Observation]:
    trail = attached.Trail(device.name)
    fault, saved = attached.despite_probers(lambda: _examine(device.name), lambda: device.name)
    if fault:
        yield Observation(fault)
        if saved:
            yield _crash(saved.decode(errors="replace"))
        return
    yield Observation(
        "The firmware is intact but was not running. Menu was held at power-on, or a tool such as Thonny "
        "stopped it. It has been restarted.",
        problem=False,
    )
    failure = "It did not start again. If Menu is not being held, its switch or wiring is shorted to ground."
    try:
        zinger = trail.port(attached.greet_restarted, failure)
    except ZingerError:
        if saved:
            yield _crash(saved.decode(errors="replace"))
        raise
    with zinger:
        yield from _running(zinger, clear_crash)


def _examine(name: str) -> tuple[str | None, bytes]:
    """What is wrong with the board's files, and its saved crash."""
    with ports.open_port(name, attached.BUSY_SECONDS) as port, Repl(port, default_patience()) as repl:
        board = AttachedBoard(repl)
        contents = Contents(board)
        fault = _fault_of_installation(board, contents)
        saved = board.read(_CRASH, contents.data[_CRASH]) if _CRASH in contents.data else b""
        repl.restart()
    return f"{fault}\n{BOOT_HANGS}" if repl.boot_hangs else fault, saved


def _fault_of_installation(board: AttachedBoard, contents: Contents) -> str | None:
    if not contents.firmware:
        offer = ", and offers to back up the files that are there" if contents.others else ""
        return f"It has {board.interpreter}, but no Zinger. `zinger flash` installs one{offer}."
    if why := board.interpreter.unsuited:
        return f"It has {board.interpreter}: {why}. `zinger flash` changes that and keeps the logs."
    try:
        rewiring.present(board)
    except ZingerError as error:
        return str(error)
    if in_the_way := contents.in_the_way():
        return f"Other files are in the Zinger's way: {', '.join(in_the_way)}. `zinger flash` backs them up."
    if differing := update.differences(board, bundle.build()):
        return (
            f"The firmware is incomplete, damaged or from another version ({', '.join(differing)}). "
            "`zinger flash` mends that and keeps the logs."
        )
    return None


def _crash(text: str) -> Observation:
    quoted = "\n".join(f"  | {line}" for line in text.strip().splitlines())
    return Observation(
        f"It has saved a crash:\n{quoted}\nPlease put that in a bug report. "
        "`zinger doctor --clear-crash` forgets it once the Zinger runs."
    )
