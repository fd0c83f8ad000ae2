"""A picture is a pyvis Network with every node already in its place."""

import json
import os
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from pyvis.network import Network

from wordlab.ui import static
from wordlab.ui.palette import FONT_SIZE, PADDING, THEMES, box_width, text_width
from wordlab.ui.svg import image_tag

WIDTH, HEIGHT = 660, 440  # The frame that a board shows at about full size.


class Picture:
    """Shows itself in a notebook, feeds a board's live view, and saves as a page.

    `description` stands in for the picture in screen readers, and `legend` is printed under it.
    """

    def __init__(self, description: str, legend: str = "") -> None:
        self.description = description
        self.legend = legend
        # Directed, because pyvis searches every edge each time an undirected one is added.
        self.network = Network(directed=True)
        self.focus: list[str] = []  # Nodes that the live view keeps in sight.

    def node(
        self,
        name: str,
        label: str,
        x: float,
        y: float,
        style: str = "plain",
        *,
        shape: str = "box",
        size: int = FONT_SIZE,
        tip: str = "",
        clickable: bool = False,
    ) -> None:
        """`size` is the font size of a box or text, and the radius of a dot or triangle."""
        self.network.add_node(name, shape=shape, group=style, size=size, x=round(x), y=round(y))
        # Set afterwards, because pyvis replaces an empty label with the node's name.
        self.network.node_map[name].update(label=label, title=tip, clickable=clickable)

    def point(self, name: str, x: float, y: float) -> None:
        """An unseen place for an edge to end or turn."""
        self.node(name, "", x, y, shape="text", size=0)

    def text(
        self, name: str, text: str, x: float, y: float, align: str = "left", size: int = 17
    ) -> None:
        shift = {"left": 0.5, "centre": 0, "right": -0.5}[align] * text_width(text, size)
        self.node(name, text, x + shift, y, shape="text", size=size)

    def edge(self, one: str, other: str, style: str = "plain") -> None:
        self.network.add_edge(one, other, id=f"{one}>{other}", style=style, arrows="")

    def x_of(self, name: str) -> int:
        return int(self.network.node_map[name]["x"])

    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom: the frame, stretched to hold every node."""
        left, top, right, bottom = 0.0, 0.0, float(WIDTH), float(HEIGHT)
        for node in self.network.nodes:
            across, down = box_width(node["label"], node["size"]) / 2, node["size"] / 2 + PADDING
            left, right = min(left, node["x"] - across), max(right, node["x"] + across)
            top, bottom = min(top, node["y"] - down), max(bottom, node["y"] + down)
        return round(left), round(top), round(right), round(bottom)

    def data(self) -> dict[str, Any]:
        return {
            "nodes": self.network.nodes,
            "edges": self.network.edges,
            "bounds": self.bounds(),
            "focus": self.focus,
            "description": self.description,
            "legend": self.legend,
        }

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one HTML file that can be panned and zoomed, and needs no network."""
        data = json.dumps({"picture": self.data(), "themes": THEMES})
        page = Template(static.read("page.html")).substitute(
            title=escape(self.description),
            style=static.read("graph.css"),
            library=static.vis_network(),
            data=data.replace("<", "\\u003c"),  # So that no label can end the script.
            script=static.read("graph.js", "page.js"),
        )
        Path(path).write_text(page, encoding="utf-8")

    def _repr_html_(self) -> str:
        return f'{image_tag(self.data())}<p style="white-space:pre-wrap">{escape(self.legend)}</p>'

    def __repr__(self) -> str:
        return f"<Picture: {self.description}>"
