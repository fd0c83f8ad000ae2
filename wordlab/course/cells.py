"""One cell of a teacher's notebook, and what its text says that it is for."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from zlib import crc32

from wordlab.running.dependencies import Names, names_in
from wordlab.running.statements import Cell, Statement, statements_of

COURSE_CELL = "<course: "  # How the filename of a cell's compiled code begins.
TEACHER, LEARNERS = "teacher", "learners"  # The tags that say who gets a cell.
# With neither tag, a cell is the teacher's if it begins with one of these labels, as a heading, in
# bold or as a comment: "Teacher:", "For the teacher", "Teacher's notes", "Teachers' mark scheme".
TEACHERS_LABEL = re.compile(
    r"\s*(#+ *[*_]*|\*\*|__|<b>|<strong>)(for (the )?)?teacher(['’]?s?['’]?)"
    r"( *([:.*_<(–—-]|$)| (only|notes?|plan|mark|answers?|solutions?|key|guide|copy|tips?)\b)",
    re.IGNORECASE | re.MULTILINE,
)
Defining = ast.FunctionDef | ast.ClassDef


@dataclass(eq=False)
class LessonCell:
    lesson: str  # The name of its file.
    number: int  # From 1. Cells of every kind are counted.
    stored: dict[str, Any]  # As the notebook's JSON has it.

    @property
    def place(self) -> str:
        first_line = self.source.strip().partition("\n")[0][:50]
        return f"{self.lesson}, cell {self.number} (`{first_line}`)"

    @cached_property
    def source(self) -> str:
        return "".join(self.stored["source"])

    @property
    def is_code(self) -> bool:
        return bool(self.stored["cell_type"] == "code")

    @property
    def tags(self) -> list[str]:
        return list(self.stored.get("metadata", {}).get("tags", []))

    @cached_property
    def parsed(self) -> list[Statement] | SyntaxError:
        cell = Cell(f"cell {self.number}", self.source if self.is_code else "")
        # Python finds a function's text by this label, and two courses may have such a cell.
        version = crc32(cell.source.encode(errors="replace"))
        label = f"{COURSE_CELL[1:]}{self.lesson}, {cell.place}, {version:x}"
        try:
            return statements_of(cell, label)
        except SyntaxError as error:
            return error

    @property
    def statements(self) -> list[Statement]:
        return self.parsed if isinstance(self.parsed, list) else []

    @cached_property
    def names(self) -> Names:
        each = [names_in(statement) for statement in self.statements]
        return Names({n for e in each for n in e.read}, {n for e in each for n in e.set_now})

    @cached_property
    def functions(self) -> list[Defining]:
        """The functions and classes that it defines, apart from known mistakes."""
        nodes = (statement.node for statement in self.statements)
        return [n for n in nodes if isinstance(n, Defining) and not _is_mistake(n)]

    @cached_property
    def _calls(self) -> list[ast.Call]:
        return [call for statement in self.statements for call in _calls_in(statement.node)]

    def calls(self, function: str) -> list[ast.Call]:
        """The calls of this function that running the cell makes."""
        return [call for call in self._calls if _last_name(call.func) == function]

    def named_in(self, function: str) -> list[str]:
        """The "narrow" of `check("narrow")`, for each such call."""
        firsts = (call.args[0] for call in self.calls(function) if call.args)
        return [str(first.value) for first in firsts if isinstance(first, ast.Constant)]

    def is_only(self, function: str) -> bool:
        """Is one call of this function all that it holds?"""
        nodes = [statement.node for statement in self.statements]
        return len(nodes) == 1 and getattr(nodes[0], "value", None) in self.calls(function)

    @cached_property
    def is_specification(self) -> bool:
        """It makes an Exercise, or gives one its known mistakes."""
        return bool(self.calls("Exercise")) or any(_is_mistake(s.node) for s in self.statements)

    @property
    def marks(self) -> list[str]:
        return [tag for tag in self.tags if tag in (TEACHER, LEARNERS)]

    @property
    def is_for_the_teacher(self) -> bool:
        if self.marks:
            return TEACHER in self.marks
        return bool(TEACHERS_LABEL.match(self.source) or self.calls("answer_key"))


def _is_mistake(node: ast.stmt) -> bool:
    return any(_last_name(each) == "mistake" for each in getattr(node, "decorator_list", []))


def _last_name(node: ast.expr) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _calls_in(node: ast.AST) -> Iterator[ast.Call]:
    if isinstance(node, ast.Call):
        yield node
    if not isinstance(node, ast.FunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from _calls_in(child)
