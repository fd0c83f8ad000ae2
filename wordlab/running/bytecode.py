"""What compiled code says about the names that it uses."""

import dis
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType


def code_objects(code: CodeType) -> Iterator[CodeType]:
    """This code, and that of every function, class and comprehension inside it."""
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from code_objects(inner)


def outside_names(code: CodeType) -> list[str]:
    """The globals, attributes and enclosing variables that it uses, each once."""
    names = (name for each in code_objects(code) for name in each.co_names + each.co_freevars)
    return list(dict.fromkeys(names))


@lru_cache(maxsize=256)
def outside_variables(code: CodeType) -> tuple[str, ...]:
    """Those of its outside names that do not follow a dot."""
    steps = (step for each in code_objects(code) for step in dis.get_instructions(each))
    plain = {step.argval for step in steps if step.opname.endswith(("_GLOBAL", "LOAD_NAME"))}
    return tuple(name for name in outside_names(code) if name in plain or name in code.co_freevars)


def with_filename(code: CodeType, filename: str) -> CodeType:
    inner = (with_filename(c, filename) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_filename=filename, co_consts=tuple(inner))
