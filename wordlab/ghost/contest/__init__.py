"""The contest of lesson 8: a Ghost that no bot can solve in the looks that it is given."""

from typing import TYPE_CHECKING

from wordlab.common.lazy import load_on_first_use
from wordlab.ghost.contest.referee import STEPS
from wordlab.ghost.contest.rules import Deal, dealt
from wordlab.ghost.contest.turns import LOOKS, practice

if TYPE_CHECKING:
    from wordlab.ghost.contest.views.board import board
    from wordlab.ghost.contest.views.picture import draw
    from wordlab.ghost.contest.views.trials import trial

load_on_first_use(
    __name__, {"views.board": ["board"], "views.picture": ["draw"], "views.trials": ["trial"]}
)

__all__ = ["LOOKS", "STEPS", "Deal", "board", "dealt", "draw", "practice", "trial"]
