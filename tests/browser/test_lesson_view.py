"""The shipped lessons in the lesson view, at a Chromebook's size. The tests run in order."""

import json
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import mishaps
from tests.browser.test_fit import CLIPPED
from tests.our_course import COURSE
from tests.walks.steps import choose_lesson
from tools.lab import NOTEBOOK, LessonOnPage, Window
from wordlab.exercises.catalogue import exercise_named

FIRST = "01_binary_search.ipynb"
EDITION_2 = Path(__file__).parents[1] / "fixtures" / "lessons-2" / FIRST
SMALL = {"width": 1366, "height": 625}


def open_small(lab, name):
    window = lab.open(name)
    window.page.set_viewport_size(SMALL)
    return window


def saved(lab, page, name=FIRST):
    expect(page.locator("#wl-saved")).to_have_text("✓ Saved")
    return nbformat.read(lab.folder / name, 4)


@pytest.fixture(scope="module")
def window(lab):
    opened = open_small(lab, FIRST)
    yield opened
    lab.close(opened)


@pytest.fixture
def lesson(window):
    yield LessonOnPage(window.page)
    problems, window.problems[:] = list(window.problems), []
    assert problems == []


@pytest.mark.parametrize("mishap", mishaps.IN_ORDER)
def test_a_mishap(window, lesson, mishap):
    mishap(window)


def test_a_reload_on_a_slow_laptop_keeps_the_game_and_the_place(window, lesson):
    page = lesson.page
    lesson.mark("narrow").click()
    top = lesson.exercise("narrow").bounding_box()["y"]
    expect(page.locator("#wl-saved")).to_have_text("✓ Saved")
    processor = page.context.new_cdp_session(page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 3})
    page.reload()
    lesson.wait_until_live()
    expect(page.locator(".wl-board").first.get_by_role("status")).to_contain_text("50")
    expect(lesson.exercise("narrow").get_by_text("Hint 1")).to_be_visible()
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    expect(lesson.tally).to_have_text("3 of 5 passed")
    assert lesson.exercise("narrow").bounding_box()["y"] == pytest.approx(top, abs=20)
    was_50 = page.locator(".wl-status").first.get_attribute("data-tone") == "good"  # 1 in 100.
    window.board().type("25", then="This round is over" if was_50 else "25")


def test_a_restart_runs_neither_what_hung_nor_the_learners_own_cell(lesson):
    page = lesson.page
    page.get_by_role("textbox", name="Your own cell").fill("print('ran' * 2)")
    lesson.choose("Start Python again")
    first = page.locator(".wl-board").first
    expect(first.get_by_role("status")).not_to_contain_text("25")
    expect(first.locator(".wl-entry input")).to_be_enabled()
    lesson.wait_until_live()
    expect(lesson.exercise("random_guess")).to_contain_text("Stopped")
    expect(lesson.tally).to_have_text("3 of 5 passed")
    assert "ranran" not in page.locator(".wl-is-scratch").inner_text()


def test_reset_and_start_me_off_can_be_undone(lesson):
    editor = lesson.editor("reply")
    lesson.exercise("reply").get_by_role("button", name="Reset").dblclick()
    expect(lesson.mark("reply")).to_have_attribute("data-verdict", "not started")
    lesson.press("reply", "Start me off")
    expect(editor).to_contain_text("if ")
    lesson.press("reply", "Bring back my code")
    expect(editor).to_contain_text("Still works")
    expect(lesson.mark("reply")).to_have_attribute("data-verdict", "passed")


def test_a_stray_key_in_an_outline_does_not_take_the_attempts_place(lesson):
    editor, page = lesson.editor("is_cheating"), lesson.page
    lesson.check("is_cheating", "def is_cheating(*first_try): return 1", "failed")
    lesson.write("is_cheating", "def is_cheating(*my_attempt): return 2")
    lesson.press("is_cheating", "Start me off")
    page.keyboard.type("x")
    lesson.press("is_cheating", "Reset")
    lesson.press("is_cheating", "Bring back my code")
    expect(editor).to_contain_text("my_attempt")
    lesson.press("is_cheating", "Earlier versions")
    expect(page.locator(".wl-dialog pre")).to_contain_text(["if x", "first_try"])
    page.get_by_role("button", name="Use this one").last.click()
    expect(editor).to_contain_text("first_try")
    lesson.press("is_cheating", "Reset")
    assert "is_cheating" not in lesson.notebook()["metadata"]["wordlab"]["record"]["passed"]


