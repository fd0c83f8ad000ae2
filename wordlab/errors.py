"""The errors that wordlab raises. Each message is a sentence meant for the player."""


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is unchanged."""


class BotFault(ValueError):
    """A learner's function raised an error, played illegally or never returned."""


class WordListError(ValueError):
    """A word list that cannot be read."""


class SaveError(ValueError):
    """A saved game that cannot be written or opened."""
