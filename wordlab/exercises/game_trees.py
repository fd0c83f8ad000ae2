"""Checks for lesson 3."""

from collections.abc import Iterator
from functools import reduce
from random import Random

from wordlab.exercises.samples import GHOST_WORDS, beginnings, word_lists
from wordlab.exercises.trial import Trial, expect, fail, same
from wordlab.ghost.bots import endings, simple_score
from wordlab.ghost.rules import Game
from wordlab.ghost.search import is_winning, winning_moves

A_WORD_LOSES = "This fragment is a word, so the round is over and its maker has lost."


def _positions() -> Iterator[tuple[str, list[str], Game]]:
    """Each fragment that play can reach, the longest first because its tree is the smallest."""
    for words in word_lists(GHOST_WORDS):
        game = Game(["Ada", "Bo"], words)
        for fragment in reversed(beginnings(words)[1:]):
            if not any(fragment[:end] in words for end in range(len(fragment))):
                yield fragment, words, game


def _word_inside_word(words: list[str]) -> bool:
    return any(long.startswith(short) for long in words for short in words if short != long)


def next_fragments(attempt: Trial) -> None:
    for words in word_lists(GHOST_WORDS):
        for fragment in beginnings(words):
            longer = [word for word in words if word.startswith(fragment) and word != fragment]
            expected = {word[: len(fragment) + 1] for word in longer}
            actual = attempt(fragment, words)
            expect(
                actual,
                expected,
                (
                    same(actual, expected | {fragment}),
                    "A word that equals the fragment has no letter to add.",
                ),
                (
                    same(actual, {new[-1] for new in expected}),
                    "Give whole fragments, not just the new letters.",
                ),
                (len(longer) > len(expected), "Two words can share a fragment. Give it once."),
            )


def simple_verdict(attempt: Trial) -> None:
    for fragment, words, game in _positions():
        if _word_inside_word(words):
            continue  # Whether a word that play cannot reach is "left" is a matter of taste.
        expected = ["losing", "neither", "winning"][simple_score(game, fragment) + 1]
        actual = attempt(fragment, words)
        expect(
            actual,
            expected,
            (expected == "losing", A_WORD_LOSES),
            (
                actual == "winning",
                "Every word left must need exactly one more letter, not just some word.",
            ),
            (expected == "winning", "Look only at the words that begin with the fragment."),
        )


def count_endings(attempt: Trial) -> None:
    for fragment, words, game in _positions():
        lost, won = endings(game.tree, fragment, 2)
        actual = attempt(fragment, words)
        expect(
            actual,
            (won, lost),
            (fragment in words, A_WORD_LOSES),
            (
                same(actual, (lost, won)),
                "The players swap at each level: a win for the reply is a loss for you.",
            ),
            (
                _word_inside_word(words),
                "A line ends at its first word. Longer words beyond it are never reached.",
            ),
        )


def wins(attempt: Trial) -> None:
    for fragment, words, game in _positions():
        expected = is_winning(game.tree, fragment, 2)
        actual = attempt(fragment, words)
        expect(
            actual,
            expected,
            (fragment in words, A_WORD_LOSES),
            (actual, "Your opponent has a winning reply, and one is all that they need."),
            (actual is False, "Every reply loses for your opponent, so this fragment wins."),
        )


def my_bot(attempt: Trial) -> None:
    for fragment, words, start in _positions():
        game = reduce(Game.play, fragment[:-1], start)
        actual = attempt(game, Random(1), where=f"the words are {words}")
        if actual not in game.moves():
            whole = isinstance(actual, str) and len(actual) > 1
            fail(
                f"one of {game.moves()}",
                actual,
                (whole, "Return the letter, not the whole fragment."),
                (not winning_moves(game), "A bot must move even when it is lost."),
            )
        if winning_moves(game) and actual not in winning_moves(game):
            fail(
                f"one of {winning_moves(game)}", actual, (True, "That throws away a won position.")
            )


def survives(attempt: Trial) -> None:
    for fragment, words, game in _positions():
        for players in (2, 3, 4):
            expected = is_winning(game.tree, fragment, players)
            expect(
                attempt(fragment, words, players),
                expected,
                (fragment in words, A_WORD_LOSES),
                (not expected, "Assume that all the others gang up on you."),
                (
                    expected,
                    "You lose only by spelling a word yourself, and one safe move is enough.",
                ),
            )


CHECKS = [next_fragments, simple_verdict, count_endings, wins, my_bot, survives]
