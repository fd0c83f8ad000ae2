"""Marking thirty finished notebooks, beside executing them one by one."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat
import pandas as pd
from nbclient import NotebookClient

from benchmarks.measure import Row
from wordlab.course.copies import lessons
from wordlab.course.folder import built_in

LEARNERS = 30
COURSE = [lesson for lesson in built_in().lessons if lesson.tasks]


def finished() -> list[nbformat.NotebookNode]:
    """Each lesson as a learner hands it in: with the answers in place of the stubs."""
    notebooks = []
    for content in list(lessons(solutions=True).values())[1 : len(COURSE) + 1]:
        notebook = nbformat.reads(content.decode("utf-8"), as_version=4)
        notebook.cells = [c for c in notebook.cells if "teacher" not in c.metadata.get("tags", [])]
        notebooks.append(notebook)
    return notebooks


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        folder, marks = Path(name) / "class", Path(name) / "marks.csv"
        folder.mkdir()
        sizes = [len(lesson.names) for lesson in COURSE]
        for number, notebook in enumerate(islice(cycle(finished()), LEARNERS)):
            nbformat.write(notebook, folder / f"learner{number:02}.ipynb")

        began = perf_counter()
        command = [sys.executable, "-m", "wordlab", "mark", str(folder), "--csv", str(marks)]
        subprocess.run(command, check=True, capture_output=True)
        ours = perf_counter() - began
        if pd.read_csv(marks)["passed"].tolist() != list(islice(cycle(sizes), LEARNERS)):
            raise AssertionError("A finished notebook did not get full marks.")

        began = perf_counter()
        for path in sorted(folder.iterdir()):
            NotebookClient(nbformat.read(path, as_version=4)).execute(cwd=name)
        baseline = perf_counter() - began
    yield Row(f"mark {LEARNERS} finished notebooks", baseline, ours, 3, unit="s")
