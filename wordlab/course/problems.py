"""What is wrong with a course that can be seen without running it."""

import ast
import builtins
from collections.abc import Iterator

from wordlab.common.errors import Refusal
from wordlab.common.phrases import quoted
from wordlab.course.audience import HOW_TO_MARK, doubt_about
from wordlab.course.cells import LessonCell
from wordlab.course.folder import Course
from wordlab.course.lesson import Lesson
from wordlab.course.needs import ATTACHMENT, addresses_in
from wordlab.course.questions import question_in

# A learner's copy has these before its first cell.
GIVEN = {*vars(builtins), "check", "hints", "predict", "display", "get_ipython"}


def problems_in(course: Course) -> list[str]:
    """Each is a sentence that begins with the lesson and the cell."""
    found = list(_clashes(course))
    for lesson in course.lessons:
        unreadable = [
            f"{cell.place}: line {cell.parsed.lineno} has a syntax error: {cell.parsed.msg}."
            for cell in lesson.cells
            if isinstance(cell.parsed, SyntaxError) and "raises-exception" not in cell.tags
        ]
        found += unreadable or [*_exercises(lesson), *_questions(lesson, course), *_names(lesson)]
        found += _cells(lesson, course)
    return found


def _clashes(course: Course) -> Iterator[str]:
    numbers: dict[int, Lesson] = {}
    names: dict[str, str] = {}
    for lesson in course.lessons:
        if lesson.tasks and numbers.setdefault(lesson.number, lesson) is not lesson:
            yield (
                f"{lesson.name}: {numbers[lesson.number].name} is lesson {lesson.number} too. "
                "Begin one's name with another number, or with _ to leave it unpublished."
            )
            continue
        for task in lesson.tasks:
            place = task.cells[0].place
            if task.name in names:
                yield f"{place}: {names[task.name]} has an exercise of this name too. Rename one."
            names[task.name] = place


def _exercises(lesson: Lesson) -> Iterator[str]:
    for task in lesson.tasks:
        if not task.solution:
            yield (
                f"{task.specification.place}: the exercise `{task.name}` has no solution. Put its "
                "`def` in a cell above this one, or delete this cell too."
            )
    for cell in lesson.cells:
        if sum(function.name in lesson.names for function in cell.functions) > 1:
            if not cell.is_specification:
                yield f"{cell.place}: it defines two exercises. Give each a cell of its own."
        elif cell.is_specification and not any(
            task.specification.number <= cell.number for task in lesson.tasks
        ):
            yield f"{cell.place}: it has known mistakes, but no Exercise comes before it."
        for name in dict.fromkeys(cell.named_in("check") + cell.named_in("hints")):
            if name not in lesson.names:
                yield (
                    f"{cell.place}: it checks `{name}`, but this lesson has no such exercise. "
                    "Delete the check, or add the exercise."
                )


def _cells(lesson: Lesson, course: Course) -> Iterator[str]:
    for cell in lesson.cells:
        if why := doubt_about(cell, lesson):
            yield f"{cell.place}: {why}. {HOW_TO_MARK}"
        attached = [ATTACHMENT + name for name in cell.stored.get("attachments", ())]
        for tag, name in addresses_in(cell):
            if tag == "img" and name not in course.files and name not in attached:
                yield (
                    f"{cell.place}: its picture {quoted(name)} is missing. Paste it in again, or "
                    "put its file in the course's folder, with just that name."
                )


def _questions(lesson: Lesson, course: Course) -> Iterator[str]:
    for cell in lesson.cells:
        for call in cell.calls("predict"):
            try:
                question = question_in(call)
                if question and course.question(question.name) != question:
                    raise Refusal(f'Another question is called "{question.name}". Rename one.')
            except Refusal as refusal:
                yield f"{cell.place}: {refusal}"


def _names(lesson: Lesson) -> Iterator[str]:
    """A name that a cell uses must come from a cell that is there, in every copy that has it."""
    code = [cell for cell in lesson.cells if cell.statements]
    nodes = (node for cell in code for each in cell.statements for node in ast.walk(each.node))
    has_magic = any(each.magic for cell in code for each in cell.statements)  # Such as %run.
    if has_magic or any(isinstance(node, ast.alias) and node.name == "*" for node in nodes):
        return  # Any name might come from there. Running the lesson will tell.
    known = GIVEN.union(*(cell.names.set_now for cell in code))
    public = GIVEN.union(lesson.names, *(c.names.set_now for c in code if not lesson.is_private(c)))
    latest: dict[str, LessonCell] = {}
    for cell in code:
        for name in sorted(cell.names.read - cell.names.set_now):
            if name not in known and "raises-exception" not in cell.tags:
                yield (
                    f"{cell.place}: it needs `{name}`, which this lesson does not have. If you "
                    "deleted that, put it back or delete this too."
                )
            elif name in known and not lesson.is_private(cell) and name not in lesson.names:
                giver = latest.get(name)
                if name not in public or (giver and _is_hidden_value(name, giver, lesson)):
                    yield f"{cell.place}: it needs `{name}`, from a cell that learners do not get."
        latest |= dict.fromkeys(cell.names.set_now, cell)


def _is_hidden_value(name: str, cell: LessonCell, lesson: Lesson) -> bool:
    """Importing a name a second time changes nothing."""
    aliases = (node for each in cell.statements for node in getattr(each.node, "names", ()))
    imported = {getattr(alias, "asname", None) or getattr(alias, "name", "") for alias in aliases}
    return lesson.is_private(cell) and name not in imported
