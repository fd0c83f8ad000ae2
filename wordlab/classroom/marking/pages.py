"""The teacher's page and each learner's feedback: HTML with no script, and nothing to fetch."""

from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from urllib.parse import quote

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from mistune import create_markdown

from wordlab.classroom.handins.files import safe_name
from wordlab.classroom.marking.copying import text_of
from wordlab.classroom.marking.gradebook import Gradebook, GradebookRow, title
from wordlab.classroom.marking.marks import NOT_RUN, SIGNS
from wordlab.classroom.marking.masking import Mask
from wordlab.classroom.marking.mistakes import Mistake, Summary, commonest, summary_of
from wordlab.classroom.marking.tallies import MANY_TRIES, Tallies
from wordlab.classroom.marking.written import equal_together, table_in
from wordlab.common.phrases import count, listed, shorten, unused
from wordlab.course.editions import Edition

FIRST_THINGS = 3


@dataclass
class Section:
    lesson: int
    rows: list[GradebookRow]
    exercises: list[Summary]


class Pages:
    """What the templates show of a gradebook. Each part is worked out when it is first wanted."""

    def __init__(self, book: Gradebook) -> None:
        self.book, self.files = book, _file_names(book.rows)

    def link(self, row: GradebookRow) -> str:
        return f"feedback/{quote(self.files[row.learner.name])}"

    @cached_property
    def mask(self) -> Mask:
        names = [row.learner.name for row in self.book.rows]
        names += [work.learner for row in self.book.rows for work in row.learner.works]
        return Mask(names, text_of(self.book.course).vocabulary)

    @cached_property
    def tallies(self) -> Tallies:
        return Tallies(self.book)

    @cached_property
    def sections(self) -> list[Section]:
        return _sections(self.book)

    @property
    def first_things(self) -> list[Mistake]:
        exercises = {each.name: each for section in self.sections for each in section.exercises}
        shared = [m for each in exercises.values() for m in each.mistakes if len(m.rows) > 1]
        return commonest(shared)[:FIRST_THINGS]

    @property
    def doubtful(self) -> list[GradebookRow]:
        return [row for row in self.book.rows if _needs_a_look(row)]

    def editions_of(self, row: GradebookRow) -> list[Edition]:
        return list(filter(None, map(row.edition_of, self.book.scored)))

    def render(self, template: str, **values: object) -> str:
        values |= {"pages": self, "book": self.book, "today": date.today()}
        return templates().get_template(template).render(values)

    def feedback(self) -> dict[str, bytes]:
        """Each learner's own page."""
        return {
            f"feedback/{self.files[row.learner.name]}": self._file("feedback.html", rows=[row])
            for row in self.book.rows
        }

    def printout(self) -> bytes:
        return self._file("feedback.html", rows=self.book.rows)

    def as_files(self) -> dict[str, bytes]:
        whole = {"all-feedback.html": self.printout(), "class.html": self._file("class.html")}
        return self.feedback() | whole

    def _file(self, template: str, **values: object) -> bytes:
        return self.render(template, **values).encode(errors="replace")


@cache
def templates() -> Environment:
    made = Environment(
        loader=ChoiceLoader([PackageLoader(f"wordlab.classroom.{n}") for n in ("marking", "desk")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    markdown = create_markdown(escape=True, plugins=["table"])  # Only for the course's own text.
    made.filters.update(shorten=shorten, markdown=lambda text: Markup(markdown(text)))
    made.globals.update(signs=SIGNS, title=title, count=count, listed=listed, many_tries=MANY_TRIES)
    made.globals.update(equal_together=equal_together, table_in=table_in)
    return made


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
    has_changed = any("changed since" in note for note in row.private_notes)
    return (
        unmarked or has_changed or bool(row.learner.doubts) or (is_elsewhere and not row.is_excused)
    )


def _file_names(rows: list[GradebookRow]) -> dict[str, str]:
    """Windows and macOS take Ada.html and ada.html for one file."""
    names, taken = {}, set[str]()
    for row in rows:
        taken.add(free := unused(safe_name(row.learner.name[:60]).casefold(), taken))
        names[row.learner.name] = f"{free}.html"
    return names
