"""Holds the figures that the lessons state in prose and in their questions."""

from functools import cache
from random import Random

import nbformat

from tools.build_notebooks import SOLUTIONS
from wordlab import ghost, guess, journey
from wordlab.guess.referee import play_out


def test_lesson_1():
    @cache
    def fewest(n):
        """The best worst case of any method at all, by trying every first guess."""
        return n and 1 + min(max(fewest(below), fewest(n - 1 - below)) for below in range(n))

    assert all(fewest(n) == guess.bound(n) for n in range(1, 201))
    assert [fewest(63), fewest(64)] == [6, 7]
    assert [fewest(n) for n in (100, 127, 128, 200)] == [7, 7, 8, 8]
    assert [max(first - 1, 100 - first) for first in (1, 50, 75)] == [99, 50, 74]


def test_lesson_2():
    assert ghost.Game(["A", "B"], ["bear", "bee", "cat"]).play("b").play("e").moves() == ["a", "e"]
    assert (
        ghost.count_fragments(["car", "cat", "cart"]) - ghost.count_fragments(["car", "cat"]) == 1
    )


def test_lesson_3():
    tiny = ghost.Game(["A", "B"], ["bat", "bear", "bird", "blue", "cows"])
    assert (ghost.winning_moves(tiny), ghost.counting(tiny, Random(0))) == (["c"], "b")
    assert ghost.bots.endings(tiny.tree, "b", 2) == (1, 3)
    thir = ghost.Game(["A", "B"]).play("t").play("h").play("i").play("r")
    assert (ghost.winning_moves(thir), ghost.counting(thir, Random(0))) == (["s"], "t")


def test_lesson_4():
    assert [journey.connected("cart", w) for w in ("cat", "card", "cram", "chart")] == [1, 1, 0, 1]
    assert set(journey.WordGraph().distances(["ebb"])) == {"ebb", "ebbs"}


def test_lesson_5():
    graph = journey.WordGraph(["a", "at", "cat", "cot"])
    assert (graph.distances(["a", "at", "cat"])["cot"], graph.distances(["a"])["cot"]) == (1, 3)


def test_the_secrets_that_the_two_faulty_searches_find():
    scope = {}
    for cell in nbformat.read(SOLUTIONS / "01_binary_search.ipynb", 4).cells:
        if cell.source.startswith(("def first_search", "def second_search")):
            exec(cell.source, scope)

    def found(name):
        return [
            n for n in range(1, 101) if play_out(guess.as_guesser(scope[name]), n, 100).game.found
        ]

    assert found("first_search") == list(range(1, 100))
    assert found("second_search") == [50]
