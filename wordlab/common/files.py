"""Finds a file by the name that someone typed, and reads and writes it with care."""

import errno
import os
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4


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
    replacing = path.exists()
    # Renaming needs no right to the old file, so it would replace even a protected one.
    if replacing and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only")
    draft = path.parent / f".{uuid4().hex}.tmp"
    try:
        with draft.open("xb") as stream:
            if replacing:
                with suppress(OSError):  # A memory stick may have no permissions to keep.
                    shutil.copymode(path, draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def keep_only_newest(folders: Iterable[Path], how_many: int) -> None:
    """For caches, which another command may be clearing at the same moment."""
    with suppress(OSError):
        for folder in sorted(folders, key=os.path.getmtime)[:-how_many]:
            shutil.rmtree(folder, ignore_errors=True)
