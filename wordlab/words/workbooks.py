"""Finds the words in the sheets of an xlsx workbook."""

from wordlab.common.phrases import listed
from wordlab.common.spreadsheets import sheets_of
from wordlab.words.column_names import header_place
from wordlab.words.reading import Reading, shown
from wordlab.words.tables import blank_reading, read_table
from wordlab.words.text import layout_options


def read_workbook(content: bytes, column: str | None, layout: str | None) -> Reading:
    """One reading of all the sheets, each under a line that names it."""
    sheets, hidden = sheets_of(content)
    headed = [name for name, rows in sheets.items() if header_place(rows, column) is not None]
    chosen = list(sheets) if layout and not column else headed or list(sheets)
    book = Reading([], "row")
    for name, rows in sheets.items():
        sheet = read_table(rows, column, layout) if name in chosen else blank_reading(rows)
        if name not in chosen and any(cell.isalpha() for row in rows for cell in row):
            wanted = shown(column or "word")
            sheet.notes.append(f"Left out the sheet {shown(name)}: no column is named {wanted}.")
            sheet.is_certain = False
        _append(book, name, sheet)
    if len(chosen) > 1:
        book.notes.insert(0, f"Joined the sheets {_named(chosen)}.")
        if not (headed or layout or column):
            question = f"The sheets {_named(chosen)} could each hold the words."
            book.ask(book.sheets, question, layout_options("rows", "first"))
    elif not chosen:
        book.notes += [f"The sheet {shown(name)} is hidden." for name in hidden[:3]]
    elif len(sheets) > 1 or hidden:
        book.how += f" of the sheet {_named(chosen)}"
    return book


def _append(book: Reading, name: str, sheet: Reading) -> None:
    book.sheets.append(len(book.lines))
    start = len(book.lines) + 1
    book.lines += [f"Sheet: {name}", *sheet.lines]
    book.how = book.how or sheet.how
    book.entries += sheet.entries
    book.places += [start + place for place in sheet.places]
    book.notes += sheet.notes
    book.doubted.update(start + place for place in sheet.doubted)
    book.is_certain &= sheet.is_certain
    book.doubt = book.doubt or sheet.doubt
    book.options = book.options or sheet.options
    if sheet.question and not book.question:
        book.question, book.answers = f"Sheet {shown(name)}: {sheet.question}", sheet.answers


def _named(sheets: list[str]) -> str:
    return listed(map(shown, sheets), most=5)
