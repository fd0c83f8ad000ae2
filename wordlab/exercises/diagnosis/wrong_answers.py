"""Reasons that show in the answers alone: their kind, and how they differ from the right ones."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from wordlab.exercises.cases import Call
from wordlab.exercises.comparison import same
from wordlab.exercises.diagnosis.closeness import kind_of
from wordlab.exercises.diagnosis.trials import Trials
from wordlab.exercises.errors import Raised
from wordlab.exercises.judging import equals_the_solution
from wordlab.running.program import Function
from wordlab.running.values import brief

NUMBERS = {2: "two", 3: "three", 4: "four"}
OF_LISTS: dict[str, Callable[[Any, Any], bool]] = {
    "the items are right, but in the reverse order": lambda got, right: same(got[::-1], right),
    "the items are right, but some are there more than once": lambda got, right: same(
        [item for place, item in enumerate(got) if item not in got[:place]], right
    ),
    "it loses the items that are there more than once": lambda got, right: same(
        got, [item for place, item in enumerate(right) if item not in right[:place]]
    ),
    "there is one item too many at the end": lambda got, right: same(got[:-1], right),
    "there is one item too many at the start": lambda got, right: same(got[1:], right),
    "the last item is missing": lambda got, right: same(got, right[:-1]),
    "the first item is missing": lambda got, right: same(got, right[1:]),
    "it begins rightly, and then goes on too long": lambda got, right: same(
        got[: len(right)], right
    ),
    "it gives only the first item": lambda got, right: same(got, right[:1]),
    "the answer is inside another list": lambda got, right: same(got, [right]),
    "each item is inside a list of its own": lambda got, right: same(got, [[n] for n in right]),
    "it gives a part of each item, and not the whole item": lambda got, right: any(
        same(got, part) for part in zip(*right, strict=True)
    ),
}
OF_NUMBERS: dict[str, Callable[[Any, Any], bool]] = {
    "the answer is 1 too big": lambda got, right: got == right + 1,
    "the answer is 1 too small": lambda got, right: got == right - 1,
}


def wrong_kind(trials: Trials) -> str:
    """Only where every right answer is of one kind."""
    failure, exercise = trials.failure, trials.exercise
    if not _is_plain(trials, failure) or failure.value is None:
        return ""
    rights = [exercise.solved(case).value for case in trials.sample]
    wanted, given = kind_of(failure.expected), kind_of(failure.value)
    if not (wanted and given) or any(kind_of(right) != wanted for right in rights):
        return ""
    sizes = {len(right) if isinstance(right, tuple) else 0 for right in rights}
    if len(sizes) == 1 and (many := NUMBERS.get(size := sizes.pop())):
        returned = len(failure.value) if given == wanted else 1
        if returned != size:
            return (
                f"It must return {many} values, with a comma between them, and it returns "
                f"{NUMBERS.get(returned, 'one' if returned == 1 else returned)}."
            )
    if given == wanted:
        return ""
    if isinstance(failure.value, bool | tuple):
        given = "a tuple" if isinstance(failure.value, tuple) else f"`{failure.value}`"
    wanted = "a tuple" if isinstance(failure.expected, tuple) else wanted
    return f"It must return {wanted}, and here it returns {given}."


def same_difference(trials: Trials, function: Function) -> str:
    """How every wrong answer differs from the right one, if that is always in the same way."""
    failure = trials.failure
    kind = kind_of(failure.expected)
    calls = [failure, *(trials.call(function, case) for case in trials.sample)]
    wrong = [call for call in calls if call.failed and call.run.error is None]
    alike = all(kind_of(call.value) == kind_of(call.expected) == kind for call in wrong)
    if _is_plain(trials, failure) and alike and len({call.case for call in wrong}) > 2:
        for words, fits in {"a list": OF_LISTS, "a number": OF_NUMBERS}.get(kind, {}).items():
            with suppress(TypeError, ValueError):
                if all(fits(call.value, call.expected) for call in wrong):
                    return f"In each wrong answer, {words}."
    return ""


def only_at_an_edge(trials: Trials) -> str:
    failure, edge = trials.failure, trials.survey.only_when
    answers = {brief(call.expected) for call in trials.survey.failures}
    if trials.survey.misses_a_case and len(answers) == 1 and _is_plain(trials, failure):
        return f"When {edge}, the answer must be `{answers.pop()}`. Deal with that case."
    return ""


def _is_plain(trials: Trials, call: Call) -> bool:
    """Was it refused just because what it returned is not what the solution returns?"""
    usual = trials.exercise.judge is equals_the_solution
    return usual and call.is_wrong_in_value and not isinstance(call.expected, Raised)
