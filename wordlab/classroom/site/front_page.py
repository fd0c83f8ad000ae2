"""The page that the class's link opens, with a link to each notebook."""

import json
from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from wordlab.classroom.site.contents import SOLUTIONS, title_of
from wordlab.classroom.site.pages import guard
from wordlab.course.copies import PROJECTOR
from wordlab.course.sittings import Route

PARTS = Path(__file__).with_name("front")
PROJECTOR_TITLE = "Projector: every game, in large type"


def front_page(files: Mapping[str, bytes], route: Route, scripts: str = ".") -> str:
    """`scripts` is the folder that has front.js, which fills in the learner's progress."""

    def link(path: str) -> str:
        if not path.endswith(".ipynb"):
            return f'<a href="course/files/{quote(path)}" download>{escape(path)}</a>'
        title = PROJECTOR_TITLE if path == PROJECTOR else escape(title_of(path, files[path]))
        core, skipped = _exercises(files[path]), _skipped(path, route)
        exercises = escape(json.dumps({"core": core, "skipped": skipped}))
        return (
            f'<a data-path="{escape(path)}" data-exercises="{exercises}" '
            f'href="course/notebooks/index.html?path={quote(path)}">{title}'
            '<span class="progress"></span></a>'
        )

    def section(heading: str, paths: Iterable[str]) -> str:
        items = "".join(f"<li>{link(path)}</li>" for path in paths)
        return items and f'<h2>{heading}</h2><ul class="notebooks">{items}</ul>'

    solutions = [path for path in files if path.startswith(SOLUTIONS)]
    notebooks = (path for path in files if path.endswith(".ipynb") and path not in solutions)
    course = [path for path in notebooks if _is_lesson(files[path])]
    sections = {
        "Lessons": course,
        "From your teacher": [
            path for path in files if path not in [*course, *solutions, PROJECTOR]
        ],
        "For the front of the class": [PROJECTOR] * (PROJECTOR in files),
        "Solutions and teacher's notes": solutions,
    }
    page, style, picture = (
        (PARTS / name).read_text(encoding="utf-8")
        for name in ("index.html", "front.css", "picture.svg")
    )
    links = "\n".join(section(heading, paths) for heading, paths in sections.items())
    sittings = "".join(
        f'<li><a href="course/notebooks/index.html?path={quote(each.lesson.name)}'
        f'&amp;sitting={each.number}">{each.label} {escape(each.title)}</a></li>'
        for each in route.sittings
        if each.title
    )
    if sittings:
        summary = "<summary>A link to each sitting, to set as work</summary>"
        links += f'<details>{summary}<ul class="sittings">{sittings}</ul></details>'
    return Template(page).substitute(
        guard=guard(script=False), style=style, scripts=scripts, picture=picture, links=links
    )


def _is_lesson(notebook: bytes) -> bool:
    return "lesson" in json.loads(notebook)["metadata"].get("wordlab", {})


def _exercises(notebook: bytes) -> list[str]:
    about = (cell["metadata"].get("wordlab", {}) for cell in json.loads(notebook)["cells"])
    return [each["exercise"] for each in about if "stub" in each and not each.get("stretch")]


def _skipped(path: str, route: Route) -> list[str]:
    lessons = {each.lesson for each in route.sittings if each.lesson.name == path}
    return [name for lesson in lessons for name in lesson.names if name not in route.exercises]
