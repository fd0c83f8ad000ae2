"""Every round of the class on one move tree, and the move at which most threw away a win."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from wordlab.common.phrases import count, listed, quoted
from wordlab.exercises.challenges.scenes import Scene
from wordlab.exercises.challenges.spelling import Spelling
from wordlab.ui.boards.panel import View
from wordlab.ui.boards.stepper import Step
from wordlab.ui.layouts.tree import tree_bends, tree_positions
from wordlab.ui.pictures.palette import box_width, flow
from wordlab.ui.pictures.picture import Picture

MOST_BRANCHES, DEEPEST, SIZE = 7, 5, 24
LEGEND = "a thicker line: more learners   rare moves are left out"


def scenes(games: Sequence[Spelling]) -> list[Scene]:
    game = games[0]
    paths = [{r[:end] for r in each.rounds for end in range(len(r) + 1)} for each in games]
    took = Counter(sorted(position for own in paths for position in own))
    # A learner makes the positions of odd length.
    blunders = [p for p in took if len(p) % 2 and not game.wins(p) and _winning(game, p[:-1])]
    worst = max(blunders, key=lambda position: (took[position], -len(position)), default="")
    wins = sorted(_winning(game, worst[:-1]), key=lambda each: -took[each]) if worst else []
    shown = _most_taken(took, [worst, *wins[:1]])
    draw = partial(_draw, game, took, shown)

    def growing(depth: int) -> Step:
        top = max((each for each in took if len(each) == depth), key=took.__getitem__)
        who = "you" if depth % 2 else "the computer"
        caption = f'The busiest branch is "{game.label(top)}", with {count(took[top], "learner")}.'
        return Step(View(draw(depth, {}), f"Move {depth}: {who}"), caption)

    def blunder() -> Step:
        caption = "Nobody threw away a win."
        if worst:
            caption = (
                f'{count(took[worst], "learner")} threw away a win with "{game.label(worst)}". '
                "What would have won?"
            )
        return Step(View(draw(99, {worst: "▼"} if worst else {}), "A win thrown away"), caption)

    def remedy() -> Step:
        letters = listed((quoted(each[-1]) for each in wins), "or", most=6)
        where = f'After "{game.label(worst[:-1])}"' if worst[1:] else "As the first letter"
        marks = {worst: "▼"} | dict.fromkeys(wins, "✓")
        return Step(View(draw(99, marks), "What wins"), f"{where}, {letters} would have won.")

    depths = range(1, min(DEEPEST, max(map(len, took))) + 1)
    return [*(partial(growing, depth) for depth in depths), blunder, *[remedy] * bool(worst)]


def _winning(game: Spelling, position: str) -> list[str]:
    return [position + letter for letter in game.letters(position) if game.wins(position + letter)]


def _most_taken(took: Counter[str], needed: list[str]) -> set[str]:
    """As many branches as can be read from the back row."""
    shown = {each[:end] for each in needed for end in range(len(each) + 1)}
    for position in sorted(took, key=lambda each: (-took[each], len(each))):
        more = shown | {position}
        branches = len(more - {each[:-1] for each in more})
        if position[:-1] in shown and len(position) <= DEEPEST and branches <= MOST_BRANCHES:
            shown = more
    return shown


def _draw(
    game: Spelling, took: Counter[str], shown: set[str], depth: int, marks: dict[str, str]
) -> Picture:
    """The whole tree is laid out first, so that nothing moves as it grows."""
    picture = Picture("The class's moves", LEGEND + "   ▼ loses   ✓ wins" * bool(marks))
    picture.meanings = {"▼": "loses", "✓": "wins"}

    def below(position: str) -> list[str]:
        return sorted(each for each in shown if each and each[:-1] == position)

    places = tree_positions("", below, lambda each: box_width(f"{each or 'start'}✓", SIZE))
    places = {each: (x, 1.2 * y) for each, (x, y) in places.items()}  # Room for the counts.
    across, down = zip(*places.values(), strict=True)
    picture.frame = (round(min(across)) - 60, 0, round(max(across)) + 60, round(max(down)) + 30)
    for position in sorted(each for each in shown if len(each) <= depth):
        mark = marks.get(position, "")
        style = {"▼": "bad", "✓": "good"}.get(mark, "plain" if len(position) % 2 else "muted")
        label = (game.label(position) or "start") + mark
        picture.node(position or "(start)", label, *places[position], style, size=SIZE)
        if position:
            (x, y), above = places[position], places[position[:-1]]
            picture.edge(
                position[:-1] or "(start)",
                position,
                flow(took[position] / took[""]),
                bends=tree_bends(above, (x, y)),
                label=str(took[position]) * (len(position) % 2),
                label_at=(x, y - 34),
            )
    return picture
