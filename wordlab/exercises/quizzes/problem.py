"""A problem is a trace table, with its entries in the order that they are written."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordlab.ui.pictures.picture import Picture

Cell = tuple[int, int]  # A row and a column.
NONE = "none"  # A list with nothing in it.
EMPTY = '""'


class Slip(NamedTuple):
    """What is said of a wrong entry. `name` is its misconception, as a teacher will read it."""

    name: str
    says: str


def tie(rule: str) -> Slip:
    """For an entry that only the task's rule for ties excludes."""
    return Slip("the rule for ties forgotten", rule)


Diagnosis = tuple[object, Slip]  # An entry, and what it shows. The first that fits is said.


class Given(NamedTuple):
    """An entry that is written for the learner, once those before it are."""

    cell: Cell
    text: str


@dataclass(frozen=True)
class Blank:
    """An entry that the learner writes. A list has a blank for each item, all in one cell."""

    cell: Cell
    ask: str
    answers: Sequence[str]  # Any of them is right.
    picture: Callable[[], Picture]  # On show while it is asked.
    why: str  # Said once it is right.
    hint: str  # Said of a wrong entry that fits no misconception.
    diagnoses: Sequence[Diagnosis] = ()
    words: Sequence[str] = ()  # If there are any, the entry is one of these or of the buttons.
    buttons: Sequence[str] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)  # Other ways to type an entry.
    in_list: bool = False
    is_string: bool = False  # Any letters may be entered, and are shown in quotes.

    @property
    def is_number(self) -> bool:
        return self.answers[0].isdigit()

    def shown(self, entry: str) -> str:
        return f'"{entry}"' if self.is_string and entry != EMPTY else entry


@dataclass(frozen=True)
class Problem:
    task: str
    rule: str  # The method in brief, with its tie rule.
    columns: Sequence[str]  # There are none if the picture is itself the table.
    entries: Sequence[Given | Blank]
    ending: str
    last_picture: Callable[[], Picture]
    nodes: Mapping[str, str] = field(default_factory=dict)  # What a click on each node enters.
    code: str = ""
    needs_picture: bool = True  # Or can it be done, on paper, from the task alone?

    @property
    def blanks(self) -> list[Blank]:
        return [entry for entry in self.entries if isinstance(entry, Blank)]


def each(entries: Iterable[object], verdict: Slip) -> list[Diagnosis]:
    return [(entry, verdict) for entry in entries]
