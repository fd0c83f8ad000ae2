"""Marks one notebook or script."""

import sys
from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec

from wordlab.classroom.handins.editions import editions_in, editions_of
from wordlab.classroom.handins.work import Work
from wordlab.classroom.marking.marks import NOT_RUN, Mark
from wordlab.classroom.marking.memory import Memory
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.marking.verdicts import verdict
from wordlab.classroom.sandbox.runner import Host, Run, Task
from wordlab.common.errors import Refusal
from wordlab.common.phrases import listed
from wordlab.course.editions import Edition
from wordlab.course.folder import PACKED_FOLDER
from wordlab.course.sittings import FULL, Route

OTHER_COLUMNS = [
    "passed",
    "problems",
    "id",
    "late",
    "points",
    "out_of",
    "percent",
    "stretch",
    "stretch_out_of",
    "absent",
    "comment",
    "files",
]
# The desk's Python lacks these too, and must still say what the command says.
ON_EVERY_DESKTOP = ("pandas", "matplotlib")


@dataclass
class Marked:
    editions: list[Edition] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    for_the_teacher: list[str] = field(default_factory=list)  # No fault of the learner's.


class Marker:
    def __init__(
        self, seconds: float, syllabus: Syllabus, lessons: Collection[int], route: Route
    ) -> None:
        if not seconds > 0:
            raise Refusal("The time limit must be more than 0 seconds.")
        self._seconds, self.syllabus, self.lessons = seconds, syllabus, lessons
        self.extra, self.course = self.syllabus.extra_lessons(), self.syllabus.course
        self.route, every = route, editions_in(self.course)
        full = {name for each in every for name in each.names}
        self._on_route = full if route.name == FULL else route.exercises
        self.editions = self._along_the_route(every)
        self._known = {name for each in [*every, *self.extra] for name in each.names}
        if clash := self._known & {"learner", *OTHER_COLUMNS}:
            raise Refusal(f"Rename the exercise {min(clash)}: the marks have a column so named.")
        if unknown := set(lessons) - {each.lesson for each in self.editions}:
            raise Refusal(f"There is no lesson {min(unknown)} with exercises.")

    def editions_of(self, work: Work, usual: Collection[Edition] = ()) -> list[Edition]:
        own = {name for each in self.extra for name in each.names}
        extra = [each for each in self.extra if (work.checked | work.defined) & {*each.names}]
        return editions_of(work, usual, own, self.course) + extra

    def _along_the_route(self, editions: list[Edition]) -> list[Edition]:
        """Each with only the exercises that the class was set."""

        def taken(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name for name in names if name in self._on_route)

        cut = (
            each._replace(core=taken(each.core), stretch=taken(each.stretch))
            if each.lesson >= 0
            else each
            for each in editions
        )
        return [each for each in cut if each.names]

    def usual_in(self, works: list[Work]) -> list[Edition]:
        times = Counter(edition for work in works for edition in self.editions_of(work))
        return [edition for edition, n in times.items() if 2 * n > max(times.values())]

    def mark(
        self, usual: Collection[Edition], host: Host, memory: Memory | None, work: Work
    ) -> Marked:
        marked = self._recognise(work, usual)
        names = list(dict.fromkeys(name for each in marked.editions for name in each.names))
        question = (all_that_matters(work), names, self._seconds)
        if not (outcome := memory and memory.recall(question)):
            inside = host.syllabus
            task = Task(partial(inside.load, names), partial(verdict, syllabus=inside), Mark)
            outcome = host.finish(Run(work, names, task, names, self._seconds))
            if memory:
                memory.keep(question, outcome)
        for name in names:
            why = f"The check {outcome.lost.get(name)}."
            mark = outcome.results.get(name) or Mark(NOT_RUN, (("Why", why),))
            marked.marks[name] = (
                _unless_it_lacks_a_package(name, mark) if host.is_confined else mark
            )
        marked.notes += outcome.notes + [mark.note for mark in marked.marks.values() if mark.note]
        for trouble in dict.fromkeys(outcome.lost.values()):
            lost = listed((name for name in names if outcome.lost.get(name) == trouble), most=3)
            marked.notes.append(f"the check of {lost} {trouble}")
        return marked

    def _recognise(self, work: Work, usual: Collection[Edition]) -> Marked:
        marked = Marked()
        found = self.editions_of(work, usual)
        for edition in self._along_the_route(found):
            if edition.lesson in self.lessons or not self.lessons or edition in self.extra:
                marked.editions.append(edition)
                marked.for_the_teacher += self._shortfall(edition)
            else:
                marked.for_the_teacher.append(f"lesson {edition.lesson} was not to be marked")
        if unknown := work.checked - self._known:
            names = listed(sorted(unknown), most=3)
            how = ": --course DIR or --exercises FILE adds your own" * self.course.is_built_in
            marked.for_the_teacher.append(f"the course has no exercise {names}{how}")
        elif self.course.is_built_in and PACKED_FOLDER in work.code:
            marked.for_the_teacher.append("it comes from a teacher's own course: give --course DIR")
        if not (found or marked.for_the_teacher or self._is_only_to_read(work)):
            marked.notes.append("it has none of the exercises")
        if work.has_solutions:
            marked.notes.append("it has solution cells, as the teacher's copy does")
        return marked

    def _is_only_to_read(self, work: Work) -> bool:
        """As the glossary is, which comes along when a whole folder is handed in."""
        readers = (each for each in self.course.lessons if not each.tasks)
        return any(each.path.stem in work.name for each in readers)

    def _shortfall(self, edition: Edition) -> list[str]:
        """A copy lists its own exercises, so the teacher must hear of a list that is too short."""
        same_lesson = (each for each in self.editions if each[:2] == edition[:2])
        lacking = [name for each in same_lesson for name in each.core if name not in edition.core]
        if not lacking:
            return []
        return [f"this copy has no {listed(lacking)}, so it is marked out of {len(edition.core)}"]


def _unless_it_lacks_a_package(name: str, mark: Mark) -> Mark:
    """One that this Python has. Any other import is wrong everywhere, and is the learner's slip."""
    installed = [each for each in mark.lacks if each.isidentifier() and _is_installed(each)]
    if not installed:
        return mark
    needs = f"needs {listed(installed)}, which the sandbox lacks"
    why = (("Why", f"It was not checked, as it {needs}."),)
    return Mark(NOT_RUN, why, mark.listings, f"{name} {needs}: --unconfined marks it")


def _is_installed(module: str) -> bool:
    """This imports nothing."""
    return module in (*sys.modules, *ON_EVERY_DESKTOP) or find_spec(module) is not None


def all_that_matters(work: Work) -> Hashable:
    """Two works with the same answer to this get the same marks, so only one need be run."""
    files = {
        name: content
        for name, content in work.beside.items()
        if not name.endswith(".ipynb") or name.rpartition("/")[2][:-6] in work.code
    }
    about = (work.stamp.get("lesson"), work.stamp.get("edition"), work.is_from_newer_python)
    place = work.name if files or not work.checked else ""
    return work.cells, repr(about), work.has_solutions, place, tuple(files.items())
