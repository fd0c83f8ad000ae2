"""Hints that open one at a time. After the last comes the solution's lines, shuffled."""

from dataclasses import dataclass, field
from typing import Any

from wordlab.exercises.catalogue import exercise_named
from wordlab.exercises.exercise import Exercise
from wordlab.exercises.results import as_html


@dataclass(frozen=True)
class Hints:
    steps: list[str]
    _exercise: Exercise = field(compare=False)

    def _repr_html_(self) -> str:
        # Each lies inside the one before, so they open in order, even with no kernel.
        opened = (
            f"<details><summary>Hint {number} of {len(self.steps)}</summary><p>{as_html(step)}</p>"
            for number, step in enumerate(self.steps, 1)
        )
        return "".join(opened) + "</details>" * len(self.steps)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        from wordlab.exercises.parsons import HelpLadder

        still = {"text/plain": repr(self), "text/html": self._repr_html_()}
        return HelpLadder(self._exercise, still["text/html"])._repr_mimebundle_(**options) | still

    def _ipython_display_(self) -> None:
        from wordlab.ui.composite import show

        show(self._repr_mimebundle_())

    def __repr__(self) -> str:
        return f"<{len(self.steps)} hints>"


def hints(exercise: str) -> Hints:
    found = exercise_named(exercise)
    return Hints(list(found.hints), found)
