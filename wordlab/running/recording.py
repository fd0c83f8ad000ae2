"""Records a run line by line: where it is, its variables and its stack of calls."""

import sys
from collections import deque
from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass, replace
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordlab.running.limit import Run, run
from wordlab.running.values import state_of

MOST_MOMENTS = 1500
MOST_ITEMS = 500  # A longer collection is an input, such as a word list, and is not copied.
MOST_NESTING = 6
Line = tuple[str, int]  # A file or a cell, and a number.


class OpenCall(NamedTuple):
    name: str
    arguments: tuple[Any, ...]


@dataclass(frozen=True)
class Moment:
    """Just before a line runs or, if `returning`, just as it hands back `value`."""

    code: CodeType
    line: int
    variables: dict[str, Any]
    stack: tuple[OpenCall, ...]  # The outermost call first.
    note: Any  # Whatever the caller wanted to know at this moment.
    printed: str = ""  # So far.
    returning: bool = False
    value: Any = None


@dataclass(frozen=True)
class Recording:
    moments: list[Moment]
    outcome: Run

    @property
    def cut_short(self) -> bool:
        return len(self.moments) >= MOST_MOMENTS


def record(
    work: Callable[[], Any],
    budget: int,
    note: Callable[[], Any] = lambda: None,
    step_over: Collection[str] = (),
) -> Recording:
    """The functions named in `step_over` count as part of the line that calls them."""
    moments: list[Moment] = []
    frames: list[FrameType] = []
    stack: list[OpenCall] = []
    failing: set[int] = set()  # Frames that an error is leaving. Python reports that as a return.

    def listener(frame: FrameType, event: str, value: Any) -> None:
        code = frame.f_code
        # To a learner, a comprehension is one line and not a function.
        if len(moments) >= MOST_MOMENTS or (
            code.co_name[0] == "<" and frames and frame is not frames[0]
        ):
            return
        if event == "call":
            names = code.co_varnames[: code.co_argcount]
            frames.append(frame)
            given = tuple(_kept(frame.f_locals.get(name)) for name in names)
            stack.append(OpenCall(code.co_name.strip("<>"), given))
        elif event == "exception":
            failing.add(id(frame))
        elif event == "line":
            failing.discard(id(frame))
        hidden = any(call.name in step_over for call in stack[1:])
        if event in ("line", "return") and not hidden and id(frame) not in failing:
            variables = {name: _kept(held) for name, held in frame.f_locals.items()}
            printed = getattr(sys.stdout, "text", "")
            moment = Moment(code, frame.f_lineno, variables, tuple(stack), note(), printed)
            if event == "return":
                moments.append(replace(moment, returning=True, value=_kept(value)))
            elif not (moments and _same_place(moments[-1], moment)):
                moments.append(moment)
        if event == "return" and frames:
            failing.discard(id(frames.pop()))
            stack.pop()

    return Recording(moments, run(work, budget, listener))


def _same_place(old: Moment, new: Moment) -> bool:
    """A loop on one line is one step."""
    here = (old.code, old.line, len(old.stack)) == (new.code, new.line, len(new.stack))
    return here and not old.returning


def _kept(value: Any, around: tuple[int, ...] = ()) -> Any:
    """The value as it is now, whatever later lines do to it. `around` has its holders' ids."""
    if id(value) in around or len(around) >= MOST_NESTING:
        return value
    around = (*around, id(value))
    if not isinstance(value, list | set | dict | deque):
        if not (state_of(value) and hasattr(value, "__dict__")):
            return value
        twin = object.__new__(type(value))
        vars(twin).update(_kept(vars(value), around))
        return twin
    if len(value) > MOST_ITEMS:
        return value
    if isinstance(value, dict):
        return {key: _kept(item, around) for key, item in value.items()}
    return [_kept(item, around) for item in value] if type(value) is list else copy(value)


def lines_run(work: Callable[[], Any], budget: int) -> tuple[list[Line], Run]:
    """Each of the learner's lines that ran, once, in the order that they last did."""
    lines: dict[Line, None] = {}

    def listener(frame: FrameType, event: str, value: Any) -> None:
        if event == "line":
            line = frame.f_code.co_filename, frame.f_lineno
            lines[line] = lines.pop(line, None)

    outcome = run(work, budget, listener)
    return list(lines), outcome


def count_lines(work: Callable[[], Any], limit: int) -> tuple[int, Run]:
    """The learner's lines that the work runs, until past `limit`. Every Python counts alike."""
    lines = 0

    def listener(frame: FrameType, event: str, value: Any) -> None:
        nonlocal lines
        if event == "line":
            lines += 1
        elif event == "call" and frame.f_code.co_name.endswith("comp>"):
            lines -= 1  # Only in Python 3.11 does a comprehension begin its line a second time.

    outcome = run(work, 3 * limit + 9, listener)  # To the meter, a call and a return are steps too.
    return lines, outcome
