"""Chooses which of a learner's definitions counts, for the marks and for the tournament alike.

It is the last that passes its check or, if none does, the last that was begun. A stub never
replaces an answer. The exercises that it calls are in the versions that count for them.
This runs in the hand-in's own process.
"""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

from wordlab.classroom.sandbox.definitions import Definitions, Namespace
from wordlab.course.cells import COURSE_CELL
from wordlab.exercises.catalogue import Catalogue
from wordlab.exercises.exercise import DEFINED, Exercise
from wordlab.exercises.unstarted import is_unstarted
from wordlab.running.program import Program, functions_in, is_learners_code, is_learners_function

CACHED = type(cache(len))


class Version(NamedTuple):
    """It holds places in `Definitions.moments`, so that a new process can find it again."""

    moment: int
    helpers: tuple[tuple[str, int], ...] = ()  # Those that come from another moment.
    passes: bool = False
    is_last: bool = True


@cache
def version_of(found: Definitions, name: str, catalogue: Catalogue) -> Version | None:
    """None if the exercise has not been begun."""
    exercise, last = catalogue[name], None
    for moment in _moments_with(found, exercise):
        plain = Version(moment, is_last=last is None)
        if _passes(found, plain, exercise):
            return plain._replace(passes=True)
        helped = plain._replace(helpers=_other_helpers(found, plain, name, catalogue))
        if helped.helpers and _passes(found, helped, exercise):
            return helped._replace(passes=True)
        last = last or helped
    return last


def restore(found: Definitions, version: Version, replacing: Mapping[str, Any] = {}) -> None:
    """Wind the notebook back. Its functions all share `found.names`, so that is changed."""
    helpers = {name: found.moments[moment][name] for name, moment in version.helpers}
    _set_names(found, {**found.moments[version.moment], **helpers, **replacing})


@contextmanager
def wound_back(
    found: Definitions, version: Version, replacing: Mapping[str, Any] = {}
) -> Iterator[Namespace]:
    restore(found, version, replacing)
    try:
        yield found.names
    finally:
        _set_names(found, found.moments[-1])


def helpers_of(found: Definitions, version: Version, name: str, catalogue: Catalogue) -> list[str]:
    """The exercises that it may build on, and does."""
    with wound_back(found, version) as names:
        used = _used_by(names[name])
    given = _used_by(catalogue[name].solution)
    return [
        each
        for each in used
        if each != name
        and each in catalogue
        and (each in given or _place(each, catalogue) < _place(name, catalogue))
    ]


def is_given(helper: str, exercise: Exercise) -> bool:
    """Does the solution call it too?"""
    return helper in _used_by(exercise.solution)


def is_borrowed(function: Any, exercise: Exercise) -> bool:
    """An import can put wordlab's function, or anyone's solution, under the right name."""
    if str(getattr(function, "__module__", "")).startswith("wordlab."):
        return True
    solutions = [compiled(each.solution) for each in [exercise, *DEFINED.values()]]
    code = compiled(function)
    return code is not None and (
        code.co_filename.startswith(COURSE_CELL) or any(code is each for each in solutions)
    )


def compiled(function: Any) -> Any:
    if isinstance(function, type):  # Its first method stands for it.
        function = next(iter(functions_in(function).values()), function)
    return getattr(inspect.unwrap(function), "__code__", None)


def _moments_with(found: Definitions, exercise: Exercise) -> Iterator[int]:
    """From the last, each one in which the function or something that it uses is different."""
    seen = set()
    for moment in reversed(range(len(found.moments))):
        with wound_back(found, Version(moment)) as names:
            function = names.get(exercise.name)
            if not callable(function) or is_borrowed(function, exercise):
                continue
            state = (id(function), *(id(names.get(each)) for each in _used_by(function)))
            if state in seen or is_unstarted(function, exercise):
                continue
        seen.add(state)
        yield moment


def _passes(found: Definitions, version: Version, exercise: Exercise) -> bool:
    with wound_back(found, version) as names:
        return exercise.accepts(names[exercise.name])


def _other_helpers(
    found: Definitions, version: Version, name: str, catalogue: Catalogue
) -> tuple[tuple[str, int], ...]:
    moments: dict[str, int] = {}
    for helper in helpers_of(found, version, name, catalogue):
        if counts := version_of(found, helper, catalogue):
            moments |= {**dict(counts.helpers), helper: counts.moment}
    here = found.moments[version.moment]
    return tuple((n, at) for n, at in moments.items() if found.moments[at][n] is not here.get(n))


def _used_by(function: Any) -> list[str]:
    return list(Program(function).used) if is_learners_code(function) else []


def _place(name: str, catalogue: Catalogue) -> tuple[int, ...]:
    if name in catalogue.own or not (lesson := catalogue.lesson_with(name)):
        return 1, list(catalogue.own).index(name)
    return 0, lesson.number, [task.name for task in lesson.tasks].index(name)


def _set_names(found: Definitions, names: Namespace) -> None:
    found.names.clear()
    found.names.update(names)
    for value in names.values():
        if isinstance(value, CACHED) and is_learners_function(value):
            value.cache_clear()  # It may hold answers that came from another helper.
