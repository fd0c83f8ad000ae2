"""Nothing reaches learners that the teacher did not mean, and ordinary lessons are published."""

import base64
import json

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as text
from nbformat.v4 import new_notebook

from tests.classroom.handing_in import write
from wordlab.classroom import handouts
from wordlab.classroom.site.contents import site_files
from wordlab.classroom.site.teacher import _papers
from wordlab.common.errors import Refusal
from wordlab.course.copies import lessons
from wordlab.course.folder import Course
from wordlab.course.learners_folder import copy_lessons
from wordlab.course.problems import problems_in
from wordlab.course.validation import validated

SOLUTION = 'def double(n):\n    """Twice n."""\n    return 2 * n'
CHECK = "from wordlab.exercises import Exercise\nExercise(double, [1, 2, 5])"
OTHER = "def double(n):\n    return n + n"
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAD"
DOT += "UlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


def lesson(folder, *cells, files=None):
    notebook = nbformat.writes(new_notebook(cells=[text("# Doubling"), *cells]))
    return write(folder / "course", {"01_doubling.ipynb": notebook, **(files or {})})


def tagged(cell, tag):
    cell.metadata.tags = [tag]
    return cell


def copy(folder):
    [content] = lessons(course=Course(folder)).values()
    return "\n".join("".join(cell["source"]) for cell in json.loads(content)["cells"])


@pytest.mark.parametrize(
    "note",
    [
        "## Teacher's notes\nxyzzy",
        "**Teachers:** xyzzy",
        "## **Teacher notes**\nxyzzy",
        "__Teacher:__ xyzzy",
        "<b>Teacher:</b> xyzzy",
        "### For the teacher\n\nxyzzy",
    ],
)
def test_a_plain_label_needs_no_mark(tmp_path, note):
    folder = lesson(tmp_path, text(note))
    assert problems_in(Course(folder)) == [] and "xyzzy" not in copy(folder)


@pytest.mark.parametrize(
    "cell",
    [
        *map(text, ["Teacher: xyzzy", "> **Teacher:** xyzzy", "## Notes for the teacher\nxyzzy"]),
        *map(text, ["**Mark scheme:** xyzzy", "Why? [2]\n\n*Answer:* xyzzy", "<!-- xyzzy -->"]),
        *map(text, ["### Teachers and pupils\nxyzzy", "(Tutor only) xyzzy", "Solution: xyzzy"]),
        *map(text, ["Note to self: xyzzy", "Don't tell the class: xyzzy", "## Answers\nxyzzy"]),
        *map(text, ["Try it.\n\n**Teacher:** xyzzy", "<details><summary>Answer</summary>xyzzy"]),
        *map(text, ["**Your answer:** xyzzy", "**Your answer:**\n\n| n |\n|---|\n| xyzzy |"]),
        *map(text, ["PRIVATE - xyzzy", "6 x 7? (Ans: xyzzy)", "9 x 9?\n\nA: xyzzy", "TN: xyzzy"]),
        code("x = 1  # don't tell them: xyzzy"),
        code("### BEGIN SOLUTION\nxyzzy = 1\n### END SOLUTION"),
        code("xyzzy = 5  # teacher: the usual slip"),
        code('def xyzzy(n):\n    """Twice n."""\n    return 2 * n'),
        nbformat.v4.new_raw_cell("xyzzy"),
    ],
    ids=lambda cell: cell.source[:20],
)
def test_doubt_stops_the_course_until_the_cell_is_marked(tmp_path, cell):
    [problem] = problems_in(Course(lesson(tmp_path, cell)))
    assert problem.startswith("01_doubling.ipynb, cell 2") and "Teacher only" in problem
    for tag, is_given in [("teacher", False), ("learners", True)]:
        folder = lesson(tmp_path, tagged(cell, tag))
        assert problems_in(Course(folder)) == [] and ("xyzzy" in copy(folder)) == is_given


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ([text("## Teacher's notes"), text("It is 5.")], "cell 3 (`It is 5.`): it stands under"),
        ([text("### Exercise 1"), code(OTHER), code("double(2)")], "`double` has no Exercise"),
        ([code(SOLUTION), code(CHECK), code(OTHER)], "cell 4 (`def double(n):`): learners would"),
        ([code(OTHER), code(SOLUTION), code(CHECK)], "cell 2 (`def double(n):`): learners would"),
        ([text("![a](tree.png)")], 'cell 2 (`![a](tree.png)`): its picture "tree.png" is missing'),
        ([text('<img src="attachment:a.png">')], 'its picture "attachment:a.png" is missing'),
    ],
)
def test_nothing_is_written_for(tmp_path, terminal, cells, said):
    status, screen = terminal(["handouts", tmp_path / "out", "--course", lesson(tmp_path, *cells)])
    assert status == 1 and said in screen and not (tmp_path / "out").exists()


