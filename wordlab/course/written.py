"""Finds a lesson's written questions: what each asks, where its answer goes, and its scheme."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordlab.course.lesson import Lesson
from wordlab.course.sittings import sittings_of

ANSWER = "**Your answer"  # A text cell that begins so is for the learner to write in.
MARKS = re.compile(r"\[(\d+)\] *$", re.MULTILINE)


class WrittenQuestion(NamedTuple):
    lesson: int
    sitting: int
    heading: str  # The first paragraph of the answer's cell, by which a hand-in's is found.
    repeat: int  # How many cells before it have the same heading.
    asks: str
    blank: str  # The rest of that cell, as learners get it.
    scheme: str

    @property
    def title(self) -> str:
        """As in "question 1"."""
        words = re.sub(r"^Your answer( to)?", "", self.heading.strip("* ")).strip(" :.*")
        return f"{words or 'written'} {self.repeat + 1 if self.repeat else ''}".strip()

    @property
    def name(self) -> str:
        return "_".join(re.findall(r"\w+", f"lesson {self.lesson} {self.title}"))

    @property
    def out_of(self) -> int:
        return marks_in(self.asks) or 1


def marks_in(text: str) -> int:
    return sum(map(int, MARKS.findall(text)))


def split_answer(cell: str) -> tuple[str, str]:
    heading, _, rest = cell.strip().partition("\n\n")
    return heading.strip(), rest


def written_in(lesson: Lesson) -> Iterator[WrittenQuestion]:
    headings: list[str] = []
    for sitting in sittings_of(lesson):
        texts = [cell for cell in sitting.cells if not cell.is_code]
        for at, cell in enumerate(texts):
            if cell.source.lstrip().startswith(ANSWER):
                heading, blank = split_answer(cell.source)
                asks = [c.source for c in texts[:at] if c.source and not c.is_for_the_teacher][-1:]
                scheme = [c.source for c in texts[at + 1 : at + 2] if c.is_for_the_teacher]
                place = (lesson.number, sitting.number, heading, headings.count(heading))
                yield WrittenQuestion(
                    *place, last_question_in("".join(asks)), blank, "".join(scheme)
                )
                headings.append(heading)


def last_question_in(text: str) -> str:
    """A cell may hold other things above its question."""
    return re.split(r"(?m)^#+ .*$|^(?=\*\*Question\b)", text)[-1].strip()
