"""How a wrong answer does on all the cases, and which failure would teach the most."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import log2

from wordlab.common.phrases import count
from wordlab.exercises.cases import BrokenRule, Call, Case
from wordlab.exercises.exercise import Exercise
from wordlab.running.meter import TooHeavy, TooSlow

ALLOWANCE = 300_000  # Steps, for all the cases after the first that failed.
# How unusual an argument makes a case. A point counts for as much as doubling the case's size.
EMPTY, SINGLE, SLIGHT = 100, 2, 1


@dataclass(frozen=True)
class Survey:
    shown: Call
    passed: list[Case]
    failures: list[Call]
    complete: bool  # False if some cases were left, because they would have taken too long.
    others: list[Call]  # Ordinary failures of other sorts than the one shown, crashes first.
    only_when: str = ""  # What every failure has, and no pass: "`words` is empty".

    @property
    def misses_a_case(self) -> bool:
        """Does it fail only when it is given nothing?"""
        return self.only_when.endswith(("empty", " 0"))

    def __str__(self) -> str:
        tried = count(len(self.passed) + len(self.failures), "case")
        tally = f"{len(self.passed):,} of {tried}{'' if self.complete else ' tried'}"
        rest = f". It fails only when {self.only_when}. The rest works." if self.only_when else ""
        return tally + rest


def survey(exercise: Exercise, first: Call, patience: float) -> Survey:
    place = exercise.cases.index(first.case)
    passed, failures, slow = exercise.cases[:place], [first], []
    left = 0 if isinstance(first.run.error, TooHeavy) else ALLOWANCE
    for case in exercise.cases[place + 1 :]:
        if left > 0:
            call = exercise.try_on(first.function, case, min(exercise.quick_budget(case), left))
            uses = sum(len(spy.log) for spy in call.spies)  # Each costs far more than a step.
            left -= left if isinstance(call.run.error, TooHeavy) else call.run.steps + 10 * uses
            if isinstance(call.run.error, TooSlow):
                slow.append(call)  # With its whole budget, it might yet pass.
            elif call.failed:
                failures.append(call)
            else:
                passed.append(case)
    shown, others = first, []
    if not isinstance(first.wrong, BrokenRule) and not isinstance(first.run.error, TooSlow):
        if (best := _clearest_first(exercise, failures + slow)[0]) in slow:
            budget = round(patience * exercise.budget(best.case))
            if (call := exercise.try_on(first.function, best.case, budget)).failed:
                failures.append(call)
        shown, *rest = _clearest_first(exercise, failures)
        others = _of_other_sorts(exercise, shown, rest)
    complete = len(passed) + len(failures) == len(exercise.cases)
    only_when = _only_when(exercise, passed, failures) if complete else ""
    return Survey(shown, passed, failures, complete, others, only_when)


def _clearest_first(exercise: Exercise, failures: list[Call]) -> list[Call]:
    """Small, but ordinary: `[]` hides most mistakes. A wrong answer comes before a broken rule."""
    most_fail = 2 * len(failures) > len(exercise.cases)

    def obscurity(call: Call) -> tuple[bool, bool, float]:
        oddness = _oddness(exercise, call.case)
        chosen = most_fail and call.case.example
        return isinstance(call.wrong, BrokenRule), not chosen, oddness + log2(1 + call.case.size)

    return sorted(failures, key=obscurity)


def _of_other_sorts(exercise: Exercise, shown: Call, rest: list[Call]) -> list[Call]:
    def sort_of(call: Call) -> tuple[int, type, type]:
        return (
            call.run.crash.number if call.run.crash else 0,
            type(call.run.error),
            type(call.value),
        )

    found = {sort_of(shown): shown}
    for call in rest:
        is_ordinary = _oddness(exercise, call.case) < _oddness(exercise, shown.case) + EMPTY / 2
        if is_ordinary and not isinstance(call.wrong, BrokenRule):
            found.setdefault(sort_of(call), call)
    return sorted(list(found.values())[1:], key=lambda call: call.run.crash is None)


def _oddness(exercise: Exercise, case: Case) -> int:
    return sum(points for _, points in _edges(exercise, case))


def _only_when(exercise: Exercise, passed: list[Case], failures: list[Call]) -> str:
    def edges(case: Case) -> list[str]:
        return [words for words, _ in _edges(exercise, case) if words]

    harmless = {edge for case in passed for edge in edges(case)}
    shared = (
        edge
        for edge in edges(failures[0].case)
        if edge not in harmless and all(edge in edges(call.case) for call in failures)
    )
    return next(shared, "") if len(passed) >= len(failures) else ""


def _edges(exercise: Exercise, case: Case) -> Iterator[tuple[str, int]]:
    """What is unusual about a case, in words if that could explain a failure, and in points."""
    given = list(zip(exercise.parameters, case.arguments, strict=False))
    for name, value in given:
        if isinstance(value, list | tuple | set | dict | str):
            if not value:
                yield f"`{name}` is empty", EMPTY
            elif len(value) == 1 and not isinstance(value, str):
                yield f"`{name}` has one item", SINGLE
            elif len(value) <= 2:
                yield "", SLIGHT
        elif type(value) is int and value in (0, 1):
            yield f"`{name}` is {value}", SLIGHT if value else 2 * SINGLE
    for (name, value), (other, twin) in combinations(given, 2):
        if type(value) in (int, str) and type(twin) is type(value) and value == twin:
            yield f"`{name}` equals `{other}`", SINGLE
