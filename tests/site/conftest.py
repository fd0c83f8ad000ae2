import shutil
from types import SimpleNamespace

import nbformat
import pytest
from playwright.sync_api import sync_playwright

from tools.lab import CHROMIUM
from tools.lite import hosting
from wordlab.classroom.pyodide.downloads import downloads
from wordlab.cli import main
from wordlab.common.errors import Refusal

NARROW = """\
def narrow(low, high, number, answer):
    return (number + 1, high) if answer == "higher" else (low, number - 1)"""


def write_teachers_notebook(path, heading="Our <b> games"):
    """A plain notebook, which the lesson view leaves alone."""
    code = nbformat.v4.new_code_cell
    cells = [
        nbformat.v4.new_markdown_cell(f"# {heading}"),
        code("from wordlab import *\nfrom wordlab.exercises import check"),
        code("def half_written(:", metadata={"tags": ["raises-exception"]}),
        code("guess.board()"),
        code("ghost.board(['Ada', ghost.perfect])"),
        code("journey.board(seed=1)"),
        code(NARROW),
        code("check('narrow', narrow)"),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Runs `wordlab site`, with a teacher's notebook and word list."""
    try:
        downloads()
    except Refusal as missing:
        pytest.skip(str(missing))
    own = tmp_path_factory.mktemp("teacher")
    (own / "pets.csv").write_text("word,pupil\ncat,Ada\ncot,Bo\ndög,Cy\n", encoding="utf-8")

    def run(folder, *options, **notebook):
        write_teachers_notebook(own / "our games.ipynb", **notebook)
        added = ["--add", own / "our games.ipynb", "--words", own / "pets.csv"]
        assert main(list(map(str, ["site", folder, *added, *options]))) == 0

    return run


@pytest.fixture(scope="module")
def site_options():
    return []


@pytest.fixture(scope="session")
def built():
    """Each site that has been built, by its options."""
    return {}


@pytest.fixture(scope="module")
def site(build, built, site_options, tmp_path_factory):
    """This module's own copy of a built site, served from a sub-path."""
    if (options := tuple(site_options)) not in built:
        build(folder := tmp_path_factory.mktemp("built"), *options)
        built[options] = folder
    root = tmp_path_factory.mktemp("host")
    folder = shutil.copytree(built[options], root / "school" / "9b")
    with hosting(root) as host:
        address = f"http://127.0.0.1:{host.port}/school/9b/"
        notes = built[options].with_name(f"{built[options].name}-notes.zip")
        yield SimpleNamespace(folder=folder, address=address, host=host, notes=notes)


@pytest.fixture(scope="module")
def playwright():
    if CHROMIUM is None:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as started:
        yield started
