"""Tells one wrong outcome from another, and says which is nearer to the right answer."""

from difflib import SequenceMatcher
from typing import Any

from wordlab.exercises.cases import Call
from wordlab.running.meter import TooSlow
from wordlab.running.values import brief


def outcome(call: Call) -> str:
    """Equal for two calls that a learner could not tell apart."""
    if not call.failed:
        return "right"
    if call.wrong and call.wrong.actual:
        return "\n".join([call.wrong.actual, *call.effects])
    if (error := call.run.error) is not None:
        endless = isinstance(error, TooSlow | RecursionError)
        return type(error).__name__ if endless else f"{type(error).__name__}{brief(error.args)}"
    return brief(list(call.value) if isinstance(call.value, tuple) else call.value, 200, 200)


def closeness(call: Call) -> float:
    """From 0 for a crash to 1 for a pass. It guides the search, and proves nothing."""
    if not call.failed:
        return 1
    if call.run.error is not None:
        return 0
    if call.effects and call.case.solved and not call.is_wrong_in_value:
        return 0.3 + 0.5 * _likeness(call.run.printed.split(), call.case.solved.run.printed.split())
    if call.value is None:
        return 0.1
    if kind_of(call.value) != kind_of(call.expected):
        return 0.2
    return 0.3 + 0.5 * _likeness(call.value, call.expected)


def kind_of(value: Any) -> str:
    """The value's type in words. Checks treat a tuple as a list, so both get the same words."""
    kinds: dict[Any, str] = {
        bool: "True or False",
        int | float: "a number",
        str: "a string",
        list | tuple: "a list",
        set | frozenset: "a set",
        dict: "a dictionary",
    }
    return next((words for kind, words in kinds.items() if isinstance(value, kind)), "")


def _label(item: Any) -> Any:
    is_flat = type(item) is tuple and set(map(type, item)) <= {int, str}
    return item if is_flat or type(item) in (int, str) else brief(item)


def _likeness(value: Any, expected: Any) -> float:
    if type(value) is int and type(expected) is int:
        return 1 / (1 + abs(value - expected))
    if not isinstance(value, list | tuple | set | frozenset | dict | str):
        return 0
    ours, theirs = ([_label(item) for item in list(each)[:30]] for each in (value, expected))
    matcher = SequenceMatcher(None, ours, theirs)
    in_order = matcher.ratio if isinstance(value, list | tuple | str) else matcher.quick_ratio
    lengths = (1 + min(len(value), len(expected))) / (1 + max(len(value), len(expected)))
    return (matcher.quick_ratio() + in_order() + lengths) / 3
