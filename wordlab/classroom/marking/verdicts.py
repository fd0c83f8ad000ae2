"""Gives one exercise its mark. This runs in the hand-in's own process.

The check is run afresh, so stored outputs and edited check cells count for nothing.
"""

import re
import sys
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from wordlab.classroom.marking.borrowing import borrowed_by
from wordlab.classroom.marking.marks import MISSING, NOT_RUN, Listing, Mark
from wordlab.classroom.marking.stand_in import stand_in_for
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox.definitions import Definitions
from wordlab.classroom.sandbox.versions import (
    Version,
    compiled,
    helpers_of,
    is_borrowed,
    is_given,
    version_of,
    wound_back,
)
from wordlab.common.phrases import listed, shorten
from wordlab.exercises.catalogue import Catalogue
from wordlab.exercises.checking import judge
from wordlab.exercises.diagnosis.syntax import syntax_fault
from wordlab.exercises.report import syntax_details
from wordlab.exercises.results import FAILED, NOT_STARTED, PASSED, Details
from wordlab.running.program import Program, functions_in, is_learners_code, numbered_lines
from wordlab.running.statements import Cell

MOST_LINES = 60


def verdict(found: Definitions, name: str, syllabus: Syllabus) -> Mark:
    if module := syllabus.lacks(name):
        return Mark(NOT_RUN, lacks=(module,))
    mark = _checked(found, name, syllabus.catalogue)
    if mark.status == PASSED:
        return mark
    said = " ".join(text for _, text in mark.details)
    lacks = {*found.lacking_for(name), *re.findall(r"No module named '(\w+)'", said)}
    lacks |= {"threading"} if "can't start new thread" in said else set()
    return replace(_explained(found, name, mark, syllabus.catalogue), lacks=tuple(sorted(lacks)))


def _explained(found: Definitions, name: str, mark: Mark, catalogue: Catalogue) -> Mark:
    tries = [c for c in found.work.cells if c.kind == "code" and _has_def(c.source, name)]
    broken = [cell for cell in tries if cell in found.broken]
    if broken and (mark.status != FAILED or broken[-1] is tries[-1]):
        return _unreadable(found, name, broken[-1])
    if mark.status != FAILED and (astray := _astray(found, name, mark.status, catalogue)):
        why, cell = astray
        note = f"{name}: {why[0].lower()}{why[1:-1]}" + (f" ({cell.place})" if cell else "")
        return Mark(
            MISSING, (("Why", why), *([("Look at", cell.place)] if cell else [])), note=note
        )
    return mark


def _checked(found: Definitions, name: str, catalogue: Catalogue) -> Mark:
    exercise = catalogue[name]
    if (version := version_of(found, name, catalogue)) is None:
        stubs = (moment.get(name) for moment in found.moments)
        is_there = any(callable(stub) and not is_borrowed(stub, exercise) for stub in stubs)
        return Mark(NOT_STARTED if is_there else MISSING)
    blamed, wrong = ([], []) if version.passes else _suspects(found, version, name, catalogue)

    def passes_with(helpers: dict[str, Any]) -> bool:
        with wound_back(found, version, helpers) as names:
            return exercise.accepts(names[name])

    solutions = {n: catalogue[n].solution for n in blamed}
    stand_ins = {n: stand_in_for(found, n, catalogue) for n in blamed}
    tries = [solutions] if stand_ins == solutions else [solutions, stand_ins]
    follows = tuple(blamed) if blamed and any(map(passes_with, tries)) else ()
    # Its own fault is looked for with right helpers, or only theirs would be named.
    mended = {} if follows else {n: stand_ins[n] for n in wrong}
    with wound_back(found, version, mended) as names:
        function = names[name]
        if not (version.passes or follows):
            result = judge(exercise, function, catalogue)
            helpers = listed(f"`{n}`" for n in mended)
            also = f"It calls {helpers}, which must be mended too. Here a right one was used."
            details = (*result.details, *[("Also", also)] * bool(mended))
            return Mark(result.status, details, _listings(function, details))
        note = f"{name}: an earlier version passes and counts, though the last one fails"
        note = "" if version.is_last else note
        borrowed = borrowed_by(function, exercise)
        return Mark(PASSED, (), _listings(function), note, follows, borrowed)


