"""A teacher follows docs/course.md, and finds their changes in all that wordlab makes.

tests/site/long/test_own_course.py plays the same course on the built site.
"""

import csv
import json
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from tests.classroom.handing_in import write
from tests.course.editing import append, delete, follow_the_guide, keep_only, reword
from tests.our_course import FIXTURES
from wordlab.classroom import for_nbgrader, handouts
from wordlab.classroom.commands import mark_class, play_class
from wordlab.classroom.site.contents import site_files
from wordlab.classroom.site.front_page import front_page
from wordlab.cli import main
from wordlab.course.copies import lessons
from wordlab.course.learners_folder import copy_lessons
from wordlab.course.sittings import route_through
from wordlab.course.validation import validated

GHOST, SORTING = "02_ghost_sets_and_tries.ipynb", "09_sorting.ipynb"
KEPT = ["00_start_here", "01_binary_search", GHOST[:-6], "04_journey_graphs", SORTING[:-6]]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher") / "our course"
    assert main(["course", str(folder)]) == 0
    follow_the_guide(folder)
    (folder / "marks.csv").write_text("Ada,3", encoding="utf-8")
    return validated(folder)


@pytest.fixture
def fresh(terminal, tmp_path):
    assert terminal(["course", tmp_path / "course"])[0] == 0
    return tmp_path / "course"


def with_code(content, **answers):
    notebook = nbformat.reads(content.decode(), 4)
    for cell in notebook.cells:
        cell.source = answers.get(cell.id.removesuffix("-answer"), cell.source)
    return notebook


def test_the_handouts(course, tmp_path):
    handouts.export(tmp_path)  # Last term's, with every lesson.
    handouts.export(tmp_path, course)
    pages = {p.stem: p.read_text(encoding="utf-8") for p in sorted(tmp_path.glob("learners/*"))}
    assert [name for name in pages if "-sitting-" not in name] == KEPT
    assert {name.partition("-sitting-")[0] for name in pages} == set(KEPT)
    assert "In 9B, each loss" in pages[GHOST[:-6]] and "next_player" not in pages[GHOST[:-6]]
    assert "do 9B need" in pages["09_sorting"] and "Swap the 2 and the 1" not in pages["09_sorting"]
    assert 'href="09_sorting.html"' in pages[KEPT[0]] and "03_ghost" not in pages[KEPT[0]]
    key = (tmp_path / "answer-keys/09_sorting.html").read_text(encoding="utf-8")
    assert "Swap the 2 and the 1" in key and "Teacher's notes" in key


def test_the_sites_files(course):
    files = site_files(course=course)
    assert [path[:-6] for path in files if not path.startswith(".wordlab-course/")] == [
        *KEPT,
        "projector",
    ]
    assert "marks.csv" not in "".join(files) and b"In 9B" in files[GHOST]
    page = front_page(
        {path: files[path] for path in files if path.endswith(".ipynb")},
        route_through(course.lessons, course.folder),
    )
    assert page.count("2. Ghost") == 1 and "9. Bubble sort" in page


def test_a_learners_checks_and_count(course, tmp_path):
    copy_lessons(tmp_path, course=course)
    swaps = "def swap_next(items, place):\n    items.insert(place, items.pop(place + 1))"
    said = ""
    for name, answers in {SORTING: {"swap_next": swaps}, GHOST: {}}.items():
        notebook = with_code((tmp_path / name).read_bytes(), **answers)
        NotebookClient(notebook).execute(cwd=tmp_path)
        said += json.dumps([cell.get("outputs") for cell in notebook.cells])
    assert "Lesson 9: 1 of 2 passed" in said and "Lesson 2: 0 of 6 passed" in said
    assert "do 9B need" in said and "largest: not started" in said


@pytest.mark.long
def test_the_marks(course, terminal, tmp_path):
    keys, blank = lessons(True, course), lessons(False, course)
    does_nothing = with_code(blank[SORTING], swap_next="def swap_next(items, place):\n    x = 1")
    hand_ins = {f"ada/{name}": keys[name] for name in (GHOST, SORTING)}
    hand_ins |= {f"bo/{name}": blank[name] for name in (GHOST, SORTING)}
    hand_ins[f"cy/{SORTING}"] = nbformat.writes(does_nothing)
    hand_ins[f"cy/{GHOST}"] = (FIXTURES / "lessons-2" / GHOST).read_bytes()
    folder = write(tmp_path / "in", hand_ins)
    assert (
        terminal(["mark", folder, "--course", course.folder, "--csv", tmp_path / "m.csv"])[0] == 0
    )
    with (tmp_path / "m.csv").open(encoding="utf-8-sig") as file:
        table = list(csv.DictReader(file))
    kinds = [
        {row[name] for name in ("times_table", "add_up", "Stack", "merge_sort")} for row in table
    ]
    assert kinds == [{"passed"}, {"not started"}, {"not started"}]
    rows = [(row["points"], row["out_of"], row["swap_next"]) for row in table]
    assert rows == [("8", "8", "passed"), ("0", "8", "not started"), ("6", "8", "failed")]

    ada = mark_class(folder, 60).rows[0]  # The teacher forgets --course.
    assert ada.percent == 100 and sum("--course" in note for note in ada.private_notes) == 2
    assert any("no next_player, so it is marked out of 6" in note for note in ada.private_notes)


