"""Three games that teach algorithms: `guess`, `ghost` and `journey`."""

from wordlab import ghost, guess, journey
from wordlab.common.errors import IllegalMove
from wordlab.words import WordList, load_words

__all__ = ["IllegalMove", "WordList", "ghost", "guess", "journey", "load_words"]
