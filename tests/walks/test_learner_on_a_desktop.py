from playwright.sync_api import expect

from tests.our_course import COURSE
from tests.walks.steps import (
    START_PAGE,
    answer,
    choose_lesson,
    expect_first_exercise_passed,
    expect_page,
    give_name,
    link_to,
    start_as_someone_else,
    tour,
)
from tools.lab import BoardOnPage, LessonOnPage
from wordlab.course.learners import stamp_of


def test_every_lesson_today_and_their_work_tomorrow(computer):
    first, third = COURSE[0], COURSE[2]
    with computer.using() as page:
        expect_page(page, START_PAGE)
        give_name(page, "Ada")
        BoardOnPage(page.locator(".wl-board").first).press("Higher", then="Is it 75")
        tour(page)
        expect(page.locator(".wl-status").first).to_contain_text("Is it 75")  # The game waited.

        choose_lesson(page, "Start here")  # Where they are already.
        page.keyboard.type("ddx")
        expect_page(page, START_PAGE)
        link_to(page, third).dblclick()
        expect_first_exercise_passed(page, third)
        page.reload()
        expect_first_exercise_passed(page, third)
        expect(page.locator("#wl-saved")).not_to_have_text("Saving…")

    with computer.using() as page:
        start_as_someone_else(page, "Bo")
        expect(page.get_by_role("button", name="Bo", exact=True)).to_be_visible()
        expect_page(page, START_PAGE)
        link_to(page, first).click()
        expect_page(page, first.title)
        expect(LessonOnPage(page).tally).to_have_text("0 of 5 passed")
        page.get_by_role("button", name="Bo", exact=True).click()
        answer(page, "This is Bo's work", "I am someone else")
        page.get_by_role("dialog").get_by_label("What is your name?").fill("Bo")
        page.keyboard.press("Enter")
        answer(page, "Are you Bo", "No, I have the same name")
        page.get_by_role("dialog", name="has that name").get_by_role("textbox").fill("Bo Li")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Bo Li", exact=True).click()
        answer(page, "This is Bo Li's work", "Go on as Bo")
        page.get_by_role("button", name="Bo", exact=True).click()
        answer(page, "This is Bo's work", "I am someone else")
        page.get_by_role("dialog").get_by_label("What is your name?").fill("ada")
        page.keyboard.press("Enter")
        answer(page, "Are you Ada", "Yes, that is me")
        expect_first_exercise_passed(page, first)
        choose_lesson(page, "Start here")
        expect_page(page, START_PAGE)
        expect(page.get_by_role("button", name="Ada", exact=True)).to_be_visible()
        link_to(page, first).click()
        expect_first_exercise_passed(page, first)
        choose_lesson(page, "3. Ghost")
        expect_first_exercise_passed(page, third)

        # Jupyter would start a Python tomorrow for each tab that was left open behind.
        LessonOnPage(page).choose("Show the plain notebook")
        expect(page.get_by_role("tab", name=".ipynb")).to_have_text([third.name])
        page.get_by_role("listitem", name=first.name).dblclick()
        page.get_by_role("tabpanel", name=first.name).get_by_text("Lesson view").click()
        expect_first_exercise_passed(page, first)

    stamps = [stamp_of(path) for path in computer.desk.rglob(first.name)]
    assert sorted(each["learner"] for each in stamps) == ["Ada", "Bo", "Bo Li"]
    assert len({each["learner_id"] for each in stamps}) == 3
