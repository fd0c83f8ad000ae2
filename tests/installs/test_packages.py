import re
import shutil
import sys
import zipfile

import pytest

from wordlab.extension import VIEW

PLATFORMS = [
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]


def _files_in(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*"))


def with_the_view(programs):
    """It must be where a plain `jupyter lab` finds it. An editable install leaves that out."""
    view = programs.parent / "share/jupyter/labextensions/wordlab-view"
    assert _files_in(view) == _files_in(VIEW)
    assert (programs.parent / "etc/jupyter/jupyter_server_config.d/wordlab.json").is_file()
    return programs


def run_a_lesson(call, programs, folder):
    """Copy the lessons out of the installed package, and hold one to its stored outputs."""
    call(programs / "wordlab", "lab", folder, "--copy-only", "--solutions", cwd=folder.parent)
    lesson = "solutions/04_journey_graphs.ipynb"
    return call(programs / "pytest", "--nbval", "--nbval-current-env", lesson, cwd=folder)


def test_the_wheel(call, checkout, install, tmp_path):
    call(sys.executable, "-m", "build", "--no-isolation", cwd=checkout)  # By way of the sdist.
    [wheel] = (checkout / "dist").glob("*.whl")
    sources = call("git", "ls-files", "wordlab", cwd=checkout).split()
    assert set(sources) <= set(zipfile.ZipFile(wheel).namelist())
    assert " passed" in run_a_lesson(call, with_the_view(install(wheel)), tmp_path / "lessons")


def test_a_git_url(call, checkout, install, tmp_path):
    programs = with_the_view(install(f"git+{checkout.as_uri()}"))
    assert " passed" in run_a_lesson(call, programs, tmp_path / "lessons")


def test_environment_yml(call, checkout, play_boards, tmp_path):
    if not shutil.which("micromamba"):
        pytest.skip("micromamba is not on PATH")
    call(
        "micromamba",
        "create",
        "--yes",
        "--prefix",
        tmp_path / "env",
        "--file",
        "environment.yml",
        cwd=checkout,
    )
    assert " passed" in run_a_lesson(call, tmp_path / "env" / "bin", tmp_path / "lessons")
    play_boards(tmp_path / "env" / "bin" / "python")


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_the_versions_have_wheels_for_every_platform(call, checkout, python):
    for platform in PLATFORMS:
        wanted = ["pyproject.toml", "--extra=site", "--constraint=constraints.txt"]
        where = [f"--python-version={python}", f"--python-platform={platform}"]
        command = [sys.executable, "-m", "uv", "pip", "compile", "--only-binary=:all:"]
        assert "jupyterlab==" in call(*command, *wanted, *where, cwd=checkout)


def test_start_py_installs_exactly_those_versions(call, checkout):
    assert "cord" in call(sys.executable, "start.py", "ladder", "cold", "warm", cwd=checkout)
    frozen = call(sys.executable, "-m", "uv", "pip", "freeze", "--python", checkout / ".venv")
    pins = re.sub(" ;.*", "", (checkout / "constraints.txt").read_text(encoding="utf-8")).split()
    others = [line for line in frozen.splitlines() if line not in pins]
    assert [re.split("[= ]", line)[0] for line in others] == ["-e"]
