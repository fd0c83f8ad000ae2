from playwright.sync_api import expect

from tests.our_course import COURSE
from tests.walks.steps import (
    START_PAGE,
    expect_first_exercise_passed,
    expect_page,
    give_name,
    link_to,
    pass_first_exercise,
    project_a_search,
)
from tools.lab import LessonOnPage
from tools.lite import TABLET

FIRST, FOURTH = COURSE[0], COURSE[3]


def go_home(page):
    page.locator("#wl-view").get_by_role("link", name="Lessons").click()
    expect(page.get_by_role("heading", name="wordlab", exact=True)).to_be_visible()


def test_two_lessons_today_and_a_tablet_tomorrow(computer):
    serve = f"site wordlab-site --serve --port {computer.port}"
    with computer.using(serve) as page:
        page.get_by_role("link", name=START_PAGE).click()
        expect_page(page, START_PAGE)
        give_name(page, "Ada")
        link_to(page, FIRST).click()
        expect_page(page, FIRST.title)
        pass_first_exercise(page, FIRST)
        go_home(page)
        expect(link_to(page, FIRST).get_by_role("img")).to_have_accessible_name("1 of 6 passed")
        link_to(page, FOURTH).dblclick()
        expect_page(page, FOURTH.title)
        pass_first_exercise(page, FOURTH)
        go_home(page)
        page.get_by_role("link", name="Projector").click()
        project_a_search(page)
        go_home(page)

    with computer.running(serve) as address, computer.browsing(address, TABLET) as window:
        page, lesson = window.page, LessonOnPage(window.page)
        link_to(page, FIRST).tap()
        expect_first_exercise_passed(page, FIRST)
        expect(page.get_by_role("button", name="Ada", exact=True)).to_be_visible()
        lesson.mark("narrow").tap()
        gap = lesson.exercise("narrow").locator(".cm-line").last
        box = gap.bounding_box()
        for _ in range(2):  # With the editor's focus elsewhere, and then with it there.
            page.touchscreen.tap(box["x"] + 58, box["y"] + box["height"] / 2)
            page.wait_for_timeout(400)
            page.keyboard.type("found = []")
            expect(gap).to_have_text("    found = []")
            lesson.press("narrow", "Reset")
            page.keyboard.press("End")
