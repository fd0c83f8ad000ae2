"""Chooses the reader for a file by its name. Readers return entries, and notes on the reading."""

from pathlib import PurePath

from wordlab.errors import WordListError
from wordlab.words import tables, text
from wordlab.words.wordlist import MAX_BYTES, MAX_WORDS

RESAVE = 'Save it again as UTF-8: "CSV UTF-8" in Excel, or Encoding "UTF-8" in Notepad.'


def entries_in_file(content: bytes, name: str, column: str | None) -> tuple[list[str], list[str]]:
    if len(content) > MAX_BYTES:
        raise WordListError(f"A word list file may be at most {MAX_BYTES // 10**6} MB.")
    suffix = PurePath(name).suffix.lower()
    if suffix == ".xlsx":
        return tables.workbook_entries(content, column)
    lines = _lines(content)
    if suffix in (".csv", ".tsv") or column is not None:
        return tables.delimited_entries(lines, column)
    if suffix == ".dic":
        return text.hunspell_entries(lines), []
    if tables.has_header_row(lines):  # Excel saves a tab-delimited table as .txt.
        return tables.delimited_entries(lines, column)
    return text.list_entries(lines)


def _lines(content: bytes) -> list[str]:
    if b"\0" in content:
        raise WordListError(
            f"This is a binary file, or text in the UTF-16 (Unicode) encoding. {RESAVE}"
        )
    try:
        decoded = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise WordListError(f"Line {line:,} is not text in the UTF-8 encoding. {RESAVE}") from None
    lines = decoded.splitlines()
    if len(lines) - lines.count("") > MAX_WORDS + tables.HEADER_ROWS:
        raise WordListError(f"A word list may have at most {MAX_WORDS:,} entries.")
    return lines
