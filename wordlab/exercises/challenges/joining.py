"""Word Journey: the same three pairs of words for everyone to join."""

from functools import cache, lru_cache
from random import Random

from wordlab.common.errors import IllegalMove
from wordlab.exercises.challenges.game import NEXT, Game
from wordlab.journey.graph import WordGraph
from wordlab.journey.puzzles import Puzzle
from wordlab.journey.views import narration
from wordlab.journey.views.pictures import GrowingGraph
from wordlab.journey.views.puzzle_board import picture_of
from wordlab.ui.boards.panel import View

ROUNDS = 3


@lru_cache(maxsize=12)
def dealt(code: str, number: int) -> Puzzle:
    return Puzzle.from_code(f"{code} round {number}", graph=_graph(), familiar=True)


class Joining(Game):
    name, title, unit = "journey", "Word Journey", "points"
    rules = (
        f"Join {ROUNDS} pairs. Each word is one edit from a word that is there. A pair is worth "
        "1 point, or 2 with the fewest words."
    )

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.rounds: list[Puzzle] = []
        self._make(NEXT)

    def choices(self) -> list[str]:
        """A pair that is too hard can be left."""
        puzzle, onwards = self.rounds[-1], [NEXT] * (len(self.rounds) < ROUNDS)
        if puzzle.solved:
            return onwards
        near = {other for word in puzzle.words for other in _neighbours(word)}
        return [*sorted(near.difference(puzzle.words)), *onwards]

    @property
    def score(self) -> int:
        return sum(1 + (len(each.added) == each.fewest) for each in self.rounds if each.solved)

    def view(self) -> View:
        puzzle = self.rounds[-1]
        facts = [("Round", f"{len(self.rounds)} of {ROUNDS}"), ("Points", str(self.score))]
        facts.append(("Words added", f"{len(puzzle.added)} (fewest: {puzzle.fewest})"))
        return View(picture_of(puzzle, self._drawing), " – ".join(puzzle.given), facts, "A word")

    def bot_move(self, rng: Random, is_sharp: bool) -> str:
        puzzle = self.rounds[-1]
        if puzzle.solved:
            return NEXT
        to_go, joined = _distances(puzzle.given[1]), [puzzle.given[0], *dict(puzzle.added)]
        near = sorted({n for word in joined for n in _neighbours(word)}.difference(puzzle.words))
        best = min(to_go[word] for word in near) + (not is_sharp)
        return rng.choice([word for word in near if to_go[word] <= best])

    def _read(self, typed: str) -> str:
        if not typed.strip() and NEXT in self.choices():
            return NEXT
        if self.rounds[-1].solved:
            raise IllegalMove("This round is over. Press Next round.")
        return self.rounds[-1].play(typed).words[-1]

    def _make(self, move: str) -> None:
        if move == NEXT:
            self.rounds.append(dealt(self.code, len(self.rounds)))
            self._drawing, self.message = GrowingGraph(_graph()), self.rounds[-1].summary()
            return
        self.rounds[-1] = puzzle = self.rounds[-1].play(move)
        self.message = narration.joined(*puzzle.added[-1])
        if puzzle.solved:  # Its summary would name the best words, for a neighbour to copy.
            self.message, self.tone = f"{self.message} They are joined!", "good"


@cache
def _graph() -> WordGraph:
    return WordGraph()


@lru_cache(maxsize=5000)
def _neighbours(word: str) -> list[str]:
    return _graph().neighbors(word)


@lru_cache(maxsize=ROUNDS)
def _distances(goal: str) -> dict[str, int]:
    return _graph().distances([goal])
