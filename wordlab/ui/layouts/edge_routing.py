"""Keeps lines off words. A line that passed behind a word would seem to join it.

Words stand in rows, with an empty aisle between one row and the next, and a gap between any two
words. So there is always a way: along the aisles, and across each row through a gap.

Each strip of floor, a row or an aisle, is one integer with a bit for each slot. One `&` then
tests a whole stretch of it.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

Point = tuple[float, float]
Print = list[tuple[int, int]]  # What something covers: (strip, slots). Row n is strip 2n.

ROW, REACH = 58, 20  # From row to row, and how far a row reaches above and below its middle.
SLOT, ORIGIN = 6, 1000  # A slot's width, and the number of the slot at x = 0.
LEFT_WALL = (10 - ORIGIN) * SLOT  # Bits have no negative numbers, so words stay right of this.
CLEARANCE = 4  # Between a line and the side of a word.
LEAST_GAP = 3  # Slots between two words.


def slot_at(x: float) -> int:
    return int(x // SLOT) + ORIGIN


def stretch(one: float, other: float) -> int:
    """The slots from one x to another."""
    left, right = (one, other) if one < other else (other, one)
    return (2 << int(right // SLOT) + ORIGIN) - (1 << int(left // SLOT) + ORIGIN)


def footprint(start: Point, end: Point) -> Iterator[tuple[int, int]]:
    """The strips that a straight line passes, from the top, each with the slots that it covers."""
    (x, y), (last_x, last_y) = (start, end) if start[1] <= end[1] else (end, start)
    row, into = divmod(y + REACH, ROW)
    strip = 2 * int(row) + (into >= 2 * REACH)
    slope = (last_x - x) / (last_y - y or 1)
    while (bottom := (strip + 1) // 2 * ROW + (-REACH if strip % 2 else REACH)) < last_y:
        x, before, y = x + slope * (bottom - y), x, bottom
        yield strip, stretch(before, x)
        strip += 1
    yield strip, stretch(x, last_x)


class RoutingGrid:
    """Row n is at y = n * ROW."""

    def __init__(self) -> None:
        self.places: dict[str, Point] = {}
        self.taken: dict[int, int] = defaultdict(int)
        self._boxes: dict[str, tuple[int, int]] = {}

    def put(self, name: str, place: Point, width: float) -> None:
        strip, slots = self._boxes[name] = box_print(place, width)
        self.places[name] = place
        self.taken[strip] |= slots

    def lift(self, name: str) -> None:
        strip, slots = self._boxes.pop(name)
        del self.places[name]
        self.taken[strip] &= ~slots

    def is_clear(self, start: Point, end: Point, *own: str) -> bool:
        """Does the straight line touch no word but its `own`?"""
        for strip, slots in footprint(start, end):
            if touched := slots & self.taken[strip]:
                for own_strip, own_slots in map(self._boxes.__getitem__, own):
                    touched &= ~own_slots if own_strip == strip else -1
                if touched:
                    return False
        return True

    def bends(self, one: str, other: str) -> tuple[Point, ...]:
        """Where a line between two words must turn, if it must."""
        start, end = self.places[one], self.places[other]
        if self.is_clear(start, end, one, other):
            return ()
        # Like a string pulled tight: keep only the turns that cannot be cut short.
        kept, way = [start], [*self._safe_way(start, end), end]
        for turn, following in pairwise(way):
            if not self.is_clear(kept[-1], following, one, other):
                kept.append(turn)
        return tuple(kept[1:])

    def _safe_way(self, start: Point, end: Point) -> Iterator[Point]:
        (x, y), (last_x, last_y) = start, end
        # Lines take different lanes of an aisle, so that they can be told apart.
        lane = int(x + 2 * last_x + y) // SLOT
        if y == last_y:
            aisle = y + (REACH + 3 + 4 * (lane // 2 % 4)) * (1 if lane % 2 else -1)
            yield from _slanted(x, last_x, aisle)
            return
        down = 1 if y < last_y else -1
        edge = down * (REACH + 1)
        yield _slanted(x, last_x, y + edge)[0]
        for row in range(round(y / ROW) + down, round(last_y / ROW), down):
            straight_on = x + (last_x - x) * (row * ROW - y) / (last_y - y)
            x, y = self._gap(row, straight_on, lane % LEAST_GAP), row * ROW
            yield from ((x, y - edge), (x, y + edge))
        yield _slanted(x, last_x, last_y - edge)[1]

    def _gap(self, row: int, x: float, lane: int) -> float:
        """The x nearest to this one at which a line can cross the row."""
        taken, slot = self.taken[2 * row], slot_at(x)
        if taken >> slot & 1:
            above, below = ~taken >> slot, ~taken & (1 << slot) - 1
            right, left = slot + (above & -above).bit_length() - 1, below.bit_length() - 1
            slot, away = (right, 1) if right - slot <= slot - left else (left, -1)
            slot += 0 if taken >> slot + away * lane & 1 else away * lane
        return (slot - ORIGIN) * SLOT + SLOT // 2


def box_print(place: Point, width: float) -> tuple[int, int]:
    (x, y), half = place, width / 2 + CLEARANCE
    return 2 * round(y / ROW), stretch(x - half, x + half)


def _slanted(x: float, last_x: float, y: float) -> tuple[Point, Point]:
    """Two points at height `y`: by `x` and by `last_x`, each moved a little towards the other."""
    lean = 10 if x < last_x else -10
    return (x + lean, y), (last_x - lean, y)
