"""Who gets each cell. A cell with no mark that may hold a note or an answer is in doubt.

A doubt never decides anything. It stops the course until the teacher has marked the cell.
"""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordlab.common.phrases import quoted
from wordlab.course.cells import LessonCell
from wordlab.course.lesson import Lesson
from wordlab.course.written import ANSWER
from wordlab.running.program import gaps_in

HOW_TO_MARK = (
    "Say who gets it: press Teacher only or Learners above it, in `wordlab course --edit`."
)
STAFF = r"(?:teacher|tutor|instructor|teaching|staff|lecturer|marker|examiner)"
# Anywhere in a cell. Learners hear of "your teacher", and seldom of any other.
ANYWHERE = re.compile(
    rf"(?<!your )\b{STAFF}|<!--|display: *none|begin (solution|hidden)|mark(ing)? (scheme|guide)"
    r"|\b(model|sample|expected|correct) (answer|solution)|answer key|note to (my)?self|\brubric"
    r"|(not for|hide\w* from|don.t (tell|show)|do not (tell|show)) "
    r"(the )?(learner|student|pupil|class|them)"
    r"|(don.t|do not) (publish|share|hand out|distribute)|(delete|remove) (this )?before"
    r"|\bTODO\b|\bthe answer is \W?\d|\bans\b[.:]|they should (get|find|say)",
    re.IGNORECASE,
)
# As the label of a line: in a heading, in bold, in a comment, or before a colon.
LABEL = re.compile(
    r"^(?:[^\w\n]|_|<\w+>)*(?:(?:the|my|a|worked|full|possible|private) )*"
    r"(answers?|solutions?|key|marking|private|confidential|secret notes?|lesson plan|TA|TN|for me)"
    r"(?: (?:to|for|notes?)\b[\w ]{0,20}| \d+)? *(?:[:*_<)\]–—]|- |$)"
    r"|^\W*(?-i:A):(?![\s\S]*^\W*B:)",  # "A:" is an answer, unless it is a choice before "B:".
    re.IGNORECASE | re.MULTILINE,
)
TASK = re.compile(r"(?i)^#+ *(exercise|stretch|task|question|problem)\b")


class Audience(NamedTuple):
    kind: str  # One of: learners, teacher, doubt, solution, starter, check.
    why: str = ""


def audience_of(cell: LessonCell, lesson: Lesson) -> Audience:
    if why := doubt_about(cell, lesson):
        return Audience("doubt", why)
    if lesson.is_note(cell):
        return Audience("teacher")
    if any(cell is task.starter for task in lesson.tasks):
        return Audience("starter")
    if lesson.is_private(cell):
        return Audience("check" if cell.is_specification else "solution")
    return Audience("learners")


def doubt_about(cell: LessonCell, lesson: Lesson) -> str:
    """Empty if there is none."""
    if cell.marks or cell.is_for_the_teacher or not cell.source.strip():
        return ""
    return next(_doubts(cell, lesson), "")


def _doubts(cell: LessonCell, lesson: Lesson) -> Iterator[str]:
    yield from _as_another_version(cell, lesson)
    if lesson.is_private(cell) and not any(cell is task.starter for task in lesson.tasks):
        return
    text = "\n".join(re.findall("#.*", cell.source)) if cell.is_code else cell.source
    if found := ANYWHERE.search(text) or LABEL.search(text):
        line = text[: found.end()].rpartition("\n")[2] + text[found.end() :].partition("\n")[0]
        yield f"it says {quoted(line.strip())}, so it may be for you alone"
    if cell.source.lstrip().startswith(ANSWER) and _is_filled_in(cell.source):
        yield "the place for the learner's answer has writing in it"
    if cell.stored["cell_type"] == "raw":
        yield "it is a raw cell, which may be a note"
    above = lesson.cells[: cell.number - 1]
    heading = next((each for each in reversed([*above, cell]) if _is_heading(each)), None)
    if heading and heading.is_for_the_teacher and "\n" not in heading.source.strip():
        yield f"it stands under your heading {quoted(heading.source.strip('# '))}"
    if cell.functions and not lesson.is_private(cell):
        yield from _as_a_solution(cell, lesson, heading)


def _as_another_version(cell: LessonCell, lesson: Lesson) -> Iterator[str]:
    """Starting code above its solution is tried by running it: see exercises/catalogue.py."""
    for task in lesson.tasks:
        own = [function for function in cell.functions if function.name == task.name]
        if own and task.specification in lesson.cells and not cell.is_specification:
            is_below = cell.number > task.specification.number
            if cell is task.starter and is_below and not gaps_in(own[0]):
                yield f"learners would start from this, and it is a whole `{task.name}`"
            elif cell is not task.starter and cell.source.strip("\n") != task.solution:
                yield f"it is one more `{task.name}`, which learners get only if you rename it"


def _as_a_solution(cell: LessonCell, lesson: Lesson, heading: LessonCell | None) -> Iterator[str]:
    """A function with no gaps, where learners are set to write one, or that nothing uses."""
    below = lesson.cells[cell.number :]
    section = below[: next((n for n, each in enumerate(below) if _is_heading(each)), None)]
    start = heading.number if heading else 0
    is_set = any(
        task.cells[0] in lesson.cells[start : cell.number] + section for task in lesson.tasks
    )
    is_a_task = bool(heading and TASK.match(heading.source)) and not is_set
    for function in cell.functions:
        is_used = any(function.name in each.names.read for each in lesson.cells)
        is_blank = gaps_in(function) or isinstance(function.body[-1], ast.Pass)
        if not is_blank and (is_a_task or (not is_used and ast.get_docstring(function))):
            yield f"`{function.name}` has no Exercise, so learners would see this solution"


def _is_filled_in(answer: str) -> bool:
    """After its label there may only be a table, with a gap in it."""
    lines = answer.split("**", 2)[-1].splitlines()
    table = [line for line in lines if line.lstrip().startswith("|")]
    has_words = any(sign.isalnum() for line in lines if line not in table for sign in line)
    return has_words or bool(table and not re.search(r"\| *\|", "\n".join(table)))


def _is_heading(cell: LessonCell) -> bool:
    return not cell.is_code and cell.source.lstrip().startswith("#")
