"""Minimax, and what can be worked out with it."""

from collections import deque
from collections.abc import Generator
from typing import NamedTuple

from wordlab.ghost.rules import Game
from wordlab.ghost.variants import Tree


class Verdict(NamedTuple):
    fragment: str
    safe: bool


def minimax(tree: Tree, fragment: str, wait: int, players: int) -> Generator[Verdict, None, bool]:
    """Can I avoid losing, whatever the others do? `wait` moves come before my next one.

    Yields each new verdict as it is reached, so the leaves come first.
    """
    position = (fragment, wait, players)
    if position not in tree.verdicts:
        my_turn, i_just_moved = wait == 0, wait == players - 1
        if tree.is_word(fragment):
            safe = not i_just_moved
        else:
            # On my turn one safe move is enough. On anyone else's, one unsafe move is.
            for longer in tree.next_fragments(fragment):
                safe = yield from minimax(tree, longer, (wait - 1) % players, players)
                if safe == my_turn:
                    break
        tree.verdicts[position] = safe
        yield Verdict(fragment, safe)
    return tree.verdicts[position]


def is_safe(tree: Tree, fragment: str, wait: int, players: int) -> bool:
    """Minimax's answer, without the steps."""
    deque(minimax(tree, fragment, wait, players), maxlen=0)
    return tree.verdicts[fragment, wait, players]


def is_winning(tree: Tree, fragment: str, players: int) -> bool:
    """Can the player who makes this fragment avoid losing the round?"""
    return is_safe(tree, fragment, players - 1, players)


def winning_moves(game: Game) -> list[str]:
    """The moves after which the current player cannot be made to lose this round.

    >>> winning_moves(Game(["Ada", "Bo"], ["cat", "cows", "dogs"]))
    ['d']
    """
    choices = game.choices().items()
    return [move for move, made in choices if is_winning(game.tree, made, len(game.order))]


def words_to_memorise(game: Game, player: str | None = None) -> list[str]:
    """The fewest words that a player must steer towards to be sure of not losing this round.

    >>> words_to_memorise(Game(["Ada", "Bo"], ["cat", "cows", "dogs"]))
    ['dogs']
    """
    player = game.current_player if player is None else player
    if game.variant != "ghost":
        raise ValueError("Only in plain Ghost does a set of words say which moves to make.")
    if game.winner or player not in game.order:
        raise ValueError(f"{player} is not in a round.")
    tree, players = game.tree, len(game.order)

    def fewest(fragment: str, wait: int) -> list[str]:
        if tree.is_word(fragment):
            return [fragment]
        after = (wait - 1) % players
        safe = [new for new in tree.next_fragments(fragment) if is_safe(tree, new, after, players)]
        plans = [fewest(new, after) for new in safe]
        # I choose one move, but I must be ready for every move of the others.
        return min(plans, key=len) if wait == 0 else [word for plan in plans for word in plan]

    wait = (game.order.index(player) - len(game.fragments)) % players
    if not is_safe(tree, game.fragment, wait, players):
        raise ValueError(f"{player} has no forced win from here.")
    return fewest(game.fragment, wait)
