"""Keeps a picture as a file: a page that pans and zooms, or a still image."""

import json
import os
import re
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from wordlab.common.errors import SaveError
from wordlab.common.files import expand_home, replace_file
from wordlab.common.kernel import files_are_kept
from wordlab.ui import static
from wordlab.ui.pictures.palette import THEMES
from wordlab.ui.pictures.svg import svg

GRAPH_SCRIPTS = ("canvas.js", "styling.js", "camera.js", "pointing.js", "export.js", "graph.js")
# Every picture that has been saved has one of these near its start.
SIGNS = (b'<body class="wl-live wl-page">', b"<svg class='wordlab'")


@cache
def blank_page() -> str:
    """All but the drawing library and the picture, which live.js can fill in too."""
    return Template(static.read("page.html")).substitute(
        style=static.read("graph.css"),
        themes=json.dumps(THEMES),
        script=static.read(*GRAPH_SCRIPTS, "page.js"),
    )


def page(*pictures: dict[str, Any]) -> str:
    """Several are shown in turn, each with its "caption"."""
    # With no "<" in the data, no label can end its script.
    parts = {
        "library": static.vis_network(),
        "picture": json.dumps(pictures)[1:-1].replace("<", "\\u003c"),
    }
    return re.sub(r"@(library|picture)@", lambda gap: parts[gap[1]], blank_page())


def save(picture: dict[str, Any], path: str | os.PathLike[str]) -> None:
    file = expand_home(path)
    if (suffix := file.suffix.lower()) not in (".html", ".htm", "", ".svg"):
        raise SaveError(
            f'A picture cannot be saved as "{file.name}". End the name with .html for a page, or '
            ".svg for an image. The Keep button under a picture makes a .png."
        )
    if not files_are_kept(file):
        raise SaveError(
            f"This browser would not keep {file}. Press Keep, under the picture, to download it."
        )
    try:
        if file.is_file() and not _holds_a_picture_or_nothing(file):
            raise SaveError(
                f"{file} is not a saved picture, so it was left as it is. Choose another name."
            )
        replace_file(file.resolve(), (svg if suffix == ".svg" else page)(picture).encode())
    except OSError as error:
        # A refusal, so that a notebook shows one sentence, and still the OSError that it was.
        refusal = type(type(error).__name__, (type(error), SaveError), {})
        raise refusal(f"Cannot save to {file}: {error.strerror}.") from None


def _holds_a_picture_or_nothing(file: Path) -> bool:
    with file.open("rb") as stream:
        start = stream.read(20_000)
    return not start or any(sign in start for sign in SIGNS)
