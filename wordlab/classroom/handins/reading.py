"""Turns a folder or a zip of hand-ins into learners. No code is run, and nothing is written."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordlab.classroom.handins.arrangements import share_out
from wordlab.classroom.handins.class_list import read_class_list
from wordlab.classroom.handins.classification import SOLUTIONS, sort_out, what_it_is
from wordlab.classroom.handins.files import EMPTY, HIDDEN, OURS, File, Parts, files_in, tidy
from wordlab.classroom.handins.hand_in import HandIn
from wordlab.classroom.handins.labels import in_order, is_later, is_work_zip, stem
from wordlab.classroom.handins.learner import Learner
from wordlab.classroom.handins.matching import learners_of
from wordlab.classroom.handins.platforms import RECEIPT, TEAMS
from wordlab.classroom.handins.register import Register
from wordlab.common.errors import Refusal
from wordlab.common.phrases import count, listed, unused
from wordlab.course.folder import Course, built_in


@dataclass
class HandIns:
    learners: list[Learner]  # In the order of their names, which all differ.
    how: list[str]  # Sentences: how the files were read, and what changes that.
    left_out: list[tuple[str, str]]  # Each file that is in nobody's hand-in, and why.


def read_class(
    path: Path,
    arrangement: str | None = None,
    class_list: Path | None = None,
    course: Course | None = None,
) -> HandIns:
    """`arrangement` is one of `handins.ARRANGEMENTS`, for when the reading that is chosen is wrong.

    Everyone on the class list gets a row, with no files if they handed nothing in.
    """
    register = Register(read_class_list(class_list) if class_list else [])
    files, top = files_in(path), tidy(path.resolve().name)
    if not arrangement and (is_work_zip(top) or TEAMS.fullmatch(top)):  # Its own name is evidence.
        files = [replace(file, parts=(top, *file.parts)) for file in files]
    unwanted = {file: file.problem for file in files if file.problem in (HIDDEN, OURS)}
    wanted = [file for file in files if file not in unwanted]
    shares = share_out(wanted, arrangement, register, course or built_in())
    left_out = [(file.name, reason) for file, reason in (unwanted | shares.left_out).items()]
    if not shares.hand_ins:
        others = listed((f"{name} ({reason})" for name, reason in left_out), most=3)
        raise Refusal(f"There are no notebooks in {path}{others and ', only '}{others}.")

    learners = learners_of(shares.hand_ins, register)
    present = Counter(learner.enrolment for learner in learners)
    absent = [
        Learner(enrolment.name, [], enrolment)
        for enrolment in register.enrolments
        if not present[enrolment]
    ]
    for learner in learners:
        learner.enrolment = learner.enrolment if present[learner.enrolment] == 1 else None
    learners += absent
    for learner in learners:
        _open_hand_ins(learner, shares.shared)
    _tell_apart(learners)
    learners.sort(key=lambda learner: (learner.name.casefold(), learner.name))
    if class_list:
        shares.how.append(
            f"Read {count(len(register.enrolments), 'name')} in {class_list.name}, "
            f"and found no hand-in for {len(absent)}."
        )
    return HandIns(learners, shares.how, sorted(left_out))


def _open_hand_ins(learner: Learner, shared: list[File]) -> None:
    hand_ins = sorted(learner.hand_ins, key=_oldest_first)
    ids = [each.id for each in reversed(hand_ins) if each.id]
    ids += learner.enrolment.ids if learner.enrolment else ()
    learner.id, learner.late = next(iter(ids), ""), any(each.late for each in hand_ins)
    own, beside = _own_files(hand_ins, shared)
    beside |= {file.name: file.content for file in own if not file.problem}
    works, problems = sort_out(own)
    learner.works = [replace(work, beside=beside) for work in works.values()]
    learner.files = sorted(file.name for file in own)
    for file in own:
        if file in problems:
            if not (works and problems[file] == EMPTY):
                learner.notes.append(f"{file.name}: {problems[file]}")
        elif file not in works and (kind := what_it_is(file)):
            learner.notes.append(f"{file.name}: it is {kind}, which cannot be run")
        elif not works and (file.parts[-1] != RECEIPT or len(own) == 1):
            learner.notes.append(f"{file.name}: it is not a notebook")
    if not own:
        learner.notes.append("nothing was handed in")


def _oldest_first(hand_in: HandIn) -> tuple[object, ...]:
    """A download gives every file the same time, so only the names can tell."""
    first = min(map(_path_in_order, hand_in.files.values()))
    return any(map(is_later, hand_in.source)), _path_in_order(hand_in.source), hand_in.turn, first


def _path_in_order(parts: Parts) -> list[list[tuple[str, int]]]:
    return list(map(in_order, parts))


def _own_files(
    hand_ins: Sequence[HandIn], shared: list[File]
) -> tuple[list[File], dict[str, bytes]]:
    """Theirs, the oldest first, and the shared files beside them. Paths begin where they differ."""
    depth = len(os.path.commonprefix([each.source for each in hand_ins]))  # noqa: RUF071
    own: dict[Parts, File] = {}
    beside: dict[str, bytes] = {}
    for hand_in in hand_ins:
        above = hand_in.source[depth:]
        for file, inner in sorted(hand_in.files.items(), key=lambda pair: _path_in_order(pair[1])):
            parts = (*above, *inner)
            parts = (f"copy {len(own)}", *parts) if parts in own else parts
            problem = SOLUTIONS if "solutions" in inner[:-1] else file.problem
            own[parts] = File(parts, file.content, problem)
        folders = {file.parts[:-1] for file in hand_in.files}
        near = (file for file in shared if file.parts[:-1] in folders)
        beside |= {"/".join((*above, file.parts[-1])): file.content for file in near}
    return list(own.values()), beside


def _tell_apart(learners: list[Learner]) -> None:
    """Namesakes are given their id, or else their folder."""
    times = Counter(learner.name for learner in learners)
    taken: set[str] = set()
    for learner in learners:
        folders = [part for each in learner.hand_ins[:1] for part in each.source]
        folders = [part for part in folders if stem(part) != learner.name]
        if times[learner.name] > 1 and learner.id:
            learner.name += f" ({learner.id})"
        elif times[learner.name] > 1 and folders:
            learner.name = f"{stem(folders[-1])}/{learner.name}"
        taken.add(name := unused(learner.name, taken))
        learner.name = name
