"""Reasons that need no edit to the code. Most show in what the function does when called."""

import ast
from collections.abc import Iterator
from functools import partial
from inspect import unwrap
from linecache import getline
from typing import Any

from wordlab.exercises.cases import Call, Case, Spy, fresh, work
from wordlab.exercises.comparison import same
from wordlab.exercises.diagnosis.closeness import outcome
from wordlab.exercises.diagnosis.trials import LARGE, SAMPLE, Trials
from wordlab.exercises.errors import Raised
from wordlab.exercises.exercise import Exercise
from wordlab.running.crashes import Crash, values_on
from wordlab.running.meter import TooSlow
from wordlab.running.program import CHANGEABLE, Function, Program, default_arguments
from wordlab.running.recording import record
from wordlab.running.values import brief

LETTERED = {"true": True, "false": False, "none": None}


def known_mistake(trials: Trials, function: Function) -> str:
    """Advice for a general slip, such as print for return, or for a known wrong version."""
    if plain := next(_plain_to_see(trials), ""):
        return plain
    alike, calls = dict(trials.exercise.mistakes), list[Call]()
    for case in _small_cases(trials):
        if not alike or (trials.spent and len(calls) > SAMPLE):
            break
        calls.append(trials.call(function, case))
        seen = outcome(calls[-1])
        alike = {each: alike[each] for each in alike if outcome(trials.call(each, case)) == seen}
    # Two mistakes that look the same from outside, or one that always gives None, prove nothing.
    informative = any(call.value is not None or call.run.error or call.effects for call in calls)
    told = set(alike.values())
    return told.pop() if len(told) == 1 and informative and calls[0].failed else ""


def _small_cases(trials: Trials) -> list[Case]:
    failed = trials.failure.case
    return [case for case in trials.cases if case is failed or not trials.is_large(case)]


def _plain_to_see(trials: Trials) -> Iterator[str]:
    failure = trials.failure
    if not failure.is_wrong_in_value:
        return
    value, expected, printed = failure.value, failure.expected, failure.run.printed.strip()
    spaced = " ".join(map(str, expected)) if isinstance(expected, tuple) else None
    if value is None and printed and printed.splitlines()[-1] in (str(expected), spaced):
        yield "It prints the right answer, but does not hand it back. Use `return`, not `print`."
    if isinstance(value, str) and LETTERED.get(value.lower(), ...) is expected:
        yield f"`{value!r}` in quotes is a string. Return `{expected}` itself, with no quotes."
    if isinstance(value, str) and value != expected == value.strip(" .!").lower():
        yield f"The answer must be spelled exactly `{expected!r}`. Capitals and spaces count."


def one_answer(trials: Trials, function: Function) -> str:
    cases, answer = _small_cases(trials), brief(trials.failure.value)
    calls = (trials.call(function, case) for case in cases)
    is_the_fault = trials.failure.value is not None and trials.failure.is_wrong_in_value
    alike = (not call.run.error and brief(call.value) == answer for call in calls)
    if is_the_fault and len(cases) > 9 and all(alike):
        return f"It returns `{answer}` whatever it is given, but the answer depends on that."
    return ""


def loop_with_no_exit(trials: Trials, program: Program) -> str:
    tree = program.tree
    if tree is None or not isinstance(trials.failure.run.error, TooSlow):
        return ""
    for loop in (node for node in ast.walk(tree) if isinstance(node, ast.While)):
        has_exit = any(isinstance(node, ast.Return | ast.Break) for node in ast.walk(loop))
        if ast.unparse(loop.test) == "True" and not has_exit:
            return "The `while True:` loop has no `return` or `break` in it, so it never ends."
    return ""


def unused_input(trials: Trials, program: Program) -> str:
    """An unused input, if changing it alone changes the answer or it is a Spy the solution uses."""
    exercise, tree = trials.exercise, program.tree
    if tree is None:
        return ""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for place, name in enumerate(arg.arg for arg in tree.args.args):
        if name not in used and any(_depends_on(place, exercise, c) for c in exercise.cases[:30]):
            return f"It never uses its input `{name}`, and the answer depends on that."
    return ""


def _depends_on(place: int, exercise: Exercise, case: Case) -> bool:
    def others(each: Case) -> tuple[Any, ...]:
        return each.arguments[:place] + each.arguments[place + 1 :]

    solved = exercise.solved(case)
    if any(isinstance(given, Spy) and given.log for given in solved.arguments[place : place + 1]):
        return True
    twins = (twin for twin in exercise.cases if same(others(twin), others(case)))
    return any(
        exercise.try_on(lambda *_: solved.value, twin, LARGE).failed
        for twin in twins
        if twin is not case
    )


def kept_between_calls(trials: Trials, program: Program) -> str:
    """It passes if one list, set or dictionary starts empty for each case."""
    for name, value in program.shared.items():
        anew = partial(_anew, program, name)
        if value and trials.mends(anew) and trials.breaks_nothing(anew):
            return (
                f"`{name}` is made once for the whole class, so each new object finds what the "
                f"last one left in it. Make `self.{name}` inside `__init__`."
            )
    defaults = {
        name: value
        for function in program.functions.values()
        for name, value in default_arguments(unwrap(function)).items()
    }
    outside = {name: program.names.get(name) for name in program.used}
    for name, value in (outside | defaults).items():
        if type(value) in CHANGEABLE and value and trials.passes(partial(_anew, program, name)):
            if name in defaults:
                return (
                    f"The default value of `{name}` is made only once, so every call shares it "
                    "and finds what the last left. Give it the default None, and make it inside."
                )
            return (
                f"`{name}` is made outside the function, so each call finds what the last one "
                "left in it. Make it inside."
            )
    return ""


def _anew(program: Program, empty: str, *arguments: Any) -> Any:
    return program.copy(empty=empty)(*arguments)


def where_it_returned(exercise: Exercise, failure: Call, program: Program) -> Crash | None:
    if not failure.is_wrong_in_value or failure.run.steps > LARGE:
        return None
    function, arguments = program.copy(), fresh(failure.case.arguments)
    recording = record(work(exercise.call, function, arguments), 20 * LARGE)
    if recording.cut_short or not recording.moments or recording.outcome.error:
        return None
    last = recording.moments[-1]
    line = getline(last.code.co_filename, last.line).strip()
    return Crash("", "", last.code.co_name, last.line, line, values_on(line, last.variables))


def no_return(failure: Call, returned: Crash | None) -> str:
    is_wanted = not isinstance(failure.expected, Raised)
    if (
        is_wanted
        and failure.value is None
        and returned
        and returned.line
        and "return" not in returned.line
    ):
        if returned.line.startswith("print("):
            return "It prints, but does not hand anything back. Use `return`, not `print`."
        return "It got to its end without meeting a `return`, so it gave None."
    return ""
