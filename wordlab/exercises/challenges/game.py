"""What every challenge is. The class code settles the deal, so the moves settle the score."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from wordlab.common.errors import IllegalMove
from wordlab.ui.boards.panel import View

MOST_MOVES = 120
NEXT = ""  # The move that ends a round, and begins the next.


class Game:
    """One learner's play. A subclass supplies what is not written here."""

    name: ClassVar[str]  # As `challenge` takes it.
    title: ClassVar[str]
    rules: ClassVar[str]
    unit: ClassVar[str]  # What its score counts.

    def __init__(self, code: str) -> None:
        self.code = code
        self.message, self.tone = "", ""
        self.turns: list[
            tuple[int, int]
        ] = []  # Each move's place among its choices, and their number.

    @property
    def is_over(self) -> bool:
        return len(self.turns) >= MOST_MOVES or not self.choices()

    def play(self, typed: str) -> None:
        if self.is_over:
            raise IllegalMove("The challenge is over. Copy your line, and send it to your teacher.")
        choices, move = self.choices(), self._read(typed)
        self.turns.append((choices.index(move), len(choices)))
        self.tone = ""
        self._make(move)

    def choices(self) -> Sequence[str]:
        """The legal moves, always in the same order."""
        raise NotImplementedError

    @property
    def score(self) -> int | None:
        """None, if only a finished game has one."""
        raise NotImplementedError

    @property
    def merit(self) -> tuple[int, ...]:
        """The greatest wins."""
        return (self.score or 0,)

    def view(self) -> View:
        raise NotImplementedError

    def bot_move(self, rng: Random, is_sharp: bool) -> str:
        """For the sample class: a good move, or else a likely one."""
        raise NotImplementedError

    def _read(self, typed: str) -> str:
        """One of the choices. Raises IllegalMove, saying why, if it is none."""
        raise NotImplementedError

    def _make(self, move: str) -> None:
        raise NotImplementedError
