"""Chooses the reader for a file, or says what the file is if there is none."""

import re
from pathlib import PurePath

from wordlab.common.errors import WordListError
from wordlab.common.printed import as_printed
from wordlab.words.anki import anki_headers, read_anki
from wordlab.words.column_names import (
    HEADER_ROWS,
    has_usual_names,
    header_place,
    is_grid,
    looks_like_names,
    rows_below,
)
from wordlab.words.delimited import SWALLOWS, rows_of, separator_of
from wordlab.words.reading import Option, Reading
from wordlab.words.tables import read_table
from wordlab.words.text import read_hunspell, read_text
from wordlab.words.wordlist import MAX_BYTES, MAX_WORDS, TOO_MANY
from wordlab.words.workbooks import read_workbook

RESAVE = 'Save it again as UTF-8: "CSV UTF-8" in Excel, or Encoding "UTF-8" in Notepad.'
DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".ppt", ".pptx", ".rtf")
SPREADSHEETS = (".numbers", ".ods", ".xls", ".xlsb")
PASTE = "Paste its words into a board's Settings, or into a plain .txt file."
CELL_OF_MANY_LINES = re.compile(r'\t"[^"\t\n]*\n[^"\t]*"(?:\t|\n|$)')


def read_file(content: bytes, name: str, column: str | None, layout: str | None) -> Reading:
    if len(content) > MAX_BYTES:
        raise WordListError(f"A word list file may be at most {MAX_BYTES // 10**6} MB.")
    suffix = PurePath(name).suffix.lower()
    if suffix in (".xlsx", ".xlsm"):
        return read_workbook(content, column, layout)
    _refuse_other_formats(content, suffix)
    lines = _lines(content)
    reading = Reading(lines)
    if suffix == ".dic" and column is None and layout is None:
        read_hunspell(reading)
        return reading
    if anki_headers(lines):
        return read_anki(lines, column, layout)
    if suffix in (".csv", ".tsv") or column is not None or _begins_like_a_table(lines):
        rows, doubtful = rows_of(lines, separator_of(lines))
        reading = read_table(rows, column, layout)
        reading.point_out(doubtful, SWALLOWS)
        return reading
    read_text(reading, lines, layout)
    tabs = min(max((line.strip().count("\t") for line in lines[:HEADER_ROWS]), default=0), 11)
    reading.options += [Option("column", str(n + 2), f"column {n + 2}") for n in range(tabs)]
    return reading


def _begins_like_a_table(lines: list[str]) -> bool:
    """Cells that are pasted, or saved by Excel as .txt, are a table if they have a header."""
    separator = separator_of(lines)
    if separator == "\t" and CELL_OF_MANY_LINES.search("\n".join(lines)):
        return True
    top = [line[:1000].replace('"', "") for line in lines[:200]]
    rows, _ = rows_of(top, separator)
    header = header_place(rows, None)
    if header is None:
        return separator in "\t|" and has_usual_names(next(filter(None, rows), []))
    if separator not in top[header]:
        return False
    if separator in "\t|":
        return any(separator in line for line in top[header + 1 :])
    # Commas also stand between plain words, of which "word" may be one.
    body = rows_below(rows, header)
    return looks_like_names(rows[header], body) and not is_grid([rows[header], *body])


def _refuse_other_formats(content: bytes, suffix: str) -> None:
    """A name alone is not enough: some programs give plain text a name like list.xls."""
    if content.startswith((b"%PDF-", b"{\\rtf")):
        kind = "a PDF" if content.startswith(b"%") else "a rich text (RTF)"
        raise WordListError(f"This is {kind} document, which wordlab cannot read. {PASTE}")
    if b"\0" not in content:
        return
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise WordListError(f"This is text in the UTF-16 (Unicode) encoding. {RESAVE}")
    if suffix in DOCUMENTS:
        raise WordListError(f"wordlab cannot read {suffix} documents. {PASTE}")
    if suffix in SPREADSHEETS:
        raise WordListError(
            f"wordlab cannot read {suffix} spreadsheets. Save it as .xlsx or as CSV UTF-8."
        )
    if content.startswith(b"PK\3\4"):
        raise WordListError(
            "This is a zip file, a workbook or a document. A workbook's name must end in .xlsx."
        )
    raise WordListError(f"This is a binary file, or text in the UTF-16 encoding. {RESAVE}")


def _lines(content: bytes) -> list[str]:
    try:
        lines = as_printed(content.decode("utf-8")).splitlines()
    except UnicodeDecodeError as error:
        line = len(content[: error.start + 1].splitlines())
        raise WordListError(f"Line {line:,} is not text in the UTF-8 encoding. {RESAVE}") from None
    if len(lines) - lines.count("") > MAX_WORDS + HEADER_ROWS:
        raise WordListError(TOO_MANY)
    return lines
