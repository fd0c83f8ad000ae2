"""Where nodes go. Python decides, not a physics engine, so that they stay put."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from math import dist

from wordlab.ui.palette import box_width
from wordlab.ui.picture import HEIGHT, WIDTH

Point = tuple[float, float]


def tree_positions(
    root: str, children: Callable[[str], Sequence[str]], width_of: Callable[[str], float]
) -> dict[str, Point]:
    """A small tree, growing downwards, with each parent centred above its children."""

    @cache
    def span(node: str) -> float:
        return max(width_of(node) + 10, sum(map(span, children(node))))

    @cache
    def height(node: str) -> int:
        return max((height(child) + 1 for child in children(node)), default=0)

    stretch = min(max(WIDTH / span(root), 1), 1.8)
    drop = min(max((HEIGHT - 40) / max(height(root), 1), 46), 100)
    positions: dict[str, Point] = {}

    def place(node: str, centre: float, y: float) -> None:
        positions[node] = (centre, y)
        left = centre - stretch * sum(map(span, children(node))) / 2
        for child in children(node):
            place(child, left + stretch * span(child) / 2, y + drop)
            left += stretch * span(child)

    place(root, WIDTH / 2, 20)
    return positions


SLOT, ROW = 15, 49  # A growing graph sits on a grid of slots this wide and rows this tall.
CENTRE = (WIDTH // 2 // SLOT, HEIGHT // 2 // ROW)
SPOTS_NEARBY, SPOTS_CENTRAL = 50, 20


class GrowingLayout:
    """Places labels one at a time, each near those it joins. Earlier ones never move."""

    def __init__(self) -> None:
        self.positions: dict[str, Point] = {}
        self._owner: dict[tuple[int, int], str] = {}

    def add(self, label: str, joins: Sequence[str] = (), home: Point | None = None) -> None:
        """Near the first of `joins`, or else near `home` or the centre."""
        near = [self.positions[other] for other in joins]
        origin = near[0] if near else home or _point(*CENTRE)
        half = int(box_width(label) / 2 / SLOT) + 1
        spots = self._free_spots(origin, half, SPOTS_NEARBY if near else 1)
        if near:  # When everything nearby is taken, a gap in the middle beats leaving the frame.
            spots += self._free_spots(_point(*CENTRE), half, SPOTS_CENTRAL)
        slot, line = min(spots, key=lambda spot: self._untidiness(_point(*spot), half, joins[:4]))
        self.positions[label] = _point(slot, line)
        self._owner.update({(slot + step, line): label for step in range(-half, half + 1)})

    def keep_only(self, labels: set[str]) -> None:
        if self.positions.keys() - labels:
            self.positions = {k: point for k, point in self.positions.items() if k in labels}
            self._owner = {spot: label for spot, label in self._owner.items() if label in labels}

    def _free_spots(self, origin: Point, half: int, how_many: int) -> list[tuple[int, int]]:
        free = (
            (slot, line)
            for slot, line in _outwards(origin)
            if not any((slot + step, line) in self._owner for step in range(-half, half + 1))
        )
        return list(islice(free, how_many))

    def _untidiness(self, point: Point, half: int, joins: Sequence[str]) -> float:
        x, y = point
        outside = max(0, abs(x - WIDTH / 2) + half * SLOT - WIDTH / 2)
        outside += max(0, abs(y - HEIGHT / 2) + 16 - HEIGHT / 2)
        cost = 12 * outside + 0.1 * dist(point, _point(*CENTRE))
        for rank, other in enumerate(joins):
            end = self.positions[other]
            # An edge that passes behind a third label seems to join it.
            hidden = len(self._labels_between(point, end) - {other})
            cost += (abs(dist(point, end) - 85) + 90 * hidden) * (1 if rank == 0 else 0.5)
        return cost

    def _labels_between(self, start: Point, end: Point) -> set[str]:
        found = set()
        for share in (0.2, 0.35, 0.5, 0.65, 0.8):
            x, y = (a + share * (b - a) for a, b in zip(start, end, strict=True))
            if (
                abs(y % ROW - ROW / 2) < 17
                and (spot := (round(x / SLOT), int(y // ROW))) in self._owner
            ):
                found.add(self._owner[spot])
        return found


def _point(slot: int, line: int) -> Point:
    return slot * SLOT, (line + 0.5) * ROW


def _outwards(origin: Point) -> Iterator[tuple[int, int]]:
    """Grid spots in ever larger rings around a point."""
    slot, line = round(origin[0] / SLOT), int(origin[1] // ROW)
    ring = 0
    while True:
        yield from ((slot + across, line + down) for across, down in _ring(ring))
        ring += 1


@cache
def _ring(number: int) -> list[tuple[int, int]]:
    reach = 4 * (number + 1)
    spots = [(a, d) for d in range(-number - 1, number + 2) for a in range(-reach, reach + 1, 2)]
    inside = [
        spot
        for spot in spots
        if int(dist((spot[0] * SLOT, spot[1] * ROW), (0, 0)) // ROW) == number
    ]
    return sorted(inside, key=lambda spot: (spot[0] * SLOT) ** 2 + (spot[1] * ROW) ** 2)
