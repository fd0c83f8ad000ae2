"""A class's written answers: finds them, puts equal ones together, and proposes a table's mark."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from wordlab.classroom.handins.work import Work
from wordlab.classroom.marking.decisions import Ruling, digest_of
from wordlab.course.written import WrittenQuestion, marks_in, split_answer

Who = TypeVar("Who")
LONGEST = 10_000
TABLE_LINE = re.compile(r"^ *\|.*\| *$", re.MULTILINE)


@dataclass
class Answer:
    text: str  # Empty if nothing was written.
    ruling: Ruling | None = None
    rivals: tuple[str, ...] = ()  # From other copies, which may be the later ones.

    @property
    def digest(self) -> str:
        """The same for answers that differ only in their capitals and spaces."""
        return digest_of("\n".join(sorted(map(_folded, [self.text, *self.rivals]))))

    @property
    def has_changed(self) -> bool:
        """Since it was marked."""
        return bool(self.ruling and self.ruling.mark is not None and self.ruling.of != self.digest)

    @property
    def mark(self) -> int | None:
        return self.ruling.mark if self.ruling and not self.has_changed else None

    @property
    def prose(self) -> str:
        return TABLE_LINE.sub("", self.text).strip()


class Entry(NamedTuple):
    text: str
    is_right: bool | None  # None if it was given, or the scheme has no table to go by.


class Table(NamedTuple):
    rows: list[list[Entry]]
    proposed: int | None
    out_of: int  # The marks of the part that asks for the table.


def answer_to(question: WrittenQuestion, works: Iterable[Work]) -> Answer | None:
    """The latest that is not blank. None if no work has this question."""
    texts = {}
    for work in works:
        cells = (split_answer(cell.source) for cell in work.cells if cell.kind == "markdown")
        found = [rest for heading, rest in cells if heading == question.heading]
        if question.repeat < len(found):
            texts[work] = found[question.repeat]
    written = [work for work in texts if _bare(texts[work]) != _bare(question.blank)]
    newest = max((work.written_at for work in written), default=0)
    # A copy that does not say when it was written in could be the latest.
    latest = [texts[work].strip()[:LONGEST] for work in written if work.written_at in (newest, 0)]
    *rivals, text = {_folded(each): each for each in latest}.values() or [""]
    return Answer(text, None, tuple(rivals)) if texts else None


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def equal_together(answers: dict[Who, Answer]) -> list[dict[Who, Answer]]:
    """The blank ones first, and the rest in an order that tells nothing of whose they are."""
    groups: dict[str, dict[Who, Answer]] = defaultdict(dict)
    for who, answer in answers.items():
        groups[answer.text and answer.digest][who] = answer
    return [groups[key] for key in sorted(groups)]


def table_in(answer: Answer, question: WrittenQuestion) -> Table:
    """The proposal is the table's marks, in proportion to its rows that are wholly right."""
    own, given, right = map(_rows, (answer.text, question.blank, question.scheme))
    parts = (marks_in(line) for line in question.asks.splitlines() if "table" in line.lower())
    out_of = next(filter(None, parts), 0)
    if not (own and given and len(right) > 1 and right[0] == given[0] and out_of):
        return Table([[Entry(text, None) for text in row] for row in own], None, out_of)
    rows = [
        [
            Entry(text, None if start and start == text else _says(text) == _says(wanted))
            for text, start, wanted in zip_longest(*three, fillvalue="")
        ]
        for three in zip_longest(own, given, right, fillvalue=list[str]())
    ]
    judged = [row for row in rows if any(entry.is_right is not None for entry in row)]
    whole = sum(all(entry.is_right is not False for entry in row) for row in judged)
    return Table(rows, out_of * whole // max(len(judged), 1), out_of)


def _rows(text: str) -> list[list[str]]:
    lines = (line for line in TABLE_LINE.findall(text) if "---" not in line)
    return [[cell.strip(" *`") for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in lines]


def _says(entry: str) -> list[str]:
    return re.findall(r"-?\w+", entry.casefold())


def _bare(text: str) -> str:
    return re.sub(r"\s", "", text)
