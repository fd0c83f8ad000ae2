"""Word lists: the embedded ones, a teacher's own files, and the sorted list that games use."""

from wordlab.words.load import EMBEDDED, WordSource, load_words
from wordlab.words.wordlist import WordList

__all__ = ["EMBEDDED", "WordList", "WordSource", "load_words"]
