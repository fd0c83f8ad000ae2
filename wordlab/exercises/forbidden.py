"""Finds a name that an exercise does not allow, such as `sorted` in a lesson on sorting."""

import dis
from collections.abc import Collection
from inspect import unwrap
from linecache import getline
from typing import Any, NamedTuple

from wordlab.running.bytecode import code_objects
from wordlab.running.crashes import Crash
from wordlab.running.program import Program, is_learners_code


class Use(NamedTuple):
    name: str
    place: Crash


def forbidden_use(function: Any, forbidden: Collection[str]) -> Use | None:
    """The first use, in the function or its helpers. A helper of their own may have such a name."""
    if not forbidden:
        return None
    if not is_learners_code(function):
        name = getattr(function, "__name__", "")
        return Use(name, Crash("")) if name in forbidden else None
    program = Program(function)
    for owner, each in program.functions.items():
        for code in code_objects(unwrap(each).__code__):
            for step in dis.get_instructions(code):
                if (name := _outside_name(step, program)) in forbidden:
                    number = (step.positions and step.positions.lineno) or 0
                    line = getline(code.co_filename, number).strip()
                    return Use(name, Crash("", "", owner, number, line))
    return None


def _outside_name(step: dis.Instruction, program: Program) -> str:
    if step.opcode not in dis.hasname:
        return ""
    if "GLOBAL" not in step.opname:  # A method, or an import.
        return str(step.argval)
    if step.argval in program.functions:
        return ""
    value = program.names.get(step.argval)  # After `order = sorted`, it is still `sorted`.
    return str(getattr(value, "__name__", step.argval))