def test_typing_goes_where_a_beginner_expects(lesson):
    page, exercise = lesson.page, lesson.exercise("is_cheating")
    lesson.press("is_cheating", "Check")
    expect(exercise).to_contain_text("not started")
    assert lesson.notebook()["metadata"]["wordlab"]["record"]["passed"].get("is_cheating") is None
    exercise.locator(".cm-line").last.click()
    page.keyboard.type("return 1")
    expect(exercise.locator(".cm-line").last).to_have_text("return 1")
    expect(exercise.get_by_role("button", name="Start me off")).to_be_visible()
    lesson.press("is_cheating", "Reset")

    exercise.get_by_role("button", name="A cell to try things in").dblclick(delay=60)
    page.keyboard.type("6 * 7")
    own = page.locator(".wl-is-scratch", has_text="6 * 7")
    own.get_by_role("button", name="Remove").click()
    page.locator("#wl-removed").get_by_role("button", name="OK").click()

    lesson.sitting(3)
    page.get_by_label("low, row 2").click()
    page.keyboard.type("16\n30")
    expect(page.get_by_label("high, row 2")).to_have_value("30")


def test_the_stepper_and_the_model_answer_open_in_sight(lesson):
    exercise = lesson.exercise("halve")
    lesson.press("halve", "Watch my code run")
    expect(exercise.get_by_role("button", name="Next")).to_be_focused()
    for part in (exercise.locator(".wl-code"), exercise.get_by_role("button", name="Next")):
        expect(part).to_be_in_viewport(ratio=1)
    assert exercise.locator(".wl-watch").evaluate(CLIPPED) == []
    lesson.press("halve", "Compare with the model answer")
    expect(exercise.locator(".wl-model-answer")).to_contain_text("while True")


def test_the_shuffled_lines_are_marked_and_become_the_answer(lesson):
    exercise, keyboard = lesson.exercise("reply"), lesson.page.keyboard
    lesson.turn_to("reply")
    for summary in exercise.locator(".wl-hints summary").all():
        summary.click()
    lesson.press("reply", "Try it")
    expect(exercise.locator(".wl-at-fault")).to_have_count(1)
    wanted = next(task for task in COURSE[0].tasks if task.name == "reply").solution
    for line in wanted.splitlines()[2:]:  # Each in turn goes to the foot.
        exercise.locator(".wl-line").get_by_text(line.strip(), exact=True).focus()
        for key in ["ArrowDown"] * 6 + ["ArrowRight"] * line.startswith(" " * 8):
            keyboard.press(key)
    lesson.choose("Show the plain notebook")
    expect(lesson.page.locator(".jp-Notebook")).to_be_visible()
    lesson.page.get_by_role("button", name="Lesson view").click()
    lesson.press("reply", "Try it")
    lesson.press("reply", "Use these lines")
    expect(lesson.mark("reply")).to_have_attribute("data-verdict", "passed")
    assert wanted in ("".join(cell["source"]) for cell in lesson.notebook()["cells"])


def test_the_notebook_keeps_the_name_and_the_record(lab, lesson):
    page = lesson.page
    page.get_by_label("What is your name?").fill("Zoë <b>/ Li")
    page.keyboard.press("Enter")
    question = page.locator(".wl-question").first
    first, second = question.get_by_role("button").all()[:2]
    for choice in (second, first):
        said = question.get_by_role("status").inner_text()
        choice.click()
        expect(question.get_by_role("status")).not_to_have_text(said)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == f"Zoë b Li - {FIRST}"
    about = json.loads(download.value.path().read_bytes())["metadata"]["wordlab"]
    assert about == saved(lab, page).metadata.wordlab
    assert about["learner"] == "Zoë <b>/ Li" and len(about["learner_id"]) == 32
    record = about["record"]
    assert list(record["answers"].values()) == [second.inner_text()]
    assert record["hints"] == {"reply": len(exercise_named("reply").hints)}
    assert (record["checks"]["narrow"], record["passed"]["halve"]) == (6, True)
    assert "widget-view" not in (lab.folder / FIRST).read_text(encoding="utf-8")
    lesson.choose("Start Python again")
    expect(question).to_contain_text(f'Your first answer was "{second.inner_text()}"')


