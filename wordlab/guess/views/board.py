"""The Guess the Number widget."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import ipywidgets

from wordlab.common.errors import IllegalMove
from wordlab.common.phrases import count, name_of
from wordlab.guess.bots import GUESSERS, Guesser, binary
from wordlab.guess.match import Match
from wordlab.guess.rules import CORRECT, HIGHER, LOWER, Contradiction, Game, Turn
from wordlab.guess.views.pictures import intervals, span
from wordlab.ui.boards.board import Board, Bookmark
from wordlab.ui.boards.controls import dropdown, row, set_visible, switch
from wordlab.ui.boards.panel import View

HELP = "One side keeps a number. The other guesses, and hears higher, lower or correct."
ROLE_NAMES = {"The computer": "computer", "You": "person", "Each in turn": "alternate"}


class GuessBoard(Board):
    def __init__(self, match: Match) -> None:
        super().__init__("Guess the Number", HELP)
        answers = {"▲ Higher": HIGHER, "▼ Lower": LOWER, "✓ Correct": CORRECT}
        self._answers = self._add_controls(
            self._button(label, partial(self._reply, reply), "wl-main")
            for label, reply in answers.items()
        )
        self._onwards = self._add_controls(
            [self._button("Next round", self._next_round, "wl-main")]
        )
        self._second_thoughts = row([self._button("", self._take_back_doubted)])
        # It goes above the field, or it would appear under the pointer, where the answers were.
        facts, status, *others = self._side.children
        self._side.children = (facts, status, self._second_thoughts, *others)
        self._seed = match.seed  # Undo never turns it back, so no secret is set twice.
        self._advance(match)
        self._redraw()

    @property
    def game(self) -> Game:
        """The round on show."""
        return self._match.game

    def _advance(self, match: Match) -> None:
        self._match, game = match, match.game
        self._doubt(None)
        if not match.computer_guessing:
            comparison = f" {match.comparison()}" if game.found else ""
            self._say(match.feedback() + comparison, "good" if game.found else "")
        elif game.found:
            tries = count(game.tries, "try", "tries")
            self._say(f"Your number was {game.low:,}! I guessed it in {tries}.", "good")
        else:
            opening = "" if game.tries else f"Think of a number from 1 to {game.maximum:,}. "
            self._say(f"{opening}Is it {match.question:,}, or is your number higher or lower?")
        set_visible(self._answers, match.question is not None)
        set_visible(self._onwards, game.found)

    def _doubt(self, earlier: Turn | None) -> None:
        """Offer to take back an earlier answer, or stop offering."""
        self._doubted = earlier
        set_visible(self._second_thoughts, earlier is not None)
        if earlier:
            self._second_thoughts.children[0].description = f'Take back "{earlier.said}"'

    def _take_back_doubted(self) -> None:
        if self._doubted:
            self._advance(self._match.take_back(self._doubted))

    def _entered(self, text: str) -> None:
        if self.game.found:
            if text.strip():
                raise IllegalMove("This round is over: press Enter alone for the next one.")
            self._next_round()
        elif self._doubted and text.strip().lower() in ("b", "back"):
            self._take_back_doubted()
        elif self._match.computer_guessing:
            self._reply(text)
        else:
            self._advance(self._match.guess(text))

    def _reply(self, reply: str) -> None:
        try:
            self._advance(self._match.reply(reply))
        except Contradiction as caught:
            self._doubt(caught.earlier)
            onwards = "Answer again, or take that back." if caught.earlier else "Answer again."
            raise IllegalMove(f"{caught} {onwards}") from None

    def _next_round(self) -> None:
        self._advance(self._match.next_round())
        self._live.reset_view()

    def _undo(self) -> None:
        before = self._match
        self._advance(before.undo())
        if before.game.tries and self._match.tries == before.tries:
            self._say(f"Undone, but you heard the answer, so it still counts. {self.message}")

    def _bookmark(self) -> Bookmark:
        return Bookmark(self._match.moves, partial(self._advance, self._match))

    def _new_game(self) -> None:
        old = self._match
        self._start(old.game.maximum, old.role, old.guesser, old.against_adversary)

    def _start(self, maximum: int | str, role: str, guesser: Guesser, adversary: bool) -> None:
        self._advance(Match(maximum, role, guesser, adversary, self._seed + 1))
        self._seed += 1

    def _settings(self) -> tuple[Iterable[Any], Callable[[], None]]:
        match = self._match
        guessers = GUESSERS | {name_of(match.guesser): match.guesser}
        maximum = ipywidgets.Text(f"{match.game.maximum:,}", description="Maximum")
        role = dropdown("Who guesses", ROLE_NAMES, match.role)
        guesser = dropdown("Its method", list(guessers), name_of(match.guesser))
        adversary = switch("When you guess, face the adversary", match.against_adversary)

        def apply() -> None:
            self._start(maximum.value, role.value, guessers[guesser.value], adversary.value)

        return [maximum, role, guesser, adversary], apply

    def _view(self) -> View:
        match, game = self._match, self.game
        if game.found:
            headline, prompt = f"It was {game.low:,}", "Enter: next round"
        elif match.computer_guessing:
            headline, prompt = (
                f"Is it {match.question:,}?",
                "h, l, c or b (back)" if self._doubted else "h, l or c",
            )
        else:
            headline, prompt = "Your guess?", "A number"
        facts = [("Possible", span(game.low, game.high)), ("Tries", f"{match.tries:,}")]
        if match.role == "alternate":
            facts += match.tally().items()
        return View(intervals(game, match.question), headline, facts, prompt)


def board(
    maximum: int | str = 100,
    *,
    role: str | None = None,
    guesser: Guesser = binary,
    adversary: bool = False,
    seed: int | None = None,
) -> GuessBoard:
    """Play Guess the Number. `role` says who guesses: "computer", "person" or "alternate".

    With `adversary`, the person guesses against a keeper who never fixes a number.
    """
    return GuessBoard(Match(maximum, role, guesser, adversary, seed))
