import itertools
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageOps, ImageStat

from tests.cards.reading import PIXELS, POINTS, Page, blobs
from zinger import table
from zinger.core.deck import CARDS, FACES, SIDES, built_in, make_deck
from zinger_host.artwork.cards import face, sheets
from zinger_host.artwork.cards.pdf import make_pdf
from zinger_host.artwork.pictures.drawing import channels
from zinger_host.artwork.pictures.raster import render
from zinger_host.artwork.pictures.things import THINGS
from zinger_host.games import guide_sections

COMMITTED = Path(__file__).parents[2] / "hardware" / "cards"
WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    *["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"],
]


def read_pages(pdf, count=None):
    return [Page(page) for page in itertools.islice(pdfium.PdfDocument(pdf), count)]


@pytest.fixture(scope="module", params=sheets.PAPERS)
def paper(request):
    return request.param


@pytest.fixture(scope="module")
def pdf(paper):
    return make_pdf(built_in(), paper, guide_sections())


@pytest.fixture(scope="module")
def pages(pdf):
    return read_pages(pdf)


def page_of(pages, card, side):
    return pages[card // 2 * 2 + side]


def caption(space):
    if len(space) == 1:
        return WORDS[space[0]]
    return f"{space[0]} \N{MINUS SIGN} {-space[1]}" if space[1] < 0 else ""


def assert_shows(pages, deck):
    for number in range(FACES):
        card, side = divmod(number, 2)
        drawn = [page_of(pages, card, side).space(card, index) for index in range(9)]
        expected = [(space, caption(space)) for space in deck.spaces(number)]
        assert drawn == expected, f"card {card + 1} {SIDES[side]}"


def test_every_space_shows_what_the_firmware_plays(pages):
    assert_shows(pages, built_in())


@pytest.mark.parametrize("part", range(5))
def test_every_number_sum_and_difference_that_a_deck_can_hold_can_be_counted(part):
    spaces = [(n,) for n in range(21)] + [(n, tile - n) for n in range(21) for tile in range(21)]
    spaces = (spaces[part::5] * 2)[:108]
    deck = make_deck([spaces[n::12] for n in range(12)], [9] * 21)
    assert_shows(read_pages(make_pdf(deck, "a4", guide=[]), CARDS), deck)


@pytest.mark.parametrize("name", ["classic", "takeaway", "twenty"])
def test_large_print_has_each_space_in_figures_over_15_mm_tall_on_a_page_of_its_own(paper, name):
    deck = built_in(name)
    document = pdfium.PdfDocument(make_pdf(deck, paper, guide_sections(), large=True))
    for number in range(FACES):
        text = document[number].get_textpage()
        written = text.get_text_range().replace("\N{MINUS SIGN}", "+-").split()[-9:]
        assert [tuple(map(int, each.split("+"))) for each in written] == list(deck.spaces(number))
        _, bottom, _, top = text.get_charbox(text.count_chars() - 1)
        assert (top - bottom) / POINTS > 15
    drawn = document[1].render(1).to_pil().convert("L")
    left, top, right, bottom = ImageOps.invert(drawn).getbbox()
    assert min(left, top, drawn.width - right, drawn.height - bottom) >= 6.35 * POINTS - 1


def test_the_other_built_in_decks_bear_their_names():
    (page,) = read_pages(make_pdf(built_in("starter"), "a4", guide=[]), 1)
    x, y = sheets.card_origin(0)
    assert "starter" in page.text(x, y, x + face.WIDTH, y + 17)


@pytest.mark.parametrize("numbers", [(12,), (10, 2), (20,), (10, 10)])
def test_no_thing_touches_its_neighbour_in_the_fullest_spaces(numbers):
    deck = make_deck([[numbers] * 9] * 12, [9] * 21)
    (page,) = read_pages(make_pdf(deck, "a4", guide=[]), 1)
    assert len(THINGS) <= 18  # so these two cards show them all
    assert {page.space(card, index)[0] for card in (0, 1) for index in range(9)} == {numbers}


def test_each_face_bears_its_number_side_and_mark(pages):
    for number in range(FACES):
        card, side = divmod(number, 2)
        page, (x, y) = page_of(pages, card, side), sheets.card_origin(card)
        assert page.text(x, y, x + face.WIDTH, y + 17).split() == [str(card + 1), "Zinger", SIDES[side]]
        assert page.colour.getpixel(page.pixel(x + 50, y + 9)) == channels(table.SIDE_COLOURS[side])
        drawn = ImageOps.invert(page.crop(x + 9.2, y + 4.1, x + 19.8, y + 14.7)).resize((32, 32))
        likeness = {
            mark: ImageStat.Stat(ImageChops.difference(drawn, render(mark, 32))).mean[0]
            for mark in table.CARD_MARKS
        }
        assert min(likeness, key=likeness.get) == table.CARD_MARKS[card]


def test_backs_lie_behind_their_fronts_with_room_for_a_printer_to_slip(pages):
    for front, back in zip(pages[0:6:2], pages[1:6:2], strict=True):
        cards = [
            blobs(page.point(lambda grey: 255 * (grey > 200)))
            for page in (front.grey, ImageOps.mirror(back.grey))
        ]
        assert len(cards[0]) == 2
        for green, red in zip(*cards, strict=True):
            spare = green[0] - red[0], green[1] - red[1], red[2] - green[2], red[3] - green[3]
            assert [pixels / PIXELS for pixels in spare] == pytest.approx([2] * 4, abs=0.4)


def test_there_are_nine_counters_for_each_seat_alike_on_both_sides(pages):
    front, back = pages[6].colour, ImageOps.mirror(pages[7].colour)
    colours = []
    for left, top, right, bottom in blobs(back.convert("L")):
        assert (right - left) / PIXELS == pytest.approx(face.COUNTER, abs=0.5)
        beside_emblem = round(left + (right - left) * 0.18), (top + bottom) // 2
        assert front.getpixel(beside_emblem) == back.getpixel(beside_emblem)
        colours.append(front.getpixel(beside_emblem))
    assert sorted(colours) == sorted([channels(colour) for colour in table.SEAT_COLOURS] * 9)


def test_the_guide_has_a_sheet_to_itself_and_covers_the_games(pages):
    assert len(pages) >= 10
    assert "Practice" in "".join(page.text(-100, -135, 100, 135) for page in pages[9:])
    text = pages[8].text(-100, -135, 100, 135)
    assert all(words in text for words in ("Join", "Zingo! 1-2-3", "Zoinx", "Bet in secret", "unofficial"))


def test_pages_are_vectors_of_the_right_size_with_a_margin_for_any_printer(paper, pdf, pages):
    size = {"a4": (210, 297), "letter": (8.5 * 25.4, 11 * 25.4)}[paper]
    for page, seen in zip(pdfium.PdfDocument(pdf), pages, strict=True):
        assert [length / POINTS for length in page.get_size()] == pytest.approx(size, abs=0.01)
        assert not list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
        left, top, right, bottom = ImageOps.invert(seen.grey).getbbox()
        assert min(left, top, seen.grey.width - right, seen.grey.height - bottom) >= 6.35 * PIXELS
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") == 2  # no font is left for the printer to find


def test_the_same_deck_gives_the_same_bytes(paper, pdf):
    assert make_pdf(built_in(), paper, guide_sections()) == pdf


def test_the_committed_pdfs_are_those_of_the_built_in_deck(paper, pages):
    """Compared as pictures, since another release of ReportLab writes other bytes."""
    committed = read_pages(COMMITTED / f"cards-{paper}.pdf")
    for number, (old, new) in enumerate(zip(committed, pages, strict=True), 1):
        worst = ImageChops.difference(old.grey, new.grey).getextrema()[1]
        assert worst < 64, f"page {number} is out of date: run `make cards`"
