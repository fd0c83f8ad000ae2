"""Runs, in this process, just the statements of a hand-in that some functions depend on.

Each statement has a budget of steps, `input()` and `exit()` end only that statement, and
`sleep()` takes no time. The files beside the work are looked for in the current folder, where
`worker` puts them. Nothing here confines the code: `runner.run_task` does.
"""

import __future__

import ast
import builtins
import re
import sys
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from wordlab.classroom.handins.work import Work
from wordlab.common.phrases import shorten
from wordlab.running.dependencies import needed
from wordlab.running.limit import run
from wordlab.running.statements import Cell, Statement, statements_of

STEPS = 100_000_000  # For one statement.
Namespace = dict[str, Any]


@dataclass(eq=False)
class Definitions:
    work: Work
    names: Namespace
    # The notebook's names just before one of them was given a new value, and at its end.
    moments: list[Namespace] = field(default_factory=list)
    broken: dict[Cell, SyntaxError] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    failed_imports: dict[Statement, str] = field(default_factory=dict)  # With the module's name.

    def lacking_for(self, name: str) -> set[str]:
        """The modules that this name depends on, and that could not be found."""
        used = needed(self.statements, [name]) if self.failed_imports else []
        return {self.failed_imports[each] for each in used if each in self.failed_imports}


def load(
    work: Work,
    wanted: Iterable[str],
    steps: int = STEPS,
    skip: Collection[int] = (),
    announce: Callable[[int, str], None] = lambda number, place: None,
) -> Definitions:
    """`announce` is told of each statement before it runs, by a number that `skip` can hold."""
    names: Namespace = {"__name__": "__main__", "display": lambda *_, **__: None}
    names["get_ipython"] = cache(partial(_shell, names))
    found = Definitions(work, names)
    for cell in work.cells:
        try:
            if cell.kind == "code":
                found.statements += statements_of(cell, f"{cell.place} of {work.name}")
        except SyntaxError as error:
            found.broken[cell] = error
            found.notes.append(f"{cell.place} has a syntax error ({error.msg})")
    for number, statement in enumerate(needed(found.statements, wanted)):
        if number in skip:
            continue
        place = f"`{shorten(statement.line, 50)}` in {statement.cell.place}"
        announce(number, place)
        before = dict(names)
        outcome = run(partial(_execute, statement, names), steps)
        if outcome.crash and not isinstance(outcome.error, SystemExit):
            found.notes.append(f"{place} {outcome.crash.what.partition(', but nobody')[0]}")
        if isinstance(outcome.error, ModuleNotFoundError):
            found.failed_imports[statement] = str(outcome.error.name)
        known = vars(builtins) | before
        if any(known.get(name, value) is not value for name, value in names.items()):
            found.moments.append(before)
    found.moments.append(dict(names))
    _give_back_functions(found)
    found.moments.append(dict(names))
    return found


def _execute(statement: Statement, names: Namespace) -> None:
    # Annotations are not worked out, just as they are not in the browser's newer Python.
    module, flags = ast.Module([statement.node], []), __future__.annotations.compiler_flag
    exec(compile(module, statement.filename, "exec", flags), names)


def _give_back_functions(found: Definitions) -> None:
    """After `neighbors = neighbors("cat", words)` or `max = 9`, the name is a function's again."""
    for name, value in list(found.names.items()):
        if not callable(value) and re.search(rf"(?<![\w.]){re.escape(name)}\(", found.work.code):
            earlier = (moment.get(name) for moment in [*reversed(found.moments), vars(builtins)])
            found.names[name] = next(filter(callable, earlier), value)


def _shell(names: Namespace) -> Any:
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    main = sys.modules["__main__"]
    shell = InteractiveShell(user_ns=names, config=Config(HistoryManager={"enabled": False}))
    sys.modules["__main__"] = main
    return shell
