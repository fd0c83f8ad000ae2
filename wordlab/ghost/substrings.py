"""Finds fragments inside words, for SuperGhost.

The plain way is a set of every substring of every word: a million entries for a big list. This
index looks only at fragments that are asked about, and is tested equal to the plain way.
"""

from collections.abc import Iterable

import numpy as np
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
