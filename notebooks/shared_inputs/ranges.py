"""Ranges, guesses and answers, for Guess the Number."""

from collections.abc import Iterator
from itertools import product

from wordlab.exercises import Case

RANGES = [
    *((low, low + size) for low, size in product((1, 4), range(5))),
    *((1, 7), (1, 100), (51, 75), (99, 100), (24, 24), (101, 400), (377, 1000)),
]


def situations(answers: tuple[str, ...], reach: int = 0) -> Iterator[tuple[int, int, int, str]]:
    """A range, a guess and an answer. `reach` is how far outside the range a guess may be."""
    for low, high in RANGES:
        edges = [end + step for end in (low, high) for step in (-9, -2, -1, 0, 1, 2, 9)]
        for guess in sorted({*edges, (low + high) // 2, (2 * low + high) // 3}):
            if max(low - reach, 1) <= guess <= high + reach:
                yield from ((low, high, guess, answer) for answer in answers)


def narrowings(reach: int = 0) -> Iterator[Case]:
    """Only honest answers, which leave a number possible."""
    for low, high, guess, answer in situations(("higher", "lower"), reach):
        if high > guess if answer == "higher" else low < guess:
            yield Case((low, high, guess, answer), example=(low, high, guess) == (1, 7, 4))
