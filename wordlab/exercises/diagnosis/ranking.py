"""Which reason a learner is told. Each finding has a proof, and the strongest proof wins."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import IntEnum, auto
from typing import NamedTuple

from wordlab.exercises.cases import Call
from wordlab.exercises.diagnosis.trials import GiveUp
from wordlab.running.crashes import Crash


class Proof(IntEnum):
    """From the strongest to the weakest."""

    # The fault is outside the function's own lines.
    FAULTY_HELPER = auto()  # An earlier exercise that it calls fails its own check.
    KEPT_BETWEEN_CALLS = auto()  # It passes if one list starts empty for each case.
    # A slip that beginners often make, mended wherever it stands.
    SLIP = auto()  # No right code looks like this, and without it the function passes.
    LIKELY_SLIP = auto()  # Right code could look like this, but without it the function passes.
    SLIP_IN_THIS_CASE = auto()  # Without it the case that is shown passes, though others fail.
    # One change makes it pass, or it acts like a version that is known to be wrong.
    MOVED_LINE = auto()  # Ranks above KNOWN_MISTAKE, which could call a misplaced line missing.
    KNOWN_MISTAKE = auto()  # The exercise's author wrote advice for it, which beats an edit's.
    EDIT = auto()
    CHANGED_NUMBER = auto()  # This often makes up for a fault on another line.
    # Certainly wrong, though perhaps not all that is wrong.
    SLIP_ON_THE_WAY = auto()  # Without it the run gets further, but still fails.
    MISTAKE_IN_THE_RUN = auto()  # Such as a loop whose variables stay the same.
    WRONG_KIND = auto()  # Such as a list for a number.
    # Changes that could pass by luck.
    LUCKY_EDIT = auto()  # So many are tried that one counts only if it mends every case.
    LUCKY_ADDITION = auto()  # Likewise, and what it adds says little of where the fault is.
    NO_RETURN = auto()
    FIRST_OF_SEVERAL = auto()  # It passes with this change and one or two more.
    # What went wrong, rather than why.
    SYMPTOM = auto()  # Such as a place past the end of a list.
    HIDDEN_SLIP = auto()  # Certainly wrong, but it makes no difference until the rest is mended.
    ON_ANOTHER_CASE = auto()  # Any of the above, for a case that is less plain to show.
    PATTERN = auto()  # Such as an input that is never used, or answers that are all 1 too big.


LUCKY = {Proof.LUCKY_EDIT, Proof.LUCKY_ADDITION}
ONE_CHANGE = {Proof.MOVED_LINE, Proof.EDIT, Proof.CHANGED_NUMBER, *LUCKY}
AT_THE_FAULT = {Proof.EDIT, Proof.LUCKY_EDIT}  # Their line is the one to look at.


class Finding(NamedTuple):
    proof: Proof
    reason: str
    place: Crash | None = None  # A line that ran on the case that is shown.
    still_fails: bool = False  # Is the function known to fail even once this is mended?
    failure: Call | None = None  # If it is not the one that was asked about.


class Stage(NamedTuple):
    at_best: Proof
    look: Callable[[], Iterable[Finding]]


def strongest(stages: Iterable[Stage]) -> Finding | None:
    """Of equals, the first wins. Stages are slow, so one that could not win is left out."""
    findings: list[Finding] = []
    with suppress(GiveUp):  # What has been proved by then still stands.
        for stage in stages:
            if all(stage.at_best < finding.proof for finding in findings):
                findings.extend(stage.look())
    if not findings:
        return None
    best = min(findings, key=lambda finding: finding.proof)
    repair = next((finding for finding in findings if finding.proof in ONE_CHANGE), None)
    if repair and best.proof is Proof.KNOWN_MISTAKE and repair.proof in AT_THE_FAULT:
        return best._replace(place=repair.place)
    return best._replace(still_fails=False) if repair else best
