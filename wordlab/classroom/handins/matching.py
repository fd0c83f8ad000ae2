"""Brings each learner's hand-ins together, on the evidence of an id, a name or the class list.

Two that could be different people's stay apart, and every disagreement becomes a doubt.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import combinations

from wordlab.classroom.handins.class_list import Enrolment
from wordlab.classroom.handins.hand_in import HandIn
from wordlab.classroom.handins.learner import Learner
from wordlab.classroom.handins.names import could_be, key_of, spellings, words_of
from wordlab.classroom.handins.register import Register
from wordlab.common.phrases import listed


def learners_of(hand_ins: list[HandIn], register: Register) -> list[Learner]:
    _complete_names(hand_ins, register)
    candidates = {each: register.possibly(each.name, each.id) for each in hand_ins}
    _match_by_clues(candidates, register)
    gathered: dict[Hashable, list[HandIn]] = defaultdict(list)
    for each, found in candidates.items():
        alone = _identity(each) if found or each.is_nameless else key_of(each.name)
        gathered[found[0] if len(found) == 1 else alone].append(each)

    learners = []
    for key, alike in gathered.items():
        enrolment = key if isinstance(key, Enrolment) else None
        if any(_may_be_two(one, other, register) for one, other in combinations(alike, 2)):
            learners += _kept_apart(alike, enrolment)
            continue
        learners.append(Learner(enrolment.name if enrolment else _fullest(alike), alike, enrolment))
        if register.enrolments and not enrolment:
            names = listed((each.name for each in candidates[alike[0]]), "or", 4)
            said = f"could be {names} of the class list" if names else "not on the class list"
            learners[-1].doubts.append(said)
    _note_disagreements(learners, register)
    return learners


def _complete_names(hand_ins: list[HandIn], register: Register) -> None:
    """One id has one name. `ada` and `lovelaceada` are Ada Lovelace, if only her name is inside."""
    latest = {each.id: each.name for each in hand_ins if each.id_lasts}
    full = {name for each in hand_ins for name in [each.name, *each.clues] if words_of(name)[1:]}
    run_together = defaultdict(set)
    for name in sorted(full):
        for spelling in spellings(name):
            run_together[spelling].add(name)
    inside: dict[Hashable, set[str]] = defaultdict(set)
    for each in hand_ins:
        each.name = latest[each.id] if each.id_lasts else each.name
        fuller = {name for name in each.clues if name in full and could_be(name, each.name)}
        inside[each] = fuller
        inside[_identity(each)] |= fuller
    for each in hand_ins:
        if not (each.is_nameless or words_of(each.name)[1:] or register.surely(each.name, each.id)):
            near = set() if each.is_account else inside[each] or inside[_identity(each)]
            names = near or run_together[key_of(each.name)]
            if len(set(map(key_of, names))) == 1:
                each.name, each.label = min(names), ""


def _match_by_clues(candidates: dict[HandIn, list[Enrolment]], register: Register) -> None:
    """For a folder or an account whose own name is not enough, the names inside it may be."""
    taken = {found[0] for each, found in candidates.items() if len(found) == 1 and each.is_account}
    said: dict[Hashable, set[Enrolment]] = defaultdict(set)
    for each in candidates:
        said[_identity(each)].update(p for name in each.clues for p in register.possibly(name))
    for each, found in candidates.items():
        named = [
            enrolment for enrolment in said[_identity(each)] if enrolment in found or not found
        ]
        if len(found) != 1 and len(named) == 1 and not (each.is_account and named[0] in taken):
            candidates[each] = named
            if not found:
                each.doubts.append(f"handed in as {each.name}, and matched by the name inside")


def _identity(hand_in: HandIn) -> Hashable:
    if hand_in.is_nameless:
        return hand_in.group, hand_in.name
    return (key_of(hand_in.name), hand_in.id, hand_in.group, hand_in.folders)


def _may_be_two(one: HandIn, other: HandIn, register: Register) -> bool:
    if _identity(one) == _identity(other):
        return False
    if one.id_lasts and other.id_lasts:
        return one.id != other.id
    if one.group and other.group and one.group != other.group:
        return not (one.is_nameless and other.is_nameless) or bool(one.lessons & other.lessons)
    same_task = bool(one.lessons & other.lessons) or not (one.lessons and other.lessons)
    if one.id and other.id and one.id != other.id and one.source == other.source:
        return same_task  # Two assignments may have been unzipped into one folder.
    if all(register.surely(each.name, each.id) for each in (one, other)):
        return False
    if key_of(one.name) == key_of(other.name):
        in_two_folders = one.folders and other.folders and one.folders != other.folders
        return bool(in_two_folders and same_task and not words_of(one.name)[1:])
    # A list that has just "Sam" does not make Sam Jones and Sam Smith one person.
    both_fit = all(register.possibly(each.name) for each in (one, other))
    return both_fit and not could_be(one.name, other.name)


def _kept_apart(alike: list[HandIn], enrolment: Enrolment | None) -> list[Learner]:
    apart: dict[Hashable, list[HandIn]] = defaultdict(list)
    for each in alike:
        apart[each.id if each.id_lasts else _identity(each)].append(each)
    doubts = [
        f"one of {len(apart)} rows that seem to be {enrolment.name if enrolment else alike[0].name}"
    ]
    is_certain = not enrolment and all(each.id_lasts for each in alike)
    return [
        Learner(_fullest(own), own, enrolment, [] if is_certain else list(doubts))
        for own in apart.values()
    ]


def _fullest(hand_ins: list[HandIn]) -> str:
    labels = {each.label for each in hand_ins}
    fullest = max((each.name for each in hand_ins), key=lambda name: len(words_of(name)))
    return (labels.pop() if len(labels) == 1 else "") or fullest


def _note_disagreements(learners: list[Learner], register: Register) -> None:
    rows_with = Counter(
        name
        for learner in learners
        for name in {key_of(n) for each in learner.hand_ins for n in [each.name, *each.clues]}
    )
    for learner in learners:
        for each in learner.hand_ins:
            learner.doubts += each.doubts
            for name, place in each.clues.items():
                if learner.enrolment and (found := register.possibly(name)):
                    agrees = learner.enrolment in found
                elif learner.name == each.id or any(map(str.isdigit, learner.name)):
                    agrees = rows_with[key_of(name)] == 1  # A username need not look like a name.
                else:
                    agrees = _fits(name, learner.name)
                if not agrees:
                    learner.doubts.append(f"{place} has the name {name}")
        learner.doubts = list(dict.fromkeys(learner.doubts))


def _fits(name: str, learner: str) -> bool:
    """Could `name` be this learner's? Canvas writes Ada Lovelace as lovelaceada."""
    is_inside = not words_of(learner)[1:] and all(
        word in key_of(learner) for word in words_of(name)
    )
    return is_inside or could_be(name, learner)
