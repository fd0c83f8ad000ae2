"""Fills a learner's folder from a course, and keeps up to date whatever nobody has worked in."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from wordlab.common.errors import Refusal
from wordlab.common.files import replace_file
from wordlab.course.copies import Json, as_file, lessons, version_of
from wordlab.course.folder import BLANK_LESSON, PACKED, PACKED_FOLDER, Course, built_in
from wordlab.course.learners import folders_in
from wordlab.course.packing import data_files, write_packed
from wordlab.course.sittings import FULL
from wordlab.course.trust import digest_of, is_trusted, trust

LESSON_FOLDER = "wordlab-lessons"
ROUTE = ".wordlab-route"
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


def copy_lessons(folder: Path, solutions: bool = False, course: Course | None = None) -> list[Path]:
    """Returns the notebooks that were written. A file that somebody has changed is left alone."""
    course = course or built_in()
    if course.folder == folder.resolve() or any(folder.glob(BLANK_LESSON)):
        raise Refusal(f"{folder} is a teacher's course. Name another folder for learners' copies.")
    written: list[Path] = []
    copies = lessons(False, course) | data_files(course)
    for own in folders_in(folder):
        written += _fill(own, copies)
        for path in _dropped(own, course):
            path.unlink()
        write_packed(course, own)
        if route_in(own) != (route := course.route.for_the_view()):
            replace_file(own / ROUTE, json.dumps(route).encode())
    if solutions:
        written += _fill(folder / "solutions", lessons(True, course) | data_files(course))
    return [path for path in written if path.suffix == ".ipynb"]


def route_in(folder: Path) -> Json:
    """The route that this folder was last filled for, as the lesson view takes it."""
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / ROUTE).read_bytes()))
    return {"name": FULL, "stops": [], "isFull": True}


def _fill(folder: Path, files: dict[str, bytes]) -> Iterator[Path]:
    for name, published in files.items():
        if (content := _to_write(path := folder / name, published)) is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, content)
            trust(path, digest_of(content))
            yield path


def _to_write(path: Path, published: bytes) -> bytes | None:
    if not os.path.lexists(path):
        return published
    if path.is_symlink() or not path.is_file() or not os.access(path, os.W_OK):
        return None
    if path.suffix != ".ipynb":
        there = path.read_bytes()  # It is still trusted only if it is just as wordlab wrote it.
        return published if there != published and is_trusted(path, digest_of(there)) else None
    old = LessonCopy.at(path)
    if old is None or old.has_work or old.cells == LessonCopy.of(published).cells:
        return None
    notebook = json.loads(published)
    for key in ABOUT_THE_LEARNER & old.stamp.keys():
        notebook["metadata"]["wordlab"][key] = old.stamp[key]
    return as_file(notebook)


def _dropped(folder: Path, course: Course) -> Iterator[Path]:
    """Unused copies of lessons that a teacher's course had last time, and has no longer."""
    if course.is_built_in:
        return
    before = {f"{packed.stem}.ipynb" for packed in (folder / PACKED_FOLDER).glob(f"*{PACKED}")}
    for name in sorted(before - {lesson.name for lesson in course.lessons}):
        old = LessonCopy.at(folder / name)
        if old and not old.has_work and "record" not in old.stamp:
            yield folder / name
