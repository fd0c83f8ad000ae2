"""Makes the notebooks that learners get from a teacher's, and the answer keys."""

import ast
import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import quote, unquote

from wordlab.course.cells import LEARNERS, LessonCell
from wordlab.course.editions import SELF_DESCRIBED
from wordlab.course.folder import PACKED_FOLDER, Course, built_in
from wordlab.course.glossary import glossary_for
from wordlab.course.lesson import Lesson
from wordlab.course.questions import question_in
from wordlab.course.tasks import Task

Json = dict[str, Any]
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
GO_ON = "raises-exception"  # Run All goes on past a cell with this tag, even if it fails.
# The lesson view plays a cell that calls input(). One that needs what was typed waits for Run.
ASKS, WAITS = "asks", "waits"
LINK = re.compile(r"\[([^\]]*)\]\(([^():/#]+\.ipynb)\)")
LISTED_LINK = re.compile(rf"^[-*] +{LINK.pattern}.*\n?", re.MULTILINE)
TAUGHT = ast.FunctionDef | ast.ClassDef | ast.For | ast.While
COMMENT = re.compile(r"(^|\s)#", re.MULTILINE)
PROJECTOR = "projector.ipynb"
RUN_ALL = "To bring this notebook to life, choose **Run ▸ Run All Cells**."


def lessons(solutions: bool = False, course: Course | None = None) -> dict[str, bytes]:
    """Each of the course's notebooks by name: the learners' copies, or the answer keys."""
    course = course or built_in()
    return {each.name: as_file(copy_of(each, course, solutions)) for each in course.published}


def copy_of(lesson: Lesson, course: Course, key: bool = False) -> Json:
    """A learner's copy of the lesson or, with `key`, that with its solutions and notes."""
    cells = [made for cell in lesson.cells for made in _copies_of(cell, lesson, course, key)]
    if any(cell["cell_type"] == "code" for cell in cells):
        after_title = int(cells[0]["cell_type"] == "markdown")
        start = new_cell("markdown", "start", RUN_ALL, ["start"])
        cells[after_title:after_title] = [start, _set_up(lesson, course)]
    if key and lesson.questions:
        answers = (f"- {q.ask}  \n  {q.answer_in_full}" for q in lesson.questions)
        text = "\n".join(["## Answers to the questions\n", *answers])
        cells.append(new_cell("markdown", "answers", text, ["teacher"]))
    stamp: Json
    stamp = {"lesson": lesson.number, "edition": SELF_DESCRIBED, "version": version_of(cells)}
    if lesson.tasks and (terms := glossary_for(lesson, course)):
        stamp["glossary"] = terms
    return _notebook(cells, stamp)


def page_of(text: str, *cells: Json) -> Json:
    """A notebook that is no lesson, but opens in the lesson view as one does."""
    return _notebook(
        [new_cell("markdown", "cell-0", text, []), *cells], {"edition": SELF_DESCRIBED}
    )


def projector_notebook(first: str = "") -> Json:
    """`first` is code to run before the boards are made."""
    source = f"{first}from wordlab.classroom.projector import projector\n\nprojector()"
    cell = new_cell("code", "cell-0", source, ["hide-input"])
    return _notebook([cell], {"edition": SELF_DESCRIBED, "projector": True})


def version_of(cells: list[Json]) -> str:
    return hashlib.sha256(repr([cell["source"] for cell in cells]).encode()).hexdigest()[:12]


def as_file(notebook: Json) -> bytes:
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True)}\n".encode()


def _notebook(cells: list[Json], stamp: Json) -> Json:
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, "wordlab": stamp}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _set_up(lesson: Lesson, course: Course) -> Json:
    arguments = [str(lesson.number), f"core={json.dumps(lesson.core, ensure_ascii=False)}"]
    arguments.append(f"stretch={json.dumps(lesson.stretch, ensure_ascii=False)}")
    arguments += [] if course.is_built_in else [f'course="{PACKED_FOLDER}"']
    source = "from wordlab.exercises import check, hints, predict, use_lesson\n\n"
    return new_cell("code", "set-up", f"{source}use_lesson({', '.join(arguments)})", ["set-up"])


def _copies_of(cell: LessonCell, lesson: Lesson, course: Course, key: bool) -> Iterator[Json]:
    for task in lesson.tasks:
        if cell is task.cells[0]:
            yield from _exercise(task, key)
    if lesson.is_note(cell):
        if key:
            yield _copy(cell, cell.source, ["teacher"])
    elif lesson.is_private(cell) or _is_made_anyway(cell, lesson) or not cell.source.strip():
        return
    elif not cell.is_code:
        yield _copy(cell, _with_live_links(cell.source, lesson, course), [])
    else:
        yield _code(cell, lesson, key)


