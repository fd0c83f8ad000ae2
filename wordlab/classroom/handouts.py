"""Printable handouts and answer keys: one HTML file each, with nothing to fetch."""

import re
from collections.abc import Iterator
from functools import cache
from html import escape
from itertools import chain
from pathlib import Path
from string import Template

import nbformat
from nbconvert import HTMLExporter
from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from wordlab.course.copies import as_file, copy_of
from wordlab.course.folder import Course, built_in
from wordlab.course.lesson import Lesson
from wordlab.course.packing import data_files, write_files
from wordlab.course.sittings import HEADING
from wordlab.exercises.quizzes.tables import answer_on_paper
from wordlab.exercises.quizzes.topics import make_problem
from wordlab.ui import static

# Cells with these tags are left out. docs/development.md says what each tag means.
NOT_IN_A_KEY = {"start", "set-up", "screen", "check", "hints"}
NOT_IN_A_HANDOUT = NOT_IN_A_KEY | {"yours", "reveal", "compare"}
MOST_CELLS_IN_A_TASK = 5
SPARE_LINES = 1  # With the key's `def` and docstring, which are printed, that is three to spare.
WRITTEN_LINES = 7
WRITTEN_ANSWER = "**Your answer"  # A cell that begins so is for the learner to write in.
NAME_LINE = '<p class="name"><span>Name</span><span>Class</span><span>Date</span></p>'
QUIZ = re.compile(r'<p data-quiz="(\w+) (\d) (-?\d+)">')
TURN_OVER = '<p class="turn-over">Decide before you turn the page.</p>'


def export(folder: Path, course: Course | None = None) -> list[Path]:
    """Keys go in a folder of their own, so that the handouts can be shared without them."""
    course = course or built_in()
    places = {False: folder / "learners", True: folder / "answer-keys"}
    pages = {
        place / f"{name}.html": _document(name, lesson, sections, is_key)
        for is_key, place in places.items()
        for lesson in course.published
        for name, sections in _handouts(lesson, course, is_key).items()
    }
    for place in places.values():
        place.mkdir(parents=True, exist_ok=True)
        write_files(data_files(course), place)
        for old in set(place.glob("*.html")) - set(pages):
            if f'<body class="{escape(old.stem)}"><section>'.encode() in old.read_bytes():
                old.unlink()  # We wrote it, for a lesson that has since been deleted.
    for path, page in pages.items():
        path.write_text(page, encoding="utf-8")
    return list(pages)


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
    opening = list(_sections(parts.pop(None), lesson, is_key))
    taken = [each.number for each in course.route.within(lesson) if each.number in parts]
    sittings = {number: list(_sections(parts[number], lesson, is_key)) for number in taken}
    whole = {lesson.path.stem: [*opening, *chain(*sittings.values())]}
    return whole | {f"{lesson.path.stem}-sitting-{n}": opening[:1] + sittings[n] for n in taken}


@cache
def _exporter() -> HTMLExporter:
    # nbconvert's whole-page templates load scripts from a CDN. "basic" gives only the cells.
    return HTMLExporter(
        template_name="basic",
        exclude_input_prompt=True,
        exclude_output_prompt=True,
        exclude_anchor_links=True,
    )


@cache
def _colours() -> list[str]:
    """The style sheets for highlighted code."""
    return list(_exporter().from_notebook_node(new_notebook())[1]["inlining"]["css"])


def _sections(cells: list[NotebookNode], lesson: Lesson, is_key: bool) -> Iterator[str]:
    answers = {task.name: task.solution for task in lesson.tasks}
    left_out = NOT_IN_A_KEY if is_key else NOT_IN_A_HANDOUT
    for block in _blocks([cell for cell in cells if not _tags(cell) & left_out]):
        html, _ = _exporter().from_notebook_node(new_notebook(cells=block))
        if "exercise" in _tags(block[-1]) and not is_key:
            solution = answers[block[-1].metadata.wordlab.exercise]
            html += _room(len(solution.splitlines()) + SPARE_LINES)
        if block[-1].source.startswith(WRITTEN_ANSWER) and not is_key:
            html = f'<div class="written">{html}{_room(WRITTEN_LINES)}</div>'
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
    style = "\n".join([*_colours(), static.read("handout.css")])
    return Template(static.read("printout.html")).substitute(
        title=escape(name), classes=escape(name), style=style, body=body
    )


def _blocks(cells: list[NotebookNode]) -> Iterator[list[NotebookNode]]:
    """Runs of cells that no page break may part: a task with its answer, or else one cell."""
    task: list[NotebookNode] = []
    for cell in map(_on_paper, cells):
        if cell.cell_type == "markdown" and cell.source.startswith("#"):
            yield from ([each] for each in task)  # That heading had no exercise under it.
            task = []
        task.append(cell)
        if "exercise" in _tags(cell):
            is_short = len(task) <= MOST_CELLS_IN_A_TASK
            yield from [task] if is_short else ([each] for each in task)
            task = []
    yield from ([each] for each in task)


def _on_paper(cell: NotebookNode) -> NotebookNode:
    if "exercise" in _tags(cell):
        cell.source = cell.source.removesuffix("\n    ...")
    elif cell.cell_type == "code":
        cell.source = cell.source.replace(", and press Run.", ".")
    return cell


def _room(lines: int) -> str:
    return f'<div class="room">{"<div></div>" * lines}</div>'
