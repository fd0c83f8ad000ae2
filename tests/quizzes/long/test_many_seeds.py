import pytest

from tests.quizzes.oracles import assert_agrees
from wordlab.exercises.quizzes.topics import LEVELS, TOPICS

pytestmark = pytest.mark.long


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", TOPICS)
def test_the_answers_are_the_oracles(topic, level):
    for seed in range(100, 200):
        assert_agrees(topic, level, seed)
