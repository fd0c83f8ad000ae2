"""Reads a course's folder: its lessons, and the files that they use. Nothing is run."""

import re
from collections.abc import Iterator
from copy import copy
from functools import cache, cached_property
from importlib import resources
from itertools import count
from pathlib import Path

from wordlab.common.errors import Refusal
from wordlab.common.writing import LEDGER
from wordlab.course.cells import LessonCell
from wordlab.course.lesson import Lesson
from wordlab.course.questions import MultipleChoice
from wordlab.course.sittings import FULL, Route, route_through

# What a learner's checks need of a lesson is kept under this suffix, so that no tool takes it
# for a notebook: nbgrader would not copy it, and nbval would run it.
PACKED = ".lesson"
# The hidden folder that holds those, beside the learners' copies of a teacher's course.
PACKED_FOLDER = ".wordlab-course"
ROUTE = ".wordlab-route"  # Every learner's folder has one.
BLANK_LESSON = "_blank_lesson.ipynb"  # The _ keeps a notebook from being published.
NOT_THE_COURSES = ("pyvenv.cfg", ROUTE, LEDGER)  # A folder with one of these was made by a program.
LEADING_NUMBER = re.compile(r"(?i:lesson[ _-]?)?(\d+)")


class Course:
    def __init__(self, folder: Path, drafts: bool = False) -> None:
        """A draft is a notebook whose name begins with _."""
        hidden = "." if drafts else (".", "_")
        self.folder = folder.expanduser().resolve()
        self._paths = [
            path
            for path in sorted(self.folder.glob("*"))
            if path.suffix in (".ipynb", PACKED) and not path.name.startswith(hidden)
        ]
        if not self._paths:
            raise Refusal(f"There are no lessons in {folder}. `wordlab course DIR` makes a course.")

    @property
    def is_built_in(self) -> bool:
        return self.folder == built_in().folder

    @cached_property
    def lessons(self) -> list[Lesson]:
        """In the order of the numbers that their names begin with. The others follow."""
        found = {path: LEADING_NUMBER.match(path.name) for path in self._paths}
        given = {path: int(match[1]) for path, match in found.items() if match}
        spare = count(max(given.values(), default=0) + 1)
        numbers = {path: given[path] if path in given else next(spare) for path in self._paths}
        in_order = sorted(numbers, key=numbers.__getitem__)
        return [Lesson(path, numbers[path], self._modules_with_exercises) for path in in_order]

    @cached_property
    def route(self) -> Route:
        return route_through(self.lessons, self.folder)

    def following(self, route: str) -> "Course":
        """The same course, for a class that takes this route."""
        found, course = route_through(self.lessons, self.folder, route), copy(self)
        course.route = found
        return course

    @property
    def published(self) -> list[Lesson]:
        """Those that a class gets: all but the lessons that its route leaves out."""
        if self.route.name == FULL:
            return self.lessons
        full = route_through(self.lessons, self.folder)
        return [each for each in self.lessons if self.route.within(each) or not full.within(each)]

    @cached_property
    def files(self) -> dict[str, Path]:
        """Everything in the folder but its notebooks and hidden files."""
        return {path.relative_to(self.folder).as_posix(): path for path in _files_in(self.folder)}

    @cached_property
    def modules(self) -> dict[str, bytes]:
        return {
            name: path.read_bytes() for name, path in self.files.items() if name.endswith(".py")
        }

    @cached_property
    def _modules_with_exercises(self) -> list[LessonCell]:
        return [
            LessonCell(
                name, 0, {"cell_type": "code", "source": text.decode("utf-8-sig", "replace")}
            )
            for name, text in self.modules.items()
            if b"Exercise(" in text
        ]

    def lesson_with(self, exercise: str) -> Lesson | None:
        # Looking at the bytes first saves parsing every lesson, which a browser is slow at.
        signs = [f"def {exercise}(".encode(), b"check("] if self._modules_with_exercises else []
        signs = signs or [f"{word} {exercise}".encode() for word in ("def", "class")]
        likely = (each for each in self.lessons if any(sign in each.text for sign in signs))
        return next((lesson for lesson in likely if exercise in lesson.names), None)

    def question(self, name: str) -> MultipleChoice | None:
        likely_first = sorted(self.lessons, key=lambda lesson: name.encode() not in lesson.text)
        questions = (question for lesson in likely_first for question in lesson.questions)
        return next((question for question in questions if question.name == name), None)


@cache
def built_in() -> Course:
    return Course(Path(str(resources.files("wordlab_lessons"))))


def _files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "__pycache__":
            continue
        if path.is_dir():
            if not path.is_symlink() and not any(
                (path / sign).exists() for sign in NOT_THE_COURSES
            ):
                yield from _files_in(path)
        elif path.is_file() and path.suffix not in (".ipynb", PACKED):
            yield path
