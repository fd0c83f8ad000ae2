"""A teacher's week at the desk, by clicks and keys. The tests share a browser, in order."""

import csv
import json
import zipfile

import pytest
from playwright.sync_api import expect

from tests.classroom.a_week import NAMES, download
from tests.classroom.handing_in import notebook, write
from tests.our_course import solution
from tools.lite import LONG, Tab, device
from wordlab.exercises.challenges.gathering import sample_class


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    names = "Nom;Prénom\n" + "\n".join(";".join(n.split()[::-1]) for n in NAMES.splitlines())
    week = {"in.zip": download(), "later/in.zip": download("I changed it."), "9b.csv": names}
    return write(tmp_path_factory.mktemp("teacher"), week)


@pytest.fixture(scope="module")
def first_tab(site, playwright, tmp_path_factory):
    with device(playwright, tmp_path_factory.mktemp("profile")) as browser:
        yield Tab(browser, site.address)


@pytest.fixture
def tab(first_tab):
    yield first_tab
    problems, first_tab.problems[:] = list(first_tab.problems), []
    assert [each for each in problems if not each.startswith("dialog: Delete every")] == []


@pytest.fixture
def slow_laptop(tab):
    """Each page comes long after the keys that follow it."""
    tab.page.evaluate("""() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (...given) {
            setTimeout(() => post.apply(this, given), 300);
        };
        window.speedUp = () => { Worker.prototype.postMessage = post; };
    }""")
    yield
    tab.page.evaluate("speedUp()")


def press(tab, name):
    return tab.page.get_by_role("button", name=name).first.click


def turn_to(tab, name):
    (link := tab.page.locator("nav").get_by_role("link", name=name)).click()
    expect(link).to_have_attribute("aria-current", "page")


def wait_for(tab, learners):
    expect(tab.page.locator("#progress")).to_have_text(f"✓ {learners} marked", timeout=LONG)


def test_from_the_link_to_a_marked_class(site, tab, files):
    page = tab.page
    page.goto(site.address)
    page.get_by_role("link", name="The teacher's desk").click()
    expect(page.get_by_text("Drop the class's hand-ins here")).to_be_visible(timeout=LONG)
    tab.give_file(press(tab, "Choose files"), [files / "in.zip", files / "9b.csv"])
    page.get_by_role("link", name="Say how to read the list").click()
    page.get_by_label("Column 1").select_option("last name")
    page.get_by_label("Column 2").select_option("first name")
    page.get_by_label("Rows above").fill("1")
    press(tab, "Read it this way")()
    wait_for(tab, "6 learners")
    expect(page.locator("main")).to_contain_text('from "Ada Lovelace" to "Zoë O\'Neil"')
    page.get_by_role("button", name="Sam Smith").dblclick()
    wait_for(tab, "5 learners")
    turn_to(tab, "What next")
    assert page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")


def test_written_answers_by_their_keys(site, tab, slow_laptop):
    page, main = tab.page, tab.page.locator("main")
    page.get_by_role("link", name="Mark lesson 1, question 1").click()
    expect(main).to_contain_text("Its scheme is in your notes")
    tab.give_file(press(tab, "Add files"), site.notes)
    expect(main).to_contain_text("1 mark for each row after the first")
    expect(main).to_contain_text("Answer 1 of 2, from 2 learners")
    page.keyboard.press("0")
    expect(main).to_contain_text("Proposed for the table: 2 of 3")
    page.keyboard.type("Mind the\n2")
    press(tab, "Back")()
    page.keyboard.type(" 21")
    page.keyboard.press("Backspace")
    page.keyboard.type("0.", delay=400)  # Pages arrive meanwhile, and 0 is also a mark.
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Mind the 20.")).to_be_visible()
    expect(page.get_by_role("button", pressed=True)).to_have_text("2")
    page.keyboard.press("ArrowLeft")
    page.get_by_label("Comment").click()  # On the page that is about to go.
    page.keyboard.type("See 1.")
    page.keyboard.press("Escape")
    press(tab, "Mind the 20.")()
    expect(page.get_by_label("Comment")).to_have_value("See 1. Mind the 20.")
    expect(page.get_by_role("button", pressed=True)).to_have_text("0")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.get_by_role("link", name="Go on to the next question").click()
    expect(main).to_contain_text("Nothing was written")
    page.keyboard.press("0")
    expect(main).to_contain_text("<IMG SRC=X ONERROR=ALERT(1)>")
    page.get_by_label("Hide names").check()
    expect(main.get_by_text("Ada Lovelace")).to_be_hidden()
    page.keyboard.type("93")  # There is no 9 to give.
    expect(main).to_contain_text("Every answer to this question has a mark")
    page.get_by_label("Hide names").uncheck()


