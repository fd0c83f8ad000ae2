"""One learner's way through one problem: what they have written, and where they slipped."""

from collections import defaultdict
from itertools import takewhile
from typing import NamedTuple

from wordlab.common.errors import Refusal
from wordlab.common.phrases import listed
from wordlab.exercises.quizzes.problem import Blank, Cell, Given, Problem, Slip
from wordlab.exercises.quizzes.typed import entries_in
from wordlab.ui.pictures.picture import Picture

SHOWN = "asked for the answer"
TWICE = Slip("a word queued twice", "It is in your list once already.")


class Feedback(NamedTuple):
    text: str
    tone: str = ""


class Attempt:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.written: dict[Cell, list[str]] = defaultdict(list)
        self._to_come = list(problem.entries)
        # By the blank and the entry, so that a wrong entry which is repeated counts once.
        self._slips: dict[tuple[int, str], str] = {}
        self._write_givens()

    @property
    def finished(self) -> bool:
        return not self._to_come

    @property
    def blank(self) -> Blank:
        """The one that is being asked."""
        if self.finished:
            raise Refusal("This one is finished. Press Another for a new problem.")
        return next(entry for entry in self._to_come if isinstance(entry, Blank))

    @property
    def slips(self) -> list[str]:
        """The misconception of each wrong entry, or "" if it fits none."""
        return list(self._slips.values())

    def picture(self) -> Picture:
        return self.problem.last_picture() if self.finished else self.blank.picture()

    def enter(self, text: str) -> Feedback:
        """Of several entries, those before the first wrong one are kept."""
        entries = entries_in(text, self.blank)
        if self.blank.in_list:
            entries = self._beyond_what_is_there(entries)
        room = self._room()
        if len(entries) > room and not self.blank.in_list:
            raise Refusal("That is too many answers. Enter them one at a time.")
        # With too many items, the last blank is left unfilled, so the list can still be corrected.
        for place, entry in enumerate(entries):
            blank = self.blank
            if entry not in blank.answers or entry in self.written[blank.cell] * blank.in_list:
                return self._wrong(entry, blank, entries[:place])
            if place == room - 1 and len(entries) > room:
                return self._wrong(entries[room], blank, entries[:room])
            self._write(entry)
        return Feedback(f"Yes. {blank.why}", "good")

    def reveal(self) -> Feedback:
        blank = self.blank
        answer = next(each for each in blank.answers if each not in self.written[blank.cell])
        self._slips[len(self._to_come), ""] = SHOWN
        self._write(answer)
        return Feedback(f"It is {blank.shown(answer)}. Why: {blank.why}")

    def _beyond_what_is_there(self, entries: list[str]) -> list[str]:
        """A list may be typed again from its start. Any other repeat is left in, to be judged."""
        already, rest = self.written[self.blank.cell], list(entries)
        is_in_any_order = len(self.blank.answers) > 1
        if is_in_any_order or entries[: len(already)] == already[: len(entries)]:
            for entry in set(already) & set(entries):
                rest.remove(entry)
        if not rest:
            raise Refusal(f"You have {listed(already)} already. There is more.")
        return rest

    def _room(self) -> int:
        """How many entries may come at once: the rest of a list, or of a row of numbers."""
        first = self.blank

        def follows(entry: Given | Blank) -> bool:
            if isinstance(entry, Given):
                return False
            in_row = entry.cell[0] == first.cell[0] and entry.is_number
            return in_row if first.is_number else entry.cell == first.cell

        return len(list(takewhile(follows, self._to_come)))

    def _wrong(self, entry: str, blank: Blank, before: list[str]) -> Feedback:
        fitting = (verdict for wrong, verdict in blank.diagnoses if str(wrong) == entry)
        verdict = next(fitting, Slip("", blank.hint))
        if blank.in_list and entry in [*self.written[blank.cell], *before]:
            verdict = TWICE
        self._slips[len(self._to_come), entry] = verdict.name
        named = f"Common slip: {verdict.name}. " if verdict.name else ""
        return Feedback(f"Not {blank.shown(entry)}. {named}{verdict.says}", "bad")

    def _write(self, entry: str) -> None:
        self.written[self.blank.cell].append(self.blank.shown(entry))
        del self._to_come[0]
        self._write_givens()

    def _write_givens(self) -> None:
        while self._to_come and isinstance(given := self._to_come[0], Given):
            self.written[given.cell].append(given.text)
            del self._to_come[0]


def solved(problem: Problem) -> Attempt:
    """For a key. Where a blank has several right answers, it has them all."""
    attempt = Attempt(problem)
    while not attempt.finished:
        attempt.reveal()
    for blank in problem.blanks:
        if len(blank.answers) > len(attempt.written[blank.cell]):
            attempt.written[blank.cell] = [" or ".join(blank.answers)]
    return attempt