@pytest.mark.long
def test_a_word_explains_itself_and_the_text_can_be_larger(lesson):
    page = lesson.page
    lesson.sitting(3)
    page.get_by_role("button", name="binary search", exact=True).first.dblclick()
    expect(page.locator(".wl-meaning:visible")).to_contain_text("Look at the middle of a sorted")
    lesson.choose("Text and colours")
    page.get_by_label("Largest").check()
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#wl-saved")).to_have_text("✓ Saved")
    page.reload()
    expect(page.get_by_role("heading", name="Sitting 3")).to_be_visible()
    expect(page.locator(".wl-is-text p:visible").first).to_have_css("font-size", "27px")
    lesson.choose("Text and colours")
    page.get_by_label("Usual").first.check()
    page.keyboard.press("Escape")
    lesson.sitting(1)
    lesson.wait_until_live()


def test_a_walkthrough_shows_one_section_in_large_type(lesson):
    page = lesson.page
    page.locator(".wl-page").evaluate("page => { page.scrollTop = 0 }")
    lesson.choose("Walk through")
    headings = page.locator(".wl-is-text :is(h1, h2, h3):visible")
    expect(headings).to_have_text(["1. Binary search¶", "Sitting 1: the range¶"])
    text = page.locator(".wl-is-text p:visible").first
    assert text.evaluate("text => parseFloat(getComputedStyle(text).fontSize)") >= 24
    board = page.locator(".wl-board").first
    while not board.is_visible():
        page.keyboard.press("PageDown")
    page.keyboard.type("37\n")
    expect(board.get_by_role("status")).to_contain_text("37")
    page.get_by_role("button", name="Leave").click()
    expect(lesson.exercise("narrow")).to_be_visible()


@pytest.mark.long
def test_random_actions(window, lesson):
    mishaps.random_actions_damage_nothing(window, count=300, seed=1)


def test_a_file_from_elsewhere_waits_for_one_button(lab):
    """It claims to be trusted, lies where a trusted one did, and Jupyter would sign it."""
    name, evidence = "00_start_here.ipynb", lab.folder / "it-ran"
    notebook = nbformat.read(lab.folder / name, 4)
    for cell in notebook.cells:
        cell.metadata.trusted = True
        if "outputs" in cell:
            cell.update(outputs=[], source=f"open({evidence.name!r}, 'a').close()")
    nbformat.write(notebook, lab.folder / name)
    window = open_small(lab, name)
    page, lesson = window.page, LessonOnPage(window.page)
    run = page.get_by_role("button", name="Run this notebook")
    for _ in range(2):  # Saving it is no consent.
        expect(run).to_be_visible()
        window.wait_for_kernel()
        page.keyboard.type("\n \n")
        window.command("docmanager:save")
        page.reload()
    assert not evidence.exists()
    assert run.evaluate("button => button.scrollWidth <= button.clientWidth")
    run.click()
    lesson.wait_until_live()
    assert evidence.exists()
    expect(page.locator("#wl-saved")).to_have_text("✓ Saved")
    page.reload()
    lesson.wait_until_live()
    assert window.problems == []
    lab.close(window)


@pytest.mark.long
def test_a_written_answer_and_its_table_are_saved_as_markdown(lab):
    name = "08_ghost_project.ipynb"
    window = open_small(lab, name)
    LessonOnPage(window.page).sitting(4)
    LessonOnPage(window.page).wait_until_live()
    answer = window.page.locator(".wl-is-writing:has(table)").first
    answer.locator("input").last.fill("a | b")
    answer.locator("textarea").fill("It <b>won</b>.")
    cells = {cell.id: cell.source for cell in saved(lab, window.page, name).cells}
    assert cells[answer.get_attribute("data-cell")].endswith("| a \\| b |\n\nIt <b>won</b>.")
    assert saved(lab, window.page, name).metadata.wordlab.written_at > 0
    window.page.reload()
    expect(answer.locator("input").last).to_have_value("a | b")
    expect(answer.locator("textarea")).to_have_value("It <b>won</b>.")
    lab.close(window)


