"""Runs several hand-ins at once, on a desktop."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event, local
from typing import Any, TypeVar

from wordlab.classroom.sandbox.runner import MOST_AT_ONCE, Batches
from wordlab.common.progress import progress

T = TypeVar("T")
R = TypeVar("R")
_thread = local()


def on_all_cores(function: Callable[[T], R], items: Sequence[T], doing: str) -> list[R]:
    """`map` with a progress bar, for a function that starts a subprocess. Ctrl-C stops them all."""
    stop = Event()
    at_once = min(os.cpu_count() or 1, MOST_AT_ONCE)
    with ThreadPoolExecutor(at_once, initializer=setattr, initargs=(_thread, "stop", stop)) as pool:
        futures = [pool.submit(function, item) for item in items]
        try:
            for future in progress(as_completed(futures), doing, len(futures)):
                future.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]


def in_batches(batches: Batches[T]) -> T:
    results: Any = None
    while True:
        try:
            batch = batches.send(results)
        except StopIteration as end:
            return end.value  # type: ignore[no-any-return]
        results = on_all_cores(*batch)


def stop_if_told() -> None:
    if getattr(_thread, "stop", None) and _thread.stop.is_set():
        raise KeyboardInterrupt
