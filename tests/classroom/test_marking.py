"""`wordlab mark`, from the hand-ins to the files that it writes."""

import csv
import json
import re
from html.parser import HTMLParser

import pandas as pd
import pytest

from tests.classroom.handing_in import RECORD, REPLY, notebook, write, zipped
from tests.our_course import COURSE, FIRST_EDITION
from wordlab.classroom.commands import mark_class
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.marking.tables import csv_of, overview, table_of
from wordlab.classroom.sandbox import hosts
from wordlab.classroom.sandbox.hosts import host_for
from wordlab.cli import main
from wordlab.course.copies import lessons

SECOND = {"wordlab": {"lesson": 2, "edition": 2}}
PRINTS = "def record(losses):\n    print('GHOST'[:losses])"
MARKUP = "def record(losses):\n    raise ValueError('<script>alert(1)</script>\\x1b[2J')"
STRETCH = """from bisect import bisect_left
def starts_a_word(words, fragment):
    place = bisect_left(words, fragment)
    return place < len(words) and words[place].startswith(fragment)"""
OWN = """from wordlab.exercises import Exercise
def double(n): return 2 * n
def triple(n): return 3 * n
Exercise(double, [0, 1, 5])
Exercise(triple, [0, 1, 5], stretch=True)
"""


def table_for(folder, seconds=120):
    return table_of(mark_class(folder, seconds))


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["learner"]: row for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """One class of everything, marked once."""
    folder = tmp_path_factory.mktemp("class")
    hand_ins = {
        "lovelaceada_101_9001_02.ipynb.txt": notebook(
            "from mine import record", STRETCH, 'check("record")', **SECOND
        ),
        "lovelaceada_101_9002_mine.py": RECORD,
        "noetheremmy_LATE_102_9003_02.zip": zipped({"../02.ipynb": notebook(PRINTS, **SECOND)}),
        "turingalan_103_9004_old.py": PRINTS + '\ncheck("record", record)',
        "hoppergrace_104_9005_<img src=x>.ipynb": notebook(MARKUP, **SECOND),
        "godelkurt_105_9006_02.pdf": "%PDF",
        "eulerleo_106_9007_01.ipynb": notebook(REPLY),
        "=1+1.ipynb": notebook("print(1)"),
        ".DS_Store": "",
    }
    names = "Name\nAda Lovelace\nEmmy Noether\nAlan Turing\nGrace Hopper\n"
    names += "Kurt Gödel\nLeo Euler\nSophie Germain"
    write(folder, {"in.zip": zipped(hand_ins), "names.csv": names})
    arguments = [folder / "in.zip", "--csv", folder / "m.csv", "--class-list", folder / "names.csv"]
    assert main(["mark", *map(str, arguments)]) == 0
    return folder


def test_every_learner_has_a_row_with_points(marked):
    wanted = ("id", "late", "record", "has_prefix", "points", "out_of", "percent", "stretch")
    rows = {name: [row[c] for c in wanted] for name, row in rows_of(marked / "m.csv").items()}
    assert rows == {
        "'=1+1": ["", "", "missing", "missing", "0", "7", "0", "0"],
        "Ada Lovelace": ["101", "", "passed", "missing", "1", "7", "14", "1"],
        "Alan Turing": ["103", "", "failed", "", "0", "5", "0", "0"],
        "Emmy Noether": ["102", "late", "failed", "missing", "0", "7", "0", "0"],
        "Grace Hopper": ["104", "", "failed", "missing", "0", "7", "0", "0"],
        "Kurt Gödel": ["105", "", "missing", "missing", "0", "7", "0", "0"],
        "Leo Euler": ["106", "", "missing", "missing", "0", "7", "0", "0"],
        "Sophie Germain": ["", "", "missing", "missing", "0", "7", "0", "0"],
    }


def test_a_row_with_no_marks_says_why(marked):
    rows = rows_of(marked / "m.csv")
    assert rows["Kurt Gödel"]["problems"] == "'02.pdf: it is a PDF, which cannot be run"
    assert rows["Sophie Germain"]["problems"] == "nothing was handed in"
    assert rows["'=1+1"]["problems"].endswith("none of the exercises; not on the class list")
    assert (rows["Leo Euler"]["reply"], rows["Leo Euler"]["passed"]) == ("passed", "1")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_the_teachers_page(marked):
    page = Page(marked / "m-pages" / "class.html")
    assert re.search(
        r"next lesson here record: 2 learners .* Alan Turing · Emmy Noether ", page.text
    )
    assert "<script>alert(1)</script>" in page.text and "<img src=x>" in page.text
    assert (
        "Lesson 1 has its own score but is not in the total" in page.text
        and ".DS_Store" in page.text
    )
    assert not page.tags & {"script", "img"}
    assert all(link.startswith(("#", "feedback/", "data:")) for link in page.links)


