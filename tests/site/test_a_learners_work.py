"""The shipped lessons on the site, at a Chromebook's size. Tests share a browser, in order."""

import csv
import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser import mishaps
from tests.walks.steps import answer
from tools.lite import CHROMEBOOK, LONG, Tab, device
from wordlab.course.copies import lessons

FIRST, SECOND = "01_binary_search.ipynb", "02_ghost_sets_and_tries.ipynb"
PINK = ".wl-page .jp-RenderedText[data-mime-type*=stderr]:visible"


@pytest.fixture(scope="module")
def browser(playwright, tmp_path_factory):
    with device(playwright, tmp_path_factory.mktemp("profile"), CHROMEBOOK) as opened:
        yield opened


@pytest.fixture(scope="module")
def first_tab(site, browser):
    return Tab(browser, site.address)


@pytest.fixture
def tab(first_tab):
    yield first_tab
    problems, first_tab.problems[:] = list(first_tab.problems), []
    assert problems == []


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


def try_out(tab, code):
    """Run it in the cell that the mishaps added, and give that cell."""
    scratch = tab.page.locator(".wl-is-scratch")
    scratch.get_by_role("textbox").first.click()
    tab.page.keyboard.press("ControlOrMeta+a")
    tab.page.keyboard.insert_text(code)
    tab.page.keyboard.press("Shift+Enter")
    return scratch.locator(".wl-output")


def front_button(tab, name):
    return tab.page.locator(".advice").get_by_role("button", name=name).click


def progress(tab):
    return tab.page.get_by_role("link", name="1. Binary search").get_by_role("img")


def test_the_first_board_waits_only_for_what_it_needs(site, tab):
    tab.open(FIRST).page.wait_for_selector(".wl-graph[aria-label]", timeout=LONG)
    assert not [path for path, _ in site.host.sent if re.search("/(numpy|rest)", path)]
    assert sum(size for _, size in site.host.sent) < 24 * 10**6


@pytest.mark.parametrize("mishap", mishaps.IN_ORDER)
def test_a_mishap(tab, mishap):
    mishap(tab)


def test_sources_are_there_for_what_shows_them(tab):
    expect(try_out(tab, "import json\njson.loads('{')")).to_contain_text("self.scan_once(s, idx)")
    expect(try_out(tab, "help(sorted)")).to_contain_text("Return a new list")
    shown = "from wordlab.exercises import *\nimport wordlab.guess.search as search\n"
    expect(try_out(tab, f"{shown}show_source(search.middle)")).to_contain_text("def middle")
    expect(try_out(tab, f"{shown}watch_code(reply, 66, 50)")).to_contain_text("secret == number")


def test_a_finished_progress_bar_leaves_no_strip(tab):
    slow = "from time import sleep\nfrom wordlab.common.progress import progress\n"
    output = try_out(tab, f"{slow}for _ in progress('abc', 'Waiting'): sleep(0.5)\nprint(6 * 7)")
    expect(output).to_contain_text("42")
    expect(tab.page.locator(PINK)).to_have_count(0)


@pytest.mark.parametrize("width", [360, 683])  # A phone, and a Chromebook at 200%.
def test_every_button_is_on_a_narrow_screen(tab, width):
    tab.page.set_viewport_size({"width": width, "height": 640 if width == 360 else 312})
    tab.page.get_by_text("More ▾").click()
    expect(tab.page.get_by_role("button", name="Download all my work")).to_be_in_viewport(ratio=1)
    tab.page.keyboard.press("Escape")
    for button in tab.page.locator("#wl-bar :is(a, button, summary):visible").all():
        expect(button).to_be_in_viewport(ratio=1)
    assert tab.page.locator("#wl-bar").bounding_box()["height"] < 55  # One row.
    tab.page.set_viewport_size(CHROMEBOOK["viewport"])


def test_a_lesson_keeps_its_name(tab):
    rename = f"jupyterapp.serviceManager.contents.rename('{FIRST}', 'Ada.ipynb').catch(String)"
    assert "A lesson keeps its name" in tab.page.evaluate(rename)


def test_a_lesson_that_was_changed_behind_the_page_is_put_aside(tab):
    behind = f"""async () => {{
        const {{contents}} = jupyterapp.serviceManager;
        const file = await contents.get("{FIRST}", {{content: true}});
        file.content.cells[0].source = "# Changed elsewhere";
        await new Promise((resolve) => setTimeout(resolve, 600));
        await contents.save("{FIRST}", {{...file, type: "file"}});
    }}"""
    tab.wait_until_saved()
    tab.page.evaluate(behind)
    tab.lesson.write("reply", f"{mishaps.REPLY}# Changed here.")
    expect(tab.notices).to_contain_text("also changed elsewhere")
    tab.notices.get_by_role("button", name="OK").click()
    tab.wait_until_saved()
    expect(tab.page.locator(".jp-Dialog")).to_have_count(0)


