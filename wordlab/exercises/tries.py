"""Checks for lesson 2."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from wordlab.exercises.samples import GHOST_WORDS, beginnings, word_lists
from wordlab.exercises.trial import Trial, Wrong, expect, same
from wordlab.words import load_words


def is_valid(attempt: Trial) -> None:
    for words in (["cat"], ["bee", "cat"], ["bath", "cat", "cow"]):
        for fragment, letter in product(beginnings(words), [*"cabtohex", "", "at"]):
            new = fragment + letter
            expected = len(letter) == 1 and new in beginnings(words)
            expect(
                attempt(fragment, letter, words),
                expected,
                (len(letter) != 1, "A play is exactly one letter."),
                (new in words, "Spelling a word is valid. It just loses."),
                (expected, "The new fragment need only begin a word, and any one word will do."),
                (
                    any(new in word for word in words),
                    "The fragment must begin a word, not merely be inside one.",
                ),
            )


def round_loser(attempt: Trial) -> None:
    games = [
        ("cat", ["cat"]),
        ("ca", ["cat"]),
        ("", ["cat"]),
        ("bird", ["bird"]),
        ("cats", ["cat", "cats"]),
        ("crown", ["cow", "crown"]),
    ]
    for players, (letters, words) in product((["Ada", "Bo"], ["Ada", "Bo", "Cy"]), games):
        ends = [len(word) for word in words if letters.startswith(word)]
        actual = attempt(players, letters, words)
        expect(
            actual,
            players[(min(ends) - 1) % len(players)] if ends else None,
            (not ends, "No word has been spelled yet, so nobody has lost."),
            (len(ends) > 1, "The round ends at the first word."),
            (len(players) > 2, "Turns go round all the players: use % len(players)."),
            (
                actual in players,
                "The loser is the one who adds the last letter, not the next player.",
            ),
        )


def record(attempt: Trial) -> None:
    for losses in range(6):
        actual = attempt(losses)
        expect(
            actual,
            "GHOST"[:losses],
            (actual == "GHOST"[: losses + 1], "That is one letter too many."),
            (actual == "GHOST"[losses - 1], "Give all the letters so far, not only the latest."),
        )


def next_player(attempt: Trial) -> None:
    for size in (2, 3, 4):
        players = ["Ada", "Bo", "Cy", "Di"][:size]
        for counts, place in product(product((0, 5, 4), repeat=size), range(size)):
            losses = dict(zip(players, counts, strict=True))
            following = players[place + 1 :] + players[:place]
            if survivors := [name for name in following if losses[name] < 5]:
                actual = attempt(players, losses, players[place])
                expect(
                    actual,
                    survivors[0],
                    (
                        actual in players and losses[actual] == 5,
                        "That player has all of GHOST, and is out.",
                    ),
                    (losses[survivors[0]] == 4, "A player with four losses is still in."),
                    (survivors[0] in players[:place], "After the last player comes the first."),
                )


def all_prefixes(attempt: Trial) -> None:
    for words in word_lists(GHOST_WORDS):
        actual, expected = attempt(words), set(beginnings(words))
        expect(
            actual,
            expected,
            (same(actual, expected - {""}), "The empty string begins every word."),
            (same(actual, expected - set(words)), "A whole word is a prefix of itself."),
            (isinstance(actual, list), "Use a set, so that a shared prefix is kept once."),
        )


class _Counted(Sequence[str]):
    """A list that objects to being read more than binary search would."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words, self._reads = words, 0

    def __len__(self) -> int:
        return len(self._words)

    def __getitem__(self, place: Any) -> Any:
        self._reads += 1
        if self._reads > 100:
            raise Wrong("a few looks at the list", "over 100", "The list is sorted, so halve it.")
        return self._words[place]

    def __repr__(self) -> str:
        return repr(self._words)


def starts_a_word(attempt: Trial) -> None:
    for words in word_lists(GHOST_WORDS):
        for fragment in ["a", "z", "bx", *beginnings(GHOST_WORDS.split())]:
            expected = fragment in beginnings(words)
            expect(
                attempt(words, fragment),
                expected,
                (fragment in words, "A whole word begins itself. Do you look just past it?"),
                (
                    expected,
                    "Find the first word that is not before the fragment, and see how it begins.",
                ),
            )
    for fragment, expected in [("zeb", True), ("zx", False)]:
        expect(attempt(_Counted(load_words()), fragment), expected)


CHECKS = [is_valid, round_loser, record, next_player, all_prefixes, starts_a_word]
