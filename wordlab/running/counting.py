"""Has Python tell a Meter about each step of a learner's code, in the thread that runs it.

A step is a call or a turn of a loop. Python 3.11 can only report lines, so there a turn is a line
that a loop jumps back to. For a listener, every line is a step.
"""

import dis
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from wordlab.running.meter import Meter, Stop
from wordlab.running.ownership import is_learners

Arrive = Callable[[FrameType], None]  # Told when one of the learner's functions first runs.
Listener = Callable[[FrameType, str, Any], None]  # Told of every call, line and return.


@contextmanager
def by_tracing(meter: Meter, arrive: Arrive, listener: Listener | None = None) -> Iterator[None]:
    due = 1
    # By the id of the code, because hashing code is slow. It is kept, so that no id is used twice.
    seen: dict[int, tuple[CodeType, Listener | None, bool]] = {}

    def step(frame: FrameType, event: str, argument: Any) -> None:
        nonlocal due
        due -= 1
        if due <= 0:
            try:
                due = meter.look()
            except Stop:
                frame.f_trace = _TraceAgain(frame, on_call, seen[id(frame.f_code)][1])
                raise

    def reported_step(frame: FrameType, event: str, argument: Any) -> None:
        if listener and event != "opcode" and not meter.stopped_by:
            listener(frame, event, argument)
        step(frame, event, argument)

    def tracer_for(code: CodeType) -> tuple[CodeType, Listener | None, bool]:
        tops, has_empty_loop = _loops_in(code)

        def on_line(frame: FrameType, event: str, argument: Any) -> None:
            if frame.f_lasti in tops:
                step(frame, event, argument)

        return code, reported_step if listener else on_line if tops else None, has_empty_loop

    def on_call(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal due
        code = frame.f_code
        if (known := seen.get(id(code))) is None:
            if not is_learners(code.co_filename):
                return None
            known = seen[id(code)] = tracer_for(code)
            arrive(frame)
        if due > 1 and not listener:
            due -= 1  # What `step` would do, without the cost of calling it.
        else:
            reported_step(frame, event, argument)
        if known[2]:
            frame.f_trace_opcodes = True
        return known[1]

    previous = sys.gettrace()  # A debugger's, or coverage's.
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(previous)
        meter.finish(due)
        due = sys.maxsize  # A generator that is left half run still holds `step`.


class _TraceAgain:
    """When a tracer raises, Python turns tracing off and throws away the frame's tracer.

    A bare `except:` would then run on uncounted. This object stands in for the frame's tracer,
    so that its `__del__` runs at that moment and turns tracing on again.
    """

    def __init__(self, frame: FrameType, on_call: Any, on_line: Any) -> None:
        self._frame, self._on_call, self._on_line = frame, on_call, on_line

    def __call__(self, *event: Any) -> None:
        """Never called, but a tracer must be callable."""

    def __del__(self) -> None:
        sys.settrace(self._on_call)
        self._frame.f_trace = self._on_line


@lru_cache(maxsize=1024)
def _loops_in(code: CodeType) -> tuple[frozenset[int], bool]:
    """Where each turn begins, and whether a loop is empty."""
    jumps = [step for step in dis.get_instructions(code) if "JUMP_BACKWARD" in step.opname]
    # A generator expression with no `if` yields at every turn, and going on again is a call.
    if code.co_name == "<genexpr>" and len(jumps) == 1:
        jumps = []
    # `while True: pass` jumps to the jump itself, which Python 3.11 does not report as a line.
    return frozenset(j.argval for j in jumps), any(j.argval == j.offset for j in jumps)


@contextmanager
def by_monitoring(meter: Meter, arrive: Arrive) -> Iterator[None]:
    """For Python 3.12 and later, where it is faster than tracing and slows no library down."""
    monitoring: Any = getattr(sys, "monitoring")  # noqa: B009 - mypy checks against 3.11
    events, due = monitoring.events, 1
    seen: dict[int, CodeType] = {}

    def on_jump(code: CodeType, source: int, destination: int) -> Any:
        nonlocal due
        if destination > source:
            return monitoring.DISABLE  # It only goes past an `else`.
        due -= 1
        if due <= 0:
            due = meter.look()
        return None

    def on_call(code: CodeType, offset: int) -> Any:
        nonlocal due
        if id(code) not in seen:
            if not is_learners(code.co_filename):
                return monitoring.DISABLE
            seen[id(code)] = code
            monitoring.set_local_events(tool, code, events.JUMP)
            arrive(sys._getframe(1))
        due -= 1
        if due <= 0:
            due = meter.look()
        return None

    # 3 and 4 are for anyone. The others are set aside for debuggers, coverage and profilers.
    tool = next(n for n in (4, 3, 5, 2, 1, 0) if monitoring.get_tool(n) is None)
    monitoring.use_tool_id(tool, "wordlab")
    monitoring.register_callback(tool, events.JUMP, on_jump)
    monitoring.register_callback(tool, events.PY_START, on_call)
    monitoring.set_events(tool, events.PY_START)
    try:
        yield
    finally:
        monitoring.set_events(tool, 0)
        meter.finish(due)
        for code in seen.values():
            monitoring.set_local_events(tool, code, 0)
        monitoring.free_tool_id(tool)
