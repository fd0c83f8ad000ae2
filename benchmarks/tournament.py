"""A class's tournament in the sandbox, beside the last release that had none."""

import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat

from benchmarks.measure import Row
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox.hosts import host_for
from wordlab.course.copies import lessons
from wordlab.ghost.contest.bots import COMMON_FIRST

UNCONFINED_RELEASE = "814f188"
LEARNERS = 30
SEARCH = "guided_wins(move, game, memo)"
CHANGES = [
    (SEARCH, "pruned_wins(move, game)"),
    (SEARCH, "memo_wins(move, game, memo)"),
    (f"if {SEARCH}", f"game.plan(best_hope(game.moves(), memo))\n        if {SEARCH}"),
    (f"if {SEARCH}", f"game.plan(move)\n        if {SEARCH}"),
    (SEARCH, SEARCH),
]


def write_class(folder: Path) -> None:
    """Finished notebooks. Each has its own order of letters, so no two bots play alike."""
    for number in range(LEARNERS):
        rng = Random(number)
        order = "".join(sorted(COMMON_FIRST, key=lambda c: COMMON_FIRST.index(c) + rng.gauss(0, 4)))
        notebook = nbformat.reads(lessons(solutions=True)["08_ghost_project.ipynb"].decode(), 4)
        for cell in notebook.cells:
            cell.source = cell.source.replace(COMMON_FIRST, order)
            cell.source = cell.source.replace(*CHANGES[number % len(CHANGES)])
            cell.metadata.pop("tags", None)
        nbformat.write(notebook, folder / f"Learner {number + 1}.ipynb")


def unpack_release(folder: Path) -> None:
    command = ["git", "archive", UNCONFINED_RELEASE, "wordlab", "data", "notebooks"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parent.parent)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    (folder / "data").rename(folder / "wordlab_data")
    (folder / "notebooks").rename(folder / "wordlab_lessons")


def play(hand_ins: Path, folder: Path) -> tuple[float, list[str]]:
    """With any wordlab that is in the folder. Gives the seconds, and the learners' standings."""
    folder.mkdir(exist_ok=True)
    command, began = [sys.executable, "-m", "wordlab", "tournament", str(hand_ins)], perf_counter()
    settings = os.environ | {"PYTHONPATH": str(folder)}
    said = subprocess.check_output(command, cwd=folder, env=settings, text=True)
    return perf_counter() - began, [line for line in said.splitlines() if "Learner " in line]


def rows() -> Iterator[Row]:
    host_for(Syllabus())  # It is prepared once for a course, and not for each class.
    with TemporaryDirectory() as name:
        hand_ins, release, today = (Path(name, each) for each in ("class", "release", "today"))
        hand_ins.mkdir()
        write_class(hand_ins)
        unpack_release(release)
        (ours, standings), (baseline, expected) = play(hand_ins, today), play(hand_ins, release)
    if standings != expected or len(standings) < LEARNERS:
        raise AssertionError("The two tournaments had different results.")
    yield Row(f"a tournament of {LEARNERS} hand-ins", baseline, ours, 2, at_most=True, unit="s")
