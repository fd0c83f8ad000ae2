"""Uses a learner's functions in a process of their own, which can hang or die without harm.

The process runs `definitions.load(work, wanted)`, and then a task for each item. If a statement or
an item kills it, or has to be stopped, a new one goes on without that. `random` and the order of
sets are the same on every run. A `Run` only decides: its host starts and stops the processes.
"""

import pickle
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from wordlab.classroom.handins.work import Work
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox import worker
from wordlab.classroom.sandbox.definitions import Definitions
from wordlab.classroom.sandbox.messages import checked, event_in
from wordlab.running.limit import steps_in

Item = TypeVar("Item", bound=Hashable)
T = TypeVar("T")
# Work that is done in batches. It yields a function, its items and a caption, and gets the results.
Batches = Generator[tuple[Callable[[Any], Any], Sequence[Any], str], list[Any], T]

SHARE_FOR_A_STATEMENT = 1 / 6  # Of the seconds. An item may take half of what is left.
SECONDS_TO_START = 60
MOST_STARTS, MOST_NOTES, MOST_AT_ONCE = 12, 50, 6
NOT_REACHED = "was not reached, because too much had to be stopped"
TOO_MUCH = "sent back far too much"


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


class Run(Generic[Item]):
    def __init__(
        self, work: Work, wanted: Iterable[str], task: Task, items: Sequence[Item], seconds: float
    ) -> None:
        """`seconds` is processor time for all of it, so a busy machine costs nothing."""
        # Steps run out long before time does, so the usual endless loop needs no new process.
        steps = steps_in(seconds * SHARE_FOR_A_STATEMENT / 4)
        numbered = dict(enumerate(items))
        self.job = worker.Job(work, [*wanted], task.do, numbered, task.prepare, steps, set())
        self.task, self._seconds, self._left = task, seconds, seconds
        self._outcome: Outcome[Item] = Outcome()
        self._starts = self._false_starts = 0
        self._last_trouble = NOT_REACHED

    @property
    def is_over(self) -> bool:
        is_hopeless = self._left <= 0 or self._false_starts > 1 or self._starts >= MOST_STARTS
        return is_hopeless or not self.job.items

    @property
    def outcome(self) -> Outcome[Item]:
        lost = self._outcome.lost | dict.fromkeys(self.job.items.values(), self._last_trouble)
        notes = list(dict.fromkeys(self._outcome.notes))[:MOST_NOTES]
        return Outcome(self._outcome.results, lost, notes)

    def begin(self) -> bytes:
        """The job, for a new process."""
        self._starts += 1
        self._doing: tuple[Any, ...] = ()
        self._said, self._spent, self._limit = "", 0.0, float(SECONDS_TO_START)
        return pickle.dumps(self.job)

    def hear(self, line: bytes | None, seconds: float, trouble: str = "") -> bool:
        """Of a line, or None if the process has ended, after so long. False: stop the process."""
        self._spent += seconds
        self._left -= seconds * bool(self._doing)
        if event := self._understood(line or b""):
            self._doing, self._spent, self._limit = event, 0.0, self._seconds_for(event)
        elif line and not self._doing:  # Until the learner's code runs, an error is ours.
            self._said = line.decode(errors="replace").strip()[:200] or self._said
        if not trouble and self._spent > self._limit:
            trouble = f"was still running after {self._limit:.3g} s"
        if not trouble and line is None:
            trouble = "made Python crash" if self._doing else self._said or "Python crashed"
        if trouble and self.job.items:
            self._blame(trouble)
        return bool(self.job.items) and not trouble

    def _blame(self, trouble: str) -> None:
        match self._doing:
            case (worker.STATEMENT, number, place):
                self.job.skip.add(number)
                self._outcome.notes.append(f"{place} {trouble}")
            case (worker.ITEM, place):
                self._outcome.lost[self.job.items.pop(place)] = trouble
            case ():
                self._false_starts += 1
                self._last_trouble = f"could not be started ({trouble})"

    def _understood(self, line: bytes) -> tuple[Any, ...]:
        """Notes what the line reports, and gives what the process is doing now."""
        with suppress(ValueError):
            match event_in(line):
                case [worker.STATEMENT, number, place]:
                    return worker.STATEMENT, checked(number, int), checked(place, str)
                case [worker.LOADED, notes]:
                    self._outcome.notes += checked(notes, list[str])
                    return (worker.LOADED,)
                case [worker.ITEM, int(place)] if place in self.job.items:
                    return worker.ITEM, place
                case [worker.RESULT, int(place), result] if place in self.job.items:
                    self._keep(self.job.items.pop(place), result)
                    return (worker.RESULT,)
        return ()

    def _keep(self, item: Item, result: Any) -> None:
        try:
            self._outcome.results[item] = checked(result, self.task.returns)
        except ValueError:
            self._outcome.lost[item] = "sent back something that was not asked for"

    def _seconds_for(self, event: tuple[Any, ...]) -> float:
        if event[0] == worker.STATEMENT:
            return min(self._left, self._seconds * SHARE_FOR_A_STATEMENT)
        return self._left / 2 if event[0] == worker.ITEM else self._left


class Host(Protocol):
    """Where a hand-in's code runs: Deno, plain Python, or a frame of the teacher's desk."""

    @property
    def syllabus(self) -> Syllabus:
        """With its paths as the hand-in's Python knows them."""

    @property
    def is_confined(self) -> bool: ...

    def finish(self, run: Run[Item]) -> Outcome[Item]: ...
