"""The marks as a table: for the terminal and for a spreadsheet."""

import csv
import io
import re
from typing import TYPE_CHECKING

from wordlab.classroom.marking.gradebook import Gradebook, GradebookRow, title
from wordlab.classroom.marking.marker import OTHER_COLUMNS
from wordlab.classroom.marking.marks import SIGNS
from wordlab.classroom.output import printable

if TYPE_CHECKING:
    import pandas as pd

LESSON_SCORE = re.compile(r"(lesson|extra_exercises)(_\d+)?_\w+")
PLAIN_NUMBER = re.compile(r"[1-9][0-9]{0,10}")


def rows_of(book: Gradebook) -> list[dict[str, object]]:
    """A blank is no zero: it is an exercise that they lack, an absence, or an unmarked answer."""
    names = list(dict.fromkeys(name for edition in book.editions for name in edition.names))
    rows = []
    for row in book.rows:
        cells: dict[str, object] = {"learner": row.learner.name}
        cells |= {name: row.marks[name].status if name in row.marks else "" for name in names}
        cells |= _rest(row, book)
        for lesson in book.scored:
            core = book.core_of(row, lesson)
            scores = [row.passed(core), len(core), row.percent_of(core)]
            shown = [None] * 3 if row.was_absent(lesson) else scores
            cells |= dict(zip(_columns(lesson), shown, strict=True))
        for question in book.questions:
            answer = row.written.get(question.name)
            cells[f"{question.name}_of_{question.out_of}"] = answer and answer.mark
        rows.append(cells)
    return rows


def table_of(book: Gradebook) -> "pd.DataFrame":
    import pandas as pd  # The desk has none.

    return pd.DataFrame(rows_of(book), dtype=object).set_index("learner")


def _columns(lesson: int) -> list[str]:
    start = title(lesson).lower().replace(" ", "_")
    return [f"{start}_points", f"{start}_out_of", f"{start}_percent"]


def _rest(row: GradebookRow, book: Gradebook) -> dict[str, object]:
    cells = {
        "passed": row.passed(row.marks),
        "problems": "; ".join(row.notes + row.private_notes + row.follow_through),
        "id": row.learner.id,
        "late": "late" if row.learner.late else "",
        "points": row.passed(row.core),
        "out_of": len(row.core),
        "percent": row.percent,
        "stretch": row.passed(row.stretch),
        "stretch_out_of": len(row.stretch),
        "absent": "; ".join(title(n).lower() for n in book.scored if row.was_absent(n)),
        "comment": row.comment,
        "files": "; ".join(row.learner.files),
    }
    return {column: cells[column] for column in OTHER_COLUMNS}


def overview(table: "pd.DataFrame") -> str:
    """For one lesson it shows each exercise, and for several each lesson's percentage."""
    scores = [str(c) for c in table if LESSON_SCORE.fullmatch(str(c))]
    percents = [column for column in scores if column.endswith("percent")]
    hidden = {"problems", "files", "id", "stretch_out_of", "comment", *scores}
    if len(percents) > 1:
        hidden |= {str(column) for column in table} - {*OTHER_COLUMNS}
        hidden -= {*percents}
    shown = table[
        [c for c in table if c not in hidden and (c not in ("late", "absent") or any(table[c]))]
    ]
    shown = shown.rename(
        columns={c: c.replace("_percent", " %").replace("_", " ") for c in percents}
    )
    exercises = shown.map(lambda status: "" if status is None else SIGNS.get(str(status), status))
    key = "   ".join(f"{sign} {status}" for status, sign in SIGNS.items())
    notes = (f"{learner}, {problem}" for learner, problem in table["problems"].items() if problem)
    grid = exercises.to_string(line_width=100) + ("" if percents[1:] else f"\n{key}")
    return "\n".join([grid, *map(printable, notes)])


def csv_of(rows: list[dict[str, object]]) -> bytes:
    def as_text(column: str, cell: object) -> object:
        """A spreadsheet would run =1+1 as a formula, and turn 007 into 7."""
        if not isinstance(cell, str) or not cell or cell[0].isalpha():
            return cell
        # A plain number is safe, and a gradebook must be able to look it up.
        return cell if column == "id" and PLAIN_NUMBER.fullmatch(cell) else f"'{cell}"

    writer = csv.writer(text := io.StringIO())
    writer.writerows([rows[0], *([as_text(*pair) for pair in row.items()] for row in rows)])
    return text.getvalue().encode("utf-8-sig", "replace")  # That mark tells Excel that it is UTF-8.
