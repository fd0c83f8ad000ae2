"""What a check works with: a way to call the learner's function, and to say what is wrong."""

import reprlib
from collections import deque
from collections.abc import Callable, Iterator
from copy import copy
from itertools import islice
from random import Random
from typing import Any

BRIEF = reprlib.Repr()
BRIEF.maxlist = BRIEF.maxset = BRIEF.maxdict = BRIEF.maxtuple = 16
BRIEF.maxstring = BRIEF.maxother = 70
NO_RESULT = (
    "Your function returned None. Does it always reach a return with the answer? "
    "print and reverse give None, and a return inside a loop ends the loop."
)


class Wrong(BaseException):
    """Not an Exception, so that it passes through a learner's `except Exception`."""

    def __init__(self, expected: str, actual: str, why: str = "") -> None:
        self.expected, self.actual, self.why = expected, actual, why


class Trial:
    """Calls the function, and remembers the latest input in case that call goes wrong."""

    def __init__(self, name: str, function: Callable[..., Any]) -> None:
        self._name, self._function = name, function
        self.input, self.calls = "", 0

    def __call__(self, *arguments: Any, where: str = "") -> Any:
        shown = map(_shown, arguments)
        self.input = f"{self._name}({', '.join(shown)})" + (f", where {where}" if where else "")
        self.calls += 1
        # Copies, so that a function which changes its arguments cannot spoil later cases.
        copies = (copy(each) if isinstance(each, list | set | dict) else each for each in arguments)
        result = self._function(*copies)
        return list(islice(result, 10_000)) if isinstance(result, Iterator | deque) else result


def _shown(argument: Any) -> str:
    if isinstance(argument, Random):
        return "rng"
    return str(argument.__name__) if callable(argument) else BRIEF.repr(argument)


def expect(actual: Any, expected: Any, *clues: tuple[object, str]) -> None:
    """Fail unless they are equal, with the first clue whose condition holds."""
    if not same(actual, expected):
        unordered = isinstance(expected, set)
        shown = (
            f"{BRIEF.repr(sorted(expected))}, in any order" if unordered else BRIEF.repr(expected)
        )
        fail(shown, actual, (actual is None, NO_RESULT), *clues)


def fail(expected: str, actual: Any, *clues: tuple[object, str]) -> None:
    why = next((why for holds, why in [*clues, (actual is None, NO_RESULT)] if holds), "")
    raise Wrong(expected, BRIEF.repr(actual), why)


def same(actual: Any, expected: Any) -> bool:
    """Any fitting container will do: a list for a pair, or any collection for a set."""
    if isinstance(expected, set):
        many = hasattr(actual, "__iter__") and not isinstance(actual, str)
        return many and sorted(map(repr, actual)) == sorted(map(repr, expected))
    if isinstance(expected, tuple | list):
        return isinstance(actual, tuple | list) and list(actual) == list(expected)
    return bool(actual == expected)
