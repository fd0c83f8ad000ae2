"""Judges what a function does to the lists, sets, dictionaries and objects that it is given."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from inspect import signature
from typing import Any

from wordlab.exercises.cases import BrokenRule, Call, Case, Wrong
from wordlab.exercises.comparison import same
from wordlab.exercises.forbidden import forbidden_use
from wordlab.exercises.judging import is_many
from wordlab.running.values import brief, state_of

# A function keeps its own notes in an argument with one of these names, in any way that it likes.
FOR_NOTES = {"memo", "cache", "visited", "seen"}


def could_change(value: Any) -> bool:
    is_an_array = hasattr(value, "__array__") and is_many(value)
    return isinstance(value, list | set | dict | deque) or is_an_array or bool(state_of(value))


def could_change_any(case: Case) -> bool:
    return any(map(could_change, case.arguments))


def is_in_place(solved: Call, has_notes: bool) -> bool:
    """A change on the way to a result is an accident, if that result could be had without it."""
    judged = _judged(solved, has_notes)
    changed = [(before, after) for _, _, before, after in judged if not same(after, before)]
    if not changed or solved.value is None:
        return bool(changed)
    if all(after is solved.value for _, after in changed):
        return False
    is_new = is_many(solved.value) and not any(solved.value is each for each in solved.arguments)
    only_sorts = all(_is_only_sorted(*pair) for pair in changed)
    return not is_new and not (only_sorts and forbidden_use(solved.function, ["sort"]))


def changes_by(call: Call) -> list[str]:
    judged = _judged(call, has_notes=False)
    return [brief(after, 200, 200) for _, _, before, after in judged if not same(after, before)]


def must_change_as(solved: Call, call: Call, has_notes: bool) -> None:
    for place, name, before, after in _judged(call, has_notes):
        if not same(after, wanted := solved.arguments[place]):
            problem, actual = "", f"it became {brief(after)}"
            if same(after, before):
                actual = f"it is still {brief(after)}"
                if call.value is not None and same(call.value, wanted):
                    problem = f"It returns a new one. It must change `{name}` itself."
            raise Wrong(f"`{name}` becomes {brief(wanted)}", problem, actual)


def must_be_unchanged(call: Call) -> None:
    for _, name, before, after in _judged(call, has_notes=True):
        if not same(after, before) and not _is_only_sorted(before, after):
            problem = (
                f"The answer is right, but whoever called still needs `{name}`. Change a copy."
            )
            raise BrokenRule(f"`{name}` left as it was", problem, f"it became {brief(after)}")


def _is_only_sorted(before: Any, after: Any) -> bool:
    """Putting a list in order does no harm."""
    with suppress(TypeError):
        return isinstance(before, list) and same(after, sorted(before))
    return False


def _judged(call: Call, has_notes: bool) -> Iterator[tuple[int, str, Any, Any]]:
    """Each argument that counts: its place, its name, and its value before and after."""
    if not could_change_any(call.case):
        return
    names = list(signature((call.case.solved or call).function).parameters)
    for place, (before, after) in enumerate(zip(call.case.arguments, call.arguments, strict=True)):
        name = names[place] if place < len(names) else f"argument {place + 1}"
        if could_change(before) and not (has_notes and name in FOR_NOTES):
            yield place, name, before, after
