"""Writes the scores into Canvas's or Moodle's own export, so that it can be uploaded again.

The formats are as lib/gradebook_importer.rb of Canvas reads them, and Moodle's
grade/import/csv/classes/load_data.php and mod/assign/feedback/offline/importgradeslib.php.
An upload sets every cell that it has, so it holds only who it is and what we marked.
"""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from wordlab.classroom.handins.class_list import ClassList
from wordlab.classroom.handins.names import words_of
from wordlab.classroom.marking.gradebook import Gradebook, GradebookRow, title
from wordlab.common.phrases import listed
from wordlab.common.printed import as_printed
from wordlab.words.delimited import separator_of

POINTS_POSSIBLE = "Points Possible"
MAXIMUM = "maximum grade"
PLAIN_WORDS = {"assignment", "homework", "notebook", "real", "wordlab"}
TIME_OF_EXPORT = "Last downloaded from this course"
WORKSHEET_KEEPS = {"Identifier", "Full name", "Grade", "Last modified (grade)"}
USED_TWICE = "  Export it afresh each time: Moodle {} if a grade has changed since the export."
Share = Callable[[GradebookRow], float | None]


@dataclass
class Upload:
    rows: list[list[str]]
    separator: str = ","
    encoding: str = "utf-8"
    platform: str = ""
    said: list[str] = field(default_factory=list)
    owners: dict[int, GradebookRow] = field(default_factory=dict)  # By their place in `rows`.
    kept_rows: set[int] = field(default_factory=lambda: {0})
    kept_columns: set[str] = field(default_factory=set)

    def as_file(self) -> bytes:
        columns = [n for n, heading in enumerate(self.rows[0]) if heading in self.kept_columns]
        rows = ([self.rows[place][n] for n in columns] for place in sorted(self.kept_rows))
        csv.writer(text := io.StringIO(), delimiter=self.separator).writerows(rows)
        return text.getvalue().encode(self.encoding)


def upload_for(book: Gradebook) -> Upload | None:
    """None unless the class list is an export. It has no rows if no score can go into it."""
    if not (exported := book.class_list):
        return None
    upload = _read(exported)
    header = upload.rows[0]
    fill = {"Canvas": _fill_canvas, "Moodle": _fill_worksheet}.get(exported.platform)
    if not (fill or TIME_OF_EXPORT in header or any(cell.endswith("(Real)") for cell in header)):
        return None
    upload.platform = exported.platform or "Moodle"
    if exported.platform == "Canvas" and not any(POINTS_POSSIBLE in row[0] for row in upload.rows):
        upload.rows.insert(1, [POINTS_POSSIBLE] + [""] * (len(header) - 1))
    by_enrolment = {(p.name, p.ids): row for row in book.rows if (p := row.learner.enrolment)}
    for place, cells in enumerate(upload.rows[1:], 1):
        tidied = [" ".join(as_printed(cell).split()) for cell in cells]
        for enrolment in exported.in_row(tidied, place + 1)[:1]:
            if row := by_enrolment.get((enrolment.name, enrolment.ids)):
                upload.owners[place] = row
    (fill or _fill_moodle)(upload, book)
    if others := [row.learner.name for row in book.rows if not row.learner.enrolment]:
        upload.said.append(f"It has no score for {listed(others, most=5)}, until they are matched.")
    return upload


def _read(exported: ClassList) -> Upload:
    upload = Upload([list(row) for row in exported.rows])
    if exported.path.suffix.lower() != ".xlsx":
        text = exported.path.read_bytes().decode("utf-8")
        # Canvas compares a first cell of "LastName" exactly, so no byte-order mark is added.
        upload.encoding = "utf-8-sig" if text.startswith("\ufeff") else "utf-8"
        upload.separator = separator_of(text.splitlines()[:1])
        lines = io.StringIO(text.removeprefix("\ufeff"), newline="")
        upload.rows = list(csv.reader(lines, delimiter=upload.separator))
    rows = [row for row in upload.rows if any(row)]
    upload.rows = [row + [""] * (len(rows[0]) - len(row)) for row in rows]
    return upload


def _fill_canvas(upload: Upload, book: Gradebook) -> None:
    header = upload.rows[0]
    place, points = next(each for each in enumerate(upload.rows) if POINTS_POSSIBLE in each[1][0])
    upload.kept_rows.add(place)
    upload.kept_columns |= {*header[: header.index("Section") + 1]}
    graded = [column for column, cell in enumerate(points) if _number(cell)]
    titles = {column: re.sub(r"\(\d+\)$", "", header[column]) for column in graded}
    for what, lesson, out_of, share in _scores(book):
        if (column := _column_for(what, lesson, titles, book)) is None:
            column = _add_column(upload, len(header), what, "")
            points[column] = str(out_of)
        _fill(upload, column, what, share, _number(points[column]) or 0)


