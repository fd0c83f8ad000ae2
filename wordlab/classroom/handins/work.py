"""Reads a notebook, or a script that was exported from one, into cells. Nothing is run."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import decode_source
from typing import Any

from wordlab.classroom.handins.files import File, tidy
from wordlab.common.errors import Refusal
from wordlab.running.statements import Cell, syntax_error

LONGEST_NAME = 80
# As Jupyter and VS Code mark the cells of an exported script.
CELL_MARK = re.compile(r"^# ?(?:In ?\[[ \d*]*\]:|%%(?![a-z]).*)[ \t]*\n", re.MULTILINE)
# In a script with no marks: a function, with its decorators.
FUNCTION = re.compile(r"^((?:@.*\n)*def .*\n(?:(?:[ \t#)].*)?\n)*)", re.MULTILINE)
IMPORT = re.compile(
    r"^[ \t]*(?:from +([\w.]+) +import +(.+)|import +(.+))|(?:%run +|'run', ')(.+)", re.MULTILINE
)


@dataclass(frozen=True, eq=False)
class Work:
    """One notebook or script. `beside` has the files that its code may import or open."""

    name: str
    cells: tuple[Cell, ...] = field(repr=False)
    metadata: Mapping[str, Any] = field(default_factory=dict, repr=False)
    has_solutions: bool = False  # Cells of the teacher's copy.
    beside: Mapping[str, bytes] = field(default_factory=dict, repr=False)

    @cached_property
    def code(self) -> str:
        return "\n".join(cell.source for cell in self.cells if cell.kind == "code")

    @cached_property
    def defined(self) -> set[str]:
        """By the look of the text, so that a cell with a syntax error has its say."""
        return set(
            re.findall(r"(?:def|class) +(\w+)", "\n".join(cell.source for cell in self.cells))
        )

    @cached_property
    def checked(self) -> set[str]:
        return set(re.findall(r"""\b(?:check|hints)\(\s*["'](\w+)["']""", self.code))

    @cached_property
    def imported(self) -> set[str]:
        """Every word that may be the name of a module which it imports or runs."""
        return set(re.findall(r"\w+", " ".join(map(" ".join, IMPORT.findall(self.code)))))

    @property
    def stamp(self) -> Mapping[str, Any]:
        """What wordlab keeps in the notebook. The learner can have changed any of it."""
        stamp = self.metadata.get("wordlab")
        return stamp if isinstance(stamp, dict) else {}

    @property
    def learner(self) -> str:
        """The name that was typed into the notebook."""
        name = self.stamp.get("learner")
        return tidy(" ".join(name.split()))[:LONGEST_NAME] if isinstance(name, str) else ""

    @property
    def learner_id(self) -> str:
        """The lesson view gives each learner one, at random."""
        stamp = self.stamp.get("learner_id")
        return tidy(stamp)[:LONGEST_NAME] if isinstance(stamp, str) else ""

    @property
    def written_at(self) -> int:
        """When a written answer was last typed in the lesson view, in milliseconds, or else 0."""
        time = self.stamp.get("written_at")
        return time if isinstance(time, int) else 0

    @property
    def is_from_newer_python(self) -> bool:
        """Than 3.11. The site's is, whatever version its notebooks give."""
        version = re.search(r"'version': '3\.(\d+)", str(self.metadata.get("language_info")))
        return "wordlab_site" in self.metadata or bool(version and int(version[1]) > 11)


def read_work(file: File) -> Work | None:
    """None for a file of another kind. Raises Refusal if it should be readable, and is not."""
    name = file.parts[-1].lower()
    is_notebook = file.suffix == ".ipynb" or re.search(r"\.ipynb.*\.(json|txt)$", name)
    # Colab saves with no suffix, and then whatever follows a dot in the name looks like one.
    is_json = file.content[:100].lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{")
    if is_notebook or (is_json and b'"cell_type"' in file.content):
        return _notebook(file)
    if file.suffix == ".py" or (file.suffix == ".txt" and re.search(rb"(?m)^def ", file.content)):
        return _script(file)
    return None


def _notebook(file: File) -> Work:
    """nbformat would refuse some notebooks for faults that no mark depends on."""
    try:
        notebook = json.loads(file.content)
        cells = tuple(
            Cell(f"cell {number}", "".join(cell.get("source") or ""), str(cell["cell_type"]))
            for number, cell in enumerate(notebook["cells"], 1)
        )
        tags = [(cell.get("metadata") or {}).get("tags") or () for cell in notebook["cells"]]
        has_solutions = any("solution" in each for each in tags)
        return Work(file.name, cells, dict(notebook.get("metadata") or {}), has_solutions)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Refusal(f"it is not a readable notebook{_what_else(file.content)}") from None


def _what_else(content: bytes) -> str:
    start = content[:100].lstrip().lower()
    if not start:
        return " (the file is empty)"
    if start.startswith((b"<!doctype", b"<html", b"%pdf")):
        return " (it is a web page or a PDF, under a notebook's name)"
    return ""


def _script(file: File) -> Work:
    try:
        text = decode_source(file.content) + "\n"
    except (SyntaxError, ValueError, LookupError):
        raise Refusal("it is not text in the UTF-8 encoding") from None
    # In pieces, so that one syntax error does not spoil every function.
    pieces = CELL_MARK.split(text)
    if len(pieces) == 1 and syntax_error(text):
        pieces = FUNCTION.split(text)
    cells, start = [], 0
    for piece in filter(None, (piece.strip("\n") for piece in pieces)):
        start = text.index(piece, start)
        line = text.count("\n", 0, start) + 1
        cells.append(Cell(f"the code from line {line}", piece))
        start += len(piece)
    return Work(file.name, tuple(cells))
