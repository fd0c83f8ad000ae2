"""`wordlab mark` and `wordlab tournament`: from a download on the disk to its results."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from wordlab.classroom.handins.class_list import ClassList
from wordlab.classroom.handins.reading import read_class
from wordlab.classroom.marking.decisions import Decisions
from wordlab.classroom.marking.gradebook import Gradebook, gradebook_of
from wordlab.classroom.marking.marker import Marker, all_that_matters
from wordlab.classroom.marking.memory import Memory
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox.cores import in_batches, on_all_cores
from wordlab.classroom.sandbox.hosts import host_for
from wordlab.classroom.tournament.playing import SECONDS, Tournament, tournament_of
from wordlab.course.folder import Course, built_in
from wordlab.course.sittings import FULL
from wordlab.ghost.contest.league import DEALS


def mark_class(
    path: Path,
    seconds: float,
    lessons: Collection[int] = (),
    class_list: Path | None = None,
    exercises: Sequence[Path] = (),
    course: Path | None = None,
    unconfined: bool = False,
    route: str = FULL,
    decisions: Decisions | None = None,
) -> Gradebook:
    decisions = decisions or Decisions()
    syllabus = Syllabus(str(course or ""), tuple(str(path.resolve()) for path in exercises))
    marker = Marker(seconds, syllabus, lessons, syllabus.course.following(route).route)
    listed = ClassList(class_list, decisions.class_lists) if class_list else None
    found = read_class(path, listed, syllabus.course, decisions.answers)
    works = [work for learner in found.learners for work in learner.works]

    host = host_for(syllabus, unconfined)
    kept = Path(jupyter_data_dir(), "wordlab-marks")
    memory = Memory(kept, host.image.name) if host.image else None
    unlike = {all_that_matters(work): work for work in works}
    mark = partial(marker.mark, marker.usual_in(works), host, memory)
    results = dict(zip(unlike, on_all_cores(mark, list(unlike.values()), "Marking"), strict=True))
    marked = {work: results[all_that_matters(work)] for work in works}
    name = path.resolve().name
    return gradebook_of(name, found, marked, marker, syllabus.course, listed, decisions)


def play_class(
    path: Path,
    seed: int = 0,
    deals: int = DEALS,
    seconds: float = SECONDS,
    course: Course | None = None,
    class_list: Path | None = None,
    unconfined: bool = False,
    decisions: Decisions | None = None,
) -> Tournament:
    course, decisions = course or built_in(), decisions or Decisions()
    listed = ClassList(class_list, decisions.class_lists) if class_list else None
    found = read_class(path, listed, course, decisions.answers)
    host = partial(host_for, Syllabus("" if course.is_built_in else str(course.folder)), unconfined)
    return in_batches(tournament_of(found, course, host, seed, deals, seconds))
