"""On a Chromebook's screen, a board fits the window and nothing in it is cut off."""

import sys
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.lab import BoardOnPage, presenting
from wordlab import journey
from wordlab.classroom.projector import BOARDS

pytestmark = pytest.mark.long

CHROMEBOOK = {"width": 1366, "height": 625}
LESSON_BAR = 48
PETS = ["cat", "dog", "eel", "fox", "hen", "pig", "rat", "yak"]
CLIPPED = Path(__file__).with_name("clipping.js").read_text(encoding="utf-8")


def assert_whole(board, room=None):
    board.root.page.wait_for_timeout(150)  # The message may come before the facts.
    assert board.root.evaluate(CLIPPED) == []
    assert room is None or board.root.bounding_box()["height"] <= room


def pay_for_hints(board, room):
    for _ in range(3):
        said = board.status.inner_text()
        board.press("Hint")
        expect(board.status).not_to_have_text(said)
        assert_whole(board, room)


def open_settings(board, room):
    board.press("Settings")
    expect(board.root.get_by_role("button", name="Start a new game")).to_be_visible()
    assert_whole(board, room)


def seat(board, players, room):
    board.root.get_by_label("Players").select_option(label=str(players))
    expect(board.root.get_by_placeholder(f"Name of player {players}")).to_be_visible()
    assert_whole(board, room)


def settle_a_list_in_doubt(board, room):
    lines = ["Spellings for Friday", *(f"{word}: {'a meaning ' * 12}" for word in PETS), "owl, bat"]
    board.root.get_by_label("Or paste words").fill("\n".join([*lines, "Learn them <b>all</b>"]))
    expect(board.status).to_contain_text("Use the words in boxes")
    expect(board.status).not_to_contain_text("✓")
    assert_whole(board, room)
    word = partial(board.root.get_by_role, "button", exact=True)
    expect(word(name="cat", pressed=True)).to_be_visible()
    word(name="cat").click()
    word(name="Friday").click()
    expect(word(name="Friday", pressed=True)).to_be_visible()
    expect(board.root.get_by_role("button", name="Start a new game")).to_be_hidden()
    board.root.get_by_role("button", name="Use the words in boxes").dblclick()
    expect(board.status).to_contain_text("dog, eel, fox, friday, hen")
    assert_whole(board, room)


def test_in_jupyterlab(run):
    others = "guess.board(10**18, role='alternate'), guess.tree(), ghost.watch(), journey.watch()"
    window = run(
        "journey.board(difficulty=15, seed=1)",
        "ghost.board()",
        f"display({others}, journey.explore('cat'), journey.puzzle(size=3), ghost.explore())",
    )
    window.page.set_viewport_size(CHROMEBOOK)
    room = window.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"] - LESSON_BAR

    board, game = window.board(0), journey.Game(difficulty=15, seed=1)
    pay_for_hints(board, room)
    board.type("\n".join(game.graph.route(game.words, game.target)[1:]), then="You reached")
    expect(board.facts).to_contain_text("Shortest (15)")
    assert_whole(board, room)
    pay_for_hints(board, None)  # Two long routes and a hint make it grow.
    board.press("New game", then="You have")
    open_settings(board, room)
    settle_a_list_in_doubt(board, room)

    board = window.board(1)
    open_settings(board, room)
    seat(board, 4, room)
    seat(board, 10, None)
    board.press("Start a new game", then="starts")
    assert_whole(board, room)
    for number in range(2, 9):
        assert_whole(window.board(number), room)

    window.page.set_viewport_size({"width": 768, "height": 1024})  # A tablet.
    assert_whole(window.board(0))
    open_settings(window.board(1), None)


def test_in_present_which_shows_large_boards_and_no_code(lab, tmp_path):
    with presenting([sys.executable, "-m", "wordlab"], lab.browser, tmp_path) as window:
        expect(window.board().field).to_be_focused()
        window.board().press("Higher", then="Is it 75")
        for text in (window.board().status, window.page.get_by_text("Journey", exact=True)):
            assert text.evaluate("text => parseFloat(getComputedStyle(text).fontSize)") > 20
        assert "import" not in window.page.inner_text("body")

        def show(title):
            window.page.locator(".lm-TabBar-tab").get_by_text(title, exact=True).click()
            tab = window.page.locator(".widget-tab-contents > *").nth([*BOARDS].index(title))
            board = BoardOnPage(tab.locator(".wl-board"))
            return board, window.page.viewport_size["height"] - board.root.bounding_box()["y"]

        window.page.set_viewport_size(CHROMEBOOK)
        for title in ("Guess", "Decision tree", "Minimax", "Puzzle", "Search", "Quiz"):
            assert_whole(*show(title))
        board, room = show("Journey")
        window.page.keyboard.type("at\n")
        expect(board.status).to_contain_text("joins")
        pay_for_hints(board, room)
        open_settings(board, room)
        board, room = show("Ghost")
        open_settings(board, room)
        settle_a_list_in_doubt(board, room)
        seat(board, 4, room)
        window.page.set_viewport_size({"width": 1024, "height": 768})  # An old projector.
        assert_whole(*show("Ghost"))

        window.page.reload()
        expect(show("Journey")[0].facts).to_contain_text("Score")
        assert "at" in show("Journey")[0].words()
        assert window.problems == []
        window.page.close()
