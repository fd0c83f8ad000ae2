"""Turns cells into HTML with nothing to fetch: maths is MathML, and it holds its pictures."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import pass_context
from latex2mathml.converter import convert
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from wordlab.course.needs import ADDRESS, ATTACHMENT, local_name


def as_html(cells: list[NotebookNode], files: Mapping[str, Path]) -> str:
    """`files` are those that a picture may name."""
    return str(_exporter().from_notebook_node(new_notebook(cells=cells), {"files": [files]})[0])


@cache
def colours() -> list[str]:
    """The style sheets for highlighted code."""
    return list(_exporter().from_notebook_node(new_notebook())[1]["inlining"]["css"])


class _Renderer(IPythonRenderer):
    def inline_math(self, body: str) -> str:
        return _mathml(body, "inline")

    def block_math(self, body: str) -> str:
        return _mathml(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return _mathml(rf"\begin{{{name}}}{body}\end{{{name}}}", "block")

    def image(self, text: str, url: str, title: str | None = None) -> str:
        return f'<img src="{escape(url)}" alt="{escape(text)}">'  # `_embedded` does the rest.


class _Exporter(HTMLExporter):
    @pass_context
    def markdown2html(self, context: Any, source: str) -> str:
        html = MarkdownWithMath(_Renderer(escape=False, exclude_anchor_links=True)).render(source)
        attached = context.get("cell", {}).get("attachments", {})
        [files] = context["resources"]["files"]
        return ADDRESS.sub(lambda tag: _embedded(tag, attached, files), html)


@cache
def _exporter() -> HTMLExporter:
    # nbconvert's whole-page templates load scripts from a CDN. "basic" gives only the cells.
    options = {"exclude_input_prompt": True, "exclude_output_prompt": True}
    return _Exporter(template_name="basic", **options)  # type: ignore[no-untyped-call]


def _mathml(latex: str, display: str) -> str:
    try:
        return convert(latex, display=display)
    except Exception:  # It has no one class of error. The teacher's own text is the next best.
        return f"<code>{escape(latex)}</code>"


def _embedded(tag: re.Match[str], attached: Mapping[str, Any], files: Mapping[str, Path]) -> str:
    name = local_name(tag[2]) if tag[1].lower() == "img" else ""
    if name.startswith(ATTACHMENT) and (kinds := attached.get(name.removeprefix(ATTACHMENT))):
        kind, data = next(iter(kinds.items()))
    elif name in files:
        kind, data = mimetypes.guess_type(name)[0], b64encode(files[name].read_bytes()).decode()
    else:
        return tag[0]
    return tag[0].removesuffix(tag[2]) + f'"data:{kind};base64,{"".join(data)}"'