def test_nbgrader_and_the_tournament(course, tmp_path):
    written = for_nbgrader.export(tmp_path, course)
    assert [path.parent.name for path in written] == ["lesson1", "lesson2", "lesson4", "lesson9"]
    graded = [cell.metadata.get("nbgrader", {}) for cell in nbformat.read(written[1], 4).cells]
    assert sum(each.get("points", 0) for each in graded) == 6
    with pytest.raises(ValueError, match="no exercise contest_bot"):
        play_class(tmp_path, course=course)


def test_the_course_passes_nbval(fresh, terminal):
    keep_only(fresh, "_blank", "glossary")
    (fresh / "_blank_lesson.ipynb").rename(fresh / SORTING)
    reword(fresh / SORTING, "numbers = [5, 1, 4, 2]", "numbers = [9, 8]")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env"]
    assert terminal(["course", fresh, "--store-outputs"])[0] == 0
    assert subprocess.run(command, cwd=fresh, capture_output=True).returncode == 0


@pytest.mark.long
def test_exercises_in_a_module_beside_the_lesson(fresh, tmp_path):
    keep_only(fresh, "glossary")
    module = "from wordlab.exercises import Exercise\ndef f(n):\n    return 2 * n\nExercise(f, [1])"
    write(fresh, {"ours.py": module, "pets.txt": "cat", "private.txt": "Ada"})
    cells = ["import ours", "open('pets.txt').read()", "def f(n):\n    return ...", "check('f')"]
    append((fresh / "glossary.ipynb").rename(fresh / "doubling.ipynb"), *cells)
    copy_lessons(folder := tmp_path / "learner", course=validated(fresh))
    assert {p.name for p in folder.iterdir()} == {
        ".wordlab-course",
        ".wordlab-route",
        "doubling.ipynb",
        "pets.txt",
    }
    notebook = with_code((folder / "doubling.ipynb").read_bytes(), f="def f(n): return n + n")
    NotebookClient(notebook).execute(cwd=folder)
    assert "f: passed" in str(notebook.cells)
    assert mark_class(folder / "doubling.ipynb", 60, course=fresh).rows[0].percent == 0


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (
            lambda path: delete(path, "def narrow", "# The check for narrow"),
            "(`def halve(ask, maximum):`): it needs `narrow`, which this lesson does not have",
        ),
        (lambda path: delete(path, "def most_guesses"), "`most_guesses` has no solution"),
        (lambda path: delete(path, "# The check for most_guesses"), "has no Exercise"),
        (
            lambda path: append(path, "check('halves')"),
            "it checks `halves`, but this lesson has no",
        ),
        (lambda path: append(path, "print(RANGES)"), "`RANGES`, from a cell that learners do not"),
        (lambda path: reword(path, 'answer="50"', 'answer="51"'), "cell 9 (`predict(`): The quest"),
        (lambda path: reword(path, "if secret > number:", "if secret > number"), "syntax error"),
        (
            lambda path: reword(path, "    if secret > number:", "    if secret > number / 0:"),
            "(`# The check for reply: its inputs, hints and known`): For reply(1, 2), the solution "
            "raised ZeroDivisionError",
        ),
        (
            lambda path: path.with_stem(f"{path.stem}-Copy1").write_bytes(path.read_bytes()),
            "is lesson 1 too",
        ),
        (lambda path: path.write_text("{", encoding="utf-8"), "is not a readable notebook"),
    ],
)
def test_a_problem_is_named_and_an_earlier_result_is_left_whole(fresh, terminal, change, said):
    keep_only(fresh, "01")
    change(fresh / "01_binary_search.ipynb")
    earlier = write(fresh.parent / "handouts", {"learners/01_binary_search.html": "last week"})
    status, screen = terminal(["handouts", earlier, "--course", fresh])
    assert status == 1 and said in screen and "01_binary_search.ipynb" in screen
    assert [path.read_text(encoding="utf-8") for path in earlier.rglob("*.html")] == ["last week"]


def test_a_course_and_learners_copies_are_never_mixed(fresh, terminal, tmp_path):
    assert "teacher's course" in terminal(["lab", fresh, "--copy-only"])[1]
    assert "already holds" in terminal(["course", write(tmp_path / "other", {"a.txt": ""})])[1]
    assert "no lessons in" in terminal(["lab", "--copy-only", f"--course={tmp_path}/none"])[1]
    assert lessons(course=validated(fresh)).keys() == lessons().keys()
