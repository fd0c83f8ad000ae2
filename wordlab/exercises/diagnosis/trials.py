"""Tries many versions of a function quickly, within a fixed allowance of steps."""

from dataclasses import replace
from functools import cached_property

from wordlab.exercises.cases import Call, Case, fresh, work
from wordlab.exercises.catalogue import Catalogue
from wordlab.exercises.diagnosis.extra_cases import extra_cases
from wordlab.exercises.exercise import Exercise
from wordlab.exercises.survey import Survey
from wordlab.running.meter import TooBig, TooHeavy
from wordlab.running.program import Function
from wordlab.running.recording import Line, lines_run

# In units of about a line of Python. Repairs are looked for within the first, and all ends at the
# second. Besides steps there is getting a call ready, copying its input, and each use of a Spy.
ALLOWANCE, MOST_WORK = 3_000_000, 5_500_000
COST_OF_A_STEP, COST_OF_A_CALL, COST_OF_AN_ITEM, COST_OF_A_USE = 3, 500, 5, 300
COST_OF_A_VERSION = 1000
COST_OF_A_STOP: dict[type, int] = {TooBig: 100_000, TooHeavy: MOST_WORK // 2}
LARGE = 8_000  # Steps. A case that costs the solution ten times this in work is tried last.
SAMPLE = 20


class GiveUp(Exception):
    """The search has done all the work that it may."""


class Trials:
    def __init__(self, exercise: Exercise, survey: Survey, catalogue: Catalogue) -> None:
        self.exercise, self.survey, self.catalogue = exercise, survey, catalogue
        self.failure, self.solution = survey.shown, exercise.solution_tree
        others = (case for case in exercise.cases if case is not self.failure.case)
        self.cases = [self.failure.case, *sorted(others, key=self.is_large)]
        self._costs: list[int] = [0]  # The work done, in a list so that `turned_to` can share it.
        self._allowed = ALLOWANCE

    def turned_to(self, failure: Call) -> "Trials":
        other = Trials(self.exercise, replace(self.survey, shown=failure), self.catalogue)
        other._costs = self._costs
        return other

    @property
    def spent(self) -> bool:
        return self._costs[0] >= self._allowed

    def spend(self, work: int) -> None:
        self._costs[0] += work
        if self._costs[0] > MOST_WORK:
            raise GiveUp

    def hurry(self, share: float) -> None:
        self._allowed = min(self._allowed, self._costs[0] + round(ALLOWANCE * share))

    def is_large(self, case: Case) -> bool:
        return _work_of(self.exercise.solved(case)) > 10 * LARGE

    def call(self, function: Function, case: Case) -> Call:
        call = self.exercise.try_on(function, case, self.exercise.quick_budget(case))
        copying = COST_OF_AN_ITEM * (case.size - sum(spy.size for spy in call.spies))
        stopping = COST_OF_A_STOP.get(type(call.run.error), 0)
        self.spend(COST_OF_A_CALL + copying + _work_of(call) + stopping)
        return call

    def lines_run(self, function: Function, case: Case) -> list[Line]:
        arguments, budget = fresh(case.arguments), 8 * self.exercise.quick_budget(case)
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


def _work_of(call: Call) -> int:
    uses = sum(len(spy.log) for spy in call.spies)
    return COST_OF_A_STEP * call.run.steps + COST_OF_A_USE * uses
