"""One learner's mark for one exercise."""

from dataclasses import dataclass
from typing import NamedTuple

from wordlab.exercises.results import FAILED, MARKS, NOT_STARTED, PASSED, Details

MISSING, NOT_RUN = "missing", "not run"
WORST_TO_BEST = [NOT_RUN, MISSING, NOT_STARTED, FAILED, PASSED]
SIGNS = MARKS | {MISSING: "-", NOT_RUN: "?"}


class Listing(NamedTuple):
    first: int  # The number of its first line, in its cell.
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Mark:
    status: str
    details: Details = ()
    listings: tuple[Listing, ...] = ()  # The function, and any helper that the details point into.
    note: str = ""  # What the status alone would hide from the teacher.
    follows: tuple[str, ...] = ()  # It is right once these other exercises are.
    borrowed: tuple[str, ...] = ()  # wordlab's own functions that it calls.
    lacks: tuple[str, ...] = ()  # Modules that could not be imported for it.

    def __post_init__(self) -> None:
        if self.status not in WORST_TO_BEST:
            raise ValueError("That is not a mark.")

    @property
    def code(self) -> str:
        return "\n".join(self.listings[0].lines) if self.listings else ""

    @property
    def is_begun(self) -> bool:
        return self.status not in (NOT_STARTED, MISSING) or bool(self.details)

    @property
    def rank(self) -> tuple[int, bool, bool]:
        """Of two copies the better counts, and of two equal ones, the one that can say why."""
        return WORST_TO_BEST.index(self.status), not self.follows, bool(self.details)

    @property
    def mistake(self) -> str:
        """The same words for everyone who went wrong in the same way."""
        said = dict(self.details)
        if self.status in (PASSED, NOT_STARTED, NOT_RUN) or not said:
            return ""
        reason = said.get("Why") or said.get("Problem") or said.get("Meaning")
        return reason or f"It goes wrong first on `{said.get('Input')}`."
