"""What every reader returns: the lines as they were typed, what it took, and what it doubts."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from wordlab.common.phrases import listed, quoted

HEADINGS = "Took {} for a title or heading, not for words."
UNUSUAL = "Read {} too, though unlike the rest. Put # before a line to leave it out."


class Option(NamedTuple):
    """A way to read a list, as an argument of `load_words`."""

    name: str
    value: str
    description: str


@dataclass
class Reading:
    """A line's place counts from 0. A table's line is a row, with bars between its cells."""

    lines: list[str]
    unit: str = "line"
    how: str = ""  # Follows "Read 6 words".
    entries: list[str] = field(default_factory=list)
    places: list[int] = field(default_factory=list)  # Where each entry came from.
    words: Collection[str] = ()  # The entries that can be played, tidied.
    notes: list[str] = field(default_factory=list)
    doubted: set[int] = field(default_factory=set)
    options: list[Option] = field(default_factory=list)  # The columns that could be read.
    question: str = ""  # If there is one, the entries are only a proposal.
    answers: list[Option] = field(default_factory=list)
    sheets: list[int] = field(default_factory=list)  # The places of a workbook's sheet names.
    is_certain: bool = True
    doubt: str = ""  # About the layout as a whole, where there is no one line to point out.

    def take(self, place: int, entry: str) -> None:
        self.places.append(place)
        self.entries.append(entry)

    def point_out(self, places: Iterable[int], note: str) -> None:
        """The lines are named where the note has {}."""
        if ordered := sorted(places):
            self.doubted.update(ordered)
            self.notes.append(note.replace("{}", self.named(ordered), 1))
            self.is_certain = False

    def doubt_all(self, note: str) -> None:
        self.notes.append(note.format(f"{self.unit}s 1 to {len(self.lines)}"))
        self.is_certain, self.doubt = False, self.doubt or self.notes[-1]

    def doubt_all_if_many(self, unusual: Collection[int]) -> None:
        if len(unusual) > 2 and 3 * len(unusual) > len({*self.places, *unusual}):
            self.doubt_all("No one layout fits {}, so check every word.")

    def ask(self, places: Sequence[int], question: str, answers: Iterable[Option]) -> None:
        self.doubted.update(places)
        self.question, self.answers = question.replace("{}", self.named(places), 1), list(answers)
        self.is_certain = False

    def if_few(self, places: Collection[int]) -> list[int]:
        """These odd lines, unless there are too many to be headings, as with proper nouns."""
        return list(places) if len(places) < min(100, len(self.places) / 2) else []

    def number(self, place: int) -> int:
        """The line's number in its file, or the row's in its sheet."""
        return place - max((start for start in self.sheets if start <= place), default=-1)

    def named(self, places: Sequence[int]) -> str:
        """
        >>> pets = Reading(["Pets", "cat", "dog", "hen", "", "owl"])
        >>> print(pets.named([0, 5]), pets.named([1, 2, 3, 5]), sep="\\n")
        "Pets" (line 1) and "owl" (line 6)
        "cat" and 3 more (lines 2 to 4 and 6)
        """
        if len(places) > 3:
            return f"{shown(self.lines[places[0]])} and {len(places) - 1:,} more {self.at(places)}"
        return listed(f"{shown(self.lines[place])} {self.at([place])}" for place in places)

    def at(self, places: Sequence[int]) -> str:
        spans: list[str] = []
        for _, pairs in groupby(enumerate(places), lambda pair: pair[1] - pair[0]):
            run = [self.number(place) for _, place in pairs]
            spans += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run)
        return f"({self.unit}{'s' * (len(places) > 1)} {listed(spans, most=20)})"


def shown(text: str) -> str:
    """Quoted, with any character that cannot be seen spelled out.

    >>> print(shown("cat\\a"))
    "cat<U+0007>"
    """
    spaced = " ".join(text[:100].split())
    return quoted("".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in spaced))
