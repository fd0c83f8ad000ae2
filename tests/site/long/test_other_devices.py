"""Firefox needs `firefox` or `firefox-esr`, and `geckodriver`, on the PATH."""

import shutil

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tools.lab import free_port
from tools.lite import LAPTOP, LONG, MISSING, NOTEBOOK, TABLET, Tab, device
from wordlab import journey

pytestmark = pytest.mark.long

OURS = "our games.ipynb"
ENDLESS = """\
import functools
from wordlab.running.limit import run
deep = lambda n: n == 0 or any(deep(n - 1) for _ in "a")
kept = functools.cache(lambda n: kept(n + 1))
print(run(lambda: deep(440), 10**6).value, type(run(lambda: kept(0), 10**6).error).__name__)"""


def first_route():
    game = journey.Game(seed=1)
    return game.graph.route(game.words, game.target)[1:]


def test_a_tablet_with_touch(site, playwright, tmp_path):
    with device(playwright, tmp_path, TABLET) as browser:
        tab = Tab(browser, site.address)
        tab.page.goto(site.address)
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 768
        tab.page.get_by_role("link", name="Our <b> games").tap()
        tab.wait_for_lesson().run_all()
        for button in tab.page.locator("#wl-site-bar button").all():
            expect(button).to_be_in_viewport(ratio=1)
        board = tab.board(0)
        board.root.get_by_role("button", name="Higher").tap()
        expect(board.status).to_contain_text("Is it 75")
        board = tab.board(1)
        tab.page.touchscreen.tap(*board.point_of("j"))
        for number, move, answer in [(1, "j", "perfect made"), (2, "at", "joins")]:
            board = tab.board(number)
            board.field.tap()
            tab.page.keyboard.insert_text(move)
            board.root.get_by_role("button", name="Enter").tap()
            expect(board.status).to_contain_text(answer)
            box = board.root.bounding_box()
            assert box["x"] >= 0 and box["x"] + box["width"] <= 768
        assert tab.problems == []


def test_a_hard_reload_and_restart_and_run_all(site, playwright, tmp_path):
    kept = "import wordlab.common.kernel as n\nn.files_are_kept(), len(open('pets.txt').read())"
    with device(playwright, tmp_path) as browser:
        tab = Tab(browser, site.address).open(OURS)
        assert tab.run_cell(kept) == "(True, 12)"
        tab.wait_until_saved()
        with tab.page.expect_navigation():  # It goes round the service worker.
            browser.new_cdp_session(tab.page).send("Page.reload", {"ignoreCache": True})
        assert tab.wait_for_lesson().run_cell(kept) == "(True, 12)"

        tab.start_cell("while True: pass")
        tab.page.wait_for_function(f"{NOTEBOOK}.sessionContext.session.kernel.status === 'busy'")
        tab.page.get_by_role("button", name="Interrupt the kernel").click()
        expect(tab.notices).to_contain_text("Stopped")
        tab.command("notebook:delete-cell")
        assert "while" not in tab.cells()[-1]["source"]

        tab.command("notebook:clear-all-cell-outputs")
        tab.page.get_by_role("button", name="Restart the kernel and run all cells").click()
        tab.page.get_by_role("button", name="Confirm Kernel Restart").click()
        tab.wait_for_cells()
        tab.board_of("guess.board").press("Higher", then="Is it 75")


@pytest.fixture
def firefox():
    program, driver = (
        shutil.which("firefox") or shutil.which("firefox-esr"),
        shutil.which("geckodriver"),
    )
    if not (program and driver):
        pytest.skip("firefox and geckodriver are not both on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    # Every request but those to this computer goes to a proxy that is not there.
    closed = free_port()
    options.set_preference("network.proxy.type", 1)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", closed)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(1366, 850)
        yield browser


def test_firefox(site, firefox):
    until = WebDriverWait(firefox, LONG / 1000).until

    def find(selector, number=0):
        found = until(lambda _: firefox.find_elements(By.CSS_SELECTOR, selector)[number:])[0]
        firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        return found

    def says(element, text):
        until(lambda _: text in element.get_attribute("textContent"))

    def start():
        find("#wl-site-bar button")
        until(lambda _: not firefox.find_elements(By.ID, "wl-loading"))
        firefox.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")

    def run_cell(code):
        script = """
            const {model, content} = jupyterapp.shell.currentWidget;
            model.sharedModel.addCell({cell_type: "code", source: arguments[0]});
            content.activeCellIndex = model.cells.length - 1;
            return jupyterapp.commands.execute("notebook:run-cell")
                .then(() => JSON.stringify(model.toJSON().cells.at(-1).outputs));"""
        firefox.set_script_timeout(LONG / 1000)
        return firefox.execute_script(script, code)

    firefox.get(site.address)
    firefox.find_element(By.LINK_TEXT, "Our <b> games").click()
    start()
    games = [(["h"], "Is it 75"), (["j"], "perfect made"), (first_route(), "for 9 points")]
    for number, (moves, answer) in enumerate(games):
        for move in moves:
            find(".wl-board .wl-entry input", number).send_keys(move, Keys.ENTER)
        says(board := find(".wl-board", number), answer)
    board.find_element(By.XPATH, ".//button[normalize-space()='Save']").click()
    says(board, "Saved")
    assert "True RecursionError" in run_cell(ENDLESS)
    says(find("#wl-site-saved"), "✓ Saved")

    firefox.refresh()
    start()
    says(find(".jp-Notebook"), "functools.cache")
    assert '"9"' in run_cell("from wordlab import journey\njourney.resume().score")

    until(lambda _: not firefox.execute_script(f"return {MISSING}"))
    site.host.gone = True
    firefox.get(site.address)
    firefox.find_element(By.PARTIAL_LINK_TEXT, "4. Word Journey").click()
    find(".wl-board .wl-entry input").send_keys("at", Keys.ENTER)
    says(find(".wl-board"), "joins")
    site.host.gone = False


def test_a_lesson_is_dark_in_a_dark_browser(site, playwright, tmp_path):
    with device(playwright, tmp_path / "profile", LAPTOP | {"color_scheme": "dark"}) as browser:
        tab = Tab(browser, site.address).open("01_binary_search.ipynb")
        expect(tab.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
