from playwright.sync_api import expect

from tests.our_course import COURSE
from tests.walks.steps import (
    START_PAGE,
    answer,
    expect_first_exercise_passed,
    expect_page,
    give_name,
    link_to,
    pass_first_exercise,
    play_the_challenge,
    project_a_search,
    project_the_class,
    start_as_someone_else,
)
from tools.lab import LessonOnPage
from tools.lite import TABLET

FIRST, FOURTH = COURSE[0], COURSE[3]


def go_home(page):
    page.locator("#wl-view").get_by_role("link", name="Lessons").click()
    expect(page.get_by_role("heading", name="wordlab", exact=True)).to_be_visible()


def test_two_lessons_today_and_a_tablet_tomorrow(computer):
    serve = f"site wordlab-site --route gcse --serve --port {computer.port}"
    with computer.using(serve) as page:
        page.get_by_role("link", name=START_PAGE).click()
        expect_page(page, START_PAGE)
        give_name(page, "Ada")
        link_to(page, FIRST).click()
        expect_page(page, FIRST.title)
        pass_first_exercise(page, FIRST)
        go_home(page)
        expect(link_to(page, FIRST).get_by_role("img")).to_have_accessible_name("1 of 5 passed")
        link_to(page, FOURTH).dblclick()
        expect_page(page, FOURTH.title)
        pass_first_exercise(page, FOURTH)
        expect(LessonOnPage(page).tally).to_have_text("1 of 2 passed")
        page.get_by_role("button", name="Next: 6. How fast?").dblclick()
        expect_page(page, "6. How fast?")
        page.get_by_role("button", name="Next: testing").click()
        expect(page.get_by_role("heading", name="Sitting 4")).to_be_in_viewport()
        go_home(page)
        expect(page.get_by_role("link", name="3. Ghost")).to_have_count(0)

    with computer.running(serve) as address, computer.browsing(address, TABLET) as window:
        page, lesson = window.page, LessonOnPage(window.page)
        start_as_someone_else(page, "Bo")
        expect(link_to(page, FIRST).get_by_role("img")).to_have_accessible_name("0 of 5 passed")
        page.get_by_text("A link to each sitting").tap()
        link = page.get_by_role("link", name="1.2 binary search").evaluate("link => link.href")
        page.goto(f"{link}&code=9B")  # As from a teacher's message.
        answer(page, "Who is working?", "Go on as Ada")
        expect(page.get_by_role("button", name="Sitting 2")).to_have_attribute(
            "aria-current", "page", timeout=60_000
        )
        expect_first_exercise_passed(page, FIRST)
        expect(page.locator("#wl-name")).to_have_text("Ada")
        page.get_by_role("navigation", name="Next and back").get_by_text("◂ Back").tap()
        lesson.mark("narrow").tap()
        gap = lesson.exercise("narrow").locator(".cm-line").last
        for _ in range(2):  # With the editor's focus elsewhere, and then with it there.
            gap.tap(position={"x": 58, "y": gap.bounding_box()["height"] / 2})
            page.wait_for_timeout(400)
            page.keyboard.type("found = []")
            expect(gap).to_have_text("    found = []")
            lesson.press("narrow", "Reset")
            page.keyboard.press("End")

        page.get_by_role("button", name="Sitting 3").tap()
        lesson.check("keep_secret", FIRST.tasks[-1].solution)
        game = page.locator(".wl-console")
        game.get_by_role("textbox").fill("0")
        page.keyboard.press("Enter")
        expect(game.locator("pre")).to_have_text("Your guess: 0 higher Your guess:")

        line = play_the_challenge(page, "500", "250")
        assert line.startswith("wordlab/guess/9b/Ada/")
        go_home(page)
        page.get_by_role("link", name="Projector").tap()
        project_a_search(page)
        project_the_class(page, f"10:42 Ada: {line}\n10:43 {line.replace('Ada', 'Eve')}")
