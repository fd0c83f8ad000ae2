"""A seeded round robin between bots."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from random import Random

import pandas as pd
from tqdm.auto import tqdm

from wordlab.errors import BotFault
from wordlab.ghost.bots import BOTS, Bot
from wordlab.ghost.rules import Game
from wordlab.ghost.search import winning_moves
from wordlab.ghost.seats import bot_move
from wordlab.phrases import named, whole_number
from wordlab.time_limit import SECONDS
from wordlab.ui.chart import Chart, bar_chart
from wordlab.ui.table import Table
from wordlab.words import WordSource, load_words


@dataclass(frozen=True, eq=False)
class Results:
    """`games` has a row for each game: its players in order, loser, ending and any forfeit."""

    games: pd.DataFrame

    @property
    def standings(self) -> pd.DataFrame:
        """A row for each bot, best first. To win a game is not to be its loser."""
        seats = self.games.explode("players").rename(columns={"players": "bot"})
        lost = seats["bot"] == seats["loser"]
        counts = seats.assign(games=1, wins=~lost, forfeits=lost & (seats["forfeit"] != ""))
        table = counts.groupby("bot")[["games", "wins", "forfeits"]].sum()
        table["win %"] = (100 * table["wins"] / table["games"]).round(1)
        return table.sort_values("wins", ascending=False, kind="stable")

    def chart(self) -> Chart:
        rates = {str(bot): rate for bot, rate in self.standings["win %"].items()}
        return bar_chart("Ghost tournament", "games won, %", rates)

    def _repr_html_(self) -> str:
        return self.standings.to_html()

    def __repr__(self) -> str:
        return repr(self.standings)


def tournament(
    bots: Iterable[Bot] | Mapping[str, Bot] = tuple(BOTS.values()),
    words: WordSource = None,
    *,
    games: int = 10,
    seats: int = 2,
    min_length: int = 3,
    variant: str = "ghost",
    seed: int = 0,
    seconds: float = SECONDS,
) -> Results:
    """Every group of `seats` bots plays `games` single rounds from each rotation of its seats.

    A bot that raises, plays illegally or takes over `seconds` for a move forfeits that game.
    """
    entrants = dict(bots) if isinstance(bots, Mapping) else named(bots)
    if len(entrants) < 2:
        raise ValueError("A tournament needs at least two bots.")
    seats = whole_number(seats, 2, len(entrants), "number of seats")
    fixtures = [
        (group[turn:] + group[:turn], number)
        for group in combinations(entrants, seats)
        for number in range(whole_number(games, 1, 10_000, "number of games"))
        for turn in range(seats)
    ]
    words = load_words(words)
    # Solved beforehand, so that a bot which asks the solver does not pay for all of it.
    winning_moves(Game(fixtures[0][0], words, min_length, variant))
    rows = []
    hidden = "TQDM_DISABLE" in os.environ  # tqdm's notebook bar does not look for itself.
    for names, number in tqdm(fixtures, "Tournament", unit="game", disable=hidden):
        game, rng = Game(names, words, min_length, variant), Random(f"{seed} {names} {number}")
        rows.append((names, *_play_round(game, [entrants[name] for name in names], rng, seconds)))
    return Results(Table(rows, columns=["players", "loser", "ending", "forfeit"]))


def _play_round(game: Game, bots: list[Bot], rng: Random, seconds: float) -> tuple[str, str, str]:
    while game.last_round is None:
        try:
            game = game.play(bot_move(bots[len(game.fragments) % len(bots)], game, rng, seconds))
        except BotFault as fault:
            return game.current_player, game.fragment, str(fault)
    return game.last_round.loser, game.last_round.fragments[-1], ""
