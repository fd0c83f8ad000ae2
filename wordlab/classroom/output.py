"""What the teacher's commands share: an earlier result is never lost, and a new one can be kept."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from wordlab.common.errors import Refusal


def check_writable(file: Path, folder: Path, option: str) -> None:
    """So that nobody waits for a result that cannot be kept."""
    try:
        if file.is_file() or file.is_dir():
            file.open("ab").close()  # Windows refuses this while Excel has the file open.
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Refusal(
            f"Cannot write {file}: {error.strerror}. "
            f"Close it if it is open, or give another {option}."
        ) from None


def dated(path: Path, seconds: float, is_taken: Callable[[Path], bool] = os.path.lexists) -> Path:
    """A free name beside `path`, with this time in it."""
    stem = f"{path.stem}-{datetime.fromtimestamp(seconds):%Y-%m-%d-%H%M}"
    names = (path.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not is_taken(name))


def printable(line: str) -> str:
    """A learner's text must not be able to move the cursor, or clear the screen."""
    return "".join(sign if sign.isprintable() else " " for sign in line)


def keep_from_git(*paths: Path) -> None:
    """Learners' names must not be one `git add` from the web. This holds for dated copies too."""
    for path in map(Path.resolve, paths):
        clone = next((each for each in path.parents if (each / ".git").is_dir()), None)
        if clone is None:
            continue
        start = path.with_suffix("").relative_to(clone).as_posix()
        start = "/" + re.sub(r"[][*?\\ ]", r"\\\g<0>", start)
        patterns = [f"{start}{path.suffix}", f"{start}-*"]
        with suppress(OSError):  # In a clone that cannot be written to, nothing can be added.
            (clone / ".git/info").mkdir(exist_ok=True)
            with (clone / ".git/info/exclude").open("a+", encoding="utf-8") as file:
                file.seek(0)
                there = file.read().splitlines()
                file.writelines(f"\n{each}\n" for each in patterns if each not in there)
