"""Every cell of every solution notebook says in Chromium what it says on this desktop."""

import re

import nbformat
import pytest
from nbclient import NotebookClient

from tools.lite import Tab, device, text_of
from wordlab.course.copies import lessons

pytestmark = pytest.mark.long

# Tables and charts are then plain on both sides. tests/ui holds those equal to the libraries'.
AS_IN_A_BROWSER = "import sys; sys.modules.update(pandas=None, matplotlib=None)"


def said(cell):
    """Without progress bars, and with errors named as a desktop names them."""
    text = text_of({"outputs": [each for each in cell["outputs"] if each.get("name") != "stderr"]})
    return re.sub(r"<class '(\w+)'>: ", r"\1: ", text)


def on_the_desktop(content, folder):
    notebook = nbformat.reads(content.decode(), as_version=4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(AS_IN_A_BROWSER))
    NotebookClient(notebook).execute(cwd=folder)
    return notebook.cells[1:]


@pytest.mark.parametrize("name", lessons(solutions=True))
def test_a_lesson(name, site, playwright, tmp_path):
    expected = on_the_desktop(lessons(solutions=True)[name], tmp_path)
    with device(playwright, tmp_path / "profile") as browser:
        tab = Tab(browser, site.address).open(f"solutions/{name}")
        tab.lesson.choose("Show the plain notebook")
        tab.page.reload()  # For a kernel in which the view has run nothing.
        tab.wait_for_lesson()
        tab.command("notebook:clear-all-cell-outputs")
        tab.run_all()
        differences = [
            (wanted.source, said(wanted), said(cell))
            for wanted, cell in zip(expected, tab.cells(), strict=True)
            if wanted.cell_type == "code" and differs(wanted, cell)
        ]
        assert not differences, "\n\n".join(map("\n--\n".join, differences))
        assert tab.problems == []


def test_after_one_visit_every_lesson_comes_to_life_with_the_host_gone(site, playwright, tmp_path):
    with device(playwright, tmp_path) as browser:
        Tab(browser, site.address).open("01_binary_search.ipynb").wait_until_kept()
    site.host.gone = True
    with device(playwright, tmp_path) as browser:
        tab = Tab(browser, site.address)
        for name in lessons():
            tab.open(name).lesson.wait_until_live()
            errors = tab.page.locator(".wl-page [data-mime-type*=stderr]:visible")
            assert (name, errors.all_inner_texts(), tab.problems) == (name, [], [])


def kinds(cell):
    """A board is a cell's result for nbclient, but is displayed with its stand-in on a page."""
    found = {each["output_type"] for each in cell["outputs"]} - {"stream"}
    return {kind.replace("execute_result", "display_data") for kind in found}


def differs(wanted, cell):
    timed = "nbval-ignore-output" in wanted.metadata.get("tags", [])
    return kinds(wanted) != kinds(cell) or (not timed and said(wanted) != said(cell))
