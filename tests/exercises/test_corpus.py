from pathlib import Path

import pytest

from tests.exercises.answers import answers_in, assert_judged_as_labelled
from tests.our_course import LESSON_OF


@pytest.mark.parametrize("name", LESSON_OF)
def test_every_verdict_is_right_and_every_reason_true(name):
    answers = answers_in(Path(__file__).with_name("corpus"), name)
    assert len(answers["wrong"]) >= 5 and len(answers["right"]) >= 2
    assert_judged_as_labelled(name, answers, others_unstarted=True)  # long/ has them finished.
