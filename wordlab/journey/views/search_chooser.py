"""A stepper through a search, whose algorithm, words and word list can be changed."""

import re

import ipywidgets

from wordlab.common.errors import Refusal
from wordlab.journey.tracing import Search
from wordlab.journey.views.search_stepper import steps_of
from wordlab.journey.visits import a_star, bidirectional, breadth_first, depth_first, dijkstra
from wordlab.ui.boards.controls import Entry
from wordlab.ui.boards.stepper import Stepper
from wordlab.words import EMBEDDED

SEARCHES: dict[str, Search] = {
    "Breadth-first": breadth_first,
    "Depth-first": depth_first,
    "Dijkstra": dijkstra,
    "A*": a_star,
    "From both ends": bidirectional,
}
HELP = "Move with Next and Back, or the arrow keys. Type two words to search between them."


class SearchChooser(Stepper):
    def __init__(self) -> None:
        self._ends, self._list = ("snow", "shoe"), "easy"  # Short enough to step all through.
        super().__init__("Search", *steps_of(*self._ends, breadth_first, self._list))
        self._set_heading("Search", HELP)
        self._search_menu = ipywidgets.Dropdown(options=SEARCHES, tooltip="Algorithm")
        lists = {f"List: {name}": name for name in EMBEDDED}
        self._list_menu = ipywidgets.Dropdown(options=lists, value=self._list, tooltip="Word list")
        for menu in (self._list_menu, self._search_menu):
            menu.observe(lambda _: self._attempt(lambda: self._search(*self._ends)), "value")
            self._add_to_header(menu)
        self._side.children += (Entry("Two words, such as: cold warm", self.enter),)

    def _entered(self, text: str) -> None:
        words = re.findall(r"\w+", re.sub(r"(?<=\w) +to +(?=\w)", " ", text))
        if len(words) != 2:
            raise Refusal("Type two words, the start and the goal, such as: cold warm")
        self._search(*words)

    def _search(self, start: str, goal: str) -> None:
        try:
            steps = steps_of(start, goal, self._search_menu.value, self._list_menu.value)
        except Refusal:
            self._list_menu.value = self._list  # The menus must name the search that is on show.
            raise
        self._ends, self._list = (start, goal), self._list_menu.value
        self._begin(*steps)
        self._live.reset_view()
