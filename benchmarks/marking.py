"""Marking a class's finished notebooks, beside executing them one by one, and as the work grows."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import nbformat
import pandas as pd
import psutil
from nbclient import NotebookClient

from benchmarks.measure import Row
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox.hosts import host_for
from wordlab.course.copies import lessons
from wordlab.course.folder import built_in

LEARNERS, WEEKS = 30, 3
COURSE = [lesson for lesson in built_in().lessons if lesson.tasks]


def finished() -> list[nbformat.NotebookNode]:
    """Each lesson as a learner hands it in: with the answers in place of the stubs."""
    notebooks = []
    for content in list(lessons(solutions=True).values())[1 : len(COURSE) + 1]:
        notebook = nbformat.reads(content.decode("utf-8"), as_version=4)
        notebook.cells = [c for c in notebook.cells if "teacher" not in c.metadata.get("tags", [])]
        notebooks.append(notebook)
    return notebooks


def hand_in(folder: Path, notebooks: list[nbformat.NotebookNode], learners: int) -> int:
    """Every answer has its learner's own comment, so no two are alike. Gives how many there are."""
    answers = 0
    for number, notebook in enumerate(islice(cycle(notebooks), learners)):
        own = nbformat.from_dict(notebook)
        for cell in own.cells:
            if "exercise" in cell.metadata.get("tags", []):
                cell.source += f"\n# {number}"
                answers += 1
        (folder / f"Learner {number}").mkdir(parents=True, exist_ok=True)
        name = COURSE[own.metadata.wordlab.lesson - 1].name
        nbformat.write(own, folder / f"Learner {number}" / name)
    return answers


def mark(folder: Path, answers: int) -> tuple[float, float]:
    """The seconds, and the most megabytes that the command and its sandboxes held at once."""
    marks, most, began = folder.with_suffix(".csv"), 0, perf_counter()
    command = [sys.executable, "-m", "wordlab", "mark", str(folder), "--csv", str(marks)]
    remembering = os.environ | {"JUPYTER_DATA_DIR": str(folder.with_suffix(".data"))}
    process = psutil.Popen(command, env=remembering, stdout=DEVNULL, stderr=DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            most = max(most, sum(each.memory_info().rss for each in [process, *process.children()]))
        sleep(0.2)
    seconds = perf_counter() - began
    if pd.read_csv(marks)["passed"].sum() != answers:
        raise AssertionError("A finished notebook did not get full marks.")
    return seconds, most / 10**6


def rows() -> Iterator[Row]:
    host_for(Syllabus())  # It is prepared once for a course, and not for each class.
    notebooks = finished()
    with TemporaryDirectory() as name:
        one, ten, week, term = (Path(name, each) for each in ("one", "ten", "week", "term"))
        ours, memory = mark(one, hand_in(one, notebooks, LEARNERS))
        began = perf_counter()
        for path in sorted(one.glob("*/*")):
            NotebookClient(nbformat.read(path, as_version=4)).execute(cwd=name)
        yield Row(f"mark {LEARNERS} different notebooks", perf_counter() - began, ours, 4, unit="s")

        so_far = sum(hand_in(term, [each], LEARNERS) for each in notebooks[: WEEKS - 1])
        mark(term, so_far)
        latest = notebooks[WEEKS - 1 : WEEKS]
        alone, _ = mark(week, hand_in(week, latest, LEARNERS))
        again, _ = mark(term, so_far + hand_in(term, latest, LEARNERS))
        yield Row(f"mark a term again after week {WEEKS}", alone, again, 1.5, True, "s")

        seconds, most = mark(ten, hand_in(ten, notebooks, 10 * LEARNERS))
        yield Row(f"mark {10 * LEARNERS} notebooks: time", ours, seconds, 11, True, "s")
        yield Row(f"mark {10 * LEARNERS} notebooks: memory", memory, most, 2, True, "MB")
