"""Lays out a whole small graph at once, on the rows of a RoutingGrid.

Springs give the rough shape. Then each word in turn moves to the spot where it makes least mess.
"""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordlab.ui.layouts.edge_routing import REACH, ROW, Point

Pairs = Sequence[tuple[int, int]]
Array = NDArray[Any]
STEP = 20  # Between the spots in a row.
SPOTS_TRIED, SWEEPS = 60, 4
SHORTEST_LINE = 52  # What shows of a line must have room for a label.
# What each kind of mess costs. Being one line's length from where the springs want a word costs 1.
THROUGH_A_WORD, TOO_SHORT, CROSSING, NARROW_ANGLE = 30, 12, 2.5, 3


def arrange(widths: Sequence[float], pairs: Pairs, width: int, rows: int) -> list[Point]:
    """The middle of each box, within a frame that has room for them all."""
    apart = _moves_apart(len(widths), pairs)
    tries = []
    for seed in range(min(1 + 50 // len(widths), 6)):
        rough = _springs(apart, Random(seed), width / (rows * ROW))
        draft = _Draft(rough, np.array(widths) / 2, pairs, width, rows)
        tries.append((draft.tidy(), seed, draft.places))
    return [(int(x), int(y)) for x, y in min(tries)[2].tolist()]


def _moves_apart(size: int, pairs: Pairs) -> list[list[float]]:
    """Floyd and Warshall's method. Words that nothing joins are kept a little way apart."""
    apart = np.full((size, size), np.inf)
    np.fill_diagonal(apart, 0)
    for one, other in pairs:
        apart[one, other] = apart[other, one] = 1
    for by_way_of in range(size):
        apart = np.minimum(apart, apart[:, [by_way_of]] + apart[by_way_of])
    joined = np.isfinite(apart)
    return list(np.where(joined, apart, max(1.5, sqrt(apart[joined].max()) + 0.5)).tolist())


def _springs(apart: list[list[float]], rng: Random, shape: float) -> list[complex]:
    """Places whose distances are close to the moves between them, lying the long way across."""
    places = [complex(shape * rng.random(), rng.random()) for _ in apart]
    pairs = list(combinations(range(len(apart)), 2))
    pull = max(map(max, apart)) ** 2
    for _ in range(20):
        for one, other in rng.sample(pairs, len(pairs)):
            between, wanted = places[other] - places[one], apart[one][other]
            move = between * (1 - wanted / (abs(between) or 1)) * min(pull / wanted**2, 1) / 2
            places[one], places[other] = places[one] + move, places[other] - move
        pull *= 0.7
    middle = sum(places) / len(places)
    turn = sum((place - middle) ** 2 for place in places) ** -0.5 if pairs else 1
    if (places[0] * turn).real > (middle * turn).real:  # Put the first word on the left.
        turn = -turn
    return [(place - middle) * turn / abs(turn) for place in places]


class _Draft:
    def __init__(
        self, rough: list[complex], halves: Array, pairs: Pairs, width: int, rows: int
    ) -> None:
        self._halves, self._width = halves, width
        self._pairs = np.array(pairs, dtype=np.intp).reshape(-1, 2)
        self._spots = np.array([(x, n * ROW) for n in range(rows) for x in range(0, width, STEP)])
        springs = np.array([(place.real, place.imag) for place in rough])
        room = np.array([width - 2 * halves.max(), (rows - 1) * ROW])
        centred = springs - (springs.max(axis=0) + springs.min(axis=0)) / 2
        scale = room / np.maximum(np.ptp(springs, axis=0), 1)
        self._wanted = np.round(centred * scale + [width / 2, room[1] / 2])
        self._length = sqrt(width * rows * ROW / len(rough))
        self.places = self._wanted.copy()

    def tidy(self) -> float:
        """Returns the mess that is left."""
        for _ in range(SWEEPS):
            before, mess = self.places.copy(), 0.0
            for word in range(len(self.places)):
                spots = self._free_spots(word)
                # Rounded, so that every machine breaks a tie in the same way.
                costs = np.round(self._mess(word, spots), 3)
                self.places[word] = spots[costs.argmin()]
                mess += costs.min()
            if np.array_equal(before, self.places):
                break
        return round(mess, 2)

    def _free_spots(self, word: int) -> Array:
        """The nearest that are inside the frame, and leave a gap to every other word."""
        spots, half = self._spots, self._halves[word]
        across, down = (abs(spots[:, [axis]] - self.places[:, axis]) for axis in (0, 1))
        touching = (across < self._halves + half + 32) & (down < ROW / 2)
        touching[:, word] = abs(spots[:, 0] - self._width / 2) > self._width / 2 - half
        distances = across[:, word] ** 2 + down[:, word] ** 2
        nearest = np.argsort(distances, kind="stable")
        return np.asarray(spots[nearest[~touching.any(axis=1)[nearest]][:SPOTS_TRIED]])

    def _mess(self, word: int, spots: Array) -> Array:
        """For each spot. Axis 0 is the spot, and the last axis is x and y."""
        places, halves, half = self.places, self._halves, self._halves[word]
        mine = (self._pairs == word).any(axis=1)
        others = np.arange(len(places)) != word
        starts, ends = places[self._pairs[~mine, 0]], places[self._pairs[~mine, 1]]
        here = spots[:, None]
        mess = ((spots - self._wanted[word]) ** 2).sum(axis=1) / self._length**2
        mess += THROUGH_A_WORD * _through(starts, ends, here, half).sum(axis=1)
        directions = []
        for near in (self._pairs[mine].sum(axis=1) - word).tolist():
            third = others & (np.arange(len(places)) != near)
            hidden = _through(here, places[near], places[third], halves[third])
            mess += THROUGH_A_WORD * hidden.sum(axis=1)
            mess += CROSSING * _crosses(here, places[near], starts, ends).sum(axis=1)
            across, down = np.maximum(abs(places[near] - spots), 1).T
            length = np.sqrt(across**2 + down**2)
            covered = sum(np.minimum(h / across, 16 / down) for h in (half, halves[near]))
            mess += TOO_SHORT * np.maximum(1 - length * (1 - covered) / SHORTEST_LINE, 0)
            directions.append((places[near] - spots) / length[:, None])
        for one, other in combinations(directions, 2):
            mess += NARROW_ANGLE * ((one * other).sum(axis=1) > 0.96)
        return np.asarray(mess)


def _side(start: Array, end: Array, point: Array) -> Array:
    """Positive on one side of the line and negative on the other."""
    line, offset = end - start, point - start
    return np.asarray(line[..., 0] * offset[..., 1] - line[..., 1] * offset[..., 0])


def _crosses(start: Array, end: Array, starts: Array, ends: Array) -> Array:
    parted = _side(start, end, starts) * _side(start, end, ends) < 0
    return np.asarray(parted & (_side(starts, ends, start) * _side(starts, ends, end) < 0))


def _through(start: Array, end: Array, middle: Array, half: Array) -> Array:
    """Does the line meet the box, or come close?"""
    wide, tall = half + 14, REACH + 4
    size = abs(end - start)
    gap = abs((start + end) / 2 - middle) - size / 2
    beside = abs(_side(start, end, middle)) > size[..., 0] * tall + size[..., 1] * wide
    return np.asarray((gap[..., 0] <= wide) & (gap[..., 1] <= tall) & ~beside)
