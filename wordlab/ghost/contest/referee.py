"""Asks a bot for a move. The same deal and pile always get the same answer, on any computer."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple
from zlib import crc32

from wordlab.common.errors import BotFault
from wordlab.ghost.contest.bots import LADDER
from wordlab.ghost.contest.rules import Deal, dealt
from wordlab.ghost.contest.state_reset import state_resetter
from wordlab.ghost.contest.turns import Bot, OutOfLooks, Turn, valid_move
from wordlab.running.limit import run
from wordlab.running.meter import TooSlow
from wordlab.running.seeding import seeded

STEPS = 1_000_000  # For a move. Only a net for endless loops: the lesson's bot needs a fiftieth.
MOST_OVERRUNS = 3

Position = tuple[int, str]  # The number of a deal, and a pile.


class Move(NamedTuple):
    pile: str  # Empty if the bot forfeits.
    looks: int
    ran_out: bool
    steps: int = 0
    fault: str = ""
    too_slow: bool = False


class Withdrawn(BotFault):
    """The bot cannot go on. None of its games count, for it or for its opponents."""


def think(bot: Bot, turn: Turn, deal: Deal, rng: Random) -> tuple[str, bool]:
    """The bot's move, and whether its looks ran out. That is no fault: its plan is played."""
    pile, spare = turn.game.pile, rng.choice(turn.game.moves())
    try:
        return valid_move(deal, pile, bot(turn.game, rng)), False
    except OutOfLooks:
        return turn.planned or spare, True


class Entrant:
    def __init__(self, bot: Bot) -> None:
        self._bot, self._forget = bot, state_resetter(bot)

    def __call__(
        self, seed: str, positions: Iterable[Position], deals: Sequence[Deal] = ()
    ) -> list[Move]:
        """`deals` are those of this seed, if they have been made already."""
        moves, overruns = [], 0
        for number, pile in positions:
            deal = deals[number] if deals else dealt(seed, number)
            moves.append(self.move(deal, pile, f"{seed} {number} {pile}"))
            overruns += moves[-1].too_slow
            if overruns == MOST_OVERRUNS:  # Or the whole class would wait for it.
                raise Withdrawn(moves[-1].fault)
        return moves

    def move(self, deal: Deal, pile: str, seed: str) -> Move:
        bot, turn = self._bot, Turn(deal, pile)
        if bot in LADDER.values():  # These are known to stop.
            made, ran_out = think(bot, turn, deal, Random(seed))
            return Move(made, turn.looks, ran_out)
        try:
            with seeded(seed) as rng:
                outcome = run(lambda: think(bot, turn, deal, rng), STEPS)
        finally:
            self._forget()
        if outcome.crash:
            too_slow = isinstance(outcome.error, TooSlow)
            return Move("", turn.looks, False, outcome.steps, str(outcome.crash), too_slow)
        made, ran_out = outcome.value
        return Move(made, turn.looks, ran_out, outcome.steps)


UNSTEADY = (
    "gave two different answers in one position, so it may play differently on another computer. "
    "A set has no fixed order: use sorted() on it. Take all chance from rng, use no clock, and "
    "keep nothing from one move to the next"
)


def is_steady(bot: Bot) -> bool:
    """Does it do the same when sets of piles come in another order, as on another computer?"""

    def answers(salt: bytes) -> list[tuple[str, int]]:
        deal, entrant = _salted(dealt("steady", 0), salt), Entrant(bot)
        piles = [deal.opening]
        for _ in range(3):
            piles += deal.moves(piles[-1])[3::-1]
        moves = (entrant.move(deal, pile, pile) for pile in piles if deal.moves(pile))
        return [(move.pile, move.looks) for move in takewhile(lambda m: not m.too_slow, moves)]

    return answers(b"one") == answers(b"other")


def _salted(deal: Deal, salt: bytes) -> Deal:
    class Pile(str):
        def __hash__(self) -> int:
            return crc32(salt + self.encode()) >> 1

    class Salted(Deal):
        def moves(self, pile: str) -> tuple[str, ...]:
            return tuple(map(Pile, deal.moves(str(pile))))

    return Salted([], deal.opening)
