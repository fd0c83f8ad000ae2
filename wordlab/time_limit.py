"""Run a learner's code, and get control back even if it never returns.

The code runs in a thread, so it sees the notebook's variables, and no signal or fork is needed.
This guards against mistakes, not malice. It cannot stop one endless call into C, such as
sum(itertools.count()), because Python runs nothing else until that returns.
"""

import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from wordlab.errors import BotFault
from wordlab.phrases import shorten

T = TypeVar("T")

SECONDS = 2.0


class TooSlow(BotFault):
    """The code was still running when its time was up."""


class _Stop(BaseException):
    """Not an Exception, so that `except Exception` does not swallow it."""


class _Park(BaseException):
    """For code that swallows everything. Catching this builds it, which never finishes."""

    def __init__(self) -> None:
        threading.Event().wait()


def _raise_in(thread: threading.Thread, error: type[BaseException]) -> None:
    if thread.is_alive():
        identity = ctypes.c_ulong(thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(error))
        thread.join(0.1)


def limited(work: Callable[[], T], seconds: float = SECONDS) -> T:
    """The result of work(). Raises BotFault if it fails, with a reason such as "raised ..."."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:  # A learner's exit() must not end the lesson.
            outcome.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        thread.join(seconds)
        finished = outcome.done()
    finally:  # Stop it also when the learner interrupts the kernel.
        if not outcome.done():
            _raise_in(thread, _Stop)
            _raise_in(thread, _Park)
    if not finished:
        raise TooSlow(f"was still running after {seconds:g} s")
    error = outcome.exception()
    if error is None or isinstance(error, BotFault):
        return outcome.result()
    raise BotFault(f"raised {type(error).__name__}: {shorten(str(error), 120)}") from error
