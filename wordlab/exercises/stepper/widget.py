"""Steps through a learner's own code: its line, its variables, its calls and the game's picture."""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from wordlab.common.algorithms import title_of
from wordlab.common.errors import Refusal
from wordlab.common.phrases import shorten
from wordlab.exercises import scenes
from wordlab.exercises.cases import Case, Spy, Wrong, fresh, work
from wordlab.exercises.catalogue import exercise_named, is_exercise
from wordlab.exercises.exercise import Exercise
from wordlab.exercises.scenes.scene import Scene
from wordlab.exercises.stepper.code_view import CodeView, call_in_short, most_lines
from wordlab.exercises.stepper.offer import CodeAssets
from wordlab.exercises.stepper.offer import WatchButton as WatchButton
from wordlab.running.crashes import is_worth_showing
from wordlab.running.program import Function, Program, clear_caches, is_learners_function
from wordlab.running.recording import MOST_MOMENTS, Moment, Recording, record
from wordlab.running.values import brief
from wordlab.ui.boards.controls import classed
from wordlab.ui.boards.stepper import Step, Stepper
from wordlab.ui.pictures.picture import Picture

STEPS = 200_000  # Far more than can be shown, since one line can take many.
Draw = Callable[[Scene], Picture | None]


class CodeStepper(Stepper):
    def __init__(
        self, title: str, recording: Recording, case: Case, log: list[Any], draw: Draw | None
    ) -> None:
        moments = recording.moments
        if not moments:
            fault = recording.outcome.crash
            raise Refusal(f"None of your lines ran{f': it {fault}' if fault else ''}.")

        def step_at(position: int) -> Step:
            moment = moments[position]
            picture = draw and draw(
                Scene(case.arguments, moments[: position + 1], log[: moment.note])
            )
            variables = [
                (name, brief(value, 12, 50))
                for name, value in moment.variables.items()
                if is_worth_showing(name, value)
            ]
            changed = _changed(moments[:position], moment)
            view = CodeView(
                picture or Picture(""),
                call_in_short(moment.stack[-1]),
                variables,
                "",
                moment,
                changed,
            )
            return Step(view, _just_printed(moments, position) + _caption(recording, position))

        super().__init__(title, len(moments) - 1, step_at)
        self._set_heading(
            title, "▶ marks the line that runs next, and * a variable that has just changed."
        )
        self._header.children += (CodeAssets(),)
        classed(self, "wl-watch")
        if not self.picture.network.nodes:
            classed(self, "wl-no-picture")
            # Room for its longest function, so that Next stays under the finger.
            self._facts.layout.min_height = f"{max(most_lines(moments), 7) * 1.15 + 0.6:.1f}em"


def _changed(earlier: list[Moment], now: Moment) -> list[str]:
    before = next((m for m in reversed(earlier) if len(m.stack) <= len(now.stack)), None)
    if before is None or before.returning or len(before.stack) < len(now.stack):
        return []
    return [
        n for n, v in now.variables.items() if brief(before.variables.get(n), 99) != brief(v, 99)
    ]


def _just_printed(moments: list[Moment], position: int) -> str:
    new = moments[position].printed[len(moments[position - 1].printed) :].strip()
    return f"It printed {brief(new)}. " if new else ""


def _caption(recording: Recording, position: int) -> str:
    moment, outcome = recording.moments[position], recording.outcome
    if moment.returning:
        return f"{call_in_short(moment.stack[-1])} returns {shorten(brief(moment.value), 150)}."
    if position == len(recording.moments) - 1:
        if recording.cut_short:
            return f"It goes on, but only the first {MOST_MOMENTS:,} steps can be shown."
        if isinstance(outcome.error, Wrong):
            return f"It was stopped here. {outcome.error.problem}".replace("`", "")
        if crash := outcome.crash:
            return f"Here it {crash.what}. {crash.meaning}".replace("`", "")
    deeper = position == 0 or len(moment.stack) > len(recording.moments[position - 1].stack)
    return (
        f"{call_in_short(moment.stack[-1])} begins." if deeper else f"Line {moment.line} runs next."
    )


def _stepper(
    title: str, call: Function, function: Function, case: Case, draw: Draw | None, over: list[str]
) -> Stepper:
    arguments = fresh(case.arguments)
    log = next((each.log for each in arguments if isinstance(each, Spy)), [])
    recording = record(work(call, function, arguments), STEPS, log.__len__, over)
    return CodeStepper(title, recording, case, log, draw)


def watch_case(exercise: Exercise, function: Function, case: Case) -> Stepper:
    helpers = Program(function).functions if is_learners_function(function) else {}
    # An earlier exercise that passes its own check is not worth stepping through again.
    trusted = [
        name
        for name in list(helpers)[1:]
        if is_exercise(name) and exercise_named(name).accepts(helpers[name])
    ]
    title = f"Your {exercise.name}"
    return _stepper(title, exercise.call, function, case, exercise.picture or scenes.items, trusted)


def watch_code(
    function: Function,
    *arguments: Any,
    tree: Sequence[str] | None = None,
    graph: Sequence[str] | None = None,
) -> Stepper:
    """Step through any function of your own. `tree` or `graph` is a list of words to draw it on."""
    from wordlab.exercises.scenes import graphs, trees

    if not is_learners_function(function):
        raise Refusal(
            "Give watch_code a function of your own, with no brackets, and then its inputs."
        )
    clear_caches(function)
    draw: Draw = scenes.items
    if tree:
        draw = partial(trees.tree_of_words, words=tree)
    elif graph:
        draw = partial(graphs.graph_of_words, words=graph)
    return _stepper(
        f"Watch {title_of(function)}", operator.call, function, Case(arguments), draw, []
    )
