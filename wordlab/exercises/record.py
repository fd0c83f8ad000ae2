"""What a learner does, for the lesson view to keep in their notebook. With no view it is dropped.

The notebook holds it as `metadata.wordlab.record`: docs/lesson-view.md gives the format.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Recorder:
    learner: str = ""  # The name that the notebook holds.
    answers: dict[str, str] = field(default_factory=dict)  # And its first answer to each question.
    id: str = ""
    class_code: str = ""  # From the link that they followed.
    challenges: dict[str, str] = field(default_factory=dict)  # Each line, by its game and code.
    tried: set[str] = field(default_factory=set)  # Quiz problems that they finished, or slipped in.
    send: Callable[[dict[str, Any]], None] = lambda event: None
    code: dict[str, str] = field(default_factory=dict)  # What each exercise's editor last sent.

    def answered(self, question: str, choice: str) -> None:
        self.send({"kind": "answer", "name": question, "choice": choice})

    def slipped(self, topic: str, problem: str, slip: str) -> None:
        """At once, since the problem may be given up. `slip` is "" if it fits no misconception."""
        self.tried.add(problem)
        self.send({"kind": "slip", "name": topic, "problem": problem, "slip": slip})

    def finished_quiz(self, topic: str, problem: str, is_perfect: bool) -> None:
        self.tried.add(problem)
        self.send({"kind": "quiz", "name": topic, "problem": problem, "isPerfect": is_perfect})

    def played(self, challenge: str, line: str) -> None:
        self.challenges.pop(challenge, None)  # So that the latest comes last.
        self.challenges[challenge] = line
        self.send({"kind": "challenge", "name": challenge, "line": line})


recorder = Recorder()
