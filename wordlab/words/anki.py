"""Reads Anki's text exports, whose #key:value headers say what the columns are."""

import html
import re
from itertools import takewhile

from wordlab.common.spreadsheets import trimmed
from wordlab.words.column_names import columns_named
from wordlab.words.delimited import SWALLOWS, rows_of, separator_of
from wordlab.words.reading import Option, Reading
from wordlab.words.shapes import sample, share
from wordlab.words.tables import blank_reading, take

HEADER = re.compile(r"#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)", re.I)
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>|\[sound:[^\[\]]*\]")
TAG = re.compile(r"<[^<>]*>")


def anki_headers(lines: list[str]) -> dict[str, str]:
    top = takewhile(lambda line: line.startswith("#"), lines)
    return {found[1].lower(): found[2] for line in top if (found := HEADER.match(line))}


def read_anki(lines: list[str], column: str | None, layout: str | None) -> Reading:
    """The words are the notes' first field, unless another is named "word"."""
    headers = anki_headers(lines)
    given = headers.get("separator", "")
    separator = SEPARATORS.get(given.strip(",;\t |:").lower(), given[:1]) or separator_of(lines)
    rows, doubtful = rows_of(lines, separator)
    if headers.get("html", "").strip().lower() != "false":
        rows = [trimmed(html.unescape(TAG.sub("", BREAK.sub(" ", c))) for c in row) for row in rows]
    not_fields = {value.strip() for key, value in headers.items() if key.endswith(" column")}
    fields = [n for n in range(max(map(len, rows))) if str(n + 1) not in not_fields]
    named = columns_named(headers.get("columns", "").split(separator), column)
    numbered = [number for number in fields if str(number + 1) == column]
    every = fields if layout == "rows" else []

    reading = blank_reading(rows)
    take(reading, rows, numbered or every or named or fields[:1])
    reading.how = "from Anki's notes"
    reading.point_out(doubtful, SWALLOWS)
    reading.options = [Option("column", str(n + 1), f"column {n + 1}") for n in fields[:12]]
    has_words = share(map(str.isalpha, sample(reading.entries))) >= 0.5
    if not (named or numbered) and (column or not (layout or has_words)):
        question = "It is not clear which field has the words: see {}."
        reading.ask(reading.places[:1], question, reading.options)
    return reading
