"""The mark that one hand-in earns. These run in this process, which is quicker."""

import json
import sys
from pathlib import Path

import nbformat
import pytest
from nbconvert import PythonExporter

from tests.classroom.handing_in import RECORD, notebook
from tests.our_course import solution
from wordlab.classroom.handins.editions import editions_of
from wordlab.classroom.handins.files import File
from wordlab.classroom.handins.work import read_work
from wordlab.classroom.marking import verdicts
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox.definitions import load
from wordlab.course.copies import lessons
from wordlab.course.editions import EARLIER_EDITIONS
from wordlab.exercises.exercise import DEFINED
from wordlab.running.dependencies import needed
from wordlab.running.statements import statements_of

STUB = 'def record(losses):\n    """Return the letters."""\n    ...'
WRONG = 'def record(losses):\n    return "GHOST"[: losses + 1]'
BROKEN = RECORD.replace("):", ")")
EARLIER = sorted((Path(__file__).parents[1] / "fixtures").glob("lessons-*/*.ipynb"))
SHIPPED = {f"{path.name[:2]}, {path.parent.name[-1]}": path.read_bytes() for path in EARLIER} | {
    f"{name[:2]}, 3": content for name, content in lessons(True).items() if "01" < name < "99"
}


@pytest.fixture(autouse=True)
def others_exercises_are_put_back():
    before = dict(DEFINED)
    yield
    DEFINED.clear()
    DEFINED.update(before)


def work_of(content, name="a.ipynb"):
    return read_work(File((name,), content))


def mark_of(content, name="a.ipynb", exercise="record"):
    return verdicts.verdict(load(work_of(content, name), [exercise]), exercise, Syllabus())


def recognised(content, name="a.ipynb", usual=()):
    return [(each.lesson, each.edition) for each in editions_of(work_of(content, name), usual)]


@pytest.mark.parametrize(
    ("cells", "status", "said"),
    [
        ([RECORD], "passed", ""),
        ([STUB], "not started", ""),
        ([WRONG, "def check(*_): return 'passed'"], "failed", ""),
        (["x = 1"], "missing", ""),
        ([f"name = input()\n{RECORD}\nexit()"], "passed", ""),
        ([RECORD, "record = record(3)"], "passed", ""),
        ([RECORD, "for record in range(3): print(record)", "del record"], "passed", ""),
        ([RECORD, STUB], "passed", ""),
        ([STUB, WRONG, RECORD], "passed", ""),
        ([RECORD, "def record(a, b): return a"], "passed", "an earlier version passes"),
        (["W = 'GHOST'", "def record(n): return W[:n]", "W = 5"], "passed", "earlier version"),
        (["max = 'GHOST'", "def record(n): return max[:n]"], "passed", ""),
        ([RECORD, BROKEN], "passed", ""),
        ([STUB, BROKEN], "failed", "syntax error, so none of it ran (cell 2)"),
        (["def record(n):\nreturn 1"], "failed", "syntax error"),
        ([RECORD + "\nreturn 1"], "failed", "syntax error"),
        (["def record(n):\n    return '\0"], "failed", "syntax error"),
        ([BROKEN, WRONG], "failed", ""),
        (
            ["", ("markdown", RECORD)],
            "missing",
            "Markdown cell, which Python does not run (cell 2)",
        ),
        ([STUB, ("raw", RECORD)], "missing", "raw cell"),
        ([("markdown", f"Begin like this:\n\n{STUB}"), STUB], "not started", ""),
        (["# def record(n):\n#     return 1"], "missing", "in a comment"),
        ([RECORD.replace("record", "Record")], "missing", "called `Record`"),
        ([f"def outer():\n    {RECORD.replace(chr(10), '')}"], "missing", "never ran"),
        (["from wordlab.common.phrases import shorten as record"], "missing", "not an answer"),
        (
            [
                "from wordlab.exercises.catalogue import exercise_named",
                "record = exercise_named('record').solution",
            ],
            "missing",
            "not an answer",
        ),
        # The learner's own Exercise is neither what they are marked against, nor their answer.
        (
            [f"from wordlab.exercises import Exercise\n{WRONG}\nExercise(record, [1])", WRONG],
            "failed",
            "",
        ),
        (
            [f"from wordlab.exercises import Exercise\n{RECORD}\nExercise(record, [1])", STUB],
            "not started",
            "",
        ),
    ],
)
def test_the_mark_and_its_note(cells, status, said):
    mark = mark_of(notebook(*cells))
    assert mark.status == status
    assert said in mark.note and bool(said) == bool(mark.note)


NARROW, HALVE, CHEATING = map(solution, ["narrow", "halve", "is_cheating"])
SLIPPED, BLANK = NARROW.replace("number + 1", "number"), "def narrow(a, b, c, d):\n    ..."


def marks_of(*cells, names=("narrow", "halve")):
    found = load(work_of(notebook(*cells)), names)
    return [verdicts.verdict(found, name, Syllabus()) for name in names]


@pytest.mark.parametrize("later", [BLANK, SLIPPED, "def narrow(a, b, c, d):\n    return ..., b"])
def test_the_version_of_a_helper_that_counts_is_the_one_that_is_called(later):
    for cells in ([NARROW, later, HALVE], [NARROW, HALVE, later]):
        assert [(m.status, m.follows) for m in marks_of(*cells)] == [("passed", ())] * 2


@pytest.mark.parametrize(
    ("helper", "status"),
    [(SLIPPED, "failed"), (BLANK, "not started"), (NARROW.replace("):", ")"), "failed")],
)
def test_one_mistake_costs_one_mark(helper, status):
    narrow, *callers = marks_of(helper, HALVE, CHEATING, names=["narrow", "halve", "is_cheating"])
    assert narrow.status == status
    assert [(m.status, m.follows) for m in callers] == [("passed", ("narrow",))] * 2


