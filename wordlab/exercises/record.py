"""What a learner does, for the lesson view to keep in their notebook. With no view it is dropped.

The notebook holds it as `metadata.wordlab.record`: docs/lesson-view.md gives the format.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Recorder:
    learner: str = ""  # The name that the notebook holds.
    answers: dict[str, str] = field(default_factory=dict)  # And its first answer to each question.
    send: Callable[[dict[str, Any]], None] = lambda event: None
    code: dict[str, str] = field(default_factory=dict)  # What each exercise's editor last sent.

    def answered(self, question: str, choice: str) -> None:
        self.send({"kind": "answer", "name": question, "choice": choice})

    def finished_quiz(self, topic: str, slips: Sequence[str]) -> None:
        """`slips` has an item for each wrong entry: its misconception, or "" if it fits none."""
        self.send({"kind": "quiz", "name": topic, "slips": list(slips)})


recorder = Recorder()
