"""What goes wrong only on Windows, simulated. tests/installs/test_windows.py runs its Python."""

import ntpath
import os
import subprocess
import sys
from pathlib import Path

import pytest

import start
from wordlab import journey, load_words
from wordlab.common.files import expand_home


@pytest.mark.parametrize("expanduser", [os.path.expanduser, ntpath.expanduser], ids=["own", "nt"])
def test_a_tilde_is_a_home_only_if_there_is_one(expanduser, tmp_path, monkeypatch):
    (home := tmp_path / "ada").mkdir()
    for name, value in {"HOME": home, "USERPROFILE": home, "USERNAME": "ada"}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr("os.path.expanduser", expanduser)
    monkeypatch.chdir(tmp_path)
    assert expand_home("~/a/b.txt") == home / "a" / "b.txt"
    assert [expand_home(name) for name in ("", "~", "a/~")] == [Path(), home, Path("a/~")]

    Path("~list.txt").write_text("cat\ncot\n", encoding="utf-8")
    words = load_words("~list.txt")
    journey.save(journey.Game(words), "~game.json")
    journey.ladders("cat", "cot", words).save("~cat.svg")
    assert {file.name for file in tmp_path.glob("~*")} == {"~list.txt", "~game.json", "~cat.svg"}


def test_start_adds_extras_without_making_its_python_again(tmp_path, monkeypatch):
    made, installed = [], []

    def create(folder, **_):
        made.append(folder)
        monkeypatch.setattr(start, "PYTHON", Path(sys.executable))

    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(start, "PYTHON", tmp_path / "python.exe")
    monkeypatch.setattr("venv.create", create)
    monkeypatch.setattr(subprocess, "call", lambda command, cwd: installed.append(command[-1]))
    for extras in ("", "", "[site]", "[dev]", "[site]"):
        start.install(extras)
    assert (made, installed[1::2]) == ([tmp_path], [".", ".[site]", ".[dev]"])
    assert installed[::2] == ["setuptools"] * 3
