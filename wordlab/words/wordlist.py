"""A sorted, immutable list of words. Being sorted, it answers by binary search."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from wordlab.common.phrases import count, listed

MAX_WORDS = 3_000_000
MAX_LETTERS = 64
MAX_BYTES = 64_000_000
TOO_MANY = f"A word list may have at most {MAX_WORDS:,} entries."
AFTER_EVERY_LETTER = "\U0010ffff"


def tidy(text: str) -> str:
    """The one spelling of an entry: no outer spaces, lower case, each accented letter whole."""
    return unicodedata.normalize("NFC", text.strip().lower())


class WordList(Sequence[str]):
    """Made by `load_words`. `notes` says what was left out when the list was read, and why.

    `name` is short enough for a board, and `how` says how a file was read.

    >>> words = WordList(["car", "cart", "cat", "dog"])
    >>> "cat" in words, words.starting_with("car")
    (True, ('car', 'cart'))
    """

    def __init__(
        self,
        sorted_words: Iterable[str],
        notes: Iterable[str] = (),
        *,
        name: str = "your own words",
        how: str = "",
    ) -> None:
        self._words = tuple(sorted_words)
        self.notes = tuple(notes)
        self.name = name
        self.how = how

    def position(self, word: str) -> int | None:
        place = bisect_left(self._words, word)
        return place if self._words[place : place + 1] == (word,) else None

    def starting_with(self, prefix: str) -> tuple[str, ...]:
        """Words that share a prefix stand together, so two searches find them all."""
        first = bisect_left(self._words, prefix)
        return self._words[first : bisect_left(self._words, prefix + AFTER_EVERY_LETTER, first)]

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self._words))))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.position(word) is not None

    def __getitem__(self, index: Any) -> Any:
        return self._words[index]

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, WordList) and self._words == other._words)

    def __hash__(self) -> int:
        return hash((len(self), self._words[:8]))  # Cheap: caches ask for it at every move.

    def __repr__(self) -> str:
        return f"<{count(len(self), 'word')}: {listed(self._words, most=5)}>"
