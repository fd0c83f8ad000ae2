import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from tools.lab import LessonOnPage, Window

pytestmark = pytest.mark.long


def test_wordlab_opens_on_three_live_games(lab):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{lab.address}/api/contents")
    window = Window(lab.browser)
    window.page.goto(f"{lab.address}/?token={lab.token}")
    LessonOnPage(window.page).wait_until_live()
    room = window.page.locator(".wl-page").bounding_box()
    for number, move, answer in [(0, "c", "was 50!"), (1, "j", "perfect made"), (2, "at", "joins")]:
        board = window.board(number)
        board.type(move, then=answer)
        box = board.root.bounding_box()
        assert box["height"] <= room["height"] and box["width"] <= room["width"]
    assert window.problems == []
    lab.close(window)


def test_a_question_answers_and_hints_open_one_at_a_time(run):
    page = run("from wordlab.exercises import *\npredict('doubling')", "hints('narrow')").page
    page.get_by_role("button", name="14", exact=True).click()
    expect(page.locator(".wl-status").first).to_contain_text(
        "Not quite. That is how counting up grows."
    )
    expect(page.get_by_text("Hint 2 of 3").first).to_be_hidden()
    page.get_by_text("Hint 1 of 3").first.click()
    expect(page.get_by_text("Hint 2 of 3").first).to_be_visible()
    expect(page.get_by_text("Hint 3 of 3").first).to_be_hidden()
