from functools import reduce

import pytest

from wordlab import IllegalMove, ghost


def play(game, moves):
    return reduce(ghost.Game.play, moves, game)


def test_a_move_makes_a_new_game_and_takes_capitals_and_spaces():
    game = ghost.Game(["Ada", "Bo"], ["cat"])
    assert (game.play(" C ").fragment, game.play("c").current_player) == ("c", "Bo")
    assert game.fragment == ""


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("ca", "one letter"),
        ("", "one letter"),
        ("7", "one letter"),
        (None, "one letter"),
        ("x", 'begins with "x"'),
    ],
)
def test_an_invalid_play_is_refused_or_loses(move, why):
    with pytest.raises(IllegalMove, match=why):
        ghost.Game(["Ada", "Bo"], ["cat"]).play(move)
    game = ghost.Game(["Ada", "Bo"], ["cat"], on_invalid="lose").play(move)
    assert (game.record("Ada"), game.current_player) == ("G", "Bo")
    assert why in game.last_round.reason


def test_short_words_neither_end_a_round_nor_make_a_play_valid():
    game = ghost.Game(["Ada", "Bo"], ["at", "atom", "ox"])
    assert game.moves() == ["a"]
    assert play(game, "at").fragment == "at"


def test_a_match_with_an_elimination():
    game = ghost.Game(["A", "B", "C"], ["cat"])
    for record in ("G", "GH", "GHO", "GHOS", "GHOST"):
        game = play(game, "cat")
        assert (game.record("C"), game.current_player, game.winner) == (record, "A", None)
    game = play(game, "cat")
    assert (game.record("A"), game.current_player) == ("G", "B")
    game = play(game, "cat" * 8)
    assert (game.winner, game.record("B"), game.moves()) == ("B", "GHOS", [])
    with pytest.raises(IllegalMove, match="B has won"):
        game.play("c")


def test_variants_take_the_whole_fragment_or_a_last_letter():
    game = play(ghost.Game(["A", "B"], ["stone"], variant="super"), ["o", "n", "ton"])
    assert game.moves() == ["ston", "tone"]
    with pytest.raises(IllegalMove, match="one more letter"):
        game.play("one")
    game = play(ghost.Game(["A", "B"], ["stone", "knot"], variant="superduper"), ["t", "to"])
    assert game.moves() == ["not", "sto", "ton"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["Ada"],), "at least two"),
        (("Ada",), "at least two"),
        ((["Ada", " "],), "needs a name"),
        ((["Ada", "ada "],), "Two players are called"),
        ((["A", "B"], ["at"]), "no word of 3 or more"),
        ((["A", "B"], ["cat"], 0), "minimum length"),
        ((["A", "B"], ["cat"], 3, "mega"), "ghost, super or superduper"),
    ],
)
def test_bad_settings(arguments, message):
    with pytest.raises(ValueError, match=message):
        ghost.Game(*arguments)


def test_the_review_finds_each_thrown_win():
    game = play(ghost.Game(["A", "B"], ["bear", "bird", "bit", "cows"]), "bird")
    assert [tuple(mistake) for mistake in ghost.review(game)] == []
    game = play(ghost.Game(["A", "B"], ["bear", "bee", "bit", "cows"]), "bear")
    assert [tuple(mistake) for mistake in ghost.review(game)] == [
        ("A", "", "b", ["c"]),
        ("B", "b", "be", ["bi"]),
    ]


def test_a_whole_match_in_the_terminal(terminal, tmp_path):
    (tmp_path / "words.txt").write_text("cat\n", encoding="utf-8")
    moves = ["?", "x", "", *"cta" * 4, *"ct"]
    status, screen = terminal(
        ["ghost", "Ada", "perfect", "--words", tmp_path / "words.txt"], *moves
    )
    assert status == 0
    assert "No move is sure to win" in screen
    assert 'No word of 3 or more letters begins with "x".' in screen
    assert "Standings: Ada: GHOS, perfect: GHOS" in screen
    assert screen.endswith("Ada now has GHOST and is out. perfect wins the match!\n")
