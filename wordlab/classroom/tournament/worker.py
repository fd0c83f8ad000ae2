"""What runs in a learner's own process."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordlab.classroom.marking.borrowing import borrowed_by
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox.definitions import Definitions
from wordlab.classroom.sandbox.versions import Version, restore, version_of, wound_back
from wordlab.classroom.tournament.proofs import WitnessedEntrant
from wordlab.exercises.unstarted import gaps_left, is_blank
from wordlab.ghost import contest
from wordlab.ghost.contest.referee import Entrant, Move, Position, Withdrawn, is_steady
from wordlab.ghost.contest.rules import Deal, dealt
from wordlab.running.program import Program, is_learners_function

Question = tuple[
    str, Version, str, tuple[Position, ...], tuple[Deal, ...]
]  # The third is the seed.


class Audition(NamedTuple):
    version: Version
    fault: str  # Why it cannot play, if it cannot.
    is_steady: bool
    borrowed: tuple[str, ...]


class Answers(NamedTuple):
    moves: list[Move]
    grounds: list[str]  # For each move.
    withdrawn: str = ""  # Why, if the bot cannot go on.


def prepare(syllabus: Syllabus, checked: Sequence[str] = ()) -> None:
    syllabus.load(list(checked))
    real_seed = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        """`Random()` and `random.seed()` would take their chance from the computer."""
        real_seed(self, random.getrandbits(64) if a is None else a, version)

    setattr(random.Random, "seed", seed)  # noqa: B010 - mypy objects to assigning a method
    random.seed = seed.__get__(random.getstate.__self__)  # type: ignore[attr-defined]
    # The notebook is loaded once for each round of moves, and must not play its trials each time.
    vars(contest)["trial"] = lambda *arguments, **named: None


def audition(found: Definitions, name: str, syllabus: Syllabus) -> Audition | None:
    """None if no bot of this name has been begun."""
    if (version := version_of(found, name, syllabus.catalogue)) is None:
        return None
    with wound_back(found, version) as names:
        bot = names[name]
        fault = "" if version.passes else _unfinished(bot) or _forfeit(bot)
        return Audition(version, fault, is_steady(bot), borrowed_by(bot, syllabus.catalogue[name]))


def _unfinished(bot: Any) -> str:
    functions = Program(bot).functions if is_learners_function(bot) else {}
    for name, function in functions.items():
        if is_blank(function) or gaps_left(function):
            return "is not finished" if function is bot else f"calls {name}, which is not finished"
    return ""


def _forfeit(bot: Any) -> str:
    """What goes wrong in a game against itself."""
    deal, entrant = dealt("audition", 0), Entrant(bot)
    pile = deal.opening
    while deal.moves(pile):
        move = entrant.move(deal, pile, pile)
        if not (pile := move.pile):
            return move.fault
    return ""


def answer(found: Definitions, question: Question) -> Answers:
    name, version, seed, positions, deals = question
    restore(found, version)
    entrant = WitnessedEntrant(found.names[name])
    try:
        return Answers(entrant(seed, positions, deals), entrant.grounds)
    except Withdrawn as reason:
        return Answers([], [], str(reason))
