"""Three games that teach algorithms: `guess`, `ghost` and `journey`."""

from wordlab.common import moved as _moved  # noqa: F401 - first, so that it sees every other import

# isort: split
from wordlab import ghost, guess, journey
from wordlab.common.errors import IllegalMove
from wordlab.words import load_words

__all__ = ["IllegalMove", "ghost", "guess", "journey", "load_words"]
