"""Fills a learner's folder from a course, and keeps up to date whatever nobody has worked in."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordlab.common.errors import Refusal
from wordlab.common.phrases import listed
from wordlab.common.writing import digest_of, write_carefully
from wordlab.course.copies import Json, as_file, lessons, version_of
from wordlab.course.folder import BLANK_LESSON, PACKED, PACKED_FOLDER, ROUTE, Course, built_in
from wordlab.course.learners import folders_in
from wordlab.course.packing import SOURCE, data_files, hidden_files, is_from_elsewhere
from wordlab.course.sittings import FULL
from wordlab.course.trust import is_trusted, trust

LESSON_FOLDER = "wordlab-lessons"
# In a notebook's metadata. A newer copy inherits them.
ABOUT_THE_LEARNER = {"learner", "learner_id", "record", "sitting"}


@dataclass
class LessonCopy:
    """A notebook in a learner's folder."""

    stamp: Json  # What wordlab keeps in its metadata.
    cells: list[Json]

    @staticmethod
    def of(content: bytes) -> "LessonCopy":
        notebook = json.loads(content)
        cells = [
            {
                "source": "".join(cell["source"]).splitlines(keepends=True),
                "attachments": cell.get("attachments") or {},
                "tags": cell["metadata"].get("tags", []),
                "about": dict(cell["metadata"].get("wordlab", {})),
            }
            for cell in notebook["cells"]
        ]
        return LessonCopy(dict(notebook["metadata"].get("wordlab", {})), cells)

    @staticmethod
    def at(path: Path) -> "LessonCopy | None":
        try:
            return LessonCopy.of(path.read_bytes())
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return None  # It is missing, or is no notebook.

    @property
    def has_work(self) -> bool:
        """Code that Reset put away counts. So does any copy that is too old to have a version."""
        put_away = any({"earlier", "history"} & cell["about"].keys() for cell in self.cells)
        return put_away or version_of(self.cells) != self.stamp.get("version")


class Copied(NamedTuple):
    notebooks: list[Path]  # Those that were written.
    said: list[str]


def copy_lessons(
    folder: Path, solutions: bool = False, course: Course | None = None, afresh: bool = False
) -> Copied:
    """A file that somebody has changed is left alone. With `afresh`, such a lesson is set aside."""
    course = course or built_in()
    if course.folder == folder.resolve() or any(folder.glob(BLANK_LESSON)):
        raise Refusal(f"{folder} is a teacher's course. Name another folder for learners' copies.")
    copies = lessons(False, course) | data_files(course)
    wanted = dict.fromkeys(folders_in(folder), copies)
    if solutions:
        wanted[folder / "solutions"] = lessons(True, course) | data_files(course)
    visible = dict(
        pair for place, files in wanted.items() for pair in _renewed(place, files, afresh)
    )
    files, obsolete = dict(visible), []
    for own in folders_in(folder):
        files |= hidden_files(course, own)
        files[own / ROUTE] = json.dumps(course.route.for_the_view()).encode()
        obsolete += [path for path in _left_over(own, course) if path not in files]
    said = write_carefully(files, _is_expendable, obsolete)
    for path, content in visible.items():
        trust(path, digest_of(content))
    if gone := [path.name for path in obsolete if path.suffix == ".ipynb"]:
        said.append(f"Removed {listed(dict.fromkeys(gone))}: unused, and not in this course.")
    return Copied([path for path in visible if path.suffix == ".ipynb"], said)


def route_in(folder: Path) -> Json:
    """The route that this folder was last filled for, as the lesson view takes it."""
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / ROUTE).read_bytes()))
    return {"name": FULL, "stops": [], "isFull": True}


def _is_expendable(path: Path) -> bool:
    """A notebook that cannot be read may be all that is left of somebody's work."""
    return path.suffix != ".ipynb" or bool((old := LessonCopy.at(path)) and not old.has_work)


def _renewed(folder: Path, files: dict[str, bytes], afresh: bool) -> Iterator[tuple[Path, bytes]]:
    for name, published in files.items():
        if (content := _to_write(path := folder / name, published, afresh)) is not None:
            yield path, content


def _to_write(path: Path, published: bytes, afresh: bool) -> bytes | None:
    if not os.path.lexists(path):
        return published
    if path.is_symlink() or not path.is_file() or not os.access(path, os.W_OK):
        return None
    if path.suffix != ".ipynb":
        there = path.read_bytes()  # It is still trusted only if it is just as wordlab wrote it.
        return published if there != published and is_trusted(path, digest_of(there)) else None
    if (old := LessonCopy.at(path)) is None:
        return published
    new = LessonCopy.of(published)
    if old.has_work:
        return published if afresh and old.stamp.get("version") != new.stamp["version"] else None
    if old.cells == new.cells:
        return None
    notebook = json.loads(published)
    for key in ABOUT_THE_LEARNER & old.stamp.keys():
        notebook["metadata"]["wordlab"][key] = old.stamp[key]
    return as_file(notebook)


def _left_over(folder: Path, course: Course) -> list[Path]:
    """What an earlier course put here, apart from what somebody's work still needs."""
    hidden = folder / PACKED_FOLDER
    if course.is_built_in or not any(hidden.glob(f"*{PACKED}")):
        return []
    before, now = Course(hidden).lessons, {lesson.name for lesson in course.lessons}
    copies = {each: copy for each in before if (copy := LessonCopy.at(folder / each.name))}
    used = [each for each, copy in copies.items() if copy.has_work or "record" in copy.stamp]
    exercises = {name for lesson in course.lessons for name in lesson.names}
    if is_from_elsewhere(hidden, course) and any(set(each.names) - exercises for each in used):
        raise Refusal(
            f"{folder} has work from another course, which could no longer be checked. Name "
            f"another folder. If it is this course, moved, delete {hidden / SOURCE} and try again."
        )
    unused = [folder / each.name for each in copies if each not in used and each.name not in now]
    needed = [each.path for each in used if each.names and exercises.isdisjoint(each.names)]
    files = hidden.glob(f"*{PACKED}") if needed else hidden.rglob("*")
    return [*unused, *(path for path in files if path not in needed)]
