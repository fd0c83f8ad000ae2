"""Tries a class by a sequence of calls, written as text: "push(1); push(2); pop()"."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from wordlab.common.errors import Refusal
from wordlab.common.phrases import quoted
from wordlab.exercises.cases import Case, Spy
from wordlab.running.ownership import COURSE_HELPER
from wordlab.running.program import Function


class Steps(Spy):
    """The first makes the object. What the last gives is the answer."""

    def __init__(self, steps: tuple[str, ...]) -> None:
        super().__init__()
        self.steps, self.size = steps, len(steps)
        self._codes = [compile(step, COURSE_HELPER, "eval") for step in steps]

    def shown(self, name: str, arguments: str) -> str:
        return f"it = {'; '.join(self.steps)}"

    def lend(self, function: Function) -> Function:
        def take_steps() -> Any:
            making, *earlier, last = self._codes
            names = {making.co_names[0]: function}
            names["it"] = eval(making, names)
            for step in earlier:
                with suppress(Exception):  # A shorter case ends with this step, and judges it.
                    eval(step, names)
            return eval(last, names)

        return take_steps


def cases_for(kind: type, sequences: Iterable[Any]) -> list[Case]:
    """Every beginning of a sequence is a case, so the first to fail is the shortest."""
    all_steps = [tuple(_steps_in(sequence, kind.__name__)) for sequence in sequences]
    beginnings = (steps[:end] for steps in all_steps for end in range(2, len(steps) + 1))
    return [Case((Steps(steps),)) for steps in dict.fromkeys(beginnings)]


def last_method(case: Case) -> str:
    """The name of the method whose result is the answer, if the case ends by calling one."""
    steps = [each.steps[-1] for each in case.arguments if isinstance(each, Steps)]
    called = re.fullmatch(r"it\.(\w+)\([^()]*\)", "".join(steps))
    return called[1] if called else ""


def _steps_in(sequence: Any, name: str) -> Iterator[str]:
    statements: list[ast.stmt] = []
    with suppress(SyntaxError):
        statements = ast.parse(sequence.strip()).body if isinstance(sequence, str) else []
    if not statements or not all(isinstance(each, ast.Expr) for each in statements):
        raise Refusal(
            f'Each input for the class {name} is some calls in quotes, as in "push(1); pop()". '
            f"{quoted(sequence)} is not."
        )
    if not ast.unparse(statements[0]).startswith(f"{name}("):
        yield f"{name}()"
    for place, statement in enumerate(statements):
        step = ast.unparse(statement)
        names_it = any(getattr(node, "id", "") == "it" for node in ast.walk(statement))
        yield step if names_it or (place == 0 and step.startswith(f"{name}(")) else f"it.{step}"
