"""Explains a syntax error. The proof is that the cell compiles once it is mended.

Python's own message says where it gave up, which is often not what is wrong.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from textwrap import dedent

from wordlab.exercises.diagnosis.syntax_slips import SYNTAX_SLIPS, Line, Mend
from wordlab.running.statements import syntax_error

MOST_TRIES = 400
MOST_LETTERS = 20_000  # A longer cell gets Python's own message.
Lines = tuple[str, ...]
Step = tuple[int, Mend]  # With the place of its line, from 0.


@dataclass(frozen=True)
class SyntaxFault:
    reason: str
    number: int  # Of the line, as the editor counts.
    line: str
    marked: tuple[int, int]
    still_fails: bool = False  # Has the cell another error?

    @property
    def parts(self) -> tuple[str, str, str]:
        """The line before the marked place, in it and after it. A very long one is cut."""
        start, end = self.marked
        return self.line[:start][-100:], self.line[start:end][:100], self.line[end:][:100]


def syntax_fault(cell: str) -> SyntaxFault | None:
    written = re.split(r"\r\n?|\n", dedent(cell))
    lines = tuple(re.sub(r"^(\s*)[%!]+[a-z].*", r"\1pass", line) for line in written)  # %magics
    if not (error := syntax_error("\n".join(lines))):
        return None
    if steps := _mends(lines, error) if len(cell) <= MOST_LETTERS else ():
        place, mend = steps[0]
        more = len(steps) > 1 or syntax_error("\n".join(_mended(lines, steps[0]))) is not None
        marked = mend.marked or (mend.start, mend.end)
        return SyntaxFault(mend.reason, place + 1, written[place], marked, more)
    place, start = _place_of(error, lines), max((error.offset or 1) - 1, 0)
    end = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else 0
    said = re.split(r"\. (?:Maybe|Perhaps)| here\. Maybe", error.msg)[0]  # Drop hints like `:=`.
    why = f"Python cannot read this line. It gives up at the marked place, and says: {said}."
    return SyntaxFault(why, place + 1, written[place], (start, max(end, start + 1)))


def _mends(lines: Lines, first: SyntaxError) -> tuple[Step, ...]:
    """A few that make it compile. Failing that, one that gets Python to a later line."""
    order, seen = count(), {lines}
    waiting: list[tuple[int, int, int, Lines, SyntaxError, tuple[Step, ...]]]
    waiting, onward = [(0, 0, 0, lines, first, ())], []
    while waiting and len(seen) < MOST_TRIES:
        *_, now, error, steps = heappop(waiting)
        for step in _candidates(now, error):
            if (new := _mended(now, step)) not in seen:
                seen.add(new)
                if not (later := syntax_error("\n".join(new))):
                    return _needed(lines, (*steps, step))
                gain = _place_of(later, new) - _place_of(error, now)
                if not steps and gain > 0 and later.msg != "unexpected indent":
                    onward.append(step)
                # Best first: a mend that gets no further may still be one of two on a line.
                stalls = sum(place == step[0] for place, _ in steps) + (gain <= 0)
                heappush(waiting, (stalls, -len(steps), next(order), new, later, (*steps, step)))
    return tuple(onward[:1])


def _needed(lines: Lines, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Drops steps from the front for as long as the cell compiles without them."""
    without = lines
    for step in steps[1:]:
        without = _mended(without, step)
    is_spare = len(steps) > 1 and not syntax_error("\n".join(without))
    return _needed(lines, steps[1:]) if is_spare else steps


def _candidates(lines: Lines, error: SyntaxError) -> Iterator[Step]:
    """On the line that Python names, and on the one before, where it often goes astray."""
    named = _place_of(error, lines)
    filled = [place for place in range(named, -1, -1) if Line(lines[place], []).code]
    for rule in SYNTAX_SLIPS:
        for at, place in enumerate(filled[:2]):
            line = Line(lines[place], [lines[each] for each in filled[at + 1 :]])
            about = error.msg if at == 0 or "expected an indented" in error.msg else ""
            yield from ((place, mend) for mend in rule(line, about))


def _mended(lines: Lines, step: Step) -> Lines:
    place, mend = step
    line = lines[place][: mend.start] + mend.new + lines[place][mend.end :]
    return (*lines[:place], line, *lines[place + 1 :])


def _place_of(error: SyntaxError, lines: Lines) -> int:
    return min(max(error.lineno or 1, 1), len(lines)) - 1
