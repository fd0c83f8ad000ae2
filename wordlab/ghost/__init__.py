"""Ghost: tries, game trees and minimax."""

from typing import TYPE_CHECKING

from wordlab.common.lazy import load_on_first_use
from wordlab.ghost.bots import counting, perfect, random, simple
from wordlab.ghost.prefixes import longer_prefixes
from wordlab.ghost.referee import budget
from wordlab.ghost.reviewing import review
from wordlab.ghost.rules import Game
from wordlab.ghost.search import minimax, winning_moves, words_to_memorise
from wordlab.ghost.variants import count_fragments

if TYPE_CHECKING:
    from wordlab.ghost.views.board import board
    from wordlab.ghost.views.explorer import explore
    from wordlab.ghost.views.own_trie import draw_trie
    from wordlab.ghost.views.small_trees import trie, watch
    from wordlab.ghost.views.tables import openings
    from wordlab.ghost.views.tournaments import tournament

load_on_first_use(
    __name__,
    {
        "views.board": ["board"],
        "views.explorer": ["explore"],
        "views.own_trie": ["draw_trie"],
        "views.small_trees": ["trie", "watch"],
        "views.tables": ["openings"],
        "views.tournaments": ["tournament"],
    },
)

__all__ = [
    "Game",
    "board",
    "budget",
    "count_fragments",
    "counting",
    "draw_trie",
    "explore",
    "longer_prefixes",
    "minimax",
    "openings",
    "perfect",
    "random",
    "review",
    "simple",
    "tournament",
    "trie",
    "watch",
    "winning_moves",
    "words_to_memorise",
]
