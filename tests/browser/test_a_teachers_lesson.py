"""A teacher's own lesson in the lesson view: its pictures, a cell that asks, and its key."""

import base64
import re

import pytest
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as text
from playwright.sync_api import expect

from tests.course.test_who_gets_what import CHECK, DOT, SOLUTION, lesson
from tools.lab import LessonOnPage, running_lab


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    pasted = text('<img src="attachment:tree.png" width=200> ![a](<img/two words.png>)')
    pasted.attachments = {"tree.png": {"image/png": DOT}}
    cells = [text("## Teacher's notes\nBring string."), pasted, code("%run tools.py")]
    cells += [code('age = int(input("Age? "))'), code("print('Next year:', age + 1)")]
    cells += [text("## Exercise"), code(SOLUTION), code(CHECK), code("print('Twice:', double(21))")]
    cells += [text("Why? [1]"), text("**Your answer:**"), text("**Teacher's mark scheme.** As so.")]
    files = {"img/two words.png": base64.b64decode(DOT), "tools.py": "print('Tools ran.')"}
    course = lesson(tmp_path_factory.mktemp("teacher"), *cells, files=files)
    with running_lab(tmp_path_factory.mktemp("lab"), f"--course={course}", "--solutions") as made:
        yield made


def test_pictures_show_and_a_cell_that_asks_is_played(lab):
    window = lab.open("01_doubling.ipynb")
    view = window.page.locator("#wl-view")
    expect(view).to_contain_text("Tools ran.", timeout=60_000)
    for picture in (view.locator(".wl-is-text img").nth(place) for place in (0, 1)):
        expect(picture).to_have_js_property("naturalWidth", 1)
    view.locator(".wl-console").get_by_role("textbox").fill("14")
    window.page.keyboard.press("Enter")
    expect(view.locator(".wl-console")).to_contain_text("The program has ended.")
    view.locator(".wl-is-code", has_text="Next year").get_by_role("button", name="Run").click()
    expect(view).to_contain_text("Next year: 15")
    # Jupyter puts a picture on the page before it has looked up its address.
    assert [each for each in window.problems if not re.search("tree.png|words.png", each)] == []
    lab.close(window)


def test_a_walkthrough_of_the_key_shows_an_answer_only_when_asked(lab):
    window = lab.open("solutions/01_doubling.ipynb")
    page, view = window.page, window.page.locator("#wl-view")
    LessonOnPage(page).wait_until_live()
    LessonOnPage(page).choose("Walk through it")
    seen = ""
    for _ in range(6):
        seen += view.inner_text()
        page.keyboard.press("PageDown")
    assert "Twice: 42" in seen and "def double(n):" in seen
    assert not [each for each in ("Bring string", "2 * n", "As so") if each in seen]
    page.keyboard.press("PageUp")
    for button, answer in [("Show the answer", "2 * n"), ("Show the mark scheme", "As so")]:
        page.get_by_role("button", name=button).click()
        expect(view).to_contain_text(answer, use_inner_text=True)
    lab.close(window)
