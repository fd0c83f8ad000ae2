"""Ghost and Spook. The learner begins every round, and a position always gets the same reply."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from random import Random

from wordlab.common.errors import IllegalMove
from wordlab.common.phrases import quoted
from wordlab.exercises.challenges.game import NEXT, Game
from wordlab.ghost import bots
from wordlab.ghost.contest.rules import Deal, added, holds, pile_of
from wordlab.ghost.contest.views.board import word_grid
from wordlab.ghost.rules import Game as Rules
from wordlab.ghost.search import is_winning, winning_moves
from wordlab.ghost.variants import Tree
from wordlab.ghost.views.masking import masked
from wordlab.ghost.views.picture import Folding, MoveTree
from wordlab.ui.boards.panel import View
from wordlab.ui.pictures.picture import Picture
from wordlab.words import load_words
from wordlab.words.wordlist import tidy

ROUNDS = 5
PLAYERS = ("You", "Computer")
SCORING = f"You have {ROUNDS} rounds. Each first letter that you win with is one point."


class Spelling(Game):
    """A position is the letters that have been played in a round, in their order."""

    unit = "points"

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.rounds = [""]
        self.message = "You begin. Type a letter, and press Enter."

    def letters(self, position: str) -> list[str]:
        """Those that can be played. There are none once a word has been spelled."""
        raise NotImplementedError

    def wins(self, position: str) -> bool:
        """Can whoever has just moved force a win?"""
        raise NotImplementedError

    def label(self, position: str) -> str:
        return masked(position)

    def choices(self) -> list[str]:
        return self.letters(self.rounds[-1]) or [NEXT] * (len(self.rounds) < ROUNDS)

    @property
    def score(self) -> int:
        return len({each[0] for each in self.rounds if self._is_won(each)})

    def view(self) -> View:
        facts = [("Round", f"{len(self.rounds)} of {ROUNDS}"), ("Points", str(self.score))]
        position = self.rounds[-1]
        return View(self._picture(position), self.label(position) or "Your move", facts, "A letter")

    def bot_move(self, rng: Random, is_sharp: bool) -> str:
        position = self.rounds[-1]
        good = [each for each in self.letters(position) if is_sharp and self.wins(position + each)]
        return rng.choice(good or self.choices())

    def _picture(self, position: str) -> Picture:
        raise NotImplementedError

    def _reply(self, position: str, rng: Random) -> str:
        """A winning letter, or else one that spells no word."""
        letters = self.letters(position)
        safe = [letter for letter in letters if self.letters(position + letter)]
        return rng.choice([each for each in safe if self.wins(position + each)] or safe or letters)

    def _is_won(self, position: str) -> bool:
        return len(position) % 2 == 0 and not self.letters(position)

    def _read(self, typed: str) -> str:
        if (letter := tidy(typed)) in self.choices():
            return letter
        if NEXT in self.choices():
            raise IllegalMove("This round is over. Press Next round.")
        if len(letter) != 1:
            raise IllegalMove(f"Play one letter, not {quoted(typed)}.")
        raise IllegalMove(f"No word goes on with {quoted(letter)}. Try another letter.")

    def _make(self, move: str) -> None:
        if move == NEXT:
            self.rounds.append("")
            self.message = "You begin. Try another first letter."
            return
        position = self.rounds[-1] + move
        if self.letters(position):
            position += self._reply(position, Random(f"{self.code} {position}"))
        self.rounds[-1], self.message = position, f'The computer added "{position[-1]}".'
        if self._is_won(position):
            self.message, self.tone = f"{self.message} That makes a word, so you win!", "good"
        elif not self.letters(position):
            self.message, self.tone = "That makes a word, so you lose this round.", "bad"


class Ghost(Spelling):
    name, title = "ghost", "Ghost"
    rules = f"Add a letter, but never finish a word of three letters or more. {SCORING}"

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self._start = self._deal(code)

    @staticmethod
    @lru_cache(maxsize=4)
    def _deal(code: str) -> Rules:
        return Rules(PLAYERS)

    def letters(self, position: str) -> list[str]:
        tree = self._start.tree
        return [] if tree.is_word(position) else sorted(tree.choices(position))

    def wins(self, position: str) -> bool:
        return is_winning(self._start.tree, position, len(PLAYERS))

    def _reply(self, position: str, rng: Random) -> str:
        return _simple_reply(self._start.tree, self.code, position)

    def _picture(self, position: str) -> Picture:
        path = [position[:end] for end in range(1, len(position) + 1)]
        tree = MoveTree(self._start.tree, PLAYERS, path, Folding(), verdicts=False)
        tree.picture.clicking = ""  # Looking further ahead would be a hint.
        for node in tree.picture.network.nodes:
            node["clickable"] = False
        return tree.picture


@lru_cache(maxsize=5000)
def _simple_reply(tree: Tree, code: str, position: str) -> str:
    game = reduce(Rules.play, position, Rules(PLAYERS, tree.words))
    return bots.simple(game, Random(f"{code} {position}"))


class Minimax(Ghost):
    name, title = "minimax", "Ghost with 30 words"
    rules = f"Only these words count, and the computer plays perfectly. {SCORING}"

    @staticmethod
    @lru_cache(maxsize=4)
    def _deal(code: str) -> Rules:
        games = (Rules(PLAYERS, words) for words in _deals(code, 30))
        return next(game for game in games if len(winning_moves(game)) > 1)

    def _reply(self, position: str, rng: Random) -> str:
        return Spelling._reply(self, position, rng)

    def _picture(self, position: str) -> Picture:
        words = self._start.words
        return word_grid(
            words, words.starting_with(position), position, "begins with these letters"
        )


class Spook(Spelling):
    name, title = "spook", "Spook"
    rules = f"Add a letter that one word holds with the rest, but never finish a word. {SCORING}"

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self._deal = _spook_deal(code)

    def letters(self, position: str) -> list[str]:
        return _letters_for(self._deal, pile_of(position))

    def wins(self, position: str) -> bool:
        return _pile_wins(self._deal, pile_of(position))

    def label(self, position: str) -> str:
        return masked(pile_of(position))

    def _picture(self, position: str) -> Picture:
        left = [word for word in self._deal.words if holds(word, position)]
        return word_grid(self._deal.words, left, position)


@lru_cache(maxsize=4)
def _spook_deal(code: str) -> Deal:
    deals = map(Deal, _deals(code, 12))
    return next(d for d in deals if sum(_pile_wins(d, letter) for letter in d.grown("")) > 1)


@lru_cache(maxsize=20_000)
def _letters_for(deal: Deal, pile: str) -> list[str]:
    return [] if pile in deal.spelled else [added(pile, new) for new in deal.grown(pile)]


@lru_cache(maxsize=20_000)
def _pile_wins(deal: Deal, pile: str) -> bool:
    return pile not in deal.spelled and not any(_pile_wins(deal, new) for new in deal.moves(pile))


def _deals(code: str, size: int) -> Iterator[list[str]]:
    """One after another, until one has two first letters that win."""
    rng, pool = Random(f"deal {code}"), [w for w in load_words("easy") if 4 <= len(w) <= 6]
    while True:
        yield rng.sample(pool, size)
