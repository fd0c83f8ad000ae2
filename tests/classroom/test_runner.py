"""A learner's definitions, in a process of their own."""

from typing import Any

import pytest

from tests.classroom.handing_in import notebook, write
from wordlab.classroom.handins.files import File
from wordlab.classroom.handins.reading import read_class
from wordlab.classroom.handins.work import read_work
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox import process_monitor
from wordlab.classroom.sandbox.cores import on_all_cores
from wordlab.classroom.sandbox.definitions import load
from wordlab.classroom.sandbox.hosts import host_for
from wordlab.classroom.sandbox.runner import Run, Task


def work_of(*cells):
    return read_work(File(("a.ipynb",), notebook(*cells)))


@pytest.fixture(params=["sandbox", "unconfined"])
def results_of(request):
    host = host_for(Syllabus(), request.param == "unconfined")
    task = Task(int, call_by_name, Any)
    return lambda work, names, seconds=60: host.finish(Run(work, names, task, names, seconds))


class ByValue:
    """The sandbox cannot import tests, so this is unpickled as the function in its text."""

    def __init__(self, text):
        self.text = text

    def __reduce__(self):
        return eval, (self.text,)


call_by_name = ByValue("lambda found, name: found.names[name]()")


@pytest.mark.parametrize(
    "cells",
    [
        ["T = []", "for n in (3, 4):\n    T.append(n)", "def f(): return sum(T)"],
        ["T = [[0]]", "row = T[0]", "row[0] += 7", "def f(): return T[0][0]"],
        ["T = [0]", "def fill(): T.append(7)", "print(fill())", "def f(): return sum(T)"],
        ["def start():\n    global N\n    N = 7", "start()", "def f(): return N"],
        ["def f(): return f.n", "f.n = 7"],
        ["def f(): return g()", "def g(): return 7"],
        ["from math import *", "def f(): return floor(7.5)"],
        ["class A:\n    n = 1", "A.n = 7", "def f(): return A().n"],
        ["R = {}\ndef note(g): R[0] = g", "@note\ndef g(): return 7", "def f(): return R[0]()"],
        ["exec('N = 7')", "def f(): return N"],
        ["if True:\n    def f(): return 7"],
        ["f = lambda: 7"],
        ["%%time\ndef f(): return N", "%time N = 7", "%matplotlib inline\n!echo hello\nf?"],
        ["  def f():\n      return 7"],
        ["name = input()\ndef f(): return 7\nexit()", "import sys\nsys.exit(1)"],
        ["1 / 0\ndef f() -> Undefined: return 7"],
        ["def f(): return max(3, 7)", "f = f()\nmax = 1"],
    ],
)
def test_whatever_a_function_depends_on_is_run(cells):
    assert load(work_of(*cells), ["f"]).names["f"]() == 7


def test_boards_checks_and_tries_are_not_run():
    begun = []
    work = work_of(
        "from wordlab import journey\nimport pandas as pd\nN = 7",
        "board = journey.board()\nboard",
        "def f(): return journey.edit_distance('a', 'b') * N",
        "check('f')\njourney.watch(N)\nwhile True: print(1)\n%pip install x",
    )
    load(work, ["f"], announce=lambda number, place: begun.append(place[:8]))
    assert begun == ["`from wo", "`N = 7` ", "`def f()"]


def test_an_endless_loop_is_stopped_by_its_steps():
    found = load(work_of("N = 0\nwhile True: N += 1", "def f(): return N"), ["f"], steps=1000)
    assert found.notes == ["`while True: N += 1` in cell 1 was still running after 1,000 steps"]


def test_a_crash_or_a_hang_loses_only_itself(results_of):
    work = work_of(
        "import os, itertools\nos._exit(1)",
        "N = sum(itertools.count())",
        "def dies(): os._exit(1)\ndef hangs(): return sum(itertools.count(N))",
        "N = 0\ndef fine(): return 7",
    )
    names = ["dies", "hangs", "fine"]
    outcome = results_of(work, names, seconds=3)
    assert outcome.results == {"fine": 7}
    assert outcome.lost["dies"] == "made Python crash" and "still running" in outcome.lost["hangs"]
    assert outcome.notes == [
        "`os._exit(1)` in cell 1 made Python crash",
        "`N = sum(itertools.count())` in cell 2 was still running after 0.5 s",
    ]


def test_memory_is_limited(results_of, monkeypatch):
    monkeypatch.setattr(process_monitor, "MOST_MEMORY", 600 * 10**6)
    work = work_of("def f():\n    big = b'x' * 700_000_000\n    while True: pass")
    assert "of memory" in results_of(work, ["f"]).lost["f"]


def test_files_beside_a_notebook_and_the_same_chance_every_time(results_of, tmp_path):
    cells = [
        "%%writefile made.py\nA = 1",
        "%run ran.py",
        "import helper, made, random",
        "D = int(open('n.txt').read())",
        "def f(): return made.A + B + helper.C + D, random.random(), hash('a')",
    ]
    own = {"a.ipynb": notebook(*cells), "ran.py": "B = 2", "helper-1.py": "C = 3", "n.txt": "1"}
    [ada] = read_class(write(tmp_path / "ada", own).parent).learners
    first, second = on_all_cores(lambda work: results_of(work, ["f"]), ada.works * 2, "Trying")
    assert first.results["f"][0] == 7 and first == second
    assert len(list(tmp_path.rglob("*.*"))) == len(own)
