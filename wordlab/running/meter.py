"""Counts steps, and decides when a learner's code must stop.

The clock has no say in it, so a busy machine changes no verdict. There is one exception: a step
can hide any amount of work, as `sorted(everything)` does, so processor time is a last resort.
"""

import sys
from time import perf_counter, process_time
from traceback import walk_stack
from types import FrameType
from typing import NoReturn

from wordlab.common.errors import BotFault
from wordlab.running.ownership import is_learners

MOST_DEPTH = 900  # Calls inside calls. Python's own limit differs from place to place.
LIBRARY_SECONDS = 6  # Of processor time, beyond what the steps themselves explain.
LONGEST_STRIDE = 16  # Steps between two looks at the meter.
LEAST_BYTES, BYTES_A_STEP = 2_000_000, 100  # The most in one text, list or number, by the budget.


class TooSlow(BotFault):
    """The code was still running when its budget was spent."""


class TooHeavy(TooSlow):
    """It spent its time inside library calls, so running it again would take as long."""


class TooBig(TooSlow):
    """A value kept growing, so the code was stopped while there was still memory."""


class Stop(BaseException):
    """Not an Exception, so that a learner's `except Exception` does not swallow it."""


class Meter:
    def __init__(self, budget: int, library_seconds: float, step_seconds: float) -> None:
        """`step_seconds` is what an ordinary step may cost. The rest is time in libraries."""
        self._budget, self._library_seconds = budget, library_seconds
        self._step_seconds = step_seconds
        self.steps = 0
        self.stopped_by: BaseException | None = None
        self.stopped_in: list[tuple[FrameType, int]] = []
        self._stride = 1
        self._outside = _depth()
        self._deepest = self._outside + MOST_DEPTH
        self.reset_clocks()

    def reset_clocks(self) -> None:
        self._began = self._looked = perf_counter()
        self._processor_began = process_time()

    @property
    def frames_needed(self) -> int:
        """Python also counts some calls inside built-in functions, and must not object first."""
        return 3 * self._deepest

    def look(self) -> int:
        """Count one stride of steps. Returns the length of the next, or raises Stop."""
        if self.stopped_by:
            raise Stop(self.stopped_by)  # Again and again, for code that catches everything.
        self.steps += self._stride
        if self.steps > self._budget:
            self.stop(TooSlow(f"was still running after {self._budget:,} steps"))
        now = perf_counter()
        slow, self._looked = now - self._looked > 0.001, now
        if now - self._began > self._library_seconds:
            self._check_processor()
        if self.steps & 127 < self._stride:
            self._check_depth()
        if slow:
            self._check_sizes()
        # Looking costs time, so look seldom. But a loop that doubles a value soon fills the memory.
        stride = 1 if slow else min(2 * self._stride, 4 + self.steps // 64, LONGEST_STRIDE)
        self._stride = min(stride, self._budget + 1 - self.steps)
        return self._stride

    def finish(self, due: int) -> None:
        """Count the part of the last stride that was taken."""
        if not self.stopped_by:
            self.steps += self._stride - due

    def stop(self, reason: BaseException) -> NoReturn:
        # A traceback would not do, because Stop is raised afresh in each frame that it leaves.
        stack = list(walk_stack(sys._getframe()))
        self.stopped_by, self.stopped_in = reason, stack[: len(stack) - self._outside][::-1]
        raise Stop(reason)

    def _check_processor(self) -> None:
        hidden = process_time() - self._processor_began - self.steps * self._step_seconds
        if hidden > self._library_seconds:
            self.stop(TooHeavy("was still running after far too many slow calls"))
        # Processor time runs no faster than the clock, so there is no need to ask again yet.
        self._began = self._looked - hidden

    def _check_sizes(self) -> None:
        frames = (frame for frame, _ in walk_stack(sys._getframe()))
        frame = next((each for each in frames if is_learners(each.f_code.co_filename)), None)
        most = LEAST_BYTES + BYTES_A_STEP * self._budget
        for name, value in frame.f_locals.items() if frame else ():
            if type(value) in (str, list, tuple, int) and sys.getsizeof(value) > most:
                self.stop(TooBig(f"let `{name}` grow until it would fill the memory"))

    def _check_depth(self) -> None:
        try:
            sys._getframe(self._deepest)
        except ValueError:
            return
        self.stop(RecursionError(f"more than {MOST_DEPTH} calls inside one another"))


def _depth() -> int:
    frame, depth = sys._getframe(), 0
    while frame.f_back:
        frame, depth = frame.f_back, depth + 1
    return depth
