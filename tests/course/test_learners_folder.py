"""A teacher changes a course, and copies it again into a folder that has been used."""

import nbformat
import pytest

from tests.course.editing import append, keep_only, reword
from wordlab.common.writing import digest_of
from wordlab.course.editing import write_editable_copy
from wordlab.course.folder import Course
from wordlab.course.learners_folder import copy_lessons
from wordlab.course.trust import is_trusted

FIRST = "01_binary_search.ipynb"


@pytest.fixture
def course(tmp_path):
    write_editable_copy(folder := tmp_path / "course")
    keep_only(folder, "00", "01")
    (folder / "pets.txt").write_text("cat", encoding="utf-8")
    append(folder / FIRST, "open('pets.txt').read()")
    return folder


@pytest.fixture
def copy_again(course, tmp_path):
    def copy():
        copied = copy_lessons(tmp_path / "learner", course=Course(course))
        return [path.name for path in copied.notebooks]

    copy()
    return copy


def save_in_jupyter(path, change=lambda notebook: None):
    notebook = nbformat.read(path, 4)
    notebook.metadata.language_info["version"] = "3.12.1"
    change(notebook)
    nbformat.write(notebook, path)


def answer_in(notebook):
    return next(cell for cell in notebook.cells if cell.id == "reply-answer")


def test_a_copy_that_was_only_read_is_renewed_and_keeps_its_record(course, copy_again, tmp_path):
    about = {"learner": "Ada", "record": {"hints": {"reply": 1}}}
    save_in_jupyter(
        path := tmp_path / "learner" / FIRST, lambda n: n.metadata.wordlab.update(about)
    )
    assert copy_again() == []
    reword(course / FIRST, "Binary search", "Halving")
    assert copy_again() == [FIRST]
    renewed = nbformat.read(path, 4)
    assert "Halving" in renewed.cells[0].source and about.items() < renewed.metadata.wordlab.items()
    assert is_trusted(path, digest_of(path.read_bytes()))


@pytest.mark.parametrize(
    "work",
    [
        lambda notebook: answer_in(notebook).update(source="def reply(): pass"),
        lambda notebook: answer_in(notebook).metadata.wordlab.update(earlier="def reply(): pass"),
        lambda notebook: notebook.cells.append(nbformat.v4.new_code_cell("6 * 7")),
        lambda notebook: notebook.metadata.pop("wordlab"),
    ],
)
def test_any_work_is_kept_when_its_lesson_changes_or_goes(course, copy_again, tmp_path, work):
    save_in_jupyter(path := tmp_path / "learner" / FIRST, work)
    before = path.read_bytes()
    reword(course / FIRST, "Binary search", "Halving")
    copy_again()
    (course / FIRST).unlink()
    copy_again()
    assert path.read_bytes() == before


def test_a_renamed_lesson_leaves_no_unused_copy_behind(course, copy_again, tmp_path):
    folder = tmp_path / "learner"
    (folder / "spare.ipynb").write_bytes((folder / FIRST).read_bytes())
    (course / FIRST).rename(course / "01_halving.ipynb")
    copy_again()
    names = sorted(path.stem for path in folder.glob("*.ipynb"))
    assert names == ["00_start_here", "01_halving", "spare"]


def test_a_data_file_is_renewed_until_the_learner_changes_it(course, copy_again, tmp_path):
    theirs, mine = course / "pets.txt", tmp_path / "learner" / "pets.txt"
    theirs.write_text("dog", encoding="utf-8")
    copy_again()
    assert mine.read_text(encoding="utf-8") == "dog"
    mine.write_text("my newt", encoding="utf-8")
    theirs.write_text("hen", encoding="utf-8")
    copy_again()
    assert mine.read_text(encoding="utf-8") == "my newt"
