"""The files of the teacher's desk, and the notes that are kept off the site."""

import gzip
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from string import Template

from wordlab.classroom import handouts, output
from wordlab.classroom.desk.notes import ABOUT, about, zipped
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.pyodide.library import Files
from wordlab.classroom.sandbox.hosts import DENO_HOST, host_for
from wordlab.classroom.site.pages import guard
from wordlab.common.files import replace_file
from wordlab.common.writing import write_carefully
from wordlab.course.folder import Course
from wordlab.course.packing import packed
from wordlab.course.sittings import FULL, ROUTES

PAGE = Path(__file__).with_name("desk")
STYLES = (PAGE.parents[1] / "marking/templates/marks.css", PAGE / "desk.css")


def desk_files(course: Course, exercises: Sequence[Path], solutions: bool) -> tuple[Files, bytes]:
    """Those for the site, and the file of notes. With `solutions`, the site has that too."""
    folder = "" if course.is_built_in else str(course.folder)
    image = host_for(Syllabus(folder, tuple(str(path.resolve()) for path in exercises))).image
    assert image
    public, notes = _papers(course)
    parts = {path.name: _packed(path) for path in sorted(image.glob("*.*"))}
    parts["public.zip"] = gzip.compress(notes if solutions else public, 1, mtime=0)
    names = {name: f"{hashlib.sha256(parts[name]).hexdigest()[:16]}.bin" for name in parts}
    style = "".join(path.read_text(encoding="utf-8") for path in STYLES)
    page = Template((PAGE / "index.html").read_text(encoding="utf-8"))
    built = f"export const BUILD = {image.name!r}, IMAGE = {json.dumps(names)};\n"

    files = {names[name]: content for name, content in parts.items()}
    scripts = [*PAGE.glob("*.js"), DENO_HOST.with_name("frame_host.js"), image / "python.js"]
    files |= {path.name: path.read_bytes() for path in scripts} | {"build.js": built.encode()}
    files["index.html"] = page.substitute(guard=guard(script=False), style=style).encode()
    listed = f"const FILES = {json.dumps(sorted(files))};\n".encode()
    return files | {"service-worker.js": listed + files["service-worker.js"]}, notes


def write_beside(site: Path, notes: bytes) -> list[str]:
    path = site.resolve().with_name(f"{site.resolve().name}-notes.zip")
    output.keep_from_git(path)
    said = write_carefully({path: notes}, may_replace=lambda earlier: bool(about(earlier)))
    return [*said, f"Open {path} once on the desk, for your notes and keys."]


def _packed(part: Path) -> bytes:
    """That takes some seconds, so it is kept with the image."""
    kept = part.parent / "packed" / part.name
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        replace_file(kept, gzip.compress(part.read_bytes(), 4, mtime=0))
    return kept.read_bytes()


def _papers(course: Course) -> tuple[bytes, bytes]:
    """The lessons' text and the handouts: once as learners may see them, and once whole."""
    printed = handouts.pages_of(course)
    digest = hashlib.sha256(repr([sorted(packed(course).items()), sorted(printed)]).encode())
    both = {ABOUT: json.dumps({"course": digest.hexdigest(), "route": course.route.name}).encode()}
    if course.route.name != FULL:
        labels = json.dumps([sitting.label for sitting in course.route.sittings])
        both[f"course/{ROUTES}"] = f"{json.dumps(course.route.name)} = {labels}".encode()
    public = {path: page for path, page in printed.items() if path.startswith("learners/")}
    return (
        zipped(both | public | _texts(course, with_notes=False)),
        zipped(both | printed | _texts(course, with_notes=True)),
    )


def _texts(course: Course, with_notes: bool) -> dict[str, bytes]:
    texts = {}
    for lesson in course.lessons:
        cells = [
            {
                "cell_type": cell.stored["cell_type"],
                "source": cell.source,
                "metadata": {"tags": cell.tags},
            }
            for cell in lesson.cells
            if with_notes or not lesson.is_note(cell)
        ]
        texts[f"course/{lesson.name}"] = json.dumps({"cells": cells}).encode()
    modules = {name: content for name, content in packed(course).items() if name.endswith(".py")}
    return texts | {f"course/{name}": content for name, content in modules.items()}
