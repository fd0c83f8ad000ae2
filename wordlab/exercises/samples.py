"""Small word lists for the checks, from the smallest up."""

from collections.abc import Callable, Iterator
from random import Random

from wordlab.exercises.trial import Wrong
from wordlab.journey.graph import WordGraph

GHOST_WORDS = "bat bath bear bee bird blue cat cats cold cow crown crab"
JOURNEY_WORDS = "a at an ant cat cot coat cog dog dot do hot hat bat bag bog ebb"


def word_lists(pool: str, smallest: int = 1) -> Iterator[list[str]]:
    rng, words = Random(1), pool.split()
    for size in range(smallest, len(words)):
        yield from (sorted(rng.sample(words, size)) for _ in range(4))
    yield sorted(words)


def beginnings(words: list[str]) -> list[str]:
    """Every prefix, shortest first, with the empty one."""
    found = {word[:end] for word in words for end in range(len(word) + 1)}
    return sorted(found, key=lambda prefix: (len(prefix), prefix))


def watched(graph: WordGraph, asked: list[str]) -> Callable[[str], list[str]]:
    """A function for a word's neighbours that notes each word that it is asked about."""

    def near(word: str) -> list[str]:
        asked.append(word)
        if len(asked) > 20 * len(graph.words):
            raise Wrong(
                "each word visited about once",
                f"visits to {', '.join(asked[:8])} and on without end",
                "You go back to words that you have already found. Remember them, and skip them.",
            )
        return graph.neighbors(word)

    return near