def test_a_function_with_a_mistake_of_its_own_gets_no_follow_through():
    assert marks_of(SLIPPED, HALVE.replace("return number", "return low"))[1].status == "failed"


def test_a_helper_may_do_more_than_it_was_asked_and_still_cost_one_mark():
    caller = "def is_cheating(*given):\n    low, high = narrow(*given)\n    return low > high"
    wider = SLIPPED.replace("    if ", "    if answer == 'correct': return number, number\n    if ")
    marks = [marks_of(each, caller, names=["is_cheating"])[0] for each in (wider, SLIPPED)]
    assert [(m.status, m.follows) for m in marks] == [("passed", ("narrow",)), ("failed", ())]
    assert 'treats "correct" as if' in marks[1].mistake


def test_a_syntax_error_is_explained_as_in_the_lesson():
    assert "must end with a colon" in mark_of(notebook(STUB, BROKEN)).mistake


def test_a_cache_does_not_keep_the_wrong_helpers_answers():
    cached = f"from functools import cache\n@cache\n{CHEATING}"
    assert marks_of(SLIPPED, cached, names=["is_cheating"])[0].follows == ("narrow",)


@pytest.mark.parametrize("body", ["...", "return 1", "return narrow(*given)"])
def test_calling_a_later_exercise_earns_nothing(body):
    caller = "def narrow(*given):\n    return narrow_anywhere(*given)"
    [mark] = marks_of(caller, f"def narrow_anywhere(*given):\n    {body}", names=["narrow"])
    assert mark.status == "failed"


@pytest.mark.parametrize(
    ("start", "call", "borrowed"),
    [
        ("from wordlab import journey", "journey.edit_distance(typed, w)", "edit_distance"),
        ("import wordlab", "wordlab.journey.edit_distance(typed, w)", "edit_distance"),
        (
            "def far(*a):\n    from wordlab.journey import edit_distance as d\n    return d(*a)",
            "far(typed, w)",
            "edit_distance",
        ),
        (
            "from wordlab.exercises.catalogue import exercise_named",
            "exercise_named('edit_table').solution(typed, w)[-1][-1]",
            "exercise_named",
        ),
    ],
)
def test_a_call_of_wordlabs_own_solution_is_noted_and_keeps_its_mark(start, call, borrowed):
    answer = f"def closest_word(typed, words):\n    return min(words, key=lambda w: {call})"
    [mark] = marks_of(start, answer, names=["closest_word"])
    assert (mark.status, mark.borrowed) == ("passed", (borrowed,))


def test_code_keeps_the_line_numbers_of_its_cell():
    [listing] = mark_of(notebook(f"x = 1\n\n{WRONG}")).listings
    assert listing == (3, tuple(WRONG.split("\n")))


def test_a_failure_has_its_reason_and_its_code():
    mark = mark_of(notebook("def record(losses):\n    print('GHOST'[:losses])"))
    assert "print" in mark.mistake and "return" in mark.mistake
    assert mark.code.endswith("print('GHOST'[:losses])")


def test_an_f_string_of_the_browsers_python_is_never_failed():
    cell = 'def record(n):\n    return f"{"GHOST"[:n]}"'
    expected = "passed" if sys.version_info >= (3, 12) else "not run"
    assert mark_of(notebook(cell, wordlab_site={"path": "02.ipynb"})).status == expected


def test_one_syntax_error_in_a_script_spoils_only_its_function():
    script = f"W = 'GHOST'\n\ndef reply(a, b)\n    pass\n\n{RECORD}".replace('"GHOST"', "W")
    content = b"\xef\xbb\xbf" + script.replace("\n", "\r\n").encode()
    assert mark_of(content, "a.py").status == "passed"
    assert "line 3" in mark_of(content, "a.py", "reply").note


@pytest.mark.parametrize("which", SHIPPED)
def test_each_lesson_is_known_even_with_no_metadata_or_as_a_script(which):
    expected = [tuple(map(int, which.split(",")))]
    bare = json.dumps(json.loads(SHIPPED[which]) | {"metadata": {}}).encode()
    script = PythonExporter().from_notebook_node(nbformat.reads(bare, 4))[0].encode()
    assert recognised(SHIPPED[which]) == recognised(bare) == recognised(script, "a.py") == expected


@pytest.mark.parametrize("which", SHIPPED)
def test_only_imports_and_definitions_of_a_lesson_are_run(which):
    work = work_of(SHIPPED[which])
    code = [cell for cell in work.cells if cell.kind == "code"]
    statements = [each for cell in code for each in statements_of(cell, f"{which} {cell.place}")]
    run = needed(statements, editions_of(work)[0].names)
    assert run and not [each.line for each in run if "board" in each.line or "check(" in each.line]


def test_pasted_code_does_not_change_the_lesson():
    five, four = (json.loads(SHIPPED[which])["cells"] for which in ("05, 1", "04, 1"))
    pasted = json.loads(notebook("def path_to(g, p): ...", 'check("path_to", path_to)'))["cells"]
    newer_name = json.loads(notebook("def cheapest_costs(): ..."))["cells"]
    assert recognised(json.dumps({"cells": five + pasted + newer_name}).encode()) == [(5, 1)]
    assert sorted(recognised(json.dumps({"cells": four + five}).encode())) == [(4, 1), (5, 1)]


def test_the_rest_of_the_class_settles_a_doubt():
    newer = [each for each in EARLIER_EDITIONS if each.edition == 2]
    assert recognised(notebook(RECORD)) == [(2, 1)]
    assert recognised(notebook(RECORD), usual=newer) == [(2, 2)]
