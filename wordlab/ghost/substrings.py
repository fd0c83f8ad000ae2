"""Finds fragments inside words, for SuperGhost.

The plain way is a set of every substring of every word: a million entries for a big list. This
index looks only at fragments that are asked about, and is tested equal to the plain way.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from wordlab.common.progress import progress

if TYPE_CHECKING:  # The site fetches numpy only when it is first used.
    from numpy.typing import NDArray

GAP = "\n"


class Substrings:
    def __init__(self, words: Iterable[str]) -> None:
        self._text = GAP + GAP.join(words) + GAP
        self._codes = np.frombuffer(self._text.encode("utf-32-le"), dtype=np.int32)
        self._places: dict[str, NDArray[np.int32]] = {}

    def places(self, fragment: str) -> NDArray[np.int32]:
        """Where the fragment starts in the text: a selection of where a part of it starts."""
        if fragment not in self._places:
            codes = self._codes
            if len(fragment) == 1:
                found = np.flatnonzero(codes == ord(fragment)).astype(np.int32)
            elif fragment[1:] in self._places:
                found = self._places[fragment[1:]] - 1
                found = found[codes.take(found) == ord(fragment[0])]
            else:
                found = self.places(fragment[:-1])
                found = found[codes.take(found + len(fragment) - 1) == ord(fragment[-1])]
            self._places[fragment] = found
        return self._places[fragment]

    def grown(self, fragment: str) -> list[str]:
        """The fragment with one more letter at either end, the rarest first.

        A rare fragment has a small tree, so a search that tries it first usually ends sooner.
        """
        if not fragment:
            return sorted(set(self._text) - {GAP})
        places = self.places(fragment)
        counts = {letter + fragment: n for letter, n in self._letters_at(places - 1)}
        counts |= {fragment + letter: n for letter, n in self._letters_at(places + len(fragment))}
        return sorted(counts, key=counts.__getitem__)

    def words_with(self, fragment: str) -> set[str]:
        text = self._text
        if not fragment:
            return set(text.split())
        return {
            text[text.rfind(GAP, 0, place) + 1 : text.find(GAP, place)]
            for place in self.places(fragment).tolist()
        }

    def _letters_at(self, places: NDArray[np.int32]) -> list[tuple[str, int]]:
        counts = np.bincount(self._codes.take(places))
        return [(chr(c), counts.item(c)) for c in counts.nonzero()[0].tolist() if c != ord(GAP)]


class Endings:
    """What `bots.endings` counts, for every fragment at once, and tested equal to it.

    It works from the longest fragments to the shortest. Each hands its count to the two that it
    grows from, so nothing has to be searched for.
    """

    def __init__(self, words: Iterable[str], players: int, reversible: bool) -> None:
        of_length = defaultdict(list)
        for word in words:
            of_length[len(word)].append(word)
        # One integer holds a count for each seat, side by side. A word is reached in at most four
        # ways for each letter, and a list has fewer than 2**22 words, so that many bits suffice.
        self._players, self._bits = players, 2 * max(of_length) + 22
        self._counts: dict[int, dict[str, int]] = {}
        level: dict[str, int] = {}
        for length in progress(range(max(of_length), 0, -1), "Counting"):
            if reversible:
                level |= _with_reversals(level)
            level |= dict.fromkeys(of_length[length], 1 << length % players * self._bits)
            self._counts[length], level = level, _handed_down(level, reversible)

    def of(self, fragment: str) -> tuple[int, ...]:
        counts, bits = self._counts[len(fragment)][fragment], self._bits
        seats = ((len(fragment) + later) % self._players for later in range(self._players))
        return tuple(counts >> seat * bits & (1 << bits) - 1 for seat in seats)


def _handed_down(level: dict[str, int], reversible: bool) -> dict[str, int]:
    shorter: dict[str, int] = {}
    get = shorter.get
    for fragment, count in level.items():
        front, back = fragment[:-1], fragment[1:]
        shorter[front] = get(front, 0) + count
        # "oo" is one move from "o", not two. With reversals, so is "pop" from "po" or "op".
        once = fragment[0] == fragment[-1] and front == (back[::-1] if reversible else back)
        shorter[back] = get(back, 0) if once else get(back, 0) + count
    return shorter


def _with_reversals(level: dict[str, int]) -> dict[str, int]:
    """A fragment can also go on in every way that its reversal can."""
    both_ways = (fragment for fragment in level if fragment[::-1] in level)
    return {f: level[f] + level[f[::-1]] for f in both_ways if f != f[::-1]}
