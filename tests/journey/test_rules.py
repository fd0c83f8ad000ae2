import datetime
from random import Random

import networkx as nx
import pytest

from wordlab import IllegalMove, journey

CHAIN = ["a", "at", "cat", "cot", "dot", "dog", "ebb"]


def reach(game):
    for word in game.graph.route(game.words, game.target)[1:]:
        game = game.play(word)
    return game


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("zzz", "not in the word list"),
        ("dog", "not one edit from any of your words"),
        (" A", "already yours"),
    ],
)
def test_each_refusal_has_its_own_message(word, why):
    with pytest.raises(IllegalMove, match=why):
        journey.Game(CHAIN).play(word)


def test_targets_lie_at_exactly_the_stated_depth_through_a_long_game():
    graph, rng = journey.WordGraph("easy"), Random(3)
    network = nx.Graph({word: graph.neighbors(word) for word in graph.distances(["a"])})
    game, score = journey.Game(graph, seed=3), 0
    for _ in range(40):
        game = game.with_difficulty(rng.randint(1, 7))
        owned = set(game.words)
        depth = nx.dijkstra_path_length(
            network, "a", game.target, lambda a, b, _, own=owned: int(not {a, b} <= own)
        )
        assert depth == game.difficulty
        game, score = reach(game), score + depth**2
        assert game.score == score


def test_with_no_word_that_deep_the_deepest_is_used_and_then_the_game_is_won():
    board = journey.board(CHAIN, difficulty=15)
    assert "No word is 15 moves away" in board.message
    game = reach(board.game)
    assert (game.words[-1], game.score, game.target, game.over) == ("dog", 25, None, True)
    with pytest.raises(IllegalMove, match="over"):
        game.play("ebb")


def test_effort_scoring_uses_the_size_when_the_target_was_drawn():
    # Six edges join a, b, c and d, and one more reaches "do": 14 ends over 5 playable words.
    game = journey.Game(["a", "b", "c", "d", "do", "zzz"], 1, seed=0, scoring="effort")
    game = game.play(next(word for word in "bc" if word != game.target)).with_difficulty(2)
    assert reach(game).score == round((14 / 5 - 1) ** (2 / 2) * 2) == 4


def test_a_set_number_of_targets_ends_the_game():
    assert reach(reach(journey.Game(seed=1, targets=2))).over


def test_undo_cannot_farm_points_or_refund_hints():
    game = journey.Game(seed=1)
    won = reach(game)
    undone = won.undo()
    assert (undone.score, undone.target) == (0, game.target)
    assert reach(undone) == won
    assert reach(undone.take_hint().undo()).score == 7
    assert game.with_difficulty(5).undo() == game


def test_hints_come_in_steps_at_a_fifth_of_the_prize():
    game = journey.Game(CHAIN, 3).take_hint()
    assert game.hint == '"cot" is 3 moves away.'
    game = game.take_hint().take_hint().take_hint()
    assert game.hint == '"cot" is 3 moves away. Start from "a". Type "at".'
    assert game.play("at").hint == ""
    assert reach(game).score == 9 - 3 * 2


def test_the_players_route_stands_beside_a_shortest_one():
    game = journey.Game(["a", "at", "an", "ban", "bat", "bats"], 3)
    for word in ["an", "ban", "bat", "bats"]:
        game = game.play(word)
    assert game.routes(game.reached[0]) == (
        ["a", "an", "ban", "bat", "bats"],
        ["a", "at", "bat", "bats"],
    )


def test_the_start():
    assert journey.Game(["a", "cart", "dog", "dogs", "dots"]).words == ("dog",)
    assert journey.Game(CHAIN, start="Dog").words == ("dog",)
    assert journey.Game(["one", "three"]).over


@pytest.mark.parametrize(
    "settings",
    [
        {"difficulty": 0},
        {"difficulty": 16},
        {"difficulty": 2.5},
        {"start": "ebb"},
        {"start": "zzz"},
        {"scoring": "x"},
        {"targets": 0},
    ],
)
def test_impossible_settings(settings):
    [value] = settings.values()
    with pytest.raises(ValueError, match=f'"{value}"'):
        journey.Game(CHAIN, **settings)


def test_a_code_or_a_date_gives_everyone_the_same_puzzle():
    assert journey.Puzzle.from_code(" Maple ", 3).given == ("proud", "ram", "cause")
    assert journey.Puzzle.from_code(datetime.date(2027, 1, 4)) == journey.Puzzle.from_code(
        "2027-01-04"
    )


def test_the_terminal_plays_saves_and_resumes(terminal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "chain.txt").write_text("\n".join(CHAIN), encoding="utf-8")
    typed = ["dog", "at", "/hint", "/difficulty x", "/save", "/quit"]
    _, screen = terminal("journey --words chain.txt --targets 1", *typed)
    assert "not one edit" in screen and "is 2 moves away" in screen and "Saved." in screen
    _, screen = terminal("journey --resume journey.json", "/undo", "at", "cat", "cot")
    assert screen.endswith("you win, with 7 points!\n")
    assert terminal("puzzle hot dog", "dot")[1].endswith("Nobody can do better!\n")
