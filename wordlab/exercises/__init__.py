"""The checks, hints and questions that the lessons call."""

from wordlab.exercises.checking import check
from wordlab.exercises.prompts import answer_key, hints, predict
from wordlab.ui.source import show_source

__all__ = ["answer_key", "check", "hints", "predict", "show_source"]
