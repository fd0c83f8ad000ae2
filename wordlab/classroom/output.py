"""What the teacher's commands share: an earlier result is never lost, and a new one can be kept."""

import re
from contextlib import suppress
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
