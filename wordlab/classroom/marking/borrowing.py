"""Finds an answer's calls of wordlab's own algorithms. This runs in the hand-in's own process."""

import dis
import inspect
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from wordlab.course.cells import COURSE_CELL
from wordlab.exercises.exercise import Exercise
from wordlab.running.bytecode import code_objects
from wordlab.running.program import Program, is_learners_code

# Where the answers are. What only shows something, as a board does, is not among them.
SOLVERS = ("wordlab.guess", "wordlab.ghost", "wordlab.journey", "wordlab.exercises.catalogue")


def borrowed_by(function: Any, exercise: Exercise) -> tuple[str, ...]:
    """The names of those that it uses, apart from any that the solution uses too."""
    return tuple(sorted(_solvers_in(function) - _solvers_in(exercise.solution)))


def _solvers_in(function: Any) -> set[str]:
    if not is_learners_code(function):
        return set()
    program = Program(function)
    reached = (each for each in _reached(program) if each not in program.functions.values())
    return {each.__name__ for each in reached if _is_a_solver(each)}


def _reached(program: Program) -> Iterator[Any]:
    """The functions that its names, its imports and the names after its dots can lead to."""
    plain = map(inspect.unwrap, program.functions.values())
    codes = [code for each in plain for code in code_objects(each.__code__)]
    steps = [step for code in codes for step in dis.get_instructions(code)]
    after_dots = {
        s.argval for s in steps if s.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM")
    }
    values = [program.names.get(name) for name in program.used]
    values += [sys.modules.get(step.argval) for step in steps if step.opname == "IMPORT_NAME"]
    seen = set()
    for value in values:
        if id(value) in seen:
            continue
        seen.add(id(value))
        if inspect.isroutine(value):
            yield inspect.unwrap(getattr(value, "__func__", value))
        elif isinstance(value, ModuleType):
            values += [vars(value).get(name) for name in after_dots]
        else:
            values += [inspect.getattr_static(value, name, None) for name in after_dots]


def _is_a_solver(function: Any) -> bool:
    module, code = str(getattr(function, "__module__", "")), getattr(function, "__code__", None)
    is_a_solution = code is not None and code.co_filename.startswith(COURSE_CELL)
    return is_a_solution or (module.startswith(SOLVERS) and ".views" not in module)
