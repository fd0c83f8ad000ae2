"""Printable handouts and answer keys: one HTML file each, with nothing to fetch."""

import re
from collections.abc import Iterator
from html import escape
from itertools import chain
from pathlib import Path
from string import Template

import nbformat
from nbformat import NotebookNode

from wordlab.classroom.typesetting import as_html, colours
from wordlab.common.writing import republish
from wordlab.course.copies import as_file, copy_of
from wordlab.course.folder import Course, built_in
from wordlab.course.lesson import Lesson
from wordlab.course.packing import data_files
from wordlab.course.sittings import HEADING
from wordlab.course.written import ANSWER, last_question_in, marks_in
from wordlab.exercises.quizzes.tables import answer_on_paper
from wordlab.exercises.quizzes.topics import make_problem
from wordlab.ui import static

# Cells with these tags are left out. docs/development.md says what each tag means.
NOT_IN_A_KEY = {"start", "set-up", "screen", "check", "hints"}
NOT_IN_A_HANDOUT = NOT_IN_A_KEY | {"yours", "reveal", "compare"}
MOST_CELLS_IN_A_TASK = 5
SPARE_LINES = 1  # With the key's `def` and docstring, which are printed, that is three to spare.
LINES_FOR_A_MARK, FEWEST_LINES = 2, 3
PLACES = {False: "learners", True: "answer-keys"}  # By whether it is a key.
NAME_LINE = '<p class="name"><span>Name</span><span>Class</span><span>Date</span></p>'
QUIZ = re.compile(r'<p data-quiz="(\w+) (\d) (-?\d+)">')
TURN_OVER = '<p class="turn-over">Decide before you turn the page.</p>'


def export(folder: Path, course: Course | None = None) -> list[str]:
    """Says what it did."""
    course = course or built_in()
    pages = pages_of(course)
    files = {f"{place}/{n}": f for place in PLACES.values() for n, f in data_files(course).items()}
    said = republish(folder, pages | files)
    went = [*(f"{each.path.stem}.html" for each in course.published), *data_files(course)]
    return [
        *said,
        f"Wrote {folder / PLACES[False]}, for learners: {', '.join(went)}, and each sitting's own.",
        f"Wrote {folder / PLACES[True]}, which has the answers and your notes.",
    ]


def pages_of(course: Course) -> dict[str, bytes]:
    """Keys go in a folder of their own, so that the handouts can be shared without them."""
    return {
        f"{place}/{name}.html": _document(name, lesson, sections, is_key).encode()
        for is_key, place in PLACES.items()
        for lesson in course.published
        for name, sections in _handouts(lesson, course, is_key).items()
    }


def _tags(cell: NotebookNode) -> set[str]:
    return set(cell.metadata.get("tags", []))


def _handouts(lesson: Lesson, course: Course, is_key: bool) -> dict[str, list[str]]:
    """The sections of each file: the lesson, as far as it is on the route, and each sitting."""
    cells = nbformat.reads(as_file(copy_of(lesson, course, is_key)).decode(), as_version=4).cells
    parts: dict[int | None, list[NotebookNode]] = {None: []}
    for cell in cells:
        if heading := cell.cell_type == "markdown" and HEADING.match(cell.source):
            parts.setdefault(int(heading[1]), [])
        parts[next(reversed(parts))].append(cell)
    opening = list(_sections(parts.pop(None), lesson, course, is_key))
    taken = [each.number for each in course.route.within(lesson) if each.number in parts]
    sittings = {number: list(_sections(parts[number], lesson, course, is_key)) for number in taken}
    whole = {lesson.path.stem: [*opening, *chain(*sittings.values())]}
    return whole | {f"{lesson.path.stem}-sitting-{n}": opening[:1] + sittings[n] for n in taken}


def _sections(
    cells: list[NotebookNode], lesson: Lesson, course: Course, is_key: bool
) -> Iterator[str]:
    answers = {task.name: task.solution for task in lesson.tasks}
    left_out = NOT_IN_A_KEY if is_key else NOT_IN_A_HANDOUT
    for block in _blocks([cell for cell in cells if not _tags(cell) & left_out]):
        html = as_html(block, course.files)
        if "exercise" in _tags(block[-1]) and not is_key:
            solution = answers[block[-1].metadata.wordlab.exercise]
            html += _room(len(solution.splitlines()) + SPARE_LINES)
        if _is_for_writing(block[-1]) and not is_key:
            html = f'<div class="written">{html}{_room(_lines_for(block))}</div>'
        if "turn-over" in _tags(block[-1]) and not is_key:
            html += TURN_OVER
        for topic, level, seed in QUIZ.findall(html) if is_key else ():
            answer = answer_on_paper(make_problem(topic, int(level), int(seed)))
            html += f'<div class="answer"><p><b>The answer</b></p>{answer}</div>'
        yield f"<section>{html}</section>"


def _document(name: str, lesson: Lesson, sections: list[str], is_key: bool) -> str:
    body = re.sub(r'(href="[^"/:]+)\.ipynb"', r'\1.html"', "".join(sections))
    if not is_key and (lesson.tasks or lesson.questions):
        body = body.replace("<section>", f"<section>{NAME_LINE}", 1)
    style = "\n".join([*colours(), static.read("handout.css")])
    return Template(static.read("printout.html")).substitute(
        title=escape(name), classes=escape(name), style=style, body=body
    )


def _blocks(cells: list[NotebookNode]) -> Iterator[list[NotebookNode]]:
    """Runs of cells that no page break may part: a task with its answer, or else one cell."""
    waiting: list[NotebookNode] = []
    for cell in map(_on_paper, cells):
        waiting.append(cell)
        if _is_for_writing(cell) or "exercise" in _tags(cell):
            texts = [n for n, each in enumerate(waiting[:-1]) if each.cell_type == "markdown"]
            headings = [n for n in texts if waiting[n].source.startswith("#")]
            [start] = (texts if _is_for_writing(cell) else headings or texts)[-1:] or [0]
            # A task that is too long for one page keeps at least its last words with its box.
            start = max(start, len(waiting) - MOST_CELLS_IN_A_TASK)
            yield from ([each] for each in waiting[:start])
            yield waiting[start:]
            waiting = []
    yield from ([each] for each in waiting)


def _is_for_writing(cell: NotebookNode) -> bool:
    return bool(cell.cell_type == "markdown" and cell.source.lstrip().startswith(ANSWER))


def _lines_for(block: list[NotebookNode]) -> int:
    """Each row of a table that is to be filled in takes the place of a line."""
    marks = marks_in(last_question_in(block[0].source))
    rows = block[-1].source.count("\n|")
    return max(FEWEST_LINES, LINES_FOR_A_MARK * marks - rows)


def _on_paper(cell: NotebookNode) -> NotebookNode:
    if "exercise" in _tags(cell):
        cell.source = cell.source.removesuffix("\n    ...")
    elif cell.cell_type == "code":
        cell.source = cell.source.replace(", and press Run.", ".")
    return cell


def _room(lines: int) -> str:
    return f'<div class="room">{"<div></div>" * lines}</div>'
