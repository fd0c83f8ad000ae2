"""The buttons under a check's report."""

from collections.abc import Callable
from functools import partial
from inspect import unwrap
from typing import Any

import anywidget
import ipywidgets

from wordlab.common.errors import Refusal
from wordlab.running.program import Function, functions_in, numbered_lines
from wordlab.ui import static
from wordlab.ui.boards.controls import Status, classed, row
from wordlab.ui.composite import CompositeWidget
from wordlab.ui.source import highlighted


class CodeAssets(anywidget.AnyWidget):
    _esm = static.read("offer.js")
    _css = static.read("code.css")


class WatchButton(CompositeWidget):
    """The run is recorded only when it is pressed. After a pass, give the solution too."""

    def __init__(self, make: Callable[[], Any], model_answer: Function | None = None) -> None:
        self._status = classed(Status(), "wl-status")
        self._offers = {"▶ Watch my code run": make}
        if model_answer and (source := _source_of(model_answer)):
            self._offers["Compare with the model answer"] = partial(_model_answer, source)
        self._buttons = row(ipywidgets.Button(description=label) for label in self._offers)
        for button in self._buttons.children:
            button.on_click(self._open)
        bar = ipywidgets.VBox([self._buttons, self._status, CodeAssets()])
        super().__init__([classed(bar, "wl-board", "wl-offer")])

    def _open(self, button: Any) -> None:
        if button.disabled:
            return
        try:
            with self._status.working():
                self.children += (self._offers[button.description](),)
            button.disabled = True
        except Refusal as refusal:
            self._status.say(str(refusal), "bad")

    def __repr__(self) -> str:
        return "<Watch my code run>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        still = '<p class="wl-run-me"><i>Run the cell to watch your code.</i></p>'
        return {
            **super()._repr_mimebundle_(**options),
            "text/plain": repr(self),
            "text/html": still,
        }


def _source_of(function: Function) -> str:
    codes = (unwrap(each).__code__ for each in functions_in(function).values())
    return "\n\n".join("\n".join(numbered_lines(code, code.co_filename).values()) for code in codes)


def _model_answer(source: str) -> Any:
    said = "This is one way to write it. Yours passed too: how do they differ?"
    return classed(ipywidgets.HTML(f"<p>{said}</p>{highlighted(source)}"), "wl-model-answer")
