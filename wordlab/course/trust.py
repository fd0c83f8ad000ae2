"""Which notebooks the view may run unasked: those that wordlab wrote, or this user has accepted.

An entry is a file's place and its digest. The place matters, because even an unchanged lesson
would import a stranger's modules if it lay among them. Nothing inside a notebook is believed.
"""

import os
from contextlib import suppress
from pathlib import Path

from wordlab.common.writing import digest_of


def trust(notebook: Path, digest: str) -> None:
    with suppress(OSError):  # With nowhere to keep the entry, the learner presses one button.
        entry = _entry_for(notebook)
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_text(digest, encoding="utf-8")


def is_trusted(notebook: Path, digest: str) -> bool:
    entry = _entry_for(notebook)
    return entry.is_file() and entry.read_text(encoding="utf-8") == digest


def _entry_for(notebook: Path) -> Path:
    from jupyter_core.paths import jupyter_data_dir

    place = os.fsencode(os.path.normcase(notebook.resolve()))
    return Path(jupyter_data_dir(), "wordlab-trust", digest_of(place))
