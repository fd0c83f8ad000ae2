"""Turns a folder or a zip of hand-ins into learners. No code is run, and nothing is written."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordlab.classroom.handins.class_list import ClassList
from wordlab.classroom.handins.classification import SOLUTIONS, sort_out, what_it_is
from wordlab.classroom.handins.files import EMPTY, HIDDEN, OURS, File, Parts, files_in, tidy
from wordlab.classroom.handins.hand_in import HandIn
from wordlab.classroom.handins.labels import in_order, is_later, is_work_zip, stem
from wordlab.classroom.handins.learner import Learner
from wordlab.classroom.handins.matching import learners_of
from wordlab.classroom.handins.platforms import RECEIPT, TEAMS
from wordlab.classroom.handins.register import Register
from wordlab.classroom.handins.sharing import Shares
from wordlab.common.errors import Refusal
from wordlab.common.phrases import listed, unused
from wordlab.course.folder import Course, built_in


@dataclass
class HandIns:
    learners: list[Learner]  # In the order of their names, which all differ.
    how: list[str]  # Sentences: how the files were read, and what changes that.
    left_out: list[tuple[str, str]]  # Each file that is in nobody's hand-in, and why.
    register: Register


def read_class(
    path: Path,
    class_list: ClassList | None = None,
    course: Course | None = None,
    answers: Mapping[str, str] = {},
) -> HandIns:
    """Everyone on the class list gets a row, with no files if they handed nothing in."""
    register = Register(class_list.enrolments, class_list.platform) if class_list else Register([])
    files, top = files_in(path), tidy(path.resolve().name)
    if is_work_zip(top) or TEAMS.fullmatch(top):  # Its own name is evidence.
        files = [replace(file, parts=(top, *file.parts)) for file in files]
    unwanted = {file: file.problem for file in files if file.problem in (HIDDEN, OURS)}
    shares = Shares(register, course or built_in())
    shares.share_out([file for file in files if file not in unwanted])
    left_out = [(file.name, reason) for file, reason in (unwanted | shares.left_out).items()]
    if not shares.hand_ins:
        others = listed((f"{name} ({reason})" for name, reason in left_out), most=3)
        raise Refusal(f"There are no notebooks in {path}{others and ', only '}{others}.")

    learners = learners_of(shares.hand_ins, register, answers)
    present = {learner.enrolment for learner in learners}
    absent = [Learner("", [], each) for each in register.enrolments if each not in present]
    learners += absent
    for learner in learners:
        _open_hand_ins(learner, shares.shared)
    _tell_apart(learners, register)
    learners.sort(key=lambda learner: (learner.name.casefold(), learner.name))
    if class_list:
        shares.how.append(f"{class_list.in_words} No hand-in was found for {len(absent)}.")
    return HandIns(learners, shares.how, sorted(left_out), register)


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


def _tell_apart(learners: list[Learner], register: Register) -> None:
    """Namesakes are given their id, or else their folder or file. The list's names come first."""
    listed_first = sorted(learners, key=lambda learner: not learner.enrolment)
    times = Counter(each.enrolment.name if each.enrolment else each.name for each in learners)
    taken: set[str] = set()
    for learner in listed_first:
        if learner.enrolment:
            learner.name = register.label(learner.enrolment)
        elif times[learner.name] > 1:
            place = stem(next(iter(learner.hand_ins[0].files)).name)
            learner.name = f"{learner.name} ({learner.id or place})"
        taken.add(name := unused(learner.name, taken))
        learner.name = name
