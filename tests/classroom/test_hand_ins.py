"""Whose file is whose. Nothing here runs a learner's code."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.handing_in import RECORD, REPLY, notebook, write, zipped
from wordlab.classroom.handins import files
from wordlab.classroom.handins.reading import read_class
from wordlab.common.errors import Refusal

TWO, ONE = notebook(RECORD), notebook(REPLY)
ATTEMPT = "attempt_2026-01-31-09-15-00"


@pytest.fixture(params=["folder", "zip"])
def read(request, tmp_path):
    def as_downloaded(tree):
        tree = tree if isinstance(tree, dict) else dict.fromkeys(tree.split(","), TWO)
        if request.param == "zip":
            return read_class(write(tmp_path, {"all.zip": zipped(tree)}) / "all.zip")
        return read_class(write(tmp_path, tree))

    return as_downloaded


def works(found):
    return {learner.name: len(learner.works) for learner in found.learners}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("ada.ipynb,bo.ipynb", {"ada": 1, "bo": 1}),
        ("ada/02.ipynb,bo.ipynb", {"ada": 1, "bo": 1}),
        ("7A/ada.ipynb,7A/bo.ipynb", {"ada": 1, "bo": 1}),
        ("all/7A/ada/x.ipynb,all/7A/bo/x.ipynb", {"ada": 1, "bo": 1}),
        ("7A/1001.ipynb,7A/1002.ipynb", {"1001": 1, "1002": 1}),
        ("7A/student1.ipynb,7A/student2.ipynb", {"student1": 1, "student2": 1}),
        ("7A/al.ipynb,7A/bo.ipynb,7A/cy.ipynb,di.ipynb", {"al": 1, "bo": 1, "cy": 1, "di": 1}),
        ("submitted/ada/ps1/02.ipynb,submitted/bo/ps1/02.ipynb", {"ada": 1, "bo": 1}),
        (
            "ada/02_ghost.ipynb,ada/02_ghost-Copy1.ipynb,ada/Untitled3.ipynb,b/1.ipynb",
            {"ada": 3, "b": 1},
        ),
        ("ada/old.ipynb,ada/new.ipynb,ada/ada final (2).ipynb,b/1.ipynb", {"ada": 3, "b": 1}),
        ("ada/rough.ipynb,ada/neat.ipynb,bo/02.ipynb", {"ada": 2, "bo": 1}),
        (
            "week 1/ada.ipynb,week 1/bo.ipynb,week 2/ada.ipynb,week 2/bo.ipynb",
            {"ada": 2, "bo": 2},
        ),
        (
            "7A/sam.ipynb,7A/al.ipynb,7B/sam.ipynb,7B/bo.ipynb",
            {"sam (7A/sam)": 1, "sam (7B/sam)": 1, "al": 1, "bo": 1},
        ),
        (
            "a.ipynb.json,b.ipynb.txt,c.IPYNB,d.json,j.doe.ipynb",
            dict.fromkeys([*"abcd", "j.doe"], 1),
        ),
        ("lesson_1_2_al.ipynb,lesson_1_2_bo.ipynb", {"lesson_1_2_al": 1, "lesson_1_2_bo": 1}),
    ],
)
def test_folders(read, names, expected):
    assert works(read(names)) == expected


def test_saved_attachments_with_no_names_are_a_class(read):
    assert len(read({f"inbox/02_ghost ({n}).ipynb": TWO for n in range(8)}).learners) == 8


def test_one_learner_with_two_lessons_is_not_a_class(read):
    assert works(read({"ada/this.ipynb": ONE, "ada/that.ipynb": TWO})) == {"ada": 2}


def described(found):
    return [(each.name, each.id, each.late, each.files) for each in found.learners]


def test_canvas(read):
    tree = {
        "submissions/lovelaceada_101_9001_lesson_2.ipynb": TWO,
        "submissions/lovelaceada_101_9002_helper-1.py": "",
        "submissions/smithjo_LATE_102_9003_work.zip": zipped({"work/02.ipynb": TWO}),
        "submissions/smithjo_103_text.html": "<p>Sorry",
        "submissions/LATE_anon_aB3x9_9004_02.ipynb": TWO,
        "submissions/104_9005_7_1_a.ipynb": TWO,
    }
    assert described(read(tree)) == [
        ("104", "104", False, ["7_1_a.ipynb"]),
        ("anon_aB3x9", "anon_aB3x9", True, ["02.ipynb"]),
        ("lovelaceada", "101", False, ["helper-1.py", "lesson_2.ipynb"]),
        ("smithjo (102)", "102", True, ["work.zip/work/02.ipynb"]),
        ("smithjo (103)", "103", False, ["text.html"]),
    ]


def test_moodle(read):
    tree = {
        "Ada Lovelace_12345_assignsubmission_file/02.ipynb": TWO,
        "Ada Lovelace_12345_assignsubmission_onlinetext/onlinetext.html": "Hello",
        "Bo Li_7_assignsubmission_file_/02.ipynb": TWO,
        "Zoe\u0308 O'Neil_8_assignsubmission_file_my_work.ipynb": TWO,
        "by email.ipynb": TWO,
    }
    assert described(read(tree)) == [
        ("Ada Lovelace", "12345", False, ["02.ipynb", "onlinetext.html"]),
        ("Bo Li", "7", False, ["02.ipynb"]),
        ("by email", "", False, ["by email.ipynb"]),
        ("Zoë O'Neil", "8", False, ["my_work.ipynb"]),
    ]


def test_blackboard(read):
    found = read(
        {
            f"Task_2_ada_l_{ATTEMPT}.txt": "Name: Ada Lovelace (ada_l)\r\nAssignment: Task_2\r\n",
            f"Task_2_ada_l_{ATTEMPT}_02.ipynb": TWO,
            "Task_2_ada_l_attempt_2026-02-01-10-00-00_02.ipynb": TWO,
            f"Task_2_bo_l_{ATTEMPT}_02.ipynb": TWO,
        }
    )
    assert works(found) == {"Ada Lovelace": 2, "bo_l": 1}
    assert [(each.id, each.notes) for each in found.learners] == [("ada_l", []), ("bo_l", [])]


def test_what_cannot_be_marked_has_a_row_or_a_reason(read):
    found = read(
        {
            "ada.pdf": "%PDF",
            "bo.ipynb": "<!DOCTYPE html>",
            "cy.zip": "not a zip",
            "di/solutions/02.ipynb": TWO,
            "ed.ipynb": notebook("import helper", RECORD),
            "flo.7z": "7z",
            "helper.py": REPLY,
            "marks.csv": "learner",
            "solutions/02.ipynb": TWO,
            ".ipynb_checkpoints/ed-checkpoint.ipynb": TWO,
            "marks-pages/class.html": files.OUR_PAGE,
        }
    )
    assert {each.name: "".join(each.notes).partition(": ")[2][:29] for each in found.learners} == {
        "ada": "it is a PDF, which cannot be ",
        "bo": "it is not a readable notebook",
        "cy": "it is not a readable zip",
        "di": "it is in a folder called solu",
        "ed": "",
        "flo": "it is an archive other than a",
    }
    assert [name for name, _ in found.left_out] == [
        ".ipynb_checkpoints",
        "helper.py",
        "marks-pages/class.html",
        "marks.csv",
        "solutions/02.ipynb",
    ]
    assert set(found.learners[4].works[0].beside) == {"ed.ipynb", "helper.py", "marks.csv"}


FOLDERS = st.sampled_from(["ada", "bo", "7A", "solutions", "Bo_7_assignsubmission_file"])
NAMES = st.sampled_from(
    ["cy.ipynb", "di.ipynb", "x.pdf", "x.py", "x.csv", "al_1_2_x.ipynb", f"T_u_{ATTEMPT}_x.ipynb"]
)


@given(st.sets(st.builds(lambda a, b: "/".join([*a, b]), st.lists(FOLDERS, max_size=3), NAMES)))
def test_every_file_is_accounted_for_once(tmp_path_factory, names):
    tree = dict.fromkeys([*names, "zed.ipynb"], TWO)
    found = read_class(write(tmp_path_factory.mktemp("in"), {"a.zip": zipped(tree)}) / "a.zip")
    assert sum(len(set(each.files)) for each in found.learners) + len(found.left_out) == len(tree)
    assert len(works(found)) == len(found.learners)


def test_one_learners_zip_past_a_limit_harms_nobody_else(read, monkeypatch):
    monkeypatch.setattr(files, "MOST_BYTES_IN_A_FILE", 10_000)
    monkeypatch.setattr(files, "MOST_FILES_IN_A_ZIP", 5)
    deep = TWO
    for name in ("x.ipynb", "a.zip", "b.zip", "c.zip"):
        deep = zipped({name: deep})
    many = zipped({f"{n}.txt": "" for n in range(6)})
    found = read(
        {"a.zip": deep, "b.zip": many, "c.zip": zipped({"x.ipynb": " " * 10_001})}
        | {"d.ipynb": TWO}
    )
    notes = ["".join(each.notes) for each in found.learners]
    assert "only 3 deep" in notes[0] and "more than 5 files" in notes[1] and "larger" in notes[2]
    assert works(found) == {"a": 0, "b": 0, "c": 0, "d": 1}


def test_too_much_is_refused(read, monkeypatch):
    monkeypatch.setattr(files, "MOST_FILES", 2)
    with pytest.raises(Refusal, match="more than 2 files"):
        read("a.ipynb,b.ipynb,c.ipynb")


def test_names_in_a_zip(tmp_path):
    from_a_mac = zipped({"ZoXX/a.ipynb": TWO}).replace(b"ZoXX", "Zoë".encode())
    odd = zipped({"../../al/a.ipynb": TWO, "bo\\a.ipynb": TWO, "/cy/a.ipynb": TWO, "di/": ""})
    write(tmp_path, {"mac.zip": from_a_mac, "odd.zip": odd})
    assert works(read_class(tmp_path / "mac.zip")) == {"Zoë": 1}
    assert works(read_class(tmp_path / "odd.zip")) == {"al": 1, "bo": 1, "cy": 1, "di": 0}