def test_a_second_tab_takes_the_lesson_over_with_nothing_lost(site, browser, tab):
    tab.page.get_by_label("What is your name?").fill("Ada")
    tab.page.keyboard.press("Enter")
    tab.lesson.write("reply", f"{mishaps.REPLY}# From the first tab.")
    second = Tab(browser, site.address).open(FIRST)
    expect(tab.page.get_by_text("now open in another tab")).to_be_visible()
    expect(second.lesson.editor("reply")).to_contain_text("From the first tab")
    second.lesson.wait_until_live()  # The learner's own work needs no button.
    second.lesson.check("narrow", f"{mishaps.NARROW}# From the second tab.")
    expect(second.page.locator("#wl-saved")).to_have_text("✓ Saved, not downloaded")
    second.page.get_by_role("link", name="Lessons").click()
    expect(progress(second)).to_have_attribute("aria-label", re.compile("^3 of "))
    expect(progress(second)).to_contain_text("✓✓")
    assert second.problems == []
    second.page.close()


def test_all_the_work_is_one_file_that_is_marked_and_opened_again(site, tab, downloads, terminal):
    tab.page.goto(site.address)
    expect(tab.page.locator("#reminder")).to_be_visible()
    file = tab.download(front_button(tab, "Download all my work"), downloads / "class")
    expect(tab.page.locator("#reminder")).to_be_hidden()
    assert file.name == "Ada - wordlab work.zip"
    with zipfile.ZipFile(file) as archive:
        [aside] = set(archive.namelist()) - {FIRST}
        assert b"Changed elsewhere" in archive.read(aside)
        code = str([cell["source"] for cell in json.loads(archive.read(FIRST))["cells"]])
        assert re.findall(r"From the (\w+) tab", code) == ["first", "second"]
    assert terminal(["mark", file.parent, "--csv", downloads / "marks.csv"])[0] == 0
    with (downloads / "marks.csv").open(encoding="utf-8-sig") as marks:
        [row] = csv.DictReader(marks)
    assert (row["reply"], row["narrow"]) == ("passed", "passed") and "Ada" in row.values()

    front_button(tab, "Clear my work")()
    answer(tab.page, "Delete all of Ada's work here?", "Delete it")
    expect(progress(tab)).to_have_attribute("aria-label", re.compile("^0 of "))
    kept = tab.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert not re.search("Ada|hints|narrow", kept)
    (downloads / "torn.zip").write_bytes(file.read_bytes()[:999])
    tab.give_file(front_button(tab, "Open a file"), downloads / "torn.zip")
    expect(tab.page.get_by_role("status")).to_contain_text("torn.zip is not a readable zip")
    tab.give_file(front_button(tab, "Open a file"), file)
    expect(progress(tab)).to_have_attribute("aria-label", re.compile("^3 of "))
    expect(tab.page.locator("#whose")).to_contain_text("This is Ada's work")


def test_an_opened_file_waits_for_its_button_and_a_fresh_copy_does_not(site, tab, downloads):
    tab.open(FIRST)
    expect(tab.lesson.editor("narrow")).to_contain_text("From the second tab")
    expect(tab.page.get_by_role("button", name="Run this notebook")).to_be_visible()

    (downloads / "torn.ipynb").write_text(json.dumps({"cells": 3}), encoding="utf-8")
    tab.give_file(lambda: tab.lesson.choose("Open a file"), downloads / "torn.ipynb")
    expect(tab.notices).to_contain_text("torn.ipynb is not a readable notebook")

    tab.lesson.choose("Fresh copy")
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Get a fresh copy").click()
    tab.wait_for_lesson().lesson.wait_until_live()
    expect(tab.lesson.editor("narrow")).not_to_contain_text("From the second tab")
    listing = "jupyterapp.serviceManager.contents.get('').then(({content}) => content)"
    assert sum("(until" in file["name"] for file in tab.page.evaluate(listing)) == 2


def test_an_older_file_replaces_nothing_unasked(tab, downloads):
    tab.lesson.write("reply", "# Newer than the zip.")
    tab.give_file(lambda: tab.lesson.choose("Open a file"), next(downloads.glob("class/*.zip")))
    with tab.page.expect_navigation():
        answer(tab.page, "The file has a different version", "Keep what is here")
    expect(tab.wait_for_lesson().lesson.editor("reply")).to_contain_text("Newer than the zip")
    expect(tab.notices).to_contain_text('the other is kept under "Your files"')


