"""Finds out why a function failed. A wrong reason is worse than none, so each one is proved.

The proof is a repair that works, a known wrong version that does the same on every case, or a fact
about the run itself. Each stage here looks for one sort, and ranking.py chooses among them.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from wordlab.exercises.cases import BrokenRule, Call
from wordlab.exercises.catalogue import Catalogue
from wordlab.exercises.diagnosis import behaviour, helpers, observations, wrong_answers
from wordlab.exercises.diagnosis.ranking import Finding, Proof, Stage, strongest
from wordlab.exercises.diagnosis.repairs import Search
from wordlab.exercises.diagnosis.trials import Trials
from wordlab.exercises.exercise import Exercise
from wordlab.exercises.survey import Survey
from wordlab.running.crashes import Crash
from wordlab.running.meter import TooHeavy
from wordlab.running.program import Function, Program, is_learners_code


@dataclass(frozen=True)
class Diagnosis:
    failure: Call  # The one to show.
    reason: str = ""
    mend: Crash | None = None  # The line to change.
    still_fails: bool = False  # Is there another mistake too?
    returned: Crash | None = None  # The line that gave the wrong answer.


def diagnose(exercise: Exercise, function: Any, survey: Survey, others: Catalogue) -> Diagnosis:
    if isinstance(survey.shown.wrong, BrokenRule):
        return Diagnosis(survey.shown, survey.shown.wrong.problem)
    if isinstance(survey.shown.run.error, TooHeavy):
        return Diagnosis(survey.shown)
    return _investigate(Trials(exercise, survey, others), function)


def _investigate(trials: Trials, function: Any) -> Diagnosis:
    if not is_learners_code(function):
        found = strongest(_without_source(trials, function))
        return Diagnosis(trials.failure, found.reason if found else "")
    program = Program(function)
    if found := strongest(_with_source(trials, program)):
        failure, advice = found.failure or trials.failure, (found.reason, found.place)
    else:  # With no reason to give, a crash at least has a line to show.
        crashes = (each for each in [trials.failure, *trials.survey.others] if each.run.crash)
        failure, advice = next(crashes, trials.failure), ("", None)
    returned = behaviour.where_it_returned(trials.exercise, failure, program)
    return Diagnosis(failure, *advice, bool(found and found.still_fails), returned)


def _without_source(trials: Trials, function: Function) -> Iterator[Stage]:
    yield _saying(Proof.KNOWN_MISTAKE, behaviour.known_mistake, trials, function)
    yield _saying(Proof.WRONG_KIND, wrong_answers.wrong_kind, trials)
    yield from _patterns(trials, function)


def _with_source(trials: Trials, program: Program) -> Iterator[Stage]:
    search = Search(trials, program)
    yield _saying(Proof.FAULTY_HELPER, helpers.blame, trials, program)
    yield _saying(Proof.KEPT_BETWEEN_CALLS, behaviour.kept_between_calls, trials, program)
    yield Stage(Proof.SLIP, search.slips)
    yield Stage(Proof.MOVED_LINE, partial(_one_mistake, trials, program, search))
    yield from _in_the_run(trials, program, search)
    yield Stage(Proof.FIRST_OF_SEVERAL, search.first_of_several)
    yield _observing(Proof.SYMPTOM, search)
    for failure in trials.survey.others[:2]:
        yield Stage(Proof.ON_ANOTHER_CASE, partial(_on_case, trials.turned_to(failure), program))
    yield _saying(Proof.PATTERN, behaviour.loop_with_no_exit, trials, program)
    yield _saying(Proof.PATTERN, behaviour.unused_input, trials, program)
    yield from _patterns(trials, program.copy())


def _one_mistake(trials: Trials, program: Program, search: Search) -> Iterator[Finding]:
    if reason := behaviour.known_mistake(trials, program.copy()):
        yield Finding(Proof.KNOWN_MISTAKE, reason)
        trials.hurry(0.25)  # Search briefly, for the line at fault or a line that is misplaced.
    yield from search.one_change()


def _in_the_run(trials: Trials, program: Program, search: Search) -> Iterator[Stage]:
    def wrong_kind() -> Iterator[Finding]:
        if reason := wrong_answers.wrong_kind(trials):
            yield Finding(Proof.WRONG_KIND, reason, last_line())

    def no_return() -> Iterator[Finding]:
        if reason := behaviour.no_return(trials.failure, line := last_line()):
            yield Finding(Proof.NO_RETURN, reason, line)

    last_line = partial(behaviour.where_it_returned, trials.exercise, trials.failure, program)
    yield _observing(Proof.MISTAKE_IN_THE_RUN, search)
    yield Stage(Proof.WRONG_KIND, wrong_kind)
    yield Stage(Proof.NO_RETURN, no_return)


def _on_case(trials: Trials, program: Program) -> Iterator[Finding]:
    """A mistake that is hard to see on one case may be plain on another, with no long search."""
    search = Search(trials, program)
    stages = [
        Stage(Proof.SLIP, search.slips),
        *_in_the_run(trials, program, search),
        _observing(Proof.SYMPTOM, search),
    ]
    if found := strongest(stages):
        yield found._replace(proof=Proof.ON_ANOTHER_CASE, failure=trials.failure)


def _patterns(trials: Trials, function: Function) -> Iterator[Stage]:
    yield _saying(Proof.PATTERN, behaviour.one_answer, trials, function)
    yield _saying(Proof.PATTERN, wrong_answers.only_at_an_edge, trials)
    yield _saying(Proof.PATTERN, wrong_answers.same_difference, trials, function)


def _observing(proof: Proof, search: Search) -> Stage:
    return Stage(proof, lambda: observations.first_seen(proof, search.suspects))


def _saying(proof: Proof, reason: Callable[..., str], *arguments: Any) -> Stage:
    """A stage from a function that gives a sentence, or else ""."""
    return Stage(proof, lambda: [Finding(proof, said)] if (said := reason(*arguments)) else [])
