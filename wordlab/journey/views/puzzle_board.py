"""The widget for ladder puzzles."""

import datetime
from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets

from wordlab.journey.graph import GraphSource
from wordlab.journey.puzzles import Puzzle
from wordlab.journey.views import narration
from wordlab.journey.views.pictures import GrowingGraph
from wordlab.ui.boards.board import Board, Bookmark
from wordlab.ui.boards.controls import dropdown, switch
from wordlab.ui.boards.panel import View
from wordlab.ui.pictures.picture import Picture


class PuzzleBoard(Board):
    def __init__(self, puzzle: Puzzle, code: str, familiar: bool = False) -> None:
        super().__init__("Ladder puzzle", "")
        self._set_heading(self._title, narration.how_to_play(puzzle.graph), puzzle.graph.words)
        self._familiar = familiar
        self._start(puzzle, code)
        self._redraw()

    def _start(self, puzzle: Puzzle, code: str) -> None:
        self.puzzle, self._code, self._drawing = puzzle, code, GrowingGraph(puzzle.graph)
        self._say(puzzle.summary())

    def _entered(self, text: str) -> None:
        self.puzzle = self.puzzle.play(text)
        if self.puzzle.solved:
            self._say(self.puzzle.summary(), "good")
        else:
            self._say(narration.joined(*self.puzzle.added[-1]))

    def _undo(self) -> None:
        self.puzzle = self.puzzle.undo()
        self._say(f"Undone. {self.puzzle.summary()}")

    def _new_game(self) -> None:
        # The next code comes from this puzzle, so that a whole class moves on to the same one.
        self._from_code(self.puzzle.given[-1], len(self.puzzle.given), self._familiar)
        self._forget_settings()

    def _bookmark(self) -> Bookmark:
        puzzle, code, familiar, drawing = self.puzzle, self._code, self._familiar, self._drawing

        def restore() -> None:
            self._start(puzzle, code)
            self._familiar, self._drawing = familiar, drawing

        return Bookmark(len(puzzle.added), restore)

    def _from_code(self, code: str, size: int, familiar: bool) -> None:
        self._start(
            Puzzle.from_code(code, size, self.puzzle.graph, familiar=familiar), code.strip()
        )
        self._familiar = familiar

    def _settings(self) -> tuple[Iterable[Any], Callable[[], None]]:
        code = ipywidgets.Text(self._code, description="Code or date")
        size = dropdown("Words to join", [2, 3], len(self.puzzle.given))
        familiar = switch("Familiar words only", self._familiar)
        given = "" if self._code else " ".join(self.puzzle.given)
        own = ipywidgets.Text(given, description="Or your own words", placeholder="cold warm")
        # Only one of the two can be played, so typing in either empties the other.
        code.observe(lambda typed: typed["new"] and own.set_trait("value", ""), "value")
        own.observe(lambda typed: typed["new"] and code.set_trait("value", ""), "value")

        def apply() -> None:
            if own.value.strip():
                self._start(Puzzle(own.value.replace(",", " ").split(), self.puzzle.graph), "")
            else:
                self._from_code(code.value, size.value, familiar.value)

        return [code, size, familiar, own], apply

    def _view(self) -> View:
        puzzle = self.puzzle

        facts = [("Words added", str(len(puzzle.added))), ("Fewest possible", str(puzzle.fewest))]
        if self._code:
            facts.append(("Code", self._code + (" (familiar)" if self._familiar else "")))
        return View(picture_of(puzzle, self._drawing), " – ".join(puzzle.given), facts, "A word")


def picture_of(puzzle: Puzzle, drawing: GrowingGraph) -> Picture:
    styles = {puzzle.words[-1]: "current"} | dict.fromkeys(puzzle.given, "target")
    via: dict[str, str | None] = {**dict.fromkeys(puzzle.given), **dict(puzzle.added)}
    legend = "dashed: to be joined   filled: newest"
    return drawing.draw(via, lambda word: styles.get(word, "plain"), legend)


def puzzle(
    *words: str,
    code: str | datetime.date | None = None,
    size: int = 2,
    graph: GraphSource = None,
    familiar: bool = False,
) -> PuzzleBoard:
    """Join the two or three words given, or `size` words made from a code, or from today's date.

    With `familiar`, a code gives words that a twelve-year-old knows.
    """
    if words:
        return PuzzleBoard(Puzzle(words, graph), "")
    code = datetime.date.today() if code is None else code
    return PuzzleBoard(Puzzle.from_code(code, size, graph, familiar=familiar), str(code), familiar)