def test_work_of_edition_2_opens_in_the_view(lab):
    notebook = nbformat.read(EDITION_2, 4)
    tags = [cell.metadata.get("tags", []) for cell in notebook.cells]
    notebook.cells = [c for c, t in zip(notebook.cells, tags, strict=True) if "solution" not in t]
    next(c for c in notebook.cells if c.source.startswith("def reply")).source = mishaps.REPLY
    notebook.cells.insert(3, nbformat.v4.new_code_cell(mishaps.ENDLESS))
    nbformat.write(notebook, lab.folder / "earlier.ipynb")
    window = open_small(lab, "earlier.ipynb")
    lesson = LessonOnPage(window.page)
    window.page.get_by_role("button", name="Run this notebook").click()
    lesson.wait_until_live()
    expect(lesson.tally).to_have_text("1 of 5 passed")
    window.board().type("50", then="50")
    assert window.problems == []
    lab.close(window)


@pytest.mark.long
def test_only_what_a_page_needs_is_run(lab):
    window = open_small(lab, "05_journey_shortest_paths.ipynb")
    page, lesson = window.page, LessonOnPage(window.page)
    lesson.wait_until_live()
    expect(page.locator(".wl-elsewhere :is(.wl-board, .jp-OutputArea-child)")).to_have_count(0)
    lesson.sitting(4)
    lesson.choose("Start Python again")
    lesson.press("a_star", "A cell to try things in")
    page.keyboard.insert_text("near('dot'), ladder_to(1, {1: None})")
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".wl-is-scratch")).to_contain_text("(['cot', 'rot'], [1])")
    assert window.problems == []
    lab.close(window)


@pytest.mark.long
def test_a_link_opens_its_sitting_over_yesterdays_lesson(lab):
    window = Window(lab.browser)
    for place, heading in [("02_ghost_sets_and_tries.ipynb?", 1), (f"{FIRST}?sitting=2&", 2)]:
        window.page.goto(f"{lab.address}/lab/tree/{place}token={lab.token}")
        expect(window.page.get_by_role("heading", name=f"Sitting {heading}")).to_be_visible()
        LessonOnPage(window.page).wait_until_live()
    expect(window.page.locator(".wl-dialog")).to_have_count(0)
    lab.close(window)


@pytest.mark.long
def test_a_lesson_that_is_left_in_mid_save_closes_only_afterwards(lab):
    """A key that is typed as a save begins is in that save, and yet brings on another."""
    name, held = "02_ghost_sets_and_tries.ipynb", []
    window = lab.open(name)
    page, lesson = window.page, LessonOnPage(window.page)
    lesson.wait_until_live()
    lesson.write(COURSE[1].names[0], "# first")
    saved(lab, page, name)
    page.evaluate(f"""globalThis.saves = 0;
        {NOTEBOOK}.context.saveState.connect((_, state) => {{ saves += state === "started" }})""")

    def hold(route):
        is_wanted = not held or (len(held) == 1 and page.evaluate("saves") == 2)
        held.append(route) if is_wanted else route.fallback()

    def wait_until_held(number):
        for _ in range(300):
            if len(held) < number:
                page.wait_for_timeout(100)

    page.route(f"**/api/contents/{name}*", hold)
    page.keyboard.type(" second")
    wait_until_held(1)
    page.keyboard.type(" third")
    held[0].fallback()
    wait_until_held(2)
    choose_lesson(page, "3. Ghost")
    expect(page.locator("#wl-view h1").first).to_contain_text("3. Ghost")
    held[1].fallback()
    expect(page.locator(".lm-TabBar-tab", has_text=name)).to_have_count(0)
    lesson.wait_until_live()
    assert page.locator(".jp-Dialog").all_inner_texts() == []
    assert "# first second third" in (lab.folder / name).read_text(encoding="utf-8")
    lab.close(window)
