"""No command destroys a file, or leaves half of its result."""

import errno
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.classroom.handing_in import REPLY, notebook, write
from wordlab.classroom.handins import files
from wordlab.common.errors import Refusal
from wordlab.common.writing import republish


def contents(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_only_what_wordlab_wrote_and_nobody_changed_is_replaced_or_deleted(tmp_path):
    write(tmp_path, {"a.html": "mine"})
    [said] = republish(tmp_path, dict.fromkeys(["a.html", "b.html", "c.html", "d/e.html"], b"1"))
    assert said.startswith("Kept the earlier a.html as a-20")
    write(tmp_path, {"b.html": "edited", "c.html": "edited too"})
    [said] = republish(tmp_path, {"a.html": b"2", "b.html": b"2"})
    now = contents(tmp_path)
    del now[".wordlab-written"]
    assert sorted(now.values()) == [b"2", b"2", b"edited", b"edited too", b"mine"]
    assert now["c.html"] == b"edited too" and not (tmp_path / "d").exists()


@pytest.mark.parametrize(
    "command",
    [
        "lab out --copy-only",
        "course out",
        "nbgrader out",
        "worksheets out --topics bfs",
        "mark in --unconfined --csv out/marks.csv",
    ],
)
def test_a_full_disk_leaves_things_as_they_were(command, terminal, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"in/ada.ipynb": notebook(REPLY)}))
    (out := tmp_path / "out").mkdir()
    write(out, {"marks.csv": "last week"} if "mark " in command else {})
    before, write_bytes, written = contents(out), Path.write_bytes, []

    def fill_up(path, content):
        written.extend([path] * path.resolve().is_relative_to(tmp_path))
        if len(written) > 1:
            write_bytes(path, content[: len(content) // 2])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_up)
        status, screen = terminal(command)
    assert status == 1 and "No space left" in screen and contents(out) == before
    assert terminal(command)[0] == 0 and len(contents(out)) > 1


def test_half_a_notebook_is_set_aside_for_a_whole_one(terminal, tmp_path):
    write(tmp_path, {"01_binary_search.ipynb": '{"cells": ['})
    assert "Kept the earlier 01_binary_search" in terminal(["lab", tmp_path, "--copy-only"])[1]
    sizes = sorted(path.stat().st_size for path in tmp_path.glob("01_*"))
    assert sizes[0] == 11 and sizes[1] > 10_000


def test_a_zip_over_the_limit_is_refused_before_any_of_it_is_unpacked(tmp_path, monkeypatch):
    with ZipFile(tmp_path / "in.zip", "w", ZIP_DEFLATED) as archive:
        for number in range(3):
            archive.writestr(f"{number}.ipynb", b"0" * 1000)
    monkeypatch.setattr(files, "MOST_BYTES", 2500)
    monkeypatch.setattr(ZipFile, "open", lambda *_: pytest.fail("It was unpacked."))
    with pytest.raises(Refusal, match="holds more than"):
        files.files_in(tmp_path / "in.zip")
