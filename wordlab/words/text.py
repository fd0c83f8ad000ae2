"""Reads a list as people type it: by one layout, pointing out each line that is unlike the rest."""

import re
from collections import defaultdict

from wordlab.words.choosing import doubt_of, layouts_of
from wordlab.words.layouts import LAYOUTS, WIDER, card_fronts, cells_taken, words_at_stake
from wordlab.words.markup import entry_of, is_plain, without_comment
from wordlab.words.page import Page, Style
from wordlab.words.pairs import layouts_of_pairs, read_pairs
from wordlab.words.reading import HEADINGS, UNUSUAL, Option, Reading
from wordlab.words.shapes import SAMPLE, Line, Shape, case_of, sample, small_words
from wordlab.words.titles import TITLE_LINES, is_heading, is_title

LEFT_OUT = "Left out {}, in another layout than the rest."


def read_hunspell(reading: Reading) -> None:
    """A .dic file gives its length, then a stem a line, with /FLAGS and fields after it."""
    reading.how = "as Hunspell stems"
    for place, line in enumerate(reading.lines):
        stem = without_comment(re.split(r"/|\t| +\w\w:", line, maxsplit=1)[0])
        if stem and (reading.entries or not stem.isdigit()):
            reading.take(place, stem)


def read_text(reading: Reading, lines: list[str], given: str | None) -> None:
    """Fill the reading from these lines: its own, or the cells of one of its columns."""
    page = Page(lines)
    top, start = list(map(page.line, page.filled[:SAMPLE])), 0
    while top[start:] and start < TITLE_LINES and is_title(page, top[start], top[start + 1 :]):
        start += 1
    start = 0 if given == "lines" and start == 1 and top[0].text.islower() else start
    if not (places := page.filled[start:]):
        return
    sampled = list(map(page.line, sample(places)))
    style = Style(page, sampled)
    fitting = [given] if given else layouts_of_pairs(top[start:]) or layouts_of(style, sampled)
    layout = fitting[0]
    reading.how = f"as {LAYOUTS[layout]}"
    reading.point_out(page.filled[:start], HEADINGS)
    if layout == "pairs":
        read_pairs(reading, list(map(page.line, places)))
    else:
        _read_lines(reading, page, style, places, layout, bool(given))
    if fitting[1:]:
        question = "This list can be read in more than one way: see {}."
        reading.ask([style.lines[0].place], question, layout_options(*fitting, *LAYOUTS))
    elif layout != "pairs" and (doubt := doubt_of(style, layout, bool(given))):
        reading.doubt_all(doubt)


def layout_options(*names: str) -> list[Option]:
    return [Option("layout", name, LAYOUTS[name]) for name in dict.fromkeys(names)]


def _read_lines(
    reading: Reading, page: Page, style: Style, places: list[int], layout: str, is_given: bool
) -> None:
    contested, noted, other_case = [], defaultdict(list), []
    is_bare = style.shape is Shape.WORD and not style.marker
    for place in places:
        text = page.typed[place]
        if is_bare and is_plain(text) and case_of(text) == style.case and page.bare[place - 1]:
            reading.take(place, text)  # Most lines of a long list need no more thought.
            continue
        line = page.line(place)
        heading = is_heading(page, style, line)
        regular = not heading and _is_regular(page, style, line, layout)
        cells = [] if heading else cells_taken(line, style, layout)
        more = [] if regular and layout != "cards" else words_at_stake(line, style, layout)
        if more and more != cells:
            contested += [] if is_given else [place]
            cells = cells if is_given and layout in WIDER else more
        for cell in cells:
            reading.take(place, entry_of(cell))
        if not cells or not (regular or (line.shape is Shape.WORD and not line.text.isalpha())):
            noted[UNUSUAL if cells else HEADINGS if heading else LEFT_OUT].append(place)
        elif line.case != style.case:
            other_case.append(place)
    for note in (HEADINGS, LEFT_OUT, UNUSUAL):
        reading.point_out(noted[note] + reading.if_few(other_case) * (note == UNUSUAL), note)
    reading.doubt_all_if_many(noted[LEFT_OUT] + noted[UNUSUAL])
    if contested:
        answers = layout_options(WIDER.get(layout, layout), layout)
        reading.ask(contested, "There may be more words to play in {}.", answers)
    if style.shape is Shape.SPACED:
        reading.is_certain = False
        first = reading.named(reading.places[:1])
        reading.doubt = reading.doubt or f"What follows the first word of {first} may be a meaning."
    reading.is_certain &= not is_bare or style.case != "title"  # A title could hide among those.


def _is_regular(page: Page, style: Style, line: Line, layout: str) -> bool:
    """Does the layout account for this line, in the same way as for the usual one?"""
    if line.marker != style.marker or (line.indent > style.indent and not line.marker):
        return False
    if (page.stands_alone(line) and not style.is_spread_out) or line.is_remark:
        return False
    if layout in ("first", "cards"):
        is_row = line.shape is Shape.ROW and line.width > 2 and not style.fits(line)
        has_cards = layout == "first" and card_fronts(line)[1:]
        return line.mark == style.mark and not is_row and not has_cards
    if layout == "rows" and line.shape is Shape.WORD:  # A grid's last row may be short.
        return style.fits(line) or (line.place == page.filled[-1] and not line.is_capital)
    if layout == "rows" and style.shape is not Shape.HEADED and style.is_even:
        is_sentence = line.shape is Shape.SPACED and small_words(line.text) and not style.is_prose
        if line.width != style.width or is_sentence:
            return False
    has_blocks = page.filled[-1] - page.filled[0] >= len(page.filled) and not style.is_spread_out
    if has_blocks and style.case != "lower" and not (line.mark or line.marker):
        return style.fits(line) and not page.is_blank(line.place - 1)
    return style.fits(line) and line.lists_words == style.lists_words
