"""A lesson's sittings, and a route: the sittings that a class takes, in order."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordlab.common.errors import Refusal
from wordlab.common.phrases import listed, quoted
from wordlab.course.cells import LessonCell
from wordlab.course.lesson import Lesson

HEADING = re.compile(r"\s*## +Sitting (\d+)\W*(.*)")  # The lesson view's parts.js has this too.
ROUTES, FULL = "routes.toml", "full"


@dataclass(eq=False)
class Sitting:
    lesson: Lesson
    number: int
    title: str
    cells: list[LessonCell]

    @property
    def label(self) -> str:
        return f"{self.lesson.number}.{self.number}"

    @property
    def exercises(self) -> list[str]:
        return [task.name for task in self.lesson.tasks if task.cells[0] in self.cells]


@dataclass
class Route:
    name: str
    sittings: list[Sitting]

    @property
    def exercises(self) -> set[str]:
        return {name for sitting in self.sittings for name in sitting.exercises}

    def within(self, lesson: Lesson) -> list[Sitting]:
        return [sitting for sitting in self.sittings if sitting.lesson is lesson]

    def for_the_view(self) -> dict[str, Any]:
        stops = [
            {"file": each.lesson.name, "number": each.number, "lesson": each.lesson.title}
            for each in self.sittings
        ]
        return {"name": self.name, "stops": stops, "isFull": self.name == FULL}


def sittings_of(lesson: Lesson) -> list[Sitting]:
    """What comes before the first heading is in the first. With no heading, there is just one."""
    sittings, has_heading = [Sitting(lesson, 1, "", [])], False
    for cell in lesson.cells:
        if heading := not cell.is_code and HEADING.match(cell.source):
            before = [] if has_heading else sittings.pop().cells
            sittings.append(Sitting(lesson, int(heading[1]), heading[2].replace("\\", ""), before))
            has_heading = True
        sittings[-1].cells.append(cell)
    return sittings


def route_through(lessons: Sequence[Lesson], folder: Path, name: str = FULL) -> Route:
    """A notebook with no exercises and no sittings, such as a glossary, is on no route."""
    every = [each for lesson in lessons for each in sittings_of(lesson)]
    taught = [each for each in every if each.title or each.lesson.tasks]
    if name == FULL:
        return Route(name, taught)
    by_label = {each.label: each for each in taught}
    labels = _labels(folder / ROUTES, name)
    if absent := [label for label in labels if label not in by_label]:
        raise Refusal(f"The route {name} in {ROUTES} has {listed(absent)}, but the course has not.")
    return Route(name, [by_label[label] for label in dict.fromkeys(labels)])


def _labels(file: Path, name: str) -> list[str]:
    example = f'A line of the course\'s {ROUTES} makes one, as in: {name} = ["1.1", "1.2"]'
    try:
        routes = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}
    except ValueError as error:
        raise Refusal(f"{ROUTES} cannot be read: {error}. {example}") from None
    labels = next((routes[each] for each in routes if each.casefold() == name.casefold()), None)
    if labels is None:
        raise Refusal(
            f"There is no route {quoted(name)}, only {listed([FULL, *routes])}. {example}"
        )
    if not (labels and isinstance(labels, list) and all(isinstance(each, str) for each in labels)):
        raise Refusal(f"The route {name} must be a list of sittings, each in quotes. {example}")
    return labels
