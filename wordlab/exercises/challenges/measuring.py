"""Edit distance: the same five pairs of words for everyone."""

from functools import lru_cache
from random import Random

from wordlab.common.errors import IllegalMove
from wordlab.common.phrases import quoted
from wordlab.exercises.challenges.game import Game
from wordlab.journey.edits import edit_distance
from wordlab.ui.boards.panel import View
from wordlab.ui.pictures.picture import HEIGHT, Picture
from wordlab.words import load_words

PAIRS, DIGITS = 5, list("0123456789")


@lru_cache(maxsize=4)
def dealt(code: str) -> list[tuple[str, str]]:
    """Words with letters in common, so that the distance is not just the length."""
    rng, pool = Random(f"distance {code}"), [w for w in load_words("easy") if 4 <= len(w) <= 6]

    def partner(word: str) -> str:
        others = [other for other in pool if other != word]
        return rng.choice([each for each in others if len(set(word) & set(each)) >= 3] or others)

    return [(word, partner(word)) for word in rng.sample(pool, PAIRS)]


class Measuring(Game):
    name, title, unit = "distance", "Edit distance", "points"
    rules = "Work out the edit distance of each pair, on paper. Each right answer is one point."

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.pairs, self.answers = dealt(code), list[int]()
        self.message = "You have one try at each pair."

    @property
    def are_right(self) -> list[bool]:
        return [
            n == edit_distance(*pair) for n, pair in zip(self.answers, self.pairs, strict=False)
        ]

    def choices(self) -> list[str]:
        return DIGITS if len(self.answers) < PAIRS else []

    @property
    def score(self) -> int:
        return sum(self.are_right)

    def view(self) -> View:
        picture, done = Picture("Five pairs of words", "✓ right   ✗ wrong"), len(self.answers)
        for row, pair in enumerate(self.pairs):
            y, style = HEIGHT * (row + 0.5) / PAIRS, "current" if row == done else "plain"
            picture.node(f"pair {row}", " → ".join(pair), 220, y, style, size=34)
            if row < done:
                mark, style = ("✓", "good") if self.are_right[row] else ("✗", "bad")
                picture.node(f"answer {row}", f"{self.answers[row]} {mark}", 520, y, style, size=34)
        headline = " → ".join(self.pairs[done]) if done < PAIRS else "Finished"
        return View(picture, headline, [("Points", str(self.score))], "Its edit distance")

    def bot_move(self, rng: Random, is_sharp: bool) -> str:
        distance = edit_distance(*self.pairs[len(self.answers)])
        return str(distance + (0 if is_sharp else rng.choice([-1, 0, 1])))

    def _read(self, typed: str) -> str:
        if typed.strip() not in DIGITS:
            raise IllegalMove(f"Type a number from 0 to 9, not {quoted(typed)}.")
        return typed.strip()

    def _make(self, move: str) -> None:
        self.answers.append(int(move))
        self.message, self.tone = (
            ("Right.", "good") if self.are_right[-1] else ("Not right.", "bad")
        )
