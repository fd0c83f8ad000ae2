"""Judges what a program prints. It gives the program a keyboard, if it reads `input()`."""

import re
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from wordlab.common.phrases import count, shorten
from wordlab.exercises.cases import Call, Spy, Wrong
from wordlab.running.environment import Printed
from wordlab.running.program import Function


class Typed(Spy):
    """The last part of an input: what is typed, a line for each call of `input()`."""

    def __init__(self, *lines: object) -> None:
        super().__init__()
        self.lines = [str(line) for line in lines]
        self.size = len(self.lines)

    def shown(self, name: str, arguments: str) -> str:
        return f"{name}({arguments}), typing {', then '.join(map(repr, self.lines)) or 'nothing'}"

    def lend(self, function: Function) -> Function:
        def with_keyboard(*arguments: Any) -> Any:
            if isinstance(screen := sys.stdout, Printed):
                screen.keyboard = lambda prompt="": self._next_line(screen, prompt)
            return function(*arguments)

        return with_keyboard

    def _next_line(self, screen: Printed, prompt: object) -> str:
        if len(self.log) == len(self.lines):
            wanted = f"{count(len(self.lines), 'call')} of input()"
            self.protest(
                Wrong(wanted, "It asks for more than is typed.", "it called input() again")
            )
        is_mid_line = screen.text[-1:] not in ("", "\n")
        screen.write("\n" * is_mid_line)  # As pressing Enter does.
        # Some learners print their question, and then call input() with none.
        is_a_prompt = is_mid_line or not str(prompt).strip(" >:?")
        self.log.append(len(screen.text.rstrip().splitlines()) if is_a_prompt else 0)
        return self.lines[len(self.log) - 1]


@dataclass(frozen=True)
class Line:
    text: str
    may_be_a_prompt: bool


def lines_of(call: Call) -> list[Line]:
    """Spaces at the end of a line do not count, and nor do empty lines at the very end."""
    prompts = {number for spy in call.spies if isinstance(spy, Typed) for number in spy.log}
    texts = call.run.printed.rstrip().splitlines()
    return [Line(text.rstrip(), number in prompts) for number, text in enumerate(texts, 1)]


def must_print_as(solved: Call, call: Call, results: Collection[str]) -> None:
    """`results` are the lines that the solution prints on any case. None of those is a prompt."""
    wanted = [line.text for line in lines_of(solved)]
    given = list(_without_prompts(lines_of(call), wanted, results))
    for number, (ours, theirs) in enumerate(zip_longest(given, wanted), 1):
        if ours is None or theirs is None or _rounded(ours) != _rounded(theirs):
            problem = _what_differs(ours, theirs)
            if not given and call.value is not None and solved.value is None:
                problem = "It returns its answer. This one must be printed, with `print`."
            raise Wrong(_printing(number, theirs), problem, _printing(number, ours))


def _rounded(text: str) -> str:
    """The last digits of 0.20000000000000004 depend on the order in which it was worked out."""
    return re.sub(r"\d+\.\d{12,}", lambda long: str(float(f"{float(long[0]):.11g}")), text)


def _without_prompts(
    lines: list[Line], wanted: list[str], results: Collection[str]
) -> Iterator[str]:
    place = 0
    for line in lines:
        is_a_result = line.text in results or [line.text] == wanted[place : place + 1]
        if is_a_result or not line.may_be_a_prompt:
            place += 1
            yield line.text


def _printing(number: int, text: str | None) -> str:
    if text is None:
        return f"it prints only {count(number - 1, 'line')}" if number > 1 else "it prints nothing"
    return f"it prints {shorten(text, 200)!r} as line {number}"


def _what_differs(ours: str | None, theirs: str | None) -> str:
    if ours is None or theirs is None:
        return ""
    if ours.lower() == theirs.lower():
        return "Only the capital letters differ."
    return "Only the spaces differ." if "".join(ours.split()) == "".join(theirs.split()) else ""
