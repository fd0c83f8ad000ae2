"""A cell that Python cannot read is explained in plain words, with the place marked."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.our_course import LESSON_OF, solution
from wordlab.exercises.diagnosis.syntax import syntax_fault
from wordlab.running.statements import syntax_error

CORPUS = Path(__file__).with_name("corpus") / "syntax.toml"
CELLS = tomllib.loads(CORPUS.read_text(encoding="utf-8"))["cells"]
# A piece of right code, the slip that takes its place, and a part of the reason.
DAMAGE = [
    (r":$", "", "must end with a colon"),
    (r"(?<=\w)\)(?=:?$)", "", "is never closed"),
    (r" == ", " = ", "use `==`"),
    (r" >= ", " => ", "`>=`"),
    (r"\belif\b", "else if", "`elif`"),
    (r"\breturn(?= [a-zA-Z])", "Return", "small letters"),
    (r'"(\w+)"', r"“\1”", "curly"),
    (r'(?<=[a-z])"(?=:?$)', "", "needs another"),
]


@pytest.mark.parametrize("cell", CELLS, ids=lambda cell: cell["says"])
def test_the_usual_errors(cell):
    fault = syntax_fault(re.sub("[«»]", "", cell["code"]))
    (start, end), line = fault.marked, fault.line
    assert cell["says"] in fault.reason and fault.still_fails == cell.get("more", False)
    assert (
        f"{line[:start]}«{line[start:end]}»{line[end:]}"
        == cell["code"].split("\n")[fault.number - 1]
    )


@pytest.mark.parametrize(("right", "slip", "says"), DAMAGE)
def test_a_slip_on_any_line_of_any_solution_is_found(right, slip, says):
    tried = 0
    for lines in (solution(name).split("\n") for name in LESSON_OF):
        for place, line in enumerate(lines):
            cell = "\n".join(
                [*lines[:place], re.sub(right, slip, line, count=1), *lines[place + 1 :]]
            )
            if syntax_error(cell) and "#" not in line:
                fault, tried = syntax_fault(cell), tried + 1
                assert says in fault.reason and (fault.number, fault.still_fails) == (
                    place + 1,
                    False,
                ), cell
    assert tried


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.integers(0, 400), st.integers(0, 9), st.text("()[]{}:=\"'\n\t #!%\\\0é“if", max_size=4))
def test_any_damage_gets_a_line_of_the_cell_and_never_the_walrus(start, length, typed):
    text = solution("bfs")
    cell = text[:start] + typed + text[start + length :]
    if fault := syntax_fault(cell):
        assert fault.line.strip() in cell.split("\n")[fault.number - 1] and ":=" not in fault.reason
    else:
        assert not syntax_error(cell) or re.search(r"^\s|^\s*[%!]", cell, re.M)


@pytest.mark.parametrize(
    ("source", "place"),
    [
        ("def record(losses):\n    if losses = 0:\n        return ''", "line 2: `if losses = 0:`"),
        ("\nFunction record(losses):\n    return ''", "line 2: `Function record(losses):`"),
        ("    return 'GHOST'[:losses]", "line 1: `return 'GHOST'[:losses]`"),
    ],
)
def test_it_is_reported_and_not_the_older_version(cell, source, place):
    cell("from wordlab.exercises import check\ndef record(losses): return 'GHOST'[:losses]")
    with suppress(SyntaxError):
        cell(source)
    for call in ('check("record")', 'check("record", record)'):
        result = cell(call)
        said = dict(result.details)
        assert not result and "Input" not in said and said["Look at"] == place
        assert "<mark" in result._repr_html_() and "^" in repr(result)
    cell("def record(losses): return 'GHOST'[:losses]")
    assert cell('check("record")')
