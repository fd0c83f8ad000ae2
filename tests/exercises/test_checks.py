import inspect
import random
from pathlib import Path

import nbformat
import pytest

from tests.our_course import FIRST_EDITION, LESSON_OF, solution
from wordlab import ghost, guess, load_words
from wordlab.exercises import Exercise, check, hints
from wordlab.exercises.catalogue import exercise_named
from wordlab.exercises.trying_out import try_out
from wordlab.running.program import define

RELEASED = sorted((Path(__file__).parents[1] / "fixtures" / "lessons-1").glob("*.ipynb"))


@pytest.mark.parametrize("name", LESSON_OF)
def test_the_solution_passes_and_each_known_mistake_fails(name):
    exercise = exercise_named(name)
    assert check(name, exercise.solution)
    assert len(hints(name).steps) >= 2
    try_out(exercise)


@pytest.mark.parametrize(("path", "lesson"), list(zip(RELEASED, FIRST_EDITION, strict=True)))
def test_the_first_editions_stubs_and_solutions_get_their_old_marks(path, lesson):
    cells, names = nbformat.read(path, 4).cells, {}
    exec("from heapq import heappop, heappush\nfrom wordlab import journey", names)
    for tag, status in [("exercise", "not started"), ("solution", "passed")]:
        for cell in cells:
            if tag in cell.metadata.get("tags", []):
                define(cell.source, f"{path.name} {cell.id}", names)
        assert {check(name, names[name]).status for name in lesson.names} == {status}
    for name in lesson.names:
        old, new = (
            inspect.signature(f).parameters for f in (names[name], exercise_named(name).solution)
        )
        assert list(old) == list(new)[: len(old)]


def test_a_result_is_true_only_when_it_passed():
    def record(losses): ...

    assert not check("record", record) and check("record").status == "not started"
    assert not check("record", lambda losses: "G") and not check("record", "GHOST")
    assert check("record", lambda losses: "GHOST"[:losses])
    assert "Begin your code with `def narrow(low, high, number, answer):`" in repr(check("narrow"))
    with pytest.raises(ValueError, match='Did you mean "narrow"'):
        check("narow")


def test_a_failure_shows_an_ordinary_input_and_keeps_text_as_text():
    result = check("narrow", lambda *_: "<b>")
    said = dict(result.details)
    assert said["Input"] == "narrow(1, 7, 4, 'lower')"
    assert (said["Expected"], said["Actual"]) == ("(1, 3)", "'<b>'")
    assert said["Passed"].startswith("0 of ")
    assert "&lt;b&gt;" in result._repr_html_() and "<b>'" not in result._repr_html_()


def test_an_endless_loop_is_survived_and_its_prints_are_cut(checked, capsys):
    result = dict(
        checked("record", "def record(n):\n  while n:\n    print('again')\n  return ''").details
    )
    assert result["Input"] == "record(1)" and "still running" in result["Actual"]
    assert result["Printed"] == "again\n" * 8 + "… and more"
    assert capsys.readouterr().out == ""