@pytest.mark.parametrize("place", [0, 1, 2])
def test_another_version_that_is_marked_as_the_teachers_is_only_a_note(tmp_path, place):
    cells = [code(SOLUTION), code(CHECK)]
    cells.insert(place, tagged(code(OTHER), "teacher"))
    course = Course(folder := lesson(tmp_path, *cells))
    assert problems_in(course) == [] and "n + n" not in copy(folder)
    assert course.lessons[0].tasks[0].solution == SOLUTION


@pytest.fixture(scope="module")
def ordinary(tmp_path_factory):
    pasted = text('<img src="attachment:tree.png" width=200> ![b](attachment:tree.png)')
    pasted.attachments = {"tree.png": {"image/png": DOT}}
    cells = [
        text("There are $2^n$ ways.\n\n$$\\frac{a}{b}$$\n\n![a](<img/two words.png>)"),
        pasted,
        code("from glob import glob\nfrom pathlib import Path\nimport helpers"),
        code('print((Path("data") / "towns.txt").read_text())'),
        code('[Path(name).read_text() for name in glob("lists/*.txt")]'),
        code("%run tools.py\nprint(shout)"),
        code('age = int(input("Age? "))'),
        code("print(age + 1)"),
        code('# Teacher: my marks\nimport exam\nopen("marks.csv").read()'),
        code(SOLUTION),
        code(CHECK.replace("[1, 2, 5]", 'map(int, Path("in" + ".txt").read_text().split())')),
        text("Explain doubling. [12]"),
        text("**Your answer:**"),
    ]
    files = dict.fromkeys(["data/towns.txt", "data/staff.txt", "lists/a.txt", "in.txt"], "1 2")
    files |= dict.fromkeys(["marks.csv", "_draft.py", "private/answers.py", "exam.py"], "xyzzy = 1")
    files |= {"helpers.py": "def f():\n    import deeper", "deeper.py": "", "tools.py": "shout = 1"}
    files["img/two words.png"] = base64.b64decode(DOT)
    return validated(lesson(tmp_path_factory.mktemp("teacher"), *cells, files=files))


def test_files_go_by_need(ordinary, tmp_path):
    beside = {"data/towns.txt", "lists/a.txt", "img/two words.png", "tools.py"}
    copy_lessons(tmp_path, course=ordinary)
    here = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*")}
    hidden = {f".wordlab-course/{name}" for name in ("helpers.py", "deeper.py", "in.txt")}
    assert {name for name in here if name[0] != "."} == {"01_doubling.ipynb", *beside}
    assert hidden <= here and beside | hidden <= site_files(course=ordinary).keys()
    published = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    published += site_files(course=ordinary).values()
    assert not any(b"xyzzy" in each for each in published) and "staff" not in str(here)
    assert b"exam.py" not in _papers(ordinary)[0] and b"helpers.py" in _papers(ordinary)[0]


def test_the_courses_test_says_what_goes_and_what_is_held_back(ordinary, terminal):
    screen = terminal(["course", ordinary.folder])[1]
    assert "for the teacher only: cell 10\n" in screen
    assert "Learners get: 01_doubling.ipynb, data/towns.txt, img/two words.png" in screen
    assert "learners: _draft.py, data/staff.txt, exam.py, marks.csv, private/." in screen


def test_a_cell_that_asks_is_published_to_be_played(ordinary):
    [content] = lessons(course=ordinary).values()
    tags = {c.source: c.metadata.get("tags") for c in nbformat.reads(content.decode(), 4).cells}
    assert "asks" in tags['age = int(input("Age? "))'] and "waits" in tags["print(age + 1)"]


def test_a_handout_has_its_maths_its_pictures_and_its_lines(ordinary):
    page = BeautifulSoup(handouts.pages_of(ordinary)["learners/01_doubling.html"], "html.parser")
    assert "$" not in page.body.text and page.select("math msup") and page.select("math mfrac")
    assert [image["src"] for image in page.select("img")] == [f"data:image/png;base64,{DOT}"] * 3
    [written] = page.select(".written")
    assert "Explain doubling" in written.text and len(written.select(".room div")) == 24


def test_a_second_course_leaves_the_firsts_work_able_to_be_checked(tmp_path):
    def course(name, function):
        cells = [code(each.replace("double", function)) for each in (SOLUTION, CHECK)]
        return Course(lesson(tmp_path / name, *cells))

    copy_lessons(folder := tmp_path / "learner", course=course("first", "double"))
    work = folder / "01_doubling.ipynb"
    work.write_text(work.read_text("utf-8").replace("    ...", "    return 1"), "utf-8")
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    with pytest.raises(Refusal, match="work from another course"):
        copy_lessons(folder, course=course("second", "twice"))
    assert {path: path.read_bytes() for path in before} == before

    (own := course("first", "twice").folder / work.name).rename(own.with_name("02_next.ipynb"))
    copy_lessons(folder, course=Course(own.parent))  # The same course has dropped that lesson.
    assert Course(folder / ".wordlab-course").lesson_with("double")
