"""Checks for lesson 4."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from wordlab.exercises.samples import JOURNEY_WORDS, watched, word_lists
from wordlab.exercises.trial import Trial, Wrong, expect, fail, same
from wordlab.journey import edits
from wordlab.journey.graph import WordGraph

ITSELF = "No edit at all is not one edit: a word is not connected to itself."


def graphs() -> Iterator[tuple[WordGraph, str]]:
    for words in word_lists(JOURNEY_WORDS, smallest=2):
        yield WordGraph(words), f"the words are {' '.join(words)}"


def connected(attempt: Trial) -> None:
    words = [
        "a",
        "i",
        "at",
        "an",
        "to",
        "cat",
        "cot",
        "act",
        "tot",
        "too",
        "cart",
        "coat",
        "cats",
        "scat",
        "cast",
        "tact",
    ]
    for one, other in sorted(product(words, repeat=2), key=lambda pair: len("".join(pair))):
        expected = edits.connected(one, other)
        expect(
            attempt(one, other),
            expected,
            (one == other, ITSELF),
            (abs(len(one) - len(other)) > 1, "One edit changes the length by one at most."),
            (
                expected and len(one) > len(other),
                "Removing a letter, from any place, is an edit too.",
            ),
            (expected and len(one) < len(other), "Adding a letter, at any place, is an edit too."),
            (not expected, "That takes more than one edit. The order of the letters matters."),
        )


def neighbors(attempt: Trial) -> None:
    for graph, _ in graphs():
        for word in graph.words:
            actual, expected = attempt(word, list(graph.words)), set(graph.neighbors(word))
            expect(
                actual,
                expected,
                (same(actual, expected | {word}), ITSELF),
                (isinstance(actual, str), "Collect every neighbour, not only the first."),
                (
                    actual is not None,
                    "If connected does not pass its own check yet, mend that first.",
                ),
            )


def path_to(attempt: Trial) -> None:
    chain = ["a", "at", "cat", "cot", "dot"]
    for length in range(1, len(chain) + 1):
        path = chain[:length]
        # "an" is a dead end, to catch an answer that lists the words instead of following them.
        parents = {"a": None, "an": "a"} | dict(zip(path, [None, *path], strict=False))
        actual = attempt(path[-1], parents)
        expect(
            actual,
            path,
            (same(actual, path[::-1]), "Parents lead backwards, so turn the path round."),
            (same(actual, path[1:]) or same(actual, path[:-1]), "Include both ends."),
        )


def check_searches(attempt: Trial, too_long: str = "") -> None:
    """With `too_long`, each ladder must be a shortest one, and that is the reason if it is not."""
    for graph, where in graphs():
        for start, goal in product(graph.words[:3], graph.words):
            actual = attempt(start, goal, watched(graph, []), where=where)
            best = graph.ladder(start, goal)
            if best is None:
                expect(actual, None, (True, "When there is nothing left to visit, return None."))
            else:
                check_ladder(actual, best, too_long)


def check_ladder(actual: Any, best: list[str], too_long: str) -> None:
    wanted = f"a ladder such as {best}"
    ladder = list(actual) if isinstance(actual, list | tuple) else []
    if ladder[:1] + ladder[-1:] != [best[0], best[-1]]:
        fail(
            wanted,
            actual,
            (len(best) == 1, "When the start is the goal, the ladder is that one word."),
            (ladder[:1] == best[-1:], "Your ladder runs backwards."),
            (ladder, "A ladder begins with the start and ends with the goal."),
        )
    if not all(edits.connected(*pair) for pair in pairwise(ladder)):
        fail(
            wanted,
            actual,
            (True, "Each step must be one edit. Follow the parents, not the order of visits."),
        )
    if too_long and len(ladder) > len(best):
        fail(wanted, actual, (True, too_long))


def bfs(attempt: Trial) -> None:
    check_searches(attempt, "That is not the shortest. Take the oldest word; keep a first parent.")


def dfs(attempt: Trial) -> None:
    check_searches(attempt)
    # Two long arms, and a goal that is out of reach: a stack finishes one arm before the other.
    graph, asked = WordGraph(["cat", "at", "a", "i", "cart", "card", "cord", "ebb"]), list[str]()
    attempt("cat", "ebb", watched(graph, asked), where=f"the words are {' '.join(graph.words)}")
    if set(asked[1:3]) == {"at", "cart"}:
        raise Wrong(
            "one arm explored before the other",
            f"visits to {', '.join(asked)}",
            "That is a queue's order. Take the newest word.",
        )


def component(attempt: Trial) -> None:
    for graph, where in graphs():
        for word in graph.words:
            actual, expected = (
                attempt(word, watched(graph, []), where=where),
                set(graph.distances([word])),
            )
            expect(
                actual,
                expected,
                (same(actual, expected - {word}), "A word is in its own component."),
                (
                    same(actual, expected | set(word)),
                    "set(word) is a set of letters. Write {word}.",
                ),
                (
                    same(actual, {word, *graph.neighbors(word)}),
                    "Go on to the neighbours of the neighbours.",
                ),
            )


def count_components(attempt: Trial) -> None:
    for graph, _ in graphs():
        expected = len(set(graph.index.component.tolist()))
        alone = sum(not graph.neighbors(word) for word in graph.words)
        actual = attempt(list(graph.words), watched(graph, []))
        expect(
            actual,
            expected,
            (actual == expected - alone, "A word with no neighbours is a component too."),
            (actual == len(graph.words), "Skip words that an earlier component has covered."),
        )


CHECKS = [connected, neighbors, path_to, bfs, dfs, component, count_components]
