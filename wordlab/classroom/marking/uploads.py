"""Writes the scores into Canvas's or Moodle's own export, so that it can be uploaded again.

The formats are as lib/gradebook_importer.rb of Canvas reads them, and Moodle's
grade/import/csv/classes/load_data.php and mod/assign/feedback/offline/importgradeslib.php.
A blank cell would clear a grade there, so every cell that gets no score stays as it was.
"""

import csv
import io
import re
from dataclasses import dataclass, field
from pathlib import Path

from wordlab.classroom.handins.class_list import enrolments_in, rows_in
from wordlab.classroom.handins.names import words_of
from wordlab.classroom.marking.gradebook import Gradebook, GradebookRow, title
from wordlab.common.phrases import listed
from wordlab.common.printed import as_printed
from wordlab.words.delimited import separator_of

POINTS_POSSIBLE = "Points Possible"
MAXIMUM = "maximum grade"
PLAIN_WORDS = {"assignment", "homework", "notebook", "real", "wordlab"}
TIME_OF_EXPORT = "Last downloaded from this course"


@dataclass
class Upload:
    rows: list[list[str]]
    separator: str = ","
    platform: str = ""
    said: list[str] = field(default_factory=list)
    owners: list[tuple[list[str], GradebookRow]] = field(
        default_factory=list
    )  # Of the learners' rows.

    def write(self, path: Path) -> None:
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, delimiter=self.separator).writerows(self.rows)


def upload_for(book: Gradebook) -> Upload | None:
    """None unless the class list is an export that one of the platforms takes back."""
    if not book.class_list:
        return None
    upload = _read(book.class_list)
    header = upload.rows[0]
    if "Section" in header and "ID" in header[1:3]:
        upload.platform, fill = "Canvas", _fill_canvas
    elif {"Identifier", "Grade"} <= {*header} and MAXIMUM in map(str.lower, header):
        upload.platform, fill = "Moodle", _fill_worksheet
    elif TIME_OF_EXPORT in header or any(cell.endswith("(Real)") for cell in header):
        upload.platform, fill = "Moodle", _fill_moodle
    else:
        return None
    by_enrolment = {(p.name, p.ids): row for row in book.rows if (p := row.learner.enrolment)}
    for place, cells in enumerate(upload.rows[1:], 1):
        tidied = [" ".join(as_printed(cell).split()) for cell in cells]
        for enrolment in enrolments_in(tidied, header, place + 1)[:1]:
            if row := by_enrolment.get((enrolment.name, enrolment.ids)):
                upload.owners.append((cells, row))
    fill(upload, book)
    if others := [
        row.learner.name for row in book.rows if row.started and not row.learner.enrolment
    ]:
        upload.said.append(f"It has no score for {listed(others, most=5)}: enter those by hand.")
    return upload


def _read(path: Path) -> Upload:
    if path.suffix.lower() == ".xlsx":
        rows, separator = rows_in(path), ","
    else:
        text = path.read_bytes().decode("utf-8-sig")
        separator = separator_of(text.splitlines()[:1])
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
    rows = [row for row in rows if any(row)]
    return Upload([row + [""] * (len(rows[0]) - len(row)) for row in rows], separator)


def _fill_canvas(upload: Upload, book: Gradebook) -> None:
    header = upload.rows[0]
    points = next((row for row in upload.rows if POINTS_POSSIBLE in row[0]), None)
    if points is None:
        upload.rows.insert(1, points := [POINTS_POSSIBLE] + [""] * (len(header) - 1))
    graded = [column for column, cell in enumerate(points) if _number(cell)]
    titles = {column: re.sub(r"\(\d+\)$", "", header[column]) for column in graded}
    for lesson in book.scored:
        if (column := _column_for(lesson, titles, book)) is None:
            column = _add_column(upload, len(header), lesson, "")
            points[column] = str(len(book.usual_edition(lesson).core))
        _fill(upload, column, lesson, _number(points[column]) or 0)


def _fill_moodle(upload: Upload, book: Gradebook) -> None:
    """Its export does not say what a grade is out of. 100 is the usual setting."""
    header = upload.rows[0]
    titles = {n: cell for n, cell in enumerate(header) if re.search(r"(?<!total) \(Real\)$", cell)}
    for lesson in book.scored:
        if (column := _column_for(lesson, titles, book)) is None:
            end = len(header) - (header[-1] == TIME_OF_EXPORT)
            column = _add_column(upload, end, lesson, "-")
        _fill(upload, column, lesson, 100)


def _fill_worksheet(upload: Upload, book: Gradebook) -> None:
    """Moodle's offline grading worksheet is for one assignment, so it gets the total."""
    header, first = upload.rows[:2]
    if most := _number(first[list(map(str.lower, header)).index(MAXIMUM)]):
        _fill(upload, header.index("Grade"), None, most)
    else:
        upload.said.append("It has no scores, because the assignment is not graded in points.")


def _column_for(lesson: int, titles: dict[int, str], book: Gradebook) -> int | None:
    """The one whose title is only this lesson's number or name. "Lesson 1 quiz" is another task."""
    files = [each for each in book.syllabus.course.lessons if each.number == lesson]
    topics = [_words(text) for each in files for text in (each.path.stem, each.title)]
    topics = [{word for word in topic if word.isalpha()} for topic in topics]
    called = _words(title(lesson))
    allowed = PLAIN_WORDS.union(called, *topics)
    fitting = [
        column
        for column, text in titles.items()
        if _words(text) <= allowed and any(way and way <= _words(text) for way in [called, *topics])
    ]
    ours = [column for column in fitting if "wordlab" in _words(titles[column])]
    return (ours or fitting)[0] if len(ours or fitting) == 1 else None


def _add_column(upload: Upload, column: int, lesson: int, blank: str) -> int:
    for row in upload.rows:
        row.insert(column, blank)
    upload.rows[0][column] = f"wordlab {title(lesson).lower()}"
    return column


def _fill(upload: Upload, column: int, lesson: int | None, most: float) -> None:
    """As with any resubmission the best counts, so a higher grade, or an EX, is never replaced."""
    kept = []
    for cells, row in upload.owners:
        if (share := row.share(lesson)) is not None:
            old, new = cells[column].strip(), round(share * most, 2)
            earlier = -1 if old in ("", "-") else _number(old)
            if earlier is None or earlier > new:
                kept.append(row.learner.name)
            elif earlier < new:
                cells[column] = f"{new:g}"
    what = "The total" if lesson is None else title(lesson)
    upload.said.append(f'{what} is in the column "{upload.rows[0][column]}", out of {most:g}.')
    if kept:
        upload.said.append(f"  The grade that was there is kept for {listed(kept, most=5)}.")


def _words(text: str) -> set[str]:
    return {word.lstrip("0") for word in words_of(text)}


def _number(cell: str) -> float | None:
    found = re.fullmatch(r"\s*(\d+(?:[.,]\d+)?)\s*", cell)
    return float(found[1].replace(",", ".")) if found else None
