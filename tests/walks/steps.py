"""What a learner does, wherever the lessons are."""

import re

from playwright.sync_api import expect

from tests.our_course import COURSE
from tools.lab import LessonOnPage

START_PAGE = "Start here: three games"


def expect_page(page, title):
    """That page is in front and alive, with no question in its way."""
    expect(page.locator("#wl-view h1").first).to_contain_text(title, timeout=60_000)
    LessonOnPage(page).wait_until_live()
    expect(page.locator(".jp-Dialog, .wl-dialog, #wl-stranger")).to_have_text([])


def link_to(page, lesson):
    return page.get_by_role("link", name=re.compile(rf"^{lesson.number}\. ")).first


def choose_lesson(page, name):
    page.get_by_text("☰ Lessons").click()
    page.locator(".wl-menu").get_by_role("button", name=name).click()


def give_name(page, name):
    page.get_by_label("What is your name?").click()
    page.keyboard.type(f"{name}\n")


def answer(page, question, choice):
    """Of a question that covers the page. It is double-clicked, as many learners would."""
    page.get_by_role("dialog", name=question).get_by_role("button", name=choice).dblclick()


def start_as_someone_else(page, name):
    answer(page, "Who is working?", "I am someone else")
    expect(page.get_by_role("dialog").get_by_label("What is your name?")).to_be_focused()
    page.keyboard.type(f"{name}\n")


def pass_first_exercise(page, lesson):
    task = lesson.tasks[0]
    LessonOnPage(page).check(task.name, task.solution)


def expect_first_exercise_passed(page, lesson):
    expect_page(page, lesson.title)
    expect(LessonOnPage(page).tally).to_have_text(f"1 of {len(lesson.core)} passed")


def tour(page, lessons=COURSE):
    """On a Jupyter server: from the start page to each lesson, to a passed exercise, and back."""
    expect_page(page, START_PAGE)
    for lesson in lessons:
        link_to(page, lesson).click()
        expect_page(page, lesson.title)
        pass_first_exercise(page, lesson)
        choose_lesson(page, "Start here")
        expect_page(page, START_PAGE)


def project_a_search(page):
    """On the projector, with no click in a board: play, and step through a search of one's own."""
    status = page.locator(".wl-status:visible")
    expect(page.locator(".wl-entry input:visible")).to_be_focused(timeout=120_000)
    page.keyboard.type("h\n")
    expect(status).to_contain_text("Is it 75")
    page.get_by_role("tab", name="Search").dblclick()
    expect(page.get_by_placeholder("Two words")).to_be_focused(timeout=120_000)
    page.keyboard.type("cold to warm\n")
    expect(page.locator(".wl-headline:visible")).to_have_text("cold → warm")
    page.get_by_title("Algorithm").select_option("A*")
    expect(page.get_by_placeholder("Two words")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(status).to_contain_text('Visit "cold" (estimate 0 + 4 = 4)')
    page.get_by_role("tab", name="Guess").click()
    expect(status).to_contain_text("Is it 75")


def play_the_challenge(page, *typed):
    """In lesson 1. Gives the line that its Copy button copies."""
    board = page.locator(".wl-board", has_text="Challenge: Guess the Number")
    board.scroll_into_view_if_needed()
    for text in typed:
        board.get_by_role("textbox").first.fill(text)
        page.keyboard.press("Enter")
    expect(board.locator(".wl-facts")).to_contain_text("Tries in all2")
    board.get_by_role("button", name="Time is up").dblclick()
    board.get_by_role("button", name="Copy").click()
    expect(board.get_by_role("button", name="✓ Copied")).to_be_visible()
    return board.get_by_label("Your line").input_value()


def project_the_class(page, chat):
    status = page.locator(".wl-status:visible")
    page.get_by_role("tab", name="Class").click()
    page.get_by_placeholder("Paste their lines").click()
    page.keyboard.insert_text(chat)
    expect(status).to_contain_text("(Eve), damaged")
    page.keyboard.press("ArrowRight")
    expect(status).to_contain_text("Half of you have")
    page.get_by_role("button", name="End").click()
    expect(status).to_contain_text("Well played, Ada")
    page.get_by_title("A sample class").select_option("Bots: Guess the Number")
    expect(status).to_contain_text("Press Next")
    for _ in range(7):
        page.keyboard.press("PageDown")
    expect(page.locator(".wl-headline:visible")).to_have_text("Guess 7")
