"""Looks for changes to a learner's code that make it pass. They show where the faults are."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from heapq import heappop, heappush, nsmallest
from itertools import islice, product

from wordlab.exercises.cases import Call, Case
from wordlab.exercises.diagnosis.closeness import closeness, outcome
from wordlab.exercises.diagnosis.crash_slips import CRASH_SLIPS
from wordlab.exercises.diagnosis.edits import BORROWED, EDITS
from wordlab.exercises.diagnosis.ranking import LUCKY, Finding, Proof
from wordlab.exercises.diagnosis.rewriting import Change, applied, each_change, everywhere
from wordlab.exercises.diagnosis.slips import SLIPS
from wordlab.exercises.diagnosis.suspects import Suspect, suspects
from wordlab.exercises.diagnosis.trials import Trials
from wordlab.exercises.judging import equals_the_solution, is_many
from wordlab.running.meter import TooSlow
from wordlab.running.program import Function, Program

MOST_CHANGES = 1500
MOST_MISTAKES = 3
MOST_LEADS, MOST_PARTIAL, PROBES = 16, 5, 5


@dataclass(order=True)
class Lead:
    """Changes that alter what the code does, and that one more might complete."""

    distance: float
    suspect: Suspect = field(compare=False)
    changes: tuple[Change, ...] = field(compare=False)
    mends: bool = field(compare=False)  # Does it pass the case that it was tried on?

    def finding(self) -> Finding:
        return self.suspect.finding(self.changes[0], Proof.FIRST_OF_SEVERAL, still_fails=True)


class Search:
    """`one_change` keeps the changes that nearly work, and `first_of_several` builds on them."""

    def __init__(self, trials: Trials, program: Program) -> None:
        self._trials, self._program = trials, program
        self._leads: list[Lead] = []
        self._seen: set[tuple[str, ...]] = set()

    @cached_property
    def suspects(self) -> list[Suspect]:
        return list(suspects(self._trials, self._program))

    def slips(self) -> Iterator[Finding]:
        """Most slips are wrong in any code, so one is reported even if mending it is not enough."""
        trials = self._trials
        for suspect, rule in product(self.suspects, SLIPS + CRASH_SLIPS):
            if trials.spent:
                return
            for tree, change in everywhere(suspect.scope, rule):
                if not (version := suspect.version(tree)):
                    continue
                call = trials.call(version, trials.failure.case)
                is_certain = change.proof is Proof.SLIP
                if call.failed:
                    yield from self._unmended(suspect, change, call) if is_certain else ()
                elif not suspect.only_dodges(version, tree):
                    if not (left := trials.first_failure(version, skipping=1)):
                        yield suspect.finding(change, change.proof)
                        return
                    if is_certain:
                        yield suspect.finding(change, Proof.SLIP_IN_THIS_CASE, _shows_more(left))

    def _unmended(self, suspect: Suspect, change: Change, call: Call) -> Iterator[Finding]:
        if _is_progress(self._trials.failure, call):
            yield suspect.finding(change, Proof.SLIP_ON_THE_WAY, _shows_more(call))
        elif suspect.scope.reached(change.line) and not self._trials.failure.run.crash:
            yield suspect.finding(change, Proof.HIDDEN_SLIP, _shows_more(call))

    def one_change(self) -> list[Finding]:
        """One that passes every case. If it fails an extra case, a better is looked for."""
        trials = self._trials
        doubtful: list[Finding] = []
        for suspect in self.suspects:
            scope = suspect.scope
            # In a learner's own tests, any change that weakens an assert would seem to be a repair.
            if any(isinstance(node, ast.Assert) for node in ast.walk(scope.solution or scope.tree)):
                return []
            for change in islice(each_change(scope, EDITS + BORROWED), MOST_CHANGES):
                if trials.spent:
                    return doubtful[:1]
                if _only_reaches_a_missing_case(change, suspect):
                    continue
                with applied(change):
                    if not (version := suspect.version()):
                        continue
                    call = trials.call(version, trials.failure.case)
                    if call.failed or trials.first_failure(version, skipping=1):
                        if change.proof not in LUCKY and outcome(call) != outcome(trials.failure):
                            self._leads.append(_lead(suspect, (change,), call))
                    elif not suspect.only_dodges(version):
                        if not (failed := trials.failures(version, trials.extra)):
                            return [suspect.finding(change, change.proof)]
                        could_be_luck = change.proof in (*LUCKY, Proof.CHANGED_NUMBER)
                        if not could_be_luck and 4 * len(failed) <= len(trials.extra):
                            doubtful.append(suspect.finding(change, change.proof))
        return doubtful[:1]

    def first_of_several(self) -> list[Finding]:
        """The first of a few changes that pass together, or else one that is a clear gain."""
        waiting = self._best_of(self._leads)
        gain = self._clear_gain([lead for lead in waiting if lead.mends][:MOST_PARTIAL])
        self._trials.hurry(0.15 if gain else 0.3)
        while waiting and not self._trials.spent:
            lead = heappop(waiting)
            further: list[Lead] = []
            with applied(*lead.changes):
                if self._can_be_completed(lead, further):
                    return [lead.finding()]
            for each in self._best_of(further) if len(lead.changes) + 1 < MOST_MISTAKES else ():
                heappush(waiting, each)
        return [gain] if gain else []

    def _can_be_completed(self, lead: Lead, further: list[Lead]) -> bool:
        trials, suspect = self._trials, lead.suspect
        if not (begun := suspect.version()) or not (failure := trials.first_failure(begun)):
            return False
        lines = {change.line for change in lead.changes}
        for change in each_change(suspect.scope_in(begun, failure), SLIPS + CRASH_SLIPS + EDITS):
            if trials.spent:
                break
            if change.proof in LUCKY and change.line in lines:  # It could be undoing the last one.
                continue
            with applied(change):
                if not (version := suspect.version()):
                    continue
                call = trials.call(version, failure.case)
                if call.failed or not trials.passes(version):
                    if change.proof not in LUCKY and closeness(call) > closeness(failure):
                        further.append(_lead(suspect, (*lead.changes, change), call))
                elif not trials.failures(version, trials.extra) and not suspect.only_dodges(
                    version
                ):
                    return True
        return False

    def _best_of(self, leads: list[Lead]) -> list[Lead]:
        """The nearest, measured again on several cases, and without those that act alike."""
        trials, best = self._trials, []
        probes = [trials.failure.case, *trials.sample[1 :: 1 + len(trials.sample) // PROBES]]
        for lead, version in _versions(nsmallest(MOST_LEADS, leads)):
            calls = [trials.call(version, case) for case in probes]
            if (outcomes := tuple(map(outcome, calls))) not in self._seen:
                self._seen.add(outcomes)
                lead.distance = _distance(lead.changes, sum(map(closeness, calls)) / len(calls))
                best.append(lead)
        return sorted(best)

    def _clear_gain(self, leads: list[Lead]) -> Finding | None:
        """It mends the case shown and others too, and it breaks none."""
        trials, best = self._trials, None
        # Where many answers are right, a wrong change gains cases by luck.
        if not leads or trials.exercise.judge is not equals_the_solution:
            return None
        failed = trials.failures(leads[0].suspect.program.copy(), trials.sample)
        most_left = len(failed) - 2
        for lead, version in _versions(leads):
            left = trials.failures(version, trials.sample)
            gains = left <= failed and len(left) <= most_left and _beyond_luck(failed - left, left)
            if gains and trials.breaks_nothing(version) and not lead.suspect.only_dodges(version):
                best, most_left = lead.finding(), len(left) - 1
        return best


def _only_reaches_a_missing_case(change: Change, suspect: Suspect) -> bool:
    """A value that suits every other input is not at fault, nor a line that crashes on `[]`."""
    failure = suspect.scope.failure
    has_nothing = any(
        isinstance(each, list | tuple) and not each for each in failure.case.arguments
    )
    crashes_on_nothing = has_nothing and isinstance(failure.run.error, Exception)  # Not a stop.
    hides_the_crash = change.proof is Proof.MOVED_LINE and change.line == suspect.scope.crash_line
    return (change.shifts and suspect.trials.survey.misses_a_case) or (
        hides_the_crash and crashes_on_nothing
    )


def _beyond_luck(mended: set[Case], left: set[Case]) -> bool:
    """True, False or a small number is often right by chance. A whole list seldom is."""
    answers = [case.solved.value for case in mended if case.solved]
    long = {repr(answer) for answer in answers if is_many(answer) and len(answer) > 1}
    return len(mended) >= len(left) or len(long) > 1


def _versions(leads: list[Lead]) -> Iterator[tuple[Lead, Function]]:
    for lead in leads:
        with applied(*lead.changes):
            if version := lead.suspect.version():
                yield lead, version


def _lead(suspect: Suspect, changes: tuple[Change, ...], call: Call) -> Lead:
    return Lead(_distance(changes, closeness(call)), suspect, changes, not call.failed)


def _distance(changes: tuple[Change, ...], close: float) -> float:
    """Fewer changes are likelier, and so are those that mend a usual mistake."""
    return 1 - close + sum(0.02 if change.proof is Proof.MOVED_LINE else 0.1 for change in changes)


def _is_progress(before: Call, after: Call) -> bool:
    old, new = before.run.crash, after.run.crash
    if old and new and not isinstance(before.run.error, TooSlow):
        return new.number > old.number or after.run.steps > before.run.steps
    return outcome(after) != outcome(before) and closeness(after) >= closeness(before)


def _shows_more(failure: Call) -> bool:
    """Does this failure prove another mistake? Running out of a trial's few steps does not."""
    return not isinstance(failure.run.error, TooSlow)
