"""Finds the row that names a table's columns."""

from itertools import islice

from wordlab.common.spreadsheets import Rows
from wordlab.words.labels import COLUMN_NAME, FORM_LABEL, LIST_NAME
from wordlab.words.markup import unmarked
from wordlab.words.shapes import SAMPLE, has_repeats, is_single, share
from wordlab.words.wordlist import tidy

WORD_HEADERS = ("word", "words")
HEADER_ROWS = 20  # A header is looked for this far down, below any title.
FORM_ROWS = 5


def form_rows(rows: Rows) -> list[int]:
    """Where a worksheet asks for the pupil's name and the date."""
    return [
        place
        for place, row in enumerate(rows[:FORM_ROWS])
        if len(filled(row)) > 1 and all(map(FORM_LABEL.fullmatch, filled(row)))
    ]


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def rows_below(rows: Rows, place: int) -> Rows:
    """Enough of them to judge by."""
    return list(islice(filter(None, islice(rows, place + 1, None)), SAMPLE))


def columns_named(row: list[str], column: str | None) -> list[int]:
    wanted = WORD_HEADERS if column is None else (tidy(column),)
    return [number for number, cell in enumerate(row) if tidy(cell.strip("*:")) in wanted]


def header_place(rows: Rows, column: str | None) -> int | None:
    """The row that has the wanted name, unless "word" is just one of the words there."""
    top = islice((place for place, row in enumerate(rows) if row), HEADER_ROWS)
    for place in top:
        row = rows[place]
        if not (found := columns_named(row, column)):
            continue
        body = rows_below(rows, place)
        if column is not None or (len(filled(row)) > 1 and looks_like_names(row, body)):
            return place
        in_a_grid = found != [0] and len(filled(row)) > 2 and is_grid([row, *body])
        if not in_a_grid and is_under_titles(rows, place):
            return place
    return None


def is_under_titles(rows: Rows, place: int) -> bool:
    """Are the rows above only titles? Not if they look like rows of words as wide as this one."""
    above = [filled(row) for row in rows[:place] if row]
    if all(len(row) < len(filled(rows[place])) for row in above):
        return True
    set_apart = not rows[place - 1] and len(above[-1]) > len(filled(rows[place]))
    return set_apart or not any(cell.isalpha() for row in above for cell in row)


def has_usual_names(row: list[str]) -> bool:
    """It takes two column names, since one alone, such as "level", could be a word to play."""
    return sum(1 for cell in row if COLUMN_NAME.fullmatch(cell) or LIST_NAME.fullmatch(cell)) > 1


def looks_like_names(row: list[str], body: Rows) -> bool:
    """Has the row the usual names for columns, or capitals that the rows below it lack?"""
    lettered = [cell for cell in filled(row) if cell[0].isalpha()]
    capitals = len(lettered) > 1 and all(cell[0].isupper() for cell in lettered)
    firsts = (next((cell for cell in below if cell[:1].isalpha()), "") for below in body)
    return has_usual_names(row) or (capitals and share(cell[:1].islower() for cell in firsts) > 0.8)


def is_grid(rows: Rows) -> bool:
    """Are the cells all of a kind: single words, with no label that keeps coming back?"""
    cells = unmarked([cell for row in rows for cell in filled(row)])
    words = share(is_single(cell) and cell[0].isalpha() for cell in cells)
    return len(rows) > 1 and words > 0.85 and not has_repeats(rows)
