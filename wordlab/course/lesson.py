"""Reads one teacher's notebook. Nothing is run."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from wordlab.common.errors import Refusal
from wordlab.course.cells import LessonCell
from wordlab.course.questions import MultipleChoice, question_in
from wordlab.course.tasks import Task, tasks_in


class Lesson:
    def __init__(self, path: Path, number: int, modules: Sequence[LessonCell] = ()) -> None:
        """`modules` are the Python files beside it, which may hold some of its exercises."""
        self.path, self.number, self._modules = path, number, modules
        self.name = f"{path.stem}.ipynb"

    @cached_property
    def text(self) -> bytes:
        return self.path.read_bytes()

    @cached_property
    def notebook(self) -> dict[str, Any]:
        try:
            notebook = dict(json.loads(self.text))
            if all({"cell_type", "source"} <= cell.keys() for cell in notebook["cells"]):
                return notebook
        except (ValueError, LookupError, TypeError, AttributeError):
            pass
        raise Refusal(f"{self.name} is not a readable notebook.")

    @cached_property
    def cells(self) -> list[LessonCell]:
        return [LessonCell(self.name, n, cell) for n, cell in enumerate(self.notebook["cells"], 1)]

    @property
    def title(self) -> str:
        """Its first heading or, failing that, its name."""
        prose = "\n".join(
            cell.source for cell in self.cells if not (cell.is_code or cell.is_for_the_teacher)
        )
        heading = re.search(r"^# +(.+)", prose, re.MULTILINE)
        return heading[1].strip() if heading else self.path.stem

    @cached_property
    def tasks(self) -> list[Task]:
        return tasks_in(self.cells, self._modules)

    @property
    def core(self) -> list[str]:
        return [task.name for task in self.tasks if not task.stretch]

    @property
    def stretch(self) -> list[str]:
        return [task.name for task in self.tasks if task.stretch]

    @property
    def names(self) -> list[str]:
        return self.core + self.stretch

    @property
    def questions(self) -> list[MultipleChoice]:
        found = (question_in(call) for cell in self.cells for call in cell.calls("predict"))
        return list(filter(None, found))

    def is_private(self, cell: LessonCell) -> bool:
        """Is it kept from learners? A cell that they get a stub for is."""
        defines = any(f.name in self.names for f in cell.functions)
        return defines or cell.is_specification or cell.is_for_the_teacher

    def is_note(self, cell: LessonCell) -> bool:
        """Is it the teacher's alone? The checks need a solution, however that is marked."""
        if not cell.is_for_the_teacher or cell.is_specification:
            return False
        return not any(cell in task.cells for task in self.tasks)

    @cached_property
    def needs(self) -> dict[LessonCell, list[str]]:
        """Each cell that runs a learner's code, and the exercises that it depends on."""
        behind = {name: {name} for name in self.names}
        found = {}
        for cell in self.cells:
            if cell.is_code and not self.is_private(cell) and not cell.is_only("check"):
                read = {*cell.names.read, *cell.named_in("check")}
                needed = {each for name in read for each in behind.get(name, ())}
                if needed and len(cell.functions) < len(cell.statements):
                    found[cell] = [name for name in self.names if name in needed]
                behind |= dict.fromkeys(cell.names.set_now - set(self.names), needed)
        return found
