"""A teacher follows docs/course.md, publishes the course, and a learner checks its own exercise."""

import pytest
from playwright.sync_api import expect

from tests.course.editing import follow_the_guide
from tools.lite import CHROMEBOOK, Tab, device
from wordlab.cli import main

pytestmark = pytest.mark.long

SWAPS = "def swap_next(items, place):\n    items.insert(place, items.pop(place + 1))"


@pytest.fixture(scope="module")
def site_options(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher") / "our course"
    assert main(["course", str(folder)]) == 0
    follow_the_guide(folder)
    return ["--course", folder]


def test_the_site_follows_the_course(site, playwright, tmp_path):
    assert not list(site.folder.rglob("*.lesson"))  # The solutions go only to Python.
    with device(playwright, tmp_path, CHROMEBOOK) as browser:
        tab = Tab(browser, site.address)
        tab.page.goto(site.address)
        links = tab.page.locator(".notebooks").first.get_by_role("link")
        expect(links).to_contain_text(["", "1. Binary", "2. Ghost", "4. Word", "9. Bubble sort"])
        expect(links).to_have_count(5)

        links.last.click()
        tab.wait_for_lesson().lesson.wait_until_live()
        expect(tab.page.locator(".wl-page")).to_contain_text("How many swaps do 9B need")
        tab.lesson.check("swap_next", "def swap_next(items, place):\n    x = 1", "failed")
        tab.lesson.check("swap_next", SWAPS)
        expect(tab.lesson.tally).to_have_text("1 of 2 passed")

        tab.page.get_by_role("link", name="Lessons").click()
        expect(links.last.get_by_role("img")).to_have_attribute("aria-label", "1 of 2 passed")
        links.nth(2).click()
        tab.wait_for_lesson().lesson.wait_until_live()
        expect(tab.page.locator(".wl-page")).to_contain_text("In 9B, each loss costs a letter.")
        expect(tab.lesson.mark("next_player")).to_have_count(0)
        assert tab.problems == []