def test_the_teachers_say_is_kept_with_no_network_and_the_command_agrees(
    site, tab, files, terminal
):
    page = tab.page
    for name, button in [("Sam Smith", "Give the mark"), ("Zoë O'Neil", "Was absent")]:
        turn_to(tab, "Marks")
        page.get_by_role("link", name=name).first.click()
        page.get_by_label("Comment").fill(f"For {name}")
        page.keyboard.press("Tab")
        expect(page.locator(".comment").first).to_have_text(f"For {name}")
        expect(page.get_by_role("button", name="Was absent")).to_be_focused()
        press(tab, button)()
    expect(page.locator("main")).to_contain_text("You were absent")
    kept = """async () => {
        const name = (await caches.keys()).find((each) => each.includes("desk"));
        return (await (await caches.open(name)).keys()).length > 9;
    }"""
    while not page.evaluate(kept):
        page.wait_for_timeout(500)

    page.get_by_label("Comment").fill("Half typed")
    would_ask = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert page.evaluate(would_ask)
    while page.evaluate(would_ask):
        page.wait_for_timeout(200)
    site.host.gone = True
    page.reload()
    wait_for(tab, "5 learners")
    expect(page.get_by_label("Comment")).to_have_value("Half typed")
    tab.give_file(press(tab, "Add files"), files / "later" / "in.zip")
    expect(page.locator("nav")).to_contain_text("Written answers (1)", timeout=LONG)
    wait_for(tab, "5 learners")
    turn_to(tab, "Written")
    page.keyboard.type("Why?\n")
    expect(page.get_by_role("button", name="Why?")).to_be_visible()
    expect(page.locator("main")).to_contain_text("This has changed since you gave it 3 marks")
    turn_to(tab, "Take it away")
    marks, decisions, pages = (
        tab.download(press(tab, name), files) for name in ("The marks", "Your decisions", "to send")
    )
    site.host.gone = False
    tab.problems[:] = [each for each in tab.problems if "ERR_" not in each]

    both = {
        "in.zip": (files / "in.zip").read_bytes(),
        "in (2).zip": (files / "later/in.zip").read_bytes(),
    }
    options = ["--class-list", files / "9b.csv", "--decisions", decisions, "--csv", files / "m.csv"]
    assert terminal(["mark", write(files / "both", both), *options])[0] == 0
    assert marks.read_bytes() == (files / "m.csv").read_bytes()
    rows = list(csv.DictReader(marks.read_text("utf-8-sig").splitlines()))
    assert [row["percent"] for row in rows] == ["100", "60", "0", "100", ""]
    assert [row["lesson_1_question_1_of_4"] for row in rows] == ["2", "0", "", "0", ""]
    assert b"Mind the 20." in zipfile.ZipFile(pages).read("feedback/ada lovelace.html")
    assert len(zipfile.ZipFile(pages).namelist()) == len(rows)


def test_all_that_a_cover_teacher_needs(tab, files):
    page = tab.page
    own, line = json.loads(notebook(solution("first_bot"))), sample_class("journey", 1)
    own["metadata"]["wordlab"] = {"record": {"challenges": {"journey sample": line}}}
    write(files, {"Bo Chen.ipynb": json.dumps(own)})
    tab.give_file(press(tab, "Add files"), files / "Bo Chen.ipynb")
    turn_to(tab, "Teach")
    page.get_by_text("1.2 Binary search").click()
    expect(page.get_by_text("The unplugged activity: fifteen cards")).to_be_visible()
    page.get_by_label("Topic").select_option("bfs")
    opened = {"Key": "Teacher's plan for sitting 2", "The sheets": "Zoë O'Neil"}
    for button, text in opened.items():
        with page.expect_popup(timeout=LONG) as popup:
            page.get_by_role("button", name=button, exact=True).click()
        expect(popup.value.locator("body")).to_contain_text(text)
        popup.value.close()
    wait_for(tab, "5 learners")
    with page.expect_popup(timeout=LONG) as popup:
        press(tab, "Word Journey, class code")()
    expect(popup.value.locator("canvas")).to_be_visible()
    while "Well played" not in popup.value.get_by_role("status").first.inner_text():
        popup.value.keyboard.press("PageDown")
    expect(popup.value.get_by_role("status").first).to_have_text("Well played, Bo Chen!")
    popup.value.close()
    page.get_by_label("Deals").select_option("2")
    press(tab, "Play")()
    with page.expect_popup(timeout=LONG) as popup:
        press(tab, "Show the results")(timeout=LONG)
    expect(popup.value.locator("body")).to_contain_text("Bo Chen")
    expect(page.get_by_label("Topic")).to_have_value("bfs")  # After many new pages.


def test_clearing_leaves_nothing(tab):
    with tab.page.expect_navigation():
        press(tab, "Clear the desk")()
    expect(tab.page.get_by_text("Drop the class's hand-ins here")).to_be_visible(timeout=LONG)
    expect(tab.page.get_by_text("This desk has no notes")).to_be_visible()
