"""Finds the words in a table: in the columns with the right name, in one column, or everywhere."""

from collections import defaultdict
from collections.abc import Collection
from statistics import mode

from wordlab.common.spreadsheets import Rows
from wordlab.words.audit import EVERY_CELL
from wordlab.words.column_names import (
    columns_named,
    filled,
    form_rows,
    header_place,
    is_grid,
    looks_like_names,
    rows_below,
)
from wordlab.words.labels import LIST_NAME
from wordlab.words.markup import entry_of, unmarked
from wordlab.words.reading import HEADINGS, UNUSUAL, Option, Reading, shown
from wordlab.words.shapes import case_of, cells_of, is_row_of_words, is_single, sample, share
from wordlab.words.text import read_text
from wordlab.words.titles import TITLE_LINES
from wordlab.words.wordlist import tidy

MAX_COLUMNS = 200  # Anything wider is long rows of words.


def blank_reading(rows: Rows) -> Reading:
    return Reading([" | ".join(row) for row in rows], "row")


def read_table(rows: Rows, column: str | None, layout: str | None) -> Reading:
    reading = blank_reading(rows)
    if column is None and (form := form_rows(rows)):
        rows = [[] if place in form else row for place, row in enumerate(rows)]
        if header_place(rows, None) is None:  # With a header, these rows need no note.
            reading.point_out(form, HEADINGS)
    if not any(rows):
        return reading
    if column is None and any(len(filled(row)) > MAX_COLUMNS for row in rows_below(rows, -1)):
        take(reading, rows)
        return reading
    header, numbers = header_place(rows, column), _lettered_columns(rows)
    reading.options = _options(rows, _top(rows) if header is None else header, numbers)
    if column is None and layout == "rows" and len(numbers) > 1:
        _without_header(reading, rows, None)
    elif header is not None:
        _named_columns(reading, rows, header, column, layout)
    elif column and column.isdecimal() and 0 < int(column) <= max(map(len, rows)):
        _without_header(reading, rows, int(column) - 1)
    elif column is not None:
        reading.ask([_top(rows)], f"No column is named {shown(column)}: see {{}}.", reading.options)
    elif len(numbers) > 1:
        _unnamed_columns(reading, rows, numbers, layout)
    else:
        read_text(reading, _cells(rows, numbers[0] if numbers else 0), layout)
        _doubt_the_top(reading)
    return reading


def take(reading: Reading, rows: Rows, numbers: Collection[int] = (), start: int = 0) -> None:
    """Take the cells of these columns, or of all, and point out the rows that are unusual."""
    places, cells = [], []
    for place in range(start, len(rows)):
        for number, cell in enumerate(rows[place]):
            if cell and (not numbers or number in numbers):
                several = cells_of(cell) if not cell.isalpha() and is_row_of_words(cell) else [cell]
                places += [place] * len(several)
                cells += several
    reading.places, reading.entries = places, list(map(entry_of, unmarked(cells)))
    reading.how = f"from column {min(numbers) + 1}" if numbers else "from every cell"

    # A heading has a capital that the words lack, or lacks the cells that are beside them.
    case = mode(map(case_of, sample(reading.entries)[::-1] or [""]))
    has_more = share(filled(rows[place])[1:] for place in sample(places)) > 0.5
    odd = {
        p
        for p, cell in zip(places, reading.entries, strict=True)
        if case_of(cell) != case and cell.isalpha()
    }
    odd |= {p for p in places if has_more and not rows[p][1:] and rows[p][0].istitle()}
    reading.point_out(reading.if_few(odd), UNUSUAL)
    missed = {place for place in range(start, len(rows)) if rows[place]}.difference(places)
    lettered = (place for place in missed if any(map(str.isalpha, reading.lines[place])))
    reading.point_out(lettered, "Left out {}, outside the column of words.")
    if cells and cells[-1].lower() == "total":
        reading.point_out(places[-1:], 'Read the last row, "total", as a word: see {}.')


