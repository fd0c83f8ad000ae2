"""The subprocess's program. It reports each thing before doing it, in case that kills it."""

import os
import pickle
import random
import sys
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordlab.classroom.handins.classification import first_name
from wordlab.classroom.handins.definitions import Definitions, load
from wordlab.classroom.handins.files import safe_name
from wordlab.classroom.handins.work import Work

JOB, JOURNAL = "job", "journal"
STATEMENT, LOADED, ITEM, RESULT = "statement", "loaded", "item", "result"


@dataclass
class Job:
    work: Work
    wanted: list[str]
    task: Callable[[Definitions, Any], Any]
    items: list[Any]
    prepare: Callable[[], object] | None
    steps: int
    skip: set[int]


def main(folder: Path) -> None:
    job: Job = pickle.loads((folder / JOB).read_bytes())
    warnings.simplefilter("ignore")
    with (folder / JOURNAL).open("ab", buffering=0) as journal:

        def report(*event: object) -> None:
            journal.write(pickle.dumps(event))

        if job.prepare:
            job.prepare()
        _move_in(folder / "work", job.work)
        # Until now an error was ours, and was worth keeping. From here it could be endless.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
        random.seed(0)
        found = load(job.work, job.wanted, job.steps, job.skip, lambda *at: report(STATEMENT, *at))
        report(LOADED, found.notes)
        for item in job.items:
            report(ITEM, item)
            random.seed(0)
            report(RESULT, item, job.task(found, item))
    os._exit(0)  # Without waiting for any thread that the learner's code started.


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
    installed = (n for n, path in enumerate(sys.path) if path.endswith("-packages"))
    sys.path.insert(next(installed, len(sys.path)), "")


def _write(files: Mapping[Path, bytes]) -> None:
    for path, content in files.items():
        with suppress(OSError):  # Code that needs this file will say that it is not there.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
