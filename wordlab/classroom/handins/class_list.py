"""Reads a class list: typed names, a spreadsheet, or the export of a platform's gradebook."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from wordlab.common.errors import Refusal
from wordlab.common.files import read_at_most
from wordlab.common.phrases import count, listed, quoted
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
    account: str = ""  # Their number in the platform whose export the list is.
    group: str = ""


@dataclass
class Reading:
    """How to read a list. The teacher gives one when wordlab's own is wrong, or there is none."""

    skip: int  # The rows above the first learner.
    columns: list[str]  # For each, one of HEADINGS, or "" to pass it over.


@dataclass(eq=False)
class ClassList:
    path: Path
    corrections: Mapping[str, Reading] = field(default_factory=dict)  # By `top`.

    @cached_property
    def rows(self) -> Rows:
        with self._naming_it():
            return [[" ".join(cell.split()) for cell in row] for row in rows_in(self.path)]

    @property
    def top(self) -> str:
        """Its first row, which next week's export will have too."""
        return ", ".join(next(filter(any, self.rows), []))

    @cached_property
    def header(self) -> list[str]:
        """As it is understood. It is empty for a list of typed names."""
        if given := self.corrections.get(self.top):
            return [{"whole": "name", "": "-"}.get(kind, kind) for kind in given.columns]
        return self.rows[self.skip - 1] if self.skip else []

    @cached_property
    def skip(self) -> int:
        if given := self.corrections.get(self.top):
            return given.skip
        return 0 if (top := _header_place(self.rows)) is None else top + 1

    @property
    def reading(self) -> Reading:
        return Reading(self.skip, list(map(_kind, self.header)) or ["whole"])

    @property
    def platform(self) -> str:
        """Canvas's gradebook and Moodle's worksheet have the numbers that their downloads have."""
        is_canvas = "Section" in self.header and "ID" in self.header[1:3]
        return "Canvas" if is_canvas else "Moodle" * ({"Identifier", "Grade"} <= {*self.header})

    @cached_property
    def enrolments(self) -> list[Enrolment]:
        rows = [(n, row) for n, row in enumerate(self.rows, 1) if n > self.skip and any(row)]
        with self._naming_it():
            if len(rows) > MOST_NAMES:
                raise Refusal(f"It may have at most {MOST_NAMES:,} names.")
            if not (self.platform or self.top in self.corrections):
                _must_be_clear(self.header, [row for _, row in rows])
            found = [one for n, row in rows if row != self.header for one in self.in_row(row, n)]
            found = [one for one in found if one.name and not NOT_A_LEARNER.fullmatch(one.name)]
            if not found:
                raise Refusal("It has no names. Give one on each line, or a Name column.")
        # A row that is there twice is one learner, if an id says so.
        return list({(each.name, each.ids or each): each for each in found}.values())

    def in_row(self, row: list[str], line: int) -> list[Enrolment]:
        found = _enrolments_in(row, self.header, line)
        if not self.platform:
            return found
        cells = dict(zip(self.header, row, strict=False))
        number = cells.get("Identifier", cells.get("ID", "")).rpartition(" ")[2]
        return [replace(each, account=number, group=cells.get("Group", "")) for each in found]

    @property
    def in_words(self) -> str:
        """So that the teacher can see whether it was read rightly."""
        used = (quoted(each) for each in self.header if _kind(each) not in ("", "id"))
        first, last = (quoted(self.enrolments[n].name) for n in (0, -1))
        under = f" under {names}" if (names := listed(used)) else ""
        total = count(len(self.enrolments), "name")
        return f"Read {total}{under} in {self.path.name}, from {first} to {last}."

    @contextmanager
    def _naming_it(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise Refusal(f"The class list {self.path.name}: {refusal}") from None
        except OSError as error:
            raise Refusal(f"Cannot read the class list {self.path}: {error.strerror}.") from None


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
    # In typed names, the comma of "Lovelace, Ada" divides nothing.
    is_typed = all(re.fullmatch(r"[^,;\t|\d@]*(, [^,;\t|\d@]*)?", line) for line in lines)
    has_heading = bool(lines) and all(map(_kind, lines[0].split(", ")))
    return rows_of(lines, "\t" if is_typed and not has_heading else separator_of(lines))[0]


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


def _must_be_clear(header: list[str], rows: Rows) -> None:
    """A heading that is not understood must not become a learner, or hide half of a name."""
    kinds, unknown = {*map(_kind, header)}, [cell for cell in header if cell and not _kind(cell)]
    if header:
        named = "name" in "".join(unknown).lower()
        has_names = kinds & {"first", "last", "whole"}
        is_half = named and not ({"first", "last"} <= kinds or any(" " in "".join(r) for r in rows))
        unclear = unknown * bool(is_half or (not has_names and (unknown[1:] or named)))
    else:
        words = [_words_in(row) for row in rows]
        shapes = [_shape(" ".join(each)) for each in words]
        is_odd = len(set(shapes[1:])) == 1 and shapes[0] != shapes[1] and not shapes[1][0]
        is_table = any(len(each) > 1 for each in words)
        unclear = words[0] if words and (is_table or is_odd) else []
    if unclear:
        raise Refusal(f"It is not clear which of {quoted(', '.join(unclear))} is a name. {HEAD}")


def _shape(text: str) -> tuple[bool, bool]:
    """Has it what a name would not have, and is it one word?"""
    return bool(re.search(r"[\d:]", text)), " " not in text


def _enrolments_in(row: list[str], header: list[str], line: int) -> list[Enrolment]:
    """A heading that comes again begins a second list, beside the first."""
    if list(map(_kind, header)) in ([], ["whole"]):  # The comma of "Lovelace, Ada" divides nothing.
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


def _words_in(row: list[str]) -> list[str]:
    """Its cells that are not ids."""
    return [c for c in unmarked(row) if c and (" " in c or not re.search(r"[\d@]", c))]


def _without_header(row: list[str], line: int) -> Enrolment:
    words = _words_in(row)
    ids = [cell for cell in unmarked(row) if cell and cell not in words]
    if len(words) > 2:
        raise Refusal(
            f"Line {line} has {quoted(', '.join(words))}, and it is not clear which is the name. "
            f"{HEAD}"
        )
    return Enrolment(", ".join(words or ids[:1]), tuple(ids))
