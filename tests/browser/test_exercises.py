import nbformat
import pytest
from playwright.sync_api import expect

from tools.lab import LessonOnPage

pytestmark = pytest.mark.long

SETUP = "from wordlab.exercises import check, hints\n"


def test_without_the_view_run_all_goes_past_a_half_written_cell(lab):
    notebook = nbformat.read(lab.folder / "02_ghost_sets_and_tries.ipynb", 4)
    stub = next(cell for cell in notebook.cells if "exercise" in cell.metadata.get("tags", []))
    stub.source = "def record(losses)\n    return"
    nbformat.write(notebook, lab.folder / "half.ipynb")
    window = lab.open("half.ipynb")
    page = window.page
    LessonOnPage(page).choose("Show the plain notebook")
    expect(page.locator("strong", has_text="Run All").first).to_be_visible()
    assert page.locator(".jp-OutputArea img").first.evaluate("still => still.naturalWidth") > 0
    window.run_all()
    cells = "jupyterapp.shell.currentWidget.content.widgets.filter(cell => cell.outputArea)"
    page.wait_for_function(f"{cells}.at(-1).model.executionCount > 0", timeout=90_000)
    outputs = page.evaluate(f"JSON.stringify({cells}.map(cell => cell.model.outputs.toJSON()))")
    assert '"status":"failed"' in outputs
    window.board_of("ghost.board").type("c", then='Ada made "c"')
    lab.close(window)


def test_a_failed_check_opens_a_stepper_through_the_learners_code(run):
    page = run(SETUP + "def record(losses):\n    return 'GHOST'[losses]", "check('record')").page
    page.get_by_role("button", name="Watch my code run").dblclick()
    stepper = page.locator(".wl-watch")
    expect(stepper.locator(".wl-here")).to_contain_text("return 'GHOST'[losses]")
    expect(stepper.locator(".wl-variables")).to_have_text("losses = 2")
    stepper.get_by_role("button", name="Next").click()
    expect(stepper.get_by_role("status")).to_have_text("record(2) returns 'O'.")


def test_the_shuffled_lines_move_by_keyboard_buttons_and_dragging(run):
    page = run(SETUP + "hints('move_cost')").page
    hints = page.locator(".wl-hints")
    for summary in ("Hint 1", "Hint 2", "Still stuck"):
        hints.get_by_text(summary).click()
    lines = hints.locator(".wl-line")
    hints.get_by_role("button", name="Try it").click()
    expect(hints.get_by_role("status")).to_contain_text("Python cannot read line")

    lines.get_by_text("if old in").focus()
    for key in ("ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    lines.get_by_text("return 1").click()
    for _ in range(2):
        hints.get_by_role("button", name="Down").click(delay=50)
    box = lines.get_by_text("return 0").bounding_box()
    page.mouse.move(box["x"] + 9, box["y"] + 9)
    page.mouse.down()
    page.mouse.move(box["x"] + 48, box["y"] + 9, steps=4)
    page.mouse.up()
    hints.get_by_role("button", name="Try it").click()
    expect(hints.get_by_role("status")).to_contain_text("That works")


def test_a_node_that_a_step_adds_is_drawn_at_once(run):
    solution = "from wordlab.exercises.catalogue import exercise_named as named\n"
    window = run(
        SETUP
        + solution
        + "s = check('build_trie', named('build_trie').solution).watch()\ns.go_to(13)\ns"
    )
    board = window.board()
    board.press("Next", then="Line 9")
    painted = """({network}) => {
        const {x, y} = network.canvasToDOM(network.getPosition("(bea)"));
        return network.canvas.getContext().getImageData(x + 8, y + 8, 1, 1).data[3] > 0;
    }"""
    window.page.wait_for_function(painted, arg=board.graph.element_handle(), timeout=10_000)
