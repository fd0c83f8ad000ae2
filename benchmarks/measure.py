"""A row of results, and running a measurement where no cache can help it."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    """The goal is to be `goal` times faster than the baseline or, if `at_most`, that much more."""

    work: str
    baseline: float
    ours: float
    goal: float
    at_most: bool = False
    unit: str = "ms"

    @property
    def ratio(self) -> float:
        return self.ours / self.baseline if self.at_most else self.baseline / self.ours

    @property
    def met(self) -> bool:
        return self.ratio <= self.goal if self.at_most else self.ratio >= self.goal

    def __str__(self) -> str:
        figures = [
            f"{value:,.{1 if value < 100 else 0}f} {self.unit}"
            for value in (self.baseline, self.ours)
        ]
        if self.at_most:
            ratios = [f"{self.ratio:.2f}x as much", f"at most {self.goal:g}x"]
        else:
            ratios = [f"{self.ratio:.1f}x faster", f"{self.goal:g}x"]
        return "| " + " | ".join([self.work, *figures, *ratios, "yes" if self.met else "NO"]) + " |"


def in_new_process(function: Callable[..., T], *arguments: object) -> T:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()
