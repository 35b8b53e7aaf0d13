import weakref
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.make_art import encode, encode_row, listed, packed_mask
from tools.sheets import CENTRE, sheets
from zinger.ui.art import PACKED, PATH, Art, unpack_mask
from zinger.ui.layout import HEIGHT, WIDTH, Layout
from zinger.ui.paint import paint
from zinger.ui.stage import Stage
from zinger.ui.words import Words
from zinger_host.virtual.board import VirtualScreen

ART = Art()
GREEN = 0x07E0


@pytest.fixture(scope="module")
def drawn():
    return sheets()


def test_the_artwork_file_holds_what_its_script_draws(drawn):
    """Not byte for byte, since font rasterisers differ a little between systems."""
    assert listed(Path(PATH).read_bytes()) == {sheet: list(sprites) for sheet, sprites in drawn.items()}
    for sheet, sprites in drawn.items():
        for name, sprite in sprites.items():
            draw = Layout(ART, Words())
            draw.sprite(sheet, name, 0, 0, GREEN)
            pixels = paint(-80, -80, 160, 160, 0, draw.items)
            stored = [
                (high & 7) << 5 | low >> 5 << 2 for high, low in zip(pixels[::2], pixels[1::2], strict=True)
            ]
            ink = sprite.ink.crop((CENTRE - 80, CENTRE - 80, CENTRE + 80, CENTRE + 80)).tobytes()
            assert abs(sum(stored) - sum(ink)) <= sum(ink) / 10 + 600, (sheet, name)


def test_a_mask_paints_as_it_was_drawn(drawn):
    sprite = drawn["shape"]["disc142"]
    data = encode(sprite)
    assert data[-1] == PACKED
    pixels = paint(0, 0, 142, 142, 0, [(0, 0, data[-4], data[-3], GREEN, unpack_mask(data))])
    ink = sprite.ink.crop(sprite.ink.getbbox()).tobytes()
    greens = [(high & 7) << 5 | low >> 5 << 2 for high, low in zip(pixels[::2], pixels[1::2], strict=True)]
    assert max(abs(green - wanted) for green, wanted in zip(greens, ink, strict=True)) < 26
    assert len(set(greens)) > 10  # smooth edges


@given(
    st.lists(st.binary(max_size=30), min_size=1, max_size=9), st.randoms(), st.sampled_from([1, 2, 40, 255])
)
def test_packing_keeps_every_row_and_shares_equal_ones(kinds, random, height):
    rows = [encode_row(random.choice(kinds)) for _ in range(height)]
    mask = unpack_mask(packed_mask(rows) + bytes((0, 0, 0, 30, height, 0, PACKED)))[
        :-6
    ]  # with a byte of padding
    starts = [mask[2 * row] | mask[2 * row + 1] << 8 for row in range(height)]
    assert [mask[start : mask.index(0, start) + 1] for start in starts] == rows
    assert len(mask) == 2 * height + sum(map(len, set(rows)))


def test_accents_are_drawn_and_text_stays_in_its_room():
    def text(words, room=WIDTH):
        layout = Layout(ART, Words())
        layout.text(words, 160, 20, GREEN, room)
        return layout.items

    pictures = {bytes(paint(0, 0, WIDTH, 40, 0, text(word))) for word in ("Zoe", "Zoë", "Zoé", "Zo?", "Zoł")}
    assert len(pictures) == 5
    assert text("Zo明") == text("Zo?")
    assert all(130 <= x <= 191 - width for x, _, width, *_ in text("WWWWWWWWWWWW", 60))


things = st.tuples(st.integers(-30, 330), st.integers(-30, 250), st.integers(0, 0xFFFF), st.booleans())
changes = st.tuples(st.integers(0, 2), st.lists(things, max_size=4), st.integers(0, 4), st.integers(0, 3))


@given(st.lists(changes, max_size=8))
def test_the_panel_ends_up_right_however_changes_and_slices_interleave(changes):
    screen = VirtualScreen(painted=True)
    stage = Stage(screen, ART, Words())
    stage.clear(0x1234)
    while stage.send():
        pass
    layers = [[], [], []]
    for layer, new, kept, slices in changes:
        layers[layer] = layers[layer][:kept] + new + layers[layer][kept + 1 :]
        draw = stage.redraw(layer)
        for x, y, colour, round_ in layers[layer]:
            if round_:
                draw.sprite("shape", "disc42", x, y, colour)
            else:
                draw.rect(x, y, 40, 30, colour)
        for _ in range(slices):
            stage.send()
    while stage.send():
        pass
    assert screen.pixels == paint(0, 0, WIDTH, HEIGHT, 0x1234, stage.items())


def test_only_what_changed_is_sent():
    screen = VirtualScreen(painted=False)
    regions = []
    screen.begin = lambda *region: regions.append(region[:4])
    stage = Stage(screen, ART, Words())
    stage.clear(0)
    for colour in (1, 1, 2):
        draw = stage.redraw(0)
        draw.rect(0, 0, 300, 200, 7)
        draw.rect(10, 20, 30, 40, colour)
        while stage.send():
            pass
    assert regions == [(0, 0, WIDTH, HEIGHT), (10, 20, 30, 40)]


def test_a_layout_that_is_replaced_before_it_is_shown_is_let_go():
    stage = Stage(VirtualScreen(painted=False), ART, Words())
    first = weakref.ref(stage.redraw(1))
    stage.redraw(0).rect(0, 0, 5, 5, 7)
    stage.redraw(1).rect(0, 0, 9, 9, 8)
    assert first() is None
    assert [item[4] for item in stage.items()] == [7, 8]


def test_only_the_sprites_in_the_picture_are_kept():
    stage = Stage(VirtualScreen(painted=False), Art(), Words())
    for name in ("cat", "dog"):
        stage.redraw(0).sprite("large", name, 50, 50, GREEN)
        stage.settle()
    cat, dog = (stage.art.sprite("large", name) for name in ("cat", "dog"))
    stage.forget_unseen()
    assert stage.art.sprite("large", "dog") is dog
    assert stage.art.sprite("large", "cat") is not cat and stage.art.sprite("large", "cat") == cat
    stage.close()
