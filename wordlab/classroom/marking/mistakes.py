"""What went wrong in each exercise, and for whom: where the next lesson can start."""

from collections import defaultdict
from dataclasses import dataclass

from wordlab.classroom.marking.gradebook import GradebookRow
from wordlab.classroom.marking.marks import Mark


@dataclass
class Mistake:
    exercise: str
    words: str
    rows: list[GradebookRow]

    @property
    def example(self) -> Mark:
        """The shortest is the easiest to read from the back of the room."""
        return min((row.marks[self.exercise] for row in self.rows), key=lambda m: len(m.code))


@dataclass
class Summary:
    name: str
    is_stretch: bool
    by_status: dict[str, list[GradebookRow]]
    mistakes: list[Mistake]  # The commonest first.

    @property
    def total(self) -> int:
        return sum(map(len, self.by_status.values()))


def summary_of(name: str, is_stretch: bool, rows: list[GradebookRow]) -> Summary:
    """Of the learners who handed in an edition that has this exercise."""
    by_status, by_mistake = defaultdict(list), defaultdict(list)
    for row in rows:
        if any(name in each.names and not row.was_absent(each.lesson) for each in row.handed_in):
            by_status[row.marks[name].status].append(row)
            by_mistake[row.marks[name].mistake].append(row)
    mistakes = [Mistake(name, words, who) for words, who in by_mistake.items() if words]
    return Summary(name, is_stretch, dict(by_status), commonest(mistakes))


def commonest(mistakes: list[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda mistake: -len(mistake.rows))
