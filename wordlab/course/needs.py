"""Which of a course's files its learners need: those that their cells name, import or open."""

import ast
import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from wordlab.course.cells import LessonCell
from wordlab.course.folder import Course
from wordlab.course.lesson import Lesson

ADDRESS = re.compile(r"""<(img|a)\b[^>]*?\s(?:src|href)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""", re.I)
ATTACHMENT = "attachment:"

# What each cell was seen to open when its course was last run, by the cell's file and number.
# Number 0 stands for the lesson's checks.
opened: dict[tuple[Path, int], list[str]] = {}


def for_the_page(course: Course) -> list[str]:
    cells = [(each, c) for each in course.published for c in each.cells if not each.is_private(c)]
    code = [cell for _, cell in cells if cell.is_code]
    wanted = {name for _, cell in cells for name in _named_in(cell, course)}
    wanted |= {name for lesson, cell in cells for name in _opened_by(lesson, cell.number)}
    return sorted(wanted & course.files.keys() - _imported_by(code, course))


def for_the_checks(course: Course) -> list[str]:
    cells = [(each, c) for each in course.lessons for c in each.cells if not each.is_note(c)]
    code = [cell for _, cell in cells if cell.is_code]
    code += [task.specification for lesson in course.lessons for task in lesson.tasks]
    wanted = {name for cell in code for name in [cell.lesson, *_named_in(cell, course)]}
    wanted |= {name for lesson, cell in cells for name in _opened_by(lesson, cell.number)}
    checked = {name for lesson in course.lessons for name in _opened_by(lesson, 0)}
    wanted |= checked - course.modules.keys()  # Looking for exercises, a check reads them all.
    return sorted(wanted & course.files.keys() | _imported_by(code, course))


def addresses_in(cell: LessonCell) -> Iterator[tuple[str, str]]:
    """Each "img" or "a" of a text cell, with the file or attachment that it leads to."""
    if not cell.is_code and any(sign in cell.source for sign in ("](", "]:", "<")):
        import mistune  # The site's Python has none, and its cells have no text.

        for tag, address in ADDRESS.findall(str(mistune.html(cell.source))):
            if name := local_name(address):
                yield tag.lower(), name


def local_name(address: str) -> str:
    """Empty for what is on the web, or in the address itself."""
    address = unescape(address.strip("\"'"))
    if address.startswith(ATTACHMENT):
        return unquote(address)
    with suppress(ValueError):
        scheme, host, path, _, _ = urlsplit(address)
        if path and not host and scheme != "data":
            return posixpath.normpath(unquote(path))
    return ""


def _opened_by(lesson: Lesson, number: int) -> list[str]:
    return opened.get((lesson.path, number), [])


def _named_in(cell: LessonCell, course: Course) -> Iterator[str]:
    """A cell may name a file that is opened only later, by a game or by the learner's own code."""
    yield from (name for _, name in addresses_in(cell))
    text = cell.source.replace("./", "")
    data = (name for name in course.files if not name.endswith(".py"))
    yield from (name for name in data if any(q + name + q in text for q in "\"'"))


def _imported_by(cells: Iterable[LessonCell], course: Course) -> set[str]:
    """With whatever those import in turn. An import inside a function counts."""
    waiting = [(each.node, "") for cell in cells for each in cell.statements]
    found: set[str] = set()
    while waiting:
        for module in _modules_in(*waiting.pop()):
            for name in {f"{module}.py", f"{module}/__init__.py"} & course.modules.keys() - found:
                found.add(name)
                text = course.modules[name].decode("utf-8-sig", "replace")
                source = LessonCell(name, 0, {"cell_type": "code", "source": text})
                waiting += [(each.node, posixpath.dirname(name)) for each in source.statements]
    return found


def _modules_in(tree: ast.AST, package: str) -> Iterator[str]:
    """As paths with no suffix, each with the packages that it lies in."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            level, start = getattr(node, "level", 0), getattr(node, "module", None) or ""
            above = posixpath.normpath(posixpath.join(package, *[".."] * (level - 1))) * (level > 0)
            for alias in node.names:
                parts = list(filter(None, re.split("[./]", f"{above}.{start}.{alias.name}")))
                yield from ("/".join(parts[:end]) for end in range(1, len(parts) + 1))
