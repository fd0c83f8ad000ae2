"""Plays pairs of bots on the same deals, each deal from both seats.

A bot's move depends only on the deal and the pile, so it is asked about each pile just once,
however many of its games reach it. All the games go forward together, a move at a time.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping
from typing import NamedTuple

from wordlab.common.phrases import count
from wordlab.common.progress import progress
from wordlab.ghost.contest.referee import Move, Position, Withdrawn
from wordlab.ghost.contest.rules import MOST_MOVES, dealt, opening

Player = Callable[[str, list[Position]], list[Move]]  # It is given the seed too.
Pair = tuple[str, str]

DEALS = 50  # So a pair plays 100 games, and its wins are a percentage.


class Played(NamedTuple):
    players: Pair  # In the order that they moved.
    deal: int
    moves: list[Move]

    @property
    def forfeited(self) -> bool:
        return bool(self.moves and self.moves[-1].fault)

    @property
    def piles(self) -> list[str]:
        return [opening(self.deal), *(move.pile for move in self.moves if move.pile)]

    @property
    def to_move(self) -> str:
        return self.players[len(self.moves) % 2]

    @property
    def winner(self) -> str:
        return self.players[(len(self.moves) + (not self.forfeited)) % 2]

    @property
    def loser(self) -> str:
        return self.players[self.winner == self.players[0]]


class League(NamedTuple):
    seed: str
    deals: int
    games: list[Played]
    withdrawn: dict[str, str]  # With the reasons.

    def wins(self) -> Counter[Pair]:
        """How often the first of each pair beat the second."""
        return Counter((game.winner, game.loser) for game in self.games)

    def ending(self, game: Played) -> str:
        """The word that the loser had to spell, unless it forfeited."""
        return "" if game.forfeited else dealt(self.seed, game.deal).ending(game.piles[-1])

    def forfeits(self) -> dict[str, str]:
        """For each bot that forfeited: how often, and why it did the first time."""
        lost: dict[str, list[Played]] = defaultdict(list)
        for game in self.games:
            if game.forfeited:
                lost[game.loser].append(game)
        return {
            name: f"forfeited {count(len(games), 'game')}. In the first, the pile was "
            f'"{games[0].piles[-1]}" and it {games[0].moves[-1].fault}'
            for name, games in lost.items()
        }


def play_league(
    players: Mapping[str, Player], pairs: Iterable[Pair], seed: str, deals: int
) -> League:
    rounds = rounds_of(players, pairs, seed, deals)
    while True:
        try:
            ask, names, doing = next(rounds)
        except StopIteration as end:
            return League(*end.value)
        for name in progress(names, doing):
            ask(name)


def rounds_of(
    players: Mapping[str, Player], pairs: Iterable[Pair], seed: str, deals: int
) -> Generator[tuple[Callable[[str], None], list[str], str], object, League]:
    """For each round it yields a function to call for each name, in any order or all at once."""
    seats = [seated for pair in pairs for seated in (pair, (pair[1], pair[0]))]
    games = [Played(seated, number, []) for number in range(deals) for seated in seats]
    waiting: dict[str, dict[Position, list[Played]]] = defaultdict(lambda: defaultdict(list))
    out: dict[str, str] = {}

    def ask(name: str) -> None:
        positions = sorted(waiting[name])
        try:
            for position, move in zip(positions, players[name](seed, positions), strict=True):
                for game in waiting[name][position]:
                    game.moves.append(move)
        except Withdrawn as reason:
            out[name] = str(reason)

    for turn in range(1, MOST_MOVES + 1):
        waiting.clear()
        for game in games:
            if not game.forfeited and dealt(seed, game.deal).moves(game.piles[-1]):
                waiting[game.to_move][game.deal, game.piles[-1]].append(game)
        yield ask, list(waiting), f"Move {turn} of {MOST_MOVES}"
        games = [game for game in games if out.keys().isdisjoint(game.players)]
    return League(seed, deals, games, dict(sorted(out.items())))
