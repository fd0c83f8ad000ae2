"""The marks as a table: for the terminal and for a spreadsheet."""

import re
from pathlib import Path

import pandas as pd

from wordlab.classroom.marking.gradebook import Gradebook, GradebookRow, title
from wordlab.classroom.marking.marker import OTHER_COLUMNS
from wordlab.classroom.marking.marks import SIGNS
from wordlab.classroom.output import printable

LESSON_SCORE = re.compile(r"(lesson|extra_exercises)(_\d+)?_(points|out_of|percent)")


def table_of(book: Gradebook) -> pd.DataFrame:
    """An exercise that is not in a learner's edition of the lesson is left blank."""
    names = list(dict.fromkeys(name for edition in book.editions for name in edition.names))
    return pd.DataFrame(
        [
            [*(row.marks[name].status if name in row.marks else "" for name in names), *_rest(row)]
            + [score for lesson in book.scored for score in _scores(row, book.core_of(row, lesson))]
            for row in book.rows
        ],
        index=pd.Index([row.learner.name for row in book.rows], name="learner"),
        columns=names + OTHER_COLUMNS + [column for n in book.scored for column in _columns(n)],
    )


def _columns(lesson: int) -> list[str]:
    start = title(lesson).lower().replace(" ", "_")
    return [f"{start}_points", f"{start}_out_of", f"{start}_percent"]


def _scores(row: GradebookRow, core: tuple[str, ...]) -> list[object]:
    return [row.passed(core), len(core), row.percent_of(core)]


def _rest(row: GradebookRow) -> list[object]:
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
        "files": "; ".join(row.learner.files),
    }
    return [cells[column] for column in OTHER_COLUMNS]


def overview(table: pd.DataFrame) -> str:
    """For one lesson it shows each exercise, and for several each lesson's percentage."""
    scores = [str(c) for c in table if LESSON_SCORE.fullmatch(str(c))]
    percents = [column for column in scores if column.endswith("percent")]
    hidden = {"problems", "files", "id", "stretch_out_of", *scores}
    if len(percents) > 1:
        hidden |= {str(column) for column in table} - {*OTHER_COLUMNS}
        hidden -= {*percents}
    shown = table[[c for c in table if c not in hidden and (c != "late" or any(table[c]))]]
    shown = shown.rename(
        columns={c: c.replace("_percent", " %").replace("_", " ") for c in percents}
    )
    exercises = shown.map(lambda status: SIGNS.get(str(status), status))
    key = "   ".join(f"{sign} {status}" for status, sign in SIGNS.items())
    notes = (f"{learner}, {problem}" for learner, problem in table["problems"].items() if problem)
    grid = exercises.to_string(line_width=100) + ("" if percents[1:] else f"\n{key}")
    return "\n".join([grid, *map(printable, notes)])


def write_csv(table: pd.DataFrame, path: Path) -> None:
    def as_text(cell: object) -> object:
        """A spreadsheet would run =1+1 as a formula, and turn 007 into 7."""
        return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell

    safe = table.rename(index=as_text).map(as_text)
    # A plain number is safe, and a gradebook must be able to look it up.
    is_plain = table["id"].astype(str).str.fullmatch(r"[1-9][0-9]{0,10}").to_numpy()
    safe["id"] = safe["id"].where(~is_plain, table["id"].to_numpy())
    # The mark at the start tells Excel that it is UTF-8.
    safe.to_csv(path, encoding="utf-8-sig", errors="replace")
