"""The layouts that a list can have, and what each takes from a line."""

import re

from wordlab.words.page import Style
from wordlab.words.shapes import (
    BETWEEN_WORDS,
    LABEL_MARKS,
    Line,
    Shape,
    case_of,
    cells_of,
    is_single,
    share,
)

LAYOUTS = {
    "lines": "one word a line",
    "rows": "rows of words",
    "first": "the first word of each line",
    "cards": "every word that is not a meaning",
    "pairs": "words with meanings below them",
}
WIDER = {"lines": "rows", "first": "cards"}  # For each layout, a similar one that takes more words.


def cells_taken(line: Line, style: Style, layout: str) -> list[str]:
    if layout in ("first", "cards"):
        if style.shape is Shape.SPACED:
            return line.head.split()[:1]
        runs_on = not (line.mark or line.marker) and line.indent > style.indent and style.mark
        return [] if runs_on or line.shape is Shape.SPACED else [line.head]
    if line.shape is Shape.HEADED and line.mark not in BETWEEN_WORDS:
        has_label = layout == "rows" and line.mark in LABEL_MARKS and style.fits(line)
        return _words_after_the_label(line) if has_label else [line.head]
    cells = cells_of(line.text if line.shape is Shape.WORD else line.text.removesuffix("."))
    # Among single words, "ice cream" is one entry.
    by_spaces = style.shape is Shape.SPACED or style.mark == "gap"
    return " ".join(cells).split() if by_spaces and layout == "rows" else cells


def words_at_stake(line: Line, style: Style, layout: str) -> list[str]:
    """The words that an unusual line seems to hold, and that its list's layout would lose."""
    has_meanings = layout in ("first", "cards")
    if line.lists_words and not (has_meanings and is_single(line.head)):
        cells = _words_after_the_label(line)
        are_sounds = share(len(cell) > 2 for cell in cells) <= 0.5  # Sounds: ee, ea
        return [] if are_sounds or line.is_remark else cells
    if not has_meanings:
        return line.text.split() if line.is_spaced_row and not style.fits(line) else []
    if line.shape is Shape.ROW and line.mark != style.mark and line.width > 2:
        cells = cells_of(line.text)
        return cells if all(case_of(cell) == style.case for cell in cells) else []
    if line.word_before_a_meaning and style.mark and line.indent <= style.indent:
        return [line.word_before_a_meaning] if line.marker or not line.is_capital else []
    fronts = card_fronts(line)
    return fronts if fronts[1:] and (";" in line.rest or line.mark in LABEL_MARKS) else []


def _words_after_the_label(line: Line) -> list[str]:
    cells = cells_of(line.rest.removesuffix("."))
    return cells[0].split() if len(cells) == 1 else cells


def card_fronts(line: Line) -> list[str]:
    """Each word that has the line's own mark after it, as in "cat: a pet; dog: barks"."""
    mark = line.text[len(line.head) :].removesuffix(line.rest)
    before = "[;\t]" if "\t" in mark else ";" if "," in mark else r"(?:[;,\t]|  )"
    card = rf"{before} ?([^\W\d]{{1,64}}) ?{re.escape(mark.strip(' ') or mark)}[^;\t]"
    return [line.head, *re.findall(card, line.rest)]
