"""Three games that teach algorithms: `guess`, `ghost` and `journey`."""

from wordlab import ghost, guess, journey
from wordlab.errors import IllegalMove
from wordlab.words import load_words

__all__ = ["IllegalMove", "ghost", "guess", "journey", "load_words"]
