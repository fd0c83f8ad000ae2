"""Puts each file in a hand-in, or gives a reason why not.

Files come together only in a platform's account, or in one learner's own folder or zip.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import PurePosixPath

from wordlab.classroom.handins import platforms
from wordlab.classroom.handins.classification import DATA, SOLUTIONS, sort_out, what_it_is
from wordlab.classroom.handins.editions import editions_of
from wordlab.classroom.handins.files import EMPTY, File, Parts
from wordlab.classroom.handins.hand_in import HandIn
from wordlab.classroom.handins.labels import OWN_COPY, Labels, is_work_zip, stem, uncopied
from wordlab.classroom.handins.names import could_be, words_of
from wordlab.classroom.handins.register import Register
from wordlab.classroom.handins.work import Work
from wordlab.course.folder import Course

SHARED = "it has no learner's work in it, so the notebooks beside it may use it"
DRAFT = "it is a working copy of an assignment that was turned in"
MOST_COPIES = 4  # Of one lesson, with no id, in a folder that may be one learner's.
INDEX = "it is the download's own list of files"


@dataclass
class Shares:
    register: Register
    course: Course
    hand_ins: list[HandIn] = field(default_factory=list)
    shared: list[File] = field(default_factory=list)
    left_out: dict[File, str] = field(default_factory=dict)
    how: list[str] = field(default_factory=list)
    _works: dict[File, Work] = field(default_factory=dict)
    _lessons: dict[File, set[int]] = field(default_factory=dict)

    def share_out(self, files: list[File]) -> None:
        self._labels = Labels(lesson.name for lesson in self.course.lessons)
        self.left_out |= dict.fromkeys(platforms.superseded(files), DRAFT)
        for platform, read in platforms.READERS.items():
            files = [file for file in files if file not in self.left_out]
            found = read(files)
            self.how += [f"Read the names as {platform} writes them."] * bool(found)
            for hand_in in found:
                self._read(list(hand_in.files))
                hand_in.platform = platform
                self._add(hand_in)
            taken = {file for hand_in in found for file in hand_in.files}
            files = [file for file in files if file not in taken]
        self._problems = self._read(files)
        self._open((), files)

    def _open(self, folder: Parts, files: list[File]) -> None:
        """A folder of several learners' work."""
        entries: dict[Parts, list[File]] = defaultdict(list)
        for file in files:
            entries[file.parts[: len(folder) + 1]].append(file)
        folders = (entry for entry, own in entries.items() if own[0].parts != entry)
        is_own = {entry: self._is_one_learners(entry, entries[entry]) for entry in folders}
        # A folder that does not say is taken to be like most of those beside it.
        verdicts = Counter(is_own.values())
        is_usual = verdicts[True] > verdicts[False] and verdicts[True] >= verdicts[None]
        for entry, own in entries.items():
            file, is_loose = own[0], all(each.parts == entry for each in own)
            is_data = file.suffix in DATA and file not in self._problems
            if entry[-1] == "solutions":
                self.left_out |= dict.fromkeys(own, SOLUTIONS)
            elif is_loose and entry[-1].lower() == "index.html":
                self.left_out[file] = INDEX
            elif is_loose and is_data and not self._is_work(file):
                self.left_out[file] = SHARED
                self.shared.append(file)
            elif file.problem == EMPTY and is_loose and self._labels.is_teachers(entry[-1]):
                self.left_out[file] = EMPTY
            elif is_loose or (is_usual if is_own.get(entry) is None else is_own[entry]):
                self._add(self._named(entry, own, is_loose))
            else:
                self.left_out |= {each: SHARED for each in own if each.parts == entry}
                self._open(entry, [each for each in own if each.parts != entry])

    def _is_work(self, file: File) -> bool:
        """A script with none of the exercises is a module, unless it has a learner's name."""
        if file not in self._works or file.suffix != ".py":
            return file in self._works
        is_named = self.register.possibly(self._labels.person_in(file.parts[-1]))
        return bool(self._lessons[file] or self._works[file].checked or is_named)

    def _is_one_learners(self, folder: Parts, files: list[File]) -> bool | None:
        label, person = folder[-1], self._labels.person_in(folder[-1])
        if is_work_zip(label) or self._labels.signature(label) or self.register.surely(person):
            return True
        works = [file for file in files if file in self._works and "solutions" not in file.parts]
        inside = {
            name for file in works for name in self._names_in(file, file.parts[len(folder) :])
        }
        if self._labels.is_teachers(label):
            return False
        if self.register.possibly(person) or any(could_be(person, name) for name in inside):
            return True
        stamps = {self._works[file].learner_id for file in works} - {""}
        if len(stamps) > 1 or not all(could_be(*pair) for pair in combinations(inside, 2)):
            return False
        # Two copies of a lesson may be two learners', unless both have the one id.
        unsigned = (file for file in works if not self._works[file].learner_id)
        copies = {(n, OWN_COPY.sub("", f.name)) for f in unsigned for n in self._lessons[f]}
        most = max(Counter(lesson for lesson, _ in copies).values(), default=0)
        return most <= 1 or (None if most <= MOST_COPIES else False)

    def _named(self, entry: Parts, files: list[File], is_loose: bool) -> HandIn:
        label = PurePosixPath(entry[-1]).stem if is_loose and what_it_is(files[0]) else entry[-1]
        paths = {file: file.parts[len(entry) :] or entry[-1:] for file in files}
        hand_in = HandIn(stem(label), entry[:-1] if is_loose else entry, paths)
        hand_in.late = any("late" in words_of(part) for part in entry[:-1])
        person = uncopied(label) if self.register.surely(uncopied(label)) else ""
        person = self._labels.person_in(label) or person
        # Anyone may call a file anything, so there the name inside says more.
        says_little = is_loose and not (
            self._labels.signature(label) or self.register.possibly(person)
        )
        inside = [name for file in files for name in self._names_in(file, paths[file])]
        fullest = max(inside, key=lambda name: len(words_of(name)), default="")
        hand_in.name = (fullest if says_little else "") or person or fullest or hand_in.name
        hand_in.is_nameless = not (person or fullest)
        return hand_in

    def _read(self, files: list[File]) -> dict[File, str]:
        works, problems = sort_out(files)
        self._works |= works
        for file, work in works.items():
            self._lessons[file] = {each.lesson for each in editions_of(work, course=self.course)}
        return problems

    def _names_in(self, file: File, parts: Parts) -> Iterator[str]:
        """Learners' names in `parts`, the end of the file's path, then the name in the file."""
        for part in parts:
            person = self._labels.person_in(part)
            if person and (self._labels.signature(part) or self.register.possibly(person)):
                yield person
        if file in self._works and words_of(held := self._works[file].learner):
            yield held

    def _add(self, hand_in: HandIn) -> None:
        for file, parts in hand_in.files.items():
            hand_in.lessons |= self._lessons.get(file, set())
            hand_in.names |= dict.fromkeys(self._names_in(file, parts), "/".join(parts))
            if file in self._works:
                hand_in.stamps |= {self._works[file].learner_id} - {""}
        # `ada` and `lovelaceada` are Ada Lovelace, if that is the name inside.
        fuller = [
            name for name in hand_in.names if words_of(name)[1:] and could_be(name, hand_in.name)
        ]
        if fuller and not (words_of(hand_in.name)[1:] or self.register.enrolments):
            hand_in.name = fuller[0]
        self.hand_ins.append(hand_in)