def _is_made_anyway(cell: LessonCell, lesson: Lesson) -> bool:
    """Every exercise gets its check and its hints, whether or not the teacher wrote them."""
    kinds = [kind for kind in ("check", "hints") if cell.is_only(kind)]
    return any(name in lesson.names for kind in kinds for name in cell.named_in(kind))


def _exercise(task: Task, key: bool) -> Iterator[Json]:
    about = {"exercise": task.name, "stretch": task.stretch, "stub": task.stub}
    about["outline"] = task.outline
    source, tags = (task.solution, ["solution"]) if key else (task.stub, [GO_ON])
    yield new_cell("code", f"{task.name}-answer", source, ["exercise", *tags], about)
    for kind in ("check", "hints"):
        source = f'{kind}("{task.name}")'
        yield new_cell("code", f"{task.name}-{kind}", source, [kind], {"exercise": task.name})


def _code(cell: LessonCell, lesson: Lesson, key: bool) -> Json:
    only_imports = all(isinstance(s.node, ast.Import | ast.ImportFrom) for s in cell.statements)
    kinds = {
        "set-up": only_imports and bool(cell.statements),
        "question": cell.is_only("predict"),
        "compare": cell.is_only("show_source"),
        "yours": cell in lesson.needs,
        "hide-input": _only_draws(cell),
        GO_ON: cell in lesson.needs and not key,
    }
    made = _copy(cell, _without_answers(cell), filter(kinds.get, kinds))
    if kinds["yours"]:
        made["metadata"]["wordlab"] = {"needs": lesson.needs[cell]}
    if not key and (kinds["yours"] or kinds["compare"]):  # Their outputs come from the solutions.
        made.update(outputs=[], execution_count=None)
    return made


def _only_draws(cell: LessonCell) -> bool:
    """It shows a board, a picture or a table, and has nothing in it to read or to change."""
    shown = {kind for output in cell.stored.get("outputs", ()) for kind in output.get("data", ())}
    nodes = (node for statement in cell.statements for node in ast.walk(statement.node))
    teaches = any(isinstance(node, TAUGHT) for node in nodes) or cell.calls("print")
    return bool(shown - {"text/plain"}) and not teaches and not COMMENT.search(cell.source)


def _without_answers(cell: LessonCell) -> str:
    source = cell.source
    for call in cell.calls("predict"):
        if question := question_in(call):
            by_name = f"{ast.unparse(call.func)}({json.dumps(question.name, ensure_ascii=False)})"
            source = source.replace(ast.get_source_segment(cell.source, call) or source, by_name)
    return source


def _with_live_links(text: str, lesson: Lesson, course: Course) -> str:
    """No link leads to a deleted lesson, and a list of lessons on the first page has them all."""
    if not LINK.search(text):
        return text
    names = {each.name for each in course.published}
    if lesson is course.lessons[0] and (items := list(LISTED_LINK.finditer(text))):
        linked = {
            unquote(match[2]) for cell in lesson.cells for match in LINK.finditer(cell.source)
        }
        added = (each for each in course.published[1:] if each.name not in linked)
        more = "".join(f"- [{each.title}]({quote(each.name)})\n" for each in added)
        before, after = text[: items[-1].end()].removesuffix("\n"), text[items[-1].end() :]
        text = f"{before}\n{more}{after}"
    text = LISTED_LINK.sub(lambda item: item[0] if unquote(item[2]) in names else "", text)
    return LINK.sub(lambda link: link[0] if unquote(link[2]) in names else link[1], text)


def _copy(cell: LessonCell, source: str, tags: Iterable[str]) -> Json:
    label = f"cell-{cell.number}"  # By this, the lesson view tells it from one that a learner adds.
    own = (tag for tag in cell.tags if tag != LEARNERS)
    made = new_cell(cell.stored["cell_type"], label, source, [*own, *tags])
    kept = ("outputs", "execution_count", "attachments")
    made |= {part: cell.stored[part] for part in kept if part in cell.stored}
    return made | ({"outputs": list(map(_joined, made["outputs"]))} if cell.is_code else {})


def _joined(output: Json) -> Json:
    """A file may keep a text as a list of lines, but JupyterLite would put commas between them."""
    if "text" in output:
        return output | {"text": "".join(output["text"])}
    data = output.get("data", {}).items()
    whole = {kind: each if kind.endswith("json") else "".join(each) for kind, each in data}
    return output | ({"data": whole} if whole else {})


def new_cell(
    kind: str, label: str, source: str, tags: list[str], about: Json | None = None
) -> Json:
    metadata = {"tags": list(dict.fromkeys(tags)), "wordlab": about}
    return {
        "cell_type": kind,
        "id": re.sub(r"[^\w-]", lambda sign: f"{ord(sign[0]):x}", label, flags=re.ASCII)[-64:],
        "metadata": {name: value for name, value in metadata.items() if value},
        "source": source.splitlines(keepends=True),
        **({"outputs": [], "execution_count": None} if kind == "code" else {}),
    }
