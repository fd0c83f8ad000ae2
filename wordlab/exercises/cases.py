"""One input for an exercise, and one call of a function on it."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sized
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from wordlab.common.immutable import State
from wordlab.running.limit import Run, run
from wordlab.running.meter import TooSlow
from wordlab.running.program import Function, as_library
from wordlab.running.values import brief
from wordlab.words import WordList

MOST_YIELDED = 200_000


class Wrong(BaseException):
    """An answer that is not acceptable. `problem` is a fact about it, never a guess at its cause.

    Not an Exception, so that a Spy can raise it through a learner's `except Exception`.
    """

    def __init__(self, expected: str, problem: str = "", actual: str = "") -> None:
        self.expected, self.problem, self.actual = expected, problem, actual


class BrokenRule(Wrong):
    """The `problem` is itself the cause, so no other is looked for."""


class Spy:
    """An argument that notes how the learner's code uses it."""

    size = 0  # How much there is to think about in it.

    def __init__(self) -> None:
        self.log: list[Any] = []
        self.objection: Wrong | None = None

    def fresh(self) -> "Spy":
        spy = object.__new__(type(self))
        vars(spy).update(vars(self), log=[], objection=None)
        return spy

    def story(self) -> str:
        """What was done with it, for the report."""
        return ""

    def lend(self, function: Function) -> Function | None:
        """A spy that is not handed over as an argument gives the function to call instead."""
        return None

    def shown(self, name: str, arguments: str) -> str:
        """The whole call, for a spy that is not handed over."""
        return ""

    def protest(self, wrong: Wrong) -> None:
        self.objection = wrong  # Kept, because a bare `except:` could swallow it.
        raise wrong


@dataclass(eq=False)
class Case:
    arguments: tuple[Any, ...]
    where: str = ""  # What the arguments themselves do not show.
    example: bool = False
    budget: int = 0  # In steps, if it is not to depend on the solution.
    if_slow: str = ""  # Why that budget matters.
    solved: "Call | None" = None
    growing: "tuple[list[Case], ...]" = ()  # Small ones and large ones, whose steps it compares.

    def __post_init__(self) -> None:
        self.arguments = tuple(as_library(_apart(each)) for each in self.arguments)

    @cached_property
    def size(self) -> int:
        return size_of(self.arguments)


@dataclass(eq=False)
class Call:
    function: Function
    case: Case
    arguments: tuple[Any, ...]  # The copies that the function was given, as it left them.
    run: Run
    wrong: Wrong | None = None
    effects: list[str] = field(default_factory=list)  # What else it did, if that is judged.
    noise: float = 0  # Between two decimals, a difference that is too small to count.

    @property
    def value(self) -> Any:
        """What the function returned."""
        return self.run.value

    @property
    def expected(self) -> Any:
        """What the solution returns."""
        return self.case.solved and self.case.solved.value

    @property
    def failed(self) -> bool:
        return self.wrong is not None or self.run.error is not None

    @property
    def is_wrong_in_value(self) -> bool:
        """Was it refused for what it returned, and not for something else that it did?"""
        return self.run.error is None and self.wrong is not None and not self.wrong.actual

    @property
    def spies(self) -> list[Spy]:
        return [each for each in self.arguments if isinstance(each, Spy)]

    def shown(self, name: str) -> str:
        where = f", where {self.case.where}" if self.case.where else ""
        *first, last = self.case.arguments or [None]
        own = isinstance(last, Spy) and last.shown(name, ", ".join(map(brief, first)))
        return (own or f"{name}({', '.join(map(brief, self.case.arguments))})") + where


def as_case(given: Any) -> Case:
    if isinstance(given, Case):
        return given
    return Case(given if isinstance(given, tuple) else (given,))


def attempt(call: Callable[..., Any], function: Function, case: Case, budget: int) -> Call:
    arguments = fresh(case.arguments)
    made = Call(function, case, arguments, run(work(call, function, arguments), budget))
    made.wrong = next((spy.objection for spy in made.spies if spy.objection), None)
    return made


def work(call: Callable[..., Any], function: Function, arguments: tuple[Any, ...]) -> Function:
    """What is run for a case, whether to judge it, to find a reason or to step through it."""
    if arguments and isinstance(last := arguments[-1], Spy) and (lent := last.lend(function)):
        function, arguments = lent, arguments[:-1]
    return lambda: settled(call(function, *arguments))


def settled(value: Any) -> Any:
    """A generator has not done its work until it is read."""
    if isinstance(value, Iterator):
        value = list(islice(value, MOST_YIELDED + 1))
        if len(value) > MOST_YIELDED:
            raise TooSlow(f"was still giving values after {MOST_YIELDED:,} of them")
    return without_numpy(list(value) if isinstance(value, deque) else value)


def _apart(value: Any) -> Any:
    """Equal values as different objects, as they would be if typed, so `is` cannot do for `==`."""
    if type(value) in (list, tuple) and len(value) <= 100:
        return type(value)(map(_apart, value))
    if type(value) is str:
        return "".join(list(value))
    return value + 1 - 1 if type(value) is int else value


def without_numpy(value: Any) -> Any:
    """numpy's numbers as Python's own, alone or in a list or tuple, so that no judge need know."""
    scalar: Any = getattr(sys.modules.get("numpy"), "generic", ())
    if type(value) in (list, tuple) and any(issubclass(k, scalar) for k in set(map(type, value))):
        return type(value)(each.item() if isinstance(each, scalar) else each for each in value)
    return value.item() if isinstance(value, scalar) else value


def fresh(value: Any) -> Any:
    """A copy, so that a function which changes its arguments cannot spoil a later call."""
    if isinstance(value, str | int | float | State | WordList | None):
        return value
    if isinstance(value, Spy):
        return value.fresh()
    if type(value) in (list, tuple, set):
        flat = set(map(type, value)) <= {str, int}
        return type(value)(value if flat else map(fresh, value))
    if type(value) is dict:
        return {key: fresh(item) for key, item in value.items()}
    return deepcopy(value)


def size_of(value: Any) -> int:
    """About how much a reader has to take in."""
    if isinstance(value, Spy):
        return value.size
    if isinstance(value, int):
        return abs(value).bit_length()
    if isinstance(value, list | tuple | set | dict):
        return sum(1 + size_of(item) for item in value)
    if isinstance(value, State):
        return size_of(list(getattr(value, "words", ())))
    return len(value) if isinstance(value, Sized) else 1
