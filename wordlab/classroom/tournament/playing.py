"""Finds each learner's bot, and plays them all against each other and the sample bots.

A bot only ever runs in a process of its own, which lasts for one round of moves.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from math import comb

from wordlab.classroom.handins.reading import HandIns
from wordlab.classroom.marking.meddling import meddling_by
from wordlab.classroom.sandbox.runner import Batches, Host, Run, Task
from wordlab.classroom.tournament import worker
from wordlab.classroom.tournament.entries import Bot, entry_of
from wordlab.classroom.tournament.proofs import GROUNDS, WitnessedEntrant
from wordlab.common.errors import Refusal
from wordlab.common.phrases import listed, unused
from wordlab.common.validation import whole_number
from wordlab.course.folder import Course
from wordlab.ghost.contest import turns
from wordlab.ghost.contest.bots import LADDER
from wordlab.ghost.contest.league import DEALS, League, rounds_of
from wordlab.ghost.contest.referee import Move, Position, Withdrawn
from wordlab.ghost.contest.rules import MOST_DEALS, dealt
from wordlab.ghost.contest.turns import LOOKS

BOTS = ("contest_bot", "first_bot")  # The second plays for whoever has not finished the first.
SECONDS = 30.0
BYTES_FOR_A_MOVE = 1000  # A forfeit comes with its reason.
MOST_GAMES = 500_000
Ask = Callable[[str, list[Position]], list[tuple[Move, str]]]  # Gives each move with its grounds.
Grounds = dict[tuple[str, int, str], str]  # By the player, the deal and the pile that it faced.


@dataclass
class Tournament:
    seed: int
    league: League
    samples: list[str]  # From the weakest.
    notes: list[str]  # For the teacher.
    grounds: Grounds


def tournament_of(
    found: HandIns,
    course: Course,
    get_host: Callable[[], Host],
    seed: int = 0,
    deals: int = DEALS,
    seconds: float = SECONDS,
) -> Batches[Tournament]:
    """`seconds` is the processor time for one bot's part in one round of moves."""
    seed = whole_number(seed, -(2**64), 2**64, "seed")
    deals = whole_number(deals, 1, MOST_DEALS, "number of deals")
    if not 0 < seconds < 10**6:
        raise Refusal("The time limit must be more than 0 seconds, and less than a million.")
    if not (bots := [name for name in BOTS if course.lesson_with(name)]):
        raise Refusal(f"The course has no exercise {listed(BOTS, 'or')}, so there are no bots.")
    entrants = sum(bool(learner.works) for learner in found.learners)
    if (games := comb(entrants + len(LADDER), 2) * 2 * deals) > MOST_GAMES:
        raise Refusal(
            f"That would be {games:,} games, and a tournament may have at most {MOST_GAMES:,}. "
            "Give fewer --deals, or split the class."
        )
    host = get_host()
    seconds *= 2  # One item may take half of the time that is given.
    choose = partial(entry_of, bots=bots, host=host, seconds=seconds)
    entries = yield choose, found.learners, "Finding bots"
    asks: dict[str, Ask] = {e.name: partial(_ask, e.bot, host, seconds) for e in entries if e.bot}
    notes = [f"{entry.name}: {note}." for entry in entries for note in entry.notes]
    meddling = {learner.name: meddling_by(learner, course) for learner in found.learners}
    notes += [f"{name}: {said}." for name, said in meddling.items() if said]
    if not asks:
        raise Refusal("\n".join(["Nobody has a bot for the contest.", *notes]))
    samples = {unused(f"{n} (sample)", asks): partial(_ask_sample, b) for n, b in LADDER.items()}
    grounds: Grounds = {}
    players = {name: partial(_noting, grounds, name, ask) for name, ask in (asks | samples).items()}
    league = yield from rounds_of(players, combinations(players, 2), f"class {seed}", deals)
    notes += [f"{name}: withdrawn, as the bot {why}." for name, why in league.withdrawn.items()]
    notes += [f"{name}: the bot {what}." for name, what in league.forfeits().items()]
    left_out = [f"Left out {name}: {reason}." for name, reason in found.left_out]
    notes = [*sorted(notes, key=str.casefold), *left_out, *found.how]
    return Tournament(seed, league, list(samples), notes, grounds)


def _noting(
    grounds: Grounds, name: str, ask: Ask, seed: str, positions: list[Position]
) -> list[Move]:
    answers = ask(seed, positions)
    grounds |= {(name, *at): why for at, (_, why) in zip(positions, answers, strict=True)}
    return [move for move, _ in answers]


def _ask_sample(bot: turns.Bot, seed: str, positions: list[Position]) -> list[tuple[Move, str]]:
    entrant = WitnessedEntrant(bot)
    return list(zip(entrant(seed, positions), entrant.grounds, strict=True))


def _ask(
    bot: Bot, host: Host, seconds: float, seed: str, positions: list[Position]
) -> list[tuple[Move, str]]:
    # To send the deals is quicker than for each process to make them.
    deals = tuple(dealt(seed, number) for number in range(max(positions)[0] + 1))
    question = (bot.name, bot.version, seed, tuple(positions), deals)
    room = BYTES_FOR_A_MOVE * (len(positions) + 200)
    task = Task(partial(worker.prepare, host.syllabus), worker.answer, worker.Answers, room)
    outcome = host.finish(Run(bot.work, [bot.name], task, [question], seconds))
    if question in outcome.lost:
        raise Withdrawn(outcome.lost[question])
    moves, grounds, withdrawn = outcome.results[question]
    if withdrawn:
        raise Withdrawn(withdrawn)
    is_whole = len(moves) == len(grounds) == len(positions) and set(grounds) <= GROUNDS
    if not (is_whole and all(map(partial(_is_lawful, seed), positions, moves))):
        raise Withdrawn("changed the rules in its own copy of wordlab")
    return list(zip(moves, grounds, strict=True))


def _is_lawful(seed: str, position: Position, move: Move) -> bool:
    deal, pile = position
    piles = ("",) if move.fault else dealt(seed, deal).moves(pile)
    return move.pile in piles and 0 <= move.looks <= LOOKS
