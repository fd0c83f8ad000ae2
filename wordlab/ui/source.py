"""Shows a function's real source in a lesson, folded so that it spoils no exercise."""

import ast
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape
from itertools import groupby
from textwrap import dedent

from pygments.lexers import PythonLexer
from pygments.token import Comment, Keyword, Name, Operator, String

from wordlab.common.algorithms import algorithm_of

CARD = "background:#f8f8f8;color:#16181d;padding:0.6em;line-height:1.25"
STYLES = {
    Comment: "color:#356b6b;font-style:italic",
    Keyword: "color:#007000;font-weight:bold",
    Operator.Word: "color:#007000;font-weight:bold",
    Name.Function: "color:#0000ff",
    String: "color:#ba2121",
}


@dataclass(frozen=True)
class Source:
    name: str
    code: str

    def _repr_html_(self) -> str:
        summary = f"<summary>Show wordlab's own <code>{escape(self.name)}</code></summary>"
        return f"<details>{summary}{highlighted(self.code)}</details>"

    def __repr__(self) -> str:
        return self.code


def highlighted(code: str) -> str:
    """As HTML, on a card of its own, so that its colours suit both themes."""
    # Pygments' own HTML changes between its versions, and nbval compares a lesson's outputs.
    html = ""
    for style, run in groupby(_styled(code), key=lambda piece: piece[0]):
        text = escape("".join(text for _, text in run))
        html += f'<span style="{style}">{text}</span>' if style else text
    return f'<pre style="{CARD}">{html}</pre>'


def _styled(code: str) -> Iterator[tuple[str, str]]:
    for token, text in PythonLexer().get_tokens(code):
        yield next((style for kind, style in STYLES.items() if token in kind), ""), text


def show_source(function: Callable[..., object]) -> Source:
    return Source(function.__name__, _plain(dedent(inspect.getsource(algorithm_of(function)))))


def _plain(source: str) -> str:
    """Without type annotations, which no lesson teaches.

    >>> _plain("def double(number: int = 1) -> int:\\n    twice: int = 2 * number")
    'def double(number=1):\\n    twice = 2 * number'
    """
    lines = source.encode().split(b"\n")
    typed = (
        n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef | ast.AnnAssign)
    )
    for node in sorted(typed, key=lambda node: -node.lineno):
        if isinstance(node, ast.FunctionDef):
            for argument in ast.walk(node.args):
                vars(argument)["annotation"] = None
            header = b"\n".join(lines[node.lineno - 1 : node.body[0].lineno - 1])
            last = node.lineno + header[: header.rindex(b":")].count(b"\n")
            plain = f"{' ' * node.col_offset}def {node.name}({ast.unparse(node.args)}):"
            lines[node.lineno - 1 : last] = [plain.encode()]
        else:
            line, end = lines[node.lineno - 1], node.annotation.end_col_offset
            lines[node.lineno - 1] = line[: node.target.end_col_offset] + line[end:]
    return b"\n".join(lines).decode()
