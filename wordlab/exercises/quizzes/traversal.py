"""Breadth-first and depth-first search, through every word of a small graph."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from random import Random

from wordlab.common.phrases import listed
from wordlab.exercises.quizzes.problem import NONE, Blank, Given, Problem, Slip, each, tie
from wordlab.exercises.quizzes.sampling import SmallGraph, joined_words
from wordlab.journey.search import path_to
from wordlab.journey.views.whole_graph import draw_visits, ways_found
from wordlab.journey.visits import NO_GOAL, Visit, breadth_first, depth_first
from wordlab.ui.pictures.picture import Picture

WORDS = {1: 5, 2: 6, 3: 8}
LONGEST_QUEUE, LONGEST_WAY = 4, 6
TIES = "Take a word's neighbours in alphabetical order."
OUT_OF_ORDER = tie(TIES)
TWICE = Slip("a word visited twice", "A search never goes back to a word that it has visited.")


def _searches(rng: Random, level: int) -> tuple[SmallGraph, list[Visit], list[Visit]] | None:
    """A graph on which the two searches differ, with the visits of each."""
    if not (graph := joined_words(rng, WORDS[level])):
        return None
    start = rng.choice(list(graph.near))
    wide, deep = (list(search(graph, start, NO_GOAL)) for search in (breadth_first, depth_first))
    differ = [visit.word for visit in wide] != [visit.word for visit in deep]
    return (graph, wide, deep) if differ else None


def draft_breadth_first(rng: Random, level: int) -> Problem | None:
    if not (found := _searches(rng, level)):
        return None
    graph, visits, _ = found
    if max(len(visit.queue) for visit in visits) > LONGEST_QUEUE:
        return None
    start = visits[0].word
    entries: list[Given | Blank] = [Given((0, 0), start)]
    for row, visit in enumerate(visits):
        entries += [_front_of_queue(graph, visits, row)] if row else []
        entries += _new_neighbours(graph, visits, row)
        written_out = [Given((row, 2), ", ".join(visit.queue) or NONE)]
        entries += written_out if level == 1 else _queue(graph, visits, row)
    return Problem(
        f'Search breadth-first from "{start}", until the queue is empty.',
        f"A word joins the queue when it is first found. {TIES}",
        ["visit", "new neighbours", "queue afterwards"],
        entries,
        "The words were visited nearest first.",
        partial(draw_visits, graph.near, start, visits),
        {word: word for word in graph.near},
    )


def _front_of_queue(graph: SmallGraph, visits: list[Visit], row: int) -> Blank:
    word, last = visits[row].word, visits[row - 1]
    stack = Slip("a stack for a queue", "The word that has waited longest leaves first.")
    newest = [last.queue[-1], *(each for each in last.found if word not in last.found)]
    return Blank(
        (row, 0),
        "Which word is visited next? Click it, or type it.",
        [word],
        partial(draw_visits, graph.near, visits[0].word, visits[:row]),
        f'"{word}" was at the front of the queue.',
        "Look at the queue in the row above. Which word has waited longest?",
        [
            *each(newest, stack),
            *each((visit.word for visit in visits[:row]), TWICE),
            *each(
                (each for each in graph.near if each not in last.queue),
                Slip("a word not yet found", "Only a word in the queue can be visited."),
            ),
            (min(last.queue), Slip("the queue sorted", "A queue keeps its order of arrival.")),
        ],
        words=list(graph.near),
    )


def _new_neighbours(graph: SmallGraph, visits: list[Visit], row: int) -> Iterator[Blank]:
    """They may come in any order."""
    visit, start = visits[row], visits[0].word
    word, new = visit.word, list(visit.found)
    seen = [other for other in graph.near[word] if other not in new]
    for place in range(len(new) or 1):
        yield Blank(
            (row, 1),
            f'Which {"other " if place else ""}neighbours of "{word}" are new?',
            new or [NONE],
            partial(draw_visits, graph.near, start, [*visits[:row], visit._replace(found={})]),
            "There is more."
            if place < len(new) - 1
            else f"That finds {listed(new)}."
            if new
            else "All its neighbours were found before.",
            f'Follow each line from "{word}". Only those words are its neighbours.',
            [
                *each(seen, Slip("a word queued twice", "It was found before, so it is not new.")),
                (NONE, Slip("a neighbour missed", f'Follow every line from "{word}".')),
            ],
            words=list(graph.near),
            buttons=[NONE],
            in_list=True,
        )


def _queue(graph: SmallGraph, visits: list[Visit], row: int) -> Iterator[Blank]:
    visit = visits[row]
    done = [each.word for each in visits[: row + 1]]
    stack = Slip("a stack for a queue", "A new word joins at the back, behind those that wait.")
    for place, word in enumerate(visit.queue or [NONE]):
        yield Blank(
            (row, 2),
            "What comes next in the queue?" if place else "What is the queue now, from the front?",
            [word],
            partial(draw_visits, graph.near, done[0], visits[: row + 1]),
            "There is more." if place < len(visit.queue) - 1 else "That is the whole queue.",
            "Those that were waiting keep their order, and the new ones go behind them.",
            [
                *each(visit.found, OUT_OF_ORDER if word in visit.found else stack),
                *each(done, Slip("a visited word left in the queue", "It left to be visited.")),
            ],
            words=list(graph.near),
            buttons=[NONE],
            in_list=True,
        )


def draft_depth_first(rng: Random, level: int) -> Problem | None:
    if not (found := _searches(rng, level)):
        return None
    graph, _, visits = found
    order = [visit.word for visit in visits]
    parents = ways_found(order[0], visits)[1]
    ways = [path_to(word, parents) for word in order]
    turns_back = sum(way[:-1] != last for last, way in pairwise(ways))
    if turns_back < 1 + (level == 3) or max(map(len, ways)) > LONGEST_WAY:
        return None
    entries: list[Given | Blank] = [Given((0, 0), order[0]), Given((0, 1), NONE)]
    for row, way in enumerate(ways):
        entries += [_deeper(graph, ways, row), _came_from(graph, ways, row)] if row else []
        entries.append(Given((row, 2), ", ".join(way)))
    return Problem(
        f'Search depth-first from "{order[0]}", until every word is visited.',
        f"The stack is the way from the start to the word. {TIES}",
        ["visit", "from", "stack afterwards"],
        entries,
        "It turned back only at a dead end.",
        partial(_draw_ways, graph, ways),
        {word: word for word in graph.near},
    )


def _draw_ways(graph: SmallGraph, ways: list[list[str]]) -> Picture:
    """As a maze is explored: a word is not found until it is visited."""
    visits = [
        Visit(way[-1], {on[-1]: len(way) for on in ways if on[:-1] == way}, []) for way in ways
    ]
    picture = draw_visits(graph.near, ways[0][0], visits)
    picture.legend = "filled: now   bold: visited   bold line: the way there"
    return picture


def _deeper(graph: SmallGraph, ways: list[list[str]], row: int) -> Blank:
    *way_there, word = ways[row]
    parent, done = way_there[-1], [way[-1] for way in ways[:row]]
    waiting = [other for old in done for other in graph.near[old] if other not in done]
    at_dead_end = parent != done[-1]
    early = (
        Slip("turned back too far", "Go back only to the nearest word with a new neighbour.")
        if at_dead_end
        else Slip("turned back too soon", f'"{parent}" still has a new neighbour.')
    )
    return Blank(
        (row, 0),
        "Which word is visited next? Click it, or type it.",
        [word],
        partial(_draw_ways, graph, ways[:row]),
        f'"{done[-1]}" is a dead end, so it turns back.' if at_dead_end else "It goes deeper.",
        f'Has "{done[-1]}" a new neighbour? If not, go back along the stack until a word has.',
        [
            *each(done, TWICE._replace(says="Turning back through a word is not a visit.")),
            *each(graph.near[parent], OUT_OF_ORDER),
            (
                waiting[0],
                Slip("a queue for a stack", "Go on from the newest, not the oldest."),
            ),
            *each(waiting, early),
        ],
        words=list(graph.near),
    )


def _came_from(graph: SmallGraph, ways: list[list[str]], row: int) -> Blank:
    parent, word = ways[row][-2:]
    done = [way[-1] for way in ways[:row]]
    older = Slip("a queue for a stack", "It comes from its newest neighbour on the stack.")
    return Blank(
        (row, 1),
        f'From which word does it get to "{word}"?',
        [parent],
        partial(_draw_ways, graph, [*ways[:row], [word]]),
        f'"{word}" goes on the stack, on top of "{parent}".',
        f'Which word on the stack is the last with a line to "{word}"?',
        [
            (done[-1], Slip("turning back forgotten", f'"{done[-1]}" has no line to "{word}".')),
            *each((other for other in done if other in graph.near[word]), older),
        ],
        words=list(graph.near),
    )
