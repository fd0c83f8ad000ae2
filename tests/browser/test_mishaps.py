"""What a beginner does by accident, and what a board shows when its kernel has gone."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.long

QUESTION = "from wordlab.exercises import *\npredict('doubling')"


def double_click(board, name):
    """Slowly enough that the board has changed under the pointer."""
    mouse = board.root.page.mouse
    before = board.status.inner_text()
    board.root.get_by_role("button", name=name).hover()
    for count in (1, 2):
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        expect(board.status).not_to_have_text(before)


def test_a_double_click_is_one_press_and_browsing_a_menu_is_no_choice(run):
    window = run("guess.board()", "ghost.watch(['cat', 'cows'])", "journey.board(seed=1)")
    board, keyboard = window.board(0), window.page.keyboard
    board.root.get_by_role("button", name="Higher").dblclick()
    double_click(board, "Correct")
    board.type("x", then="This round is over")
    expect(board.headline).to_have_text("It was 75")
    double_click(board, "Next round")
    board.type("c", then="Your number was 50!")

    stepper = window.board(1)
    stepper.root.get_by_role("button", name="Loses").dblclick()
    stepper.press("End", then="Predict first")
    expect(stepper.facts).to_contain_text("1 of 6")

    board = window.board(2)
    board.root.locator("select").focus()
    for key in ["ArrowDown"] * 3 + ["ArrowUp", "Enter"]:
        keyboard.press(key)
    expect(board.status).to_contain_text("(difficulty 5)")
    expect(board.field).to_be_focused()
    board.press("Undo", then='Undone. Reach "chi"')


def test_shift_enter_moves_on_and_keeps_the_game(run):
    window = run("journey.board(seed=1)", "'the next cell'")
    board = window.board()
    board.type("at", then="joins")
    window.page.keyboard.press("Shift+Enter")
    expect(window.page.locator(".jp-Cell.jp-mod-active")).to_contain_text("the next cell")
    board.type("cat", then='"cat" joins "at"')


def test_a_word_is_drawn_before_python_answers_and_goes_if_python_refuses(run):
    refuse_slowly = "lambda _: (time.sleep(2), board.game.play('qq'))"
    window = run(
        f"import time\nboard = journey.board(seed=1)\nboard._entered = {refuse_slowly}\nboard"
    )
    board, page = window.board(), window.page
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    note = "(_, {content}) => { globalThis.ready ||= content.data?.state?.ready?.text === 'at' }"
    page.evaluate(f"{kernel}.iopubMessage.connect({note})")
    board.field.fill("at")
    page.wait_for_function("globalThis.ready")
    assert board.words() == ["a"]
    board.field.press("Enter")
    assert board.words() == ["a", "at"]
    expect(board.status).to_contain_text("qq")
    assert board.words() == ["a"]


def test_a_board_says_when_python_is_slow_restarted_or_gone(run):
    slow = "import time\nslow = guess.board()\nslow._entered = lambda _: time.sleep(2)\nslow"
    window = run(slow, QUESTION, "hints('narrow')")
    page, board = window.page, window.board()
    lines, stills = page.locator(".wl-status"), page.locator(".wl-stand-in")
    expect(lines).to_have_count(3)
    expect(stills.first).to_be_hidden()
    board.type("h")
    expect(page.locator(".wl-busy")).to_have_count(1)
    expect(page.locator(".wl-busy")).to_have_count(0)

    session = "jupyterapp.shell.currentWidget.sessionContext"
    page.evaluate(f"{session}.restartKernel()")
    expect(lines).to_contain_text(["Python was restarted"] * 3)
    expect(board.field).to_be_disabled()

    window.command("docmanager:save")
    page.reload()
    expect(stills.first.locator("img")).to_be_visible()
    expect(stills.last).to_be_visible()
    expect(stills.last).to_contain_text("Run All Cells")
    assert "model not found" not in page.inner_text(".jp-Notebook")

    window.run_all()
    board = window.board()
    board.press("Higher", then="Is it 75")
    expect(stills.first).to_be_hidden()
    page.evaluate(f"{session}.shutdown()")
    board.press("Higher", then="If it has stopped, choose Run")
    from_ipywidgets = re.compile("model not found|Cannot send")
    window.problems[:] = [each for each in window.problems if not from_ipywidgets.search(each)]
