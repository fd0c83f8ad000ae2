"""Runs a course before it is used, so that a teacher hears of a problem before the class does."""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any

from wordlab.common.errors import Refusal
from wordlab.common.phrases import count, shorten
from wordlab.common.progress import progress
from wordlab.course.copies import ASKS, GO_ON, WAITS
from wordlab.course.folder import PACKED, Course, built_in
from wordlab.course.lesson import Lesson
from wordlab.course.needs import opened
from wordlab.course.packing import packed, write_files
from wordlab.course.problems import problems_in
from wordlab.course.watching import REPORT

SECONDS_FOR_A_CELL = 120
WIDGET = "application/vnd.jupyter.widget-view+json"
NO_KEYBOARD = "StdinNotImplementedError"
BEFORE = """from wordlab.exercises import check, hints, predict
__import__("wordlab.course.watching").course.watching.watch()"""
# A learner's checks run only the cells that the exercises seem to need. That must be enough.
AFTER = "from wordlab.exercises.catalogue import try_out\ntry_out('.', {names!r})"


def validated(folder: Path | None, rerun_all: bool = False) -> Course:
    """The course in this folder, or else wordlab's own, with what each cell shows when it is run.

    Raises Refusal, naming every problem. A lesson whose code is just as wordlab ships it is known
    to work, and takes the outputs that it is shipped with. `rerun_all` runs those too, and drafts.
    """
    if folder is None:
        return built_in()
    course = Course(folder, drafts=rerun_all)
    for place in [each for each in opened if each[0].parent == course.folder]:
        del opened[place]
    if not (problems := problems_in(Course(folder) if rerun_all else course)):
        changed = [each for each in course.lessons if rerun_all or not _as_shipped(each, course)]
        if changed:
            print(f"Running {count(len(changed), 'lesson')} to test them.", file=sys.stderr)
        with ThreadPoolExecutor(min(cpu_count() or 1, 4)) as pool:
            runs = pool.map(lambda lesson: _run(lesson, course), changed)
            problems = list(filter(None, progress(runs, "Running", len(changed))))
    if problems:
        heading = f"Nothing was done, as the course has {count(len(problems), 'problem')}."
        raise Refusal("\n- ".join([heading, *problems]))
    return course


def _as_shipped(lesson: Lesson, course: Course) -> bool:
    """If so, it is given the shipped outputs."""
    own = [cell for cell in lesson.cells if cell.is_code]
    ours = built_in().modules.items() - {("__init__.py", built_in().modules["__init__.py"])}
    for shipped in built_in().lessons if ours <= course.modules.items() else ():
        cells = [cell for cell in shipped.cells if cell.is_code]
        if [cell.source for cell in cells] == [cell.source for cell in own]:
            for cell, original in zip(own, cells, strict=True):
                cell.stored.update(outputs=original.stored["outputs"], execution_count=0)
            return True
    return not own


def _run(lesson: Lesson, course: Course) -> str:
    """Give each cell its outputs, and note what it opens. Returns any problem: the first."""
    code = [cell for cell in lesson.cells if cell.is_code and cell.source.strip()]
    last = AFTER.format(names=lesson.names * (lesson.name[0] != "_"))
    lessons = {name: text for name, text in packed(course).items() if name.endswith(PACKED)}
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        write_files(lessons | {n: p.read_bytes() for n, p in course.files.items()}, Path(scratch))
        outputs, trouble = _outputs_of([BEFORE, *(cell.source for cell in code), last], scratch)
        report = Path(scratch, REPORT)
        lines = report.read_text(encoding="utf-8").splitlines() if report.exists() else []
    for number, line in zip([*(cell.number for cell in code), 0], lines[1:], strict=False):
        opened[lesson.path, number] = json.loads(line)
    waiting: set[str] = set()  # Names that have no value until somebody has typed.
    for cell, shown in zip([None, *code, None], outputs, strict=False):
        error = next((each for each in shown if each["output_type"] == "error"), None)
        if cell and error and (error["ename"] == NO_KEYBOARD or waiting & cell.names.read):
            waiting |= cell.names.set_now
            asks = error["ename"] == NO_KEYBOARD or cell.calls("input")
            tags = [*cell.tags, ASKS if asks else WAITS, GO_ON]
            cell.stored.setdefault("metadata", {})["tags"], shown = list(dict.fromkeys(tags)), []
        elif error and not (cell and GO_ON in cell.tags):
            said = _in_words(error["ename"], error["evalue"])
            is_placed = said.startswith(lesson.name)
            return said if is_placed else f"{cell.place if cell else lesson.name}: {said}"
        if cell:  # JupyterLab shows a count of 0 as not yet run, and nbval still compares outputs.
            cell.stored.update(outputs=list(map(_still, shown)), execution_count=0)
    places = [lesson.name, *(cell.place for cell in code), lesson.name]
    return trouble and f"{places[len(outputs)]}: {trouble}"


def _outputs_of(sources: list[str], folder: str) -> tuple[list[list[dict[str, Any]]], str]:
    """What each cell showed, as far as they came to an end, and why the next did not."""
    from jupyter_client.kernelspec import KernelSpecManager
    from nbclient import NotebookClient
    from nbclient.exceptions import CellTimeoutError, DeadKernelError
    from nbformat.v4 import new_code_cell, new_notebook

    outputs, trouble = [], ""
    client = NotebookClient(
        new_notebook(cells=list(map(new_code_cell, sources))),
        timeout=SECONDS_FOR_A_CELL,
        allow_errors=True,
        store_widget_state=False,
        coalesce_streams=True,
        shutdown_kernel="immediate",
        on_cell_executed=lambda cell, **_: outputs.append(cell),
    )
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager = KernelSpecManager(kernel_dirs=[])  # So it is this Python.
    try:
        client.execute(cwd=folder, cleanup_kc=True, stderr=DEVNULL)
    except CellTimeoutError:
        trouble = f"it was still running after {SECONDS_FOR_A_CELL} seconds."
    except DeadKernelError:
        trouble = "it made Python crash."
    return [cell.outputs for cell in outputs], trouble


def _in_words(kind: str, message: str) -> str:
    message = shorten(re.sub(r"\s+", " ", message), 400)
    return message if kind == Refusal.__name__ else f"it raised {kind}: {message}"


def _still(output: dict[str, Any]) -> dict[str, Any]:
    """A stored widget would show "model not found". Without it, its still picture shows."""
    output.get("data", {}).pop(WIDGET, None)
    if "execution_count" in output:
        output["execution_count"] = None
    return output
