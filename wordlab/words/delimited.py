"""From the lines of a CSV, TSV or Markdown table to its rows."""

import csv
import re

from wordlab.common.errors import WordListError
from wordlab.common.spreadsheets import Rows, trimmed
from wordlab.words.column_names import HEADER_ROWS
from wordlab.words.markup import FENCE, RULE
from wordlab.words.reading import Reading

NOT_A_ROW = re.compile(rf"\s*#(?![,;\t]|N/A|[A-Z/0]+[!?])|sep=.$|{FENCE}")  # "#,word" is a header.
SWALLOWS = "A quote in {} makes one cell of the lines below it. If they are rows, delete the quote."


def separator_of(lines: list[str]) -> str:
    top = [line for line in lines[:1000] if line.strip() and not NOT_A_ROW.match(line)]
    return max(",;\t|", key=lambda mark: sum(mark in line for line in top[:HEADER_ROWS]))


def rows_of(lines: list[str], separator: str) -> tuple[Rows, list[int]]:
    """The rows, each in the place of the line that it starts on, and those with doubtful quotes."""
    ended = [line + "\n" if line and not NOT_A_ROW.match(line) else "\n" for line in lines]
    if separator == "|":
        ended = [
            "\n" if RULE.fullmatch(line) else line.lstrip().removeprefix("|") for line in ended
        ]
    rows: Rows = []
    doubtful = []
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if reader.line_num > len(rows) + 1:
                # A row of several lines may have an unclosed quote, which strict=True finds.
                spanned = [
                    re.sub(rf'" +(?=[{separator}\n])', '"', line)
                    for line in ended[len(rows) : reader.line_num]
                ]
                next(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
                if all(re.match(rf"\w+[{separator}]\S", line) for line in spanned):
                    doubtful.append(len(rows))
            rows.append(trimmed(cells))
            rows += [[]] * (reader.line_num - len(rows))
    except csv.Error:
        if '"' not in lines[len(rows)]:
            raise WordListError(f"Line {len(rows) + 1:,} is too long for a table.") from None
        raise WordListError(
            f"There is an unclosed quote in {Reading(lines).named([len(rows)])}, which would "
            "swallow the rows below it. Close it or delete it."
        ) from None
    return rows, doubtful
