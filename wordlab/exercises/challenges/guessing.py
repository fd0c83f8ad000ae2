"""Guess the Number: the same three secrets for everyone."""

from dataclasses import replace
from random import Random

from wordlab.common.errors import IllegalMove
from wordlab.exercises.challenges.game import NEXT, Game
from wordlab.guess.match import Match
from wordlab.guess.rules import Game as Round
from wordlab.guess.rules import read_number
from wordlab.guess.search import middle
from wordlab.guess.views.pictures import intervals, span
from wordlab.ui.boards.panel import View

MAXIMUM, ROUNDS = 1000, 3
NUMBERS = [str(number) for number in range(1, MAXIMUM + 1)]


class Guessing(Game):
    name, title, unit = "guess", "Guess the Number", "tries"
    rules = f"Find {ROUNDS} secret numbers, from 1 to {MAXIMUM:,}. The fewest tries in all wins."

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.match = Match(MAXIMUM, "person", seed=Random(f"guess {code}").randrange(10**9))
        self.message = self.match.feedback()

    @property
    def rounds(self) -> list[Round]:
        return [*self.match.earlier_rounds, self.match.game]

    def choices(self) -> list[str]:
        return [NEXT] * (len(self.rounds) < ROUNDS) if self.match.game.found else NUMBERS

    @property
    def score(self) -> int | None:
        return None if self.choices() else sum(each.tries for each in self.rounds)

    @property
    def merit(self) -> tuple[int, ...]:
        found = [each for each in self.rounds if each.found]
        return len(found), -sum(each.tries for each in found)

    def view(self) -> View:
        game = self.match.game
        facts = [
            ("Round", f"{len(self.rounds)} of {ROUNDS}"),
            ("Possible", span(game.low, game.high)),
        ]
        facts.append(("Tries in all", str(sum(each.tries for each in self.rounds))))
        view = View(intervals(game), "Your guess?", facts, "A number")
        return replace(view, headline=f"It was {game.low:,}") if game.found else view

    def bot_move(self, rng: Random, is_sharp: bool) -> str:
        low, high = self.match.game.low, self.match.game.high
        guess = middle(low, high) if is_sharp else rng.randint(low, high)
        return NEXT if self.match.game.found else str(guess)

    def _read(self, typed: str) -> str:
        if not self.match.game.found:
            return str(read_number(typed, MAXIMUM, "guess"))
        if typed.strip():
            raise IllegalMove("This round is over. Press Next round.")
        return NEXT

    def _make(self, move: str) -> None:
        self.match = self.match.guess(move) if move else self.match.next_round()
        self.message, self.tone = self.match.feedback(), "good" * self.match.game.found
