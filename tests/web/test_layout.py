"""Where things lie, measured in one page that is given every size and every table in turn."""

import itertools

import pytest

from zinger.core.setup import GAMES
from zinger.table import TILE_NAMES
from zinger_host.virtual.table import Table
from zinger_host.web.inside.table_view import TableView

pytestmark = pytest.mark.browser

# What a page gets of common screens, upright and on their side: with the browser's bars, and installed.
PHONES = [(320, 460), (568, 280), (360, 560), (640, 290), (375, 553), (667, 331), (390, 664), (844, 340)]
PHONES += [(390, 790), (750, 369), (412, 785), (863, 305), (430, 739), (932, 380)]
TABLETS = [
    (600, 880),
    (960, 525),
    (744, 1047),
    (1133, 658),
    (768, 954),
    (1024, 698),
    (800, 1150),
    (1280, 670),
]
TABLETS += [(820, 1130), (1180, 780), (1024, 1292), (1366, 950)]
SEATINGS = [(0,), (4,), (0, 3), (1, 2), (0, 2, 4), (1, 2, 4, 5), (0, 1, 3, 4, 5), (0, 1, 2, 3, 4, 5)]

MEASURE = """async ([width, height, tables]) => {
  const root = document.getElementById("table");
  Object.assign(root.style, { flex: "none", width: width + "px", height: height + "px" });
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const { CardPainter } = await import("#card_painter.js");
  const painter = await CardPainter.load();
  const corner = root.getBoundingClientRect();
  return tables.map((table) => {
    zinger.tabletop.setTable({ ...table, playing: false });
    const parts = [...root.querySelectorAll("button, .bezel, .hand")];
    const isShown = (part) => part.checkVisibility();
    const spaces = [...root.querySelectorAll(".dealt-card:only-child")].filter(isShown).map((card) => {
      const [width, height] = [card.style.width, card.style.height].map(parseFloat);
      const space = painter.touchAreas({ width, height })[0];
      return ["space" + card.closest(".seat").dataset.seat, [0, 0, space.width, space.height]];
    });
    return parts.filter(isShown).map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const kind = part.id || part.classList[part.matches(".key") ? 1 : 0];
      const name = kind + (part.parentNode.dataset.seat ?? "");
      return [name, [x - corner.x, y - corner.y, width, height].map((px) => Math.round(px * 10) / 10)];
    }).concat(spaces);
  });
}"""


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    """By the game and the seats taken: what the firmware says of the join screen, and then of the game."""
    described = {}
    for (game, settings), seats in itertools.product(
        [(game, {}) for game in GAMES] + [(GAMES[0], {"cards": 3})], SEATINGS
    ):
        table = Table(tmp_path_factory.mktemp("flash"), {"game": game} | settings)
        view = TableView(table.console)
        table.join(*seats)
        joining = view.describe()
        table.start()
        described[game + str(settings or ""), seats] = joining, view.describe()
    return described


def overlap(one, other):
    return all(min(one[i] + one[i + 2], other[i] + other[i + 2]) - max(one[i], other[i]) > 0 for i in (0, 1))


def faults(parts, width, height):
    for name, (x, y, across, down) in parts.items():
        least = 38 if "space" in name and (width, height) == PHONES[0] else 44  # it has no room for more
        if min(across, down) < least or min(x, y) < 0 or x + across > width or y + down > height:
            yield name, parts[name]
    apart = [name for name in parts if "space" not in name]  # a space lies in its hand
    yield from (pair for pair in itertools.combinations(apart, 2) if overlap(*map(parts.get, pair)))


def test_controls_are_large_apart_and_still_and_two_players_get_the_room(visit, tables):
    page = visit().page
    page.evaluate("zinger.firmware.switchOff()")
    turns = page.eval_on_selector_all(".seat", "(seats) => seats.map((seat) => seat.style.rotate)")
    assert turns == ["0deg", "90deg", "90deg", "180deg", "270deg", "270deg"]  # each faces its own edge
    found = []
    for size in PHONES + TABLETS:
        cases = [case for case in tables if size in TABLETS or set(case[1]) <= {0, 3}]
        joining = [tables[case][0] for case in cases if case[1] in ((0, 3), SEATINGS[-1])]
        asked = joining + [tables[case][1] for case in cases]
        measured = [dict(parts) for parts in page.evaluate(MEASURE, [*size, asked])]
        for table, parts in zip(asked, measured, strict=True):
            found += [(size, table["scene"], table["joined"], fault) for fault in faults(parts, *size)]
            assert {f"{colour}{seat}" for seat in table["joined"] for colour in TILE_NAMES} <= set(parts)
            assert all(parts[name] == measured[0][name] for name in ("deal", "menu", "grown-ups"))
        for parts in measured[: len(joining)]:  # whatever the game, and whoever has joined
            assert all(
                parts[name] == at for name, at in measured[0].items() if name[:5] not in ("leave", "space")
            ), size
        if size == (1180, 780):
            two = measured[len(joining) + cases.index((GAMES[0], (0, 3)))]
            assert two["bezel"][2] >= 600 and two["hand0"][2] >= 280
    assert found == []
