"""Which of four numbers are in a sorted list? Its cards lie face down, and each look is a step."""

from bisect import bisect_left
from random import Random

from wordlab.common.errors import IllegalMove
from wordlab.exercises.challenges.game import Game
from wordlab.guess.rules import read_number
from wordlab.ui.boards.panel import View
from wordlab.ui.pictures.picture import HEIGHT, WIDTH, Picture

CARDS, ACROSS = 64, 8


class Looking(Game):
    name, title, unit = "search", "The fewest looks", "looks"
    rules = (
        "The cards are in order, smallest first. Turn them over until you know whether each "
        "wanted number is there. The fewest looks wins."
    )

    def __init__(self, code: str) -> None:
        super().__init__(code)
        rng = Random(f"search {code}")
        numbers = rng.sample(range(100, 1000), CARDS + 2)
        self.cards, self.wanted = sorted(numbers[:CARDS]), sorted(numbers[CARDS - 2 :])
        self.seen: list[int] = []
        self.message = "Click a card, or type its place."

    def possible(self, number: int) -> range:
        """The face-down places where it could still be."""
        if number in (self.cards[place] for place in self.seen):
            return range(0)
        at = bisect_left(self.cards, number)
        low = max((place + 1 for place in self.seen if place < at), default=0)
        return range(low, min((place for place in self.seen if place >= at), default=CARDS))

    def choices(self) -> list[str]:
        left = (place for place in range(CARDS) if place not in self.seen)
        return [str(place + 1) for place in left] if any(map(self.possible, self.wanted)) else []

    @property
    def score(self) -> int | None:
        return None if self.choices() else len(self.seen)

    @property
    def merit(self) -> tuple[int, ...]:
        return sum(not self.possible(number) for number in self.wanted), -len(self.seen)

    def view(self) -> View:
        picture = Picture(f"{CARDS} cards, in order", "thin box: face down, with its place")
        for place, card in enumerate(self.cards):
            row, column = divmod(place, ACROSS)
            x, y = WIDTH * (column + 0.5) / ACROSS, HEIGHT * (row + 0.5) * ACROSS / CARDS
            if place in self.seen:
                picture.node(str(place + 1), str(card), x, y, "current", size=28)
            else:
                picture.node(
                    str(place + 1), f"#{place + 1}", x, y, "muted", size=24, clickable=True
                )
        facts = [(f"Wanted: {number}", self._known_of(number)) for number in self.wanted]
        return View(picture, f"Looks: {len(self.seen)}", facts, "A card's place")

    def bot_move(self, rng: Random, is_sharp: bool) -> str:
        places = next(filter(None, map(self.possible, self.wanted)))
        return str(1 + (places[len(places) // 2] if is_sharp else rng.choice(places)))

    def _known_of(self, number: int) -> str:
        return (
            "?" if self.possible(number) else "✓ there" if number in self.cards else "✗ not there"
        )

    def _read(self, typed: str) -> str:
        if (place := read_number(typed.strip(" #"), CARDS, "place")) - 1 in self.seen:
            raise IllegalMove("That card is face up already.")
        return str(place)

    def _make(self, move: str) -> None:
        self.seen.append(int(move) - 1)
        self.message = f"Card #{move} is {self.cards[self.seen[-1]]}."