def _suspects(
    found: Definitions, version: Version, name: str, catalogue: Catalogue
) -> tuple[list[str], list[str]]:
    """The helpers that may be to blame, and those of them that fail their own checks."""
    own = {n: version_of(found, n, catalogue) for n in helpers_of(found, version, name, catalogue)}
    # Otherwise one line that calls a blank exercise could earn a mark.
    own = {n: each for n, each in own.items() if each or is_given(n, catalogue[name])}
    wrong = [n for n, each in own.items() if not (each and each.passes)]
    return wrong or list(own), wrong


def _listings(function: Any, details: Details = ()) -> tuple[Listing, ...]:
    functions = Program(function).functions if is_learners_code(function) else {}
    cited = set(re.findall(r"line \d+ of \W?(\w+)", " ".join(text for _, text in details)))
    own = functions_in(function)
    codes = [compiled(each) for n, each in functions.items() if n in own or n in cited]
    numbered = filter(None, (numbered_lines(code, code.co_filename) for code in codes))
    return tuple(_listing(min(lines), list(lines.values())) for lines in numbered)


def _listing(first: int, lines: list[str]) -> Listing:
    shown = [shorten(line, 200) for line in lines[:MOST_LINES]]
    return Listing(first, (*shown, *["…"] * (len(lines) > MOST_LINES)))


def _has_def(source: str, name: str) -> bool:
    return bool(
        re.search(rf"^\s*(?i:def|class)\s*{name}\b|^{name}\s*\(.*\):", source, re.MULTILINE)
    )


def _unreadable(found: Definitions, name: str, cell: Cell) -> Mark:
    error, fault = found.broken[cell], syntax_fault(cell.source)
    listings = (_listing(1, cell.source.rstrip().splitlines()),)
    if "f-string" in error.msg and sys.version_info < (3, 12) and found.work.is_from_newer_python:
        why = "its f-string may need Python 3.12, and it was marked with 3.11"
        return Mark(NOT_RUN, (("Why", f"I{why[1:]}."),), listings, f"{name}: {why} ({cell.place})")
    details = syntax_details(fault) if fault else (("Why", f"Python says: {error.msg}."),)
    note = f"{name}: the cell has a syntax error, so none of it ran ({cell.place})"
    return Mark(FAILED, details, listings, note)


def _astray(
    found: Definitions, name: str, status: str, catalogue: Catalogue
) -> tuple[str, Cell | None] | None:
    """Why there is no function, when there seems to be an answer."""
    for cell in found.work.cells:
        if cell.kind != "code" and _has_def(cell.source, name):
            # Beside a stub, a `def` in the middle of prose may be the lesson's own.
            if status == MISSING or re.match(r"\s*(```\w*\s*)?(def|import|from) ", cell.source):
                kind = "Markdown" if cell.kind == "markdown" else "raw"
                return f"The answer is in a {kind} cell, which Python does not run.", cell
        elif re.search(rf"^\s*#+ *def {name}\(", cell.source, re.MULTILINE) and status == MISSING:
            return "The answer is in a comment, which Python does not run.", cell
    if status != MISSING:
        return None
    if any(callable(moment.get(name)) for moment in found.moments):
        return "The function is wordlab's or the teacher's own, and not an answer.", None
    for cell in found.work.cells:
        if _has_def(cell.source, name):
            return "Its `def` never ran: it is inside something else, or it raised an error.", cell
    others = sorted(each for each in found.work.defined if each not in catalogue)
    for close in get_close_matches(name, [each.lower() for each in others], 1, cutoff=0.85):
        spelt = next(each for each in others if each.lower() == close)
        return f"The function is called `{spelt}`, and it must be `{name}`.", None
    return None
