"""Steps through any algorithm, forwards and backwards, and can ask the class to predict."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import ipywidgets

from wordlab.common.errors import Refusal
from wordlab.ui.boards.controls import set_visible
from wordlab.ui.boards.panel import Panel, View


@dataclass(frozen=True)
class Step:
    """`answer` is the choice that predicts the next step, if the class must predict it."""

    view: View
    caption: str
    answer: str | None = None


class Stepper(Panel):
    """Shows `step_at(0)` to `step_at(last)`. Only the step on show is ever drawn."""

    def __init__(
        self, title: str, last: int, step_at: Callable[[int], Step], choices: Sequence[str] = ()
    ) -> None:
        how = "Predict each step to reveal it. " if choices else ""
        super().__init__(title, f"{how}Move with Next and Back, or the arrow keys.", typing=False)
        self._predicts = bool(choices)
        self._slider = ipywidgets.IntSlider(readout=False, tooltip="Step")
        self._slider.observe(self._slid, "value")
        set_visible(self._slider, not choices)
        self._side.children += (self._slider,)
        self._add_controls(
            self._button(choice, partial(self._predict, choice), "wl-main") for choice in choices
        )
        emphasis = [] if choices else ["wl-main"]
        self._add_controls(
            [
                self._button("Start", lambda: self._go(0)),
                self._button(
                    "◂ Back", lambda: self._go(self.position - 1), "wl-key-ArrowLeft", "wl-repeats"
                ),
                self._button(
                    "Next ▸",
                    lambda: self._go(self.position + 1),
                    "wl-key-ArrowRight",
                    "wl-repeats",
                    *emphasis,
                ),
                self._button("End", lambda: self._go(self._last)),
            ]
        )
        self._begin(last, step_at)
        self._redraw()

    def go_to(self, position: int) -> None:
        """Show a step. Negative numbers count from the end, as they do in a list."""
        self._attempt(lambda: self._go(position + self._last + 1 if position < 0 else position))

    def predict(self, choice: str) -> None:
        """Do what pressing this choice does."""
        self._attempt(lambda: self._predict(choice))

    def _begin(self, last: int, step_at: Callable[[int], Step]) -> None:
        self._last, self._step_at = last, step_at
        self._unlocked = 0 if self._predicts else last
        self._go(0)
        self._slider.max = last

    def _slid(self, change: dict[str, int]) -> None:
        if change["new"] != self.position:
            self.go_to(change["new"])

    def _go(self, wanted: int) -> None:
        wanted = max(0, min(wanted, self._last))
        self.position: int = min(wanted, self._unlocked)
        self._step = self._step_at(self.position)
        self._slider.value = self.position
        self._say(("Predict first. " if wanted > self._unlocked else "") + self._step.caption)

    def _predict(self, choice: str) -> None:
        answer = self._step.answer
        if answer is None:
            raise Refusal("There is nothing left to predict.")
        self._unlocked = max(self._unlocked, self.position + 1)
        self._go(self.position + 1)
        verdict, tone = ("Yes.", "good") if choice == answer else ("No.", "bad")
        self._say(f"{verdict} {self._step.caption}", tone)

    def _still(self) -> tuple[View, str]:
        """On paper, the first step shows nothing. Show the last that needs no prediction."""
        step = self._step_at(self._unlocked)
        return step.view, step.caption

    def _view(self) -> View:
        counter = ("Step", f"{self.position:,} of {self._last:,}")
        return replace(self._step.view, facts=[counter, *self._step.view.facts])
