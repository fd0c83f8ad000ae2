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
    if all(map(is_blank, functions_in(function).values() if trees else [function])):
        return True
    if not trees:
        return False
    has_gaps = any(map(gaps_in, trees))
    if not exercise.stub:
        return has_gaps and not exercise.accepts(function)
    solutions = _trees_of(exercise.solution) if has_gaps else []
    outline = outline_of("\n".join(ast.unparse(without_docstring(each)) for each in solutions))
    own = set(map(_steps_of, trees))
    return own <= _all_steps(exercise.stub) or own <= _all_steps(outline)  # Each may have helpers.


def gaps_left(function: Any) -> list[int]:
    return [line for tree in _trees_of(function) for line in gaps_in(tree)]


def _trees_of(function: Any) -> list[ast.FunctionDef]:
    functions = functions_in(function).values()
    return [tree for each in functions if (tree := definition(unwrap(each).__code__))]


def _all_steps(source: str) -> set[tuple[str, ...]]:
    return set(map(_steps_of, functions_written_in(ast.parse(source).body)))


def _steps_of(function: ast.FunctionDef) -> tuple[str, ...]:
    return tuple(map(ast.dump, without_docstring(function).body))
