"""Pictures of ladders: all the shortest between two words, and one long ladder folded to fit."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import ceil, sqrt
from statistics import fmean

from wordlab.common.errors import Refusal
from wordlab.common.phrases import count, listed, quoted
from wordlab.journey.graph import WordGraph, no_ladder
from wordlab.ui.layouts.edge_routing import Point
from wordlab.ui.pictures.palette import box_height, box_width
from wordlab.ui.pictures.picture import HEIGHT, WIDTH, Picture

Levels = list[list[str]]  # The words after no moves, after one move, and so on.
Links = dict[str, list[str]]
ROOM, SHAPE = 900, 1.7  # How wide a picture can be in a notebook, and that over its height.


def all_ladders(graph: WordGraph, start: str, goal: str) -> Picture:
    """A word is on a shortest ladder when its distances from the two ends add up to the length."""
    start, goal = graph.word(start), graph.word(goal)
    so_far, to_go = graph.distances([start]), graph.distances([goal])
    if goal not in so_far:
        raise Refusal(no_ladder(start, goal))
    depths = {word: depth for word, depth in so_far.items() if depth + to_go[word] == so_far[goal]}
    levels = [[word for word in depths if depths[word] == n] for n in range(so_far[goal] + 1)]
    links = {word: [near for near in graph.neighbors(word) if near in depths] for word in depths}
    return Ladders(_untangled(levels, links), links)


class Ladders(Picture):
    """A click on a word picks out the ladders that go through it."""

    def __init__(self, levels: Levels, links: Links, chosen: Sequence[str] = ()) -> None:
        self._levels, self._links, self._chosen = levels, links, chosen
        (start,), (goal,) = levels[0], levels[-1]
        every, self._picked = (
            _ladders_through(levels, links),
            _ladders_through(levels, links, chosen),
        )
        ladders, moves = count(every[goal], "shortest ladder"), count(len(levels) - 1, "move")
        summary = f'{ladders} of {moves} from "{start}" to "{goal}"'
        super().__init__(summary, summary)
        if chosen:
            self.legend += (
                f". Bold: the {self._picked[goal]:,} through {listed(map(quoted, chosen))}"
            )
        elif every[goal] > 1:
            self.clicking = "(click words to pick some out)"

        places, port = min(in_columns(levels), _in_rows(levels), key=lambda way: _width(way[0]))
        bold = {word for word in links if chosen and self._picked[word]}
        for word, place in places.items():
            style = "marked" if word in bold else "muted" if chosen else "plain"
            style = "current" if word in (start, goal, *chosen) else style
            tip = f"{word} is on {every[word]:,} of the {ladders}"
            self.node(word, word, *place, style, tip=tip, clickable=word not in (start, goal))
        for level, following in pairwise(levels):
            for old, new in [(a, b) for a in level for b in links[a] if b in following]:
                # Lines run only in the space between two levels, so they pass behind no word.
                (x, y), (new_x, new_y) = places[old], places[new]
                bends = [(x + port[0], y + port[1]), (new_x - port[0], new_y - port[1])]
                style = "strong" if {old, new} <= bold else "faint" if chosen else "plain"
                self.edge(old, new, style, bends=bends)
        self.frame = (-200, -60, 200, 60)

    def after_click(self, node: str) -> Picture:
        if node in self._chosen:
            chosen = [word for word in self._chosen if word != node]
        else:
            chosen = [*self._chosen, node] if self._picked[node] else [node]
        return Ladders(self._levels, self._links, chosen)


def _ladders_through(levels: Levels, links: Links, chosen: Sequence[str] = ()) -> dict[str, int]:
    """For each word, how many ladders hold it and all the chosen words: ways in times ways out."""
    allowed = [[word for word in level if word in chosen] or level for level in levels]

    def ways_from_the_first(levels: Levels) -> Counter[str]:
        ways = Counter(levels[0])
        for level in levels[1:]:
            ways.update({word: sum(ways[near] for near in links[word]) for word in level})
        return ways

    ways_in, ways_out = ways_from_the_first(allowed), ways_from_the_first(allowed[::-1])
    return {word: ways_in[word] * ways_out[word] for word in links}


def _untangled(levels: Levels, links: Links) -> Levels:
    """Few lines cross when each word stands level with the words that it joins."""
    for _ in range(8):  # Forwards and backwards in turn.
        for before, level in pairwise(levels):
            rank = {word: n for n, word in enumerate(before)}
            middle = {word: fmean(rank[n] for n in links[word] if n in rank) for word in level}
            level.sort(key=middle.__getitem__)
        levels.reverse()
    return levels


def in_columns(levels: Levels) -> tuple[dict[str, Point], Point]:
    """The words' places, and the step from the middle of a word to where its lines leave it."""
    width = max(box_width(word) for level in levels for word in level)
    down = min(max(HEIGHT / max(map(len, levels)), 40), 70)
    across = max(width + 50, min(SHAPE * down * max(map(len, levels)) / len(levels), width + 200))
    places = {word: (across * a, down * b) for word, (a, b) in _centred(levels).items()}
    return places, (width / 2 + 8, 0)


def _in_rows(levels: Levels) -> tuple[dict[str, Point], Point]:
    across = max(box_width(word) for level in levels for word in level) + 16
    down = max(64, min(across * max(map(len, levels)) / SHAPE / len(levels), 200))
    places = {word: (across * b, down * a) for word, (a, b) in _centred(levels).items()}
    return places, (0, box_height("") / 2 + 6)


def _centred(levels: Levels) -> dict[str, Point]:
    """Each word's level and its place in that level, both counted from the middle."""
    return {
        word: (depth - (len(levels) - 1) / 2, place - (len(level) - 1) / 2)
        for depth, level in enumerate(levels)
        for place, word in enumerate(level)
    }


def _width(places: dict[str, Point]) -> float:
    """Of the room that they need. Any that fit at full size count as equal."""
    return max(ROOM, *(2 * max(x + 40, SHAPE * (y + 16)) for x, y in places.values()))


def one_ladder(ladder: Sequence[str], description: str) -> Picture:
    """A ladder of any length, winding to and fro down the frame."""
    picture = Picture(description, "The whole ladder. It turns at the end of each row")
    across, down = max(map(box_width, ladder)) + 22, 54
    per_row = ceil(sqrt(len(ladder) * WIDTH / HEIGHT * down / across))
    x, y = round(across * (per_row - 1) / 2), down * ((len(ladder) - 1) // per_row) // 2
    picture.frame, picture.focus = (x - 240, y - 100, x + 240, y + 100), [ladder[-1]]
    for number, word in enumerate(ladder):
        row, place = divmod(number, per_row)
        column = per_row - 1 - place if row % 2 else place
        style = "current" if word in (ladder[0], ladder[-1]) else "plain"
        # A learner's ladder may come to a word twice.
        name = f"{word} {number}" if word in picture.network.node_map else word
        picture.node(name, word, column * across, row * down, style, tip=f"{word}: move {number:,}")
    for old, new in pairwise(picture.network.node_ids):
        picture.edge(old, new, "strong")
    return picture
