"""A recursive function, run by the code stepper's recorder: each call, and what it returns."""

import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from importlib import resources
from random import Random
from typing import Any

from wordlab.common.phrases import listed
from wordlab.exercises.quizzes.problem import EMPTY, Blank, Diagnosis, Given, Problem, Slip, each
from wordlab.exercises.quizzes.sampling import familiar, related_words, tree_with
from wordlab.ghost.views.own_trie import draw_prefixes
from wordlab.running.recording import record
from wordlab.ui.pictures.palette import box_width
from wordlab.ui.pictures.picture import Picture

RULE = "Write down each call as it is made. A call returns only after the calls that it makes."
TREE_RULE = f"{RULE} The leaves are the words, and below() goes from left to right."
LEGEND = "filled: running   bold: waiting"
BUDGET = 10_000


@dataclass(frozen=True)
class Event:
    """A call that begins, or one that returns. A call is known by its argument."""

    stack: tuple[str, ...]
    value: int | str | None = None

    @property
    def call(self) -> str:
        return self.stack[-1]


Drawing = Callable[[list[Event], str], Picture]  # From the events so far, and the running call.


@cache
def _functions() -> list[dict[str, Any]]:
    text = (resources.files(__package__) / "recursion.toml").read_text(encoding="utf-8")
    return list(tomllib.loads(text)["function"])


def draft(rng: Random, level: int) -> Problem | None:
    function = rng.choice([each for each in _functions() if each["level"] == level])
    code, letters = function["code"].strip(), function.get("letters")
    name = code.removeprefix("def ").partition("(")[0]
    words = [rng.choice(familiar(letters, letters))] if letters else related_words(rng, 4, 3)
    tree = tree_with(words)
    first = words[0] if letters else words[0][0]
    events = _events(code, name, first, {"words": words, "below": tree.next_fragments})
    calls = [event.call for event in events if event.value is None]
    answers = {event.value for event in events} - {None}
    if (
        len(answers) < 3
        or len(calls) > 8
        or not (letters or len(list(tree.next_fragments(first))) > 1)
    ):
        return None
    draw: Drawing = partial(_draw_stack, name) if letters else partial(_draw_tree, calls)
    entries: list[Given | Blank] = [Given((0, 0), f'"{first}"')]
    for n, event in list(enumerate(events))[1:]:
        row = calls.index(event.call)
        if event.value is not None:
            entries.append(_returning(row, name, events, n, draw))
        else:
            entries.append(_calling(row, name, events[:n], event, draw, [] if letters else calls))
    return Problem(
        f'Trace {name}("{first}").',
        RULE if letters else TREE_RULE,
        ["call with", "returns"],
        entries,
        f"The first call was the last of the {len(calls)} to return.",
        partial(draw, events, "(none)"),
        {} if letters else {f"({call[1:]})": call for call in calls},
        code,
        needs_picture=not letters,
    )


def _events(code: str, name: str, first: str, names: dict[str, Any]) -> list[Event]:
    exec(compile(code, "<quiz>", "exec"), names)
    events = (
        Event(tuple(call.arguments[0] for call in moment.stack), moment.value)
        for moment in record(partial(names[name], first), BUDGET).moments
    )
    return list(dict.fromkeys(events))  # A call's first line stands for its beginning.