def test_a_search_need_not_ask_about_the_last_number():
    def halve(ask, maximum):
        low, high = 1, maximum
        while low < high:
            answer = ask(middle := (low + high) // 2)
            low = {"higher": middle + 1, "correct": middle}.get(answer, low)
            high = {"lower": middle - 1, "correct": middle}.get(answer, high)
        return low

    assert check("halve", halve)
    assert guess.compare([guess.as_guesser(halve)]).loc["halve", "worst"] == 7


SLOW_BUT_RIGHT = """
def next_fragments(fragment, words):
    found = set()
    for letter in "abcdefghijklmnopqrstuvwxyz" * LAPS:
        for word in words:
            if word.startswith(fragment + letter):
                found.add(fragment + letter)
    return found
"""


@pytest.mark.long
def test_a_bot_that_passes_does_not_forfeit_and_a_slow_one_is_told_why(checked):
    passed = checked("my_bot", SLOW_BUT_RIGHT.replace("LAPS", "1"))
    assert passed
    words = [word for word in load_words("easy") if 3 <= len(word) <= 5][::4]
    results = ghost.tournament([passed._subject[1], ghost.random], words, games=1)
    assert results.standings["forfeits"].sum() == 0
    slow = repr(
        checked("my_bot", SLOW_BUT_RIGHT.replace("LAPS", "(1 + len(words) // 99)"), seconds=0.5)
    )
    assert "the bot would forfeit" in slow and "your `next_fragments` is too slow" in slow


def test_a_learner_sees_how_many_they_have_passed(monkeypatch):
    monkeypatch.setattr("wordlab.exercises.progress.passed", set())
    check("reply", exercise_named("reply").solution)
    assert (
        "Lesson 1: 2 of 5 passed"
        in check("narrow", exercise_named("narrow").solution)._repr_html_()
    )
    assert "Lesson 1: 1 of 5 passed" in check("narrow", lambda *_: 0)._repr_html_()


def test_a_teachers_exercise_gets_the_same_check_reasons_and_stepper(own_exercises):
    names = {}
    define("def total(n):\n    return n + total(n - 1) if n else 0", "teacher", names)
    Exercise(
        names["total"], [5, 0, 1, 30], "Add them up.", mistakes={lambda n: n * n: "Not squared."}
    )
    define(
        "def total(n):\n    t = 0\n    for i in range(n):\n        t += i\n    return t", "a", names
    )
    result = check("total", names["total"])  # The learner's has now taken the solution's name.
    assert dict(result.details)["Input"] == "total(5)"
    assert "out by one" in dict(result.details)["Why"]
    assert result.watch().message == "total(5) begins."
    assert dict(check("total", lambda n: n**2).details)["Why"] == "Not squared."
    assert check("total", lambda n: n * (n + 1) // 2) and hints("total").steps == ["Add them up."]


def test_a_teacher_hears_at_once_of_a_broken_exercise(own_exercises):
    def half(n):
        return 2 / n

    with pytest.raises(ValueError, match=r"For half\(0\), the solution raised ZeroDivisionError"):
        Exercise(half, [1, 0])
    with pytest.raises(ValueError, match="at least one input"):
        Exercise(half, [])


def test_a_loop_around_a_slow_call_is_run_only_once(checked, monkeypatch):
    monkeypatch.setattr("wordlab.running.limit.LIBRARY_SECONDS", 0.2)
    monkeypatch.setattr("wordlab.exercises.diagnosis.Trials", None)
    said = dict(checked("record", "def record(n):\n  while True:\n    sum(range(10**6))").details)
    assert "slow calls" in said["Actual"] and "of record" in said["Stopped on"]


def test_a_report_tells_the_lesson_view_its_exercise_and_status(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda *what, **how: shown.append((what, how)))
    check("narrow", lambda *_: 0)._ipython_display_()
    ([report], how) = shown[0]
    assert how["metadata"] == {"wordlab": {"exercise": "narrow", "status": "failed"}}
    assert report["text/html"].startswith('<div class="wl-report"')
    assert '<span class="wl-tally">' in report["text/html"]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("random_guess", "rng.randint(low, high)", "np.int64(rng.randint(low, high))"),
        ("halve", "(low + high) // 2", "np.sum([low, high]) // 2"),
        ("narrow", "return low, high", "return np.int32(low), np.int32(high)"),
    ],
)
def test_numpys_whole_numbers_are_whole_numbers(checked, name, old, new):
    assert old in solution(name)
    assert checked(name, "import numpy as np\n" + solution(name).replace(old, new))


def test_a_seed_repeats_a_tournament_whose_bot_uses_the_random_module():
    def careless(game, rng):
        return random.choice(game.moves())

    before = random.getstate()
    games = [ghost.tournament([careless, ghost.random], games=3, seed=s).games for s in (1, 1, 2)]
    assert games[0].equals(games[1]) and not games[0].equals(games[2])
    assert random.getstate() == before