def test_a_second_learner_has_work_and_a_download_of_their_own(site, tab, downloads):
    page = tab.page
    tab.lesson.wait_until_live()
    tab.lesson.exercise("reply").get_by_text("Hint 1").click()
    page.get_by_role("button", name="Ada", exact=True).click()
    answer(page, "This is Ada's work", "I am someone else")
    page.get_by_role("dialog").get_by_label("What is your name?").fill("Bp")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab.wait_for_lesson().lesson.wait_until_live()
    expect(tab.lesson.editor("reply")).not_to_contain_text("Newer")
    expect(tab.lesson.exercise("reply").get_by_text("Hint 2")).to_be_hidden()
    tab.lesson.check("reply", f"{mishaps.REPLY}# Bo's.")
    page.get_by_role("link", name="Lessons").click()
    page.get_by_role("button", name="Not you?").click()
    answer(page, "This is Bp's work", "Correct my name")
    page.get_by_label("What is your name?").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.locator("#whose")).to_contain_text("This is Bo's work")
    file = tab.download(front_button(tab, "Download all my work"), downloads)
    with zipfile.ZipFile(file) as his, zipfile.ZipFile(next(downloads.glob("class/*"))) as hers:
        assert (file.name, his.namelist()) == ("Bo - wordlab work.zip", [FIRST])
        bo, ada = (json.loads(each.read(FIRST))["metadata"]["wordlab"] for each in (his, hers))
    assert bo["learner"] == "Bo" and bo["learner_id"] != ada["learner_id"]
    assert "hints" not in bo["record"]

    tab.give_file(front_button(tab, "Open a file"), next(downloads.glob("class/*.zip")))
    answer(page, "The file has a different version", "Use the file's")
    expect(page.locator("#whose")).to_contain_text("This is Ada's work")
    listed = "Object.entries(localStorage).find(([key]) => key.endsWith(':learners'))[1]"
    assert [each["name"] for each in json.loads(page.evaluate(listed))] == ["Ada", "Bo"]


def test_work_from_home_finds_its_learner_whoever_was_here_last(tab, downloads):
    page, notebook = tab.page, json.loads(lessons()[SECOND].replace(b"    ...", b"    pass"))
    notebook["metadata"]["wordlab"] |= {"learner": "bo", "learner_id": "b" * 32}
    (downloads / f"bo - {SECOND}").write_text(json.dumps(notebook), encoding="utf-8")
    tab.give_file(front_button(tab, "Open a file"), downloads / f"bo - {SECOND}")
    answer(page, "Are both yours?", "Yes, both are mine")
    expect(page.locator("#whose")).to_contain_text("This is bo's work")
    file = tab.download(front_button(tab, "Download all my work"), downloads / "both")
    assert sorted(zipfile.ZipFile(file).namelist()) == [FIRST, SECOND]

    page.get_by_role("button", name="Not you?").click()
    answer(page, "This is bo's work", "Correct my name")
    page.get_by_label("What is your name?").fill("ADA")
    page.keyboard.press("Enter")
    answer(page, "Someone here has that name", "Cancel")
    expect(page.locator("#whose")).to_contain_text("This is bo's work")


@pytest.mark.long
def test_one_press_runs_all_that_came_in_one_file(site, tab, downloads):
    tab.page.goto(site.address)
    stamp = {"learner": "Cy", "learner_id": "c" * 32}
    with zipfile.ZipFile(downloads / "cy.zip", "w") as archive:
        for name in (FIRST, SECOND):
            notebook = json.loads(lessons()[name].replace(b"    ...", b"    pass"))
            notebook["metadata"]["wordlab"] |= stamp
            archive.writestr(name, json.dumps(notebook))
    tab.give_file(front_button(tab, "Open a file"), downloads / "cy.zip")
    expect(tab.page.locator("#whose")).to_contain_text("This is Cy's work")
    tab.open(FIRST).page.get_by_role("button", name="Run this notebook").click()
    tab.lesson.wait_until_live()
    tab.open(SECOND).lesson.wait_until_live()


def test_with_the_host_gone_a_lesson_that_was_never_opened_plays(site, tab):
    tab.open(FIRST).wait_until_kept()
    site.host.gone = True
    tab.page.goto(site.address)
    expect(tab.page.get_by_text("now work here with no network")).to_be_visible()
    tab.page.get_by_role("link", name="4. Word Journey").click()
    tab.wait_for_lesson().lesson.wait_until_live()
    tab.board(0).type("at", then="joins")
    expect(tab.page.locator(PINK)).to_have_count(0)
