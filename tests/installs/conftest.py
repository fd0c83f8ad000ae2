"""These tests install packages, so they need a registry. They run only when named."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools.lab import CHROMIUM, Lab, LessonOnPage, chromium, free_port, presenting, serving
from wordlab import journey

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd=None):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def call():
    return run


@pytest.fixture
def checkout(tmp_path):
    """The last commit, with none of the working folder's leftovers."""
    run("git", "clone", ROOT, tmp_path / "checkout")
    return tmp_path / "checkout"


@pytest.fixture
def install(tmp_path):
    """Install into a new environment, and give its folder of programs."""

    def into_new_environment(*requirements, versions=("--constraint", ROOT / "constraints.txt")):
        programs, uv = tmp_path / "env" / SCRIPTS, [sys.executable, "-m", "uv"]
        run(*uv, "venv", "--python", sys.executable, tmp_path / "env")
        run(*uv, "pip", "install", "--python", tmp_path / "env", *versions, *requirements)
        return programs

    return into_new_environment


@pytest.fixture
def play_boards(tmp_path):
    """With the command for an installed Python, start `lab` and `present`, and play in each."""
    if CHROMIUM is None:
        pytest.skip("chromium is not on PATH")

    def play(*python):
        (folder := tmp_path / "desk").mkdir()
        wordlab = [*map(str, python), "-m", "wordlab"]
        with chromium() as browser:
            play_in_lab(wordlab, browser, folder)
            play_in_present(wordlab, browser, folder)

    return play


def play_in_lab(wordlab, browser, folder):
    port = free_port()
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"),
        *("--IdentityProvider.token=secret", "--LabApp.expose_app_in_browser=True"),
    ]
    with serving([*wordlab, "lab", ".", *options], port, folder):
        lab = Lab(folder, browser, f"http://127.0.0.1:{port}", "secret")
        window = lab.open("00_start_here.ipynb")
        LessonOnPage(window.page).wait_until_live()
        window.board().type("c", then="was 50!")
        assert window.problems == []
        lab.close(window)

        window = lab.run("journey.board(['a', 'at', 'año', 'ato'], 1)")
        board = window.board()
        board.type("at\nato\naño", then="you win")
        board.press("Save", then="Saved to journey.json")
        assert window.problems == []
        lab.close(window)
    assert journey.resume(folder / "journey.json").words[-1] == "año"


def play_in_present(wordlab, browser, folder):
    with presenting(wordlab, browser, folder) as window:
        window.board().press("Higher", then="Is it 75")
        assert window.problems == []
