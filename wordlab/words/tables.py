"""Finds the column of words in a CSV, TSV or xlsx table."""

import io
import re
import zipfile

from wordlab.errors import WordListError
from wordlab.phrases import listed, quoted
from wordlab.words import text
from wordlab.words.wordlist import MAX_BYTES, tidy

Rows = list[list[str]]

WORD_HEADERS = ("word", "words")
HEADER_ROWS = 20  # A header is looked for this far down, below any title.
MAX_COLUMNS = 200


def has_header_row(lines: list[str]) -> bool:
    """Does the text begin like a tab-delimited table with a column of words?"""
    top = [tidy(line).split("\t") for line in lines[:HEADER_ROWS] if "\t" in line.strip()]
    return len(top) > 1 and any(cell in WORD_HEADERS for cell in top[0])


def delimited_entries(lines: list[str], column: str | None) -> tuple[list[str], list[str]]:
    import pandas as pd

    # "#,word" is a header whose first column holds row numbers, not a comment.
    lines = [line for line in lines if not re.match(r"\s*#(?![,;\t])|sep=.$", line)]
    top = "\n".join([line for line in lines[:1000] if line.strip()][:HEADER_ROWS])
    if not top:
        return [], []
    separator = max(",;\t|", key=lambda mark: sum(mark in line for line in top.split("\n")))
    width = max(line.count(separator) for line in lines) + 1
    lone_row = "\n" not in top and not _header([top.split(separator)], column)
    if width > MAX_COLUMNS or (lone_row and column is None):
        return text.list_entries(lines)  # Long rows of words, not a table.
    try:
        table = pd.read_csv(
            io.StringIO("\n".join(lines)),
            sep=separator,
            names=range(width),  # Rows may differ in length.
            dtype=str,
            na_filter=False,  # Keeps null, nan and none as words.
            skipinitialspace=True,
            skip_blank_lines=False,
        )
    except pd.errors.ParserError as error:
        raise WordListError(
            f"The table is damaged, perhaps by an unclosed quote: {error}"
        ) from None
    return _column_entries(table.to_numpy().tolist(), column)


def workbook_entries(content: bytes, column: str | None) -> tuple[list[str], list[str]]:
    import pandas as pd

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).filelist)
        if unpacked > MAX_BYTES:
            raise WordListError(
                f"A workbook may unpack to at most {MAX_BYTES // 10**6} MB. Save it as CSV UTF-8."
            )
        book = pd.read_excel(
            io.BytesIO(content), None, header=None, dtype=str, na_filter=False, engine="openpyxl"
        )
    except WordListError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file.
        raise WordListError(f"This is not a readable xlsx workbook ({error}).") from None
    sheets = {str(name): sheet.to_numpy().tolist() for name, sheet in book.items() if sheet.size}
    headed = {name: rows for name, rows in sheets.items() if _header(rows, column)}
    candidates = headed or sheets
    if len(candidates) > 1:
        raise WordListError(
            f"The sheets {listed(map(quoted, candidates))} could each hold the words. "
            "Save the one you want as a file of its own."
        )
    return _column_entries(next(iter(candidates.values()), []), column)


def _header(rows: Rows, column: str | None) -> list[tuple[int, int]]:
    """The (row, column) of each matching name, in the first row that has one."""
    wanted = WORD_HEADERS if column is None else (tidy(column),)
    for number, row in enumerate(rows[:HEADER_ROWS]):
        if found := [(number, place) for place, cell in enumerate(row) if tidy(cell) in wanted]:
            # Under a row as full as its own, "word" is one of the words, not their header.
            above = max((_filled(earlier) for earlier in rows[:number]), default=0)
            titled = all(not cell.isalpha() for earlier in rows[:number] for cell in earlier)
            return found if column or titled or above < _filled(row) else []
    return []


def _filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _column_entries(rows: Rows, column: str | None) -> tuple[list[str], list[str]]:
    found = _header(rows, column)
    if len(found) == 1:
        number, place = found[0]
        entries = [text.without_comment(row[place]) for row in rows[number + 1 :]]
        if next(filter(None, reversed(entries)), "").lower() == "total":
            return entries, ['Read the last row, "total", as a word. Delete it if it is a sum.']
        return entries, []
    # Columns of nothing but numbers cannot be the words.
    lettered = [
        cells for cells in zip(*rows, strict=True) if any(map(str.isalpha, map(tidy, cells)))
    ]
    if column is None and not found and len(lettered) <= 1:
        entries, notes = text.without_titles(
            [text.without_comment(cell) for cells in lettered for cell in cells]
        )
        if entries and not notes:
            notes = [f'No column is named "word", so {quoted(entries[0])} was read as a word too.']
        return entries, notes
    names = max(rows[:HEADER_ROWS], key=_filled, default=[])
    problem = "More than one column is" if found else "No column is"
    raise WordListError(
        f"{problem} named {quoted(column or 'word')}. The columns are "
        f"{listed((quoted(name) for name in names if name.strip()), most=12)}. "
        "Choose one with the column option, or save plain rows of words as a .txt file."
    )
