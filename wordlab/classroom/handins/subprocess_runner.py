"""Uses a learner's functions in a process of their own, which can hang or die without harm.

The process is this Python, in a temporary folder with the learner's files. It runs
`definitions.load(work, wanted)`, and then `task(found, item)` for each item. The task, the items
and the results are pickled. If a statement or an item kills the process, or has to be stopped,
a new one goes on without it. `random` and the order of sets are the same on every run.

`seconds` is processor time for all of it, so a busy machine costs nothing. A statement may take a
sixth, and an item half of what is left. `on_all_cores` works through many learners at once.

This guards against mistakes, not malice: the code runs with your rights.
"""

import os
import pickle
import sys
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from threading import Event, local
from typing import Any, Generic, TypeVar

from wordlab.classroom.handins import worker
from wordlab.classroom.handins.definitions import Definitions
from wordlab.classroom.handins.process_monitor import MonitoredProcess
from wordlab.classroom.handins.work import Work
from wordlab.common.progress import progress
from wordlab.running.limit import steps_in

Item = TypeVar("Item", bound=Hashable)
T = TypeVar("T")
R = TypeVar("R")

SECONDS = 120.0
SHARE_FOR_A_STATEMENT = 1 / 6
SECONDS_TO_START = 60
MOST_STARTS = 12
SETTINGS = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",  # No window opens.
    "OPENBLAS_NUM_THREADS": "1",  # numpy's idle threads would count as processor time.
}
_thread = local()


@dataclass
class Outcome(Generic[Item, R]):
    results: dict[Item, R] = field(default_factory=dict)
    lost: dict[Item, str] = field(default_factory=dict)  # Why each of the others has no result.
    notes: list[str] = field(default_factory=list)


def run_in_subprocess(
    work: Work,
    wanted: Iterable[str],
    task: Callable[[Definitions, Item], R],
    items: Iterable[Item],
    seconds: float = SECONDS,
    prepare: Callable[[], object] | None = None,
) -> Outcome[Item, R]:
    """`prepare` is called in the new process before any of the learner's code."""
    # Steps run out long before time does, so the usual endless loop needs no new process.
    steps = steps_in(seconds * SHARE_FOR_A_STATEMENT / 4)
    job = worker.Job(work, list(wanted), task, list(items), prepare, steps, set())
    run: _Run[Item, R] = _Run(job, seconds)
    for _ in range(MOST_STARTS):
        if job.items and run.left > 0 and run.false_starts < 2:
            run.once()
    run.outcome.lost |= dict.fromkeys(job.items, run.last_trouble)
    return run.outcome


class _Run(Generic[Item, R]):
    def __init__(self, job: worker.Job, seconds: float) -> None:
        self.job, self.seconds, self.left = job, seconds, seconds
        self.outcome: Outcome[Item, R] = Outcome()
        self.false_starts, self.last_trouble = 0, ""
        self._doing: tuple[Any, ...] = ()

    def once(self) -> None:
        """Start a process, and follow it until it ends or has to be stopped."""
        self._doing = ()
        try:
            with TemporaryDirectory(prefix="wordlab-", ignore_cleanup_errors=True) as name:
                folder = Path(name)
                trouble = self._follow(folder)
                said = (folder / "errors").read_text("utf-8", "replace").strip().split("\n")[-1]
        except OSError as error:
            trouble = said = str(error)
        match self._doing:
            case (worker.STATEMENT, number, place):
                self.job.skip.add(number)
                self.outcome.notes.append(f"{place} {trouble}")
                self.last_trouble = "was not reached, because too much had to be stopped"
            case (worker.ITEM, item):
                self.job.items.remove(item)
                self.outcome.lost[item] = trouble
                self.last_trouble = "was not reached, because too much had to be stopped"
            case _:
                self.false_starts += 1
                self.last_trouble = f"could not be started ({said or trouble})"

    def _follow(self, folder: Path) -> str:
        (folder / worker.JOB).write_bytes(pickle.dumps(self.job))
        start = f"import pathlib, {worker.__name__} as w; w.main(pathlib.Path({str(folder)!r}))"
        paths = os.pathsep.join(str(Path(path).resolve()) for path in sys.path)
        settings = os.environ | SETTINGS | {"PYTHONPATH": paths, "IPYTHONDIR": str(folder)}
        with (
            (folder / worker.JOURNAL).open("w+b") as journal,
            (folder / "errors").open("wb") as errors,
            MonitoredProcess(
                [sys.executable, "-P", "-c", start],
                env=settings,
                cwd=folder,
                stdin=DEVNULL,
                stdout=DEVNULL,
                stderr=errors,
            ) as process,
        ):
            limit: float = SECONDS_TO_START
            while True:
                has_ended = process.look()
                if getattr(_thread, "stop", None) and _thread.stop.is_set():
                    raise KeyboardInterrupt
                while event := _next_event(journal):
                    self.left -= process.lap() * bool(self._doing)
                    limit = self._note(event)
                if has_ended:
                    return "made Python crash"
                if trouble := process.trouble(limit):
                    self.left -= process.lap() * bool(self._doing)
                    return trouble

    def _note(self, event: tuple[Any, ...]) -> float:
        """Returns the seconds that may pass before the next event."""
        self._doing = event
        match event:
            case (worker.STATEMENT, *_):
                return min(self.left, self.seconds * SHARE_FOR_A_STATEMENT)
            case (worker.ITEM, _):
                return self.left / 2
            case (worker.LOADED, notes):
                self.outcome.notes += [note for note in notes if note not in self.outcome.notes]
            case (worker.RESULT, item, result):
                self.outcome.results[item] = result
                self.job.items.remove(item)
        return SECONDS_TO_START


def _next_event(journal: Any) -> tuple[Any, ...]:
    place = journal.tell()
    try:
        return tuple(pickle.load(journal))
    except (EOFError, pickle.UnpicklingError):  # It is not all written yet.
        journal.seek(place)
        return ()


def on_all_cores(function: Callable[[T], R], items: Sequence[T], doing: str) -> list[R]:
    """`map` with a progress bar, for a function that starts a subprocess. Ctrl-C stops them all."""
    stop = Event()
    with ThreadPoolExecutor(
        os.cpu_count(), initializer=setattr, initargs=(_thread, "stop", stop)
    ) as pool:
        futures = [pool.submit(function, item) for item in items]
        try:
            for future in progress(as_completed(futures), doing, len(futures)):
                future.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]
