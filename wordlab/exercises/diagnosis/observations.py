"""Causes that can be seen in the run that failed, with no repair to prove them."""

import ast
import builtins
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from wordlab.common.phrases import listed
from wordlab.exercises.cases import fresh, work
from wordlab.exercises.diagnosis.closeness import outcome
from wordlab.exercises.diagnosis.ranking import Finding, Proof
from wordlab.exercises.diagnosis.rewriting import LOOPS, resizes
from wordlab.exercises.diagnosis.scope import UNKNOWN, Scope, names_in
from wordlab.exercises.diagnosis.suspects import Suspect
from wordlab.exercises.diagnosis.trials import LARGE
from wordlab.running.crashes import Crash
from wordlab.running.meter import TooSlow
from wordlab.running.recording import Moment, record
from wordlab.running.values import brief

Sightings = Iterator[tuple[str, Crash | None]]  # Each is a reason, and its line.
Observation = Callable[[Suspect], Sightings]
TURNS = 20  # Without a change, for a loop to count as stuck.


def one_turn_only(suspect: Suspect) -> Sightings:
    scope = suspect.scope
    for loop in scope.nodes if scope.failure.run.error is None and scope.ran else ():
        if isinstance(loop, ast.For) and loop.lineno < scope.ran[-1] <= (loop.end_lineno or 0):
            skips = any(isinstance(node, ast.Continue) for node in ast.walk(loop))
            if _always_returns(loop.body) and not skips:
                why = (
                    "Every way through the loop meets a `return`, so it ends in its first turn and "
                    "never sees the other items. What is known only at the end belongs after it."
                )
                yield why, suspect.place(scope.ran[-1])


def _always_returns(block: list[ast.stmt]) -> bool:
    return any(
        isinstance(step, ast.Return)
        or (isinstance(step, ast.If) and all(map(_always_returns, (step.body, step.orelse))))
        for step in block
    )


def stuck_loop(suspect: Suspect) -> Sightings:
    scope = suspect.scope
    if not isinstance(scope.failure.run.error, TooSlow):
        return
    moments = [each for each in _moments(suspect) if each.code.co_name == scope.tree.name]
    for loop in (node for node in scope.nodes if isinstance(node, ast.While)):
        inside = range(loop.lineno, (loop.end_lineno or 0) + 1)
        turns = [place for place, each in enumerate(moments) if each.line == loop.lineno][-TURNS:]
        tested = [name for name in names_in(loop.test) if name in scope.variables]
        stays = len(turns) == TURNS and all(each.line in inside for each in moments[turns[0] :])
        values = ([moments[turn].variables.get(name) for name in tested] for turn in turns)
        if tested and stays and len({brief(each, 999, 999) for each in values}) == 1:
            names = listed(f"`{name}`" for name in tested)
            why = (
                f"This loop never ends: turn after turn, {names} stay{'s' * (len(tested) == 1)} "
                "the same, so its test stays true. Every turn must bring it nearer to its end."
            )
            yield why, suspect.place(loop.lineno)


def same_call_again(suspect: Suspect) -> Sightings:
    crash = suspect.scope.failure.run.crash
    if isinstance(suspect.scope.failure.run.error, RecursionError) and crash:
        calls = [call for moment in _moments(suspect)[-1:] for call in moment.stack[-TURNS:]]
        if len(calls) == TURNS and len({brief(tuple(call), 999, 999) for call in calls}) == 1:
            given = ", ".join(brief(each, 4, 20) for each in calls[0].arguments)
            why = (
                f"`{calls[0].name}({given})` calls itself with the very same input, so it never "
                "ends. Each call must get nearer to a case that is answered without a call."
            )
            yield why, None


def no_base_case(suspect: Suspect) -> Sightings:
    scope = suspect.scope
    choices = (
        ast.If,
        ast.IfExp,
        ast.BoolOp,
        ast.For,
        ast.While,
        ast.comprehension,
        ast.Try,
        ast.Match,
    )
    if scope.failure.run.error and not any(isinstance(node, choices) for node in scope.nodes):
        for node in scope.nodes:
            match node:
                case ast.Call(ast.Name(name)) if (
                    name == scope.tree.name and node.lineno in scope.ran
                ):
                    why = (
                        "It calls itself whatever it is given, so nothing stops it. First deal "
                        "with the simplest input, which needs no call."
                    )
                    yield why, suspect.place(node.lineno)


