"""Chooses how to read a download, and puts each file in a hand-in or gives a reason why not."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from wordlab.classroom.handins import ARRANGEMENTS, platforms
from wordlab.classroom.handins.classification import DATA, SOLUTIONS, sort_out, what_it_is
from wordlab.classroom.handins.editions import editions_of
from wordlab.classroom.handins.files import EMPTY, File, Parts
from wordlab.classroom.handins.folders import Tree
from wordlab.classroom.handins.hand_in import HandIn
from wordlab.classroom.handins.labels import Labels, class_in, stem, uncopied
from wordlab.classroom.handins.names import could_be, words_of
from wordlab.classroom.handins.register import Register
from wordlab.classroom.handins.work import Work
from wordlab.common.errors import Refusal
from wordlab.common.phrases import listed
from wordlab.course.folder import Course

SHARED = "it has no learner's name, so the notebooks beside it may use it"
DRAFT = "it is a working copy of an assignment that was turned in"
INDEX = "it is D2L's list of the download"
MOST_COPIES_UNDER_A_NAME = 2  # With more, "work" and "work (2)" are not taken for one learner's.
Entries = dict[Parts, dict[File, Parts]]  # Each learner's folder or file, and the paths inside it.


@dataclass
class Shares:
    hand_ins: list[HandIn] = field(default_factory=list)
    shared: list[File] = field(default_factory=list)
    left_out: dict[File, str] = field(default_factory=dict)
    how: list[str] = field(default_factory=list)


def share_out(
    files: list[File], arrangement: str | None, register: Register, course: Course
) -> Shares:
    if arrangement is not None and arrangement not in ARRANGEMENTS:
        raise Refusal(f"The arrangement must be {listed(ARRANGEMENTS, 'or')}.")
    reader = _Reader(arrangement, register, course)
    if arrangement in (None, "canvas"):
        files = reader.by_platforms(files)
    if files:
        reader.by_folders(files)
    return reader.shares


class _Reader:
    def __init__(self, arrangement: str | None, register: Register, course: Course) -> None:
        self.arrangement, self.register, self.course = arrangement, register, course
        self.labels = Labels(lesson.name for lesson in course.lessons)
        self.shares = Shares()
        self.works: dict[File, Work] = {}
        self.lessons: dict[File, set[int]] = {}

    def by_platforms(self, files: list[File]) -> list[File]:
        """Returns the files that no platform named."""
        readers: dict[str, Callable[[list[File]], list[HandIn]]] = {
            "Teams": platforms.teams,
            "Moodle": platforms.moodle,
            "D2L": platforms.d2l,
            "Blackboard": platforms.blackboard,
            "Canvas": lambda rest: platforms.canvas(rest, surely=self.arrangement == "canvas"),
        }
        left_out = self.shares.left_out
        left_out |= dict.fromkeys(platforms.superseded(files), DRAFT)
        for platform, read in readers.items():
            files = [file for file in files if file not in left_out]
            if not (found := read(files)):
                continue
            self.shares.how.append(
                f"Read the names as {platform} writes them. "
                "--arrangement top takes them as they stand."
            )
            for hand_in in found:
                self._read(list(hand_in.files))
                hand_in.is_account, hand_in.group = True, _classes(hand_in.source)
                self._add(hand_in)
            taken = {file for hand_in in found for file in hand_in.files}
            indexes = {(*each.source, "index.html") for each in found if platform == "D2L"}
            left_out |= {file: INDEX for file in files if file.parts in indexes}
            files = [file for file in files if file not in taken and file not in left_out]
        return files

    def by_folders(self, files: list[File]) -> None:
        problems = self._read(files)
        collections = self._collections(files)
        entries: Entries = {}
        for file in files:
            above = (n for n in range(len(file.parts)) if file.parts[:n] in collections)
            depth = max(above, default=0) + 1
            entry, below = file.parts[:depth], file.parts[depth:]
            if entry[-1] == "solutions":
                self.shares.left_out[file] = SOLUTIONS
            elif entry in collections:
                self.shares.left_out[file] = EMPTY
            elif file.suffix in DATA and not (below or file in self.works or file in problems):
                self.shares.left_out[file] = SHARED
                self.shares.shared.append(file)
            else:
                entries.setdefault(entry, {})[file] = below or entry[-1:]
        if entries:
            others = bool(self.shares.hand_ins)
            self.shares.how.append(_in_words(sorted(collections), self.arrangement, others))
        common = self._common_names(entries)
        for entry, own in entries.items():
            self._add(self._named(entry, own, (entry[:-1], uncopied(entry[-1])) in common))

    def _collections(self, files: list[File]) -> set[Parts]:
        """The folders that hold several learners."""
        works = (f for f in files if f in self.works and "solutions" not in f.parts[:-1])
        lessons = {file: self.lessons[file] for file in works}
        if self.arrangement in ("top", "files"):
            return _folders_of(lessons) if self.arrangement == "files" else set()
        tree = Tree(lessons, self._clues, self.labels, self.register)
        collections = set(tree.collections(opened=self.arrangement == "inside"))
        # A folder called `late` is nobody's, even with no notebook in it.
        for folder in sorted(_folders_of(files) - _folders_of(lessons) - {()}):
            if folder[:-1] in collections and self.labels.is_collection(folder[-1]):
                collections.add(folder)
        return collections

    def _common_names(self, entries: Entries) -> set[tuple[Parts, str]]:
        """File names that several learners used, so that x and x (1) are different people's."""
        copies = Counter(
            (entry[:-1], uncopied(entry[-1]), lesson)
            for entry, files in entries.items()
            for lesson in self._lessons_of(files)
        )
        names_in = Counter(folder for folder, _ in {key[:2] for key in copies})
        return {
            (folder, name)
            for (folder, name, _), times in copies.items()
            if times
            > (MOST_COPIES_UNDER_A_NAME if names_in[folder] > 1 or words_of(name)[1:] else 1)
        }

    def _named(self, entry: Parts, files: dict[File, Parts], is_common: bool) -> HandIn:
        """A name on the class list comes first, then a folder's, then the notebook's own."""
        folder, label = entry[:-1], entry[-1]
        is_loose = any(file.parts == entry for file in files)
        if is_loose and any(map(what_it_is, files)):
            label = PurePosixPath(label).stem
        hand_in = HandIn(stem(label), folder if is_loose else entry, files)
        if self.arrangement in ("top", "files"):
            hand_in.group, hand_in.is_nameless = folder, True
            return hand_in
        hand_in.group = _classes(folder)
        hand_in.folders = tuple(part for part in folder if self.labels.person_in(part))
        hand_in.late = any("late" in words_of(part) for part in folder)
        person = self.labels.person_in(label)
        if self.register.surely(uncopied(label)) and not uncopied(label).isdigit():
            person = person or uncopied(label)
        is_sure = bool(self.labels.signature(label) or self.register.in_path(person))
        person = person if is_sure or not is_common else ""
        inside = [name for file, own in files.items() for name in self._clues(file, own)]
        fullest = max(inside, key=lambda name: len(words_of(name)), default="")
        if person and (is_sure or not is_loose or not inside or could_be(person, fullest)):
            hand_in.name = person
            if is_loose and not (is_sure or inside) and uncopied(label) != stem(label):
                hand_in.doubts.append(f"{label} has no name in it, and was taken for a later copy")
            hand_in.label = "" if self.labels.signature(label) else stem(label)
        elif inside:
            hand_in.name = fullest
            if person:
                hand_in.doubts.append(f"{label} holds the name {fullest}, so it is in this row")
        else:
            hand_in.group, hand_in.is_nameless = folder, True
        return hand_in

    def _read(self, files: list[File]) -> dict[File, str]:
        works, problems = sort_out(files)
        self.works |= works
        for file, work in works.items():
            self.lessons[file] = {each.lesson for each in editions_of(work, course=self.course)}
        return problems

    def _lessons_of(self, files: dict[File, Parts]) -> set[int]:
        return {lesson for file in files for lesson in self.lessons.get(file, ())}

    def _clues(self, file: File, parts: Parts) -> list[str]:
        """Learners' names in `parts`, the end of the file's path, then the name in the file."""
        people = map(self.labels.person_in, parts)
        in_path = (
            person
            for part, person in zip(parts, people, strict=True)
            if self.labels.signature(part) or self.register.in_path(person)
        )
        held = self.works[file].learner if file in self.works else ""
        return [*in_path, *[held] * bool(words_of(held))]

    def _add(self, hand_in: HandIn) -> None:
        hand_in.lessons = self._lessons_of(hand_in.files)
        for file, parts in hand_in.files.items():
            hand_in.clues |= dict.fromkeys(self._clues(file, parts), "/".join(parts))
        self.shares.hand_ins.append(hand_in)


def _folders_of(files: Iterable[File]) -> set[Parts]:
    ends = ((file, len(file.parts) + (file.problem == EMPTY)) for file in files)
    return {file.parts[:n] for file, end in ends for n in range(end)}


def _classes(folder: Parts) -> Parts:
    return tuple(filter(None, map(class_in, folder)))


def _in_words(collections: list[Parts], arrangement: str | None, others: bool) -> str:
    if arrangement == "files":
        return "Took every notebook for a learner, as --arrangement files asks."
    each = f"Took each {'other ' * others}folder, zip or file"
    outer = {folder[:-1] for folder in collections}
    if innermost := [folder for folder in collections if folder and folder not in outer]:
        inside = listed(("/".join(folder) for folder in innermost), most=4)
        return (
            f"{each} in {inside} for one learner. If that is one learner's, use --arrangement top."
        )
    return f"{each} for one learner. If a folder holds several learners, use --arrangement inside."
