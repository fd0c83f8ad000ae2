"""Holds an answer to the solution's growth in steps. A slower way of the same method passes."""

from collections.abc import Callable
from random import Random
from typing import Any

from wordlab.exercises.cases import BrokenRule, Call, Case, as_case

SMALL, LARGE = 32, 512
LEEWAY = 3  # From n log n to n squared is about nine times, between these sizes.
TRIES = 5  # Of each size. On just one, a slow search can be lucky.
SETTING_UP = 20  # Steps. A lucky small case must not make the growth look steep.


def cases_for(make: Callable[[int, Random], Any]) -> list[Case]:
    small, large = (
        [as_case(make(size, Random(size + turn))) for turn in range(TRIES)]
        for size in (SMALL, LARGE)
    )
    large[0].growing = (small, large)
    return [small[0], large[0]]


def must_grow_as(solve: Callable[[Case], Call], answer: Callable[[Case], Call], case: Case) -> None:
    def growth_of(run: Callable[[Case], Call]) -> float:
        small, large = (sum(run(c).run.steps + SETTING_UP for c in each) for each in case.growing)
        return large / small

    wanted, found = growth_of(solve), growth_of(answer)
    if found > LEEWAY * wanted:
        raise BrokenRule(
            f"about {wanted:.1f} times the steps, for {LARGE // SMALL} times the input",
            "The answer is right, but its work grows too fast. Use the method that is asked for.",
            f"{found:.0f} times the steps",
        )
