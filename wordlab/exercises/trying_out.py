"""Tries a new exercise, so that its teacher hears of a slip now, and not from the class."""

from math import ceil
from typing import TYPE_CHECKING

from wordlab.common.errors import Refusal
from wordlab.common.phrases import shorten
from wordlab.exercises.cases import Call
from wordlab.exercises.forbidden import forbidden_use
from wordlab.running.environment import MOST_PRINTED, NO_INPUT
from wordlab.running.meter import TooSlow
from wordlab.running.program import Function
from wordlab.running.seeding import seeded

if TYPE_CHECKING:
    from wordlab.exercises.exercise import Exercise

FEWEST_TRIES = 40  # So that a tossed coin does not agree with itself by luck.
PATIENCE_WITH_A_MISTAKE = 0.05  # Many never end, and the teacher is waiting.


def try_out(exercise: "Exercise") -> None:
    name = exercise.name
    if not exercise.cases:
        raise Refusal(f"The exercise {name} needs at least one input.")
    if used := forbidden_use(exercise.solution, exercise.forbid):
        raise Refusal(f"The solution of {name} uses `{used.name}`, which it forbids.")
    for solved in map(exercise.solved, exercise.cases):
        if fault := _fault_in(solved, exercise):
            raise Refusal(f"For {solved.shown(name)}, the solution {fault}")
    if not any(exercise.demands.judged()):
        raise Refusal(
            f"The solution of {name} does nothing that a check can see, so any answer would pass. "
            "Have it return, print, raise or change something, or give it a `judge`."
        )
    for turn in range(ceil(FEWEST_TRIES / len(exercise.cases))):
        with seeded(str(turn)):
            if call := exercise.first_failure(exercise.solution):
                raise Refusal(
                    f"For {call.shown(name)}, the solution is not accepted by its own judge, or "
                    "changes its answer. If it uses chance, give it a `random.Random(1)` as an "
                    "argument, or write a `judge` that accepts every right answer."
                )
    for wrong, reason in exercise.mistakes.items():
        must_fail(exercise, wrong, reason)


def _fault_in(solved: Call, exercise: "Exercise") -> str:
    crash = solved.run.crash
    if solved.wrong:
        return f"is refused. {solved.wrong.problem}"
    if crash and isinstance(solved.run.error, TooSlow):
        return f"{crash.what}. Make it end, or give it a smaller input."
    if crash and crash.what == NO_INPUT:
        return 'calls input(). Say what is typed, as in inputs=[Typed("3", "yes")].'
    if crash:
        return f"{crash}. (If an answer must raise this too, write `raise` in the solution.)"
    if len(solved.run.printed) >= MOST_PRINTED and exercise.prints is not False:
        return f"prints over {MOST_PRINTED:,} characters. Give it a smaller input."
    return ""


def must_fail(exercise: "Exercise", wrong: Function, reason: str) -> None:
    if not exercise.first_failure(wrong, PATIENCE_WITH_A_MISTAKE):
        raise Refusal(
            f'The mistake "{shorten(reason, 60)}" passes. Add an input to {exercise.name} that it '
            "fails, or see whether the solution has this mistake too."
        )