def test_feedback_names_nobody_else(marked):
    pages = {path.stem: Page(path) for path in (marked / "m-pages" / "feedback").iterdir()}
    assert len(pages) == 8 and "1 of 7 points (14%)" in pages["ada lovelace"].text
    for name, page in pages.items():
        others = [other.split()[-1] for other in pages if other != name]
        assert not [other for other in others if other in page.text.lower()]
        assert not page.tags & {"script", "img"}


def test_earlier_results_are_kept_and_our_own_files_are_no_hand_ins(terminal, tmp_path):
    write(tmp_path, {"ada.pdf": "%PDF", "marks.csv": "last week"})
    for _ in range(3):
        status, screen = terminal(["mark", tmp_path, "--csv", tmp_path / "marks.csv"])
        assert status == 0 and "Kept the earlier marks.csv as marks-2" in screen
    assert list(rows_of(tmp_path / "marks.csv")) == ["ada"]
    assert len(list(tmp_path.glob("*-pages/class.html"))) == 3
    kept = [path.read_text(encoding="utf-8") for path in tmp_path.glob("marks-*.csv")]
    assert len(kept) == 3 and "last week" in kept


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--csv", "nowhere/marks.csv"], "Cannot write"),
        (["--csv", "in"], "Cannot write"),
        (["--class-list", "nothing.csv"], "Cannot read the class list"),
        (["--exercises", "in/a.ipynb"], "not a .py file"),
        (["--exercises", "broken.py"], "ZeroDivisionError"),
        (["--lesson", "99"], "no lesson 99"),
        (["--seconds", "0"], "more than 0 seconds"),
    ],
)
def test_a_bad_option_is_refused_before_any_work(terminal, tmp_path, monkeypatch, options, message):
    monkeypatch.setattr(hosts.Desktop, "launch", lambda host: pytest.fail("A hand-in was run."))
    monkeypatch.chdir(
        write(tmp_path, {"in/a.ipynb": notebook(RECORD, "# new"), "broken.py": "1 / 0"})
    )
    status, screen = terminal(["mark", "in", *options])
    assert status == 1 and message in screen


@pytest.mark.long
def test_a_teachers_exercises_come_from_the_teachers_copy(tmp_path):
    start, checks = "from ours import *", 'check("double")\ncheck("triple")'
    write(tmp_path, {"ours.py": OWN})
    hand_ins = {
        "ada/a.ipynb": notebook(start, "def double(n): return n + n", checks),
        "bo/a.ipynb": notebook("import ours, copied", "def double(n): return n", checks),
        "bo/ours.py": OWN.replace("2 * n", "n"),
        "bo/copied.py": OWN.replace("2 * n", "n"),
    }
    ada, bo = mark_class(
        write(tmp_path / "in", hand_ins), 60, exercises=[tmp_path / "ours.py"]
    ).rows
    assert [ada.marks[name].status for name in ("double", "triple")] == ["passed", "missing"]
    assert (ada.percent, ada.stretch, bo.marks["double"].status) == (100, {"triple"}, "failed")
    assert "--exercises" in mark_class(tmp_path / "in/ada/a.ipynb", 60).rows[0].private_notes[0]


def test_only_the_lessons_that_are_asked_for(tmp_path):
    [row] = mark_class(write(tmp_path, {"a.ipynb": notebook(REPLY)}), 60, lessons=[2]).rows
    assert list(row.marks) == COURSE[1].names and "not to be marked" in row.private_notes[0]


def test_the_released_functions_and_columns(tmp_path, monkeypatch):
    foreign = json.dumps({"argv": ["no-such-python"], "display_name": "x", "language": "python"})
    monkeypatch.setenv(
        "JUPYTER_PATH", str(write(tmp_path, {"kernels/python3/kernel.json": foreign}))
    )
    hand_ins = {
        "007.ipynb": notebook(RECORD, "import os; os._exit(1)"),
        "Zoë/a.ipynb": notebook(RECORD, "def is_valid(a, b, c): ..."),
        "Zoë/Zoë - 02_ghost.ipynb": notebook(PRINTS),
        "broken.ipynb": "{",
    }
    table = table_for(write(tmp_path / "in", hand_ins), 60)
    assert list(table)[:8] == [*FIRST_EDITION[1].names, "passed", "problems"]
    assert table[["record", "is_valid", "passed"]].to_numpy().tolist() == [
        ["passed", "missing", 1],
        ["missing", "missing", 0],
        ["passed", "not started", 1],
    ]
    assert table["problems"].tolist() == [
        "007.ipynb: `import os; os._exit(1)` in cell 2 made Python crash",
        "broken.ipynb: it is not a readable notebook",
        "2 copies of lesson 2: the best marks count",
    ]


