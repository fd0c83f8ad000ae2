"""A folder of weeks, and the gradebook that goes back to the platform."""

import csv
from dataclasses import replace

import openpyxl
import pytest

from tests.classroom.handing_in import RECORD, REPLY, notebook, write
from tests.our_course import FIRST_EDITION
from wordlab.classroom.commands import mark_class
from wordlab.classroom.handins.class_list import ClassList
from wordlab.classroom.handins.names import key_of
from wordlab.classroom.marking.saving import save
from wordlab.classroom.marking.tables import overview, table_of

pytestmark = pytest.mark.long

ONE, TWO = (len(each.core) for each in FIRST_EDITION[:2])
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Lesson 1 (71),Lesson 2 quiz (72),\
Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,12.00,5.00,(read only)
"Lovelace, Ada",101,007,al,9B,1.00,4.00,80.00
"Chen, Bo",102,008,bc,9B,EX,,
"Young, Cy",103,009,cy,9B,,,
"Student, Test",999,,x,9B,,,
"""
MOODLE = """First name,Last name,ID number,Email address,Assignment: 1. Binary search (Real),\
Assignment: Essay (Feedback),Course total (Real),Last downloaded from this course
Ada,Lovelace,,al@school.example,-,"Good.
Very.",-,1790000000
Bo,Chen,,bc@school.example,90.00,,90.00,1790000000
Cy,Young,,cy@school.example,-,,-,1790000000
"""
WORKSHEET = """Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)
Participant 5,Ada Lovelace,Submitted,,22.00,-
Participant 6,Cy Young,No submission,,22.00,-
"""


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    files = {
        "in/week 1/lovelaceada_101_1_a.ipynb": notebook("def reply(a, b): return 1"),
        "in/week 1/chenbo_102_2_a.ipynb": notebook(REPLY),
        "in/week 2/lovelaceada_101_3_b.ipynb": notebook(RECORD),
        "in/week 2/lovelaceada_101_4_a-1.ipynb": notebook(REPLY),
        "canvas.csv": CANVAS,
    }
    folder = write(tmp_path_factory.mktemp("term"), files)
    return mark_class(folder / "in", 60, class_list=folder / "canvas.csv")


def test_each_lesson_has_a_score_and_a_resubmission_counts(term):
    table = table_of(term)
    wanted = ["points", "lesson_1_points", "lesson_1_out_of", "lesson_2_points", "lesson_2_percent"]
    assert table[wanted].T.to_dict("list") == {
        "Chen, Bo": [1, 1, ONE, 0, 0],
        "Lovelace, Ada": [2, 1, ONE, 1, 20],
        "Young, Cy": [0, 0, ONE, 0, 0],
    }
    assert "lesson 2 %" in overview(table) and "narrow" not in overview(table)


def upload(term, path):
    """What is written when the same marks are saved with another class list."""
    enrolments = {key_of(enrolment.name): enrolment for enrolment in ClassList(path).enrolments}
    own = (replace(r.learner, enrolment=enrolments.get(key_of(r.learner.name))) for r in term.rows)
    rows = [replace(row, learner=learner) for row, learner in zip(term.rows, own, strict=True)]
    said = save(replace(term, rows=rows, class_list=ClassList(path)), path.with_name("m.csv"))
    files = [each.read_text(encoding="utf-8-sig") for each in path.parent.glob("m-for-??????.csv")]
    return "".join(files), "\n".join(said)


def test_canvas(term, tmp_path):
    text, said = upload(term, write(tmp_path, {"list.csv": CANVAS}) / "list.csv")
    assert text.splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Lesson 1 (71),wordlab lesson 2",
        f"    Points Possible,,,,,12.00,{TWO}",
        '"Lovelace, Ada",101,007,al,9B,2,1',
    ]
    assert not next(tmp_path.glob("m-for-canvas.csv")).read_bytes().startswith(b"\xef")
    assert "kept for Chen, Bo" in said

    exported_again = text.replace("wordlab lesson 2", "wordlab lesson 2 (73)")
    assert (
        upload(term, write(tmp_path, {"list.csv": exported_again}) / "list.csv")[0].splitlines()
        == exported_again.splitlines()[:2]
    )
    assert len(list(tmp_path.glob("m-for-canvas*.csv"))) == 2


def test_canvas_with_semicolons_and_decimal_commas(term, tmp_path):
    export = "\ufeffStudent;ID;Section;Lesson 1 (7)\r\nPoints Possible;;;1,50\r\n"
    export += "Ada Lovelace;101;9B;\r\n"
    text, said = upload(term, write(tmp_path, {"list.csv": export}) / "list.csv")
    assert text.splitlines()[2] == "Ada Lovelace;101;9B;0.25;1" and "no score for Chen, Bo" in said


@pytest.mark.parametrize("name", ["list.csv", "list.xlsx"])
def test_moodle(term, tmp_path, name):
    given = list(csv.reader(MOODLE.splitlines(keepends=True)))
    book = openpyxl.Workbook()
    for row in given:
        book.active.append(row)
    book.save(write(tmp_path, {"list.csv": MOODLE}) / "list.xlsx")
    rows = list(csv.reader(upload(term, tmp_path / name)[0].splitlines(keepends=True)))
    assert rows == [
        [*given[0][:5], "wordlab lesson 2", given[0][-1]],
        [*given[1][:4], "16.67", "20", "1790000000"],
    ]


def test_moodles_grading_worksheet_gets_the_total(term, tmp_path):
    text, _ = upload(term, write(tmp_path, {"list.csv": WORKSHEET}) / "list.csv")
    assert (
        text == "Identifier,Full name,Grade,Last modified (grade)\nParticipant 5,Ada Lovelace,4,-\n"
    )


def test_a_worksheet_with_a_scale_says_that_it_cannot_be_filled(term, tmp_path):
    scaled = write(tmp_path, {"list.csv": WORKSHEET.replace("Maximum Grade", "Scale")})
    text, said = upload(term, scaled / "list.csv")
    assert text == "" and "not graded in points" in said


@pytest.mark.parametrize("names", ["Ada Lovelace", "Name,ID\nAda Lovelace,1"])
def test_a_plain_list_is_not_written_back(term, tmp_path, names):
    assert upload(term, write(tmp_path, {"list.csv": names}) / "list.csv")[0] == ""
