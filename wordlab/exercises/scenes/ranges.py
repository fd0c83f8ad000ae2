"""The range that a learner's variables hold, under the range that is really possible."""

from collections.abc import Mapping
from typing import Any

from wordlab.exercises.scenes.scene import Scene
from wordlab.guess.rules import CORRECT, HIGHER, true_reply
from wordlab.ui.pictures.picture import Picture

Range = tuple[int, int]
ENDS = "low:high lo:hi left:right start:end first:last bottom:top lower:upper minimum:maximum"
LEFT, RIGHT, ROW, SIZE = 20, 440, 100, 22


def narrowing(scene: Scene) -> Picture:
    low, high, guess, answer = scene.arguments
    right = (max(low, guess + 1), high) if answer == HIGHER else (low, min(high, guess - 1))
    rows = {
        "Before": (low, high),
        f"After {answer}": (guess, guess) if answer == CORRECT else right,
    }
    return _bars(rows | _own(scene), guess, f"guess {guess}")


def guessing(scene: Scene) -> Picture:
    ask, maximum = scene.arguments
    known, guess = ask.known(scene.log), scene.log[-1] if scene.log else None
    rows = {"At the start": (1, maximum), "Still possible": (known.low, known.high)}
    said = f"{guess}? {true_reply(ask.secret, guess)}" if guess is not None else ""
    return _bars(rows | _own(scene), guess, said)


def searching(scene: Scene) -> Picture | None:
    items, wanted = scene.arguments
    if not isinstance(items, list) or not items:
        return None
    place = min(sum(item < wanted for item in items), len(items) - 1)
    rows = {"All the indexes": (0, len(items) - 1)} | _own(scene)
    return _bars(rows, place, f"{wanted!r} belongs here")


def _own(scene: Scene) -> dict[str, Range]:
    if _is_range(scene.answer):
        return {"You return": (scene.answer[0], scene.answer[1])}
    for names in ENDS.split():
        pair = [scene.now.variables.get(name) for name in names.split(":")]
        if _is_range(pair):
            return {f"Your {names.replace(':', ', ')}": (pair[0], pair[1])}  # type: ignore[dict-item]
    return {}


def _is_range(value: Any) -> bool:
    return isinstance(value, list | tuple) and list(map(type, value)) == [int, int]


def _bars(rows: Mapping[str, Range], mark: int | None, said: str) -> Picture:
    first, last = next(iter(rows.values()))
    room = max((last - first) // 8, 1)  # So that a range which strays outside is seen to.
    first, last = first - room, last + room

    def x_of(value: float) -> float:
        return LEFT + min(max((value - first) / (last - first + 1), 0), 1) * (RIGHT - LEFT)

    picture = Picture("; ".join(f"{name}: {low} to {high}" for name, (low, high) in rows.items()))
    picture.frame = (0, 0, RIGHT + LEFT, 3 * ROW + 50)
    for number, (name, (low, high)) in enumerate(rows.items()):
        y = 70 + number * ROW
        label = f"{name}: {low} to {high}" + (" (empty)" if low > high else "")
        picture.text(f"{name} label", label, LEFT, y, size=SIZE)
        bars = {"faded bar": (first, last)} | ({"bar": (low, high)} if low <= high else {})
        for style, (start, end) in bars.items():
            picture.point(f"{name} {style} start", x_of(start), y + 30)
            picture.point(f"{name} {style} end", max(x_of(end + 1), x_of(start) + 4), y + 30)
            picture.edge(f"{name} {style} start", f"{name} {style} end", style)
        if mark is not None:
            picture.node(
                f"{name} mark", "", x_of(mark + 0.5), y + 48, "final", shape="triangle", size=8
            )
    picture.text("said", f"▲ {said}" if said else "", LEFT, 20, size=SIZE)
    return picture
