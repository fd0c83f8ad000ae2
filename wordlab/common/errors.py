"""The errors that wordlab raises. Each message is a sentence meant for the player."""


class Refusal(ValueError):
    """Something that was asked for cannot be done. Any other error is a bug, and shown as one."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows. The lines of our source would tell nobody more."""
        return [f"✗ {self}"]


class IllegalMove(Refusal):
    """A move that the rules refuse. The game is unchanged."""


class BotFault(Refusal):
    """A learner's function raised an error, played illegally or never returned."""


class WordListError(Refusal):
    """A word list that cannot be read."""


class SaveError(Refusal):
    """A saved game that cannot be written or opened."""