def _fill_moodle(upload: Upload, book: Gradebook) -> None:
    """Its export does not say what a grade is out of. 100 is the usual setting."""
    header = upload.rows[0]
    upload.kept_columns |= {cell for cell in header if not re.search(r"\(\w+\)$", cell)}
    titles = {n: cell for n, cell in enumerate(header) if re.search(r"(?<!total) \(Real\)$", cell)}
    for what, lesson, _, share in _scores(book):
        if (column := _column_for(what, lesson, titles, book)) is None:
            column = _add_column(upload, len(header) - (header[-1] == TIME_OF_EXPORT), what, "-")
        _fill(upload, column, what, share, 100)
    upload.said.append(USED_TWICE.format("refuses the whole file"))


def _fill_worksheet(upload: Upload, book: Gradebook) -> None:
    """Moodle's offline grading worksheet is for one assignment, so it gets the total."""
    header, first = upload.rows[:2]
    upload.kept_columns |= WORKSHEET_KEEPS
    if most := _number(dict(zip(map(str.lower, header), first, strict=False)).get(MAXIMUM, "")):
        _fill(upload, header.index("Grade"), "The total", GradebookRow.share, most)
        upload.said.append(USED_TWICE.format("skips a learner"))
    else:
        upload.rows = []
        upload.said.append("There is nothing to upload: that assignment is not graded in points.")


def _scores(book: Gradebook) -> Iterator[tuple[str, int, int, Share]]:
    """Each lesson's, and its written answers' once somebody's have all been marked."""
    for lesson in book.scored:
        core = book.usual_edition(lesson).core
        yield title(lesson), lesson, len(core), partial(GradebookRow.share, lesson=lesson)
        out_of = {each.name: each.out_of for each in book.questions if each.lesson == lesson}
        written = partial(_written_share, out_of)
        if any(written(row) is not None for row in book.rows):
            yield f"{title(lesson)} written", lesson, sum(out_of.values()), written


def _written_share(out_of: dict[str, int], row: GradebookRow) -> float | None:
    marks = [answer.mark for name, answer in row.written.items() if name in out_of]
    is_whole = len(marks) == len(out_of) > 0 and None not in marks
    return sum(filter(None, marks)) / sum(out_of.values()) if is_whole else None


def _column_for(what: str, lesson: int, titles: dict[int, str], book: Gradebook) -> int | None:
    """The one whose title is only this lesson's number or name. "Lesson 1 quiz" is another task."""
    files = [each for each in book.course.lessons if each.number == lesson]
    topics = [_words(text) for each in files for text in (each.path.stem, each.title)]
    topics = [{word for word in topic if word.isalpha()} for topic in topics]
    called = _words(what)
    topics = [topic | (called & {"written"}) for topic in topics if topic]
    allowed = PLAIN_WORDS.union(called, *topics)
    fitting = [
        column
        for column, text in titles.items()
        if _words(text) <= allowed and any(way and way <= _words(text) for way in [called, *topics])
    ]
    ours = [column for column in fitting if "wordlab" in _words(titles[column])]
    return (ours or fitting)[0] if len(ours or fitting) == 1 else None


def _add_column(upload: Upload, column: int, what: str, blank: str) -> int:
    for row in upload.rows:
        row.insert(column, blank)
    upload.rows[0][column] = f"wordlab {what.lower()}"
    return column


def _fill(upload: Upload, column: int, what: str, share_of: Share, most: float) -> None:
    """The best counts, so an EX stays, and so does a higher grade unless the teacher has ruled."""
    kept = []
    upload.kept_columns.add(upload.rows[0][column])
    for place, row in upload.owners.items():
        cells = upload.rows[place]
        if (share := share_of(row)) is not None:
            old, new = cells[column].strip(), round(share * most, 2)
            earlier = -1 if old in ("", "-") else _number(old)
            if earlier is None or (earlier > new and not (row.overruled or "written" in what)):
                kept.append(row.learner.name)
            elif earlier != new:
                cells[column] = f"{new:g}"
                upload.kept_rows.add(place)
    upload.said.append(f'{what} is in the column "{upload.rows[0][column]}", out of {most:g}.')
    if kept:
        upload.said.append(f"  The grade that was there is kept for {listed(kept, most=5)}.")


def _words(text: str) -> set[str]:
    return {word.lstrip("0") for word in words_of(text)}


def _number(cell: str) -> float | None:
    found = re.fullmatch(r"\s*(\d+(?:[.,]\d+)?)\s*", cell)
    return float(found[1].replace(",", ".")) if found else None
