"""Dijkstra's algorithm and A*. Each visits the waiting word that has the smallest number."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from wordlab.exercises.quizzes.problem import Blank, Diagnosis, Given, Problem, Slip, each, tie
from wordlab.exercises.quizzes.sampling import SmallGraph, joined_words
from wordlab.journey.edits import edit_distance
from wordlab.journey.graph import arrows
from wordlab.journey.search import MoveCost, path_to
from wordlab.journey.views.whole_graph import draw_visits, ways_found
from wordlab.journey.visits import NO_GOAL, Visit, a_star, breadth_first, dijkstra_to_all
from wordlab.ui.pictures.picture import Picture

DIJKSTRA_WORDS = {1: 5, 2: 6, 3: 7}
A_STAR_WORDS = {1: 6, 2: 7, 3: 8}
VISITED, NOT_FOUND = "✓", "–"


@dataclass(frozen=True)
class Run:
    """Dijkstra's algorithm has a `price` for each move, and A* has a `goal`."""

    graph: SmallGraph
    visits: list[Visit]
    price: MoveCost | None = None
    goal: str = ""

    @property
    def start(self) -> str:
        return self.visits[0].word

    @property
    def noun(self) -> str:
        return "total" if self.goal else "cost"

    def step(self, old: str, new: str) -> int:
        return self.price(old, new) if self.price else 1

    def to_go(self, word: str) -> int:
        return edit_distance(word, self.goal) if self.goal else 0

    def costs(self, rows: int) -> dict[str, int]:
        return ways_found(self.start, self.visits[:rows])[0]

    def waiting(self, rows: int) -> dict[str, int]:
        """Each word that waits after this many rows, and its number, the oldest first."""
        done = [visit.word for visit in self.visits[:rows]]
        return {w: n + self.to_go(w) for w, n in self.costs(rows).items() if w not in done}

    def draw(self, visits: Sequence[Visit]) -> Picture:
        def label(word: str, cost: int | None) -> str:
            if self.goal:
                return f"{word} {'?' if cost is None else cost}+{self.to_go(word)}"
            return word if cost is None else f"{word} {cost}"

        picture = draw_visits(self.graph.near, self.start, visits, label, self.price)
        picture.legend = (
            "1+3: moves + edits to go   dashed: waiting" if self.goal else picture.legend
        )
        return picture


def draft_dijkstra(rng: Random, level: int) -> Problem | None:
    if not (graph := joined_words(rng, DIJKSTRA_WORDS[level])):
        return None
    prices = {edge: rng.randint(1, 9) for edge in graph.edges}

    def price(old: str, new: str) -> int:
        return prices[min(old, new), max(old, new)]

    run = Run(graph, dijkstra_to_all(graph, rng.choice(list(graph.near)), price), price)
    rows = range(1, len(run.visits))
    lowered = sum(word in run.costs(row) for row in rows for word in run.visits[row].found)
    tied = any(len(_least(run.waiting(row))) > 1 for row in rows)
    edge_misleads = any(run.visits[row].word not in _by_last_edge(run, row) for row in rows)
    if lowered < 1 + (level == 3) or tied or not edge_misleads:
        return None
    last = run.visits[-1].word
    return _problem(
        run,
        f'Find the cheapest cost from "{run.start}" to every word.',
        "Each row has the cost so far of every waiting word. The next visit is never a tie.",
        f'The cheapest way to "{last}" is {_way(run)}.',
    )


def draft_a_star(rng: Random, level: int) -> Problem | None:
    if not (graph := joined_words(rng, A_STAR_WORDS[level])):
        return None
    # After level 1, the ladder must be longer than the edit distance, which is A*'s estimate.
    ends = [
        (start, goal)
        for start in graph.near
        for visit in breadth_first(graph, start, NO_GOAL)
        for goal, moves in visit.found.items()
        if moves >= 3 and (level == 1 or moves > edit_distance(start, goal))
    ]
    runs = (Run(graph, list(a_star(graph, a, b)), goal=b) for a, b in rng.sample(ends, len(ends)))
    if not (run := next((run for run in runs if _is_worth_steering(run, level)), None)):
        return None
    return _problem(
        run,
        f'Search with A* from "{run.start}". Stop when you visit "{run.goal}".',
        "Each row has every waiting word's total: moves so far + edits to go. "
        "In a tie, take the fewest edits to go.",
        f"It found {_way(run)}, and visited {len(run.visits)} of the {len(graph.near)} words.",
    )


def _is_worth_steering(run: Run, level: int) -> bool:
    """A* must beat breadth-first. From level 2 it must take a detour, and at 3 not be greedy."""
    visits = len(run.visits)
    moves = run.costs(visits)[run.goal]
    if level > 1 and visits == moves + 1:
        return False
    greed_misleads = False
    for row in range(1, visits):
        to_go = {word: run.to_go(word) for word in run.waiting(row)}
        tied = _least(run.waiting(row))
        # Level 1 must have no ties. Later, "fewest edits to go" must settle every tie.
        if len(tied if level == 1 else _least({word: to_go[word] for word in tied})) > 1:
            return False
        greed_misleads |= run.visits[row].word not in _least(to_go)
    unsteered = list(breadth_first(run.graph, run.start, run.goal))
    return visits < len(unsteered) and (greed_misleads or level < 3)


