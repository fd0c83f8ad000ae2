"""A class's marks, with what the teacher has decided, and what each learner's are out of."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordlab.classroom.handins.class_list import ClassList
from wordlab.classroom.handins.learner import Learner
from wordlab.classroom.handins.reading import HandIns
from wordlab.classroom.handins.work import Work
from wordlab.classroom.marking.copying import alike, text_of
from wordlab.classroom.marking.decisions import Decisions, Ruling, digest_of
from wordlab.classroom.marking.marker import Marked, Marker
from wordlab.classroom.marking.marks import MISSING, Mark
from wordlab.classroom.marking.meddling import meddling_by
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.marking.written import Answer, answer_to
from wordlab.classroom.output import printable
from wordlab.common.phrases import count, listed
from wordlab.course.editions import Edition
from wordlab.course.folder import Course
from wordlab.course.sittings import FULL
from wordlab.course.written import WrittenQuestion, written_in
from wordlab.exercises.results import FAILED, PASSED


@dataclass(eq=False)
class GradebookRow:
    learner: Learner
    marks: dict[str, Mark] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    private_notes: list[str] = field(default_factory=list)  # Only the teacher sees these.
    handed_in: list[Edition] = field(default_factory=list)
    started: set[int] = field(default_factory=set)  # The lessons that have any work in them.
    counted: list[Edition] = field(default_factory=list)  # What the points are out of.
    missed: list[Edition] = field(default_factory=list)  # They were absent for these.
    rulings: dict[str, Ruling] = field(default_factory=dict)
    overruled: dict[str, str] = field(default_factory=dict)  # What the check had said.
    written: dict[str, Answer] = field(default_factory=dict)  # By the question's name.
    works_of: dict[int, list[Work]] = field(default_factory=dict)  # By lesson.

    @property
    def comment(self) -> str:
        return self.rulings.get("comment", Ruling()).comment

    @property
    def is_excused(self) -> bool:
        """They were absent for all that would have counted."""
        return bool(self.missed) and not self.counted

    def was_absent(self, lesson: int) -> bool:
        return bool(self.rulings.get(f"absent {lesson}", Ruling()).mark)

    @property
    def core(self) -> set[str]:
        return {name for edition in self.counted for name in edition.core}

    @property
    def stretch(self) -> set[str]:
        return {name for edition in self.counted for name in edition.stretch} - self.core

    @property
    def percent(self) -> int | None:
        return self.percent_of(self.core)

    @property
    def follow_through(self) -> list[str]:
        blamed = ((name, mark.follows) for name, mark in self.marks.items() if mark.follows)
        return [f"{name} counts, as its only fault is in {listed(each)}" for name, each in blamed]

    def percent_of(self, names: Collection[str]) -> int | None:
        """A half is rounded up, as a teacher would."""
        return int(100 * self.passed(names) / len(names) + 0.5) if names else None

    def passed(self, names: Collection[str]) -> int:
        return sum(self.marks[name].status == PASSED for name in names if name in self.marks)

    def share(self, lesson: int | None = None) -> float | None:
        """Of a lesson's points, or of all that count. None if they handed none of it in."""
        lessons = {each.lesson for each in self.counted} if lesson is None else {lesson}
        has_work = {each.lesson for each in self.handed_in if not self.was_absent(each.lesson)}
        if lessons.isdisjoint(has_work):
            return None
        edition = None if lesson is None else self.edition_of(lesson)
        names = edition.core if edition else self.core
        return self.passed(names) / len(names) if names else None

    def edition_of(self, lesson: int) -> Edition | None:
        """Of two editions that were both handed in, the one with the better result."""
        own = [
            each for each in [*self.counted, *self.missed, *self.handed_in] if each.lesson == lesson
        ]
        return max(own, key=lambda e: self.passed(e.core) / max(len(e.core), 1), default=None)


