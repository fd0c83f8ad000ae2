"""Everyone's words for a pair, on one graph, and then breadth-first search across it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import islice, pairwise

from wordlab.common.phrases import count, listed
from wordlab.exercises.challenges.game import MOST_MOVES
from wordlab.exercises.challenges.joining import ROUNDS, Joining
from wordlab.exercises.challenges.scenes import Scene
from wordlab.ghost.views.masking import masked
from wordlab.journey.edits import connected
from wordlab.journey.graph import arrows
from wordlab.journey.puzzles import Puzzle
from wordlab.journey.views.ladder_picture import in_columns
from wordlab.ui.boards.panel import View
from wordlab.ui.boards.stepper import Step
from wordlab.ui.pictures.palette import flow
from wordlab.ui.pictures.picture import Picture

MOST_TURNS, IN_A_COLUMN = 6, 9


def scenes(games: Sequence[Joining]) -> list[Scene]:
    routes = Routes([game.rounds[0] for game in games])
    turns = range(1, min(MOST_TURNS, max(len(each.added) for each in routes.puzzles)) + 1)
    depths = range(1, len(routes.ladder))
    return [
        *(partial(routes.after, turn) for turn in turns),
        routes.found_by_one,
        *(partial(routes.flooded, depth) for depth in depths),
        routes.shortest,
    ]


def later_pairs(games: Sequence[Joining]) -> list[Scene]:
    """In brief, for those who got that far."""
    pairs = ([game.rounds[n] for game in games if game.rounds[n:]] for n in range(1, ROUNDS))
    played = [Routes(puzzles) for puzzles in pairs if any(each.added for each in puzzles)]
    return [scene for routes in played for scene in (routes.at_the_end, routes.shortest)]


class Routes:
    """A word's column is its distance from the start. Each word keeps its place throughout."""

    def __init__(self, puzzles: list[Puzzle]) -> None:
        self.puzzles, self.graph = puzzles, puzzles[0].graph
        self.start, self.goal = puzzles[0].given
        self.depths = self.graph.distances([self.start])
        self.used = Counter(word for each in puzzles for word in each.words)
        ladders = islice(self.graph.all_ladders(self.start, self.goal), 1000)
        self.ladder = max(ladders, key=lambda ladder: sum(self.used[word] for word in ladder))
        self.alone = [word for word, times in self.used.items() if times == 1 and len(puzzles) > 1]
        words = sorted(
            {*self.ladder, *self.used}, key=lambda w: (w not in self.ladder, -self.used[w], w)
        )
        columns = ([w for w in words if self.depths[w] == n] for n in range(len(self.ladder) + 1))
        # The busiest words stand in the middle, with a place kept for one that only one found.
        kept = [each[: IN_A_COLUMN - 1] + each[IN_A_COLUMN - 1 :][-1:] for each in columns if each]
        self.places, self.port = in_columns([each[1::2][::-1] + each[::2] for each in kept])

    def after(self, turn: int) -> Step:
        done = sum(each.solved and len(each.added) <= turn for each in self.puzzles)
        picture = self._draw(turn, {}, "a thicker line: more learners")
        caption = f"{done} of {len(self.puzzles)} have joined {self.start} and {self.goal}."
        return Step(View(picture, f"Word {turn}"), caption)

    def at_the_end(self) -> Step:
        step = self.after(MOST_MOVES)
        return Step(View(step.view.picture, f"{self.start} – {self.goal}"), step.caption)

    def found_by_one(self) -> Step:
        picture = self._draw(
            MOST_MOVES, dict.fromkeys(self.alone, "target"), "dashed: only one learner's"
        )
        words = listed(map(masked, sorted(self.alone, key=lambda w: w not in self.places)), most=5)
        caption = (
            f"Only one of you found each of these: {words}."
            if words
            else "No word was one learner's alone."
        )
        return Step(View(picture, count(len(self.used) - 2, "word") + " in all"), caption)

    def flooded(self, depth: int) -> Step:
        styles = {
            w: "current" if n == depth else "marked" if n < depth else "muted"
            for w in self.places
            for n in [self.depths[w]]
        }
        picture = self._draw(MOST_MOVES, styles, "filled: reached now   bold: reached before")
        sizes = Counter(self.depths.values())
        top = min(y for _, y in self.places.values()) - 44
        for n, word in enumerate(self.ladder[: depth + 1]):
            picture.text(f"size {n}", f"{sizes[n]:,}", self.places[word][0], top, "centre", 24)
        caption = (
            f"Breadth-first search tries all {count(sizes[depth], 'word')} that are "
            f"{count(depth, 'move')} from {self.start}."
        )
        return Step(View(picture, f"The search: {depth}"), caption)

    def shortest(self) -> Step:
        styles = dict.fromkeys(self.places, "muted") | dict.fromkeys(self.ladder, "current")
        picture = self._draw(
            MOST_MOVES, styles, f"filled: a shortest ladder, {arrows(self.ladder)}", faint=True
        )
        for old, new in pairwise(self.ladder):
            self._join(picture, old, new, "bar")
        best = sum(each.solved and len(each.added) == each.fewest for each in self.puzzles)
        caption = f"{arrows(self.ladder)}. {best} of you found a ladder as short."
        return Step(View(picture, "The shortest"), caption)

    def _draw(self, turn: int, styles: dict[str, str], legend: str, faint: bool = False) -> Picture:
        picture = Picture(f"The class's routes from {self.start} to {self.goal}", legend)
        if len(self.places) < len(self.used):
            picture.legend += "   not every word fits"
        across, down = zip(*self.places.values(), strict=True)
        picture.frame = (
            round(min(across)) - 50,
            round(min(down)) - 64,
            round(max(across)) + 50,
            round(max(down)) + 24,
        )
        played = {
            self.start,
            self.goal,
            *styles,
            *(w for each in self.puzzles for w, _ in each.added[:turn]),
        }
        for word in (each for each in self.places if each in played):
            style = styles.get(word, "current" if word in (self.start, self.goal) else "plain")
            picture.node(word, masked(word), *self.places[word], style, size=24)
        links = Counter(link for each in self.puzzles for link in self._links(each, turn))
        for (old, new), times in sorted(links.items()):
            self._join(picture, old, new, "faint" if faint else flow(times / len(self.puzzles)))
        return picture

    def _links(self, puzzle: Puzzle, turn: int) -> set[tuple[str, str]]:
        words = {*puzzle.given, *dict(puzzle.added[:turn])} & self.places.keys()
        pairs = ((word, other) for word in words for other in words if connected(word, other))
        return {(old, new) for old, new in pairs if self.places[old] < self.places[new]}

    def _join(self, picture: Picture, old: str, new: str, style: str) -> None:
        """A line runs only between columns, so it passes behind no word."""
        (x, y), (new_x, new_y), reach = self.places[old], self.places[new], self.port[0] + 6
        bends = [(x + reach, y), (new_x + (reach if x == new_x else -reach), new_y)]
        picture.edge(old, new, style, bends=bends)
