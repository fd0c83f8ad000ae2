from random import Random

import pytest

from wordlab import ghost


def labels(panel):
    return [node["label"] for node in panel.picture.network.nodes if node["shape"] == "box"]


def test_undo_takes_back_the_bots_reply_too():
    board = ghost.board(seed=1)
    board.enter("g")
    assert len(board.game.fragment) == 2
    board.undo()
    assert board.game.fragment == ""
    board.undo()
    assert board.message == "There is nothing to undo."


def test_hidden_verdicts_leak_through_no_label_tip_or_order():
    nodes = [n for n in ghost.board(verdicts=False).picture.network.nodes if n["clickable"]]
    assert [(n["label"], n["title"], n["group"]) for n in nodes] == [
        (letter, letter, "plain") for letter in "abcdefghijklmnopqrstuvwxyz"
    ]


def test_bots_alone_move_once_for_each_enter():
    board = ghost.board([ghost.perfect, ghost.perfect], ["cat"])
    assert board.game.players == ("perfect", "perfect 2")
    for _ in range(27):
        assert board.game.winner is None
        board.enter("")
    assert board.game.winner == "perfect 2"


def test_a_learners_faulty_bot_is_explained():
    board = ghost.board([lambda game, rng: None, "Ada"])
    assert board.message.startswith('lambda played "None"')


def test_every_move_can_be_paged_to():
    explorer = ghost.explore("e", variant="super")
    seen = set()
    for _ in range(5):
        seen |= {node["id"] for node in explorer.picture.network.nodes}
        explorer.click("more 0")
    assert seen >= set(ghost.Game(["A", "B"], variant="super").play("e").moves())


@pytest.mark.parametrize("variant", ["ghost", "super", "superduper"])
def test_random_play_and_clicks_never_break_the_board(variant):
    board, rng = (
        ghost.board(["A", ghost.simple, "B"], "easy", 4, variant, on_invalid="lose", seed=1),
        Random(1),
    )
    while not board.game.winner:
        for _ in range(3):
            board.click(
                rng.choice([n["id"] for n in board.picture.network.nodes if n["clickable"]] or [""])
            )
        if board.game.last_round and rng.random() < 0.2:
            board._attempt(board._review)
        board.enter(rng.choice(board.game.moves()) if rng.random() < 0.95 else "?")
    assert board.message.endswith("wins the match!")


def test_a_rude_fragment_of_an_innocent_word_is_masked():
    assert "a·s✓" in labels(ghost.explore("as", ["assume"]))


def test_a_bot_makes_a_rude_fragment_only_when_it_must():
    game = ghost.Game(["A", "B"], ["assume", "astute"]).play("a").play("s")
    assert {bot(game, Random(n)) for bot in ghost.bots.BOTS.values() for n in range(9)} == {"t"}
    game = ghost.Game(["A", "B"], ["assume", "aster"]).play("a").play("s")
    assert ghost.perfect(game, Random(0)) == "s"


def test_the_explorer_refuses_what_play_cannot_reach():
    explorer = ghost.explore("ca", ["cat", "cats"])
    explorer.enter("cats")
    assert explorer.message.startswith('Play never reaches "cats"')
    explorer.enter("x")
    assert explorer.message == 'No word can be made from "x".'


def test_a_trie_has_a_node_for_each_beginning():
    assert sorted(node["label"] for node in ghost.trie(["car", "cart", "cat"]).network.nodes) == [
        "c",
        "ca",
        "cart●",
        "car●",
        "cat●",
        "start",
    ]
    with pytest.raises(ValueError, match="too many to read"):
        ghost.trie("easy")


def test_a_verdict_stays_hidden_until_it_is_predicted():
    stepper = ghost.watch(["cat", "cows"])
    stepper.go_to(-1)
    assert stepper.position == 0
    assert not any(mark in "".join(labels(stepper)) for mark in "✓▼●")
    for prediction in ["Loses", "Wins", "Loses", "Wins", "Loses", "Loses"]:
        stepper.predict(prediction)
        assert stepper.message.startswith("Yes.")
    assert stepper.message.endswith("So the second player can force a win.")
