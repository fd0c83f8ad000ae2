"""Reads a class list: typed names, a spreadsheet, or the export of a platform's gradebook."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from wordlab.common.errors import Refusal
from wordlab.common.files import read_at_most
from wordlab.common.phrases import quoted
from wordlab.common.printed import as_printed
from wordlab.common.spreadsheets import Rows, sheets_of
from wordlab.words.delimited import rows_of, separator_of
from wordlab.words.files import RESAVE
from wordlab.words.markup import unmarked

MOST_BYTES, MOST_NAMES = 5_000_000, 5000
PERSON = "(student|learner|pupil|participant|user)"
WHOSE = rf"{PERSON}?s?(legal|preferred|chosen)?"
HEADINGS = {
    "id": rf"(sis|orgdefined)?{PERSON}?(login)?(id|idnumber|identifier)|{PERSON}(number|no)|"
    rf"username|login|{PERSON}?email(address)?",
    "first": rf"{WHOSE}(first|firstname|forename|givenname|christianname)s?",
    "last": rf"{WHOSE}(last|lastname|surname|familyname)s?",
    "whole": rf"{WHOSE}(full|display)?names?|{PERSON}s?",
}
ALSO_A_SURNAME = re.compile(rf"(?i)first|last|login|{PERSON}s?")
HEAD = 'Head its column "Name", or two columns "First name" and "Last name".'
# Canvas puts the first three among the learners.
NOT_A_LEARNER = re.compile(r"(?i)points possible|student, test|test student|total\b.*")


@dataclass(frozen=True, eq=False)
class Enrolment:
    name: str
    ids: tuple[str, ...] = ()  # Numbers, usernames and email addresses.
    other_names: tuple[str, ...] = ()  # A preferred name beside a legal one.


def read_class_list(path: Path) -> list[Enrolment]:
    try:
        enrolments = _enrolments(rows_in(path))
    except Refusal as refusal:
        raise Refusal(f"The class list {path.name}: {refusal}") from None
    except OSError as error:
        raise Refusal(f"Cannot read the class list {path}: {error.strerror}.") from None
    return enrolments


def rows_in(path: Path) -> Rows:
    content = read_at_most(path, MOST_BYTES)
    if len(content) > MOST_BYTES:
        raise Refusal(f"It may be at most {MOST_BYTES // 10**6} MB.")
    if path.suffix.lower() == ".xlsx":
        sheets = list(sheets_of(content)[0].values())
        sheets = [rows for rows in sheets if _header_place(rows) is not None] or sheets
        if len(sheets) > 1:
            raise Refusal("Several sheets could hold the names. Save the one that you want as CSV.")
        return sheets[0] if sheets else []
    try:
        lines = as_printed(content.decode("utf-8")).splitlines()
    except UnicodeDecodeError:
        lines = ["\0"]
    if any("\0" in line for line in lines):
        raise Refusal(f"It is not an .xlsx workbook, or text in the UTF-8 encoding. {RESAVE}")
    return rows_of(lines, separator_of(lines))[0]


def _enrolments(rows: Rows) -> list[Enrolment]:
    if sum(map(any, rows)) > MOST_NAMES:
        raise Refusal(f"It may have at most {MOST_NAMES:,} names.")
    rows = [[" ".join(cell.split()) for cell in row] for row in rows]
    if (top := _header_place(rows)) is None:
        found = [_without_header(row, line) for line, row in enumerate(rows, 1)]
    else:
        _must_name_people(rows[top])
        found = [
            enrolment
            for line, row in enumerate(rows[top + 1 :], top + 2)
            if row != rows[top]
            for enrolment in enrolments_in(row, rows[top], line)
        ]
    enrolments = [each for each in found if each.name and not NOT_A_LEARNER.fullmatch(each.name)]
    if not enrolments:
        raise Refusal("It has no names. Give one on each line, or a table with a Name column.")
    # A row that is there twice is one learner, if an id says so.
    return list({(each.name, each.ids or each): each for each in enrolments}.values())


def _letters(heading: str) -> str:
    return re.sub(r"[^a-z]", "", heading.lower())


@lru_cache(maxsize=1000)
def _kind(heading: str) -> str:
    letters = _letters(heading)
    return next((kind for kind, words in HEADINGS.items() if re.fullmatch(words, letters)), "")


def _header_place(rows: Rows) -> int | None:
    """The row with the most headings, so that a title such as "Students" is passed over."""
    ranks = {}
    for place, row in enumerate(rows[:30]):
        headings = [cell for cell in row if _kind(cell)]
        is_plain = not all(map(ALSO_A_SURNAME.fullmatch, headings))
        # One word such as "Student" may be in a learner's name, unless it tops the table.
        is_top = all(len(above) != len(row) for above in rows[:place])
        is_whole = [_kind(cell) for cell in headings] == ["whole"]
        if is_plain or len(headings) > 1 or (is_top and is_whole):
            ranks[place] = (len(headings), is_plain, len(row))
    return max(ranks, key=ranks.__getitem__, default=None)


def _must_name_people(header: list[str]) -> None:
    """A list of only usernames will do, but not one whose names are under unknown headings."""
    unknown = [cell for cell in header if cell and not _kind(cell)]
    has_names = {*map(_kind, header)} & {"first", "last", "whole"}
    if not has_names and (len(unknown) > 1 or "name" in "".join(unknown).lower()):
        raise Refusal(f"It is not clear which of {quoted(', '.join(unknown))} is the name. {HEAD}")


def enrolments_in(row: list[str], header: list[str], line: int) -> list[Enrolment]:
    """A heading that comes again begins a second list, beside the first."""
    if list(map(_kind, header)) == ["whole"]:  # The comma of "Lovelace, Ada" divides nothing.
        return [_without_header(row, line)]
    lists: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    seen = Counter[str]()
    for heading, cell in zip(header, row, strict=False):
        seen[_letters(heading)] += 1
        if cell and _kind(heading):
            lists[seen[_letters(heading)]][_kind(heading)].append(cell)
    has_first = "first" in map(_kind, header)
    named = (cells for side, cells in lists.items() if side == 1 or cells.keys() != {"id"})
    return [_enrolment(cells, has_first) for cells in named]


def _enrolment(cells: dict[str, list[str]], has_first: bool) -> Enrolment:
    # With no column of first names, "Name" beside "Surname" is one.
    firsts, wholes = (cells["first"], cells["whole"]) if has_first else (cells["whole"], [])
    names = [f"{first} {last}" for first in firsts for last in cells["last"]] + wholes
    name, *others = names or firsts or cells["last"] or cells["id"][:1]
    return Enrolment(name, tuple(cells["id"]), tuple(others))


def _without_header(row: list[str], line: int) -> Enrolment:
    cells = [cell for cell in unmarked(row) if cell]
    ids = [cell for cell in cells if re.search(r"[\d@]", cell) and " " not in cell]
    words = [cell for cell in cells if cell not in ids]
    if len(words) > 2:
        raise Refusal(
            f"Line {line} has {quoted(', '.join(words))}, and it is not clear which is the name. "
            f"{HEAD}"
        )
    return Enrolment(", ".join(words or ids[:1]), tuple(ids))
