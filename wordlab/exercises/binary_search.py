"""Checks for lesson 1."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from wordlab.exercises.trial import Trial, Wrong, expect, fail, same
from wordlab.guess.rules import CORRECT, HIGHER, LOWER, true_reply
from wordlab.guess.search import bound
from wordlab.phrases import count

Range = tuple[int, int]
Narrow = Callable[[int, int, int, str], Range]
STILL_HOLDS = "Your range still holds a guess that was ruled out."
SWAPPED = '"higher", in lower case, means that the secret is above the guess. Are they swapped?'


def _situations(outside: bool) -> Iterator[tuple[int, int, int, str]]:
    """Low, high, a guess and an answer. With `outside`, also guesses that were ruled out."""
    for size, low in product([1, 2, 3, 4, 5, 6, 25], [1, 4, 51]):
        high, reach = low + size - 1, 3 if outside else 0
        for guess in range(max(low - reach, 1), high + reach + 1):
            yield from ((low, high, guess, answer) for answer in (HIGHER, LOWER, CORRECT))


def _possible(low: int, high: int, guess: int, answer: str) -> list[int]:
    return [secret for secret in range(low, high + 1) if true_reply(secret, guess) == answer]


def _right(low: int, high: int, guess: int, answer: str) -> Range:
    if answer == CORRECT:
        return guess, guess
    return (max(low, guess + 1), high) if answer == HIGHER else (low, min(high, guess - 1))


def _check_narrowing(attempt: Trial, outside: bool) -> None:
    for low, high, guess, answer in _situations(outside):
        if answer == CORRECT or not _possible(low, high, guess, answer):
            continue
        actual = attempt(low, high, guess, answer)
        above, below = (guess + 1, high), (low, guess - 1)
        expect(
            actual,
            _right(low, high, guess, answer),
            (same(actual, (guess, high) if answer == HIGHER else (low, guess)), STILL_HOLDS),
            (same(actual, below if answer == HIGHER else above), SWAPPED),
            (
                same(actual, above if answer == HIGHER else below),
                "Your range grew. A wasted guess must not undo what you knew.",
            ),
        )


def narrow(attempt: Trial) -> None:
    _check_narrowing(attempt, outside=False)


def narrow_anywhere(attempt: Trial) -> None:
    _check_narrowing(attempt, outside=True)


def random_guess(attempt: Trial) -> None:
    for low, high in [(1, 2), (1, 1), (4, 6), (51, 55)]:
        rng, wanted = Random(1), set(range(low, high + 1))
        made = [attempt(low, high, rng) for _ in range(150)]
        for guess in made:
            if not isinstance(guess, int) or guess not in wanted:
                fail(f"a whole number from {low} to {high}", guess)
        if set(made) != wanted:
            why = (
                "You never guess high."
                if set(made) == wanted - {high}
                else "Any of them may be the secret."
            )
            raise Wrong(
                f"each of {sorted(wanted)}, over many calls", f"only {sorted(set(made))}", why
            )


def halve(attempt: Trial) -> None:
    for maximum in [*range(1, 18), 100]:
        for secret in range(1, maximum + 1):
            _play(attempt, secret, maximum)
    for secret in (1, 10**9):
        _play(attempt, secret, 10**9)


def _play(attempt: Trial, secret: int, maximum: int) -> None:
    asked: list[int] = []
    low, high = 1, maximum
    expected = f"{secret}, within {count(bound(maximum), 'guess', 'guesses')}"

    def ask(guess: int) -> str:
        nonlocal low, high
        if not isinstance(guess, int):
            why = "A guess must be a whole number. Divide with //, not /."
        elif guess in asked:
            why = f"{STILL_HOLDS} Or did you ask twice about one guess?"
        elif not low <= guess <= high:
            why = (
                f"Only {low} to {high} were possible. Check where low and high start, how you "
                "work out the middle, and which end each answer moves."
            )
        elif len(asked) == bound(maximum):
            why = "That is too many guesses. Does each one halve the range?"
        else:
            asked.append(guess)
            answer = true_reply(secret, guess)
            low, high = _right(low, high, guess, answer)
            return answer
        raise Wrong(expected, f"the guesses {[*asked, guess]}", why)

    actual = attempt(ask, maximum, where=f"the secret is {secret}")
    if actual != secret:
        fail(
            expected,
            actual,
            (actual == CORRECT, "Return the number, not the answer."),
            (secret not in asked and low == high, "When one number is left, that is the secret."),
        )


def is_cheating(attempt: Trial) -> None:
    for low, high, guess, answer in _situations(outside=False):
        expect(
            attempt(low, high, guess, answer),
            not _possible(low, high, guess, answer),
            (answer == CORRECT, '"correct" is always possible for a guess inside the range.'),
            (
                len(_possible(low, high, guess, answer)) == 1,
                "One number is still possible, so this is honest.",
            ),
            (not _possible(low, high, guess, answer), "This answer leaves no number at all."),
        )


def reply(attempt: Trial) -> None:
    for secret, guess in product([1, 2, 3, 66, 1000], repeat=2):
        actual = attempt(secret, guess)
        expect(
            actual,
            true_reply(secret, guess),
            (secret != guess and actual == true_reply(guess, secret), SWAPPED),
        )


FAULTY: dict[str, Narrow] = {
    'keeps the guess after "higher"': lambda lo, hi, g, a: (
        (g, hi) if a == HIGHER else _right(lo, hi, g, a)
    ),
    'keeps the guess after "lower"': lambda lo, hi, g, a: (
        (lo, g) if a == LOWER else _right(lo, hi, g, a)
    ),
    "lets a wasted guess widen the range": lambda lo, hi, g, a: (
        (g + 1, hi) if a == HIGHER else (lo, g - 1)
    ),
}


def test_narrow(attempt: Trial) -> None:
    def passes(version: Narrow, description: str) -> bool:
        def narrow(low: int, high: int, guess: int, answer: str) -> Range:
            return version(low, high, guess, answer)

        try:
            attempt(narrow, where=f"narrow {description}")
        except AssertionError:
            return False
        return True

    if not passes(_right, "is right"):
        raise Wrong(
            "every assert holds", "an assert failed", "One of your expected ranges is wrong."
        )
    for description, version in FAULTY.items():
        if passes(version, description):
            raise Wrong(
                "an assert fails", "every assert held", "Add a case that this fault gets wrong."
            )


CHECKS = [narrow, random_guess, halve, is_cheating, reply, test_narrow, narrow_anywhere]
