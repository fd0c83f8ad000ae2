"""Written answers, and what the teacher decides, in `wordlab mark`."""

import csv
import json
import subprocess

import pytest

from tests.classroom.a_week import NAMES, TRACE, download, hand_in
from tests.classroom.handing_in import write
from tests.our_course import COURSE
from wordlab.classroom.commands import mark_class
from wordlab.classroom.handins.class_list import ClassList
from wordlab.classroom.handins.files import File
from wordlab.classroom.handins.reading import read_class
from wordlab.classroom.handins.work import read_work
from wordlab.classroom.marking.decisions import Decisions, Ruling, digest_of, read_decisions
from wordlab.classroom.marking.pages import Pages
from wordlab.classroom.marking.tables import rows_of
from wordlab.classroom.marking.written import Answer, answer_to, equal_together, table_in
from wordlab.common.errors import Refusal
from wordlab.course.written import written_in

QUESTIONS = [question for lesson in COURSE for question in written_in(lesson)]


@pytest.fixture
def week(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write(tmp_path, {"in.zip": download(), "list.txt": NAMES})


def test_each_question_is_out_of_what_it_says_and_its_scheme_earns_the_tables_marks():
    exams = [each for each in QUESTIONS if each.title.startswith("question")]
    assert len(exams) == 16 and len({each.name for each in QUESTIONS}) == len(QUESTIONS) == 19
    assert all(f"({each.out_of} marks)" in each.asks and each.scheme for each in exams)
    tables = [table_in(Answer(each.scheme), each) for each in exams if "|---" in each.scheme]
    assert [(t.proposed, t.out_of) for t in tables if t.proposed is not None] == [(3, 3)] * 5


def test_a_trace_table_is_judged_cell_by_cell():
    table = table_in(Answer(TRACE), QUESTIONS[0])
    verdicts = [[entry.is_right for entry in row] for row in table.rows[1:]]
    assert verdicts == [[None] * 4, [True] * 4, [True] * 4, [False, True, False, False]]
    assert table.proposed == 2


def test_the_command_asks_in_one_file_that_git_never_sees(terminal, week):
    subprocess.run(["git", "init", "-q"], check=True)
    command = "mark in.zip --class-list list.txt --csv 9b.csv"
    assert "1 row is in doubt. In 9b-decisions.json" in terminal(command)[1]
    file = week / "9b-decisions.json"
    file.write_bytes(file.read_bytes().replace(b'"learner": ""', b'"learner": "Sam Smith"'))
    assert "in doubt" not in terminal(command)[1]
    terminal("worksheets --class-list list.txt --topics bfs")
    with (week / "9b.csv").open(encoding="utf-8-sig") as marks:
        points = {row["learner"]: row["points"] for row in csv.DictReader(marks)}
    assert (points["Sam Smith"], points["Sam Jones"], len(points)) == ("4", "0", 5)
    seen = subprocess.check_output(["git", "status", "--porcelain"], text=True)
    assert seen.split() == ["??", "in.zip", "??", "list.txt"]


def test_rulings_outlast_a_resubmission_a_new_name_and_a_file(week):
    decisions = Decisions()
    book = mark_class(week / "in.zip", 120, decisions=decisions)
    (ada, bo, sam), question = book.rows, book.questions[1]
    blank, equal = equal_together(book.answers_to(question))
    assert (list(blank), list(equal)) == ([sam], [ada, bo])
    details = dict(bo.marks["halve"].details)
    assert "narrow" in details["Also"] and "narrow" not in details["Why"]
    for row, answer in equal.items():
        decisions.rule(row.learner, f"written {question.name}", Ruling(2, "Go on", answer.digest))
    decisions.rule(sam.learner, "exercise reply", Ruling(1, of=digest_of(sam.marks["reply"].code)))
    decisions.rule(ada.learner, "comment", Ruling(comment="=<b>Good"))
    decisions.match(sam.learner, "Sam Jones")
    write(week, {"in.zip": download("I changed it."), "ours.json": decisions.as_file()})

    given = {"class_list": week / "list.txt", "decisions": read_decisions(week / "ours.json")}
    zoe = mark_class(week / "in.zip", 120, **given).rows[-1]
    given["decisions"].rule(zoe.learner, "absent 1", Ruling(1))
    book = mark_class(week / "in.zip", 120, **given)
    wanted = ("percent", "absent", "lesson_1_question_1_of_4", "lesson_1_question_2_of_6")
    assert [[row[column] for column in wanted] for row in rows_of(book)] == [
        [100, "", None, 2],
        [60, "", None, None],
        [100, "", None, None],
        [0, "", None, None],
        [None, "lesson 1", None, None],
    ]
    assert "question 2 has changed since you marked it" in rows_of(book)[1]["problems"]
    pages = {name: page.decode() for name, page in Pages(book).as_files().items()}
    feedback = pages["feedback/ada lovelace.html"]
    assert "2 of 6" in feedback and "Go on" in feedback and "=&lt;b&gt;Good" in feedback
    assert "I changed it." in pages["class.html"] and "Proposed for" in pages["class.html"]
    assert pages["all-feedback.html"].count("<h1>") == 5
    assert not [name for name, page in pages.items() if "<img" in page.lower()]


def test_what_was_said_of_some_work_goes_with_it_and_an_absence_stays(week):
    decisions = Decisions()

    def give_it_to(name):
        learners = read_class(week / "in.zip", ClassList(week / "list.txt", {})).learners
        decisions.match(next(each for each in learners if each.question), name)
        given = (ClassList(week / "list.txt", {}), None, decisions.answers)
        return {each.name: each for each in read_class(week / "in.zip", *given).learners}

    def ruled(learners):
        found = decisions.rulings_for(list(learners.values()))
        return {each.name: sorted(found[each]) for each in found if found[each]}

    jones = give_it_to("Sam Jones")["Sam Jones"]
    for what in ("exercise reply", "comment", "absent 2"):
        decisions.rule(jones, what, Ruling(1))
    learners = give_it_to("Sam Smith")
    moved = {"Sam Jones": ["absent 2"], "Sam Smith": ["comment", "exercise reply"]}
    assert ruled(learners) == moved
    decisions.rule(learners["Sam Jones"], "exercise halve", Ruling(1))  # He did it on paper.
    assert ruled(learners) == moved | {"Sam Jones": ["absent 2", "exercise halve"]}


def test_the_answer_that_was_written_last_counts_whatever_its_file_is_called():
    def answer(*copies):
        works = []
        for text, time in copies:
            notebook = json.loads(hand_in("Bo", "b", second=text))
            notebook["metadata"]["wordlab"]["written_at"] = time
            works.append(read_work(File(("a.ipynb",), json.dumps(notebook).encode())))
        return answer_to(QUESTIONS[1], works)

    assert answer(("New", 9), ("Old", 5)) == answer(("Old", 5), ("New", 9)) == Answer("New")
    assert answer(("Old", 5), ("", 9)) == answer(("old", None), ("Old", None)) == Answer("Old")
    unsure = answer(("New", None), ("Old", 5))
    assert {unsure.text, *unsure.rivals} == {"New", "Old"}
    assert unsure.digest != Answer("Old").digest  # So the teacher is asked again.


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"format": "other"}',
        json.dumps({"format": "wordlab decisions 1", "learners": [3]}),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, text):
    with pytest.raises(Refusal, match="not a readable file of decisions"):
        read_decisions(write(tmp_path, {"a.json": text}) / "a.json")
