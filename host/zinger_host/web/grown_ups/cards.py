"""Cards to print, and an own deck from a spreadsheet."""

import io
import sys
import types
from importlib.util import find_spec
from typing import Any

from zinger.core.deck import Deck, built_in
from zinger_host.artwork.decks import reader, template
from zinger_host.artwork.decks.supply import shortages
from zinger_host.games import guide_sections
from zinger_host.languages import gettext
from zinger_host.web.grown_ups.zingers import Zingers


def _deck_in_use(zingers: Zingers) -> Deck:
    chosen = str(zingers.shown.settings()["deck"])
    return (zingers.shown.own_deck() or built_in()) if chosen == "own" else built_in(chosen)


def cards(zingers: Zingers, paper: str, large: bool) -> dict[str, Any]:
    if "PIL" not in sys.modules and not find_spec("PIL"):
        # reportlab imports Pillow for photographs. The cards have none, and Pyodide has no Pillow.
        sys.modules["PIL"] = types.SimpleNamespace(Image=None)  # type: ignore[assignment]
    from zinger_host.artwork.cards.pdf import make_pdf

    return {
        "name": "zinger-cards.pdf",
        "contents": make_pdf(_deck_in_use(zingers), paper, guide_sections(), large),
    }


def deck_template(zingers: Zingers) -> dict[str, Any]:
    return {"name": "zinger-deck.xlsx", "contents": template.as_xlsx(_deck_in_use(zingers))}


def load_deck(zingers: Zingers, name: str, contents: bytes) -> dict[str, Any]:
    read = reader.parse_deck(io.BytesIO(contents))
    zingers.shown.set_deck(read.deck)
    news = gettext("The Zinger plays with %(name)s from its next game on.") % {"name": name}
    return {"news": news, "notes": read.notes + shortages(read.deck)}
