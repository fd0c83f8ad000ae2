"""wordlab's own course, as the tests look things up in it."""

import ast
from functools import cache
from itertools import count
from pathlib import Path

import nbformat

from wordlab.course.copies import lessons
from wordlab.course.editions import EARLIER_EDITIONS
from wordlab.course.folder import built_in
from wordlab.exercises.catalogue import exercise_named
from wordlab.running.program import define

FIXTURES = Path(__file__).with_name("fixtures")
COURSE = [lesson for lesson in built_in().lessons if lesson.tasks]
LESSON_OF = {name: lesson for lesson in COURSE for name in lesson.names}
FIRST_EDITION = [each for each in EARLIER_EDITIONS if each.edition == 1]
QUESTIONS = {question.name: question for lesson in COURSE for question in lesson.questions}
_cells = count()


@cache
def copy(number, key=False):
    """A learner's copy of the lesson, or its answer key."""
    return nbformat.reads(lessons(key)[COURSE[number - 1].name].decode(), 4)


def tagged(number, tag, key=True):
    return [c.source for c in copy(number, key).cells if tag in c.metadata.get("tags", [])]


def solution(name):
    """Its text, with no docstring."""
    [task] = [task for task in LESSON_OF[name].tasks if task.name == name]
    tree, lines = exercise_named(name).solution_tree, task.solution.split("\n")
    return "\n".join([lines[0], *lines[tree.body[0].lineno - 1 :], ""])


@cache
def definitions(number):
    kept = (ast.Import, ast.ImportFrom, ast.FunctionDef)
    return [
        ast.unparse(statement)
        for cell in copy(number, key=True).cells
        if cell.cell_type == "code" and "yours" not in cell.metadata.get("tags", [])
        for statement in ast.parse(cell.source).body
        if isinstance(statement, kept)
        or (
            isinstance(statement, ast.Assign)
            and not any(isinstance(node, ast.Call) for node in ast.walk(statement))
        )
    ]


def solved_lesson(name, *cells):
    """The imports, functions and constants of this exercise's lesson, and then these cells."""
    names = {}
    for source in [*definitions(LESSON_OF[name].number), *cells]:
        define(source, f"cell {next(_cells)}", names)
    return names
