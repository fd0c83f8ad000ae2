"""Small pieces of English, and the checks on settings that every game shares."""

import operator
from collections.abc import Callable, Collection, Iterable
from random import Random
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., object])


def count(number: int, one: str, many: str | None = None) -> str:
    """
    >>> count(1, "try", "tries"), count(1200, "word")
    ('1 try', '1,200 words')
    """
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and", most: int = 26) -> str:
    """
    >>> listed("abc"), listed("abcde", most=2)
    ('a, b and c', 'a, b and 3 more')
    """
    parts = list(items)
    if len(parts) > most:
        parts, last = [*parts[:most], f"{len(parts) - most:,} more"], "and"
    return f" {last} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def shorten(text: str, most: int = 30) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(text: object) -> str:
    """Someone's typing, short enough to repeat in a message."""
    return f'"{shorten(str(text))}"'


def name_of(function: Callable[..., object]) -> str:
    name: str = getattr(function, "__name__", "bot")
    return name.strip("<>")


def unused(name: str, taken: Collection[str]) -> str:
    """The name, numbered if need be.

    >>> unused("perfect", ["Ada", "perfect"])
    'perfect 2'
    """
    numbered = [name, *(f"{name} {number}" for number in range(2, len(taken) + 2))]
    return next(candidate for candidate in numbered if candidate not in taken)


def named(functions: Iterable[Function]) -> dict[str, Function]:
    by_name: dict[str, Function] = {}
    for function in functions:
        if not callable(function):
            raise ValueError(f"Expected a function, not {quoted(function)}.")
        by_name[unused(name_of(function), by_name)] = function
    return by_name


def one_of(value: str, choices: Collection[str], name: str) -> str:
    if value not in choices:
        raise ValueError(f"The {name} must be {listed(choices, 'or')}, not {quoted(value)}.")
    return value


def whole_number(value: Any, low: int, high: int, name: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not low <= value <= high:
        raise ValueError(
            f"The {name} must be a whole number from {low:,} to {high:,}, not {quoted(value)}."
        )
    return operator.index(value)


def seed_or_random(seed: int | None) -> int:
    return Random().getrandbits(48) if seed is None else whole_number(seed, -(2**64), 2**64, "seed")
