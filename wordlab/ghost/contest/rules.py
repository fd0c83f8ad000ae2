"""Spook, the Ghost of the contest: the letters go in a pile, in no order.

Some word must hold every letter of the pile, and whoever makes a pile that spells a word loses.
A pile is written in alphabetical order, so that two ways of reaching it give the same string.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random

from wordlab.words.load import load_words, unsuitable_words

# With shorter words or fewer, a good bot solves the opening. With longer, plain minimax sees so
# little that it hardly beats chance. docs/performance.md has the scores.
LENGTHS, WORDS_IN_A_DEAL = (8, 9), 600
MOST_MOVES = max(LENGTHS) - 2  # The first letter is given, and the last is the loser's.
MOST_DEALS = 500
OPENINGS = "aeinrst"  # Common letters, which leave a big tree.


def pile_of(letters: Iterable[str]) -> str:
    return "".join(sorted(letters))


def holds(word: str, pile: str) -> bool:
    return all(word.count(letter) >= pile.count(letter) for letter in pile)


def added(before: str, after: str) -> str:
    """The letter that a move put in the pile."""
    return "".join(Counter(after) - Counter(before))


class Deal:
    """A list of words, and the pile that play starts from.

    >>> deal = Deal(["cat", "cart", "tan"])
    >>> deal.moves("t"), deal.moves("at"), deal.moves("art"), deal.ending("art")
    (('at', 'ct', 'nt', 'rt'), ('art',), (), 'cart')
    """

    def __init__(self, words: Iterable[str], opening: str = "") -> None:
        self.words, self.opening = sorted(words), opening
        self.spelled = {pile_of(word): word for word in reversed(self.words)}
        # Sets of words, as the bits of a number: those with an "e" under "e", with two under "ee".
        self._with: dict[str, int] = defaultdict(int)
        for place, word in enumerate(self.words):
            bit = 1 << place
            for run in _runs(word):
                self._with[run] |= bit
        self._alphabet = sorted(set("".join(self.words)))

    def moves(self, pile: str) -> tuple[str, ...]:
        """The piles that one more letter can make without spelling a word, alphabetically."""
        return _moves(self, pile)

    def ending(self, pile: str) -> str:
        """The word that a player with no move has to spell."""
        return self.spelled[self.grown(pile)[0]]

    def grown(self, pile: str) -> list[str]:
        """Every pile with one more letter that some word holds."""
        having, holders = self._with, -1
        for letter in set(pile):
            holders &= having[letter * pile.count(letter)]
        return [
            "".join(sorted(pile + letter))
            for letter in self._alphabet
            if holders & having[letter * (pile.count(letter) + 1)]
        ]


@lru_cache(maxsize=50_000)  # One store for all deals, so that it has a limit.
def _moves(deal: Deal, pile: str) -> tuple[str, ...]:
    return tuple(new for new in deal.grown(pile) if new not in deal.spelled)


@cache
def _runs(word: str) -> list[str]:
    """Each of its letters, once, twice and so on up to as often as the word has it."""
    return [letter * (word.count(letter, 0, place) + 1) for place, letter in enumerate(word)]


@cache
def pool() -> list[str]:
    """Every word that can be dealt. None has the letters to put a rude word in a pile."""
    # No opening is a letter of the rude words of two letters, so no pile is one of those.
    rude = [word for word in unsuitable_words() if len(word) > 2 and word == pile_of(word)]
    fitting = (word for word in load_words("easy") if len(word) in LENGTHS)
    return [word for word in fitting if not any(holds(word, letters) for letters in rude)]


@lru_cache(maxsize=MOST_DEALS)
def dealt(seed: str, number: int) -> Deal:
    words = Random(f"{seed} {number}").sample(pool(), WORDS_IN_A_DEAL)
    return Deal(words, opening(number))


def opening(number: int) -> str:
    return OPENINGS[number % len(OPENINGS)]