def _least(numbers: dict[str, int]) -> list[str]:
    return [word for word, number in numbers.items() if number == min(numbers.values())]


def _by_last_edge(run: Run, row: int) -> list[str]:
    """The words that Prim's algorithm would visit."""
    done = [visit.word for visit in run.visits[:row]]
    near = run.graph.near
    return _least({w: min(run.step(o, w) for o in near[w] if o in done) for w in run.waiting(row)})


def _way(run: Run) -> str:
    return arrows(path_to(run.visits[-1].word, ways_found(run.start, run.visits)[1]))


def _problem(run: Run, task: str, rule: str, ending: str) -> Problem:
    columns = ["visit", *(word for word in run.graph.near if word != run.start)]
    entries: list[Given | Blank] = [Given((0, 0), run.start)]
    for row, visit in enumerate(run.visits):
        entries += [_next_visit(run, row)] if row else []
        waiting, done = run.waiting(row + 1), [each.word for each in run.visits[: row + 1]]
        asked = [w for w in run.graph.near[visit.word] if w in waiting and visit.word != run.goal]
        for place, word in enumerate(asked):
            found = {new: cost for new, cost in visit.found.items() if new in asked[:place]}
            draw = partial(run.draw, [*run.visits[:row], visit._replace(found=found)])
            entries.append(_offer(run, (row, columns.index(word)), word, draw))
        entries += [
            Given((row, column), VISITED if word in done else str(waiting.get(word, NOT_FOUND)))
            for column, word in enumerate(columns)
            if column and word not in asked
        ]
    nodes = {word: word for word in run.graph.near}
    rule += f" ({VISITED} visited, {NOT_FOUND} not found yet)"
    return Problem(task, rule, columns, entries, ending, partial(run.draw, run.visits), nodes)


def _next_visit(run: Run, row: int) -> Blank:
    word, last, waiting = run.visits[row].word, run.visits[row - 1].word, run.waiting(row)
    smallest = f"Visit the waiting word with the smallest {run.noun}."

    def diagnoses() -> Iterator[Diagnosis]:
        done = (visit.word for visit in run.visits[:row])
        yield from each(done, Slip("a word visited twice", f"Its {run.noun} is final already."))
        yield from each(_least(waiting), tie("Of equal totals, take the fewest edits to go."))
        if run.goal:
            greedy = Slip("moves so far left out", smallest)
            yield from each(_least({other: run.to_go(other) for other in waiting}), greedy)
            near = Slip("edits to go left out", smallest)
            yield from each(_least({other: run.costs(row)[other] for other in waiting}), near)
        else:
            whole_way = Slip(
                "the cheapest edge for the cheapest total", "Count the whole way from the start."
            )
            yield from each(_by_last_edge(run, row), whole_way)
            yield next(iter(waiting)), Slip("the oldest word for the cheapest", smallest)
        if word not in run.graph.near[last]:
            local = Slip("only neighbours considered", "Any waiting word can be next.")
            yield from each(run.graph.near[last], local)

    return Blank(
        (row, 0),
        "Which word is visited next? Click it, or type it.",
        [word],
        partial(run.draw, run.visits[:row]),
        f"No waiting word has a {run.noun} below {waiting[word]}.",
        f"Look along the row above. {smallest}",
        list(diagnoses()),
        words=list(run.graph.near),
    )


def _offer(run: Run, cell: tuple[int, int], word: str, draw: Callable[[], Picture]) -> Blank:
    row, noun = cell[0], run.noun
    here = run.visits[row].word
    so_far, step, to_go = run.costs(row)[here], run.step(here, word), run.to_go(word)
    offer, old, now = so_far + step + to_go, run.waiting(row).get(word), run.waiting(row + 1)[word]
    working = f"{so_far + 1} + {to_go}" if run.goal else f"{so_far} + {step}"
    if old is None:
        why = f"{working} is {now}."
    else:
        why = f"{working} " + (
            f"beats {old}, so it drops." if now < old else f"does not beat {old}."
        )
    diagnoses: list[Diagnosis] = [
        (old, Slip(f"a {noun} not lowered", f'The way through "{here}" is better.')),
        (offer, Slip(f"a {noun} raised", "Keep the old one unless the new one is smaller.")),
    ]
    if run.goal:
        both = "Add its moves from the start to its edits to go."
        piled = Slip("estimates piled up", f'Take the moves of "{here}", and not its total.')
        diagnoses += [
            (to_go, Slip("moves so far left out", both)),
            (so_far + 1, Slip("edits to go left out", both)),
            (offer - 1, Slip("the new move not counted", f'It is one move further than "{here}".')),
            (offer + run.to_go(here), piled),
        ]
    else:
        diagnoses += [
            (step, Slip("an edge's cost for the total", f'Add the cost of getting to "{here}".')),
            (so_far + 1, Slip("moves counted for costs", "Add the number on the edge.")),
        ]
    return Blank(
        cell,
        f'Visit "{here}". What is the {noun} of "{word}" now?',
        [str(now)],
        draw,
        why,
        f'Work out its {noun} by way of "{here}". Keep that, unless it has a smaller one.',
        diagnoses,
    )
