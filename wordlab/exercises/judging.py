"""Ways to compare a learner's answer with the solution's."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from wordlab.common.phrases import count, listed
from wordlab.exercises.cases import BrokenRule, Call, Wrong
from wordlab.exercises.comparison import same
from wordlab.running.program import calls_itself
from wordlab.running.values import brief


def equals_the_solution(call: Call) -> None:
    actual, expected = call.value, call.expected
    if same(actual, expected, noise=call.noise):
        if _shares_a_row(actual) and not _shares_a_row(expected):
            problem = (
                "Its rows are one list, so changing one would change them all. Make each anew."
            )
            raise BrokenRule(f"{brief(expected)}, with separate rows", problem)
        return
    problem = ""
    if isinstance(expected, set) and is_many(actual):
        problem = _differences(actual, expected) or (
            f"The items are right, but they are in a {type(actual).__name__}. A set was asked for."
        )
    elif isinstance(expected, dict) and isinstance(actual, Mapping):
        problem = _differences(actual, expected) or next(
            (
                f"{brief(key)} should have {brief(expected[key])}, not {brief(actual[key])}."
                for key in expected
                if key in actual and not same(actual[key], expected[key], noise=call.noise)
            ),
            "",
        )
    elif isinstance(expected, list) and isinstance(actual, list | tuple) and actual:
        if Counter(map(brief, actual)) == Counter(map(brief, expected)):
            problem = "The items are right, but their order is not."
        elif any(same(actual, given) for given in call.case.arguments):
            problem = "That is just the list that it was given."
        elif len(actual) != len(expected):
            problem = f"It has {count(len(actual), 'item')}, and should have {len(expected):,}."
    raise Wrong(brief(expected), problem)


def _shares_a_row(grid: Any) -> bool:
    rows = [id(row) for row in grid if isinstance(row, list)] if isinstance(grid, list) else []
    return len(set(rows)) < len(rows)


def in_any_order(call: Call) -> None:
    actual, expected = call.value, call.expected
    wanted = f"{brief(sorted(expected))}, in any order"
    if not is_many(actual):
        raise Wrong(wanted)
    if problem := _differences(actual, expected):
        raise Wrong(wanted, problem)
    if len(actual) > len(expected):
        twice = next(item for item in actual if list(actual).count(item) > 1)
        raise Wrong(wanted, f"{brief(twice)} is there more than once.")


def is_many(value: Any) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str)


def _differences(actual: Collection[Any], expected: Collection[Any]) -> str:
    given, wanted = ({repr(item): item for item in items} for items in (actual, expected))
    parts = {
        "Missing": [brief(wanted[key]) for key in sorted(wanted.keys() - given.keys())],
        "Should not be there": [brief(given[key]) for key in sorted(given.keys() - wanted.keys())],
    }
    return " ".join(f"{label}: {listed(items, most=4)}." for label, items in parts.items() if items)


def by_recursion(call: Call) -> None:
    equals_the_solution(call)
    must_call_itself(call)


def must_call_itself(call: Call) -> None:
    if not calls_itself(call.function):
        problem = "The answer is right, but this exercise is about recursion: it must call itself."
        raise BrokenRule("the same, by recursion", problem)
