"""Spook by hand, on a list short enough to show."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from wordlab.common.errors import IllegalMove, Refusal
from wordlab.common.phrases import count, quoted
from wordlab.ghost.contest.bots import pruning
from wordlab.ghost.contest.referee import Entrant
from wordlab.ghost.contest.rules import added, holds, pile_of
from wordlab.ghost.contest.turns import small_deal
from wordlab.ghost.views.masking import masked
from wordlab.ui.boards.panel import Panel, View
from wordlab.ui.pictures.picture import HEIGHT, WIDTH, Picture
from wordlab.words import WordSource
from wordlab.words.wordlist import tidy

WORDS = "bread bring cart crane garden grape night plant print tiger train winter".split()  # noqa: SIM905
ACROSS, MOST_WORDS = 3, 24
RULE = (
    "Add a letter to the pile. One word must hold them all, in any order. Finish it and you lose."
)


class Position(NamedTuple):
    pile: str
    message: str
    winner: str = ""
    tone: str = ""


START = Position("", "You start. Type a letter and press Enter.")


class SpookBoard(Panel):
    def __init__(self, words: WordSource, seed: int | None) -> None:
        self._deal, self._rng = small_deal(words, ""), Random(seed)
        if len(self._deal.words) > MOST_WORDS:
            raise Refusal(f"This board shows every word, so it takes at most {MOST_WORDS}.")
        super().__init__("Spook", RULE)
        self._add_controls(
            [self._button("Undo", self._undo), self._button("New game", self._begin)]
        )
        self._history = [START]
        self._say(START.message)
        self._redraw()

    def _reach(self, position: Position) -> None:
        self._history.append(position)
        self._say(position.message, position.tone)

    def _begin(self) -> None:
        if self._history[-1] == START:
            self._history.pop()  # A second press must not bury the last game deeper.
        self._reach(START)

    def _undo(self) -> None:
        if len(self._history) == 1:
            raise IllegalMove("There is nothing to undo.")
        self._history.pop()
        self._say(f"Undone. {self._history[-1].message}")

    def _entered(self, text: str) -> None:
        letter, deal, now = tidy(text), self._deal, self._history[-1]
        if now.winner:
            raise IllegalMove("This game is over. Press New game.")
        if len(letter) != 1:
            raise IllegalMove(f"Play one letter, not {quoted(text)}.")
        pile = pile_of(now.pile + letter)
        if pile not in deal.grown(now.pile):
            raise IllegalMove(f"No word holds the pile with {quoted(letter)} added. Try another.")
        if word := deal.spelled.get(pile):
            said = f'You finished "{masked(word)}", so you lose.'
            self._reach(Position(pile, said, "The computer", "bad"))
        elif not deal.moves(pile):
            word = deal.ending(pile)
            said = f'The computer had to finish "{masked(word)}". You win!'
            self._reach(Position(pile_of(word), said, "You", "good"))
        else:
            reply = Entrant(pruning).move(deal, pile, str(self._rng.random())).pile
            said = f'You added "{letter}", and the computer added "{added(pile, reply)}".'
            self._reach(Position(reply, said))

    def _view(self) -> View:
        words, now = self._deal.words, self._history[-1]
        left = [word for word in words if holds(word, now.pile)]
        picture = word_grid(words, left, now.pile)
        fact = ("Winner", now.winner) if now.winner else ("Words left", str(len(left)))
        return View(picture, masked(now.pile) or "Empty pile", [fact], "a letter")


def word_grid(
    words: Sequence[str], left: Collection[str], played: str, why: str = "still holds the pile"
) -> Picture:
    picture = Picture(
        f"{count(len(words), 'word')}, of which {len(left)} can still be spelled",
        f"A word in a bold box {why}. Its letters that have been played are capitals.",
    )
    across = ACROSS if len(words) <= MOST_WORDS else ACROSS + 1
    rows = -(-len(words) // across)
    for place, word in enumerate(words):
        row, column = divmod(place, across)
        x, y = WIDTH * (column + 0.5) / across, HEIGHT * (row + 0.5) / rows
        label = masked(word)
        for letter in played if word in left else "":
            label = label.replace(letter, letter.upper(), 1)
        picture.node(word, label, x, y, "marked" if word in left else "muted", size=28)
    return picture


def board(words: WordSource = WORDS, *, seed: int | None = None) -> SpookBoard:
    """Play Spook against the computer, with every word on show."""
    return SpookBoard(words, seed)
