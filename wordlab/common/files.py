"""Finds a file by the name that someone typed, and reads and writes it with care."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def expand_home(name: str | os.PathLike[str]) -> Path:
    """A "~" that is nobody's home is part of the name, as in "~game.json".

    Path.expanduser would raise an error for that name or, on Windows, invent a user's folder.
    """
    path = Path(name)
    first, *rest = path.parts or [""]
    home = os.path.expanduser(first)  # noqa: PTH111
    return Path(home, *rest) if first == "~" or os.path.isdir(home) else path  # noqa: PTH112


def read_at_most(path: Path, limit: int) -> bytes:
    """The file's bytes. If there are more than `limit`, only enough of them to show it."""
    content = bytearray()
    with expand_home(path).open("rb") as file:
        # In pieces, because one read would set aside the whole limit even for a tiny file.
        while len(content) <= limit and (piece := file.read(1_000_000)):
            content += piece
    return bytes(content)


def replace_file(path: Path, content: bytes) -> None:
    """Whatever happens meanwhile, the file is either the old one or the whole new one."""
    beside = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        beside.write_bytes(content)
        beside.replace(path)
    finally:
        beside.unlink(missing_ok=True)


def keep_only_newest(folders: Iterable[Path], how_many: int) -> None:
    """For caches, which another command may be clearing at the same moment."""
    with suppress(OSError):
        for folder in sorted(folders, key=os.path.getmtime)[:-how_many]:
            shutil.rmtree(folder, ignore_errors=True)