def _named_columns(
    reading: Reading, rows: Rows, header: int, column: str | None, layout: str | None
) -> None:
    names, body = rows[header], rows_below(rows, header)
    numbers = columns_named(names, column)
    # The header may come again further down, as it does on each page of a printed list.
    again = names if len(filled(names)) > 1 else None
    kept = [[] if place <= header or row == again else row for place, row in enumerate(rows)]
    if layout and (column or len(filled(names)) == 1):
        for number in numbers:
            read_text(reading, _cells(kept, number), layout)
    else:
        take(reading, kept, numbers)
    name = shown(names[numbers[0]])
    reading.how = f"from {f'{len(numbers)} columns' if numbers[1:] else 'the column'} {name}"

    above = (p for p in range(header) if any(cell.isalpha() for cell in rows[p]))
    reading.point_out(above if column is None else (), HEADINGS)
    wider = (p for p, row in enumerate(kept) if any(map(str.isalpha, row[len(names) :])))
    reading.point_out(wider, "Left out what has no heading in {}.")
    others = any(len(filled(row)) > len(numbers) for row in body)
    if not column and others and not looks_like_names(names, body) and is_grid([names, *body]):
        note = 'Took {} for a header. If every cell is a word to play, set the layout to "rows".'
        reading.point_out([header], note)
    if len({tidy(names[number]) for number in numbers}) > 1:
        reading.ask([header], 'More than one column is named "word": see {}.', reading.options)


def _unnamed_columns(reading: Reading, rows: Rows, numbers: list[int], layout: str | None) -> None:
    top = _top(rows)
    body = rows_below(rows, top)
    table, numbers = [rows[top], *body], _lettered_columns(rows[top:]) or numbers
    wordy = [n for n in numbers if share(map(is_single, filled(unmarked(_cells(table, n))))) > 0.6]
    has_names = looks_like_names(rows[top], body)
    if not layout and (not body or (len(numbers) > 2 and not has_names and is_grid(table))):
        _without_header(reading, rows, None)
    else:
        _without_header(reading, rows, (numbers if layout else wordy or numbers)[0])
        if not layout and wordy != numbers[:1]:
            reading.ask([top], 'No column is named "word": see {}.', reading.options)
    if body:
        _doubt_the_top(reading)


def _without_header(reading: Reading, rows: Rows, number: int | None) -> None:
    """Read one column or all, below any titles and any row that seems to name the columns."""
    start = _top(rows)
    name = "" if number is None else _cells([rows[start]], number)[0]
    body = rows_below(rows, start)
    if body and (LIST_NAME.fullmatch(name) or looks_like_names(rows[start], body)):
        start += 1
    reading.point_out((place for place in range(start) if rows[place]), HEADINGS)
    take(reading, rows, () if number is None else [number], start)


def _doubt_the_top(reading: Reading) -> None:
    """Points out the first row that was read, as it may be a header that was not recognised."""
    if reading.places and min(reading.doubted, default=len(reading.lines)) > reading.places[0]:
        reading.point_out(reading.places[:1], 'No column is named "word", so {} was read too.')


def _options(rows: Rows, top: int, numbers: list[int]) -> list[Option]:
    options = []
    for number in numbers[:12]:
        name = _cells([rows[top]], number)[0]
        options.append(Option("column", str(number + 1), f"the column with {shown(name)}"))
    return [*options, EVERY_CELL] if len(numbers) > 1 else []


def _top(rows: Rows) -> int:
    """Where the table proper starts. A title above it is one cell, and no plain word."""
    places = [place for place, row in enumerate(rows) if row][: TITLE_LINES + 1]
    cells = ((place, filled(rows[place])) for place in places)
    proper = (p for p, row in cells if len(row) > 1 or (row[0].islower() and is_single(row[0])))
    return next(proper, places[0])


def _lettered_columns(rows: Rows) -> list[int]:
    """Columns of nothing but numbers cannot be the words."""
    columns = defaultdict(list)
    for row in sample([row for row in rows if row]):
        for number, cell in enumerate(row):
            columns[number].append(cell)
    return sorted(
        n for n, cells in columns.items() if any(map(_starts_with_a_word, unmarked(cells)))
    )


def _starts_with_a_word(cell: str) -> bool:
    return tidy(entry_of(cell).partition(" ")[0].strip(":,;")).isalpha()


def _cells(rows: Rows, number: int) -> list[str]:
    return [row[number] if number < len(row) else "" for row in rows]
