"""What is on the desk. Each class is a folder, which the browser keeps as it changes."""

import asyncio
import pickle
import shutil
from collections.abc import Coroutine, Hashable
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from zipfile import ZipFile

from wordlab.classroom.desk import notes
from wordlab.classroom.desk.frames import Frames
from wordlab.classroom.handins.class_list import ClassList
from wordlab.classroom.handins.reading import HandIns, read_class
from wordlab.classroom.handins.work import Work
from wordlab.classroom.marking.decisions import Decisions, read_decisions
from wordlab.classroom.marking.gradebook import Gradebook, gradebook_of
from wordlab.classroom.marking.marker import Marked, Marker, all_that_matters
from wordlab.classroom.marking.memory import Memory
from wordlab.common.errors import Refusal
from wordlab.course.folder import Course

SECONDS = 120.0  # For each notebook, as in the command.
FIRST_CLASS = "My class"


class Desk:
    def __init__(self, home: Path, public: Path, page: Any) -> None:
        """`public` is the site's own file of lessons, and `page` comes from worker.js."""
        self.home, self.public, self.page = home, public, page
        self.syllabus = pickle.loads(Path("/syllabus.pickle").read_bytes())
        self.frames, self.memory = Frames(self.syllabus, page), Memory(home / "marks", page.image)
        self.marked: dict[Hashable, Marked] = {}
        self.task: asyncio.Task[None] | None = None
        self.view: list[str] = ["next"]  # The tab, and what is open in it.
        self.hides_names = False
        self.tournament = b""
        self.read_notes()
        latest = max(self.classes, key=lambda folder: folder.stat().st_mtime, default=None)
        self.turn_to(latest.name if latest else FIRST_CLASS)

    @property
    def classes(self) -> list[Path]:
        return sorted(self.home.glob("classes/*"))

    @property
    def downloads(self) -> list[Path]:
        return sorted(self.folder.glob("hand-ins/*"))

    @property
    def is_busy(self) -> bool:
        return bool(self.task and not self.task.done())

    def read_notes(self) -> None:
        """Notes that were made for another version of the course are passed over."""
        own = self.home / "notes.zip"
        about = notes.about(self.public) or {}
        file = own if (notes.about(own) or {}).get("course") == about["course"] else self.public
        self.papers = Path(mkdtemp())
        with ZipFile(file) as archive:
            archive.extractall(self.papers)
        self.has_notes = (self.papers / "answer-keys").exists()
        self.course = Course(self.papers / "course").following(about["route"])
        self.marker = Marker(SECONDS, self.syllabus, (), self.course.route)

    def turn_to(self, name: str) -> None:
        self.folder = self.home / "classes" / name
        self.folder.mkdir(parents=True, exist_ok=True)
        self.folder.touch()
        file = self.folder / "decisions.json"
        self.decisions = read_decisions(file) if file.exists() else Decisions()
        self.tournament = b""
        self.read()

    def keep_decisions(self) -> None:
        (self.folder / "decisions.json").write_bytes(self.decisions.as_file())

    def keep_class_list(self, file: Path | None) -> None:
        shutil.rmtree(self.folder / "list", ignore_errors=True)
        if file:
            (self.folder / "list").mkdir()
            shutil.copy(file, self.folder / "list")

    def read(self) -> None:
        """Finds whose each file is, and begins to mark what has not been."""
        file = next(self.folder.glob("list/*"), None)
        self.class_list = ClassList(file, self.decisions.class_lists) if file else None
        self.found: HandIns | None = None
        self.problem = ""
        self._keys: dict[Work, Hashable] = {}
        try:
            is_listed = not self.class_list or self.class_list.enrolments  # Or it says why not.
            if is_listed and self.downloads:
                first, *more = self.downloads
                path = first.parent if more else first
                course, answers = self.syllabus.course, self.decisions.answers
                self.found = read_class(path, self.class_list, course, answers)
                works = (work for learner in self.found.learners for work in learner.works)
                self._keys = {work: all_that_matters(work) for work in works}
        except Refusal as refusal:
            self.problem = str(refusal).replace(str(self.folder / "hand-ins"), "what you added")
        self.begin(self._mark() if self.found else None)

    def begin(self, work: Coroutine[None, None, None] | None) -> None:
        """In place of whatever is going on."""
        if self.task:
            self.task.cancel()
        self.progress = ("", 0, 0)
        self.task = asyncio.ensure_future(work) if work else None
        if self.task:
            self.task.add_done_callback(self._ended)

    def tell(self, doing: str, done: int, total: int) -> None:
        self.progress = (doing, done, total)
        self.page.changed()

    def book(self) -> Gradebook | None:
        if not self.found:
            return None
        marked = {work: self.marked[key] for work, key in self._keys.items() if key in self.marked}
        given = (marked, self.marker, self.course, self.class_list, self.decisions)
        return gradebook_of(self.folder.name, self.found, *given)

    async def _mark(self) -> None:
        unlike = {key: work for work, key in self._keys.items()}
        usual = self.marker.usual_in(list(self._keys))

        def done(key: Hashable, marked: Marked) -> None:
            self.marked[key] = marked
            self.tell("Marking", len(unlike.keys() & self.marked.keys()), len(unlike))

        def mark(key: Hashable) -> Marked:
            return self.marker.mark(usual, self.frames, self.memory, unlike[key])

        await self.frames.each(mark, [key for key in unlike if key not in self.marked], done)

    def _ended(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self.problem = str(error) if isinstance(error, Refusal) else f"It stopped: {error!r}"
        self.page.changed()
