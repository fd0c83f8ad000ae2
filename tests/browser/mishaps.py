"""What beginners did to lesson 1. The desktop and the site both go through these, in this order."""

import re
from itertools import product
from random import Random

from playwright.sync_api import expect

from tools.lab import LessonOnPage

REPLY = """def reply(secret, number):
    if secret == number:
        return "correct"
    return "higher" if secret > number else "lower"
"""
NARROW = """def narrow(low, high, number, answer):
    return (number + 1, high) if answer == "higher" else (low, number - 1)
"""
HALVE = """def halve(ask, maximum):
    low, high = 1, maximum
    while (answer := ask(number := (low + high) // 2)) != "correct":
        low, high = narrow(low, high, number, answer)
    return number
"""
ENDLESS = "while True:\n    pass\n"
CELLS = """[...jupyterapp.shell.currentWidget.model.cells].map(
    (cell) => [cell.id, cell.type, cell.sharedModel.getSource()])"""
CONTROLS_IN_SIGHT = """[...document.querySelectorAll(
    ".wl-page :is(.cm-editor, button, summary, textarea)")]
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.width && box.top > 50 && box.bottom < innerHeight)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


def opens_live_and_typing_makes_a_guess(window):
    page = window.page
    LessonOnPage(page).wait_until_live()
    before = page.evaluate(CELLS)
    expect(page.locator(".jp-Dialog, #wl-stranger")).to_have_count(0)
    assert page.locator(".wl-page").evaluate("page => page.scrollTop") == 0
    assert not re.search(r"from wordlab|(check|hints)\(", page.locator(".wl-page").inner_text())
    assert page.locator(".wl-board").first.bounding_box()["y"] < 200  # The game comes first.
    page.locator(".wl-page").get_by_text("Type a guess").first.dblclick()
    page.keyboard.type("50\n")
    expect(page.locator(".wl-board").first.get_by_role("status")).to_contain_text("50")
    assert page.evaluate(CELLS) == before


def stray_keys_after_a_check_damage_nothing(window):
    page, lesson = window.page, LessonOnPage(window.page)
    lesson.write("reply", REPLY)
    page.keyboard.press("Shift+Enter")
    expect(lesson.mark("reply")).to_have_attribute("data-verdict", "passed")
    expect(page.locator("#wl-announcement")).to_contain_text("passed")
    expect(lesson.editor("reply")).to_be_focused()
    before = page.evaluate(CELLS)
    page.keyboard.press("Escape")
    for key in [
        *"xrddm1abcv",
        "Shift+M",
        "Delete",
        "Backspace",
        "Control+x",
        "Control+Shift+Minus",
    ]:
        page.keyboard.press(key)
    assert page.evaluate(CELLS) == before


def undo_outside_an_editor_changes_no_answer(window):
    page, lesson = window.page, LessonOnPage(window.page)
    answers = [(3, page.locator(".wl-is-writing textarea").first), (1, lesson.editor("reply"))]
    elsewhere = [page.locator(".wl-page h1").first, page.locator(".wl-entry input:visible").first]
    for (sitting, answer), other in product(answers, elsewhere):
        lesson.sitting(sitting)
        before = page.evaluate(CELLS)
        answer.click()
        page.keyboard.press("Control+End")
        page.keyboard.type("#")
        typed = page.evaluate(CELLS)
        assert typed != before
        other.click()
        for key in ("Control+z", "Control+z", "Control+Shift+z"):
            page.keyboard.press(key, delay=100)
            assert page.evaluate(CELLS) == typed
    page.keyboard.type("7")
    page.keyboard.press("Control+z")  # Where the focus is, it still works.
    expect(elsewhere[-1]).to_have_value("")


def a_check_judges_what_is_on_the_screen(window):
    page, lesson = window.page, LessonOnPage(window.page)
    waiting = page.locator(".wl-note:visible", has_text="comes to life when your")
    lesson.turn_to("halve")
    cells_waiting = waiting.count()
    lesson.write("narrow", NARROW)  # Never checked, but halve needs it.
    lesson.check("halve", HALVE)
    expect(waiting).not_to_have_count(cells_waiting)
    warnings = page.locator(".wl-page .jp-RenderedText[data-mime-type*=stderr]")
    # On a slow computer a progress bar shows there, and leaves only spaces.
    expect(warnings.filter(has_text=re.compile(r"\S"))).to_have_text([])

    lesson.write("narrow", 'def narrow(low, high, number, answer):\n    return "banana"')
    lesson.turn_to("halve")
    expect(lesson.exercise("halve").get_by_text("has changed since")).to_be_visible()
    expect(lesson.mark("halve")).to_have_attribute("data-verdict", "not checked")
    lesson.press("narrow", "Check")
    expect(lesson.exercise("narrow").locator(".wl-verdict")).to_contain_text("banana")
    expect(lesson.mark("halve")).to_have_attribute("data-verdict", "failed")
    lesson.turn_to("halve")
    expect(waiting).to_have_count(cells_waiting)
    lesson.check("narrow", NARROW)
    expect(lesson.mark("halve")).to_have_attribute("data-verdict", "passed")
    lesson.check("narrow", NARROW.replace("def narrow", "def narow"), "failed")
    lesson.check("narrow", NARROW)


def a_syntax_error_is_explained_only_in_plain_words(window):
    lesson = LessonOnPage(window.page)
    report = lesson.check("narrow", NARROW.replace("answer):", "answer)"), "failed")
    expect(report).to_contain_text("colon")
    expect(lesson.exercise("narrow")).not_to_contain_text("SyntaxError")
    lesson.check("narrow", NARROW)


def nothing_goes_on_with_the_list_from_before_a_refusal(window):
    page, lesson = window.page, LessonOnPage(window.page)
    for _ in range(2):
        lesson.press("narrow", "A cell to try things in")
    loading, using = page.locator(".wl-is-scratch").all()

    def run(cell, code):
        cell.get_by_role("textbox").click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(code)
        cell.get_by_role("button", name="Run").click()
        expect(cell.get_by_role("button", name="Run")).to_have_attribute("aria-busy", "false")
        return cell.locator(".wl-output")

    load = "from wordlab import load_words\npets = load_words({!r})".format
    run(loading, load(["cat", "dog"]))
    expect(run(using, "len(pets) * 100")).to_contain_text("200")
    expect(run(loading, load("nope.txt"))).to_have_text(
        re.compile(r"^✗ [^\n]*nope\.txt[^\n]*\s*$"), use_inner_text=True
    )
    expect(run(using, "len(pets) * 111")).to_contain_text('This needs "pets", from a cell above')
    assert "222" not in using.inner_text()
    expect(run(using, "pets = 'own'\nlen(pets) * 111")).to_contain_text("333")
    run(loading, load(["hen"]))
    expect(run(using, "len(pets) * 111")).to_contain_text("111")
    for cell in (using, loading):
        cell.get_by_role("button", name="Remove").click()
    page.locator("#wl-removed").get_by_role("button", name="OK").click()


def an_error_or_an_endless_loop_holds_nothing_up(window):
    page, lesson = window.page, LessonOnPage(window.page)
    lesson.press("reply", "A cell to try things in")
    page.keyboard.insert_text("check = None\n1 / 0")
    for _ in range(8):  # Some come while the answers are being loaded again.
        page.keyboard.press("Shift+Enter", delay=40)
    scratch = page.locator(".wl-is-scratch")
    expect(scratch).to_contain_text("ZeroDivisionError")
    lesson.wait_until_live()

    lesson.write("random_guess", ENDLESS)
    lesson.press("random_guess", "Check")
    page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('hung:'))")
    page.locator("#wl-bar").get_by_role("button", name="Stop").click()
    expect(lesson.exercise("random_guess")).to_contain_text("Stopped", timeout=60_000)
    lesson.check("reply", f"{REPLY}# Still works.")
    lesson.wait_until_live()
    expect(lesson.tally).to_have_text("3 of 5 passed")


IN_ORDER = [
    opens_live_and_typing_makes_a_guess,
    stray_keys_after_a_check_damage_nothing,
    undo_outside_an_editor_changes_no_answer,
    a_check_judges_what_is_on_the_screen,
    a_syntax_error_is_explained_only_in_plain_words,
    nothing_goes_on_with_the_list_from_before_a_refusal,
    an_error_or_an_endless_loop_holds_nothing_up,
]


def random_actions_damage_nothing(window, count, seed):
    """Only the cell whose editor or button is in use may change. Leaving the page is not tried."""
    page, rng = window.page, Random(seed)
    keys = [*"xdrmabcvz150:(", "Enter", "Shift+Enter", "Escape", "Tab", "Shift+Tab", "Backspace"]
    keys += ["Delete", "Space", "ArrowUp", "ArrowDown", "PageDown", "Control+z", "Control+x"]
    in_use = """(point) => {
        const target = point ? document.elementFromPoint(...point) : document.activeElement;
        const edits = target.closest(
            ".cm-editor, .wl-is-writing, .wl-tools button, .wl-line-buttons");
        const leaves = target.closest("a, .wl-menu, #wl-turn, #wl-sittings, #wl-name");
        return [Boolean(leaves), edits?.closest(".wl-block").dataset.cell];
    }"""
    LessonOnPage(page).wait_until_live()
    touch = page.context.new_cdp_session(page)
    before = {cell: rest for cell, *rest in page.evaluate(CELLS)}
    own, edits = {cell for cell in before if len(cell) == 36}, 0
    for _ in range(count):
        kind = rng.choice(["key"] * 5 + ["click", "click", "double", "right", "tap", "scroll"])
        point = None if kind == "key" else (rng.randrange(110, 1250), rng.randrange(50, 620))
        if point and rng.random() < 0.6:  # Most of the page is text, so aim at what can be pressed.
            point = rng.choice(page.evaluate(CONTROLS_IN_SIGHT) or [point])
        leaves, allowed = page.evaluate(in_use, point)
        if kind == "key":
            page.keyboard.press("Shift+Tab" if leaves else rng.choice(keys))
        elif kind == "scroll":
            target = rng.choice(
                page.locator(rng.choice([".wl-block:visible", ".wl-page .cm-editor:visible"])).all()
            )
            target.evaluate("block => block.scrollIntoView({block: 'center'})")
        elif kind == "tap" and not leaves:
            for phase, points in [
                ("touchStart", [{"x": point[0], "y": point[1]}]),
                ("touchEnd", []),
            ]:
                touch.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})
        elif not leaves:
            button = "right" if kind == "right" else "left"
            page.mouse.click(*point, button=button, click_count=1 + (kind == "double"))
        if page.locator(".wl-dialog").count():
            page.locator(".wl-dialog button").last.click()
        after = {cell: rest for cell, *rest in page.evaluate(CELLS)}
        added = after.keys() - before.keys()
        assert not added or allowed, (kind, point)  # Only a block's own button adds a cell.
        own |= added
        assert [c for c in after if c not in own] == [c for c in before if c not in own]
        changed = {cell for cell in before if after.get(cell) != before[cell]}
        assert changed <= {allowed}, (kind, point)
        before, edits = after, edits + len(changed)
    assert edits > 0  # Or it never met an editor, and has shown nothing.
    expect(page.locator(".jp-Dialog, .lm-Menu")).to_have_count(0)
