"""Runs the check of one exercise."""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from wordlab.common.phrases import count, listed
from wordlab.exercises import progress
from wordlab.exercises.catalogue import IN_THIS_KERNEL, Catalogue
from wordlab.exercises.diagnosis import Diagnosis, diagnose
from wordlab.exercises.diagnosis.broken_cell import broken_cell, misnamed
from wordlab.exercises.exercise import Exercise
from wordlab.exercises.forbidden import forbidden_use
from wordlab.exercises.report import failure_details, place_details, syntax_details
from wordlab.exercises.results import FAILED, NOT_STARTED, PASSED, Details, Marked, Result
from wordlab.exercises.survey import survey
from wordlab.exercises.unstarted import gaps_left, is_unstarted
from wordlab.running.limit import steps_in
from wordlab.running.values import brief

SECONDS = 4.0
BY_NAME: Any = object()


def check(name: str, function: Callable[..., Any] = BY_NAME, *, seconds: float = SECONDS) -> Result:
    """Try a learner's function on many inputs, and report one that fails, and why.

    With no function, it checks the one called `name`. The result is true only if it passed.
    The steps that each case may take are in proportion to `seconds`.
    """
    exercise, caller = IN_THIS_KERNEL[name], sys._getframe(1)
    patience = steps_in(seconds) / steps_in(SECONDS)
    if function is BY_NAME:
        function = {**caller.f_globals, **caller.f_locals}.get(name, BY_NAME)
    if (result := _unready(exercise, function)) is None:
        result = judge(exercise, function, IN_THIS_KERNEL, patience)
    (progress.passed.add if result else progress.passed.discard)(name)
    return replace(result, progress=progress.progress_in_words(name, caller.f_globals))


def judge(
    exercise: Exercise, function: Callable[..., Any], others: Catalogue, patience: float = 1
) -> Result:
    """`others` has the exercises that this one may call, so that their faults are named as such."""
    name = exercise.name
    if is_unstarted(function, exercise):
        return Result(name, NOT_STARTED, (("Next", _first_step(function)), *_rules(exercise)))
    if used := forbidden_use(function, exercise.forbid):
        why = f"This exercise is to be done without `{used.name}`. Write those steps yourself."
        return Result(name, FAILED, (("Why", why), *place_details("Look at", used.place)))
    if (call := exercise.first_failure(function, patience)) is None:
        tried = (("Tried", count(len(exercise.cases), "case")),)
        return Result(name, PASSED, tried, (exercise, function, exercise.example))
    gaps = gaps_left(function)
    found = survey(exercise, call, patience)
    diagnosis = (
        Diagnosis(found.shown, _first_step(function))
        if gaps
        else diagnose(exercise, function, found, others)
    )
    details = failure_details(name, found, diagnosis)
    return Result(name, FAILED, details, (exercise, function, diagnosis.failure.case))


def _rules(exercise: Exercise) -> Details:
    return (("Rule", rules),) if (rules := exercise.demands.rules) else ()


def _first_step(function: Any) -> str:
    gaps = gaps_left(function)
    if len(gaps) > 1:
        return f"Replace each ... with your code, on lines {listed(map(str, gaps))}."
    return f"Replace the ... on line {gaps[0]} with your code." if gaps else "Write your code."


def _unready(exercise: Exercise, function: Any) -> Result | None:
    name, is_missing = exercise.name, function is BY_NAME
    if fault := broken_cell(name, None if is_missing else function):
        return Result(
            name, FAILED, syntax_details(fault), _marked=Marked(fault.number, fault.parts)
        )
    if (is_missing or is_unstarted(function, exercise)) and (other := misnamed(name)):
        why = f"Your function is called `{other}`, and it must be `{name}`. Change its `def` line."
        return Result(name, FAILED, (("Why", why),))
    if is_missing:
        kind = "class" if isinstance(exercise.solution, type) else "function"
        step = (
            f"There is no {kind} called `{name}` yet. Begin your code with `{exercise.heading}`. "
            "(In a plain notebook, run its cell before this one.)"
        )
        return Result(name, NOT_STARTED, (("Next", step), *_rules(exercise)))
    if not callable(function):
        why = (
            f"`{name}` is {brief(function, 4, 30)} here, and not a function. Do not give its name "
            "to a variable, and do not call it before it is handed to the check."
        )
        return Result(name, FAILED, (("Why", why),))
    return None
