import re

import pytest
from playwright.sync_api import expect

from tools.lab import Window
from wordlab import journey

HOSTILE = "<img src=x onerror=alert(1)>"
VIEW = "[network.getScale(), network.getViewPosition()]"


@pytest.mark.long
def test_fast_typing_and_notebook_shortcuts(run):
    window = run("journey.board(seed=1)")
    board, keyboard = window.board(), window.page.keyboard
    words = ["at", *(f"{c}at" for c in "bcefhmoprsv"), *(f"{c}an" for c in "vcfmprtb")]
    board.type("\n".join(words), then='"ban" joins')
    assert sorted(board.words()) == sorted(["a", *words])
    expect(board.field).to_be_focused()

    for target in (board.graph, board.root.get_by_role("button", name="Hint"), board.headline):
        target.click()
        keyboard.type("dd")
        expect(board.field).to_have_value("dd")
        keyboard.press("Shift+Enter")
        expect(board.status).to_contain_text('"dd" is not in the word list')
    board.root.get_by_role("button", name="Undo").focus()
    keyboard.type("dd")
    expect(board.field).to_have_value("dd")
    expect(window.page.locator(".jp-CodeCell", has_text="journey.board")).to_have_count(1)


@pytest.mark.long
def test_the_view_survives_a_move_a_theme_and_a_reload(run):
    window = run("journey.board(seed=1)")
    board, mouse = window.board(), window.page.mouse
    board.type("at", then="joins")
    board.press("Zoom in")
    x, y = board.point_of("a")
    mouse.move(x, y + 90)
    mouse.down()
    mouse.move(x + 30, y + 100, steps=4)
    mouse.up()
    view, place = board.ask_network(VIEW), board.ask_network("network.getPosition('at')")
    board.type("cat", then='"cat" joins')
    assert board.ask_network(VIEW) == view
    assert board.ask_network("network.getPosition('at')") == place

    for _ in range(6):
        board.press("Zoom in")
    board.type("cart\ncarts\nparts\npants", then='"pants" joins')
    (x, y), box = board.point_of("pants"), board.graph.bounding_box()
    assert 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]

    ink = "frame.network.body.data.nodes.get('a').font.color"
    assert board.graph.evaluate(f"frame => {ink}") == "#16181d"
    window.set_theme("Dark")
    window.page.wait_for_function(f"frame => {ink} === '#f2f3f5'", arg=board.graph.element_handle())
    window.set_theme("Light")

    window.command("docmanager:save")
    window.page.reload()
    window.wait_for_kernel()
    board = window.board()
    assert len(board.words()) == 7
    board.type("rants", then='"rants" joins')


def test_run_all_stops_at_a_refusal(run):
    window = run(
        "from wordlab import load_words\nwords = load_words(['cat'])",
        "words = load_words('nope.txt')",
        "ghost.board(words=words)",
    )
    shown = window.page.locator(".jp-OutputArea-output")
    expect(shown).to_have_text(re.compile(r"^✗ [^\n]*nope\.txt[^\n]*\s*$"))
    window.wait_for_kernel()
    assert [cell["execution_count"] for cell in window.cells()] == [1, 2, 3, None]


@pytest.mark.long
def test_only_our_own_widgets_are_given_longer_to_load(run):
    window = run(
        "from wordlab.ui.boards.controls import Status\n"
        "Status._esm = f'await new Promise((done) => setTimeout(done, 3000));{Status._esm}'",
        "guess.board()",
    )
    board = window.board()
    expect(board.status).to_be_visible()
    board.press("Higher", then="Is it 75")
    assert "[native code]" in window.page.evaluate("String(AbortSignal.timeout)")


def test_text_stays_text_and_the_keyboard_can_click(run):
    window = run(
        "guess.growth_chart([guess.binary], maximums=[3, 1000])",
        f"ghost.board([{HOSTILE!r}, 'Bo'], ['cat', 'cow', 'dog'], verdicts=False)",
    )
    board, keyboard = window.board(), window.page.keyboard
    expect(window.page.get_by_alt_text("binary goes from 2 at 3 to 10 at 1,000")).to_have_count(1)
    expect(board.root.get_by_role("img", name="start leads to c and d")).to_be_visible()
    expect(board.facts).to_contain_text(HOSTILE)
    expect(board.status).to_contain_text(HOSTILE)
    board.graph.locator(".vis-network").focus()
    keyboard.press("Shift+ArrowRight")
    keyboard.press("Enter")
    window.page.wait_for_function(
        "frame => frame.network.body.data.nodes.get('co')", arg=board.graph.element_handle()
    )
    assert board.root.locator("img").count() == 0


@pytest.mark.long
def test_an_upload_starts_a_game_and_a_failed_one_changes_nothing(run):
    board = run("journey.board(seed=1)").board()
    board.type("at", then="joins")
    board.press("Settings")

    def upload(content, then):
        file = {"name": "list.txt", "mimeType": "text/plain", "buffer": content}
        board.root.locator("input[type=file]").set_input_files(file)
        expect(board.status).to_contain_text(then)

    upload("año".encode("cp1252"), then="UTF-8")
    upload(b"", then="no words")
    upload(b"cat\n" * 2_300_000, then="at most 9 MB")
    assert sorted(board.words()) == ["a", "at"]
    upload("año\naños\ndon't\n".encode(), then="año and años. Left out 1 entry")
    board.press("Start a new game", then='You have "año"')
    board.type("AÑOS", then="you win")


def test_a_saved_picture_works_offline(lab, tmp_path):
    picture = journey.ladders("cold", "warm")
    picture.node("hostile", HOSTILE + "</script>", 330, 460, tip=HOSTILE)
    picture.save(tmp_path / "ladders.html")
    window = Window(lab.browser)
    window.page.goto((tmp_path / "ladders.html").as_uri())
    where = "({network}) => network.canvasToDOM(network.getPosition('hostile'))"
    point = window.page.locator(".wl-graph").evaluate(where)
    window.page.mouse.move(point["x"], point["y"], steps=3)
    expect(window.page.locator(".wl-tip")).to_have_text(HOSTILE)
    assert window.problems == []
