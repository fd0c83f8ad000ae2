"""How every command writes its results: whole or not at all, and never over anyone's work."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from uuid import uuid4

from wordlab.common.errors import Refusal

LEDGER = ".wordlab-written"  # In a folder that wordlab fills again and again: each file's digest.


def digest_of(content: bytes) -> str:
    """As Jupyter's server reports a file's `hash`."""
    return hashlib.sha256(content).hexdigest()


def write_carefully(
    files: Mapping[Path, bytes],
    may_replace: Callable[[Path], bool] = lambda path: False,
    obsolete: Iterable[Path] = (),
    set_aside: Mapping[Path, Path] | None = None,
) -> list[str]:
    """Whatever is in the way is renamed, unless it may be replaced. Says what was renamed.

    `obsolete` files are deleted, if they may be replaced. `set_aside` gives further renamings.
    """
    moves = dict(set_aside or {})
    moved = [path for path in files if any(map(path.is_relative_to, moves))]
    new = {path: files[path] for path in files if path in moved or not _holds(path, files[path])}
    for path in new.keys() - moved:
        if os.path.lexists(path) and not (path.is_file() and may_replace(path)):
            moves[path] = dated(path, path.lstat().st_mtime)
    try:
        with _staged(new) as staged, ExitStack() as undo:
            for old, kept in moves.items():
                old.rename(kept)
                undo.callback(kept.rename, old)
            for path in new:
                path.parent.mkdir(parents=True, exist_ok=True)
            undo.pop_all()
            for path, ready in staged.items():
                ready.replace(path)
    except OSError as error:
        raise Refusal(f"Cannot write in {_root_of(new)}: {error.strerror}.") from error
    for path in obsolete:
        if path.is_file() and may_replace(path):
            path.unlink()
            with suppress(OSError):  # Only a folder that this has left empty goes too.
                path.parent.rmdir()
    return [f"Kept the earlier {old.name} as {moves[old].name}." for old in sorted(moves)]


def republish(folder: Path, files: Mapping[str, bytes], ours: Iterable[Path] = ()) -> list[str]:
    """Brings a folder up to date. `ours` are the files that wordlab wrote, if it has no ledger."""
    try:
        before = {folder / name: each for name, each in json.loads(_read(folder / LEDGER)).items()}
    except (ValueError, AttributeError):
        before = {path: digest_of(_read(path)) for path in ours}

    def is_as_written(path: Path) -> bool:
        return path.name == LEDGER or before.get(path) == digest_of(_read(path))

    ledger = json.dumps({name: digest_of(content) for name, content in files.items()}).encode()
    new = {folder / name: content for name, content in {**files, LEDGER: ledger}.items()}
    inside = (path for path in before if path.resolve().is_relative_to(folder.resolve()))
    return write_carefully(new, is_as_written, [path for path in inside if path not in new])


def dated(path: Path, seconds: float, is_taken: Callable[[Path], bool] = os.path.lexists) -> Path:
    """A free name beside `path`, with this time in it."""
    stem = f"{path.stem}-{datetime.fromtimestamp(seconds):%Y-%m-%d-%H%M}"
    names = (path.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not is_taken(name))


@contextmanager
def _staged(files: Mapping[Path, bytes]) -> Iterator[dict[Path, Path]]:
    """Each file whole, on the disk that it is for, so that only renaming is left to do."""
    # On Windows, what is moved out of a TemporaryDirectory stays closed to all but its owner.
    scratch = _root_of(files) / f".wordlab-writing-{uuid4().hex[:8]}"
    staged = {path: scratch / str(number) for number, path in enumerate(files)}
    try:
        for path, ready in staged.items():
            scratch.mkdir(exist_ok=True)
            ready.write_bytes(files[path])
        yield staged
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _root_of(paths: Iterable[Path]) -> Path:
    """The nearest folder that is there already, and will hold them all."""
    shared = Path(os.path.commonpath([path.parent.absolute() for path in paths] or [Path.cwd()]))
    return next(each for each in [shared, *shared.parents] if each.is_dir())


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and _read(path) == content


def _read(path: Path) -> bytes:
    with suppress(OSError):
        return path.read_bytes()
    return b""
