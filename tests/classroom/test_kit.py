import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from wordlab.classroom import upgrade_notices
from wordlab.course.copies import lessons

FIRST_EDITION = Path(__file__).parents[1] / "fixtures" / "lessons-1"
FIRST_LESSON, LESSON = "00_start_here.ipynb", "01_binary_search.ipynb"


@pytest.fixture
def start_in(terminal, tmp_path, monkeypatch):
    """Run wordlab from a folder, and give what it says."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))

    def start(name):
        (tmp_path / name).mkdir(exist_ok=True)
        monkeypatch.chdir(tmp_path / name)
        status, said = terminal("--copy-only")
        assert status == 0
        return said

    return start


def first_page(folder):
    return upgrade_notices.first_page(folder, upgrade_notices.news(folder), FIRST_LESSON)


def do_some_work(folder):
    text = (folder / LESSON).read_text(encoding="utf-8")
    (folder / LESSON).write_text(text.replace('"    ..."', '"    return 1"', 1), encoding="utf-8")


def test_copying_never_overwrites_and_gives_solutions_only_on_request(terminal, tmp_path):
    work = lessons()[LESSON].decode().replace("    ...", "    my work")
    (tmp_path / LESSON).write_text(work, encoding="utf-8")
    assert f"Copied {len(lessons()) - 1} notebooks" in terminal(["lab", tmp_path, "--copy-only"])[1]
    assert sorted(path.name for path in tmp_path.iterdir()) == [".wordlab-route", *lessons()]
    terminal(["lab", tmp_path, "--copy-only", "--solutions"])
    assert sorted(path.name for path in (tmp_path / "solutions").iterdir()) == list(lessons())
    assert (tmp_path / LESSON).read_text(encoding="utf-8") == work


def test_blank_lessons_point_to_earlier_work_until_there_is_work_in_them(start_in, tmp_path):
    start_in("my desk")
    assert "earlier work" not in start_in("elsewhere")
    do_some_work(tmp_path / "my desk" / "wordlab-lessons")
    start_in("my desk")
    for _ in range(2):
        assert f"earlier work in `{tmp_path / 'my desk' / 'wordlab-lessons'}`" in start_in("new")
    do_some_work(tmp_path / "new" / "wordlab-lessons")
    assert "earlier work" not in start_in("new")


def test_work_done_after_the_last_start_is_found(start_in, tmp_path):
    start_in("one"), start_in("two")
    do_some_work(tmp_path / "one" / "wordlab-lessons")
    assert "earlier work" in start_in("three")


@pytest.mark.parametrize("earlier", ["home/wordlab-lessons", "here"])
def test_work_that_is_on_no_record_is_found_in_the_usual_places(start_in, tmp_path, earlier):
    shutil.copytree(FIRST_EDITION, tmp_path / earlier)
    assert f"earlier work in `{tmp_path / earlier}`" in start_in("here")


def test_a_newer_version_is_announced_once_in_jupyterlab_and_replaces_nothing(start_in, tmp_path):
    (folder := tmp_path / "desk" / "wordlab-lessons").mkdir(parents=True)
    shutil.copy(FIRST_EDITION / LESSON, folder)
    assert f"newer version of `{LESSON}`." in start_in("desk")
    assert (folder / LESSON).read_bytes() == (FIRST_EDITION / LESSON).read_bytes()
    pages = [first_page(folder) for _ in range(2)]
    assert pages == [upgrade_notices.NOTICE, FIRST_LESSON]

    (folder / LESSON).rename(folder / "mine.ipynb")
    assert "newer" not in start_in("desk")
    assert first_page(folder) == FIRST_LESSON
    assert not (folder / upgrade_notices.NOTICE).exists()


def test_a_copied_lesson_with_a_tournament_passes_plain_nbval(terminal, tmp_path):
    terminal(["lab", tmp_path, "--copy-only"])
    command = [sys.executable, "-m", "pytest", "--nbval", "03_ghost_game_trees.ipynb"]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, env=os.environ | {"PATH": path}
    )
    assert done.returncode == 0, done.stdout.decode()
