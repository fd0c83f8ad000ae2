"""Brings each learner's hand-ins together, on evidence. The rest stay apart, with a question.

The evidence is a platform's account, the id in a notebook, or a name that fits one person on the
class list. With no list, equal names are joined unless they could be two people's.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from wordlab.classroom.handins.class_list import Enrolment
from wordlab.classroom.handins.hand_in import LASTING, HandIn
from wordlab.classroom.handins.learner import Learner, Question
from wordlab.classroom.handins.names import could_be, key_of, words_of
from wordlab.classroom.handins.register import Register
from wordlab.common.phrases import listed


@dataclass(eq=False)
class Claim:
    """Whose a hand-in seems to be."""

    hand_in: HandIn
    owner: Hashable  # An Enrolment, if it is someone on the class list.
    doubt: str = ""  # Why the teacher must be asked.
    likely: tuple[Enrolment, ...] = ()
    is_mixed: bool = False  # It has somebody else's name inside, so its ids prove nothing.

    @property
    def key(self) -> str:
        """What the teacher's answer is kept under. It holds for later weeks too, if it can."""
        stamps = sorted(self.hand_in.stamps) * (not self.is_mixed)
        return self.hand_in.account or (f"id {stamps[0]}" if stamps else self.hand_in.fingerprint)


def learners_of(
    hand_ins: list[HandIn], register: Register, answers: Mapping[str, str]
) -> list[Learner]:
    """`answers` has the name that the teacher gave, for each key."""
    latest = {each.account: each.name for each in hand_ins if each.platform in LASTING}
    for each in hand_ins:
        each.name = latest.get(each.account, each.name)
    claims = [claim for each in hand_ins for claim in _claims(each, register)]
    _follow_ids(claims)
    for alike in _by_owner(claims).values():
        if any(_may_be_two(*pair, register) for pair in combinations(alike, 2)):
            _keep_apart(alike)
    for claim in claims:
        if name := answers.get(claim.key, "").strip():
            claim.owner, claim.doubt = register.called(name) or f"name {key_of(name)}", ""
            claim.hand_in.name = name
    learners = [_learner(owner, own) for owner, own in _by_owner(claims).items()]
    _note_shared_ids(learners)
    return learners


def _claims(hand_in: HandIn, register: Register) -> list[Claim]:
    """There are several only for a group's work."""
    claim = Claim(hand_in, hand_in.fingerprint)
    named = [] if hand_in.is_nameless else register.possibly(hand_in.name, hand_in.id)
    inside = {name: register.possibly(name) for name in hand_in.names}
    for name, fits in inside.items():
        agrees = {*fits} & {*named} if fits and named else _fits(name, hand_in, bool(fits))
        if not agrees:
            claim.is_mixed = True
            hand_in.doubts.append(f"{hand_in.names[name]} has the name {name}")
    claim.likely = tuple(
        dict.fromkeys([*named, *(one for fits in inside.values() for one in fits)])
    )
    narrowed = [one for one in claim.likely if all(one in fits for fits in inside.values() if fits)]

    if not register.enrolments:
        is_nobodys = hand_in.is_nameless and not hand_in.platform
        claim.owner = hand_in.fingerprint if is_nobodys else f"name {key_of(hand_in.name)}"
    elif hand_in.platform and hand_in.platform == register.platform:
        if members := register.with_account(hand_in.id, hand_in.name):
            return [replace(claim, owner=member) for member in members]
        claim.doubt = f"its account, {hand_in.account}, is not in the gradebook"
    elif len(named) == 1 and (hand_in.platform or not claim.is_mixed):
        claim.owner = named[0]
    elif len(narrowed) == 1 and (narrowed[0] in named or not (named or hand_in.platform)):
        claim.owner = narrowed[0]
    else:
        names = listed((one.name for one in claim.likely), "or", 4)
        claim.doubt = f"could be {names} of the class list" if names else "not on the class list"
    if claim.doubt:
        claim.owner = claim.key
    return [claim]


