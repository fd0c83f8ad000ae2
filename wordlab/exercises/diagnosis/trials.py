"""Tries many versions of a function quickly, within a fixed allowance of steps."""

from dataclasses import replace
from functools import cached_property

from wordlab.exercises.cases import Call, Case, fresh, work
from wordlab.exercises.catalogue import Catalogue
from wordlab.exercises.diagnosis.extra_cases import extra_cases
from wordlab.exercises.exercise import Exercise
from wordlab.exercises.survey import Survey
from wordlab.running.meter import TooHeavy
from wordlab.running.program import Function
from wordlab.running.recording import Line, lines_run

ALLOWANCE = 3_500_000
# Work that is not counted as steps: getting a call ready, copying its input, and each use of a Spy.
COST_OF_A_CALL, COST_OF_AN_ITEM, COST_OF_A_USE = 500, 5, 300
COST_OF_A_VERSION = 1000
LARGE = 20_000  # Steps of the solution. Larger cases are tried last.
SAMPLE = 20


class GiveUp(Exception):
    """The versions are too slow to try, in a way that steps do not show."""


class Trials:
    def __init__(self, exercise: Exercise, survey: Survey, catalogue: Catalogue) -> None:
        self.exercise, self.survey, self.catalogue = exercise, survey, catalogue
        self.failure, self.solution = survey.shown, exercise.solution_tree
        others = (case for case in exercise.cases if case is not self.failure.case)
        self.cases = [self.failure.case, *sorted(others, key=self.is_large)]
        self._left, self._heavy_calls = ALLOWANCE, 0

    def turned_to(self, failure: Call) -> "Trials":
        return Trials(self.exercise, replace(self.survey, shown=failure), self.catalogue)

    @property
    def spent(self) -> bool:
        return self._left <= 0

    def spend(self, steps: int) -> None:
        self._left -= steps

    def hurry(self, share: float) -> None:
        self._left = min(self._left, round(ALLOWANCE * share))

    def is_large(self, case: Case) -> bool:
        return self.exercise.solved(case).run.steps > LARGE

    def call(self, function: Function, case: Case) -> Call:
        call = self.exercise.try_on(function, case, self.exercise.quick_budget(case))
        self._heavy_calls += isinstance(call.run.error, TooHeavy)
        if self._heavy_calls > 1:
            raise GiveUp
        self.spend(
            call.run.steps
            + COST_OF_A_CALL
            + COST_OF_AN_ITEM * (case.size - sum(spy.size for spy in call.spies))
            + COST_OF_A_USE * sum(len(spy.log) for spy in call.spies)
        )
        return call

    def lines_run(self, function: Function, case: Case) -> list[Line]:
        arguments, budget = fresh(case.arguments), 3 * self.exercise.quick_budget(case)
        lines, ran = lines_run(work(self.exercise.call, function, arguments), budget)
        self.spend(COST_OF_A_CALL + ran.steps)
        return lines

    def mends(self, function: Function) -> bool:
        """Does it pass the case that failed?"""
        return not self.call(function, self.failure.case).failed

    def first_failure(self, function: Function, skipping: int = 0) -> Call | None:
        for place, case in enumerate(self.cases[skipping:], skipping):
            if (call := self.call(function, case)).failed:
                # A case that has caught one version will probably catch the next.
                self.cases.insert(min(place, 1), self.cases.pop(place))
                return call
        return None

    def passes(self, function: Function) -> bool:
        return self.first_failure(function) is None

    def breaks_nothing(self, function: Function) -> bool:
        passed = set(self.survey.passed)
        return not any(self.call(function, case).failed for case in self.cases if case in passed)

    def failures(self, function: Function, cases: list[Case]) -> set[Case]:
        return {case for case in cases if self.call(function, case).failed}

    @cached_property
    def extra(self) -> list[Case]:
        return extra_cases(self.exercise)

    @cached_property
    def sample(self) -> list[Case]:
        """Small cases of every sort, and the extra ones."""
        small = [case for case in self.exercise.cases if not self.is_large(case)]
        return small[:: 1 + len(small) // SAMPLE] + self.extra
