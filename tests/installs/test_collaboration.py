"""With jupyter-collaboration, it is the server that saves a lesson, and not its page."""

import time

import nbformat
from playwright.sync_api import expect, sync_playwright

from tests.our_course import COURSE
from tests.walks.computer import Computer
from tests.walks.steps import (
    START_PAGE,
    answer,
    expect_first_exercise_passed,
    expect_page,
    give_name,
    link_to,
    pass_first_exercise,
)
from tools.lab import BoardOnPage, LessonOnPage

FIRST = COURSE[0]


def wait_until_saved(file, text):
    for _ in range(300):
        if text in file.read_text(encoding="utf-8"):
            return
        time.sleep(0.1)
    raise AssertionError(f"{file.name} never held {text}")


def test_a_save_by_the_server_is_not_taken_for_a_strangers_file(checkout, install, tmp_path):
    programs = install(checkout, "jupyter-collaboration")
    with sync_playwright() as playwright:
        computer = Computer(playwright, tmp_path, [programs / "wordlab"])
        with computer.using() as page:
            expect_page(page, START_PAGE)
            give_name(page, "Ada")
            link_to(page, FIRST).click()
            expect_page(page, FIRST.title)
            board = BoardOnPage(page.locator(".wl-board").first)
            board.type("37", then="37")
            pass_first_exercise(page, FIRST)
            LessonOnPage(page).write("narrow", "# Half done.")
            wait_until_saved(next(computer.desk.rglob(FIRST.name)), "Half done")
            page.wait_for_timeout(3000)  # For the page to hear of it.
            expect_first_exercise_passed(page, FIRST)
            expect(board.status).to_contain_text("37")
            page.reload()
            expect_first_exercise_passed(page, FIRST)

        with computer.using() as page:
            answer(page, "Who is working?", "Go on as Ada")
            expect_page(page, START_PAGE)
            link_to(page, FIRST).click()
            expect_first_exercise_passed(page, FIRST)
            expect(LessonOnPage(page).editor("narrow")).to_contain_text("Half done")

            # A file that really is replaced still waits for its button.
            file, evidence = next(computer.desk.rglob(FIRST.name)), tmp_path / "it-ran"
            notebook = nbformat.read(file, 4)
            for cell in (each for each in notebook.cells if each.cell_type == "code"):
                cell.source = f"open({str(evidence)!r}, 'a').close()"
            nbformat.write(notebook, file)
            expect(page.get_by_role("button", name="Run this notebook")).to_be_visible()
            page.reload()
            expect(page.get_by_role("button", name="Run this notebook")).to_be_visible()
            assert not evidence.exists()
