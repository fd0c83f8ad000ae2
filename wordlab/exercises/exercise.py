"""What an exercise is. wordlab's own are made in just the way that a teacher's are."""

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from inspect import getdoc, signature, unwrap
from typing import TYPE_CHECKING, Any

from wordlab.common.errors import Refusal
from wordlab.common.phrases import count, listed, shorten
from wordlab.exercises import arguments
from wordlab.exercises.cases import Call, Case, Wrong, attempt
from wordlab.exercises.forbidden import forbidden_use
from wordlab.exercises.judging import equals_the_solution
from wordlab.running.program import (
    Function,
    Program,
    as_library,
    definition,
    is_learners_function,
    without_docstring,
)
from wordlab.running.values import brief

if TYPE_CHECKING:
    from wordlab.exercises.scenes.scene import Scene
    from wordlab.ui.pictures.picture import Picture

# A learner may take this many steps on a case, and this many more for each of the solution's.
LEAST_STEPS, SLOWER_BY = 1_000_000, 300
QUICK_STEPS, QUICK_SLOWER_BY = 3_000, 40  # The same, for a try that decides no verdict.
MOST_STEPS_OF_A_SOLUTION = 50_000_000
PATIENCE_WITH_A_MISTAKE = 0.05  # Many never end, and the teacher is waiting.

DEFINED: dict[str, "Exercise"] = {}  # Those that this kernel's own cells have made, by name.
_collected: ContextVar[dict[str, "Exercise"] | None] = ContextVar("collected", default=None)


@dataclass(eq=False, repr=False)
class Exercise:
    """Making one lets `check` and `hints` find it, by the name of its solution.

    `inputs` has the arguments of each case: a tuple, a single value or a `Case`. `mistakes` maps
    each known wrong version to what its writer needs to hear. `judge` is for exercises with more
    than one right answer: it is given a `Call`, and raises `Wrong` if that is not acceptable.
    `forbid` has names that an answer may not use. An answer must change its arguments as the
    solution does if `in_place` is true, and leave them alone if it is false.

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
    in_place: bool | None = None  # None goes by what the solution does.

    def __post_init__(self) -> None:
        if not callable(self.solution) or not getattr(self.solution, "__name__", "").isidentifier():
            raise Refusal("An exercise needs its solution first: a function, written with def.")
        self.name: str = self.solution.__name__
        self.stub = ""  # What a learner starts with, if a lesson says.
        self.hints, self.forbid = _as_list(self.hints), _as_list(self.forbid)
        # In a notebook, another function is about to take the solution's name.
        self._as_written, self.solution = self.solution, _own_copy(self.solution)
        self.mistakes = {_own_copy(wrong): reason for wrong, reason in self.mistakes.items()}
        self.call = as_library(self.call)
        if (collected := _collected.get()) is not None:
            collected[self.name] = self
        else:
            self.try_out()
            DEFINED[self.name] = self

    def mistake(self, wrong: Function) -> Function:
        """A decorator for a known wrong version, whose docstring is what its writer needs to hear.

        It returns the solution, so a wrong version can have the exercise's name and not take it.
        """
        if not (reason := " ".join((getdoc(wrong) or "").split())):
            raise Refusal("A known mistake needs a docstring, which says what is wrong with it.")
        version = _own_copy(wrong)
        if _collected.get() is None:
            self._must_fail(version, reason)
        self.mistakes = {**self.mistakes, version: reason}
        return self._as_written

    @cached_property
    def cases(self) -> list[Case]:
        """From small to large, so that the first to fail is the easiest to think about."""
        given = self.inputs() if callable(self.inputs) else self.inputs
        cases = (
            each if isinstance(each, Case) else Case(each if isinstance(each, tuple) else (each,))
            for each in given
        )
        return sorted(cases, key=lambda case: case.size)

    @cached_property
    def parameters(self) -> list[str]:
        with suppress(ValueError):  # Some built-in functions do not say.
            return list(signature(self.solution).parameters)
        return []

    @property
    def heading(self) -> str:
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

    @cached_property
    def works_in_place(self) -> bool:
        """A teacher's own judge has the last word, unless `in_place` is given."""
        if self.in_place is None and self.judge is equals_the_solution:
            changeable = (case for case in self.cases if arguments.could_change(case))
            return any(arguments.is_in_place(self.solved(case)) for case in changeable)
        return bool(self.in_place)

    def solved(self, case: Case) -> Call:
        """The solution's own call."""
        if case.solved is None:
            case.solved = attempt(self.call, self.solution, case, MOST_STEPS_OF_A_SOLUTION)
        return case.solved

    def budget(self, case: Case) -> int:
        return case.budget or LEAST_STEPS + SLOWER_BY * self.solved(case).run.steps

    def quick_budget(self, case: Case) -> int:
        return QUICK_STEPS + QUICK_SLOWER_BY * self.solved(case).run.steps

    def try_on(self, function: Function, case: Case, budget: int) -> Call:
        """One call, and its verdict."""
        solved = self.solved(case)
        call = attempt(self.call, function, case, budget)
        if not call.failed:
            try:
                self._judge(call, solved)
            except Wrong as wrong:
                call.wrong = wrong
        return call

    def _judge(self, call: Call, solved: Call) -> None:
        if self.works_in_place:
            arguments.must_change_as(solved, call)
            if solved.value is None and any(call.value is each for each in call.arguments):
                return  # Handing the list back as well does no harm.
        self.judge(call)
        if self.in_place is False:
            arguments.must_be_unchanged(call)

    def first_failure(self, function: Function, patience: float = 1) -> Call | None:
        calls = (self.try_on(function, c, round(patience * self.budget(c))) for c in self.cases)
        return next((call for call in calls if call.failed), None)

    def accepts(self, function: Function) -> bool:
        return not forbidden_use(function, self.forbid) and not self.first_failure(function)

    def try_out(self) -> None:
        """So that a teacher hears of a slip now, and not from the class."""
        if not self.cases:
            raise Refusal(f"The exercise {self.name} needs at least one input.")
        if used := forbidden_use(self.solution, self.forbid):
            raise Refusal(f"The solution of {self.name} uses `{used.name}`, which it forbids.")
        if call := self.first_failure(self.solution):
            fault = call.run.crash or "is not accepted by its own judge, or changes its answer"
            raise Refusal(f"For {call.shown(self.name)}, the solution {fault}.")
        for wrong, reason in self.mistakes.items():
            self._must_fail(wrong, reason)

    def _must_fail(self, wrong: Function, reason: str) -> None:
        if not self.first_failure(wrong, PATIENCE_WITH_A_MISTAKE):
            raise Refusal(
                f'The mistake "{shorten(reason, 60)}" passes. Add an input to {self.name} that it '
                "fails, or see whether the solution has this mistake too."
            )

    def __repr__(self) -> str:
        """What a teacher sees under its cell, and what nbval compares."""
        sizes = {"case": self.cases, "hint": self.hints, "known mistake": self.mistakes}
        solved = self.solved(self.example)
        lines = [
            f"{self.name}: {listed(count(len(many), kind) for kind, many in sizes.items())}",
            f"{solved.shown(self.name)}  →  {brief(solved.value, 8)}",
        ]
        if self.works_in_place:
            lines.append("An answer must change its arguments as the solution does.")
        return "\n".join(lines)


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
    return Program(function).copy() if is_learners_function(function) else function
