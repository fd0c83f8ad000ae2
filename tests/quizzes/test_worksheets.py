import re

import pytest

from wordlab.classroom.worksheets import make_sheets
from wordlab.cli import main
from wordlab.exercises.quizzes.tables import answer_on_paper
from wordlab.exercises.quizzes.topics import make_problem

QUICK = ["--topics", "binary_search", "trie"]


def write(folder, *options):
    assert main(["worksheets", str(folder), *map(str, options)]) == 0
    return [(folder / name).read_text(encoding="utf-8") for name in ("worksheets.html", "key.html")]


def test_each_learner_has_a_named_sheet_and_the_key_answers_it(tmp_path):
    names = tmp_path / "class.csv"
    names.write_text("\ufeffName,ID\r\nZoë <b>,1\r\nSam Lee,2\r\nSam Lee,3\r\n", encoding="utf-8")
    sheets, key = write(tmp_path / "new" / "folder", "--class-list", names, *QUICK, "--level", 2)
    assert re.findall("<h1>(.*?)</h1>", sheets) == ["Zoë &lt;b&gt;", "Sam Lee", "Sam Lee"]
    seeds = re.findall(r"seed (\d+)", sheets)
    assert len(set(seeds)) == 6 and re.findall(r"seed (\d+)", key) == seeds
    for topic, seed in zip(QUICK[1:] * 3, seeds, strict=True):
        problem = make_problem(topic, 2, int(seed))
        assert problem.task in sheets and answer_on_paper(problem) in key
    assert "<td>correct</td>" not in sheets and not re.search(r'(src|href)="(?!data:)', sheets)


def test_no_two_of_a_large_class_share_a_problem_and_a_latecomer_changes_none():
    names = [f"Learner {n}" for n in range(40)]
    tasks = [s.questions[0].problem.task for s in make_sheets(names, ["binary_search"], 1, 0)]
    again = [s.questions[0].problem.task for s in make_sheets(names[:-1], ["binary_search"], 1, 0)]
    assert len(set(tasks)) == 40 and again == tasks[:-1]


def test_with_no_list_there_are_a_few_versions_and_an_earlier_key_is_kept(tmp_path):
    sheets, key = write(tmp_path, *QUICK)
    assert sheets.count("Name: ___") == 4
    assert write(tmp_path, *QUICK) == [sheets, key] and len(list(tmp_path.iterdir())) == 2
    assert write(tmp_path, *QUICK, "--seed", 1)[1] != key
    assert [file.read_text(encoding="utf-8") for file in tmp_path.glob("key-*")] == [key]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--topics", "sorting"], "must be binary_search"),
        (["--level", "0"], "from 1 to 3"),
        (["--versions", "100000"], "from 1 to 300"),
        (["--class-list", "missing.csv"], "Cannot read the class list"),
        (["--class-list", "school.txt"], "more than 300 names"),
        (["school.txt"], "is a file"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_written(
    options, said, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "key.html").write_text("mine", encoding="utf-8")
    (tmp_path / "school.txt").write_text("Ada Lovelace\n" * 301, encoding="utf-8")
    assert main(["worksheets", *options]) == 1
    assert said in capsys.readouterr().err
    assert sorted(file.name for file in tmp_path.iterdir()) == ["key.html", "school.txt"]
    assert (tmp_path / "key.html").read_text(encoding="utf-8") == "mine"
