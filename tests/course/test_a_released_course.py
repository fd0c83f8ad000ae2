"""A teacher's copy of the course, and a learner's folder made from it, as 0.1.0 wrote them.

They import names that today's course does not. Each runs in a process of its own, as it would.
"""

import csv
import subprocess
import sys
import tarfile

import nbformat
import pytest
from nbclient import NotebookClient

from tests.classroom.handing_in import write
from tests.our_course import FIXTURES
from wordlab.course.copies import lessons
from wordlab.course.folder import Course


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    with tarfile.open(FIXTURES / "course-3.tar.xz") as archive:
        archive.extractall(folder := tmp_path_factory.mktemp("released"), filter="data")
    return folder


@pytest.mark.long
def test_the_teachers_copy_passes_its_own_test_and_marks_a_class(released, tmp_path):
    keys = lessons(True, Course(released / "course"))
    blank = {name: (released / "learner" / name).read_bytes() for name in keys}
    write(tmp_path / "in" / "ada", keys), write(tmp_path / "in" / "bo", blank)
    command = [sys.executable, "-m", "wordlab", "mark", "in", "--course", released / "course"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["points"], row["out_of"], row["stretch"]) for row in csv.DictReader(file)]
    assert rows == [("48", "48", "8"), ("0", "48", "0")]


def test_a_learners_checks_come_from_their_hidden_copy_of_it(released):
    def cell(source):
        return nbformat.v4.new_code_cell(source)

    cells, names = [], []
    for lesson in (each for each in Course(released / "course").lessons if each.tasks):
        own = nbformat.read(released / "learner" / lesson.name, 4).cells
        cells += [cell(each.source) for each in own if each.id == "set-up"]
        names += lesson.names
    cells.append(cell("from wordlab.exercises.catalogue import exercise_named as named"))
    cells.append(cell(f"print(sum(bool(check(name, named(name).solution)) for name in {names}))"))
    cells.append(cell("import shared_inputs.spook as theirs\nprint(theirs.__file__)"))
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, kernel_name="python3").execute(cwd=released / "learner")
    passed, module = (each.outputs[-1].text for each in notebook.cells[-2:])
    assert passed == "56\n" and ".wordlab-course" in module
