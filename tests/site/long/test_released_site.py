"""A learner works on the site of an earlier release, and today's is then published in its place."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import REPLY
from tools.lite import LONG, NOTEBOOK, Tab, device, hosting

pytestmark = pytest.mark.long

RELEASE = "61d6010"
FIRST, SECOND = "01_binary_search.ipynb", "02_ghost_sets_and_tries.ipynb"
ANSWER = f"""(source) => [...{NOTEBOOK}.model.cells]
    .find((cell) => cell.getMetadata("tags")?.includes("exercise")).sharedModel.setSource(source)"""
SAVE_A_JOURNEY = "from wordlab import journey\n_ = journey.save(journey.Game(seed=1).play('at'))"


@pytest.fixture
def released(tmp_path):
    """That release's site, built by its own code."""
    archive = ["git", "archive", "--format=zip", RELEASE]
    done = subprocess.run(archive, cwd=Path(__file__).parents[3], capture_output=True)
    if done.returncode:
        pytest.skip(f"this clone does not have commit {RELEASE}")
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(source := tmp_path / "release")
    (source / "data").rename(source / "wordlab_data")
    (source / "notebooks").rename(source / "wordlab_lessons")
    command = [sys.executable, "-m", "wordlab", "site", tmp_path / "host" / "9b"]
    subprocess.run(command, cwd=source, check=True)
    return tmp_path / "host" / "9b"


def answer_in_release(tab, name, source):
    tab.page.goto(tab.link(name))
    expect(tab.page.get_by_role("button", name="Fresh copy")).to_be_visible(timeout=LONG)
    expect(tab.page.locator("#wl-loading")).to_have_count(0, timeout=LONG)
    tab.page.evaluate(ANSWER, source)


def saved_in_release(tab):
    expect(tab.page.locator("#wl-saved")).to_contain_text("Saved in")
    return tab.cells()


def test_stored_work_opens_whole(released, build, playwright, tmp_path):
    with hosting(released.parent) as host:
        address = f"http://127.0.0.1:{host.port}/9b/"
        with device(playwright, tmp_path / "profile") as browser:
            tab = Tab(browser, address)
            answer_in_release(tab, FIRST, REPLY)
            assert tab.run_cell(SAVE_A_JOURNEY) == ""
            before = saved_in_release(tab)
            answer_in_release(tab, SECOND, "# Ada's, renamed.")
            saved_in_release(tab)
            tab.page.evaluate(f"{NOTEBOOK}.context.rename('Ada.ipynb')")

        build(released)
        with device(playwright, tmp_path / "profile") as browser:
            tab = Tab(browser, address).open(FIRST)
            assert [(c["id"], c["source"]) for c in tab.cells()] == [
                (c["id"], c["source"]) for c in before
            ]
            tab.page.get_by_role("button", name="Run this notebook").click()
            tab.lesson.wait_until_live()
            expect(tab.lesson.mark("reply")).to_have_attribute("data-verdict", "passed")
            tab.lesson.choose("Show the plain notebook")
            resumed = "from wordlab import journey\nprint(*journey.resume().words)"
            assert tab.run_cell(resumed) == "a at\n"
            tab.wait_until_kept()

            host.gone = True
            tab.page.get_by_role("link", name="Lessons").click()
            press = tab.page.locator("#reminder").get_by_role("button").click
            with zipfile.ZipFile(tab.download(press, tmp_path)) as archive:
                assert set(archive.namelist()) == {FIRST, "Ada.ipynb", "journey.json"}
                assert json.loads(archive.read("journey.json"))["version"] == 1
            tab.page.get_by_role("link", name="2. Ghost").click()
            assert "# Ada's, renamed." in [cell["source"] for cell in tab.wait_for_lesson().cells()]
