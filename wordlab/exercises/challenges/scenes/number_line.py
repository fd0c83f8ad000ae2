"""Everyone's guesses at the first secret, turn by turn, and then binary search beside them."""

from collections.abc import Sequence
from functools import partial
from statistics import median_low

from wordlab.common.phrases import count
from wordlab.exercises.challenges.guessing import MAXIMUM, ROUNDS, Guessing
from wordlab.exercises.challenges.scenes import Scene
from wordlab.exercises.challenges.scenes.podium import chart
from wordlab.guess.rules import CORRECT, Turn
from wordlab.guess.search import bound, middle
from wordlab.guess.views.pictures import Scale, left_after
from wordlab.ui.boards.panel import View
from wordlab.ui.boards.stepper import Step
from wordlab.ui.pictures.picture import HEIGHT, WIDTH, Picture

MOST_TURNS = 12  # Or the class would wait for whoever was slowest.
SCALE, TOP, BOTTOM = Scale(1, MAXIMUM, 10, WIDTH - 10), 44, HEIGHT - 76


def scenes(games: Sequence[Guessing]) -> list[Scene]:
    rows, best = [game.rounds[0].turns for game in games], _binary_search(games[0].code)
    rows.sort(key=lambda turns: [turn.guess for turn in turns])
    ours, longest = best.rounds[0].turns, min(max(map(len, rows)), MOST_TURNS)
    secret = ours[-1].guess
    return [
        *(partial(_after, turn, rows, [], secret) for turn in range(1, longest + 1)),
        *(partial(_after, turn, rows, ours, secret) for turn in range(1, len(ours) + 1)),
        partial(_luck, games, best),
    ]


def _binary_search(code: str) -> Guessing:
    best = Guessing(code)
    while not best.is_over:
        game = best.match.game
        best.play(
            "" if game.found else str(middle(game.low, game.high, game.last and game.last.reply))
        )
    return best


def _after(turn: int, rows: list[list[Turn]], binary: list[Turn], secret: int) -> Step:
    picture = Picture(
        f"The class after {count(turn, 'guess', 'guesses')} at the first number",
        "one row for each learner   bar: still possible   dot: their guess   ✓ found",
    )
    scale = _scale_for([each[:turn][-1] for each in rows if each], secret)
    picture.text("low", f"{scale.low:,}", scale.left, 14, size=24)
    picture.text("high", f"{scale.high:,}", scale.right, 14, "right", 24)
    picture.text("zoom", "magnified" * (scale != SCALE), WIDTH / 2, 14, "centre", 24)
    drop = min((BOTTOM - TOP) / len(rows), 30)
    style = "strong" if drop > 8 else "played" if drop > 5 else "faint"
    sizes = []
    for row, turns in enumerate(rows):
        last = turns[:turn][-1] if turns else Turn(1, MAXIMUM, 0, "")
        sizes.append(
            _draw(
                picture,
                scale,
                str(row),
                last,
                TOP + drop * row,
                style,
                max(2, min(5, int(drop / 2))),
            )
        )
    found = sum(each[:turn][-1].reply == CORRECT for each in rows if each)
    facts = [
        ("Have found it", f"{found} of {len(rows)}"),
        ("Left, typically", f"{median_low(sizes):,}"),
    ]
    caption = f"Half of you have {count(median_low(sizes), 'number')} left, or fewer."
    if binary:
        size = _draw(picture, scale, "binary", binary[turn - 1], HEIGHT - 18, "bar", 10)
        picture.text("name", "binary search", SCALE.left, HEIGHT - 50, size=24)
        ahead = sum(each < size for each in sizes)
        caption = f"Binary search has {size:,} left. {ahead} of you had fewer by now."
        if binary[turn - 1].reply == CORRECT:
            sooner = sum(len(each) < turn and each[-1].reply == CORRECT for each in rows if each)
            caption = f"Binary search finds it in {turn}. {sooner} of you found it sooner."
    return Step(View(picture, f"{'Binary search' if binary else 'Guess'} {turn}", facts), caption)


def _scale_for(turns: list[Turn], secret: int) -> Scale:
    """It closes in once most of the class has, or their bars would be too short to see."""
    for size in (40, 200):
        low = min(max(round(secret - size / 2, -1), 1), MAXIMUM - size)
        inside = sum(low <= turn.low and turn.high <= low + size for turn in turns)
        if inside > 0.7 * len(turns):
            return SCALE._replace(low=int(low), high=int(low + size))
    return SCALE


def _draw(
    picture: Picture, scale: Scale, name: str, turn: Turn, y: float, style: str, dot: int
) -> int:
    """Gives how many numbers are left."""
    low, high = left_after(turn)
    picture.line([(x, y) for x in scale.stretch(low, high)], style)
    if turn.reply == CORRECT:
        picture.text(name, "✓", scale.middle_of(turn.guess), y, "centre", 4 * dot + 2)
    elif turn.guess:
        picture.node(name, "", scale.middle_of(turn.guess), y, "final", shape="dot", size=dot)
    return high - low + 1


def _luck(games: Sequence[Guessing], best: Guessing) -> Step:
    """A guess is lucky if its answer left fewer numbers than the other answer would have."""
    better = [game for game in games if game.merit > best.merit]
    turns = [turn for game in better for each in game.rounds for turn in each.turns]
    lucky = sum(
        high - low + 2 < max(t.guess - t.low, t.high - t.guess)
        for t in turns
        for low, high in [left_after(t)]
    )
    caption = f"Nobody beat binary search's {best.score} tries. "
    if better:
        caption = (
            f"{len(better)} of you beat binary search. Was it luck? {lucky} of your {len(turns)} "
            "guesses were a gamble that paid off. "
        )
    caption += f"Binary search never needs more than {ROUNDS * bound(MAXIMUM)}."
    picture = chart(games, {"binary search": best.score or 0})
    return Step(View(picture, "All three rounds"), caption)