def _fits(name: str, hand_in: HandIn, is_listed: bool) -> bool:
    """A username need not look like a name, and nor need a folder that nobody on the list has."""
    is_username = hand_in.name == hand_in.id or any(map(str.isdigit, hand_in.name))
    is_run_together = all(word in key_of(hand_in.name) for word in words_of(name))
    is_unknown = is_listed and not hand_in.platform
    return is_username or is_run_together or is_unknown or could_be(name, hand_in.name)


def _follow_ids(claims: list[Claim]) -> None:
    """Work that nothing else places goes where its learner's id does, if that is one place."""
    having: dict[str, list[Claim]] = defaultdict(list)
    for claim in claims:
        for stamp in () if claim.is_mixed else claim.hand_in.stamps:
            having[stamp].append(claim)
    for alike in having.values():
        placed = [c for c in alike if c.hand_in.platform or isinstance(c.owner, Enrolment)]
        leader = max(placed or alike, key=lambda claim: len(words_of(claim.hand_in.name)))
        if all(claim.owner == leader.owner for claim in placed):
            for claim in (each for each in alike if each not in placed):
                claim.owner, claim.doubt = leader.owner, leader.doubt


def _may_be_two(first: Claim, second: Claim, register: Register) -> bool:
    one, other = first.hand_in, second.hand_in
    same_task = bool(one.lessons & other.lessons) or not (one.lessons and other.lessons)
    if first.key == second.key:
        return False
    if one.platform and other.platform:
        if one.platform == other.platform and one.platform in LASTING:
            return True
        if one.source == other.source and same_task:  # Two assignments may share a folder.
            return True
    elif one.stamps and other.stamps:
        return one.stamps.isdisjoint(other.stamps)
    if one.classes and other.classes and one.classes != other.classes:
        return True
    if not isinstance(first.owner, Enrolment):
        is_sure = words_of(one.name)[1:] or one.platform or other.platform
        return bool(one.lessons & other.lessons) and not is_sure
    # A list that has just "Sam" does not make Sam Jones and Sam Smith one person.
    in_part = [
        register.possibly(e.name) and not register.surely(e.name, e.id) for e in (one, other)
    ]
    return all(in_part) and not could_be(one.name, other.name)


def _keep_apart(alike: list[Claim]) -> None:
    """If just one of them is an account's, that one stays. Two accounts are two people."""
    accounts = {claim.key for claim in alike if claim.hand_in.platform}
    are_known = all(c.hand_in.platform in LASTING and isinstance(c.owner, str) for c in alike)
    times, name = len({claim.key for claim in alike}), alike[0].hand_in.name
    for claim in (each for each in alike if accounts != {each.key}):
        claim.owner = claim.key
        claim.doubt = "" if are_known else f"one of {times} hand-ins that seem to be {name}'s"


def _by_owner(claims: list[Claim]) -> dict[Hashable, list[Claim]]:
    gathered = defaultdict(list)
    for claim in claims:
        gathered[claim.owner].append(claim)
    return gathered


def _learner(owner: Hashable, claims: list[Claim]) -> Learner:
    hand_ins = [claim.hand_in for claim in claims]
    enrolment = owner if isinstance(owner, Enrolment) else None
    fullest = max(reversed(hand_ins), key=lambda each: len(words_of(each.name))).name
    learner = Learner(enrolment.name if enrolment else fullest, hand_ins, enrolment)
    learner.keys = list(dict.fromkeys(claim.key for claim in claims))
    if asked := next((claim for claim in claims if claim.doubt), None):
        learner.question = Question(asked.doubt, asked.likely)
    doubts = [*(claim.doubt for claim in claims), *(d for each in hand_ins for d in each.doubts)]
    learner.doubts = list(dict.fromkeys(filter(None, doubts)))
    return learner


def _note_shared_ids(learners: list[Learner]) -> None:
    stamps = {one: {stamp for each in one.hand_ins for stamp in each.stamps} for one in learners}
    for one, other in combinations(filter(stamps.get, learners), 2):
        if stamps[one] & stamps[other] and one.hand_ins != other.hand_ins:
            one.doubts.append(f"some of it has the same learner's id as {other.name}'s work")
            other.doubts.append(f"some of it has the same learner's id as {one.name}'s work")
