"""One bar for each guess, so that the halving is seen, and below them what is left, magnified."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlab.common.phrases import count
from wordlab.guess.rules import CORRECT, HIGHER, LOWER, Game, Turn
from wordlab.guess.search import bound
from wordlab.ui.pictures.palette import box_width, text_width
from wordlab.ui.pictures.picture import WIDTH, Picture

LEFT, RIGHT = 8, WIDTH - 8
TOP, ROOM = 44, 280  # Where the rows start, and their height until there are too many.
THINNEST_ROW, MOST_ROWS = 21, 18  # More rows are shown only for a search that needs them all.
SLIVER = 10  # A bar this many times shorter than its number line gets a new, magnified line.
LONGEST_NUMBER = len("1,000,000,000")  # Longer ones leave a row no room for its bar.


class Scale(NamedTuple):
    """The numbers from `low` to `high`, spread from `left` to `right`."""

    low: int
    high: int
    left: float
    right: float

    def stretch(self, low: int, high: int) -> tuple[float, float]:
        """Where these numbers begin and end."""
        size, width = self.high - self.low + 1, self.right - self.left
        start, end = (min(max((n - self.low) / size, 0), 1) * width for n in (low, high + 1))
        return self.left + start, self.left + max(end, start + 3)

    def middle_of(self, number: int) -> float:
        return sum(self.stretch(number, number)) / 2


def span(low: int, high: int) -> str:
    return f"only {low:,}" if low == high else f"{low:,} to {high:,}"


def intervals(game: Game, question: int | None = None, *, ended: bool = False) -> Picture:
    """`question` is a guess that has been made and not yet answered."""
    turns = game.turns
    if not (game.found or ended):
        turns.append(Turn(game.low, game.high, question or 0, reply=""))
    picture = Picture(
        f"Possible after {count(game.tries, 'guess', 'guesses')}: {span(game.low, game.high)}",
        "▲ the guess   thick: still possible   shaded: magnified",
    )
    enough = bound(game.maximum)
    rows = list(enumerate(turns, 1))[-max(MOST_ROWS, enough + 1) :]
    drop = max(ROOM / max(len(rows), min(enough, 13), 6), THINNEST_ROW)
    digits = len(f"{game.maximum:,}")
    digits = digits if digits <= LONGEST_NUMBER else 0
    size = min(round(drop) - 3, 20 if digits < 9 else 15)
    left = LEFT + text_width(f"{max(len(turns), 10)}. {'0' * max(digits, 3)}? higher ", size)
    scale = Scale(
        1, game.maximum, left, RIGHT - text_width(f" {'0' * max(digits - 1, 2)} left", size)
    )
    if digits:
        picture.text("low end", "1", scale.left, 12)
        picture.text("high end", f"{game.maximum:,}", scale.right, 12, "right")
    if len(rows) < len(turns):
        picture.text("earlier", f"{len(turns) - len(rows):,} earlier…", LEFT, 12, size=15)

    y = TOP - drop
    for number, turn in rows:
        y += drop
        sliver = (turn.high - turn.low + 1) * SLIVER < scale.high - scale.low + 1
        if sliver and turn.reply in (HIGHER, LOWER):  # The last row is magnified below.
            _beam(picture, scale.stretch(turn.low, turn.high), y - drop, scale[2:], y)
            scale = scale._replace(low=turn.low, high=turn.high)
        _draw_bar(picture, number, turn, scale, y)
        picture.text(f"{number} said", _said(number, turn, bool(digits)), LEFT, y, size=size)
        picture.text(f"{number} left", _remark(turn, bool(digits)), RIGHT, y, "right", size)
    _magnify(picture, game, question, scale, y + drop / 2, max(TOP + ROOM, y + drop) + 52)
    return picture


def _draw_bar(picture: Picture, number: int, turn: Turn, scale: Scale, y: float) -> None:
    picture.line([(x, y) for x in scale.stretch(turn.low, turn.high)], "faded bar")
    picture.line([(x, y) for x in scale.stretch(*left_after(turn))], "bar")
    if scale.low <= turn.guess <= scale.high:
        x = scale.middle_of(turn.guess)
        picture.node(f"{number} guess", "", x, y + 9, "final", shape="triangle", size=5)


def _beam(
    picture: Picture, small: Sequence[float], y: float, large: Sequence[float], end: float
) -> None:
    picture.line([(small[0], y), (small[1], y), (large[1], end), (large[0], end)], "shade")


def _magnify(
    picture: Picture, game: Game, question: int | None, above: Scale, below: float, y: float
) -> None:
    """What is still possible, as wide as the picture. A few numbers are each written out."""
    numbers = range(game.low, game.high + 1)
    size, cell = game.high - game.low + 1, box_width(f"{game.high:,}", 24) + 8
    written = size == 1 or size * cell <= RIGHT - LEFT
    half = min(size * (cell + 50), RIGHT - LEFT) / 2 if written else (RIGHT - LEFT) / 2
    scale = Scale(game.low, game.high, WIDTH / 2 - half, WIDTH / 2 + half)
    _beam(picture, above.stretch(game.low, game.high), below, scale[2:], y)
    if written:
        for n in numbers:
            style = "good" if game.found else "current" if n == question else "plain"
            picture.node(f"number {n}", f"{n:,}", scale.middle_of(n), y, style, size=24)
        note = "found ✓" if game.found else f"{size} left"
        picture.text("in play", note, WIDTH / 2, y + 42, "centre", 22)
    else:
        picture.line([(LEFT, y), (RIGHT, y)], "bar")
        font = min(24, int(24 * (RIGHT - LEFT) / 2.2 / cell))
        picture.text("in play", f"{game.low:,}", LEFT, y + 42, size=font)
        picture.text("in play to", f"{game.high:,}", RIGHT, y + 42, "right", font)
        if question and question in numbers:
            x, reach = scale.middle_of(question), box_width(f"{question:,}?", font) / 2
            x = min(max(x, LEFT + reach), RIGHT - reach)
            picture.node("question", f"{question:,}?", x, y, "final", size=font)
    picture.focus = ["in play"]


def left_after(turn: Turn) -> tuple[int, int]:
    if turn.reply == HIGHER:
        return max(turn.low, turn.guess + 1), turn.high
    if turn.reply == LOWER:
        return turn.low, min(turn.high, turn.guess - 1)
    return (turn.guess, turn.guess) if turn.reply == CORRECT else (turn.low, turn.high)


def _said(number: int, turn: Turn, with_numbers: bool) -> str:
    if not turn.guess:
        return f"{number}. your guess?"
    guess = f" {turn.guess:,}?" if with_numbers else "" if turn.reply else " ?"
    return f"{number}.{guess} {'✓' if turn.reply == CORRECT else turn.reply}".strip()


def _remark(turn: Turn, with_numbers: bool) -> str:
    if turn.reply and turn.wasted:
        return "wasted"
    low, high = left_after(turn)
    return f"{high - low + 1:,} left" if with_numbers and turn.reply in (HIGHER, LOWER) else ""
