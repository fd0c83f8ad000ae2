"""The files that go with the learners' copies. Each goes only if something of theirs needs it."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from wordlab.common.phrases import listed
from wordlab.common.writing import digest_of
from wordlab.course.folder import PACKED, PACKED_FOLDER, Course
from wordlab.course.lesson import Lesson
from wordlab.course.needs import for_the_checks, for_the_page

SOURCE = ".source"  # In the hidden folder: a digest of the place that its course came from.


def packed(course: Course) -> dict[str, bytes]:
    """A course with only its code. It reads as the whole one does, and has no teacher's notes."""
    lessons = {f"{each.path.stem}{PACKED}": _code_of(each) for each in course.lessons}
    return lessons | {name: course.files[name].read_bytes() for name in for_the_checks(course)}


def data_files(course: Course) -> dict[str, bytes]:
    """Those that lie beside the learners' notebooks."""
    return {name: course.files[name].read_bytes() for name in for_the_page(course)}


def hidden_files(course: Course, folder: Path) -> dict[Path, bytes]:
    """The packed course, for this folder. wordlab's own needs none: it is installed."""
    files = {} if course.is_built_in else packed(course) | {SOURCE: _mark_of(course)}
    return {folder / PACKED_FOLDER / name: content for name, content in files.items()}


def is_hidden(path: Path) -> bool:
    return PACKED_FOLDER in path.parts


def is_from_elsewhere(hidden: Path, course: Course) -> bool:
    return (hidden / SOURCE).is_file() and (hidden / SOURCE).read_bytes() != _mark_of(course)


def what_went(course: Course) -> list[str]:
    """For a command to print. wordlab's own course holds nothing of the teacher's."""
    if course.is_built_in:
        return []
    beside = for_the_page(course)
    hidden = [name for name in for_the_checks(course) if name not in beside]
    return [
        f"Learners get: {', '.join([*(each.name for each in course.published), *beside])}.",
        f"Their checks get, out of sight: {listed(['your solutions', *hidden], most=1000)}.",
    ]


def held_back(course: Course) -> list[str]:
    """A folder of which nothing goes is named as a whole."""
    sent = {*for_the_page(course), *for_the_checks(course)}
    opened = {name.partition("/")[0] for name in sent}
    drafts = [path.name for path in sorted(course.folder.glob("_*.ipynb"))]
    files = (name.partition("/") for name in course.files if name not in sent)
    names = (top + slash + (rest if top in opened else "") for top, slash, rest in files)
    return [*drafts, *dict.fromkeys(names)]


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    """For a scratch folder. A result goes through common/writing.py."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _mark_of(course: Course) -> bytes:
    return digest_of(os.fsencode(course.folder)).encode()


def _code_of(lesson: Lesson) -> bytes:
    """The other cells stay as empty ones, so that every cell keeps its number."""
    cells = [
        {"cell_type": "code", "source": cell.source, "metadata": {"tags": cell.marks}}
        if cell.is_code and not lesson.is_note(cell)
        else {"cell_type": "code", "source": ""}
        for cell in lesson.cells
    ]
    return json.dumps({"cells": cells}, ensure_ascii=False).encode()
