"""The tree of fragments. A variant only says which fragments may come next."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from wordlab.ghost.prefixes import longer_prefixes
from wordlab.ghost.substrings import Substrings
from wordlab.phrases import one_of, whole_number
from wordlab.progress import progress
from wordlab.words import WordList, WordSource, load_words
from wordlab.words.wordlist import MAX_LETTERS


class Tree:
    """Ghost: a letter goes on the end, and the fragment must begin a word."""

    title = "Ghost"
    rule = "Add a letter to the end. The fragment must begin a word. Finish a word and you lose."

    def __init__(self, words: WordList, min_length: int) -> None:
        self.words, self.min_length = words, min_length
        self._sorted = tuple(words)
        # What the searches have worked out about this tree, so that they never do it twice.
        self.verdicts: dict[tuple[str, int, int], bool] = {}
        self.endings: dict[tuple[str, int], tuple[int, ...]] = {}

    def is_word(self, fragment: str) -> bool:
        return len(fragment) >= self.min_length and fragment in self.words

    def next_fragments(self, fragment: str) -> Iterable[str]:
        return longer_prefixes(self._sorted, fragment, self.min_length)

    def words_left(self, fragment: str) -> list[str]:
        """The words that have this fragment in the right place."""
        return [word for word in self.words.starting_with(fragment) if len(word) >= self.min_length]

    def move_to(self, fragment: str) -> str:
        """How a player names the move that makes this fragment."""
        return fragment[-1]


class SuperTree(Tree):
    """SuperGhost. A move is named by the whole new fragment, since a letter could go either end."""

    title = "SuperGhost"
    rule = "Add a letter to either end, and type the result. It must be inside a word, not be one."

    @cached_property
    def _substrings(self) -> Substrings:
        return Substrings(word for word in self.words if len(word) >= self.min_length)

    def next_fragments(self, fragment: str) -> Iterable[str]:
        return self._substrings.grown(fragment)

    def words_left(self, fragment: str) -> list[str]:
        return sorted(self._substrings.words_with(fragment))

    def move_to(self, fragment: str) -> str:
        return fragment


class SuperDuperTree(SuperTree):
    title = "SuperDuperGhost"
    rule = "Reverse the fragment if you like, add a letter to either end, and type the result."

    def next_fragments(self, fragment: str) -> Iterable[str]:
        forwards, backwards = (
            super().next_fragments(fragment),
            super().next_fragments(fragment[::-1]),
        )
        return dict.fromkeys([*forwards, *backwards])

    def words_left(self, fragment: str) -> list[str]:
        return sorted({*super().words_left(fragment), *super().words_left(fragment[::-1])})


VARIANTS: dict[str, type[Tree]] = {"ghost": Tree, "super": SuperTree, "superduper": SuperDuperTree}


def tree_of(words: WordSource, min_length: int, variant: str) -> Tree:
    min_length = whole_number(min_length, 1, MAX_LETTERS, "minimum length")
    return _shared_tree(load_words(words), min_length, one_of(variant, VARIANTS, "variant"))


@lru_cache(maxsize=4)
def _shared_tree(words: WordList, min_length: int, variant: str) -> Tree:
    if all(len(word) < min_length for word in words):
        raise ValueError(f"The list has no word of {min_length} or more letters.")
    return VARIANTS[variant](words, min_length)


def count_fragments(
    words: WordSource = None, *, min_length: int = 3, variant: str = "ghost"
) -> int:
    """How many different fragments the words hold, counting the empty one.

    >>> count_fragments(["cat", "car"])
    5
    """
    fragments = {""}
    for word in progress(tree_of(words, min_length, variant).words_left(""), "Counting"):
        for start in range(1 if variant == "ghost" else len(word)):
            fragments.update(word[start:end] for end in range(start + 1, len(word) + 1))
    return len(fragments)
