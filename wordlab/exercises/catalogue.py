"""Finds an exercise by its name. A lesson's exercises are made when one is first asked for."""

import ast
import io
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager, redirect_stdout
from difflib import get_close_matches
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from inspect import unwrap
from pathlib import Path
from typing import Any

from wordlab.common.errors import Refusal
from wordlab.common.phrases import quoted
from wordlab.course.audience import HOW_TO_MARK
from wordlab.course.folder import Course, built_in
from wordlab.course.lesson import Lesson
from wordlab.exercises.exercise import DEFINED, Exercise, collecting
from wordlab.running.dependencies import needed
from wordlab.running.limit import run, steps_in
from wordlab.running.program import define


class Catalogue:
    def __init__(self, courses: Sequence[Course], own: Mapping[str, Exercise]) -> None:
        """`own` comes first, so that no later lesson of ours can take a teacher's name."""
        self.courses, self.own = list(courses), own

    def lesson_with(self, name: str) -> Lesson | None:
        return next(filter(None, (course.lesson_with(name) for course in self.courses)), None)

    def __contains__(self, name: str) -> bool:
        return name in self.own or self.lesson_with(name) is not None

    def __getitem__(self, name: str) -> Exercise:
        if not isinstance(name, str):
            raise Refusal('Give the name of the exercise first, in quotes, as in check("narrow").')
        if name in self.own:
            return self.own[name]
        if lesson := self.lesson_with(name):
            return exercises_of(lesson)[name]
        known = (n for course in self.courses for each in course.lessons for n in each.names)
        close = get_close_matches(name, [*known, *self.own], 1)
        suggestion = f' Did you mean "{close[0]}"?' if close else ""
        raise Refusal(f"There is no exercise called {quoted(name)}.{suggestion}")


IN_THIS_KERNEL = Catalogue([built_in()], DEFINED)


def exercise_named(name: str) -> Exercise:
    return IN_THIS_KERNEL[name]


def is_exercise(name: str) -> bool:
    return name in IN_THIS_KERNEL


@cache
def exercises_of(lesson: Lesson) -> dict[str, Exercise]:
    """Runs just the statements that the lesson's exercises depend on."""
    folder = lesson.path.parent
    made: dict[str, Exercise] = {}
    for module in {task.specification for task in lesson.tasks} - set(lesson.cells):
        made |= exercises_in_file(folder / module.lesson)
    cells = [cell for cell in lesson.cells if cell not in lesson.needs]
    inside = [task.name for task in lesson.tasks if task.name not in made]
    names: dict[str, Any] = {"__name__": "lesson", "display": lambda *_, **__: None}
    with _as_if_in(folder), collecting() as collected:
        for statement in needed([s for cell in cells for s in cell.statements], inside):
            exec(compile(ast.Module([statement.node], []), statement.filename, "exec"), names)
    made |= collected
    for task in lesson.tasks:
        made[task.name].stub = task.stub
    return made


@cache
def exercises_in_file(path: Path) -> dict[str, Exercise]:
    """A notebook's own `import` of that name then finds this copy, and never another."""
    spec = spec_from_file_location(path.stem, path)
    if not (path.is_file() and spec and spec.loader):
        raise Refusal(f"{path} is not a .py file. Give the one that makes your exercises.")
    module = module_from_spec(spec)
    sys.modules.setdefault(path.stem, module)
    try:
        with _as_if_in(path.parent), collecting() as made:
            spec.loader.exec_module(module)
    except Exception as error:
        raise Refusal(f"{path.name} could not be run. {type(error).__name__}: {error}") from None
    if not made:
        raise Refusal(f"{path.name} makes no Exercise.")
    return made


@contextmanager
def _as_if_in(folder: Path) -> Iterator[None]:
    """The course's code finds its own modules and data, and what it prints goes nowhere."""
    sys.path.insert(0, str(folder))
    try:
        with chdir(folder), redirect_stdout(io.StringIO()):
            yield
    finally:
        sys.path.remove(str(folder))


def try_out(folder: str, names: list[str]) -> None:
    """Make these exercises as a learner's check does, and try each solution on its own cases."""
    catalogue = Catalogue([Course(Path(folder))], {})
    for name in names:
        exercise = catalogue[name]
        if call := exercise.first_failure(exercise.solution):
            raise Refusal(
                f"For a learner, {call.shown(name)} would not be solved: it "
                f"{call.run.crash or 'gives another answer'}. Put what it needs in its own cell."
            )
        task = next(
            t for each in catalogue.courses[0].lessons for t in each.tasks if t.name == name
        )
        if task.starter and not task.starter.marks and _passes(task.stub, exercise):
            why = f"learners would start from this, and it passes the check for `{name}`"
            raise Refusal(f"{task.starter.place}: {why}. {HOW_TO_MARK}")


def _passes(source: str, exercise: Exercise) -> bool:
    names = dict(getattr(unwrap(exercise.solution), "__globals__", {}))
    outcome = run(lambda: define(source, f"start of {exercise.name}", names), steps_in(1))
    return not outcome.error and exercise.accepts(names[exercise.name])
