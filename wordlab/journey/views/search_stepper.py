"""Steps through a search, and says what each visit does."""

from collections.abc import Callable, Collection, Container
from itertools import chain, takewhile

from wordlab.common.algorithms import title_of
from wordlab.common.phrases import count, listed
from wordlab.journey.edits import edit_distance
from wordlab.journey.graph import GraphSource, arrows, graph_of, no_ladder
from wordlab.journey.tracing import Search, Trace, trace
from wordlab.journey.views.search_picture import NAMED, Knowledge, SearchPicture
from wordlab.journey.visits import QUEUE_SHOWN, Visit, a_star, breadth_first, depth_first, dijkstra
from wordlab.ui.boards.panel import View
from wordlab.ui.boards.stepper import Step, Stepper

LONGEST_LADDER_SPELLED = 12
KEYS: dict[Search, str] = {dijkstra: "number: cost", a_star: "1+3: moves + edits to go"}


def watch(
    start: str = "cold",
    goal: str = "warm",
    search: Search = breadth_first,
    graph: GraphSource = None,
    *,
    owned: Collection[str] = (),
) -> Stepper:
    """Step through a search. For `dijkstra`, moves among the start and `owned` words are free."""
    return Stepper(f"Watch {title_of(search)}", *steps_of(start, goal, search, graph, owned))


def steps_of(
    start: str, goal: str, search: Search, graph: GraphSource, owned: Collection[str] = ()
) -> tuple[int, Callable[[int], Step]]:
    """The number of the last step, and a function that draws any of them."""
    run = trace(search, graph_of(graph), start, goal, owned)

    def label(word: str, cost: int) -> str:
        if search is a_star:
            return f"{word} {cost}+{edit_distance(word, run.goal)}"
        return f"{word} {cost}" if search is dijkstra else word

    drawing = SearchPicture(run, label)

    def step_at(position: int) -> Step:
        known = drawing.knowledge(position)
        facts = [
            ("Visited", f"{len(known.visited):,}"),
            ("Waiting", f"{len(known.parents) - len(known.visited):,}"),
        ]
        if next_up := _next_up(run.visits[position : position + QUEUE_SHOWN], known):
            facts.append(("Next up", ", ".join(next_up)))
        picture = drawing.draw(position, known, KEYS.get(search, ""))
        drawn = picture.network.node_map
        if position == len(run.visits):
            caption = _ending(run)
            if run.ladder and search is dijkstra:
                caption += f" It costs {known.columns[run.goal]}."
        elif position:
            caption = _visiting(search, run, position - 1, known, drawn)
        else:
            measure = "cost" if search is dijkstra else "number of moves"
            waiting = _in_sight(known.parents, drawn)
            caption = f"Waiting: {waiting}. Each column is headed by its {measure}."
        return Step(View(picture, arrows([run.start, run.goal]), facts), caption)

    return len(run.visits), step_at


def _next_up(coming: list[Visit], known: Knowledge) -> list[str]:
    """Read from the visits to come, since a queue may hold stale entries or be a learner's own.

    The list stops short of a word that has not been found yet.
    """
    words = [visit.word for visit in coming]
    return [*words[:1], *takewhile(known.parents.__contains__, words[1:])]


def _visiting(
    search: Search, run: Trace, number: int, known: Knowledge, drawn: Container[str]
) -> str:
    visit, why = run.visits[number], ""
    cost, to_go = known.columns[visit.word], edit_distance(visit.word, run.goal)
    if search is a_star:
        why = f" (estimate {cost} + {to_go} = {cost + to_go})"
    elif search is dijkstra:
        why = f" (cost {cost})"
    verb, found = "stack" if search is depth_first else "queue", sorted(visit.found)
    caption = f'Visit "{visit.word}"{why}, and {verb} {_in_sight(found, drawn) or "nothing new"}.'
    earlier = (old for old in run.visits[:number] if old.from_goal == visit.from_goal)
    if again := set(found).intersection(chain.from_iterable(old.found for old in earlier)):
        caption += f" It becomes the new parent of {_in_sight(sorted(again), drawn)}."
    return caption


def _in_sight(words: Collection[str], drawn: Container[str]) -> str:
    """A caption names only words that the picture has, and counts the rest."""
    named = [word for word in words if word in drawn][:NAMED]
    if rest := len(words) - len(named):
        named.append(f"{rest:,} more" if named else f"{count(rest, 'word')} out of sight")
    return listed(named)


def _ending(run: Trace) -> str:
    if run.ladder is None:
        return run.problem or no_ladder(run.start, run.goal)
    ladder = run.ladder
    shown = ladder if len(ladder) <= LONGEST_LADDER_SPELLED else [*ladder[:4], "…", *ladder[-4:]]
    return f"Found a ladder of {count(len(ladder) - 1, 'move')}: {arrows(shown)}."
