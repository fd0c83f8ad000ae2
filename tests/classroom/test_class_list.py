import openpyxl
import pytest

from tests.classroom.handing_in import RECORD, notebook, write
from wordlab.classroom.handins.class_list import ClassList, Reading
from wordlab.classroom.handins.reading import read_class
from wordlab.common.errors import Refusal

NAMES = ["Ada Lovelace", "Zoë O'Neil"]


def names_in(tmp_path, text):
    (tmp_path / "list.csv").write_bytes(text.encode() if isinstance(text, str) else text)
    return [enrolment.name for enrolment in ClassList(tmp_path / "list.csv").enrolments]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nZoë O'Neil",
        "\ufeff1. Ada  Lovelace\r\n\r\n2. Zoë O'Neil \r\n",
        "Ada Lovelace,101\nZoë O'Neil,102",
        "Students\n\nForm;Name;ID\n7A;Ada Lovelace;1\n;;\n7A;Zoë O'Neil;2\nTotal;;",
        "Last Name\tFirst Name\tUsername\nLovelace\tAda\tal\nO'Neil\tZoë\tzo",
        "Preferred Forename,Preferred Surname,Email\nAda,Lovelace,a@x\nZoë,O'Neil,z@x",
        "Legal Surname,Legal Forename,Preferred Forename\nLovelace,Ada,Addy\nO'Neil,Zoë,Zo",
        "Name,Form,Name,Form\nAda Lovelace,7A,Zoë O'Neil,7B\n,,,",
        "Student,Form\nAda Lovelace,7A\nZoë O'Neil,7A",
        "Name\nAda Lovelace\nZoë O'Neil\nStudent, Test",
        "Name,Surname\nAda,Lovelace\nZoë,O'Neil",
        "Identifier,Full name\nParticipant 1,Ada Lovelace\nParticipant 2,Zoë O'Neil",
        'Student,ID\n  Points Possible,\nAda Lovelace,1\nZoë O\'Neil,2\n"Student, Test",3',
        "| Name | ID |\n|---|---|\n| Ada Lovelace | 1 |\n| Zoë O'Neil | 2 |",
    ],
)
def test_a_list_as_people_save_it(tmp_path, text):
    assert names_in(tmp_path, text) == NAMES


@pytest.mark.parametrize("surname", ["Last", "First", "Student"])
@pytest.mark.parametrize("header", ["Name\n", "First,Last\n"])
def test_a_surname_is_not_taken_for_the_header(tmp_path, header, surname):
    assert len(names_in(tmp_path, f"{header}Ada,Lovelace\nJo,{surname}\nBo,Chen")) == 3


def test_typed_names_with_commas_and_the_most_that_a_list_may_have(tmp_path):
    assert names_in(tmp_path, "Lovelace, Ada\nChen, Bo") == ["Lovelace, Ada", "Chen, Bo"]
    assert len(names_in(tmp_path, "Name\n" + "Ada Lovelace\n" * 5000)) == 5000


def test_the_teacher_says_how_to_read_it(tmp_path):
    path = write(tmp_path, {"list.csv": "Nom;Prénom\nLovelace;Ada"}) / "list.csv"
    corrected = ClassList(path, {"Nom, Prénom": Reading(1, ["last", "first"])})
    assert [each.name for each in corrected.enrolments] == ["Ada Lovelace"]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [["7A"], [], ["Pupil", "Student ID"], *zip(NAMES, [101, 102], strict=True)]:
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    enrolments = ClassList(tmp_path / "list.xlsx").enrolments
    assert [(each.name, *each.ids) for each in enrolments] == [(NAMES[0], "101"), (NAMES[1], "102")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Zoë".encode("cp1252"), "UTF-8"),
        ("Name\n".encode("utf-16-le"), "UTF-8"),
        ("Name\n", "no names"),
        ("Name\nAda,Lovelace,red", "Line 2 .* not clear which is the name"),
        ("Class 9B\nAda Lovelace\nAlan Turing", 'not clear which of "Class 9B"'),
        ("Name of pupil,Class\nAda Lovelace,9B", "not clear which of"),
        ("Nom;Prénom\nLovelace;Ada", "not clear which of"),
        ("Name;Vorname\nVerma;Asha\nVerma;Ravi", 'not clear which of "Vorname"'),
        ("Ada Lovelace\tF\nAlan Turing\tM", "not clear which of"),
        ("Vorname,Nachname,Email\nAda,Lovelace,a@x.example", "not clear which of"),
        ('Name\n"Ada\nBo', "unclosed quote"),
        ("Ada\n" * 5001, "at most 5,000"),
    ],
    ids=range(12),
)
def test_a_list_that_cannot_be_read_says_why(tmp_path, text, message):
    with pytest.raises(Refusal, match=message):
        names_in(tmp_path, text)


PUPILS = """Name,ID,Email,Preferred name
Ada Lovelace,7,al@school.example
Zoë de Vries
Sam Jones,Participant 21
Sam Jones,Participant 22
Sam Smith
Robert Ng,,,Bob Ng
James Thomas
Thomas James
"""


@pytest.mark.parametrize(
    ("file", "becomes", "doubt"),
    [
        ("lovelaceada_900_1_a.ipynb", "Ada Lovelace", ""),
        ("kingada_7_1_a.ipynb", "Ada Lovelace", ""),
        ("Task_al_attempt_2026-01-31-09-15-00_a.ipynb", "Ada Lovelace", ""),
        ("7.ipynb", "Ada Lovelace", ""),
        ("devrieszoe_901_1_a.ipynb", "Zoë de Vries", ""),
        ("Sam Jones_22_assignsubmission_file/a.ipynb", "Sam Jones (22)", ""),
        ("ada_lovelace_lesson4.ipynb", "Ada Lovelace", ""),
        ("Bob Ng.ipynb", "Robert Ng", ""),
        ("Thomas James.ipynb", "Thomas James", ""),
        ("sam.ipynb", "sam", "could be Sam Jones, Sam Jones or Sam Smith of the class list"),
        ("Bo Chen_7_assignsubmission_file/a.ipynb", "Bo Chen", "not on the class list"),
    ],
)
def test_matching_a_hand_in_to_the_list(tmp_path, file, becomes, doubt):
    write(tmp_path, {f"in/{file}": notebook(RECORD), "list.csv": PUPILS})
    learners = read_class(tmp_path / "in", ClassList(tmp_path / "list.csv")).learners
    assert [(each.name, "".join(each.doubts)) for each in learners if each.files] == [
        (becomes, doubt)
    ]
    assert len({each.name for each in learners}) == len(learners) == 8 + bool(doubt)
