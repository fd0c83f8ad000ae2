"""What a learner's code finds around it: prints are kept, and nothing makes it wait."""

import builtins
import gc
import io
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from types import FrameType
from typing import Any

from wordlab.common.errors import BotFault
from wordlab.running import waiting
from wordlab.running.meter import Meter
from wordlab.running.ownership import is_learners

MOST_PRINTED = 20_000  # Characters.
NO_INPUT = "called input(), but nobody is there to type. Use the values that it is given"

WAITING_IN_C = {"SimpleQueue": queue, "Lock": threading}


class Printed(io.TextIOBase):
    """Keeps the beginning of what is printed."""

    def __init__(self) -> None:
        self.text = ""
        self.keyboard: Callable[..., str] | None = None  # It answers input(), if there is one.

    def write(self, text: str) -> int:
        if len(self.text) < MOST_PRINTED:
            self.text += text[:MOST_PRINTED]
        return len(text)


class Environment(ExitStack):
    def __init__(self, meter: Meter) -> None:
        super().__init__()
        self._meter = meter
        self.printed = Printed()
        self._open = False
        self._stand_ins = {
            id(real): self._stand_in(real, instead)
            for real, instead in [
                (time.sleep, lambda *_: None),
                (builtins.input, self._input),
                (queue.SimpleQueue, queue.Queue),
                (threading.Lock, waiting.Lock),
            ]
        }

    def __enter__(self) -> "Environment":
        self._open = True
        self.callback(setattr, self, "_open", False)
        self._replace(vars(time), "sleep")
        self._replace(vars(builtins), "input")
        self.callback(setattr, threading.Condition, "wait", threading.Condition.wait)
        setattr(threading.Condition, "wait", waiting.wait_that_stops(self._meter))  # noqa: B010
        self.enter_context(redirect_stdout(self.printed))
        self.enter_context(_hearing_interrupts(self._meter))
        if (limit := sys.getrecursionlimit()) < self._meter.frames_needed:
            sys.setrecursionlimit(self._meter.frames_needed)
            self.callback(sys.setrecursionlimit, limit)
        if gc.isenabled():  # Tidying the whole kernel takes time that is not this code's fault.
            gc.disable()
            self.callback(gc.enable)
            self._meter.reset_clocks()
        return self

    def _input(self, prompt: object = "") -> str:
        if self.printed.keyboard is None:
            self._meter.stop(BotFault(NO_INPUT))
        return self.printed.keyboard(prompt)

    def arrive(self, frame: FrameType) -> None:
        """`from time import sleep` has given the learner's code its own name for the real one."""
        for name in frame.f_code.co_names:
            self._replace(frame.f_globals, name)
            if name in WAITING_IN_C:  # Libraries take these for classes, so only when it is needed.
                self._replace(vars(WAITING_IN_C[name]), name)

    def _replace(self, names: dict[str, Any], name: str) -> None:
        if stand_in := self._stand_ins.get(id(names.get(name))):
            self.callback(names.__setitem__, name, names[name])
            names[name] = stand_in

    def _stand_in(self, real: Any, instead: Any) -> Any:
        def stand_in(*arguments: Any, **named: Any) -> Any:
            learner = self._open and is_learners(sys._getframe(1).f_code.co_filename)
            return instead(*arguments) if learner else real(*arguments, **named)

        return stand_in


@contextmanager
def _hearing_interrupts(meter: Meter) -> Iterator[None]:
    """Interrupt must work even on a loop with a bare `except:`, so the meter hears of it too."""

    def interrupt(number: int, frame: FrameType | None) -> None:
        meter.stopped_by = KeyboardInterrupt()
        # An error inside the counter itself would switch it off. It will raise for us.
        if not (frame and frame.f_globals.get("__name__", "").startswith("wordlab.running")):
            raise KeyboardInterrupt

    with ExitStack() as undo:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            with suppress(ValueError):  # Only the main thread hears signals.
                signal.signal(signal.SIGINT, interrupt)
                undo.callback(signal.signal, signal.SIGINT, signal.default_int_handler)
        yield
