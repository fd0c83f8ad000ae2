"""Charts that display themselves, in type large enough for a projector."""

import io
from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

BLUE = "#0b5cc4"
# Lines differ in marker and dashes too, so that they can be told apart in grey.
LINES = (
    {"color": BLUE, "marker": "o", "linestyle": "-"},
    {"color": "#b34700", "marker": "s", "linestyle": "--"},
    {"color": "#0a7040", "marker": "^", "linestyle": "-."},
    {"color": "#7a3fa0", "marker": "D", "linestyle": ":"},
    {"color": "#565c66", "marker": "v", "linestyle": "-"},
)


class Chart(Figure):
    """A matplotlib Figure that needs no pyplot. Save it with `savefig`."""

    def __init__(self, title: str, height: float = 4) -> None:
        super().__init__(figsize=(9, height), dpi=80, layout="constrained")
        self.suptitle(as_text(title), fontsize=17)

    def panel(self, across: str, up: str, place: tuple[int, int, int] = (1, 1, 1)) -> Axes:
        axes: Axes = self.add_subplot(*place)
        axes.set_xlabel(as_text(across), fontsize=14)
        axes.set_ylabel(as_text(up), fontsize=14)
        axes.tick_params(labelsize=13)
        axes.spines[["top", "right"]].set_visible(False)
        return axes

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png", metadata={"Software": None})
        return image.getvalue()

    def __repr__(self) -> str:
        return f"<Chart: {self.get_suptitle()}>"

    __str__ = __repr__


def as_text(label: str) -> str:
    """Matplotlib would read anything between two $ signs as a formula."""
    return label.replace("$", r"\$")


def line_styles() -> "cycle[dict[str, Any]]":
    return cycle(LINES)


def bar_chart(title: str, across: str, values: dict[str, float]) -> Chart:
    """One labelled bar for each name, in the order given."""
    chart = Chart(title, height=1.5 + 0.5 * len(values))
    axes = chart.panel(across, "")
    bars = axes.barh([as_text(name) for name in values], list(values.values()), color=BLUE)
    axes.bar_label(bars, fmt="{:,.0f}", padding=4, fontsize=14)
    axes.margins(x=0.12)
    axes.invert_yaxis()
    return chart
