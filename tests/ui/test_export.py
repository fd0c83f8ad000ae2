from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

from wordlab import ghost, journey


@pytest.fixture
def picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    return ghost.trie(["cat"])


def test_the_suffix_says_what_is_written(picture, tmp_path):
    for name in ("~/cat.html", "~cat.HTM", "cat", "cat.svg") * 2:  # A picture may replace one.
        picture.save(name)
    for name in ("cat.html", "~cat.HTM", "cat"):
        assert (tmp_path / name).read_text(encoding="utf-8").startswith("<!doctype html>")
    assert "cat●" in ElementTree.parse(tmp_path / "cat.svg").getroot().itertext()


@pytest.mark.parametrize("name", ["cat.png", "cat.jpg", "cat.pdf", "journey.json", "01.ipynb"])
def test_another_suffix_is_refused(picture, tmp_path, name):
    with pytest.raises(ValueError, match=r"End the name with \.html"):
        picture.save(name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["journey.json", "game", "index.html", "logo.svg"])
def test_another_kind_of_file_is_never_replaced(picture, name):
    journey.save(journey.Game(["a", "at"]), name)
    with pytest.raises(ValueError, match=name):
        picture.save(name)
    assert journey.resume(name).words == ("a",)


def test_a_full_disk_leaves_the_earlier_picture_whole(picture, tmp_path, monkeypatch):
    picture.save("cat.svg")
    before = (tmp_path / "cat.svg").read_bytes()
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(28, "No space left on device")))
    with pytest.raises(OSError, match="No space left"):
        ghost.trie(["dog"]).save("cat.svg")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_a_missing_folder_is_named(picture):
    with pytest.raises(FileNotFoundError, match="Cannot save to nowhere"):
        picture.save("nowhere/cat.html")
