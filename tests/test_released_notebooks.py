"""Learners' notebooks of earlier editions run and are marked, with only the package installed."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from wordlab.classroom.commands import mark_class
from wordlab.classroom.marking.tables import table_of

FIXTURES = Path(__file__).with_name("fixtures")
NOTEBOOKS = sorted(FIXTURES.glob("lessons-*/*.ipynb"))


def tags(cell):
    return set(cell.metadata.get("tags", []))


def case_of(path):
    marks = () if path.name.startswith(("01", "04")) else pytest.mark.long
    return pytest.param(path, id=f"{path.parent.name}/{path.name[:2]}", marks=marks)


@pytest.mark.parametrize("path", list(map(case_of, NOTEBOOKS)))
def test_a_finished_notebook_runs_and_counts_its_own_exercises(path, tmp_path):
    notebook = nbformat.read(path, 4)
    NotebookClient(notebook, kernel_name="python3").execute(cwd=tmp_path)
    reports = [cell.outputs[0].data for cell in notebook.cells if "check" in tags(cell)]
    assert reports and all(": passed" in report["text/plain"] for report in reports)
    core = len(reports) - 1  # Each lesson ends with one stretch.
    assert re.search(f"Lesson {path.name[1]}: {core} of {core} passed", reports[-1]["text/html"])


def test_each_edition_is_marked_out_of_its_own_exercises(tmp_path):
    for path in NOTEBOOKS:
        if path.name < "06":
            (tmp_path / path.parent.name).mkdir(exist_ok=True)
            (tmp_path / path.parent.name / path.name).write_bytes(path.read_bytes())
    table = table_of(mark_class(tmp_path, 120))
    assert table["points"].tolist() == table["out_of"].tolist() == [27, 32]
