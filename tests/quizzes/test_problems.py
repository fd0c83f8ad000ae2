import hashlib
import json
import re
from functools import cache

import pytest

from tests.quizzes.oracles import assert_agrees
from wordlab.course.folder import built_in
from wordlab.exercises.quizzes import recursion, topics
from wordlab.exercises.quizzes.attempt import Attempt, solved
from wordlab.exercises.quizzes.problem import Slip
from wordlab.exercises.quizzes.topics import LEVELS, TOPICS

make_problem = cache(topics.make_problem)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", TOPICS)
def test_the_answers_are_the_oracles(topic, level):
    for seed in range(3):
        assert_agrees(topic, level, seed)


def test_a_seed_gives_the_same_problem_on_every_machine():
    """A printed key names its seeds. Each run of the tests has another order for its sets."""
    problems = [make_problem(topic, level, 1) for topic in TOPICS for level in LEVELS]
    text = json.dumps([[each.task, list(solved(each).written.values())] for each in problems])
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "41b1a96c89b6"


@pytest.mark.parametrize("topic", TOPICS)
def test_every_known_wrong_entry_can_be_typed_and_changes_nothing(topic):
    for level in LEVELS:
        attempt = Attempt(make_problem(topic, level, 1))
        while not attempt.finished:
            blank = attempt.blank
            for wrong, verdict in blank.diagnoses:
                wrong = str(wrong)
                if wrong in (*blank.answers, *attempt.written[blank.cell]):
                    continue
                if blank.is_number == wrong.isdigit():
                    said = attempt.enter(wrong)
                    assert said.text.startswith("Not ") and len(said.text) < 150
                    assert attempt.blank is blank
                assert not isinstance(verdict, Slip) or len(verdict.name) <= 40
            right = next(each for each in blank.answers if each not in attempt.written[blank.cell])
            assert attempt.enter(right).tone == "good"
        assert attempt.slips and all(attempt.slips)


def test_no_piece_of_a_word_is_rude(monkeypatch):
    first = make_problem("recursion", 1, 1)
    monkeypatch.setattr(topics, "unsuitable_words", lambda: {first.blanks[0].answers[0]})
    assert topics.make_problem("recursion", 1, 1).task != first.task


def test_no_recursive_function_gives_an_exercise_away():
    exercises = {name for lesson in built_in().lessons for name in lesson.names}
    shown = {re.match(r"def (\w+)", each["code"])[1] for each in recursion._functions()}
    assert "backwards" in exercises and shown and not shown & exercises
