"""Runs lesson 1 in Pyodide under Deno, to compile Python's bytecode and see what a start reads.

A browser would otherwise compile the same modules from source at every start.
"""

import hashlib
import json
import shutil
import subprocess
from collections import Counter
from importlib.util import source_from_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from wordlab.classroom.pyodide.downloads import deno
from wordlab.classroom.pyodide.library import FILESYSTEM_SCRIPT, Files
from wordlab.common.errors import Refusal
from wordlab.course.copies import copy_of
from wordlab.course.folder import built_in

LITE = Path(__file__).with_name("lite")
SCRIPTS = (LITE / "rehearse.js", FILESYSTEM_SCRIPT)
OPENED = "opened.json"


class Rehearsal(NamedTuple):
    bytecode: Files
    first: set[str]  # The paths that a start reads, once it has the bytecode.


def rehearse(downloads: Path, files: Files) -> Rehearsal:
    """The result is kept with the downloads, until wordlab changes."""
    inputs = {f"lib/{path}": content for path, content in files.items()}
    inputs |= {script.name: script.read_bytes() for script in SCRIPTS}
    sizes = {path: len(content) for path, content in files.items()}
    inputs["plan.json"] = json.dumps({"sizes": sizes, "cells": _first_lesson()}).encode()
    digest = hashlib.sha256(b"".join(inputs.values())).hexdigest()[:12]
    result = downloads / f"bytecode-{digest}.zip"
    if not result.exists():
        _run(downloads, inputs, result)
    with ZipFile(result) as archive:
        bytecode = {path: archive.read(path) for path in archive.namelist() if path != OPENED}
        opened = Counter(json.loads(archive.read(OPENED)))
    # A source that was opened only once, to be compiled, is not needed beside its bytecode.
    compiled = {Path(source_from_cache(path)).as_posix(): path for path in bytecode}
    first = {compiled.get(path, path) for path in opened}
    return Rehearsal(bytecode, first | {path for path, times in opened.items() if times > 1})


def _first_lesson() -> list[str]:
    course = built_in()
    lesson = next(each for each in course.lessons if each.number == 1)
    cells = copy_of(lesson, course)["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def _run(downloads: Path, inputs: Files, result: Path) -> None:
    with TemporaryDirectory(dir=downloads) as name:
        scratch = Path(name)
        shutil.copytree(downloads / "pyodide", scratch / "package")
        library = b"".join(content for path, content in inputs.items() if path.startswith("lib/"))
        (scratch / "library.bin").write_bytes(library)
        for path in (path for path in inputs if "/" not in path):
            (scratch / path).write_bytes(inputs[path])
        command = deno("run", "--no-prompt", "--allow-read=.", "--allow-write=.", "rehearse.js")
        done = subprocess.run(
            command, cwd=scratch, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            raise Refusal(f"The site's Python could not be run. It said:\n{done.stderr[-2000:]}")
        for earlier in sorted(downloads.glob("bytecode-*"), key=lambda p: p.stat().st_mtime)[:-3]:
            earlier.unlink(missing_ok=True)
        (scratch / "bytecode.zip").replace(result)
