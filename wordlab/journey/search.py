"""Five ways to look for a ladder. Each yields the words that it visits, and returns the ladder."""

from collections import deque
from collections.abc import Collection, Generator, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import Any, NamedTuple

from wordlab.journey.edits import edit_distance
from wordlab.journey.graph import WordGraph

QUEUE_SHOWN = 6


class Visit(NamedTuple):
    word: str
    found: Mapping[str, int]  # The words that this visit queued, and the cost of reaching each.
    queue: Sequence[str]  # The front of the queue afterwards.
    from_goal: bool = False


Steps = Generator[Visit, None, list[str] | None]


def breadth_first(graph: WordGraph, start: str, goal: str) -> Steps:
    """Visit the word that has waited longest. Near words come first, so the ladder is shortest."""
    queue, parents = deque([(start, 0)]), {start: start}
    while queue:
        word, cost = queue.popleft()
        if word == goal:
            yield Visit(word, {}, front(queue))
            return path_to(goal, parents)
        found = {near: cost + 1 for near in graph.neighbors(word) if near not in parents}
        parents |= dict.fromkeys(found, word)
        queue.extend(found.items())
        yield Visit(word, found, front(queue))
    return None


def depth_first(graph: WordGraph, start: str, goal: str) -> Steps:
    """Visit the word that was found last. It finds a ladder, but seldom a short one."""
    stack, parents = [(start, 0)], {start: start}
    while stack:
        word, cost = stack.pop()
        if word == goal:
            yield Visit(word, {}, front(reversed(stack)))
            return path_to(goal, parents)
        found = {near: cost + 1 for near in graph.neighbors(word) if near not in parents}
        parents |= dict.fromkeys(found, word)
        stack.extend(found.items())
        yield Visit(word, found, front(reversed(stack)))
    return None


def dijkstra(graph: WordGraph, start: str, goal: str, owned: Collection[str] = ()) -> Steps:
    """Visit the cheapest word. A move between two owned words is free, and any other costs 1."""
    heap, costs, parents = [(0, start)], {start: 0}, {start: start}
    while heap:
        cost, word = heappop(heap)
        if cost > costs[word]:
            continue  # A cheaper way here was found after this entry was queued.
        if word == goal:
            yield Visit(word, {}, cheapest(heap))
            return path_to(goal, parents)
        found = {}
        for near in graph.neighbors(word):
            new_cost = cost + (0 if word in owned and near in owned else 1)
            if near not in costs or new_cost < costs[near]:
                found[near], costs[near], parents[near] = new_cost, new_cost, word
                heappush(heap, (new_cost, near))
        yield Visit(word, found, cheapest(heap))
    return None


def a_star(graph: WordGraph, start: str, goal: str) -> Steps:
    """Visit the word with the least moves so far plus edits to go.

    No ladder is shorter than the edit distance, so this hopeful guess never hides the best one.
    """
    heap, costs, parents = [(0, 0, start)], {start: 0}, {start: start}
    while heap:
        estimate, to_go, word = heappop(heap)
        if estimate - to_go > costs[word]:
            continue  # A shorter way here was found after this entry was queued.
        if word == goal:
            yield Visit(word, {}, cheapest(heap))
            return path_to(goal, parents)
        found, cost = {}, costs[word] + 1
        for near in graph.neighbors(word):
            if near not in costs or cost < costs[near]:
                found[near], costs[near], parents[near] = cost, cost, word
                to_go = edit_distance(near, goal)
                heappush(heap, (cost + to_go, to_go, near))
        yield Visit(word, found, cheapest(heap))
    return None


def bidirectional(graph: WordGraph, start: str, goal: str) -> Steps:
    """Search breadth-first from both ends, a level at a time, always growing the smaller side."""
    if start == goal:
        yield Visit(start, {}, [])
        return [start]
    queues = [deque([(start, 0)]), deque([(goal, 0)])]
    parents = [{start: start}, {goal: goal}]
    while all(queues):
        side = 0 if len(queues[0]) <= len(queues[1]) else 1
        for _ in range(len(queues[side])):
            word, cost = queues[side].popleft()
            found = {near: cost + 1 for near in graph.neighbors(word) if near not in parents[side]}
            parents[side] |= dict.fromkeys(found, word)
            queues[side].extend(found.items())
            yield Visit(word, found, front(queues[side]), from_goal=side == 1)
            for meeting in found:
                if meeting in parents[1 - side]:
                    return path_to(meeting, parents[0]) + path_to(meeting, parents[1])[-2::-1]
    return None


def path_to(word: str, parents: Mapping[str, str]) -> list[str]:
    """Follow the parents back to the start, which is its own parent."""
    path = [word]
    while parents[path[-1]] != path[-1]:
        path.append(parents[path[-1]])
    return path[::-1]


def front(queue: Iterable[tuple[str, int]]) -> list[str]:
    return [word for word, _ in islice(queue, QUEUE_SHOWN)]


def cheapest(heap: Sequence[tuple[Any, ...]]) -> list[str]:
    # A heap's n smallest entries lie in its top n levels.
    return [entry[-1] for entry in sorted(heap[: 2**QUEUE_SHOWN])[:QUEUE_SHOWN]]
