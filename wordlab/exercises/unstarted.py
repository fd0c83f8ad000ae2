"""Tells a function that a learner has not begun from one that they have got wrong."""

import ast
import dis
from inspect import unwrap
from typing import Any

from wordlab.course.outline import functions_written_in, outline_of
from wordlab.exercises.exercise import Exercise
from wordlab.running.program import (
    definition,
    functions_in,
    gaps_in,
    is_learners_code,
    without_docstring,
)


def is_blank(function: Any) -> bool:
    """Is its body only a docstring and `...` or `pass`? Such code can only return None."""
    if not hasattr(function, "__code__"):
        return False
    steps = (s for s in dis.get_instructions(function) if s.opname not in ("RESUME", "NOP"))
    return all(
        ("CONST" in step.opname and step.argval is None) or step.opname == "RETURN_VALUE"
        for step in steps
    )


def is_unstarted(function: Any, exercise: Exercise) -> bool:
    """Blank, or still the lesson's stub or outline. If the stub is not known, any gap counts."""
    trees = _trees_of(function)
    if all(map(is_blank, functions_in(function).values())) if trees else is_blank(function):
        return True
    if not trees:
        return False
    has_gaps = any(map(gaps_in, trees))
    if not exercise.stub:
        return has_gaps and not exercise.accepts(function)
    solutions = _trees_of(exercise.solution) if has_gaps else []
    outline = outline_of("\n".join(ast.unparse(without_docstring(each)) for each in solutions))
    steps = list(map(_steps_of, trees))
    # A stub may have helpers in it too.
    return any(
        all(each in _all_steps(given) for each in steps) for given in (exercise.stub, outline)
    )


def gaps_left(function: Any) -> list[int]:
    return [line for tree in _trees_of(function) for line in gaps_in(tree)]


def _trees_of(function: Any) -> list[ast.FunctionDef]:
    functions = functions_in(function).values() if is_learners_code(function) else ()
    return [tree for each in functions if (tree := definition(unwrap(each).__code__))]


def _all_steps(source: str) -> list[list[str]]:
    return [_steps_of(function) for function in functions_written_in(ast.parse(source).body)]


def _steps_of(function: ast.FunctionDef) -> list[str]:
    return list(map(ast.dump, without_docstring(function).body))
