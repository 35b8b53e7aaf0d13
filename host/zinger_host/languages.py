"""The translations in `text/`, and the language that cards, the window and the report are being made in."""

import contextlib
import io
from collections.abc import Iterator
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import polib

import zinger

ENGLISH = "en"
FOLDER = Path(__file__).parent / "text"

_current = ContextVar("language", default=ENGLISH)
_is_in_page = ContextVar("is_in_page", default=False)


def languages() -> list[str]:
    """English, then the code of each folder of translations."""
    return [ENGLISH, *sorted(path.parent.name for path in FOLDER.glob("*/screens.po"))]


def catalogue_path(language: str, domain: str) -> Path:
    """The domain is "screens", "host" or "page". English is the template."""
    return FOLDER / f"{domain}.pot" if language == ENGLISH else FOLDER / language / f"{domain}.po"


def catalogue(language: str, domain: str) -> polib.POFile:
    """The screens' template includes the `labels.pot` of each game."""
    entries = polib.pofile(str(catalogue_path(language, domain)))
    if (language, domain) == (ENGLISH, "screens"):
        for labels in sorted(Path(zinger.__file__).parent.glob("games/*/labels.pot")):
            entries.extend(polib.pofile(str(labels)))
    return entries


@contextlib.contextmanager
def speaking(language: str) -> Iterator[None]:
    """Sets the language inside a `with` block. What is not translated stays in English."""
    before = _current.set(language)
    try:
        yield
    finally:
        _current.reset(before)


@contextlib.contextmanager
def in_the_page() -> Iterator[None]:
    """Inside this `with` block, messages are for someone who has no terminal."""
    before = _is_in_page.set(True)
    try:
        yield
    finally:
        _is_in_page.reset(before)


def at_a_terminal(english: str, in_page: str) -> str:
    """Chooses between a message that names a command or a part of a file, and a plain one to translate."""
    return gettext(in_page) if _is_in_page.get() else english


def current() -> str:
    return _current.get()


def gettext(message: str) -> str:
    return _translations(current(), "host").gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations(current(), "host").ngettext(singular, plural, count)


def later(message: str) -> str:
    """Marks a message for translators. It is passed to `gettext` somewhere else."""
    return message


def on_screen(key: str) -> str:
    """What the Zinger's own screen calls something, such as "picture.cat"."""
    return _translations(current(), "screens").pgettext(key, _screen_keys()[key])


@cache
def _screen_keys() -> dict[str | None, str]:
    return {entry.msgctxt: entry.msgid for entry in catalogue(ENGLISH, "screens")}


@cache
def _translations(language: str, domain: str) -> NullTranslations:
    if language == ENGLISH or not catalogue_path(language, domain).exists():
        return NullTranslations()
    return GNUTranslations(io.BytesIO(catalogue(language, domain).to_binary()))
