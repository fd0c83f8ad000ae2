"""Reads what the lesson view kept in a learner's notebooks. It earns no points.

docs/lesson-view.md gives the format. A learner can have changed any of it, so whatever is not
of the right kind is passed over.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from wordlab.classroom.handins.work import Work

T = TypeVar("T")
MOST_TIMES = 10_000


@dataclass
class Practice:
    """At the quizzes of one topic."""

    finished: int = 0
    perfect: int = 0
    slips: Counter[str] = field(default_factory=Counter)  # Also in problems that were given up.

    @property
    def amount(self) -> tuple[int, int]:
        return self.finished, self.slips.total()


@dataclass
class Record:
    answers: dict[str, str] = field(default_factory=dict)
    challenges: dict[str, str] = field(default_factory=dict)  # Each line, by its game and code.
    hints: Counter[str] = field(default_factory=Counter)
    checks: Counter[str] = field(default_factory=Counter)
    quizzes: dict[str, Practice] = field(default_factory=lambda: defaultdict(Practice))


def record_in(works: Iterable[Work]) -> Record:
    """Copies of a notebook repeat its counts, so the highest is taken and not their sum."""
    whole, furthest = Record(), dict[tuple[str, str], Practice]()
    for work in works:
        kept = work.stamp.get("record")
        parts = _only(dict, kept)
        whole.answers = _only(str, parts.get("answers")) | whole.answers
        whole.challenges |= _only(str, parts.get("challenges"))
        whole.hints |= _counts(parts.get("hints"))
        whole.checks |= _counts(parts.get("checks"))
        for topic, quiz in _only(dict, parts.get("quizzes")).items():
            counts, key = _counts(quiz), (str(work.stamp.get("lesson")), topic)
            perfect, slips = min(counts["perfect"], counts["finished"]), _counts(quiz.get("slips"))
            practice = Practice(counts["finished"], perfect, slips)
            if practice.amount > furthest.get(key, Practice()).amount:
                furthest[key] = practice
    for (_, topic), practice in furthest.items():
        whole.quizzes[topic].finished += practice.finished
        whole.quizzes[topic].perfect += practice.perfect
        whole.quizzes[topic].slips += practice.slips
    return whole


def _only(kind: type[T], mapping: Any) -> dict[str, T]:
    items = mapping.items() if isinstance(mapping, dict) else ()
    return {name: value for name, value in items if type(value) is kind}


def _counts(mapping: Any) -> Counter[str]:
    return Counter({name: min(n, MOST_TIMES) for name, n in _only(int, mapping).items() if n > 0})
