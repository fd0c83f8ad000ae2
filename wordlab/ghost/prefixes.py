"""Prefix search. A sorted list is a trie in disguise: each node is one stretch of the list."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from wordlab.words.wordlist import AFTER_EVERY_LETTER


def longer_prefixes(words: Sequence[str], prefix: str, min_length: int) -> Iterator[str]:
    """The prefixes that are one letter longer: this node's children in the trie.

    >>> list(longer_prefixes(["cab", "car", "cart", "cat", "dog"], "ca", 3))
    ['cab', 'car', 'cat']
    """
    index = bisect_left(words, prefix)
    while index < len(words) and (word := words[index]).startswith(prefix):
        if word == prefix or len(word) < min_length:
            index += 1
        else:
            child = word[: len(prefix) + 1]
            yield child
            # One binary search skips every other word that begins with this child.
            index = bisect_left(words, child + AFTER_EVERY_LETTER, index)
