"""Lists to search."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from wordlab.exercises import Case, spies

from .words import ghost_words


def lookups(in_order: bool) -> Iterator[Case]:
    rng = Random(1)
    pools: list[Sequence[Any]] = [range(-9, 99), ghost_words()]
    for size in [0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 40]:
        for pool in pools:
            *items, absent = rng.sample(pool, size + 1)
            items = sorted(items) if in_order else items + items[1:3]
            ends = [min(pool), max(pool)]
            for wanted in dict.fromkeys([*items[:9], *items[-3:], absent, *ends]):
                yield Case((items, wanted), example=size == 7 and wanted == items[4])
    if in_order:
        pool = ghost_words()
        yield from (
            Case((spies.Counted(pool), word)) for word in (pool[0], pool[-1], pool[777], "mmm")
        )
