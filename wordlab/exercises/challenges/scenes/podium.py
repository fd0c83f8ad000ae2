"""The chart of scores, which names nobody, and the podium, which never shows who came last."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from wordlab.common.phrases import count, shorten
from wordlab.exercises.challenges.game import Game
from wordlab.exercises.challenges.lines import Entry
from wordlab.ui.pictures.picture import HEIGHT, WIDTH, Picture

MOST_BARS, MOST_NAMES = 10, 5
UNITS = {"points": ("point",), "tries": ("try", "tries"), "looks": ("look",)}
PLACES = {1: ("1st", 0, 150), 2: ("2nd", -1, 110), 3: ("3rd", 1, 80)}  # Its side, and its height.


def chart(games: Sequence[Game], others: Mapping[str, int]) -> Picture:
    """`others` are scores to compare with, by name."""
    scores = [game.score for game in games if game.score is not None]
    unfinished = len(games) - len(scores)
    picture = Picture("The class's scores", f"how many learners had each number of {games[0].unit}")
    picture.legend += f"   {unfinished} did not finish" * bool(unfinished)
    every = [*scores, *others.values()] or [0]
    width = ceil((max(every) - min(every) + 1) / MOST_BARS)
    bars = Counter((score - min(every)) // width for score in scores)
    number = (max(every) - min(every)) // width + 1
    pitch, floor = min(WIDTH / number, 110), HEIGHT - 80
    left = (WIDTH - pitch * number) / 2
    for bar in range(number):
        x, low = left + pitch * (bar + 0.5), min(every) + bar * width
        top = floor - (floor - 44) * bars[bar] / max(bars.values(), default=1)
        _block(picture, x, pitch - 10, top, floor)
        picture.text(f"bar {bar}", str(bars[bar] or ""), x, top - 20, "centre", 26)
        label = f"{low}–{low + width - 1}" if width > 1 else str(low)
        picture.text(f"score {bar}", label, x, floor + 22, "centre", 24 if width == 1 else 19)
    for name, score in others.items():
        x = left + pitch * ((score - min(every)) // width + 0.5)
        picture.text(f"mark {name}", "▲", x, floor + 46, "centre", 22)
        picture.text(
            name, f"{name}: {score}", min(max(x, 130), WIDTH - 130), floor + 70, "centre", 24
        )
    return picture


def winners(entries: Sequence[Entry]) -> dict[int, list[Entry]]:
    """Equal games share a place. With more than one place, the lowest is never given."""
    merits = sorted({entry.game.merit for entry in entries if entry.game.turns}, reverse=True)
    best = merits[:-1][: len(PLACES)] or merits
    return {n: [e for e in entries if e.game.merit == m] for n, m in enumerate(best, 1)}


def podium(
    picture: Picture, entries: Sequence[Entry], with_names: bool, centre: float, floor: float
) -> Picture:
    for place, level in winners(entries).items():
        (label, side, height), game = PLACES[place], level[0].game
        x, top = centre + side * WIDTH / 3, floor - height
        _block(picture, x, WIDTH / 3 - 12, top, floor)
        picture.text(label, label, x, top + 24, "centre", 32)
        score = "" if game.score is None else count(game.score, *UNITS[game.unit])
        picture.text(f"{label} score", score, x, top + 58, "centre", 24)
        names = sorted((shorten(entry.name, 14) for entry in level), key=str.casefold)
        if len(names) > MOST_NAMES + 1:
            names[MOST_NAMES:] = [f"and {len(names) - MOST_NAMES} more"]
        for row, name in enumerate(names[::-1] if with_names else [count(len(level), "learner")]):
            style = "good" if place == 1 else "plain"
            picture.node(f"{label} {row}", name, x, top - 26 - 44 * row, style, size=23)
    return picture


def _block(picture: Picture, x: float, width: float, top: float, floor: float) -> None:
    left, right = x - width / 2, x + width / 2
    corners = [(left, floor), (left, top), (right, top), (right, floor), (left, floor)]
    picture.line(corners, "shade")
    picture.line(corners, "played")
