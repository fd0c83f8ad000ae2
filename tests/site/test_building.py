"""What the command refuses, and what it would publish. These need no network or browser."""

import json
import sys

import nbformat
import pytest

from wordlab import load_words
from wordlab.classroom.pyodide import downloads
from wordlab.classroom.site import build
from wordlab.classroom.site.contents import site_files
from wordlab.classroom.site.front_page import front_page
from wordlab.classroom.site.preview import open_port
from wordlab.common import kernel
from wordlab.common.errors import Refusal
from wordlab.course.copies import lessons
from wordlab.course.folder import built_in


@pytest.fixture
def earlier_site(tmp_path, monkeypatch):
    """On a computer that has downloaded nothing. It must stay whole."""
    monkeypatch.setattr(downloads, "user_cache_path", lambda name: tmp_path / "cache")
    files = {build.MARK: "", "index.html": "old", "course/files/lesson.ipynb": "old"}
    for name, text in files.items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text(text, encoding="utf-8")

    def contents():
        return {p: p.is_file() and p.read_bytes() for p in (tmp_path / "site").rglob("*")}

    before = contents()
    yield tmp_path / "site"
    assert contents() == before


def refusal(terminal, *arguments):
    status, screen = terminal(["site", *arguments])
    assert status == 1 and "Traceback" not in screen
    return screen.splitlines()[-1]


def test_missing_build_tools(terminal, earlier_site, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    assert 'pip install ".[site]"' in refusal(terminal, earlier_site)


def test_a_failed_download_is_not_kept(terminal, earlier_site, monkeypatch, tmp_path):
    monkeypatch.setattr(downloads, "deno", lambda *_: [sys.executable, "-c", "exit(1)"])
    for _ in range(2):
        assert "Pyodide could not be downloaded" in refusal(terminal, earlier_site)
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["download.log"]


def test_a_folder_of_other_files_is_left_alone(terminal, tmp_path):
    (tmp_path / "index.html").write_text("the school's own", encoding="utf-8")
    assert "did not write" in refusal(terminal, tmp_path)
    assert "is a file" in refusal(terminal, tmp_path / "index.html")
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


@pytest.mark.parametrize(
    ("option", "name", "content", "cause"),
    [
        ("--add", "broken.ipynb", "{", "broken.ipynb is not a readable notebook"),
        ("--add", "list.ipynb", "[]", "list.ipynb is not a readable notebook"),
        ("--add", next(iter(lessons())).upper(), "", "already has a file called"),
        ("--add", "absent.ipynb", None, "Cannot read"),
        ("--words", "numbers.txt", "1\n2\n", "no words"),
    ],
)
def test_a_bad_file_is_named(terminal, earlier_site, tmp_path, option, name, content, cause):
    if content is not None:
        (tmp_path / name).write_text(content, encoding="utf-8")
    assert cause in refusal(terminal, earlier_site, option, tmp_path / name)


def test_solutions_are_published_only_if_asked_for():
    assert list(site_files()) == [*lessons(), "projector.ipynb"]
    assert "solutions" not in front_page(site_files(), built_in().route).lower()
    files = site_files(solutions=True)
    assert list(files)[len(lessons()) + 1 :] == [f"solutions/{name}" for name in lessons(True)]
    assert front_page(files, built_in().route).count("?path=solutions/") == len(lessons(True))


def test_a_teachers_names_stay_text(tmp_path):
    cell = nbformat.v4.new_markdown_cell("# <script>alert(1)</script> $style")
    file = tmp_path / "50% & #1.ipynb"
    file.write_text(nbformat.writes(nbformat.v4.new_notebook(cells=[cell])), encoding="utf-8-sig")
    files = site_files([file], {"it's": load_words(["cat"])})
    assert '?path=50_%20%26%20_1.ipynb">&lt;script&gt;alert(1)&lt;/script&gt; $style' in front_page(
        files, built_in().route
    )
    assert files["it's.txt"] == b"cat\n"
    cells = json.loads(files["play_it's.ipynb"])["cells"]
    assert any('load_words("it\'s.txt")' in "".join(cell["source"]) for cell in cells)


def test_a_port_in_use_is_named(tmp_path):
    with open_port(tmp_path, 0) as first, pytest.raises(Refusal, match="choose one with --port"):
        open_port(tmp_path, first.server_port)


@pytest.mark.skipif(sys.platform == "win32", reason="A browser's paths have no drive letter.")
def test_in_a_browser_only_the_drive_keeps_files(monkeypatch):
    assert kernel.files_are_kept("journey.json")
    monkeypatch.setattr(sys, "platform", "emscripten")
    kept = map(kernel.files_are_kept, ["/drive/a.json", "/drive/../a.json", "/home/pyodide/a"])
    assert list(kept) == [True, False, False]
