"""What an exercise is. wordlab's own are made in just the way that a teacher's are."""

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property, partial
from inspect import getdoc, signature, unwrap
from random import Random
from typing import TYPE_CHECKING, Any

from wordlab.common.errors import Refusal
from wordlab.common.phrases import count, listed
from wordlab.exercises import errors, growth, objects, trying_out
from wordlab.exercises.cases import Call, Case, Wrong, as_case, attempt
from wordlab.exercises.demands import Demands
from wordlab.exercises.forbidden import forbidden_use
from wordlab.exercises.judging import equals_the_solution
from wordlab.running.program import (
    Function,
    Program,
    as_library,
    definition,
    is_learners_code,
    without_docstring,
)
from wordlab.running.values import brief

if TYPE_CHECKING:
    from wordlab.exercises.scenes.scene import Scene
    from wordlab.ui.pictures.picture import Picture

# A learner may take this many steps on a case, and this many more for each of the solution's.
LEAST_STEPS, SLOWER_BY = 1_000_000, 300
QUICK_STEPS, QUICK_SLOWER_BY = 1_000, 40  # The same, for a try that decides no verdict.
MOST_STEPS_OF_A_SOLUTION = 10_000_000
RANDOM_CASES = 100

DEFINED: dict[str, "Exercise"] = {}  # Those that this kernel's own cells have made, by name.
_collected: ContextVar[dict[str, "Exercise"] | None] = ContextVar("collected", default=None)


