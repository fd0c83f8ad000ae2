import re
from urllib.parse import unquote
from xml.etree import ElementTree

import comm
import pytest
from ipywidgets import Widget
from ipywidgets.widgets.widget import _instances as live_widgets

from wordlab import ghost, guess, journey

HOSTILE = "<img src=x onerror=alert(1)>"
BOARDS = [(guess.board, "h"), (ghost.board, "g"), (journey.board, "at")]


@pytest.mark.parametrize(("make", "move"), BOARDS)
def test_a_bad_move_changes_nothing_and_gets_one_sentence(make, move):
    board = make()
    board.enter(move)
    game, picture = board.game, board.picture.data()
    board.enter("q7q")
    assert (board.game, board.picture.data()) == (game, picture)
    assert re.fullmatch(r'[^.]*"q7q"[^.]*\.', board.message)


@pytest.mark.parametrize(("make", "move"), BOARDS)
def test_a_thousand_moves_leak_no_widgets(make, move):
    board = make()
    before = len(live_widgets)
    for _ in range(500):
        board.enter(move)
        board.undo()
    board.new_game()
    assert len(live_widgets) <= before


def test_the_still_picture_is_well_formed_and_keeps_text_as_text(tmp_path):
    board = ghost.board([HOSTILE, "</script>"])
    still = board._repr_mimebundle_()["text/html"]
    assert HOSTILE not in still + board._facts.value
    svg = ElementTree.fromstring(unquote(re.search(r'svg\+xml,([^"]*)"', still)[1]))
    assert "</script> plays" in [text.text for text in svg.iter()]
    board.picture.save(tmp_path / "page.html")
    assert (tmp_path / "page.html").read_text(encoding="utf-8").count("</script>") == 3


def test_a_bug_is_shown_on_the_board_and_raised_again():
    board = guess.board()
    with pytest.raises(ValueError, match="invalid literal"):
        board._attempt(lambda: int("a bug"))
    assert "Something went wrong: ValueError" in board.message


def test_a_game_keeps_its_board_function_after_the_module_is_imported():
    import wordlab.ghost.views.board  # noqa: F401

    assert all(hasattr(game, name) for game in (guess, ghost, journey) for name in game.__all__)
    assert ghost.board().game.players == ("Player", "perfect")


def test_a_move_sends_each_changed_part_once_and_its_message_last(monkeypatch):
    monkeypatch.setattr(comm, "create_comm", comm.DummyComm)  # ipykernel's would send nothing.
    board, sent = journey.board(seed=1), []
    monkeypatch.setattr(Widget, "_send", lambda _, message, **__: sent.extend(message["state"]))
    board.enter("at")
    assert sent[-1] == "message" and len(sent) == len(set(sent)) <= 3
