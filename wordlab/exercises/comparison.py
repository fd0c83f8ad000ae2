"""The one comparison of a learner's value with the solution's. It never asks theirs to compare."""

import cmath
import sys
from collections import deque
from collections.abc import Iterator, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from typing import Any

from wordlab.running.values import state_of

EXACT = {str, int, bool, type(None)}  # Python's own `==` is right for these, and much quicker.
NUMBERS = (int, float, Fraction, Decimal, complex)
SEQUENCES = (list, tuple, deque)
Pairs = list[tuple[Any, Any]]


def same(actual: Any, expected: Any, *, noise: float = 0) -> bool:
    """A list will do for a tuple, and decimals may differ by a rounding error, or by `noise`.

    >>> same({"mean": [0.1 * 3]}, {"mean": (0.3,)}), same(0.0, 1e-19)
    (True, False)
    """
    waiting, met = [(actual, expected)], {}
    while waiting:
        ours, theirs = pair = waiting.pop()
        if ours is not theirs and (key := (id(ours), id(theirs))) not in met:
            met[key] = pair  # A value may hold itself. Keeping the pair keeps its ids in use.
            if (inner := _parts_to_compare(_plain(ours), _plain(theirs), noise)) is None:
                return False
            waiting += inner
    return True


def _parts_to_compare(actual: Any, expected: Any, noise: float) -> Pairs | None:
    """None if the two are already seen to differ."""
    if isinstance(expected, NUMBERS):
        return [] if _same_number(actual, expected, noise) else None
    if isinstance(expected, SEQUENCES):
        fits = isinstance(actual, SEQUENCES) and len(actual) == len(expected)
        return _in_order(list(actual), list(expected)) if fits else None
    if isinstance(expected, Mapping):
        keys = isinstance(actual, Mapping) and _paired(actual.keys(), expected.keys(), noise)
        if not isinstance(keys, list):
            return None
        return _in_order([actual[key] for key, _ in keys], [expected[key] for _, key in keys])
    if isinstance(expected, Set):
        fits = isinstance(actual, Set) and _paired(actual, expected, noise) is not None
        return [] if fits else None
    if (state := state_of(expected)) is not None:  # The learner has a class of the same name.
        fits = type(actual).__name__ == type(expected).__name__
        return [(state_of(actual), state)] if fits else None
    return [] if _says_equal(expected, actual) else None


def _says_equal(value: Any, other: Any) -> bool:
    """Unlike `==`, this never goes on to ask the other."""
    kind: Any = type(value)
    return kind.__eq__(value, other) is True


def _in_order(actual: list[Any], expected: list[Any]) -> Pairs | None:
    if {*map(type, actual), *map(type, expected)} <= EXACT:
        return [] if actual == expected else None
    return list(zip(actual, expected, strict=True))


def _paired(actual: Set[Any], expected: Set[Any], noise: float) -> Pairs | None:
    """Each expected item with the one that is the same, if they all have one."""
    if len(actual) != len(expected):
        return None
    if all(map(_is_exact, [*actual, *expected])):
        return [(item, item) for item in expected] if set(actual) == set(expected) else None
    left, pairs = list(actual), []
    for wanted in expected:
        places = (place for place, item in enumerate(left) if same(item, wanted, noise=noise))
        if (place := next(places, None)) is None:
            return None
        pairs.append((left.pop(place), wanted))
    return pairs


def _is_exact(item: Any) -> bool:
    return type(item) in EXACT or (type(item) in (tuple, frozenset) and all(map(_is_exact, item)))


def _same_number(actual: Any, expected: Any, noise: float) -> bool:
    if not (kind := next((k for k in NUMBERS if issubclass(type(actual), k)), None)):
        return False
    number = kind(actual)  # Not a subclass, which could have its own `==`.
    if expected == number or not isinstance(expected, float | complex):
        return bool(expected == number)
    try:
        both_nan = cmath.isnan(number) and cmath.isnan(expected)
        return both_nan or cmath.isclose(number, expected, abs_tol=noise)
    except OverflowError:  # A whole number that is too large to be a decimal.
        return False


def _plain(value: Any) -> Any:
    """numpy's arrays and pandas's tables, as Python's own lists and dictionaries."""
    if type(value).__module__ == "builtins":
        return value
    numpy, pandas = sys.modules.get("numpy"), sys.modules.get("pandas")
    if numpy and isinstance(value, numpy.ndarray | numpy.generic):
        return value.tolist()
    if pandas and isinstance(value, pandas.DataFrame | pandas.Series):
        return [list(axis) for axis in value.axes], value.to_numpy().tolist()
    return value


def parts_of(value: Any, depth: int = 4) -> Iterator[Any]:
    """The value, and what is inside it, apart from plain strings and whole numbers."""
    if type(value) not in EXACT:
        yield value
        if depth and isinstance(value, (*SEQUENCES, Set, Mapping)):
            items = value.values() if isinstance(value, Mapping) else value
            for item in () if set(map(type, items)) <= EXACT else items:
                yield from parts_of(item, depth - 1)


def equals_anything(value: Any) -> bool:
    return any(_says_equal(part, object()) for part in parts_of(value))
