"""A handful of cases is easy to pass by luck, so a repair is also tried on some near them.

They may break a promise that the exercise makes, so they are never shown, and decide no verdict.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from random import Random
from typing import Any

from wordlab.exercises.cases import Case
from wordlab.exercises.exercise import Exercise
from wordlab.exercises.judging import equals_the_solution

ENOUGH, MOST_STEPS = 25, 5_000


def extra_cases(exercise: Exercise) -> list[Case]:
    wanted = ENOUGH - len(exercise.cases)
    if wanted <= 0 or exercise.judge is not equals_the_solution:
        return []
    rng, known = Random(0), {repr(case.arguments) for case in exercise.cases}
    near = [*_near(exercise.cases, rng), *_between(exercise.cases, rng)]
    made = {repr(each): each for each in near if repr(each) not in known}
    cases = [Case(each) for each in rng.sample(list(made.values()), min(wanted, len(made)))]
    for case in cases:
        exercise.solved(case, MOST_STEPS)
    return [case for case in cases if not exercise.solved(case).failed]


def _near(cases: list[Case], rng: Random) -> Iterator[tuple[Any, ...]]:
    """Each list with an item left out, and shuffled if it was in no order."""
    for case in cases:
        for place, given in enumerate(case.arguments):
            if type(given) in (list, tuple) and 2 < len(items := list(given)) < 20:
                lists = [items[:gap] + items[gap + 1 :] for gap in range(len(items))]
                with suppress(TypeError):
                    if sorted(items) not in (items, items[::-1]):
                        lists += [rng.sample(items, len(items)) for _ in range(3)]
                before, after = case.arguments[:place], case.arguments[place + 1 :]
                yield from ((*before, type(given)(each), *after) for each in lists)


def _between(cases: list[Case], rng: Random) -> Iterator[tuple[Any, ...]]:
    """A lone number, changed to others within the range of those that the teacher gave."""
    if all(list(map(type, case.arguments)) == [int] for case in cases):
        numbers = sorted(case.arguments[0] for case in cases)
        for low, high in pairwise(numbers):
            yield from ((rng.randint(low, high),) for _ in range(4))
