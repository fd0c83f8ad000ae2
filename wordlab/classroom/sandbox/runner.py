"""Uses a learner's functions in a process of their own, which can hang or die without harm.

The process runs `definitions.load(work, wanted)`, and then a task for each item. If a statement or
an item kills it, or has to be stopped, a new one goes on without that. `random` and the order of
sets are the same on every run.
"""

import os
import pickle
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event, local
from typing import Any, Generic, NamedTuple, TypeVar

from wordlab.classroom.handins.work import Work
from wordlab.classroom.sandbox import worker
from wordlab.classroom.sandbox.definitions import Definitions
from wordlab.classroom.sandbox.hosts import Host
from wordlab.classroom.sandbox.messages import checked, event_in
from wordlab.classroom.sandbox.process_monitor import MonitoredProcess
from wordlab.common.progress import progress
from wordlab.running.limit import steps_in

Item = TypeVar("Item", bound=Hashable)
T = TypeVar("T")
R = TypeVar("R")

SHARE_FOR_A_STATEMENT = 1 / 6  # Of the seconds. An item may take half of what is left.
SECONDS_TO_START = 60
MOST_STARTS, MOST_NOTES, MOST_AT_ONCE = 12, 50, 6
NOT_REACHED = "was not reached, because too much had to be stopped"
_thread = local()


class Task(NamedTuple):
    """Its functions run in the hand-in's process, so they must be wordlab's own."""

    prepare: Callable[[], object]  # Called before any of the learner's code.
    do: Callable[[Definitions, Any], Any]
    returns: Any  # The type that each result must have.
    most_bytes: int = 1_000_000  # Of all that the process writes.


@dataclass
class Outcome(Generic[Item]):
    results: dict[Item, Any] = field(default_factory=dict)
    lost: dict[Item, str] = field(default_factory=dict)  # Why each of the others has no result.
    notes: list[str] = field(default_factory=list)  # What went wrong in the notebook's statements.


def run_task(
    host: Host, work: Work, wanted: Iterable[str], task: Task, items: Sequence[Item], seconds: float
) -> Outcome[Item]:
    """`seconds` is processor time for all of it, so a busy machine costs nothing."""
    # Steps run out long before time does, so the usual endless loop needs no new process.
    steps = steps_in(seconds * SHARE_FOR_A_STATEMENT / 4)
    job = worker.Job(work, [*wanted], task.do, dict(enumerate(items)), task.prepare, steps, set())
    run: _Run[Item] = _Run(host, task, job, seconds)
    for _ in range(MOST_STARTS):
        if job.items and run.left > 0 and run.false_starts < 2:
            run.once()
    run.outcome.lost |= dict.fromkeys(job.items.values(), run.last_trouble)
    run.outcome.notes = list(dict.fromkeys(run.outcome.notes))[:MOST_NOTES]
    return run.outcome


class _Run(Generic[Item]):
    def __init__(self, host: Host, task: Task, job: worker.Job, seconds: float) -> None:
        self.host, self.task, self.job, self.seconds, self.left = host, task, job, seconds, seconds
        self.outcome: Outcome[Item] = Outcome()
        self.false_starts, self.last_trouble = 0, NOT_REACHED
        self._doing: tuple[Any, ...] = ()

    def once(self) -> None:
        """Start a process, and follow it until it ends or has to be stopped."""
        self._doing = ()
        try:
            trouble = self._follow()
        except OSError as error:
            trouble = str(error)
        match self._doing:
            case (worker.STATEMENT, number, place):
                self.job.skip.add(number)
                self.outcome.notes.append(f"{place} {trouble}")
            case (worker.ITEM, place):
                self.outcome.lost[self.job.items.pop(place)] = trouble
            case ():
                self.false_starts += 1
                self.last_trouble = f"could not be started ({trouble})"

    def _follow(self) -> str:
        job, said = pickle.dumps(self.job), ""
        with (
            self.host.launch() as launch,
            MonitoredProcess(launch, len(job).to_bytes(4) + job, self.task.most_bytes) as process,
        ):
            limit: float = SECONDS_TO_START
            while self.job.items:
                line = process.next_line()
                if getattr(_thread, "stop", None) and _thread.stop.is_set():
                    raise KeyboardInterrupt
                if event := self._understood(line or b""):
                    self.left -= process.lap() * bool(self._doing)
                    self._doing, limit = event, self._seconds_for(event)
                elif line and not self._doing:  # Until the learner's code runs, an error is ours.
                    said = line.decode(errors="replace").strip()[:200] or said
                if trouble := process.trouble(limit):
                    self.left -= process.lap() * bool(self._doing)
                    return trouble
                if line is None:
                    return "made Python crash" if self._doing else said or "Python crashed"
        return ""

    def _understood(self, line: bytes) -> tuple[Any, ...]:
        """Notes what the line reports, and gives what the process is doing now."""
        with suppress(ValueError):
            match event_in(line):
                case [worker.STATEMENT, number, place]:
                    return worker.STATEMENT, checked(number, int), checked(place, str)
                case [worker.LOADED, notes]:
                    self.outcome.notes += checked(notes, list[str])
                    return (worker.LOADED,)
                case [worker.ITEM, int(place)] if place in self.job.items:
                    return worker.ITEM, place
                case [worker.RESULT, int(place), result] if place in self.job.items:
                    self._keep(self.job.items.pop(place), result)
                    return (worker.RESULT,)
        return ()

    def _keep(self, item: Item, result: Any) -> None:
        try:
            self.outcome.results[item] = checked(result, self.task.returns)
        except ValueError:
            self.outcome.lost[item] = "sent back something that was not asked for"

    def _seconds_for(self, event: tuple[Any, ...]) -> float:
        if event[0] == worker.STATEMENT:
            return min(self.left, self.seconds * SHARE_FOR_A_STATEMENT)
        return self.left / 2 if event[0] == worker.ITEM else self.left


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