@dataclass
class Gradebook:
    title: str
    rows: list[GradebookRow]
    editions: list[Edition]  # By lesson, the commonest edition of each first.
    how: list[str]
    left_out: list[tuple[str, str]]
    syllabus: Syllabus
    course: Course  # With the lessons' text, which the syllabus may lack.
    class_list: ClassList | None = None
    questions: list[WrittenQuestion] = field(default_factory=list)  # Those that anyone has.

    @cached_property
    def worth_a_look(self) -> list[tuple[list[GradebookRow], str]]:
        return _worth_a_look(self.rows, self.course)

    @property
    def in_doubt(self) -> list[GradebookRow]:
        return [row for row in self.rows if row.learner.question]

    def answers_to(self, question: WrittenQuestion) -> dict[GradebookRow, Answer]:
        return {r: r.written[question.name] for r in self.rows if question.name in r.written}

    @property
    def scored(self) -> list[int]:
        """The lessons that count, and any other that somebody began."""
        begun = {n for row in self.rows for n in row.started}
        begun |= {each.lesson for row in self.rows for each in row.counted + row.missed}
        return list(dict.fromkeys(each.lesson for each in self.editions if each.lesson in begun))

    def usual_edition(self, lesson: int) -> Edition:
        return next(each for each in self.editions if each.lesson == lesson)

    def core_of(self, row: GradebookRow, lesson: int) -> tuple[str, ...]:
        return (row.edition_of(lesson) or self.usual_edition(lesson)).core


def gradebook_of(
    name: str,
    found: HandIns,
    marked: Mapping[Work, Marked],
    marker: Marker,
    course: Course,
    class_list: ClassList | None,
    decisions: Decisions,
) -> Gradebook:
    """A learner whose work has not all been marked yet has no row."""
    ready = [each for each in found.learners if all(work in marked for work in each.works)]
    rows = [_row(learner, marked) for learner in ready]
    rulings = decisions.rulings_for(found.learners)
    for row in rows:
        row.rulings = rulings[row.learner]
    editions = _editions(rows, marker.lessons, marker.editions)
    how = found.how + _set_points(rows, editions, marker.lessons)
    how += _about_routes(list(marked), marker.route.name)
    book = Gradebook(name, rows, editions, how, found.left_out, marker.syllabus, course, class_list)
    taken = {(each.lesson.number, each.number) for each in marker.route.sittings}
    asked = (q for each in course.lessons if each.number in book.scored for q in written_in(each))
    book.questions = [each for each in asked if (each.lesson, each.sitting) in taken]
    for row in rows:
        _overrule(row)
        _find_written(row, book.questions)
    book.questions = [each for each in book.questions if book.answers_to(each)]
    return book


def _overrule(row: GradebookRow) -> None:
    """The teacher's word stands even if the code has changed since, but they are told."""
    for name, mark in row.marks.items():
        if (ruling := row.rulings.get(f"exercise {name}")) and ruling.mark is not None:
            row.overruled[name] = mark.status
            status = PASSED if ruling.mark else FAILED
            kept = mark.details * (status == mark.status)
            row.marks[name] = replace(mark, status=status, details=kept, follows=())
            if ruling.of != digest_of(mark.code):
                row.private_notes.append(f"{name} has changed since you overruled its mark")


def _find_written(row: GradebookRow, questions: list[WrittenQuestion]) -> None:
    for question in questions:
        lesson = question.lesson
        answer = answer_to(question, row.works_of.get(lesson, []))
        if answer and (answer.text or lesson in row.started) and not row.was_absent(lesson):
            answer.ruling = row.rulings.get(f"written {question.name}")
            row.written[question.name] = answer
            if answer.has_changed:
                said = f"{title(question.lesson).lower()}, {question.title}"
                row.private_notes.append(f"{said} has changed since you marked it")


