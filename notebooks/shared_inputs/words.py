"""Seeded word lists for the checks, from the smallest up. Between them they use every letter."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from string import ascii_lowercase
from warnings import catch_warnings

from wordlab import WordList, load_words
from wordlab.journey import WordGraph

Adjacency = dict[str, list[str]]


def beginnings(words: Iterable[str]) -> list[str]:
    """Every prefix, shortest first, with the empty one."""
    found = {word[:end] for word in words for end in range(len(word) + 1)}
    return sorted(found, key=lambda prefix: (len(prefix), prefix))


@cache
def ghost_words() -> WordList:
    """Long enough to count in Ghost, and with no rude beginning to show in a report."""
    words = [word for word in load_words("easy") if 3 <= len(word) <= 9]
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    with catch_warnings(action="ignore"):  # It says how many it has removed.
        rude = tuple(prefixes.difference(load_words(prefixes, school_filter=True)))
    return load_words([word for word in words if not word.startswith(rude)])


def ghost_lists(how_many: int = 26) -> Iterator[list[str]]:
    """Words that share their beginnings, in no order. Some begin with another of them."""
    yield from (["cat"], ["cows"], ["cat", "cats"], ["bee", "bear"], ["bear", "bee", "cat"])
    yield from (["art", "start"], ["ear", "bears", "earn"])
    rng, pool = Random(2), ghost_words()
    for number in range(how_many):
        letter = ascii_lowercase[-1 - number % 26]
        words = [rng.choice([word for word in pool[number % 3 :: 3] if letter in word[1:]])]
        for _ in range(1 + number // 2):
            stem = rng.choice(words)[: rng.choice((0, 1, 2, 2, 3, 3, 4))]
            words.append(rng.choice(pool.starting_with(stem)))
        if number % 2:  # One that has another's beginning inside it.
            inside = rng.choice(words)[:-1]
            words += [word for word in pool[::2] if inside in word[1:]][:1]
        words = list(dict.fromkeys(words))
        rng.shuffle(words)
        yield words


@cache
def easy_graph() -> WordGraph:
    return WordGraph("easy")


def patches(sizes: Iterable[int], seed: int = 4, *, cycles: bool = True) -> Iterator[Adjacency]:
    """A connected piece of the real graph of each size, with a few other words beside it."""
    graph, rng = easy_graph(), Random(seed)
    starts = [word for word in graph.distances(["a"]) if len(word) <= 5]
    for size in sizes:
        words = [rng.choice(starts)]
        for _ in range(20 * size):
            new = rng.choice(graph.neighbors(rng.choice(words[-rng.choice((2, 4, size)) :])))
            joins = len(set(graph.neighbors(new)) & set(words))
            if len(words) < size and new not in words and (cycles or joins == 1):
                words.append(new)
        far = rng.choice(starts)
        extra = [far, *graph.neighbors(far)[: rng.randrange(3)], *rng.sample(starts, size // 8)]
        yield adjacency([*words, *(extra if cycles else ["yourself"])])


def adjacency(words: Iterable[str]) -> Adjacency:
    """In the order given. Every word must be in the easy list."""
    kept = dict.fromkeys(words)
    return {word: [near for near in easy_graph().neighbors(word) if near in kept] for word in kept}
