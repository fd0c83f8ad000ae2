"""Arguments that note how a learner's code uses them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import Any

from wordlab.common.errors import BotFault
from wordlab.common.phrases import count, listed
from wordlab.exercises.cases import BrokenRule, Spy, Wrong, without_numpy
from wordlab.ghost.contest.rules import Deal, pile_of
from wordlab.ghost.contest.turns import OutOfLooks, Turn, valid_move
from wordlab.guess.rules import Game, true_reply
from wordlab.guess.search import bound
from wordlab.journey.graph import WordGraph
from wordlab.running.program import as_library
from wordlab.running.seeding import seeded
from wordlab.running.values import brief


def _series(items: Sequence[Any], most: int = 12) -> str:
    return ", ".join([*map(str, items[:most]), *["…"] * (len(items) > most)])


class Ask(Spy):
    """Keeps a secret number, and allows as many guesses as binary search needs."""

    def __init__(self, secret: int, maximum: int) -> None:
        super().__init__()
        self.__name__, self.secret, self.maximum = "ask", secret, maximum
        self.wanted = f"{secret}, within {count(bound(maximum), 'guess', 'guesses')}"

    def __call__(self, number: Any) -> str:
        if not isinstance(number := without_numpy(number), int):
            problem = "A guess must be a whole number."
            if isinstance(number, float):
                problem += " `/` gives a decimal, and `//` gives a whole number."
            self.protest(Wrong(self.wanted, problem, f"the guess {brief(number)}"))
        self.log.append(number)
        if len(self.log) > bound(self.maximum):
            self.protest(Wrong(self.wanted, self._first_waste(), f"the guesses {self.log}"))
        return true_reply(self.secret, number)

    def known(self, guesses: Sequence[int]) -> Game:
        game = Game(self.maximum)
        for guess in guesses:
            if 1 <= guess <= self.maximum and not game.found:
                game = game.answer(guess, true_reply(self.secret, guess))
        return game

    def _first_waste(self) -> str:
        for turn, guess in enumerate(self.log):
            game = self.known(self.log[:turn])
            if guess in self.log[:turn]:
                return f"It asked about {guess} again. Every call of `ask` counts as a guess."
            if game.found:
                return f"It went on guessing after {self.secret} was correct."
            if not game.low <= guess <= game.high:
                return f"It guessed {guess} when only {game.low} to {game.high} were possible."
        return "Every guess was possible, but they did not halve the range."

    def story(self) -> str:
        heard = [f"{guess}? {true_reply(self.secret, guess)}" for guess in self.log]
        return f"it asked {_series(heard)}" if heard and not self.objection else ""


class Near(Spy):
    """Gives a word's neighbours, and stops a search that goes round in circles."""

    def __init__(self, graph: Mapping[str, list[str]] | WordGraph) -> None:
        super().__init__()
        self.__name__ = "near"
        self.words: Sequence[str]
        self.neighbors: Callable[[str], list[str]]
        if isinstance(graph, WordGraph):
            self.words, self.neighbors = graph.words, graph.neighbors
            self.where, self._most = 'the words are the "easy" list', len(graph.words)
        else:
            self.words, self.neighbors = list(graph), graph.__getitem__
            self.where, self._most = f"the words are {' '.join(graph)}", 50 + 2 * len(graph) ** 2
        self.size = 5 * len(self.words)

    def __call__(self, word: Any) -> list[str]:
        if not isinstance(word, str) or word not in self.words:
            problem = "`near` must be given one word of the list."
            self.protest(Wrong("an answer", problem, f"it called near({brief(word)})"))
        self.log.append(word)
        if len(self.log) > self._most:
            problem = "It visits the same words again and again."
            self.protest(Wrong("an answer", problem, "a search that does not end"))
        return list(self.neighbors(word))

    def story(self) -> str:
        return f"it asked for the neighbours of {_series(self.log)}" if self.log else ""


class Counted(Spy, Sequence[Any]):
    """A long sorted list that allows only as many looks as a binary search could want."""

    MOST_LOOKS = 100

    def __init__(self, items: Sequence[Any]) -> None:
        super().__init__()
        self._items, self._places, self._whole = items, range(len(items)), self
        self.size = len(items)

    def fresh(self) -> "Counted":
        return Counted(self._items)

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):  # Cutting the list looks at nothing, but the piece is counted.
            piece = Counted(self._items)
            piece._places, piece._whole = self._places[place], self._whole
            return piece
        item = self._items[self._places[place]]
        self._whole.log.append(item)
        if len(self._whole.log) > self.MOST_LOOKS:
            problem = "That is not a binary search. The list is sorted, so each look can halve it."
            if len(set(self._whole.log[-self.MOST_LOOKS // 2 :])) <= 2:
                problem = "It keeps looking at the same item. It must stop when no place is left."
            wanted = (
                f"about {len(self._items).bit_length()} looks at the {len(self._items):,} items"
            )
            self._whole.protest(Wrong(wanted, problem, f"more than {self.MOST_LOOKS} looks"))
        return item

    def sort(self, **_: Any) -> None:
        problem = "The list is sorted already, and sorting it looks at every item. Leave that out."
        self._whole.protest(BrokenRule("a few looks at the items", problem, "it sorted the list"))

    def copy(self) -> Any:
        return self[:]

    def __repr__(self) -> str:
        return brief([self._items[place] for place in self._places[:4]], 3)


class Tested(Spy):
    """A function for a learner's tests to try."""

    def __init__(self, name: str, function: Callable[..., Any], right: bool) -> None:
        super().__init__()
        self.__name__, self._function, self.right = name, as_library(function), right
        self.size = 0 if right else 1

    def __call__(self, *arguments: Any) -> Any:
        result = self._function(*arguments)
        self.log.append(f"{self.__name__}{arguments} gave {result}")
        return result

    def story(self) -> str:
        return str(self.log[-1]) if self.log and self.right else ""


class ContestGame(Spy):
    """The contest's game, with a note of each look."""

    RAN_OUT = OutOfLooks

    def __init__(self, deal: Deal, pile: str, limit: float = inf) -> None:
        super().__init__()
        self.deal, self.pile, self.limit = deal, pile, limit
        self.size = min(len(deal.words), 9) * 4 ** (max(map(len, deal.words)) - len(pile))
        self.turn = Turn(deal, pile, limit)
        game = self.turn.game
        self.moves, self.plan, self.looks_used = game.moves, game.plan, game.looks_used

    def fresh(self) -> "ContestGame":
        return ContestGame(self.deal, self.pile, self.limit)

    def look(self, pile: str) -> list[str]:
        replies = self.turn.game.look(pile)
        self.log.append(pile_of(pile))
        return replies

    def ask(self, bot: Callable[..., Any], rng: Random) -> Any:
        """What the bot returns or, if its looks run out, its plan. With no plan, RAN_OUT."""
        try:
            with seeded(self.pile):
                return bot(self, rng)
        except OutOfLooks:
            return self.turn.planned or self.RAN_OUT

    def move_named(self, answer: object) -> str | None:
        """The pile that the referee would take this answer for, if any."""
        with suppress(BotFault):
            return valid_move(self.deal, self.pile, answer)
        return None

    def story(self) -> str:
        return f"it looked at {listed(self.log, most=12)}" if self.log else ""

    def __repr__(self) -> str:
        return "game"
