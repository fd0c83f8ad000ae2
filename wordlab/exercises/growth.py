"""Holds an answer to the solution's growth in steps. A slower way of the same method passes."""

from collections.abc import Callable
from random import Random
from typing import Any

from wordlab.exercises.cases import BrokenRule, Call, Case, as_case

SMALL, LARGE = 32, 512
LEEWAY = 3  # From n log n to n squared is about nine times, between these sizes.
SETTING_UP = 20  # Steps. A lucky small case must not make the growth look steep.


def cases_for(make: Callable[[int, Random], Any]) -> list[Case]:
    small, large = (as_case(make(size, Random(size))) for size in (SMALL, LARGE))
    large.smaller = small
    return [small, large]


def must_grow_as(solved: tuple[Call, Call], calls: tuple[Call, Call]) -> None:
    """Each pair has the call on the small case, and then on the large one."""
    wanted, found = (
        (large.run.steps + SETTING_UP) / (small.run.steps + SETTING_UP)
        for small, large in (solved, calls)
    )
    if found > LEEWAY * wanted:
        raise BrokenRule(
            f"about {wanted:.0f} times the steps, for {LARGE // SMALL} times the input",
            "The answer is right, but its work grows too fast. Use the method that is asked for.",
            f"{found:.0f} times the steps",
        )
