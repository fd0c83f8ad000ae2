"""Sittings, and the routes through them."""

import ast
import csv
import json
import re

import pytest

from tests.classroom.handing_in import write
from tests.our_course import COURSE
from wordlab.classroom.handouts import export
from wordlab.common.errors import Refusal
from wordlab.course.copies import lessons
from wordlab.course.folder import Course, built_in
from wordlab.course.learners import folders_in, new_folder
from wordlab.course.learners_folder import route_in
from wordlab.course.sittings import sittings_of

GCSE = built_in().following("gcse")
EXAMPLE = re.compile(r"^    (\w+\(.*\))  →  (.+)$", re.MULTILINE)


def learners_text(sittings):
    cells = (cell for each in sittings for cell in each.cells if not each.lesson.is_private(cell))
    return "\n".join(cell.source for cell in cells)


def test_each_lesson_numbers_its_sittings_from_one():
    numbers = [[each.number for each in sittings_of(lesson)] for lesson in COURSE]
    assert numbers == [list(range(1, n + 1)) for n in (3, 5, 5, 5, 4, 4, 4, 4)]


def test_the_gcse_route_plays_three_games_and_needs_nothing_that_it_skips():
    text = learners_text(GCSE.route.sittings)
    assert all(f"{game}.board(" in text for game in ("number_game", "ghost", "journey"))
    assert not re.findall(r"Big-O|O\(n|dictionary|recursi|\bhash|\btrie\b|\bqueue|bucket", text)
    for task in (task for lesson in COURSE for task in lesson.tasks):
        called = {n.id for n in ast.walk(ast.parse(task.solution)) if isinstance(n, ast.Name)}
        others = called & built_in().route.exercises
        assert task.name not in GCSE.route.exercises or others <= GCSE.route.exercises


def test_all_of_the_route_is_full_marks(terminal, tmp_path):
    for name, blank in lessons(course=GCSE).items():
        notebook = json.loads(blank)
        notebook["metadata"]["wordlab"]["route"] = "gcse"
        tasks = {task.name: task for lesson in COURSE for task in lesson.tasks}
        for cell in notebook["cells"]:
            about = cell["metadata"].get("wordlab", {})
            if "stub" in about and about["exercise"] in GCSE.route.exercises:
                cell["source"] = tasks[about["exercise"]].solution
        write(tmp_path, {f"in/Ada/{name}": json.dumps(notebook)})
    command = ["mark", tmp_path / "in", "--csv", tmp_path / "m.csv"]
    assert "followed the route gcse: give --route gcse" in terminal(command)[1]
    assert terminal([*command, "--route", "gcse"])[0] == 0
    with (tmp_path / "m.csv").open(encoding="utf-8-sig") as file:
        [row] = csv.DictReader(file)
    assert (row["points"], row["out_of"], row["problems"]) == ("13", "13", "")
    feedback = (tmp_path / "m-pages/feedback/ada.html").read_text(encoding="utf-8")
    assert "Next:" not in feedback and "count_rhymes" not in feedback


def test_a_folder_stays_on_its_route_for_every_learner(terminal, tmp_path):
    terminal(["lab", tmp_path, "--route", "gcse", "--copy-only"])
    new_folder(tmp_path, "../Bo: <b>")
    terminal(["lab", tmp_path, "--copy-only"])
    assert [folder.name[:4] for folder in folders_in(tmp_path)[1:]] == ["Bo b"]
    for folder in folders_in(tmp_path):
        assert sorted(path.name[:2] for path in folder.glob("0*")) == ["00", "01", "02", "04", "06"]
        assert len(route_in(folder)["stops"]) == 7
    assert "03_ghost" not in (tmp_path / "00_start_here.ipynb").read_text(encoding="utf-8")
    terminal(["lab", tmp_path, "--route", "full", "--copy-only"])
    assert len(list(tmp_path.glob("0*"))) == 9


def test_each_sitting_has_a_handout(tmp_path):
    export(tmp_path, GCSE)
    pages = {p.stem: p.read_text(encoding="utf-8") for p in tmp_path.glob("learners/06*")}
    assert sorted(pages) == ["06_how_fast", "06_how_fast-sitting-1", "06_how_fast-sitting-4"]
    assert re.findall(r"Sitting (\d):", pages["06_how_fast"]) == ["1", "4"]
    last = pages["06_how_fast-sitting-4"]
    assert "6. How fast?" in last and "test_narrow" in last and "linear_search" not in last


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", 'There is no route "ours", only full'),
        ("ours = [1.1]", "each in quotes"),
        ('ours = ["1.1", "1.9"]', "has 1.9, but the course has not"),
        ("ours = 1.1, 1.2", "cannot be read"),
    ],
)
def test_a_route_that_cannot_be_followed(tmp_path, text, message):
    write(tmp_path, {COURSE[0].name: COURSE[0].text, "routes.toml": f"\ufeff{text}"})
    with pytest.raises(Refusal, match=message):
        Course(tmp_path).following("ours")


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name[:2])
def test_each_example_in_the_text_gives_what_it_says(lesson):
    """With only the names that a learner's own notebook has by the end of that sitting."""
    names, tried = {}, 0
    for sitting in sittings_of(lesson):
        for cell in sitting.cells:
            is_solution = any(cell in task.cells for task in lesson.tasks)
            is_given = not (
                lesson.is_private(cell) or cell in lesson.needs or "screen" in cell.tags
            )
            for node in (each.node for each in cell.statements if is_solution or is_given):
                if isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.Assign):
                    exec(ast.unparse(node), names)
        text = learners_text([sitting])
        for call, result in EXAMPLE.findall(text):
            assert eval(call, names) == eval(result, names), call
            tried += 1
        for call in re.findall(r"`(random_guess\(.*?\))`", text):
            assert eval(call, names) in (4, 5, 6)
    assert tried >= len(lesson.core)
