"""What a site holds, and a teacher's plain notebook on it, with no other host in reach.

Python is slow to start, so each test follows a learner through several steps."""

import gzip
import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

import wordlab
from tools.lite import SCHOOL, Tab, device, text_of
from wordlab import journey
from wordlab.course.copies import lessons

OURS = "our games.ipynb"
COMPARED = Path(__file__).with_name("in_the_kernel.py")


def start(tab):
    """At once, as a learner does, though Python may still be loading."""
    tab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    tab.wait_for_cells()


def type_in_last_cell(tab, text):
    editor = tab.page.locator(".jp-CodeCell .cm-content", has_text="check('narrow'")
    editor.click()
    editor.press("Control+End")
    editor.press_sequentially(text)
    expect(editor).to_contain_text(text)
    tab.wait_until_saved()


def test_the_site_holds_no_solutions_and_nothing_of_this_computer(site):
    files = {path: path.read_bytes() for path in site.folder.rglob("*") if path.is_file()}
    unpacked = [gzip.decompress(files[path]) for path in files if path.suffix == ".bin"]
    zips = [zipfile.ZipFile(io.BytesIO(each)) for each in unpacked if each.startswith(b"PK")]
    unpacked += [archive.read(name) for archive in zips for name in archive.namelist()]
    bundles = json.loads(files[site.folder / "course/python/index.json"])["bundles"]
    names = [name for bundle in bundles for name in bundle["sizes"]]
    assert not [name for name in names if name.endswith(".ipynb")]
    assert not [
        content
        for content in unpacked
        if b"**Misconceptions" in content or b"s mark scheme for" in content
    ]
    assert any(name.endswith("SCOWL.txt") for name in names)
    assert not list(site.folder.rglob("solutions")) and not list(site.folder.rglob("pets.csv"))
    assert files[site.folder / "course/files/pets.txt"].decode() == "cat\ncot\ndög\n"
    private = [
        Path(wordlab.__file__).parent,
        sys.prefix,
        site.folder.parents[2],
        Path.home() / ".cache",
    ]
    for content in [*files.values(), *unpacked]:
        assert not [place for place in private if str(place).encode() in content]


@pytest.mark.long
def test_from_the_link_to_three_games_a_check_an_endless_loop_and_the_next_day(
    site, playwright, tmp_path
):
    game = journey.Game(seed=1)
    _, *route = game.graph.route(game.words, game.target)
    with device(playwright, tmp_path / "profile") as browser:
        tab = Tab(browser, site.address)
        tab.page.goto(site.address)
        expect(tab.page.locator(".notebooks").first.locator("a")).to_have_count(len(lessons()))
        tab.page.get_by_role("link", name="Our <b> games").click()
        start(tab.wait_for_lesson())
        assert "SyntaxError" in text_of(tab.cells()[2]) and "✓" in text_of(tab.cells()[-1])

        tab.board_of("guess.board").press("Higher", then="Is it 75")
        tab.board_of("ghost.board").type("j", then="perfect made")
        board = tab.board_of("journey.board")
        board.type("\n".join(route), then="for 9 points")
        board.press("Save", then="Saved")
        board.press("Resume", then="Choose a saved game")
        board.press("journey.json", then="Resumed")
        expect(board.graph).to_be_visible()

        book = openpyxl.Workbook()
        for word in ("word", "bear", "bird"):
            book.active.append([word])
        book.save(tmp_path / "list.xlsx")
        board = tab.board_of("ghost.board")
        board.press("Settings")
        board.root.locator("input[type=file]").set_input_files(tmp_path / "list.xlsx")
        expect(board.root).to_contain_text("2 words")

        asked = "from wordlab.common.kernel import *\nprint(cell_id(), *load_words('pets.txt'))"
        assert tab.run_cell(asked) == f"{tab.cells()[-1]['id']} cat cot dög\n"
        as_in_a_browser = (
            "import runpy, sys; sys.modules.update(pandas=None, matplotlib=None); "
            "runpy.run_path(sys.argv[1], run_name='__main__')"
        )
        command = [sys.executable, "-X", "utf8", "-c", as_in_a_browser, COMPARED]
        on_a_desktop = subprocess.check_output(command, encoding="utf-8")
        tab.run_cell(COMPARED.read_text(encoding="utf-8"))
        printed = [each for each in tab.cells()[-1]["outputs"] if each.get("name") != "stderr"]
        assert text_of({"outputs": printed}) == on_a_desktop

        tab.start_cell("while True: print('again')")
        expect(tab.page.get_by_text("If it never ends, press Stop.")).to_be_attached()
        tab.press("■ Stop")
        expect(tab.notices).to_contain_text("Your code is kept")
        assert tab.run_cell("6 * 7") == "42"
        tab.wait_until_saved()
        assert tab.problems == []

    with device(playwright, tmp_path / "profile") as browser:
        tab = Tab(browser, site.address).open(OURS)
        assert [cell["source"] for cell in tab.cells()[-2:]] == [
            "while True: print('again')",
            "6 * 7",
        ]
        assert "widget-view" not in json.dumps(tab.cells())  # It would show as an error.
        resumed = tab.run_cell("from wordlab import journey\njourney.resume().score")
        assert resumed.strip() == "9"  # A slow computer shows a progress bar, and wipes it.

        tab.page.set_viewport_size({"width": 360, "height": 640})
        for button in tab.page.locator("#wl-site-bar :is(a, button)").all():
            expect(button).to_be_in_viewport(ratio=1)
        assert tab.problems == []


@pytest.mark.long
def test_over_plain_http_a_game_is_downloaded_and_no_save_is_claimed(site, playwright, tmp_path):
    game = journey.Game(seed=1)
    _, *route = game.graph.route(game.words, game.target)
    with device(playwright, tmp_path / "profile") as browser:
        tab = Tab(browser, site.address.replace("127.0.0.1", SCHOOL)).open(OURS)
        start(tab)
        board = tab.board_of("journey.board")
        board.type("\n".join(route), then="for 9 points")
        board.press("Save", then="Not saved")
        link = board.root.get_by_role("link", name="Download journey.json")
        tab.download(link.click, tmp_path).rename(tmp_path / "mine.json")
        assert journey.resume(tmp_path / "mine.json").score == 9

        board.press("New game")
        board.press("Resume", then="Choose a saved game")
        board.root.locator("input[type=file]").set_input_files(tmp_path / "mine.json")
        expect(board.root).to_contain_text("Resumed mine.json")

        type_in_last_cell(tab, " # mine")
        assert "would not keep" in tab.run_cell("journey.save(journey.Game())")
        tab.wait_until_saved()
        assert tab.open(OURS).cells()[-2]["source"].endswith("# mine")
