"""Ghost as a dialogue."""

from collections.abc import Mapping
from functools import partial
from random import Random

from wordlab.dialogue import ask
from wordlab.errors import IllegalMove
from wordlab.ghost import reviewing, seats
from wordlab.ghost.bots import Bot
from wordlab.ghost.rules import Game


def play(game: Game, bots: Mapping[str, Bot], rng: Random) -> None:
    print(f"{game.tree.title}. {game.tree.rule} Type ? for a hint.")
    while not game.winner:
        if not game.fragment:
            standings = (f"{name}: {game.record(name) or '-'}" for name in game.players)
            print("\nStandings:", ", ".join(standings))
        before, player = game, game.current_player
        if player in bots:
            game = game.play(seats.bot_move(bots[player], game, rng))
        else:
            game = ask(
                f'{player}, the fragment is "{game.fragment}". Your move? ', partial(move, game)
            )
        if not game.fragment:
            print(reviewing.summary(game))
        print(seats.report(before, game))


def move(game: Game, text: str) -> Game:
    if text.strip() in ("?", ""):  # Neither is a play, so neither can lose the round.
        raise IllegalMove(seats.hint(game) if text.strip() else "Type a move, or ? for a hint.")
    return game.play(text)
