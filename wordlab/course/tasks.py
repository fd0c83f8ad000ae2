"""Finds a lesson's exercises in its text: for each, the solution and what a learner starts with."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from tokenize import TokenError

from wordlab.course.cells import Defining, LessonCell
from wordlab.course.outline import outline_of
from wordlab.running.program import gaps_in

Definition = tuple[LessonCell, Defining]


@dataclass(eq=False)
class Task:
    """An exercise as it is written. Running its specification makes the `Exercise` itself."""

    name: str
    stretch: bool
    specification: LessonCell
    solution: str  # Empty if there is none.
    stub: str
    cells: list[LessonCell]  # Those that define the function. The learner's takes their place.
    starter: LessonCell | None = None  # The one that has the stub, if the teacher wrote that.

    @property
    def outline(self) -> str:
        """The solution with `...` for its key parts or, if none can be made, the stub."""
        try:
            return outline_of(self.solution) or self.stub
        except (SyntaxError, TokenError):  # The cell has IPython's own syntax, such as %time.
            return self.stub


def tasks_in(cells: Sequence[LessonCell], modules: Sequence[LessonCell]) -> list[Task]:
    """In the lesson's order. An exercise in a module beside it counts if the lesson checks it."""
    checks = {name: cell for cell in reversed(cells) for name in cell.named_in("check")}
    made = [each for each in _specified(modules) if each[0] in checks]
    made = [*made, *_specified(cells)]
    tasks = []
    for name, stretch, specification in made:
        written = _definitions(name, cells)
        shared = [each for each in written if not each[0].is_for_the_teacher]
        # Another version, in a cell that is marked as the teacher's, is only a note.
        if any(cell.number <= specification.number and not gaps_in(f) for cell, f in shared):
            written = shared
        solutions = _definitions(name, [specification]) or [
            each for each in written if each[0].number < specification.number
        ]
        # Any other definition is the teacher's own stub, unless it repeats a module's solution.
        stubs = [each for each in shared if each not in solutions[-1:]]
        if specification in modules and len(stubs) == 1 and not gaps_in(stubs[0][1]):
            stubs = stubs if _is_pass(stubs[0][1]) else []
        solution = _text_of(*solutions[-1]) if solutions else ""
        stub = _text_of(*stubs[0]) if stubs else _blank(*solutions[-1]) if solutions else ""
        places = [cell for cell, _ in written] or [checks.get(name, specification)]
        starter = stubs[0][0] if stubs else None
        tasks.append(Task(name, stretch, specification, solution, stub, places, starter))
    return sorted(tasks, key=lambda task: task.cells[0].number)


def _specified(cells: Sequence[LessonCell]) -> Iterator[tuple[str, bool, LessonCell]]:
    for cell in cells:
        for call in cell.calls("Exercise"):
            named = {each.arg: each.value for each in call.keywords}
            solution = call.args[0] if call.args else named.get("solution", call)
            stretch = getattr(named.get("stretch"), "value", False)
            yield ast.unparse(solution), bool(stretch), cell


def _definitions(name: str, cells: Sequence[LessonCell]) -> list[Definition]:
    return [(cell, node) for cell in cells for node in cell.functions if node.name == name]


def _is_pass(function: Defining) -> bool:
    return isinstance(function.body[-1], ast.Pass)


def _text_of(cell: LessonCell, function: Defining) -> str:
    """The whole cell, with any helpers in it, unless it holds more than this exercise."""
    if not cell.is_specification:
        return cell.source.strip("\n")
    first = min([function.lineno, *(node.lineno for node in function.decorator_list)])
    return "\n".join(cell.source.split("\n")[first - 1 : function.end_lineno])


def _blank(cell: LessonCell, function: Defining) -> str:
    """The `def` line and the docstring, with `...` for the rest. A class has its methods so."""
    said = ast.get_docstring(function) and ast.get_source_segment(cell.source, function.body[0])
    margin = " " * function.col_offset
    lines = [f"{margin}@{ast.unparse(each)}" for each in function.decorator_list if margin]
    if isinstance(function, ast.FunctionDef):
        heading, body = f"def {function.name}({ast.unparse(function.args)}):", f"{margin}    ..."
    else:
        bases = ", ".join(map(ast.unparse, function.bases))
        heading = f"class {function.name}({bases}):".replace("()", "")
        methods = (each for each in function.body if isinstance(each, ast.FunctionDef))
        body = "\n" * bool(said) + "\n\n".join(_blank(cell, each) for each in methods)
    return "\n".join([*lines, margin + heading, *[f"{margin}    {said}"] * bool(said), body])
