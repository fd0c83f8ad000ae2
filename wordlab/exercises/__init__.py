"""The checks, hints and questions that the lessons call, and the way to make exercises."""

from typing import TYPE_CHECKING

from wordlab.common.lazy import load_on_first_use
from wordlab.exercises import scenes, spies
from wordlab.exercises.cases import BrokenRule, Call, Case, Wrong
from wordlab.exercises.checking import check
from wordlab.exercises.comparison import same
from wordlab.exercises.exercise import Exercise
from wordlab.exercises.hinting import hints
from wordlab.exercises.judging import by_recursion, equals_the_solution, in_any_order
from wordlab.exercises.printing import Typed
from wordlab.exercises.progress import use_lesson
from wordlab.running.values import brief

if TYPE_CHECKING:
    from wordlab.exercises.challenges.board import challenge
    from wordlab.exercises.challenges.results import class_results
    from wordlab.exercises.display import show_source, show_table
    from wordlab.exercises.measuring import count_steps, steps_chart
    from wordlab.exercises.questions import answer_key, predict
    from wordlab.exercises.quizzes.board import quiz
    from wordlab.exercises.stepper.console import run_program
    from wordlab.exercises.stepper.widget import watch_code

load_on_first_use(
    __name__,
    {
        "challenges.board": ["challenge"],
        "challenges.results": ["class_results"],
        "stepper.console": ["run_program"],
        "stepper.widget": ["watch_code"],
        "measuring": ["count_steps", "steps_chart"],
        "questions": ["answer_key", "predict"],
        "quizzes.board": ["quiz"],
        "display": ["show_source", "show_table"],
    },
)

__all__ = [
    "BrokenRule",
    "Call",
    "Case",
    "Exercise",
    "Typed",
    "Wrong",
    "answer_key",
    "brief",
    "by_recursion",
    "challenge",
    "check",
    "class_results",
    "count_steps",
    "equals_the_solution",
    "hints",
    "in_any_order",
    "predict",
    "quiz",
    "run_program",
    "same",
    "scenes",
    "show_source",
    "show_table",
    "spies",
    "steps_chart",
    "use_lesson",
    "watch_code",
]