def _row(learner: Learner, marked: Mapping[Work, Marked]) -> GradebookRow:
    """The best mark for each exercise, and of equal ones the latest."""
    row, begun = (
        GradebookRow(learner, {}, list(learner.notes), list(learner.doubts)),
        Counter[int](),
    )
    for work in learner.works:
        own = marked[work]
        row.handed_in += own.editions
        row.notes += [f"{work.name}: {note}" for note in own.notes]
        row.private_notes += [f"{work.name}: {note}" for note in own.for_the_teacher]
        for edition in own.editions:
            row.works_of.setdefault(edition.lesson, []).append(work)
        begun.update(e.lesson for e in own.editions if any(own.marks[n].is_begun for n in e.names))
        for name, mark in own.marks.items():
            if name not in row.marks or mark.rank >= row.marks[name].rank:
                row.marks[name] = mark
    row.started = set(begun)
    for lesson, copies in begun.items():
        if copies > 1:
            row.notes.append(f"{copies} copies of {title(lesson).lower()}: the best marks count")
    return row


def _about_routes(works: list[Work], route: str) -> list[str]:
    """A notebook notes the route that it was opened on. A learner could change that, so we ask."""
    taken = Counter(str(work.stamp.get("route", route))[:40] for work in works)
    return [f"Only the exercises of the route {route} count."] * (route != FULL) + [
        printable(f"{count(n, 'notebook')} followed the route {name}: give --route {name}.")
        for name, n in taken.items()
        if name.casefold() != route.casefold()
    ]


def _worth_a_look(rows: list[GradebookRow], course: Course) -> list[tuple[list[GradebookRow], str]]:
    """None of this changes a mark."""
    answers = {
        row: {n: m.code for n, m in row.marks.items() if m.code} for row in rows if row.started
    }
    flags = alike(answers, text_of(course))
    for row in rows:
        calls = [f"`{listed(m.borrowed)}` in `{n}`" for n, m in row.marks.items() if m.borrowed]
        flags += [([row], f"calls wordlab's own {listed(calls, most=4)}")] * bool(calls)
        if said := meddling_by(row.learner, course):
            flags.append(([row], said))
    return flags


def title(lesson: int) -> str:
    """The files of `--exercises` are numbered from -1 downwards."""
    if lesson < 0:
        return "Extra exercises" if lesson == -1 else f"Extra exercises {-lesson}"
    return f"Lesson {lesson}"


def _editions(
    rows: list[GradebookRow], asked: Collection[int], known: list[Edition]
) -> list[Edition]:
    times = Counter(edition for row in rows for edition in set(row.handed_in))
    newest = {each.lesson: each for each in known}
    unseen = [newest[lesson] for lesson in set(asked) - {each.lesson for each in times}]
    editions = {*times, *unseen}
    return sorted(editions, key=lambda e: (e.lesson < 0, abs(e.lesson), -times[e], -e.edition, e))


def _set_points(
    rows: list[GradebookRow], editions: list[Edition], asked: Collection[int]
) -> list[str]:
    """Neither one learner's old lesson nor a folder of untouched ones may lower a percentage."""
    done = [row.started for row in rows if row.started]
    done = done or [{each.lesson for each in row.handed_in} for row in rows if row.handed_in]
    times = Counter(lesson for lessons in done for lesson in lessons)
    enough = min(len(done) / 2, max(times.values(), default=0))
    usual = [lesson for lesson in times if times[lesson] >= enough]
    counted = {*(asked or usual), *(lesson for lesson in usual if lesson < 0)}
    commonest = {each.lesson: each for each in reversed(editions)}
    for row in rows:
        for lesson in sorted(commonest):
            edition = row.edition_of(lesson) or commonest[lesson]
            row.marks = dict.fromkeys(edition.names, Mark(MISSING)) | row.marks
            if row.was_absent(lesson):
                row.missed.append(edition)
            elif lesson in counted:
                row.counted.append(edition)
    ours = sorted(lesson for lesson in counted if lesson >= 0)
    parts = [f"lesson{'s' * (len(ours) > 1)} {listed(map(str, ours))}"] * bool(ours)
    scored = listed(parts + ["your own"] * (len(ours) < len(counted)), "or")
    said = [f"A point is a core exercise of {scored}. Stretch exercises are counted apart."]
    return said * bool(scored) + [
        f"{title(lesson)} has its own score but is not in the total, as only {times[lesson]} of "
        f"{len(done)} began it."
        for lesson in sorted(set(times) - counted)
    ]
