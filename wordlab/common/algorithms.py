"""What a picture needs to know of an algorithm: its title, and its plain source."""

from collections.abc import Callable
from typing import TypeVar

from wordlab.common.phrases import name_of

Function = TypeVar("Function", bound=Callable[..., object])
TITLES = {
    "a_star": "A*",
    "bidirectional": "a search from both ends",
    "binary": "binary search",
    "breadth_first": "breadth-first search",
    "counting_up": "linear search",
    "depth_first": "depth-first search",
    "dijkstra": "Dijkstra's algorithm",
    "random_possible": "random guesses",
}


def reports_steps_of(algorithm: Callable[..., object]) -> Callable[[Function], Function]:
    def link(reporter: Function) -> Function:
        vars(reporter)["algorithm"] = algorithm
        return reporter

    return link


def algorithm_of(function: Callable[..., object]) -> Callable[..., object]:
    """The plain algorithm behind a reporter. Any other function is its own algorithm."""
    return getattr(function, "algorithm", function)


def title_of(function: Callable[..., object]) -> str:
    """wordlab's own algorithms go by the names that the lessons use. A learner's keeps its own."""
    name = name_of(function)
    is_ours = getattr(function, "__qualname__", "") == name
    is_ours &= getattr(function, "__module__", "").startswith("wordlab.")
    return TITLES[name] if is_ours and name in TITLES else f'"{name}"'
