import ast

import pytest

from tests.our_course import COURSE, solved_lesson
from wordlab.course.cells import LessonCell
from wordlab.course.outline import MOST_GAPS, outline_of
from wordlab.course.tasks import tasks_in
from wordlab.exercises import check
from wordlab.exercises.results import NOT_STARTED
from wordlab.running.program import gaps_in

TASKS = [task for lesson in COURSE for task in lesson.tasks]


def agrees(outline, solution):
    """Is it the same tree, wherever it has no gap?"""
    if isinstance(outline, ast.Constant) and outline.value is ...:
        return True
    if isinstance(outline, ast.AST):
        pairs = ((getattr(outline, f), getattr(solution, f, None)) for f in outline._fields)
        return type(outline) is type(solution) and all(agrees(*pair) for pair in pairs)
    if isinstance(outline, list):
        return len(outline) == len(solution) and all(map(agrees, outline, solution))
    return outline == solution


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_an_outline_is_the_solution_with_a_few_gaps(task):
    tree = ast.parse(task.outline)
    assert agrees(tree, ast.parse(task.solution))
    assert 1 <= len(gaps_in(tree.body[-1])) <= MOST_GAPS
    assert ast.get_docstring(tree.body[-1]) == ast.get_docstring(ast.parse(task.stub).body[-1])
    given, outlined = (ast.parse(code).body[-1].args for code in (task.stub, task.outline))
    required = outlined.args[: len(outlined.args) - len(outlined.defaults) + len(given.defaults)]
    assert [each.arg for each in required] == [each.arg for each in given.args]


@pytest.mark.parametrize(
    ("body", "outline"),
    [
        ('return "é" + x  # Put é first.', "return ..."),
        ('# Add them.\n    é = "#"; return (x +\n        1)', 'é = "#"; return (...)'),
        ("return sum(n * n for n in x)", "return sum(... for n in x)"),
        ("return x - 1, x + 1", "return ..., ..."),
        ("return max(*x, key=len)", "return max(..., key=len)"),
        ("return x + 1\n\nprint(f(2))", "return ..."),
    ],
)
def test_a_teachers_solution_as_it_is_really_written(body, outline):
    assert outline_of(f"def f(x):\n    {body}") == f"def f(x):\n    {outline}"


@pytest.mark.parametrize(
    "solution", ["def f(x):\n    return x", "def f(x):\n    return -x\n%time 1"]
)
def test_the_stub_stands_in_when_no_outline_can_be_made(solution):
    sources = [solution, "Exercise(f, [1])"]
    cells = [LessonCell("a", n, {"cell_type": "code", "source": s}) for n, s in enumerate(sources)]
    [task] = tasks_in(cells, [])
    assert task.outline == task.stub == "def f(x):\n    ..."


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_an_untouched_outline_is_not_started(task):
    assert check(task.name, solved_lesson(task.name, task.outline)[task.name]).status == NOT_STARTED


def test_the_same_cell_of_another_course_does_not_replace_a_solutions_text():
    ours, theirs = (
        LessonCell("01.ipynb", 1, {"cell_type": "code", "source": source}).statements[0]
        for source in ("x = 1", "y = 2")
    )
    assert (ours.line, theirs.line) == ("x = 1", "y = 2")
