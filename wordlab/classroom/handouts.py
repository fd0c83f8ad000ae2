"""Printable handouts and answer keys: one HTML file each, with nothing to fetch."""

from html import escape
from pathlib import Path
from string import Template

import nbformat
from nbconvert import HTMLExporter
from nbconvert.preprocessors import TagRemovePreprocessor

from wordlab.classroom.launch import lessons
from wordlab.ui import static


def export(folder: Path) -> list[Path]:
    """Keys go in a folder of their own, so that the handouts can be shared without them."""
    written = []
    for is_key, place in ((False, folder / "learners"), (True, folder / "answer-keys")):
        place.mkdir(parents=True, exist_ok=True)
        for name, content in lessons(solutions=is_key).items():
            written.append((place / name).with_suffix(".html"))
            written[-1].write_text(_page(content, Path(name).stem, is_key), encoding="utf-8")
    return written


def _page(notebook: bytes, title: str, is_key: bool) -> str:
    # nbconvert's whole-page templates load scripts from a CDN. "basic" gives only the cells.
    exporter = HTMLExporter(
        template_name="basic",
        exclude_input_prompt=True,
        exclude_output_prompt=True,
        exclude_anchor_links=True,
    )
    on_paper = TagRemovePreprocessor(
        remove_cell_tags={"exercise", "hints"} if is_key else {"check", "hints", "compare"},
        remove_all_outputs_tags=set() if is_key else {"yours"},
        remove_input_tags={"question"},
    )
    exporter.register_preprocessor(on_paper, enabled=True)
    body, resources = exporter.from_notebook_node(
        nbformat.reads(notebook.decode("utf-8"), as_version=4)
    )
    style = "\n".join([*resources["inlining"]["css"], static.read("handout.css")])
    return Template(static.read("handout.html")).substitute(
        title=escape(title), style=style, body=body
    )