@dataclass(eq=False, repr=False)
class Exercise:
    """Making one lets `check` and `hints` find it, by the name of its solution.

    `inputs` has the arguments of each case: a tuple, a single value or a `Case`. `mistakes` maps
    each known wrong version to what its writer needs to hear. `judge` is for exercises with more
    than one right answer: it is given a `Call`, and raises `Wrong` if that is not acceptable.
    `forbid` has names that an answer may not use. An answer must change its arguments as the
    solution does if `in_place` is true, and leave them alone if it is false. `random_input` makes
    one more input from an `rng`, and `growth` makes one from a size and an `rng`.

    >>> def double(number):
    ...     return 2 * number
    >>> from wordlab.exercises import check
    >>> _ = Exercise(double, [0, 1, -7])
    >>> bool(check("double", lambda n: n + n)), bool(check("double", lambda n: n * n))
    (True, False)
    """

    solution: Function
    inputs: Iterable[Any] | Callable[[], Iterable[Any]]
    hints: Sequence[str] = ()
    _: KW_ONLY
    mistakes: Mapping[Function, str] = field(default_factory=dict)
    judge: Callable[[Call], None] = equals_the_solution
    stretch: bool = False
    picture: "Callable[[Scene], Picture | None] | None" = None
    call: Callable[..., Any] = lambda function, *arguments: function(*arguments)
    forbid: Sequence[str] = ()
    in_place: bool | None = None  # None goes by what the solution does, as for `prints`.
    prints: bool | None = None
    random_input: Callable[[Random], Any] | None = None
    growth: Callable[[int, Random], Any] | None = None

    def __post_init__(self) -> None:
        if not callable(self.solution) or not getattr(self.solution, "__name__", "").isidentifier():
            raise Refusal("An exercise needs its solution first: a function or a class.")
        self.name: str = self.solution.__name__
        self.stub = ""  # What a learner starts with, if a lesson says.
        self.hints, self.forbid = _as_list(self.hints), _as_list(self.forbid)
        # In a notebook, another function is about to take the solution's name.
        self._as_written, self.solution = self.solution, _own_copy(self.solution)
        self.mistakes = {_own_copy(wrong): reason for wrong, reason in self.mistakes.items()}
        self.call, self.demands = as_library(self.call), Demands(self)
        if (collected := _collected.get()) is not None:
            collected[self.name] = self
        else:
            trying_out.try_out(self)
            DEFINED[self.name] = self

    def mistake(self, wrong: Function) -> Function:
        """A decorator for a known wrong version, whose docstring is what its writer needs to hear.

        It returns the solution, so a wrong version can have the exercise's name and not take it.
        """
        if not (reason := " ".join((getdoc(wrong) or "").split())):
            raise Refusal("A known mistake needs a docstring, which says what is wrong with it.")
        version = _own_copy(wrong)
        if _collected.get() is None:
            trying_out.must_fail(self, version, reason)
        self.mistakes = {**self.mistakes, version: reason}
        return self._as_written

    @cached_property
    def cases(self) -> list[Case]:
        """From small to large, so that the first to fail is the easiest to think about."""
        given = list(self.inputs() if callable(self.inputs) else self.inputs)
        if self.random_input:
            given += [self.random_input(Random(seed)) for seed in range(RANDOM_CASES)]
        if isinstance(self.solution, type):
            cases = objects.cases_for(self.solution, given)
        else:
            cases = [*map(as_case, given), *(growth.cases_for(self.growth) if self.growth else ())]
        return sorted(cases, key=lambda case: case.size)

    @cached_property
    def parameters(self) -> list[str]:
        with suppress(ValueError):  # Some built-in functions do not say.
            return list(signature(self.solution).parameters)
        return []

    @property
    def heading(self) -> str:
        if isinstance(self.solution, type):
            return f"class {self.name}:"
        return f"def {self.name}({', '.join(self.parameters)}):"

    @property
    def example(self) -> Case:
        """The case to watch when none has failed."""
        marked = (case for case in self.cases if case.example)
        return next(marked, self.cases[len(self.cases) // 2])

    @property
    def solution_tree(self) -> ast.FunctionDef | None:
        code = getattr(unwrap(self.solution), "__code__", None)
        tree = definition(code) if code else None
        return without_docstring(tree) if tree else None

    def solved(self, case: Case, budget: int = MOST_STEPS_OF_A_SOLUTION) -> Call:
        """The solution's own call."""
        if case.solved is None:
            case.solved = attempt(self.call, self.solution, case, max(budget, case.budget))
            if case.solved.run.printed.strip() and self.prints is not False:
                errors.accept_exit(case.solved)
            if meant := errors.meant_by(case.solved):
                errors.accept(case.solved, meant)
        return case.solved

    def budget(self, case: Case) -> int:
        return case.budget or LEAST_STEPS + SLOWER_BY * self.solved(case).run.steps

    def quick_budget(self, case: Case) -> int:
        return QUICK_STEPS + QUICK_SLOWER_BY * self.solved(case).run.steps

    def try_on(self, function: Function, case: Case, budget: int) -> Call:
        """One call, and its verdict."""
        solved = self.solved(case)
        call = attempt(self.call, function, case, budget)
        if isinstance(solved.value, errors.Raised):
            errors.accept(call, solved.value)
        elif self.demands.prints and solved.value is None:
            errors.accept_exit(call)
        call.effects = self.demands.effects_of(call)
        if not call.failed:
            try:
                self.demands.judge(call, solved)
                if case.growing:
                    run = partial(attempt, self.call, function, budget=budget)
                    growth.must_grow_as(self.solved, run, case)
            except Wrong as wrong:
                call.wrong = wrong
        return call

    def first_failure(self, function: Function, patience: float = 1) -> Call | None:
        calls = (self.try_on(function, c, round(patience * self.budget(c))) for c in self.cases)
        return next((call for call in calls if call.failed), None)

    def accepts(self, function: Function) -> bool:
        return not forbidden_use(function, self.forbid) and not self.first_failure(function)

    def __repr__(self) -> str:
        """What a teacher sees under its cell, and what nbval compares."""
        sizes = {"case": self.cases, "hint": self.hints, "known mistake": self.mistakes}
        solved = self.solved(self.example)
        gives = [brief(solved.value, 8)] if self.demands.returns or not self.demands.prints else []
        gives += [f"it prints {brief(solved.run.printed.rstrip())}"] * self.demands.prints
        return (
            f"{self.name}: {listed(count(len(many), kind) for kind, many in sizes.items())}\n"
            f"{solved.shown(self.name)}  →  {', and '.join(gives)}\n"
            f"An answer is judged by {listed(self.demands.judged())}. {self.demands.rules}"
        ).rstrip()


@contextmanager
def collecting() -> Iterator[dict[str, Exercise]]:
    """Gathers the exercises that are made inside the block. They are not listed, or tried out."""
    made: dict[str, Exercise] = {}
    token = _collected.set(made)
    try:
        yield made
    finally:
        _collected.reset(token)


def _as_list(texts: Sequence[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def _own_copy(function: Any) -> Function:
    return Program(function).copy() if is_learners_code(function) else function
