"""Runs in a hand-in's process. It reports each thing before doing it, in case that kills it."""

import gc
import json
import os
import pickle
import pkgutil
import random
import shutil
import sys
import threading
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import wordlab
from wordlab.classroom.handins.classification import first_name
from wordlab.classroom.handins.files import safe_name
from wordlab.classroom.handins.work import Work
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.pyodide.stack import limit_the_stack
from wordlab.classroom.sandbox.definitions import Definitions, load
from wordlab.running import meter

STATEMENT, LOADED, ITEM, RESULT = "statement", "loaded", "item", "result"
# Hand-ins often need these, and there is no bytecode to import them from.
WARM = ("numpy", "IPython.core.interactiveshell", "ctypes", "copy", "heapq", "statistics", "string")
FOR_JOBS = ("classroom.desk.actions",)  # That imports all the others.
FOR_LESSONS = ("exercises", "ghost", "guess", "journey")


@dataclass
class Job:
    work: Work
    wanted: list[str]
    task: Callable[[Definitions, Any], Any]
    items: dict[int, Any]  # Those that are still to do, by their places in the first job.
    prepare: Callable[[], object]
    steps: int
    skip: set[int]


def warm_up() -> None:
    """All that is the same for every hand-in, done before this Python's memory is saved."""
    modules = [each.name for each in pkgutil.walk_packages(wordlab.__path__, "wordlab.")]
    ours = [name for name in modules if name.split(".")[1] in FOR_LESSONS]
    for name in [*WARM, *ours, *(f"wordlab.{name}" for name in FOR_JOBS)]:
        with suppress(ImportError):  # Some need pandas or matplotlib.
            import_module(name)
    syllabus: Syllabus = pickle.loads(Path("/syllabus.pickle").read_bytes())
    syllabus.solve_everything()
    gc.collect()
    gc.freeze()


def in_the_sandbox(job: Any, write: Callable[[str], None], clock: Callable[[], float]) -> None:
    """The arguments come from python.js."""
    limit_the_stack()
    vars(meter)["process_time"] = clock
    _run(_unpacked(job.to_bytes(), Path.home()), write)


def unconfined() -> None:
    """In a temporary folder. As for Deno, the job is on standard input, after its length."""
    given, report = (os.fdopen(os.dup(n), mode) for n, mode in [(0, "rb"), (1, "wb")])
    pickled, folder = given.read(int.from_bytes(given.read(4))), Path.cwd()

    def end() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)  # Without waiting for any thread that the learner's code started.

    def end_with_wordlab() -> None:
        given.read()
        end()

    def write(line: str) -> None:
        report.write(line.encode())
        report.flush()

    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    try:
        job = _unpacked(pickled, folder)  # First, or it could make the folder again once deleted.
        threading.Thread(target=end_with_wordlab, daemon=True).start()
        _run(job, write)
    finally:
        end()


def _unpacked(pickled: bytes, folder: Path) -> Job:
    job: Job = pickle.loads(pickled)  # Only wordlab writes to this process. Nothing goes back so.
    warnings.simplefilter("ignore")
    job.prepare()
    _move_in(folder / "work", job.work)
    return job


def _run(job: Job, write: Callable[[str], None]) -> None:
    def report(*event: object) -> None:
        write(f"\n{json.dumps(event, default=vars)}\n")

    random.seed(0)
    found = load(job.work, job.wanted, job.steps, job.skip, lambda *at: report(STATEMENT, *at))
    report(LOADED, found.notes)
    for place, item in job.items.items():
        report(ITEM, place)
        random.seed(0)
        report(RESULT, place, job.task(found, item))


def _move_in(folder: Path, work: Work) -> None:
    """Put the learner's files around the code, as they were when it was written."""

    def place(name: str) -> Path:
        return folder.joinpath(*map(safe_name, name.split("/")))

    paths = {place(name): content for name, content in work.beside.items()}
    renamed = {path.with_name(first_name(path.name)): content for path, content in paths.items()}
    _write(renamed | paths)
    home = place(work.name).parent
    home.mkdir(parents=True, exist_ok=True)
    os.chdir(home)
    # A helper may have come with another attempt, or outside the zip that has the notebook.
    others = sorted({path.parent for path in paths if path.suffix == ".py"}, reverse=True)
    sys.path += map(str, others)
    # As in a kernel, an old queue.py or random.py does not hide Python's own.
    sys.path[:] = filter(None, sys.path)
    installed = (n for n, path in enumerate(sys.path) if path.endswith("-packages"))
    sys.path.insert(next(installed, len(sys.path)), "")


def _write(files: Mapping[Path, bytes]) -> None:
    for path, content in files.items():
        with suppress(OSError):  # Code that needs this file will say that it is not there.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
