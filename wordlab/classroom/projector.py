"""Every board, one at a time, in large type. The lesson view shows it as a notebook."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from wordlab import ghost, guess, journey
from wordlab.exercises import class_results, quiz
from wordlab.journey.views.search_chooser import SearchChooser

BOARDS: dict[str, Callable[[], Any]] = {
    "Guess": guess.board,
    "Decision tree": guess.tree,
    "Ghost": ghost.board,
    "Minimax": ghost.watch,
    "Journey": journey.board,
    "Puzzle": partial(journey.puzzle, familiar=True),
    "Search": SearchChooser,
    "Quiz": partial(quiz, "mixed"),
    "Class": class_results,
}


def projector() -> Any:
    """A board is made when its tab is first chosen, so that the first is ready soon."""
    tabs = ipywidgets.Tab([ipywidgets.VBox() for _ in BOARDS], titles=list(BOARDS))

    def fill(_change: object = None) -> None:
        if not (place := tabs.children[tabs.selected_index]).children:
            place.children = [BOARDS[tabs.titles[tabs.selected_index]]()]

    tabs.observe(fill, "selected_index")
    fill()
    return tabs
