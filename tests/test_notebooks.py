"""wordlab's own course, and the copies that are made from it."""

import ast
import json
import shutil
import subprocess
import sys

import nbformat
import pytest

from tests.our_course import FIXTURES, LESSON_OF, solution
from wordlab.course.copies import lessons
from wordlab.course.folder import Course, built_in
from wordlab.course.problems import problems_in
from wordlab.course.validation import WIDGET

LESSONS = pytest.mark.parametrize("lesson", built_in().lessons, ids=lambda lesson: lesson.name)


def test_the_course_has_no_problems():
    assert problems_in(built_in()) == []


@LESSONS
def test_a_learners_copy_is_a_valid_notebook_that_gives_nothing_away(lesson):
    text = lessons()[lesson.name].decode()
    nbformat.validate(notebook := nbformat.reads(text, 4))
    leaks = ("Teacher's notes", "answer=", ": passed", "yield Visit", "Exercise(", "known mistake")
    assert [leak for leak in leaks if leak in text] == []
    code = "\n".join(cell.source for cell in notebook.cells)
    for name in lesson.names:
        assert LESSON_OF[name] is lesson and solution(name).partition("\n")[2].strip() not in code


@LESSONS
def test_a_stored_notebook_is_small_and_has_still_pictures(lesson):
    text = lesson.text.decode()
    assert len(text) < 200_000
    assert WIDGET not in text and "widget-state" not in text
    assert ("data:image/svg+xml" in text) == (lesson.name != "glossary.ipynb")
    # nbval does not compare a cell that was stored unrun.
    assert all(cell.stored["execution_count"] == 0 for cell in lesson.cells if cell.is_code)


def test_the_course_imports_only_what_the_docs_show():
    """A teacher's copy of the course goes on importing these from every later release."""
    released = json.loads((FIXTURES / "released-names.json").read_text(encoding="utf-8"))
    course = Course(built_in().folder, drafts=True)
    code = [cell.source for each in course.lessons for cell in each.cells if cell.is_code]
    nodes = [n for text in [*code, *course.modules.values()] for n in ast.walk(ast.parse(text))]
    imported = {each.name for n in nodes if isinstance(n, ast.Import) for each in n.names}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            imported |= {f"{node.module}:{each.name}" for each in node.names}
    ours = {name for name in imported if name.startswith("wordlab")}
    assert len(ours) > 20 and ours - set(released) == set()


def test_a_wrong_solution_fails_nbval(tmp_path):
    shutil.copytree(built_in().folder / "shared_inputs", tmp_path / "shared_inputs")
    text = LESSON_OF["record"].text.decode().replace("[:losses]", "[-losses:]", 1)
    (tmp_path / "wrong.ipynb").write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "wrong.ipynb"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 1 and "1 failed" in done.stdout and "'OST'" in done.stdout


def test_a_copy_keeps_each_output_as_one_text():
    """JupyterLite puts commas between the lines of a list."""
    cells = [cell for file in lessons().values() for cell in json.loads(file)["cells"]]
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    texts = [each.get("text") or each["data"]["text/plain"] for each in outputs]
    assert len(texts) > 100 and all(isinstance(text, str) for text in texts)
