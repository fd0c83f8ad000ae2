"""The teacher's page and each learner's feedback: HTML with no script, and nothing to fetch."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordlab.classroom.handins.files import safe_name
from wordlab.classroom.marking.copying import text_of
from wordlab.classroom.marking.gradebook import Gradebook, GradebookRow, title
from wordlab.classroom.marking.marks import NOT_RUN, SIGNS
from wordlab.classroom.marking.masking import Mask
from wordlab.classroom.marking.mistakes import Summary, commonest, summary_of
from wordlab.classroom.marking.tallies import MANY_TRIES, Tallies
from wordlab.common.phrases import count, listed, shorten, unused

FIRST_THINGS = 3


@dataclass
class Section:
    lesson: int
    rows: list[GradebookRow]
    exercises: list[Summary]


def write_pages(book: Gradebook, folder: Path) -> Path:
    """Returns the teacher's page."""
    templates = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    names = [row.learner.name for row in book.rows]
    names += [work.learner for row in book.rows for work in row.learner.works]
    mask = Mask(names, text_of(book.syllabus.course).vocabulary)
    templates.filters.update(prose=mask.prose, code=mask.lines, shorten=shorten)
    templates.globals.update(signs=SIGNS, title=title, count=count, listed=listed)
    templates.globals.update(book=book, today=date.today(), many_tries=MANY_TRIES)

    def write(path: Path, template: str, **values: object) -> None:
        page = templates.get_template(template).render(values)
        path.write_text(page, encoding="utf-8", errors="replace")

    (folder / "feedback").mkdir(parents=True)
    links = _file_names(book.rows)
    for row in book.rows:
        editions = list(filter(None, map(row.edition_of, book.scored)))
        page = folder / "feedback" / links[row.learner.name]
        write(page, "feedback.html", row=row, editions=editions)

    sections = _sections(book)
    exercises = {each.name: each for section in sections for each in section.exercises}
    shared = [m for each in exercises.values() for m in each.mistakes if len(m.rows) > 1]
    write(
        folder / "class.html",
        "class.html",
        tallies=Tallies(book),
        sections=sections,
        links=links,
        first_things=commonest(shared)[:FIRST_THINGS],
        doubtful=[row for row in book.rows if _needs_a_look(row)],
    )
    return folder / "class.html"


def _sections(book: Gradebook) -> list[Section]:
    sections = []
    for lesson in book.scored:
        editions = [each for each in book.editions if each.lesson == lesson]
        core = dict.fromkeys((name for each in editions for name in each.core), False)
        stretch = {name: True for each in editions for name in each.stretch if name not in core}
        rows = [row for row in book.rows if row.edition_of(lesson)]
        exercises = [summary_of(name, extra, rows) for name, extra in (core | stretch).items()]
        sections.append(Section(lesson, rows, exercises))
    return sections


def _needs_a_look(row: GradebookRow) -> bool:
    """Their percentage may not be what they know."""
    unmarked = any(mark.status == NOT_RUN for mark in row.marks.values())
    lessons = {each.lesson for each in row.counted}
    is_elsewhere = row.share() is None or bool(row.started and lessons.isdisjoint(row.started))
    return unmarked or bool(row.private_notes) or is_elsewhere


def _file_names(rows: list[GradebookRow]) -> dict[str, str]:
    """Windows and macOS take Ada.html and ada.html for one file."""
    names, taken = {}, set[str]()
    for row in rows:
        taken.add(free := unused(safe_name(row.learner.name[:60]).casefold(), taken))
        names[row.learner.name] = f"{free}.html"
    return names
