"""Proposes which lines are titles, headings or instructions. Every one of them is pointed out."""

from wordlab.words.labels import COLUMN_NAME, LIST_NAME
from wordlab.words.markup import RULE
from wordlab.words.page import Page, Style
from wordlab.words.shapes import Line, Shape, is_single, share, small_words

TITLE_LINES = 3  # Only this many lines at the top can be a title.


def is_title(page: Page, line: Line, below: list[Line]) -> bool:
    if line.marker or not below or (line.shape is Shape.ROW and line.text.islower()):
        return False
    if LIST_NAME.fullmatch(line.head) and (not line.rest or COLUMN_NAME.fullmatch(line.rest)):
        return line.is_capital or line.text[:2] != below[0].text[:2]  # Not "term" above "team".
    if any(map(RULE.fullmatch, page.typed[line.place + 1 : below[0].place])):
        return True
    is_set_apart = page.is_blank(line.place + 1) and share(map(page.stands_alone, below)) < 0.5
    like_the_rest = all(other.case == line.case and other.shape is line.shape for other in below)
    above_header = below[0].is_capital and bool(LIST_NAME.fullmatch(below[0].text))
    return line.is_capital and not (line.rest or like_the_rest) and (is_set_apart or above_header)


def is_heading(page: Page, style: Style, line: Line) -> bool:
    """A heading ends in a colon, or has a capital and departs from the style in some other way."""
    fits, is_first = style.fits(line), line.place == page.filled[0]
    stands_out, opens_block = line.case != style.case, page.is_blank(line.place - 1)
    if line.text.endswith(":") and not line.rest:
        return not (fits and (line.marker or not line.is_capital))
    if line.marker or not line.is_capital:
        return is_first and bool(style.marker) and not line.marker
    if style.marker or (line.names_a_part and not (fits and style.names_parts and not stands_out)):
        return True
    if line.shape is Shape.WORD:
        return not fits and (is_first or style.names_parts or (stands_out and opens_block))
    if line.shape is Shape.SPACED and fits and not style.is_prose:
        is_short = line.width < style.width and (stands_out or line.width < 3)
        return is_short or (stands_out and bool(line.text[-1] in ".!?" or small_words(line.text)))
    if line.shape is Shape.ROW:
        is_over_meanings = is_first and style.shape is Shape.HEADED and line.mark != style.mark
        return is_over_meanings or (stands_out and opens_block and not is_single(line.head))
    if line.is_remark:
        return not fits or style.lists_words or stands_out or "__" in line.rest
    return not fits and line.mark != "bracket" and (stands_out or not is_single(line.head))
