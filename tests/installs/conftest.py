"""These tests install packages, so they need a registry. They run only when named."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8")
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

    def into_new_environment(*requirements):
        programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "uv", "venv", "--python", sys.executable, tmp_path / "env")
        run(
            sys.executable,
            "-m",
            "uv",
            "pip",
            "install",
            "--python",
            tmp_path / "env",
            *requirements,
        )
        return programs

    return into_new_environment