def test_names_and_notes_stay_text_in_the_table(tmp_path):
    row = {"learner": "007", "record": "passed", "id": "12", "problems": "-x\x1b"}
    table = pd.DataFrame([row]).set_index("learner")
    (tmp_path / "m.csv").write_bytes(csv_of([row]))
    assert list(rows_of(tmp_path / "m.csv")["'007"].values()) == ["'007", "passed", "12", "'-x\x1b"]
    assert overview(table).endswith("007, -x ")


def test_a_python_that_will_not_start_is_reported_in_the_row(tmp_path, monkeypatch):
    host_for(Syllabus())
    monkeypatch.setattr(hosts, "deno", lambda *_: [str(tmp_path / "gone")])
    row = table_for(write(tmp_path, {"a.ipynb": notebook(RECORD, "# not seen before")}), 60).loc[
        "a"
    ]
    assert row["record"] == "not run" and "could not be started" in row["problems"]


@pytest.mark.long
def test_the_whole_course_finished_and_untouched(tmp_path):
    write(tmp_path / "finished", lessons(solutions=True))
    write(tmp_path / "untouched", lessons())
    book = mark_class(tmp_path, 120)
    table = table_of(book)
    assert not book.worth_a_look and table.loc["untouched", "problems"] == ""
    names = [name for lesson in COURSE for name in lesson.names]
    assert set(table.loc["finished", names]) == {"passed"}
    assert set(table.loc["untouched", names]) == {"not started"}
    assert table["percent"].tolist() == [100, 0]


def test_untouched_lessons_in_a_whole_folder_cost_nothing(tmp_path):
    first, second = (lesson.name for lesson in COURSE[:2])
    kept = {name: lessons()[name] for name in (second, "glossary.ipynb")}
    folder = zipped(kept | {first: lessons(True)[first]})
    table = table_for(write(tmp_path, {"Ada - wordlab work.zip": folder, "bo.zip": folder}))
    assert table["percent"].to_dict() == {"Ada": 100, "bo": 100}
    of_lesson_1 = ["points", "out_of", "percent", "question_1_of_4", "question_2_of_6"]
    assert list(table)[-6:] == ["files", *(f"lesson_1_{column}" for column in of_lesson_1)]
    assert "glossary" not in "".join(table["problems"])


def test_a_module_named_like_pythons_own_does_not_hide_it(tmp_path):
    code = f"import queue, graphlib\n{RECORD}"
    uses = notebook(code.replace('"GHOST"', '(queue.Queue and graphlib.CycleError and "GHOST")'))
    write(tmp_path, {"ada/a.ipynb": uses, "ada/queue.py": "A = 1", "ada/graphlib.py": "A = 1"})
    assert table_for(tmp_path).loc["ada", "record"] == "passed"


def test_an_empty_folder(tmp_path):
    with pytest.raises(ValueError, match="no notebooks"):
        table_for(tmp_path, 1)


@pytest.mark.long
def test_each_file_of_extra_exercises_counts_only_if_the_class_did_it(terminal, tmp_path):
    other = OWN.replace("double", "twice").replace("triple", "thrice")
    twice = notebook("def twice(n): return n + n", 'check("twice")')
    files = {"one.py": OWN, "two.py": other, "in/ada/b.ipynb": twice}
    write(tmp_path, files | {"in/ada/a.ipynb": lessons(True)["01_binary_search.ipynb"]})
    options = ["mark", tmp_path / "in", "--csv", tmp_path / "m.csv", "--exercises"]
    terminal([*options, tmp_path / "one.py", "--exercises", tmp_path / "two.py"])
    row = rows_of(tmp_path / "m.csv")["ada"]
    assert (row["points"], row["out_of"], row["twice"]) == ("6", "6", "passed")
    status, said = terminal([*options, tmp_path / "one.py", "--exercises", tmp_path / "one.py"])
    assert status == 1 and "both make the exercise double" in said
