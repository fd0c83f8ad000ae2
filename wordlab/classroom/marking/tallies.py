"""What the class thought: its answers, hints, tries and quizzes, from the learners' own records."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from wordlab.classroom.marking.gradebook import Gradebook, GradebookRow
from wordlab.classroom.marking.record import Practice, record_in
from wordlab.course.questions import MultipleChoice
from wordlab.exercises.quizzes.topics import TOPICS

MANY_TRIES = 8
MOST_SLIPS = 4


class Poll(NamedTuple):
    question: MultipleChoice
    chosen_by: dict[str, list[GradebookRow]]  # For every choice.

    @property
    def total(self) -> int:
        return sum(map(len, self.chosen_by.values()))


class Effort(NamedTuple):
    every_hint: list[GradebookRow]
    many_tries: list[GradebookRow]


class Slip(NamedTuple):
    misconception: str
    times: int
    rows: list[GradebookRow]


@dataclass
class Topic:
    title: str
    practice: dict[GradebookRow, Practice]

    @property
    def finished(self) -> int:
        return sum(each.finished for each in self.practice.values())

    @property
    def perfect(self) -> int:
        return sum(each.perfect for each in self.practice.values())

    @property
    def none_perfect(self) -> list[GradebookRow]:
        return [row for row, each in self.practice.items() if not each.perfect]

    @property
    def slips(self) -> list[Slip]:
        """Those that the most learners made come first, and those with no name last."""
        times = sum((each.slips for each in self.practice.values()), Counter[str]())
        slips = [
            Slip(name, n, [row for row, each in self.practice.items() if each.slips[name]])
            for name, n in times.items()
        ]
        slips.sort(key=lambda slip: (not slip.misconception, -len(slip.rows), -slip.times))
        return slips[:MOST_SLIPS]


class Tallies:
    def __init__(self, book: Gradebook) -> None:
        self._syllabus = book.syllabus
        self._records = {row: record_in(row.learner.works) for row in book.rows}

    def polls(self, lesson: int) -> list[Poll]:
        """An answer that is not one of the question's choices is not counted."""
        lessons = (each for each in self._syllabus.course.lessons if each.number == lesson)
        polls = []
        for question in (question for each in lessons for question in each.questions):
            poll = Poll(question, {choice: [] for choice in question.choices})
            for row, record in self._records.items():
                poll.chosen_by.get(record.answers.get(question.name, "\0"), []).append(row)
            polls += [poll] * bool(poll.total)
        return polls

    def effort(self, exercise: str) -> Effort:
        opened = {row: n for row, record in self._records.items() if (n := record.hints[exercise])}
        there_are = len(self._syllabus.catalogue[exercise].hints) if opened else 0
        return Effort(
            [row for row, hints in opened.items() if hints >= there_are > 0],
            [row for row, record in self._records.items() if record.checks[exercise] >= MANY_TRIES],
        )

    def topics(self) -> list[Topic]:
        practice: dict[str, dict[GradebookRow, Practice]] = defaultdict(dict)
        for row, record in self._records.items():
            for name, own in record.quizzes.items():
                practice[name][row] = own
        return [
            Topic(each.title, practice[name]) for name, each in TOPICS.items() if practice[name]
        ]
