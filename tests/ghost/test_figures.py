"""Counts and winners are from Peter Norvig's Ghost notebook (github.com/norvig/pytudes)."""

from functools import reduce
from random import Random

import pytest

from wordlab import ghost


def after(letters, words):
    return reduce(ghost.Game.play, letters, ghost.Game(["A", "B"], words))


@pytest.mark.parametrize(
    ("min_length", "variant", "fragments", "winning"),
    [
        (3, "ghost", 387_878, ""),
        (4, "ghost", 387_844, "hn"),
        (3, "super", 1_076_434, "isuy"),
        (3, "superduper", 1_076_434, "bdeinpsuy"),
    ],
)
def test_enable1(enable1, min_length, variant, fragments, winning):
    assert len(enable1) == 172_820
    assert ghost.count_fragments(enable1, min_length=min_length, variant=variant) == fragments
    assert ghost.winning_moves(ghost.Game(["A", "B"], enable1, min_length, variant)) == list(
        winning
    )


def test_prefix_search_walks_every_fragment(enable1):
    tree, fragments = ghost.Game(["A", "B"], enable1, 4).tree, [""]
    for fragment in fragments:
        fragments.extend(tree.next_fragments(fragment))
    assert len(fragments) == 387_844


def test_words_to_memorise(enable1):
    assert len(ghost.words_to_memorise(ghost.Game(["A", "B"], enable1, 3), "B")) == 55
    assert len(ghost.words_to_memorise(ghost.Game(["A", "B"], enable1, 4))) == 7
    with pytest.raises(ValueError, match="A has no forced win"):
        ghost.words_to_memorise(ghost.Game(["A", "B"], enable1, 3))


def test_popular_openings(popular):
    assert len(popular) == 25_322
    assert ghost.openings(popular).query("wins").index.tolist() == list("gjmy")
    assert ghost.winning_moves(ghost.Game(["A", "B", "C"], popular)) == ["x"]


def test_counting_is_not_minimax(popular):
    game = after("thir", popular)
    assert {ghost.counting(game, Random(seed)) for seed in range(10)} == {"t"}
    assert ghost.winning_moves(game) == ["s"]


def test_ug(popular):
    game = after("ug", popular)
    assert game.play("h").record("A") == "G"
    assert game.play("l").fragment == "ugl"
    assert {ghost.simple(game, Random(seed)) for seed in range(10)} == {"l"}
