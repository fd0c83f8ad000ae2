"""Tells a folder of several learners' work from one learner's own.

Learners' names decide. If they do not settle it, many copies of a lesson mean several learners.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from wordlab.classroom.handins.files import File, Parts
from wordlab.classroom.handins.labels import Labels, is_work_zip, stem
from wordlab.classroom.handins.names import could_be, key_of
from wordlab.classroom.handins.register import Register

MORE_COPIES_THAN_ANYONE_KEEPS = 8
Entries = dict[str, list[File]]  # The notebooks in each file and folder of one folder.


@dataclass
class Tree:
    lessons: Mapping[File, set[int]]  # Of each notebook and script.
    clues: Callable[[File, Parts], list[str]]  # The names in a file, and in this end of its path.
    labels: Labels
    register: Register

    def collections(self, opened: bool = False) -> list[Parts]:
        """The folders that hold several learners. With `opened`, all those at the top do."""
        return list(self._collections((), list(self.lessons), opened))

    def _collections(self, folder: Parts, files: list[File], opened: bool) -> Iterator[Parts]:
        yield folder
        entries, depth = _entries(files, len(folder)), len(folder) + 1
        inner = {name: own for name, own in entries.items() if len(own[0].parts) > depth}
        named = {name: self._copies(own, depth, False) for name, own in inner.items()}
        copies = {name: self._copies(own, depth, True) for name, own in inner.items()}
        # Signs of a class: every folder has two names or more, or most have three copies or more.
        all_alike = len(inner) == len(entries) and all(n >= 2 for n in named.values())
        most_are_full = 2 * sum(n >= 3 for n in copies.values()) > len(inner)
        for name, own in inner.items():
            is_crowded = copies[name] >= (3 if most_are_full else MORE_COPIES_THAN_ANYONE_KEEPS)
            said = self._by_names(name, own, depth, copies[name])
            if not is_work_zip(name) and (
                opened or (all_alike or is_crowded if said is None else said)
            ):
                yield from self._collections((*folder, name), own, False)

    def _by_names(self, folder: str, files: list[File], depth: int, copies: int) -> bool | None:
        """Does it hold several learners? None if the names do not say."""
        person = self.labels.person_in(folder)
        inside = {name for file in files for name in self.clues(file, file.parts[depth:])}
        if self.labels.is_collection(folder) and not self.register.surely(stem(folder)):
            return True
        if self.labels.signature(folder) or self.register.in_path(person):
            return False
        if person and any(could_be(person, name) for name in inside):
            return False
        if any(not could_be(one, other) for one in inside for other in inside):
            return True
        is_nobodys = not person or any(map(self.register.in_path, inside))
        if all(self.clues(file, file.parts[depth:]) for file in files):
            return False
        return True if is_nobodys and copies >= 2 and "wordlab" not in folder.lower() else None

    def _copies(self, files: list[File], depth: int, numbered: bool) -> int:
        """The most copies of one lesson, side by side at any depth, that have different names.

        With `numbered`, x and x (1) are different names.
        """
        owner = self.labels.person_in(files[0].parts[depth - 1])
        people, times, most = defaultdict(set), Counter[tuple[int, str]](), 0
        for name, own in _entries(files, depth).items():
            person = self.labels.person_in(name)
            for lesson in {lesson for file in own for lesson in self.lessons[file]}:
                times[lesson, re.sub(r" ?\(\d+\)", "", name)] += numbered
                if person and not could_be(person, owner):
                    people[lesson].add(key_of(person))
            if len(own[0].parts) > depth + 1:
                most = max(most, self._copies(own, depth + 1, False))
        return max(most, 0, *times.values(), *map(len, people.values()))


def _entries(files: list[File], depth: int) -> Entries:
    entries = defaultdict(list)
    for file in files:
        if len(file.parts) > depth:
            entries[file.parts[depth]].append(file)
    return entries
