"""One person, and all that they handed in."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordlab.classroom.handins.class_list import Enrolment
from wordlab.classroom.handins.hand_in import HandIn
from wordlab.classroom.handins.work import Work


class Question(NamedTuple):
    """Whose work is this? Until the teacher says, it is in a row of its own."""

    why: str
    likely: tuple[Enrolment, ...]


@dataclass(eq=False)
class Learner:
    name: str
    hand_ins: list[HandIn] = field(default_factory=list)
    enrolment: Enrolment | None = None  # Their row of the class list.
    doubts: list[str] = field(default_factory=list)  # Why some work may be somebody else's.
    question: Question | None = None
    keys: list[str] = field(default_factory=list)  # Of their hand-ins, for the teacher's answers.
    id: str = ""
    late: bool = False
    files: list[str] = field(default_factory=list)  # The name of everything in their hand-ins.
    works: list[Work] = field(default_factory=list)  # The latest attempt comes last.
    notes: list[str] = field(default_factory=list)  # Why a file of theirs cannot be used.
