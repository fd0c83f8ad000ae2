"""A teacher follows docs/course.md, tries the result as a learner, and marks what that gives."""

import csv
from contextlib import contextmanager

import nbformat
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
    project_a_search,
)

FIRST = COURSE[0]
EDIT, PREVIEW = "course my-course --edit", "lab preview --course my-course"


def reword(page, file, word, sentence):
    """As the guide says: double-click, type, and save."""
    before = nbformat.read(file, 4).cells
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    page.get_by_role("listitem", name=file.name).dblclick()
    text = page.get_by_role("tabpanel", name=file.name).locator(".jp-MarkdownOutput").first
    expect(page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible()
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    box = text.evaluate(WORD_BOX, word)
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.keyboard.type(sentence, delay=30)
    page.keyboard.press("ControlOrMeta+s")
    expect(page.get_by_text("Saving completed")).to_be_visible()
    before[0].source = before[0].source.replace(word, word + sentence, 1)
    assert [cell.source for cell in nbformat.read(file, 4).cells] == [c.source for c in before]


WORD_BOX = """(text, word) => {
    const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT), range = new Range();
    while (!walker.nextNode().data.includes(word));
    const start = walker.currentNode.data.indexOf(word);
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + word.length);
    return range.getBoundingClientRect().toJSON();
}"""


@contextmanager
def preview(page):
    with page.expect_popup() as popup:
        page.locator(".jp-mod-active .wl-cell-bar:visible").get_by_text("Preview").click()
    yield popup.value
    popup.value.close()


def test_a_course_is_edited_previewed_twice_and_marked(computer):
    assert "Wrote a course" in computer.run("course my-course")
    lesson = computer.desk / "my-course" / FIRST.name
    with computer.using(EDIT) as page:
        reword(page, lesson, "search", " and a mixed bag, 123")
        with preview(page) as shown:
            expect_page(shown, "1. Binary search and a mixed bag, 123")
            pass_first_exercise(shown, FIRST)
            expect(shown.locator("#wl-saved")).to_have_text("✓ Saved")

        bar = page.locator(".jp-mod-active .wl-cell-bar:visible")
        page.keyboard.press("Escape")
        bar.get_by_role("button", name="+ Note").dblclick()
        expect(bar).to_contain_text("Learners do not get this")
        page.keyboard.type("Bring string.")
        bar.get_by_role("button", name="+ Written question").click()
        expect(bar).to_contain_text("Learners get this")
        page.keyboard.type("\n\nAnswer: a piece of cake")
        expect(bar).to_contain_text("Who gets this?")
        with preview(page) as shown:
            expect(shown.locator("body")).to_contain_text('it says "Answer: a piece of cake"')
        bar.get_by_role("button", name="Learners", exact=True).click()
        expect(bar).to_contain_text("Learners get this")
        with preview(page) as shown:
            expect_page(shown, FIRST.title)
            expect(shown.locator("#wl-view")).to_contain_text("a piece of cake")
            expect(shown.locator("#wl-view")).not_to_contain_text("Bring string")
    assert "no problems" in computer.run("course my-course")

    with computer.using(PREVIEW) as page:
        expect_page(page, START_PAGE)
        give_name(page, "Ada")
        link_to(page, FIRST).click()
        expect_page(page, "a mixed bag")
        pass_first_exercise(page, FIRST)
        expect_first_exercise_passed(page, FIRST)
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").click()
        download.value.save_as(computer.desk / "hand-ins" / download.value.suggested_filename)
        expect(page.locator("#wl-saved")).to_have_text("✓ Saved")

    computer.run("mark hand-ins --course my-course")
    with (computer.desk / "marks.csv").open(encoding="utf-8-sig") as file:
        [row] = csv.DictReader(file)
    assert (row["learner"], row["points"], row["out_of"]) == ("Ada", "1", "5")

    lesson.write_text(lesson.read_text("utf-8").replace("mixed bag", "bag of tricks"), "utf-8")
    with computer.using(PREVIEW) as page:  # There is work in the preview now, so it is kept.
        answer(page, "Who is working?", "Go on as Ada")
        expect_page(page, "Before you start")
        page.get_by_role("link", name="Go to the lessons").click()
        expect_page(page, START_PAGE)
        link_to(page, FIRST).click()
        expect_first_exercise_passed(page, FIRST)


def test_the_projector_in_a_dark_room_saves_games_in_the_teachers_folder(computer):
    with computer.using("present --theme=dark") as page:
        project_a_search(page)
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        page.get_by_role("tab", name="Journey").click()
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.locator(".wl-status:visible")).to_contain_text("Saved to journey.json")
    assert {path.name for path in computer.desk.iterdir()} == {"journey.json", "wordlab"}
