"""Buzzer's pictures: each player's band, and in the middle whoever may answer."""

from zinger.core.setup import Entrant
from zinger.table import DEAL, SEAT_EMBLEMS, SEATS
from zinger.ui import look
from zinger.ui.layout import Layout
from zinger.ui.look import GOLD, NIGHT, PALE, PANEL, SEAT, WHITE
from zinger.ui.stage import Stage


def band(draw: Layout, entrant: Entrant, points: int, icon: str, place: int) -> None:
    """The player's emblem; their place in this question, or else the icon or their animal; their points."""
    x, y = look.SEAT_X[entrant.seat], look.BAND_Y[look.SEAT_ROW[entrant.seat]]
    draw.sprite("shape", "102x44", x, y, SEAT[entrant.seat])
    draw.sprite("medium", SEAT_EMBLEMS[entrant.seat], x - 34, y, NIGHT)
    if place:
        draw.sprite("shape", "disc32", x, y, WHITE)
        draw.number(place, x, y - 1, NIGHT)
    else:
        draw.sprite("medium", icon or look.picture(entrant), x, y, NIGHT)
    draw.sprite("shape", "disc22", x + 35, y, NIGHT)
    draw.number(points, x + 35, y - 1, GOLD, "text")


def middle(stage: Stage, phase: str, entrants: "list[Entrant]") -> None:
    """`entrants` are answering, or have just scored."""
    draw = stage.redraw(SEATS)
    if not entrants:
        armed = phase == "armed"
        draw.sprite("shape", "disc116", 160, 108, GOLD if armed else PANEL)
        if phase == "waiting":
            draw.touch(DEAL)
        icon = "hand" if armed else "deal" if phase == "waiting" else "cross"
        draw.sprite("large", icon, 160, 108, NIGHT if armed else WHITE)
        draw.text(stage.words("join.press_deal" if phase == "waiting" else "buzzer." + phase), 160, 180, PALE)
        return
    width = 312 // len(entrants)
    for index, entrant in enumerate(entrants):
        x = 4 + index * width + width // 2
        draw.rect(x - width // 2 + 1, 50, width - 2, 114, SEAT[entrant.seat])
        draw.sprite("large", look.picture(entrant), x, 80, NIGHT)
        draw.sprite("medium", "check" if phase == "scored" else SEAT_EMBLEMS[entrant.seat], x, 122, WHITE)
        draw.text(look.title(draw, entrant), x, 150, NIGHT, width - 4)
    if phase == "armed":
        draw.sprite("small", "check", 14, 180, GOLD)
        look.hint(draw, "deal", stage.words("buzzer.point"), 26, 180)
        draw.sprite("small", "cross", 140, 180, GOLD)
        look.key(draw, "deal", 162, 180)  # not for touching, since a tap on it would give the point
        draw.text_from(stage.words("buzzer.refuse"), 177, 180, PALE)
