"""Each learner gets one row, on evidence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.classroom.handing_in import RECORD, REPLY, notebook, signed, write, zipped
from tests.classroom.platforms import ARRANGEMENTS, Attempt, download, drive
from wordlab.classroom.commands import mark_class
from wordlab.classroom.handins.class_list import ClassList
from wordlab.classroom.handins.names import could_be
from wordlab.classroom.handins.reading import read_class
from wordlab.classroom.marking.marker import Marker

ONE, TWO = notebook(REPLY), notebook(RECORD)
ADA, BO = signed("Ada Lovelace", REPLY), signed("Bo Chen", REPLY)
CLASS = "Ada Lovelace\nBo Chen\nCy Young"


@pytest.fixture
def read(tmp_path):
    def as_downloaded(tree, class_list="", answers={}):  # noqa: B006
        tree = tree if isinstance(tree, dict) else dict.fromkeys(tree.split(","), ONE)
        write(tmp_path, {"all.zip": zipped(tree), "list.txt": class_list})
        listed = ClassList(tmp_path / "list.txt") if class_list else None
        return read_class(tmp_path / "all.zip", listed, answers=answers)

    return as_downloaded


def works(found):
    return {learner.name: len(learner.works) for learner in found.learners}


def doubts(found):
    return {each.name: "; ".join(each.doubts) for each in found.learners if each.doubts}


NAMES = ["Ada Lovelace", "Ada King", "Bo Chen", "Zoë O'Neil", "Max Best", "Jo Last", "李 明"]
FILES = {1: "01_binary_search", 2: "02_ghost_sets_and_tries"}
CODE = {1: ["def reply(a, b): return 1", REPLY], 2: ["def record(n): return 1", RECORD]}
ARE_RIGHT = st.fixed_dictionaries(
    {lesson: st.lists(st.booleans(), min_size=2 - lesson, max_size=3) for lesson in FILES}
)


@pytest.fixture(scope="module")
def marking_each_answer_once():
    marks, mark = {}, Marker.mark

    def remembered(marker, usual, host, memory, work):
        if work.cells[0] not in marks:
            marks[work.cells[0]] = mark(marker, usual, host, memory, work)
        return marks[work.cells[0]]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Marker, "mark", remembered)
        yield


@settings(max_examples=12)
@given(st.dictionaries(st.sampled_from(NAMES), ARE_RIGHT, min_size=2), st.booleans(), st.booleans())
@pytest.mark.long
def test_every_arrangement_gives_each_learner_one_row_and_the_same_marks(
    tmp_path_factory, marking_each_answer_once, are_right, has_list, is_signed
):
    folder = write(tmp_path_factory.mktemp("class"), {"list.txt": "\n".join(NAMES)})
    code = {
        Attempt(name, person, lesson, FILES[lesson], number): CODE[lesson][is_right]
        for person, name in enumerate(are_right)
        for lesson in FILES
        for number, is_right in enumerate(are_right[name][lesson])
    }
    for arrangement in ARRANGEMENTS:
        has_name = is_signed or arrangement is drive
        contents = {a: signed(a.name * has_name, code[a], repr(a)) for a in code}
        write(folder, {"in.zip": zipped(download(arrangement, contents))})
        book = mark_class(folder / "in.zip", 60, class_list=has_list and folder / "list.txt")
        rows = [row for row in book.rows if row.learner.files]
        assert len(rows) == len(are_right) and not any(r.private_notes for r in rows), arrangement
        for name, lessons in are_right.items():
            [row] = [row for row in rows if could_be(row.learner.name, name)]
            assert [row.passed(["reply"]), row.passed(["record"])] == [
                any(lessons[n]) for n in FILES
            ]
            by_lesson = sorted(row.learner.works, key=lambda work: "record" in work.defined)
            oldest_first = [repr(a) for a in code if a.name == name]
            assert [work.cells[1].source for work in by_lesson] == oldest_first, arrangement


@pytest.mark.parametrize("folder", ["Lesson 1/", "Guess the number/", ""])
@pytest.mark.parametrize("name", ["x", "01_binary_search", "stuff"])
def test_files_with_no_evidence_are_never_merged(read, folder, name):
    names = [f"{folder}{name}{f'({n})' * bool(n)}.ipynb" for n in range(7)]
    assert list(works(read(",".join(names))).values()) == [1] * 7


@pytest.mark.parametrize("folder", ["late", "week3", "from Mrs Patel"])
@pytest.mark.parametrize("stray", ["Ada Lovelace,Bo Chen", "ada,bo", "hw_lovelace_ada,chenbo"])
def test_a_name_on_the_class_list_is_found_anywhere(read, folder, stray):
    loose = [f"{folder}/{name}.ipynb" for name in stray.split(",")]
    found = read(",".join([*loose, "Cy Young/a.ipynb", "Di/a.ipynb", "Ed/a.ipynb"]), CLASS)
    assert works(found) == dict.fromkeys([*CLASS.split("\n"), "Di", "Ed"], 1)
    assert [each.late for each in found.learners[:3]] == [folder == "late"] * 2 + [False]


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        ("late/ada.ipynb,bo/a.ipynb,cy/a.ipynb", {"ada": 1, "bo": 1, "cy": 1}),
        ({"late/ada.pdf": "%PDF", "week 1/ada.ipynb": ONE}, {"ada": 1}),
        ("ada.ipynb,ada (1).ipynb,bo.ipynb", {"ada (ada)": 1, "ada (ada (1))": 1, "bo": 1}),
        (
            {"ada_lesson1.ipynb": ONE, "ada_lesson2.ipynb": TWO, "Lesson 1 - bo.ipynb": ONE},
            {"ada": 2, "bo": 1},
        ),
        ("Smith - Ada.ipynb,Smith - Bo.ipynb", {"Smith - Ada": 1, "Smith - Bo": 1}),
        ("Ada Lovelace - Ada - 09_sorting.ipynb", {"Ada Lovelace": 1}),
        ("ada/x.ipynb,ada/x (1).ipynb,ada/x (2).ipynb,bo/x.ipynb", {"ada": 3, "bo": 1}),
        ("work_2026_10_5/ada.ipynb,work_2026_10_5/bo.ipynb", {"ada": 1, "bo": 1}),
        ("Ada v1.2,j.smith,Copy of bo.v2", {"Ada v1.2": 1, "j.smith": 1, "Copy of bo.v2": 1}),
        ({"ada/a.ipynb": ADA, "ada/b.ipynb": TWO, "late/z.ipynb": ADA}, {"Ada Lovelace": 3}),
        ({"week 1/ada.ipynb": TWO, "week 2/ada.ipynb": ONE}, {"ada": 2}),
        ({"stuff/a.ipynb": ADA, "stuff/b.ipynb": BO}, {"Ada Lovelace": 1, "Bo Chen": 1}),
        (
            {"7A/a.ipynb": ADA, "7B/a.ipynb": ADA},
            {"Ada Lovelace (7A/a)": 1, "Ada Lovelace (7B/a)": 1},
        ),
        (
            {"sam_j/a.ipynb": signed("Sam", REPLY), "sam_s/a.ipynb": signed("Sam", REPLY)},
            {"sam_j": 1, "sam_s": 1},
        ),
        (
            {
                "wordlab work.zip": zipped({"a.ipynb": ADA, "b.ipynb": TWO}),
                "wordlab work (1).zip": zipped({"a.ipynb": ONE, "a (1).ipynb": ONE}),
                "wordlab work (2).zip": zipped({"a.ipynb": ONE}),
            },
            {"Ada Lovelace": 2, "wordlab work (1)": 2, "wordlab work (2)": 1},
        ),
    ],
)
def test_with_no_class_list(read, tree, expected):
    assert works(read(tree)) == expected


@pytest.mark.parametrize("class_list", ["", CLASS])
@pytest.mark.parametrize(
    "path",
    [
        "Ada Lovelace/a.ipynb",
        "Ada Lovelace - 01_binary_search.ipynb",
        "Ada Lovelace_1_assignsubmission_file/a.ipynb",
        "Ada Lovelace - wordlab work.zip",
    ],
)
def test_another_learners_name_inside_is_shown_and_moves_nothing(read, path, class_list):
    copied = zipped({"a.ipynb": BO}) if path.endswith("zip") else BO
    found = read({path: copied, "Bo Chen/a.ipynb": BO}, class_list)
    [row] = [each for each in found.learners if each.doubts]
    assert works(found)["Bo Chen"] == 1 and row.name.startswith("Ada Lovelace")
    assert "name Bo Chen" in doubts(found)[row.name]
    assert bool(row.question) == (bool(class_list) and "assignsubmission" not in path)


def test_an_unknown_folder_is_matched_by_the_name_inside(read):
    found = read({"s1234/a.ipynb": ADA, "s1234/b.ipynb": TWO, "s99/a.ipynb": ONE}, CLASS)
    assert works(found) == {"Ada Lovelace": 2, "Bo Chen": 0, "Cy Young": 0, "s99": 1}
    assert doubts(found) == {"s99": "not on the class list"}


@pytest.mark.parametrize("class_list", ["", "Sam Jones", "Sam Jones\nSam Jones"])
def test_namesakes_in_one_moodle_assignment_stay_apart(read, class_list):
    found = read(
        ",".join(f"Sam Jones_{n}_assignsubmission_file/a.ipynb" for n in (1, 2)), class_list
    )
    assert [each.id for each in found.learners if each.question] == ["1", "2"]
    assert not any(each.enrolment for each in found.learners if each.files)


def test_a_list_of_first_names_does_not_make_two_learners_one(read):
    found = read("Sam Jones.ipynb,Sam Smith.ipynb", "Sam")
    assert works(found) == {"Sam": 0, "Sam Jones": 1, "Sam Smith": 1}


def test_teams_working_files_count_only_if_nothing_was_turned_in(tmp_path):
    paths = ["Submitted files/Ada/Halving/Version 1", "Working files/Ada/Halving"]
    write(tmp_path, {f"{path}/a.ipynb": ONE for path in [*paths, "Working files/Bo/Halving"]})
    found = read_class(tmp_path)
    assert works(found) == {"Ada": 1, "Bo": 1} and list(doubts(found)) == ["Bo"]
    assert [name for name, _ in found.left_out] == ["Working files/Ada/Halving/a.ipynb"]
    assert works(read_class(tmp_path / "Submitted files")) == {"Ada": 1}


def test_d2l_with_a_folder_for_each_attempt(read):
    folder = "4411-70 - Jo Smith-Jones - 5 October, 2026 1159 PM"
    found = read({f"{folder}/a.ipynb": ONE, f"{folder}/b - c.ipynb": TWO, "index.html": "<p>"})
    assert works(found) == {"Jo Smith-Jones": 2} and found.learners[0].id == "4411"
    assert [name for name, _ in found.left_out] == ["index.html"]


@pytest.mark.parametrize(
    ("name", "row"), [("Ada - wordlab work (1)", "Ada"), ("wordlab work",) * 2]
)
def test_the_sites_zip_alone_is_one_learner(tmp_path, name, row):
    write(tmp_path, {f"{name}.zip": zipped({"a.ipynb": ONE, "b.ipynb": TWO, "pets.txt": "cat"})})
    found = read_class(tmp_path / f"{name}.zip")
    assert works(found) == {row: 2} and "pets.txt" in found.learners[0].works[0].beside


@pytest.mark.parametrize("name", [7, None, ["Ada"], " ", "!!!"])
def test_a_name_that_is_no_name_is_passed_over(read, name):
    assert works(read({"a.ipynb": signed(name, REPLY), "b.ipynb": signed(name, REPLY)})) == {
        "a": 1,
        "b": 1,
    }


def stamped(name, learner_id, code=REPLY):
    return notebook(code, wordlab={"learner": name, "learner_id": learner_id})


def placed(found):
    """How many works each learner of the list has, and how many rows are in doubt."""
    sure = {each.name: len(each.works) for each in found.learners if each.enrolment and each.works}
    return sure, sum(bool(each.question) for each in found.learners)


CANVAS = 'Student,ID,Section\n"Smith, Sam",102,9B'
MOODLE = "Identifier,Full name,Grade\nParticipant 5,Sam Smith,"
SAMS = "Sam Jones\nSam Smith"
GROUP = "Identifier,Full name,Group,Grade\nParticipant 1,Al Li,Pair A,\nParticipant 2,Bo Ng,Pair A,"


@pytest.mark.parametrize(
    ("tree", "class_list", "expected"),
    [
        ("smithsam_555_9001_a.ipynb", CANVAS, ({}, 1)),
        ("smithsam_555_9001_a.ipynb,smithsam_102_9002_a.ipynb", CANVAS, ({"Smith, Sam": 1}, 1)),
        ("Sam Smith_77_assignsubmission_file/a.ipynb", MOODLE, ({}, 1)),
        ("Sam - 01_binary_search.ipynb,Sam - 01_binary_search (1).ipynb", SAMS, ({}, 2)),
        (
            "Participant_5_assignsubmission_file/a.ipynb",
            "Identifier,Status,Grade\nParticipant 5,In,",
            ({"Participant 5": 1}, 0),
        ),
        ("Pair A_12_assignsubmission_file/a.ipynb", GROUP, ({"Al Li": 1, "Bo Ng": 1}, 0)),
        (
            "1234-789 - Ada Lovelace- Oct 5, 2026 905 AM - a.ipynb".replace(",", ""),
            CLASS,
            ({"Ada Lovelace": 1}, 0),
        ),
        ("शर्माआशा_102_9001_a.ipynb", CANVAS, ({"Smith, Sam": 1}, 0)),
        (
            {"a.ipynb": stamped("Sam Jones", "1"), "b.ipynb": stamped("Sam", "1", RECORD)},
            SAMS,
            ({"Sam Jones": 2}, 0),
        ),
        (
            {"a.ipynb": stamped("Sam Jones", "1"), "b.ipynb": stamped("Sam Jones", "2", RECORD)},
            SAMS,
            ({}, 2),
        ),
        (
            {"Bo Chen/a.ipynb": stamped("Bo", "1"), "Bo Chen/b.ipynb": stamped("Bo", "2")},
            CLASS,
            ({"Bo Chen": 2}, 0),
        ),
        (
            {"Bo Chen.ipynb": ONE, "queue.py": "A = 1", "index.html": "<p>"},
            CLASS,
            ({"Bo Chen": 1}, 0),
        ),
    ],
)
def test_only_evidence_places_work(read, tree, class_list, expected):
    assert placed(read(tree, class_list)) == expected


def test_one_id_in_two_accounts_is_shown_and_merges_nothing(read):
    found = read({f"{n}_{k}_9{k}_a.ipynb": stamped("", "1") for n, k in [("al", 1), ("bo", 2)]})
    assert works(found) == {"al": 1, "bo": 1} and "same learner's id as bo" in doubts(found)["al"]


def test_an_answer_places_that_work_and_its_later_weeks_and_no_other(read):
    week = {"a.ipynb": stamped("Sam", "1"), "b.ipynb": stamped("Sam", "2")}
    first = next(each for each in read(week, SAMS).learners if each.question)
    week["later/c.ipynb"] = stamped("Sam", "1", RECORD)
    assert placed(read(week, SAMS, {first.keys[0]: "sam smith"})) == ({"Sam Smith": 2}, 1)
