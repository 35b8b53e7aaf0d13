"""Opening the library's register to change it, which one command at a time may do."""

import contextlib
from collections.abc import Iterator

from zinger_host.device.library.purging import purge
from zinger_host.device.link.client import Zinger
from zinger_host.errors import ZingerError
from zinger_host.folders import data_folder, library_folder
from zinger_host.records.register import Register
from zinger_host.records.stored_logs import key_of, stored_logs
from zinger_host.records.unit import Unit

_LOCK_SECONDS = 60


@contextlib.contextmanager
def open_register() -> Iterator[Register]:
    """Its changes are kept, unless the block raises."""
    import filelock

    data_folder().mkdir(parents=True, exist_ok=True)
    try:
        with filelock.FileLock(data_folder() / "library.lock", timeout=_LOCK_SECONDS):
            register = Register.load(library_folder())
            yield register
            keep(register)
    except filelock.Timeout:
        raise ZingerError("Another command is writing to the library. Try again when it is done.") from None


def keep(register: Register) -> None:
    """Save it, and take any newly forgotten child out of the other files, even after an interruption."""
    if register.purged != len(register.forgotten):
        register.save(library_folder())
        purge(register)
        register.purged = len(register.forgotten)
        register.names_to_purge = []
    register.save(library_folder())


def unit_key(log_id: str) -> str:
    """What the library calls the Zinger with this log."""
    key = key_of(log_id)
    others = (stored.key for stored in stored_logs(library_folder()) if key in stored.receipt().other_keys)
    return next(others, key)


def read_unit(zinger: Zinger) -> Unit:
    return Unit.from_files(unit_key(zinger.hello.log_id), zinger.files(), is_live=True)


def keep_if_known(unit: Unit) -> None:
    """After a change of its settings or deck, so that the next new Zinger of its class gets that too."""
    if unit.key in Register.load(library_folder()).units:
        with open_register() as register:
            unit.keep_in(register)
