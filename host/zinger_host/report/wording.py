"""Lists, decimals and dates, as the current language writes them."""

from collections.abc import Iterable
from datetime import date

from zinger_host.languages import gettext


def listed(things: Iterable[object]) -> str:
    *first, last = map(str, things)
    return gettext("%(first)s and %(last)s") % {"first": ", ".join(first), "last": last} if first else last


def decimal(value: float) -> str:
    """Writes a number to one decimal place."""
    whole, tenths = f"{value:.1f}".split(".")
    # Translators: a decimal number.
    return gettext("%(whole)s.%(tenths)s") % {"whole": whole, "tenths": tenths}


def day(when: date) -> str:
    # Translators: twelve short names, with no space inside one.
    months = gettext("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return gettext("%(day)d %(month)s") % {"day": when.day, "month": months[when.month - 1]}


def day_and_year(when: date) -> str:
    return gettext("%(day_and_month)s %(year)d") % {"day_and_month": day(when), "year": when.year}
