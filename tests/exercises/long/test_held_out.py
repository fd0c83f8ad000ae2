"""Answers that the checks were not tuned on. Tuning on them would spoil the figures in the docs."""

from pathlib import Path

import pytest

from tests.exercises.answers import answers_in, assert_judged_as_labelled
from tests.our_course import LESSON_OF

pytestmark = pytest.mark.long

HERE = Path(__file__).parent


@pytest.mark.parametrize("name", LESSON_OF)
@pytest.mark.parametrize("others_unstarted", [False, True])
def test_every_verdict_is_right_and_every_reason_true(name, others_unstarted):
    assert_judged_as_labelled(name, answers_in(HERE / "held_out", name), others_unstarted)


@pytest.mark.parametrize("name", LESSON_OF)
def test_the_corpus_with_the_other_exercises_finished(name):
    assert_judged_as_labelled(name, answers_in(HERE.parent / "corpus", name))
