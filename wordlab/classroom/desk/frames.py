"""Hosts hand-ins in the desk's frames. A browser has no threads, so this must wait with asyncio."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox.runner import TOO_MUCH, Batches, Item, Outcome, Run

T = TypeVar("T")
SLACK = 3  # A frame has only the clock, which a busy computer adds to, so it gets this much longer.
LONGEST_GAP = 1  # Seconds. In a longer one, the lid may have been shut.


class Unfinished(BaseException):
    """Leaves a function that needs this run. Not an Exception, so that nothing else catches it."""


@dataclass
class Frames:
    """A host for code that cannot wait. That is called again, with one more outcome each time."""

    syllabus: Syllabus
    page: Any  # worker.js gives it.
    is_confined = True
    _outcomes: list[Outcome[Any]] = field(default_factory=list)

    def finish(self, run: Run[Item]) -> Outcome[Item]:
        if not self._outcomes:
            raise Unfinished(run)
        return self._outcomes.pop(0)

    async def each(
        self, function: Callable[[Any], T], items: Sequence[Any], done: Callable[[Any, T], None]
    ) -> None:
        waiting = list(reversed(items))

        async def work() -> None:
            while waiting:
                item = waiting.pop()
                done(item, await self._call(function, item))

        await asyncio.gather(*(work() for _ in range(self.page.cores)))

    async def in_batches(self, batches: Batches[T], tell: Callable[[str, int, int], None]) -> T:
        results: Any = None
        while True:
            try:
                function, items, doing = batches.send(results)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            results = await self._batch(function, items, doing, tell)

    async def _batch(
        self, function: Any, items: Sequence[Any], doing: str, tell: Callable[[str, int, int], None]
    ) -> list[Any]:
        results: dict[int, Any] = {}

        def done(place: int, result: Any) -> None:
            results[place] = result
            tell(doing, len(results), len(items))

        await self.each(lambda place: function(items[place]), range(len(items)), done)
        return [results[place] for place in sorted(results)]

    async def _call(self, function: Callable[[Any], T], item: Any) -> T:
        outcomes: list[Outcome[Any]] = []
        while True:
            self._outcomes = list(outcomes)
            try:
                return function(item)
            except Unfinished as unfinished:
                [run] = unfinished.args
            while not run.is_over:
                await self._follow(run)
            outcomes.append(run.outcome)

    async def _follow(self, run: Run[Any]) -> None:
        frame, room, goes_on = self.page.start(run.begin()), run.task.most_bytes, True
        try:
            while goes_on:
                began, written = monotonic(), await frame.next()
                seconds = min(monotonic() - began, LONGEST_GAP) / SLACK
                lines = [None] if written is False else written.to_bytes().split(b"\n")
                room -= sum(len(line or b"") for line in lines)
                shares = ((line, seconds / len(lines), TOO_MUCH * (room < 0)) for line in lines)
                goes_on = all(run.hear(*each) for each in shares)
        finally:
            frame.stop()
