"""What the teacher gets beyond the marks: the class's record, flags, and a page to project."""

import re
from random import Random

import pytest

from tests.classroom.handing_in import REPLY, notebook, signed, write
from tests.our_course import COURSE, solution
from wordlab.classroom.commands import mark_class
from wordlab.classroom.handins.files import File
from wordlab.classroom.handins.work import read_work
from wordlab.classroom.marking.copying import alike, text_of
from wordlab.classroom.marking.pages import Pages
from wordlab.classroom.marking.record import Record, record_in
from wordlab.classroom.marking.tallies import Tallies
from wordlab.course.folder import built_in
from wordlab.exercises.quizzes.topics import TOPICS

QUESTION = COURSE[0].questions[0]
WRONG_CHOICE = next(choice for choice in QUESTION.choices if choice != QUESTION.answer)
PRINTS = """SPARE = 1

def reply(secret, number):
    '''By Quentin's friend Zebedee.'''
    quentin_says = max("#", "Quentin")  # Zebedee helped
    print(quentin_says, "Max")
"""
UNUSUAL = """def reply(secret, number):
    # wibbly wobbly lookup trick, dont touch
    return ["correct", "higher", "lower"][(secret > number) - (secret < number)]
"""


def quiz(finished, perfect, **slips):
    return {"bfs": {"finished": finished, "perfect": perfect, "slips": slips}}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    files = {
        "Quentin Ames.ipynb": signed(
            "",
            PRINTS,
            answers={QUESTION.name: WRONG_CHOICE},
            hints={"reply": 99},
            quizzes=quiz(3, 0, **{"a stack for a queue": 4, "": 1}),
        ),
        "Max Planck.ipynb": signed(
            "", PRINTS, answers={QUESTION.name: "<b>rude"}, hints={"reply": 1}
        ),
        "Ida Noddack.ipynb": signed(
            "",
            UNUSUAL,
            answers={QUESTION.name: QUESTION.answer},
            checks={"reply": 12},
            passed={"narrow": True},
            quizzes=quiz(2, 1, **{"a stack for a queue": 1}),
        ),
        "Lise Meitner.ipynb": notebook(UNUSUAL.replace("secret", "s")),
    }
    return mark_class(write(tmp_path_factory.mktemp("class"), files), 60)


def names(rows):
    return [row.learner.name.split()[0] for row in rows]


def test_what_the_class_thought(book):
    tallies = Tallies(book)
    [poll], [topic] = tallies.polls(1), tallies.topics()
    chosen = {choice: names(rows) for choice, rows in poll.chosen_by.items() if rows}
    assert chosen == {QUESTION.answer: ["Ida"], WRONG_CHOICE: ["Quentin"]}
    assert list(map(names, tallies.effort("reply"))) == [["Quentin"], ["Ida"]]
    assert (topic.title, topic.finished, topic.perfect) == (TOPICS["bfs"].title, 5, 1)
    slips = [(slip.misconception, slip.times, names(slip.rows)) for slip in topic.slips]
    assert slips == [("a stack for a queue", 5, ["Ida", "Quentin"]), ("", 1, ["Quentin"])]


def test_neither_the_record_nor_a_flag_changes_a_mark(book):
    assert [row.passed(row.core) for row in book.rows] == [1, 1, 0, 0]
    assert ["Ida", "Lise"] in [names(rows) for rows, _ in book.worth_a_look]


def work_with(record, lesson=1):
    content = notebook(REPLY, wordlab={"lesson": lesson, "record": record})
    return read_work(File(("a.ipynb",), content))


@pytest.mark.parametrize(
    "junk", [None, 3, -1, True, 1.5, [1], {"a": None}, {"a": {"finished": "1"}}]
)
def test_a_record_of_the_wrong_shape_is_passed_over(junk):
    parts = dict.fromkeys(["answers", "hints", "checks", "quizzes"], junk)
    assert record_in([work_with(junk), work_with(parts)]) == Record()


def test_a_resubmission_does_not_count_its_quizzes_twice():
    copies = [work_with({"quizzes": quiz(n, 1)}, lesson) for n, lesson in [(2, 4), (3, 4), (1, 9)]]
    practice = record_in(copies).quizzes["bfs"]
    assert (practice.finished, practice.perfect) == (4, 2)


def test_the_projected_page_names_nobody(book, tmp_path, browser_page):
    browser_page.goto((write(tmp_path / "pages", Pages(book).as_files()) / "class.html").as_uri())
    before = browser_page.inner_text("body")
    assert "# Zebedee helped" in before and "Worth a look" in before and "rude" not in before
    assert browser_page.get_attribute(".mistake .code", "start") == "3"
    browser_page.check("#project")
    browser_page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    shown = browser_page.inner_text("body")
    assert not re.findall(r"(?i:quentin|zebedee|\bames|planck|ida|noddack|lise|wibbly)|Max", shown)
    assert 'max("#"' in shown and QUESTION.ask in shown and "5 finished with no slip" in shown


RENAMED = {"low": "lo", "high": "hi", "number": "mid", "word": "w", "other": "nxt", "queue": "q"}
REMARKS = ["base case", "loop through the words", "return the answer", "check if it is correct"]


def test_a_class_that_followed_the_pseudocode_raises_no_flag():
    """They rename variables, copy lines of the lesson as comments, and write the usual ones."""
    rng = Random(1)
    prose = [c.source for lesson in COURSE for c in lesson.cells if not c.is_code]
    steps = [line.strip() for text in prose for line in text.split("\n") if line.startswith("    ")]

    def answer(name, renames):
        head, *body = solution(name).rstrip().split("\n")
        remark = rng.choice([*REMARKS, *steps[:8], *[""] * 8])
        code = "\n".join([head, f"    # {remark}", *body])
        return re.sub(r"\w+", lambda w: RENAMED.get(w[0], w[0]), code) if renames else code

    exercises = [name for lesson in COURSE for name in lesson.names]
    answers = {who: {name: answer(name, who < 3) for name in exercises} for who in range(30)}
    assert alike(answers, text_of(built_in())) == []


def test_unusual_code_alone_is_no_flag_and_nor_is_what_the_whole_class_has():
    course, plain = text_of(built_in()), re.sub(" *#.*\n", "", UNUSUAL)
    assert alike({who: {"reply": plain} for who in "ab"}, course) == []
    assert alike({who: {"reply": UNUSUAL} for who in range(20)}, course) == []
    [(group, likeness)] = alike({who: {"reply": UNUSUAL} for who in "abc"}, course)
    assert group == ["a", "b", "c"] and "wibbly" in likeness
