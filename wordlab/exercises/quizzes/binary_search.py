"""Binary search for a secret number: the range, the guess and the answer at each turn."""

from collections.abc import Iterator
from functools import partial
from random import Random

from wordlab.exercises.quizzes.problem import Blank, Given, Problem, Slip, tie
from wordlab.guess.rules import CORRECT, HIGHER, LOWER, Game, Turn, true_reply
from wordlab.guess.search import binary_search, middle
from wordlab.guess.views.pictures import intervals

MAXIMUMS = {1: (12, 31), 2: (32, 99), 3: (100, 250)}
FEWEST_TURNS = {1: 3, 2: 5, 3: 6}
RULE = (
    "Guess (low + high) // 2, which takes the lower of two middles. "
    "The answer is higher, lower or correct."
)


def draft(rng: Random, level: int) -> Problem | None:
    maximum = rng.randint(*MAXIMUMS[level])
    secret = rng.randint(1, maximum)
    turns = list(binary_search(partial(true_reply, secret), maximum))
    both_ends_move = {HIGHER, LOWER} <= {turn.reply for turn in turns}
    # The game's guesser sometimes takes the upper of two middles, and a textbook never does.
    as_taught = all(turn.guess == middle(turn.low, turn.high) for turn in turns)
    if len(turns) < FEWEST_TURNS[level] or not both_ends_move or not as_taught:
        return None
    games = [Game(maximum)]
    entries: list[Given | Blank] = [Given((0, 0), "1"), Given((0, 1), str(maximum))]
    for row, turn in enumerate(turns):
        if row:
            entries += _ends(row, turn, turns[row - 1], games[row - 1])
        entries += [_guess(row, turn, games[row]), _reply(row, turn, games[row], secret)]
        games.append(games[row].answer(turn.guess, turn.reply))
    return Problem(
        f"Trace binary search from 1 to {maximum}. The secret is {secret}.",
        RULE,
        ["low", "high", "guess", "answer"],
        entries,
        f"It found {secret} in {len(turns)} guesses.",
        partial(intervals, games[-1]),
        needs_picture=False,
    )


def _ends(row: int, turn: Turn, last: Turn, before: Game) -> Iterator[Blank]:
    """The picture stays at the last guess, since its next bar would give these away."""
    moved, side = ("low", "below") if last.reply == HIGHER else ("high", "above")
    wrong_end = Slip("the wrong end moved", f'"{last.reply}" moves {moved}, and only {moved}.')
    past = f"one {'above' if moved == 'low' else 'below'} it"
    left_in = Slip("the guess left in the range", f"{last.guess} was wrong, so {moved} is {past}.")
    forgot = Slip("an earlier answer forgotten", "What was ruled out before is still ruled out.")
    ends = [("low", turn.low, last.low, 1), ("high", turn.high, last.high, before.maximum)]
    for column, (name, now, was, at_first) in enumerate(ends):
        if name == moved:
            why = f"{last.guess} and all {side} it are out."
            diagnoses = [(last.guess, left_in), (was, wrong_end)]
        else:
            why = f'"{last.reply}" leaves {name} as it was.'
            diagnoses = [*((last.guess + n, wrong_end) for n in (-1, 0, 1)), (at_first, forgot)]
        yield Blank(
            (row, column),
            f"The secret is {last.said}. What is {name} now?",
            [str(now)],
            partial(intervals, before, last.guess),
            why,
            f"Of {last.low} to {last.high}, which numbers are {last.said}?",
            diagnoses,
        )


def _guess(row: int, turn: Turn, game: Game) -> Blank:
    low, high = turn.low, turn.high
    adding = "Add low and high, and then halve."
    return Blank(
        (row, 2),
        f"{low} to {high} can be the secret. What is the guess?",
        [str(turn.guess)],
        partial(intervals, game),
        f"({low} + {high}) // 2 is {turn.guess}.",
        "Add low and high, halve that, and round down.",
        [
            ((low + high + 1) // 2, tie("This range has two middles, and // takes the lower.")),
            (high // 2, Slip("half of high for the middle", adding)),
            ((high - low) // 2, Slip("half the width for the middle", adding)),
            (low, Slip("linear search for binary", "Guess the middle, and not the next number.")),
        ],
    )


def _reply(row: int, turn: Turn, game: Game, secret: int) -> Blank:
    swapped = Slip("higher and lower swapped", "The answer says where the secret is.")
    return Blank(
        (row, 3),
        f"The guess is {turn.guess}. What is the answer?",
        [turn.reply],
        partial(intervals, game, turn.guess),
        "The guess is the secret." if turn.reply == CORRECT else f"{secret} is {turn.said}.",
        f"Compare the secret, {secret}, with the guess.",
        [] if turn.reply == CORRECT else [(HIGHER, swapped), (LOWER, swapped)],
        buttons=[LOWER, CORRECT, HIGHER],
    )