def _calling(
    row: int, name: str, past: list[Event], event: Event, draw: Drawing, nodes: list[str]
) -> Blank:
    caller, call = event.stack[-2:]
    made = [each.call for each in past]

    def diagnoses() -> Iterator[Diagnosis]:
        yield caller, Slip("no smaller problem", "A call with the same argument would never end.")
        yield from each(made, Slip("a call made twice", "That one has been made already."))
        if nodes:
            yield from each(
                (node for node in nodes if len(node) < len(call)),
                Slip("level by level", "A call finishes all that is below it before the next."),
            )
            yield from each(
                (node for node in nodes if node.startswith(call)),
                Slip("a call skipped", "Each call goes down just one level."),
            )
        else:
            cut = len(caller) - len(call)
            yield (
                caller[:-cut] or EMPTY,
                Slip("the wrong end cut off", f"[{cut}:] drops the front."),
            )
            yield caller[:cut], Slip("the slice misread", f"[{cut}:] keeps all from index {cut}.")

    return Blank(
        (row, 0),
        "Which fragment gets the next call?"
        if nodes
        else f'{name}("{caller}") makes a call. With which string?',
        [call or EMPTY],
        partial(draw, past, past[-1].call if past[-1].value is None else caller),
        f'{name}("{caller}") now waits for {name}("{call}").',
        f'The loop in {name}("{caller}") has more to do.' if nodes else "Work out the slice.",
        list(diagnoses()),
        words=nodes,
        buttons=[] if nodes else [EMPTY],
        is_string=True,
    )


def _returning(row: int, name: str, events: list[Event], n: int, draw: Drawing) -> Blank:
    event = events[n]
    inner = [e.value for e in events[:n] if e.stack[:-1] == event.stack and e.value is not None]
    value, is_string = event.value, isinstance(event.value, str)
    ignored = Slip("the inner answer ignored", "Use what came back from the call that it made.")
    passed_on = Slip("the inner answer passed on as it is", "This call adds a part of its own.")
    diagnoses: list[Diagnosis] = []
    if not inner:
        base = Slip("the base case misread", "No call is made, so read the first return.")
        diagnoses = each([0, 1, "", event.call], base)
    elif isinstance(value, str):
        rest = str(inner[0])
        own = value.replace(rest, "", 1)
        swapped = Slip("joined in the wrong order", "Look at which side of + each part is on.")
        diagnoses = [(rest, passed_on), (own, ignored), *each([rest + own, own + rest], swapped)]
    elif isinstance(value, int):
        total = sum(map(int, inner))
        one_branch = Slip("only one branch counted", "The loop adds up every call that it makes.")
        diagnoses = [(total, passed_on), *each(inner, one_branch), (value - total, ignored)]
    whole = Slip("the first call's answer given", f'This call knows only "{event.call}".')
    diagnoses.append((events[-1].value, whole))
    came_back = listed(f'"{each}"' if is_string else str(each) for each in inner)
    return Blank(
        (row, 1),
        f'What does {name}("{event.call}") return?',
        [str(value) or EMPTY],
        partial(draw, events[:n], event.call),
        f"It built that from {came_back}." if inner else "That is the base case.",
        f"It got back {came_back}. Go on from there." if inner else "This is the base case.",
        [(str(wrong) or EMPTY, slip) for wrong, slip in diagnoses],
        buttons=[EMPTY] * is_string,
        is_string=is_string,
    )


def _look(call: str, past: list[Event], running: str) -> tuple[str, str]:
    """What a call has returned, if it has, and its style."""
    values = [event.value for event in past if event.call == call]
    if len(values) == 2:
        return f'"{values[1]}"' if isinstance(values[1], str) else str(values[1]), "good"
    return "", "current" if call == running else "marked" if values else "muted"


def _draw_tree(calls: list[str], past: list[Event], running: str) -> Picture:
    def look(after_first_letter: str) -> tuple[str, str]:
        call = calls[0] + after_first_letter
        value, style = _look(call, past, running)
        return f"{call}\n{value}".strip(), style

    legend = f"{LEGEND}   below: returned"
    return draw_prefixes([call[1:] for call in calls], look, "The tree of calls", legend)


def _draw_stack(name: str, past: list[Event], running: str) -> Picture:
    picture = Picture("The calls so far, each below its caller", f"{LEGEND}   →: returned")
    picture.frame = (-20, -25, 500, 235)
    for depth, call in enumerate(dict.fromkeys(event.call for event in past)):
        value, style = _look(call, past, running)
        label = f'{name}("{call}")' + (f" → {value}" if value else "")
        picture.node(f"call {depth}", label, 16 * depth + box_width(label) / 2, 42 * depth, style)
    return picture
