"""How each kind of node and edge looks. Kinds differ in outline or weight, not in colour alone."""

from typing import Any

FONT = "DejaVu Sans Mono, Menlo, Consolas, monospace"
FONT_SIZE = 20
LETTER_WIDTH = 0.602  # Of the font size. A fixed-width font lets Python work out the layout.
PADDING = 6
FLOWS = 16
TAG_SIZE = 17  # The font size of a label on a line.

# name: (light theme, dark theme)
COLOURS = {
    "paper": ("#ffffff", "#111111"),
    "ink": ("#16181d", "#f2f3f5"),
    "soft ink": ("#565c66", "#b4bac4"),
    "line": ("#7d8590", "#8b939f"),
    "blue": ("#0b5cc4", "#7db7ff"),
    "pale blue": ("#e3efff", "#17304f"),
    "green": ("#0a7040", "#5fd497"),
    "pale green": ("#d5f3e1", "#123a27"),
    "orange": ("#b34700", "#ffa566"),
    "pale orange": ("#ffeadb", "#42240f"),
}

# name: (fill, outline, text, outline width, dashed)
NODES = {
    "plain": ("pale blue", "blue", "ink", 1.0, False),
    "muted": ("paper", "line", "soft ink", 1.0, False),
    "current": ("blue", "blue", "paper", 3.0, False),
    "marked": ("pale blue", "blue", "ink", 3.5, False),
    "good": ("pale green", "green", "ink", 3.0, False),
    "bad": ("pale orange", "orange", "ink", 1.5, True),
    "slim good": ("pale green", "green", "ink", 2.0, False),  # For a row with no room to spare,
    "slim bad": ("pale orange", "orange", "ink", 0.8, False),  # whose labels carry a mark.
    "final": ("ink", "ink", "paper", 1.0, False),
    "target": ("pale orange", "orange", "ink", 3.5, True),
    "folded": ("paper", "line", "ink", 1.5, True),
}

# name: (colour, width). Later ones are drawn on top.
EDGES = {
    "shade": ("pale blue", 0.0),  # With no width, it is filled in.
    "faint": ("line", 1.3),
    "plain": ("soft ink", 2.0),
    "played": ("blue", 3.4),
    "strong": ("blue", 6.0),
    "faded bar": ("line", 4.0),
    "bar": ("blue", 14.0),
    **{f"flow {n}": ("blue", 1.3 + 1.4 * n) for n in range(FLOWS + 1)},
}


def flow(share: float) -> str:
    """The style of a line that is as thick as the share, from 0 to 1, who went along it."""
    return f"flow {round(FLOWS * share)}"


def theme(dark: bool) -> dict[str, Any]:
    """Every style with its colours filled in, for the browser and for the static picture."""
    colour = {name: pair[dark] for name, pair in COLOURS.items()}
    return {
        "font": FONT,
        "padding": PADDING,
        "paper": colour["paper"],
        "ink": colour["ink"],
        "tagSize": TAG_SIZE,
        "nodes": {
            name: {
                "fill": colour[fill],
                "outline": colour[outline],
                "text": colour[text],
                "width": width,
                "dashed": dashed,
            }
            for name, (fill, outline, text, width, dashed) in NODES.items()
        },
        "edges": {
            name: {"colour": colour[shade], "width": width}
            for name, (shade, width) in EDGES.items()
        },
    }


THEMES = {"light": theme(dark=False), "dark": theme(dark=True)}


def text_width(text: str, size: int = FONT_SIZE) -> float:
    longest = max(map(len, text.split("\n"))) if "\n" in text else len(text)
    return longest * size * LETTER_WIDTH


def box_width(text: str, size: int = FONT_SIZE) -> float:
    return text_width(text, size) + 2 * PADDING


def box_height(text: str, size: int = FONT_SIZE) -> int:
    return (text.count("\n") + 1) * size + 2 * PADDING