def _moments(suspect: Suspect) -> list[Moment]:
    trials, function = suspect.trials, suspect.program.copy()
    arguments = fresh(trials.failure.case.arguments)
    return record(work(trials.exercise.call, function, arguments), LARGE // 4).moments


def no_value_yet(suspect: Suspect) -> Sightings:
    scope = suspect.scope
    for name in scope.variables:
        if scope.error.startswith("UnboundLocalError") and f"'{name}'" in scope.error:
            stores = (n for n in scope.nodes if isinstance(getattr(n, "ctx", None), ast.Store))
            lines = {
                node.lineno for node in stores if isinstance(node, ast.Name) and node.id == name
            }
            why = f"`{name}` is used here before it has a value."
            if scope.crash_line not in lines and min(lines, default=0) < scope.crash_line:
                why = (
                    f"On this input, no line that gives `{name}` a value runs before this one. "
                    "It needs a value for that case too."
                )
            yield why, suspect.place(scope.crash_line)


def hidden_function(suspect: Suspect) -> Sightings:
    scope = suspect.scope
    for node in scope.nodes:
        match node:
            case ast.Call(ast.Name(name) as called) if scope.crashed_on(node, "is not callable"):
                if name in dir(builtins) and scope.value(called) is not UNKNOWN:
                    why = (
                        f"Your variable `{name}` hides Python's function `{name}`, so that cannot "
                        "be called. Give the variable another name."
                    )
                    yield why, suspect.place(node.lineno)


def _bad_places(scope: Scope) -> Iterator[tuple[ast.Subscript, Any, int]]:
    for node in scope.nodes:
        if isinstance(node, ast.Subscript) and scope.crashed_on(node, "index out of range"):
            items, place = scope.value(node.value), scope.value(node.slice)
            is_a_place = isinstance(items, list | tuple | str) and type(place) is int
            if is_a_place and not -len(items) <= place < len(items):
                yield node, items, place


def shrinking_list(suspect: Suspect) -> Sightings:
    scope = suspect.scope
    for node, _, place in _bad_places(scope):
        name, index = ast.unparse(node.value), ast.unparse(node.slice)
        loops = (n for n in scope.nodes if isinstance(n, ast.For) and node in ast.walk(n))
        if scope.places.get(index) == name and any(resizes(loop, name) for loop in loops):
            why = (
                f"The loop takes items out of `{name}`, but its range was worked out before that. "
                f"So `{index}` gets to {place}, when `{name}` has no such index any more."
            )
            yield why, suspect.place(node.lineno)


def past_the_end(suspect: Suspect) -> Sightings:
    for node, items, place in _bad_places(suspect.scope):
        name, index = ast.unparse(node.value), ast.unparse(node.slice)
        if not items:
            why = f"`{name}` is empty here, so it has no `{name}[{index}]`. "
            why += _emptied(suspect.scope, node, name) or "Deal with that first."
        elif index == str(place):
            why = f"`{name}` is only {brief(items, 6)} here, so there is no `{name}[{index}]`."
        else:
            why = (
                f"`{index}` gets to {place}, but the indexes in `{name}` go only from 0 to "
                f"{len(items) - 1}. It must not look past the end."
            )
        yield why, suspect.place(node.lineno)


def nothing_to_pick(suspect: Suspect) -> Sightings:
    scope = suspect.scope
    for node in scope.nodes:
        match node:
            case ast.Call(ast.Name(verb) | ast.Attribute(_, verb), [ast.Name(name) as items]):
                picks = verb in ("min", "max", "choice") and scope.crashed_on(node, "empty")
                if picks and scope.value(items) in ([], set()):
                    why = f"`{name}` is empty here, so `{verb}` has nothing to pick from."
                    advice = _emptied(scope, node, name) or "Deal with that case."
                    yield f"{why} {advice}", suspect.place(node.lineno)


def _emptied(scope: Scope, node: ast.expr, name: str) -> str:
    """If an input had items until a loop took them out, a test for `[]` would not be the cure."""
    given = dict(zip(scope.inputs, scope.failure.case.arguments, strict=False)).get(name)
    loops = (each for each in scope.nodes if isinstance(each, LOOPS) and node in ast.walk(each))
    if isinstance(given, list | set) and given and any(resizes(loop, name) for loop in loops):
        return "The loop has taken every item out of it, and has still not stopped."
    return ""


def never_true(suspect: Suspect) -> Sightings:
    """An `if` that is never true. It may be for a rare case, so the answer must be constant too."""
    trials, scope, function = suspect.trials, suspect.scope, suspect.program.copy()
    calls = [trials.call(function, case) for case in trials.sample]
    answers = {brief(call.value) for call in calls if call.run.error is None}
    is_constant = len(answers) == 1 and trials.exercise.demands.returns
    if is_constant and scope.failure.run.error is None and len(set(map(outcome, calls))) < 3:
        ran = {line for case in trials.sample for line in suspect.lines_run(function, case)}
        tests = [
            node
            for node in scope.nodes
            if isinstance(node, ast.If)
            and node.lineno in scope.ran
            and node.body[0].lineno not in ran
        ]
        if len(tests) == 1 and len(calls) > 4:
            why = (
                f"`{ast.unparse(tests[0].test)}` was never true in any case that was tried, so the "
                f"answer was always `{answers.pop()}`."
            )
            yield why, suspect.place(tests[0].lineno)


def work_not_used(suspect: Suspect) -> Sightings:
    scope, built, receivers = suspect.scope, {}, set()
    for node in scope.nodes if scope.failure.run.error is None else ():
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name) as receiver, "append" | "add"))):
                built[name] = node.lineno
                receivers.add(receiver)
            case ast.AugAssign(ast.Name(name)):
                built[name] = node.lineno
            case ast.Assign([ast.Name(name)], ast.BinOp(ast.Name(old) as receiver)) if old == name:
                built[name] = node.lineno
                receivers.add(receiver)
    loads = (n for n in scope.nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load))
    read = {node.id for node in loads if node not in receivers}
    # If there is other work that it does use, this may be only a leftover.
    if len(built) == 1 and not any(isinstance(n, ast.Global | ast.Nonlocal) for n in scope.nodes):
        [(name, line)] = built.items()
        if name in scope.variables and name not in {*read, *scope.inputs} and line in scope.ran:
            why = f"It builds up `{name}`, but never uses it: what it returns is something else."
            yield why, suspect.place(scope.ran[-1])


def first_seen(proof: Proof, suspects: list[Suspect]) -> Iterator[Finding]:
    seen = (each for look in OBSERVATIONS[proof] for suspect in suspects for each in look(suspect))
    return (Finding(proof, *each) for each in islice(seen, 1))


OBSERVATIONS: dict[Proof, list[Observation]] = {
    Proof.MISTAKE_IN_THE_RUN: [
        one_turn_only,
        stuck_loop,
        no_base_case,
        same_call_again,
        hidden_function,
        shrinking_list,
        nothing_to_pick,
    ],
    Proof.SYMPTOM: [no_value_yet, past_the_end, work_not_used, never_true],
}
