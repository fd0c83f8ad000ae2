"""Inputs and rules for the searches that find a ladder."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from wordlab.exercises import Call, Case, Wrong, brief, spies
from wordlab.journey import WordGraph

from .words import Adjacency, adjacency, patches

SIZES = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9, 10, 11, 12, 14, 16, 18, 20, 25, 30, 40, 60]


def small_graphs() -> Iterator[Adjacency]:
    yield from map(adjacency, [["cat"], ["cat", "bat"], ["cat", "dog"], ["cat", "hat", "hot"]])
    yield from patches(SIZES)


def with_near(graph: Adjacency | WordGraph, *before: object, example: bool = False) -> Case:
    near = spies.Near(graph)
    return Case((*before, near), near.where, example)


def journeys() -> Iterator[Case]:
    rng = Random(1)
    yield with_near(
        adjacency(["a", "an", "at", "can", "cat", "cut", "hut", "hat"]), "a", "cut", example=True
    )
    for graph in small_graphs():
        words = list(graph)
        pairs = [
            (words[0], words[0]),
            (words[0], words[-1]),
            (words[0], words[len(words) * 3 // 4]),
        ]
        pairs += [(rng.choice(words), rng.choice(words)) for _ in range(min(len(words), 7))]
        for start, goal in dict.fromkeys(pairs):
            # A copy of the goal, as a player would type it, so that `is` cannot pass for `==`.
            yield with_near(graph, start, "".join(goal))


def is_a_ladder(call: Call) -> None:
    (start, goal, near), ladder, best = call.arguments, call.value, call.expected
    if best is None:
        if ladder is not None:
            raise Wrong("None", f'No ladder joins "{start}" to "{goal}".')
        return
    wanted = f"a ladder such as {brief(best)}"
    if not isinstance(ladder, list | tuple):
        raise Wrong(wanted)
    if start == goal and list(ladder) != [start]:
        raise Wrong(wanted, "When the start is the goal, the ladder is that one word.")
    if [*ladder[:1], *ladder[-1:]] != [start, goal]:
        if [*ladder[:1], *ladder[-1:]] == [goal, start]:
            raise Wrong(wanted, "It runs backwards, from the goal to the start.")
        raise Wrong(wanted, "A ladder begins with the start and ends with the goal.")
    for old, new in pairwise(ladder):
        if old == new:
            raise Wrong(wanted, f"It has {brief(old)} twice in a row.")
        if new not in near.neighbors(old):
            raise Wrong(wanted, f"{brief(old)} and {brief(new)} are not neighbours.")
    if len(set(ladder)) < len(ladder):
        raise Wrong(wanted, "It goes through one word twice.")


def is_a_shortest_ladder(call: Call) -> None:
    is_a_ladder(call)
    if call.expected and len(call.value) > len(call.expected):
        moves = f"It takes {len(call.value) - 1} moves, and the shortest {len(call.expected) - 1}."
        raise Wrong(f"a ladder such as {brief(call.expected)}", moves)
