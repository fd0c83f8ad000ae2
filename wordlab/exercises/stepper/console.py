"""Plays a program that asks and prints.

A browser's Python cannot wait for a key. So each new line runs the program again from its start,
with all that has been typed so far, and with the same luck.
"""

import secrets
import sys
from dataclasses import dataclass
from html import escape
from typing import Any

from wordlab.common.algorithms import title_of
from wordlab.common.errors import Refusal
from wordlab.common.kernel import shell
from wordlab.exercises.cases import fresh
from wordlab.exercises.stepper.offer import CodeAssets
from wordlab.running.limit import run
from wordlab.running.program import Function, define, is_learners_function
from wordlab.running.seeding import seeded
from wordlab.ui.boards.controls import classed
from wordlab.ui.boards.panel import Panel, View
from wordlab.ui.pictures.picture import Picture

STEPS, LINES_SHOWN = 1_000_000, 9


class Waiting(BaseException):
    """Not an Exception, so that it gets through a learner's `except ValueError`."""


@dataclass(frozen=True)
class Screen(View):
    text: str = ""

    def html(self) -> str:
        lines = "\n".join(self.text.splitlines()[-LINES_SHOWN:])
        return f'<pre class="wl-screen">{escape(lines)}</pre>'


class Console(Panel):
    def __init__(self, function: Function, arguments: tuple[Any, ...]) -> None:
        super().__init__(f"Play {title_of(function)}", "Type a line, and press Enter.")
        self._function, self._arguments = function, arguments
        self._header.children += (CodeAssets(),)
        self._add_to_header(self._button("Start again", self._begin))
        classed(self, "wl-no-picture", "wl-console")
        self._attempt(self._begin)

    def _begin(self) -> None:
        self._typed: list[str] = []
        self._seed = secrets.token_hex()
        self._replay()

    def _entered(self, text: str) -> None:
        if not self._is_waiting:
            raise Refusal("The program has ended. Press Start again.")
        self._typed.append(text)
        self._replay()

    def _replay(self) -> None:
        left, self._is_waiting = self._typed[::-1], False

        def keyboard(prompt: object = "") -> str:
            if not self._is_waiting:
                print(prompt, end=f"{left[-1]}\n" if left else "")
            if not left:
                self._is_waiting = True
                raise Waiting
            return left.pop()

        def program() -> None:
            vars(sys.stdout)["keyboard"] = keyboard
            self._function(*fresh(self._arguments))

        with seeded(self._seed):
            outcome = run(program, STEPS)
        self._screen = outcome.printed
        if self._is_waiting:
            self._say("It is waiting for you to type.")
        elif outcome.crash and not isinstance(outcome.error, SystemExit):
            self._say(f"It {outcome.crash}. Press Start again.".replace("`", ""), "bad")
        else:
            self._say("The program has ended.", "good")

    def _view(self) -> View:
        return Screen(Picture(""), "Your program", (), "Type here", self._screen)


def run_program(function: Function, *arguments: Any) -> Panel:
    """Play a function of your own that uses `input()` and `print`, here on the page."""
    if not is_learners_function(function):
        raise Refusal(
            "Give run_program a function of your own, with no brackets, and then its inputs."
        )
    return Console(function, arguments)


def run_cell(source: str) -> Panel:
    """For the lesson view. The names that the cell makes are the notebook's, as ever."""

    def this_cell() -> None:
        define(shell().transform_cell(source), "this cell", shell().user_ns)

    return Console(this_cell, ())
