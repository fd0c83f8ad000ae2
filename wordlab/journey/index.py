"""The whole word graph in numpy arrays, with each word known by its place in the list.

This is speed, not a lesson: edits.py and search.py say the same things plainly, and the tests
hold the two equal.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from wordlab.common.errors import Refusal
from wordlab.common.progress import progress

if TYPE_CHECKING:  # The site fetches numpy only when it is first used.
    from numpy.typing import NDArray

    Numbers = NDArray[np.int64]
    Letters = NDArray[np.uint32]

UNREACHED = -1
MOST_CONNECTIONS = 30_000_000
PLACE_BITS = 22  # Enough to number every word of the longest list allowed.


class Index:
    """The neighbours of word n are `targets[starts[n] : starts[n + 1]]`, in order."""

    def __init__(self, words: Sequence[str], changes_only: bool) -> None:
        self.size = len(words)
        found, total = [np.empty(0, np.int64)], 0
        for one, other in _connections(words, changes_only):
            found += [_pack(one, other), _pack(other, one)]
            if (total := total + len(one)) > MOST_CONNECTIONS:
                raise Refusal(f"A word graph may have at most {MOST_CONNECTIONS:,} connections.")
        pairs = _distinct(np.concatenate(found))  # "ball" loses either l to make "bal".
        sources, self.targets = _unpack(pairs)
        self.degrees = np.bincount(sources.astype(np.intp, copy=False), minlength=self.size)
        self.starts = np.concatenate([[0], np.cumsum(self.degrees)])

    def neighbours(self, word: int) -> list[int]:
        return list(self.targets[self.starts[word] : self.starts[word + 1]].tolist())

    def levels(self, sources: Sequence[int]) -> Iterator[Numbers]:
        """Breadth-first search, a level at a time: the sources, their neighbours and so on."""
        seen = np.zeros(self.size, dtype=bool)
        level = _distinct(np.array(sources, dtype=np.int64))
        while len(level):
            yield level
            seen[level] = True
            counts = self.degrees[level]
            firsts = np.repeat(self.starts[level] - (np.cumsum(counts) - counts), counts)
            reached = self.targets[firsts + np.arange(len(firsts))]
            level = _distinct(reached[~seen[reached]])

    def depths(self, sources: Sequence[int]) -> Numbers:
        depths = np.full(self.size, UNREACHED, dtype=np.int64)
        for depth, level in enumerate(self.levels(sources)):
            depths[level] = depth
        return depths

    @cached_property
    def component(self) -> Numbers:
        """For each word, the first word of its component."""
        label = np.arange(self.size, dtype=np.int64)
        one, other = np.repeat(label, self.degrees), self.targets
        while len(one):
            # Hook each tree under the lowest that it touches, then flatten the trees.
            np.minimum.at(label, one, other)
            while not np.array_equal(label, grandparents := label[label]):
                label = grandparents
            one, other = label[one], label[other]
            one, other = one[one != other], other[one != other]
        return label


def _pack(high: NDArray[np.integer], places: NDArray[np.integer]) -> Numbers:
    """Two numbers in one, to sort them together. In a browser, they may come in only 32 bits."""
    return high.astype(np.int64, copy=False) << PLACE_BITS | places


def _unpack(packed: Numbers) -> tuple[Numbers, Numbers]:
    return packed >> PLACE_BITS, packed & (2**PLACE_BITS - 1)


def _distinct(numbers: Numbers) -> Numbers:
    """np.unique, which is several times slower than sorting."""
    numbers = np.sort(numbers)
    return np.compress(np.diff(numbers, prepend=-1) != 0, numbers)


def _connections(words: Sequence[str], changes_only: bool) -> Iterator[tuple[Numbers, Numbers]]:
    """Strike out one position: cat and cot both become ct, and cart becomes the word cat."""
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    text = np.frombuffer("".join(words).encode("utf-32-le"), dtype=np.uint32)
    starts = np.cumsum(lengths) - lengths

    def of_length(length: int) -> tuple[Numbers, Letters]:
        places = np.flatnonzero(lengths == length)
        return places, text[starts[places, None] + np.arange(length)]

    for length in progress(range(1, lengths.max() + 1), "Joining words"):
        places, letters = of_length(length)
        shorter_places, shorter = of_length(0 if changes_only else length - 1)
        owners = np.concatenate([places, shorter_places])
        stubs = np.empty((len(owners), length - 1), dtype=np.uint32)
        stubs[: len(places)] = letters[:, 1:]
        stubs[len(places) :] = shorter.reshape(len(shorter), length - 1)
        for position in range(length if len(places) else 0):
            for one, other in _equal_rows(stubs):
                yield owners[one], owners[other]
            if position < length - 1:
                stubs[: len(places), position] = letters[:, position]  # Move the gap along.


def _equal_rows(rows: Letters) -> Iterator[tuple[Numbers, Numbers]]:
    """Every pair of equal rows. Sorting their hashes brings them together."""
    weights = np.cumprod(np.full(rows.shape[1], 0x9E3779B1, dtype=np.uint32), dtype=np.uint32)
    hashes, order = _unpack(np.sort(_pack(rows @ weights, np.arange(len(rows)))))
    firsts, apart = np.flatnonzero(hashes[:-1] == hashes[1:]), 1
    while len(firsts):
        one, other = order[firsts], order[firsts + apart]
        equal = (rows[one] == rows[other]).all(axis=1)  # Equal hashes are not proof.
        yield one[equal], other[equal]
        apart += 1
        firsts = firsts[firsts + apart < len(rows)]
        firsts = firsts[hashes[firsts] == hashes[firsts + apart]]
