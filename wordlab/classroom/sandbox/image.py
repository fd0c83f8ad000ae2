"""Starts Python once for a course, and saves its memory. Every hand-in then wakes a copy of that.

Starting, importing and making a course's cases take far longer than checking one lesson does.
"""

import hashlib
import json
import pickle
import re
import shutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.pyodide.downloads import downloads
from wordlab.classroom.pyodide.library import (
    FILESYSTEM_SCRIPT,
    PACKAGES,
    Files,
    from_npm,
    lock_file,
    python_files,
    wordlab_files,
)
from wordlab.common.files import keep_only_newest
from wordlab.course.packing import write_files

LIBRARY = "lib/python3.14/"
# The compiled modules that `import numpy` loads.
COMPILED = re.compile(rf"{PACKAGES}numpy/(_core/_multiarray_umath|linalg/_umath_linalg)\..*\.so")
IMAGES_KEPT = 2
IN_USE = 3600  # Seconds. Another command may still be marking with an image as recent as this.


def image_of(inside: Syllabus, course: Files, warm_up: Callable[[Path], bytes]) -> Path:
    """The folder of all that a host needs. It is kept until wordlab or the course changes.

    `course` has the files that `inside` names. `warm_up` runs an image that has no memory yet.
    """
    fetched = downloads()
    folder = fetched / f"sandbox-{_digest(wordlab_files() | dict(course))}"
    if folder.exists():
        folder.touch()
        return folder
    print("Preparing the sandbox. This happens once for a course.", file=sys.stderr)
    with TemporaryDirectory(prefix="sandbox-", dir=fetched) as scratch:
        write_files(files := _files(fetched, inside, course), new := Path(scratch, "image"))
        write_files(_with_memory(files["plan.json"], warm_up(new)), new)
        shutil.rmtree(scratch) if folder.exists() else new.rename(folder)  # Another was quicker.
    clear_old_images(fetched)
    return folder


def clear_old_images(fetched: Path) -> None:
    idle = (each for each in fetched.glob("sandbox-*") if time() - each.stat().st_mtime > IN_USE)
    keep_only_newest(idle, IMAGES_KEPT)


def _files(fetched: Path, inside: Syllabus, course: Files) -> dict[str, bytes]:
    python = python_files(fetched)
    library = {LIBRARY + path: content for path, content in python.items()}
    library |= {**course, "syllabus.pickle": pickle.dumps(inside)}
    plan = {
        "sizes": {path: len(content) for path, content in library.items()},
        "lock": lock_file(fetched),
        "compiled": (compiled := sorted(filter(COMPILED.fullmatch, python))),
    }
    # A worker that starts from its own text has no address to import from.
    script = re.sub(rb"(?m)^import .*\n", b"", Path(__file__).with_name("python.js").read_bytes())
    # As a module, this megabyte would be parsed twice at each start: once by Deno, and once by V8.
    glue = from_npm(fetched, "pyodide", "pyodide.asm.mjs").replace(b"import.meta.url", b'""')
    interpreter = ("pyodide.mjs", "pyodide.asm.wasm")
    return {name: from_npm(fetched, "pyodide", name) for name in interpreter} | {
        **{Path(path).name: python[path] for path in compiled},
        "pyodide.asm.js": b'"use strict";' + glue.replace(b"export default", b"return"),
        "python.js": FILESYSTEM_SCRIPT.read_bytes() + script,
        "plan.json": json.dumps(plan).encode(),
        "library.bin": b"".join(library.values()),
    }


def _with_memory(plan: bytes, saved: bytes) -> dict[str, bytes]:
    """`saved` is the length of Pyodide's header, the header, and then the memory."""
    end = 4 + int.from_bytes(saved[:4], "little")
    whole_plan = json.dumps(json.loads(plan) | {"memory": len(saved) - end})
    return {"header.bin": saved[4:end], "memory.bin": saved[end:], "plan.json": whole_plan.encode()}


def _digest(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:16]
