import matplotlib.image
import pytest
from playwright.sync_api import expect

from tools.lab import Window

pytestmark = pytest.mark.long

SCALE, POSITION = "network.getScale()", "network.getViewPosition()"
# Is the middle of every node on the canvas?
ALL_IN_VIEW = """Object.values(network.getPositions()).map((at) => network.canvasToDOM(at)).every(
    ({x, y}) => x > 0 && y > 0 && x < network.canvas.frame.clientWidth
        && y < network.canvas.frame.clientHeight)"""


def until(graph, expression):
    graph.page.wait_for_function(f"({{network}}) => {expression}", arg=graph.element_handle())


def test_arrows_pan_and_a_new_game_resets_the_view(run):
    window = run("journey.board(seed=1)", "journey.watch('cat', 'dog')")
    board, keyboard = window.board(0), window.page.keyboard
    scale, start = board.ask_network(SCALE), board.ask_network(POSITION)
    board.press("Zoom in")
    keyboard.press("ArrowRight")
    keyboard.press("ArrowDown")
    moved = board.ask_network(POSITION)
    assert moved["x"] > start["x"] and moved["y"] > start["y"]
    keyboard.type("t")
    keyboard.press("ArrowLeft")  # With a word half typed, it moves the caret.
    keyboard.type("a")
    expect(board.field).to_have_value("at")
    assert board.ask_network(POSITION) == moved
    board.press("New game")
    until(board.graph, f"{SCALE} === {scale} && {POSITION}.y === {start['y']}")

    stepper = window.board(1)
    stepper.press("Zoom in")
    start = stepper.ask_network(POSITION)
    keyboard.press("ArrowDown")
    assert stepper.ask_network(POSITION)["y"] > start["y"]
    keyboard.press("ArrowRight")
    expect(stepper.status).to_contain_text('Visit "cat"')


def test_a_tip_goes_when_its_node_or_the_pointer_does(run):
    window = run("ghost.board(['Ada', 'Bo'])")
    board, mouse = window.board(), window.page.mouse
    tip = board.graph.locator(".wl-tip")
    for leave in (lambda: mouse.move(5, 5), lambda: board.type("c", then="made")):
        mouse.move(*board.point_of("z"))
        expect(tip).to_contain_text("such as")
        leave()
        expect(tip).to_be_hidden()


def test_a_narrow_board_stacks_and_shows_every_player(run):
    window = run("ghost.board([f'Player {n}' for n in range(8)])")
    board = window.board()
    for width, least in [(1366, 0.8), (1024, 0.7), (768, 0.55)]:
        window.page.set_viewport_size({"width": width, "height": 768})
        window.page.wait_for_timeout(300)
        until(board.graph, f"{SCALE} > {least} && {ALL_IN_VIEW}")
        last, facts = board.facts.locator("tr").last.bounding_box(), board.facts.bounding_box()
        assert last["y"] + last["height"] <= facts["y"] + facts["height"] + 1
        assert board.root.evaluate("board => board.scrollWidth <= board.clientWidth")


def keep(holder, choice, folder):
    holder.get_by_role("button", name="Keep").click()
    with holder.page.expect_download() as waiting:
        holder.get_by_role("button", name=choice).click()
    waiting.value.save_as(file := folder / waiting.value.suggested_filename)
    return file


def test_ladders_follow_the_theme_take_clicks_and_can_be_kept(run, lab, tmp_path):
    window = run("journey.ladders('black', 'white')")
    alone = window.page.locator(".wl-alone")
    graph = alone.locator(".wl-graph")
    expect(alone).to_contain_text("49 shortest ladders")
    window.set_theme("Dark")
    until(graph, f"network.body.data.nodes.get('back').font.color === '#f2f3f5' && {ALL_IN_VIEW}")
    graph.click(position=graph.evaluate("({network: n}) => n.canvasToDOM(n.getPosition('blank'))"))
    expect(alone).to_contain_text('the 7 through "blank"')

    alone.get_by_role("button", name="Zoom in").dblclick()  # What is kept is still the whole.
    file = keep(alone, "as an image", tmp_path)
    assert file.name == "49-shortest-ladders-of-7-moves-from-black-to-white.png"
    image = matplotlib.image.imread(file)
    assert image[0, 0] == pytest.approx([17 / 255] * 3 + [1])
    ink = (image[:-56, :, 2] > 0.5).any(axis=0).nonzero()[0]
    assert 0 < ink[0] < 50 and image.shape[1] - 50 < ink[-1] < image.shape[1] - 1

    kept = Window(lab.browser)
    kept.page.goto(keep(alone, "as a web page", tmp_path).as_uri())
    expect(kept.page.locator(".wl-legend")).to_contain_text('the 7 through "blank"')
    until(kept.page.locator(".wl-graph"), f"network.body.data.nodes.length === 50 && {ALL_IN_VIEW}")
    assert kept.problems == []
    kept.page.close()
    window.set_theme("Light")


def test_a_word_far_from_the_start_is_painted_at_once(run):
    board = run("journey.watch('cold', 'warm', journey.depth_first, 'easy')").board()
    board.root.locator(".noUi-base").click()
    # Just inside the top of the box of the word being visited.
    colour = """(() => {
        const node = network.body.data.nodes.get().find((n) => n.color.background === "#0b5cc4");
        const {x, y} = network.canvasToDOM({x: node.x, y: node.y - 12});
        return node.x > 5000 && network.canvas.getContext().getImageData(x, y, 1, 1).data.join();
    })()"""
    until(board.graph, f"{colour} === '11,92,196,255'")
