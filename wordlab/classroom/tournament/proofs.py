"""Tells a move that a bot had worked out from a guess, by the piles that it looked at."""

from collections.abc import Collection
from copy import copy
from functools import cache

from wordlab.ghost.contest.referee import Entrant, Move
from wordlab.ghost.contest.rules import Deal
from wordlab.ghost.contest.turns import Bot

ONLY_MOVE, PROVED, HOPELESS, GUESS = "only move", "proved", "hopeless", "guess"
GROUNDS = {ONLY_MOVE, PROVED, HOPELESS, GUESS}


class WitnessedEntrant(Entrant):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self.grounds: list[str] = []  # For each move that it has made.

    def move(self, deal: Deal, pile: str, seed: str) -> Move:
        seen, watched = set(), copy(deal)

        def moves(after: str) -> tuple[str, ...]:
            seen.add(after)
            return deal.moves(after)

        vars(watched)["moves"] = moves  # Every look goes through this.
        move = super().move(watched, pile, seed)
        self.grounds.append(grounds(deal, pile, move.pile, seen))
        return move


def grounds(deal: Deal, pile: str, made: str, seen: Collection[str]) -> str:
    """What the piles that were seen prove about a move.

    >>> deal = Deal(["agent", "east"])
    >>> grounds(deal, "at", "ast", {"ast"}), grounds(deal, "at", "ast", {"aet"})
    ('proved', 'guess')
    """

    @cache
    def wins(after: str) -> bool | None:
        if after not in seen:
            return None
        replies = list(map(wins, deal.moves(after)))
        return False if True in replies else None if None in replies else True

    if len(deal.moves(pile)) == 1:
        return ONLY_MOVE
    if wins(made):
        return PROVED
    return HOPELESS if all(wins(move) is False for move in deal.moves(pile)) else GUESS
