"""Whose a folder of lessons is. On a shared login, each further learner has a folder inside it."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

from wordlab.common.files import replace_file

RECORD = ".wordlab-learner"


@dataclass
class Learner:
    id: str = field(default_factory=lambda: uuid4().hex)
    name: str = ""
    formerly: list[str] = field(default_factory=list)  # Names that their notebooks may still have.

    def keep_in(self, folder: Path) -> None:
        replace_file(folder / RECORD, json.dumps(asdict(self)).encode())


def learner_from(data: Any) -> Learner:
    return Learner(str(data["id"]), str(data["name"]), list(map(str, data.get("formerly", []))))


def recorded_in(folder: Path) -> Learner | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        return learner_from(json.loads((folder / RECORD).read_bytes()))
    return None


def learner_of(folder: Path) -> Learner:
    """With no record, as when work is brought from elsewhere, its notebooks may tell."""
    if recorded := recorded_in(folder):
        return recorded
    stamps = list(map(stamp_of, sorted(folder.glob("*.ipynb"))))
    ids = Counter(each["learner_id"] for each in stamps if "learner_id" in each)
    own_id = max(ids, key=ids.__getitem__, default=None)
    names = Counter(
        e["learner"] for e in stamps if "learner" in e and e.get("learner_id") == own_id
    )
    return Learner(own_id or uuid4().hex, max(names, key=names.__getitem__, default=""))


def stamp_of(notebook: Path) -> dict[str, str]:
    """The text that wordlab keeps in its metadata."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        stamp = json.loads(notebook.read_bytes())["metadata"]["wordlab"]
        return {key: value for key, value in stamp.items() if value and isinstance(value, str)}
    return {}


def folders_in(lessons: Path) -> list[Path]:
    """The first learner's, and then the others."""
    return [lessons, *sorted(record.parent for record in lessons.glob(f"*/{RECORD}"))]


def new_folder(lessons: Path, name: str) -> Path:
    learner = Learner(name=name)
    letters = " ".join(re.findall(r"\w+", name))[:30]
    (folder := lessons / f"{letters} {learner.id[:4]}".strip()).mkdir()
    learner.keep_in(folder)
    return folder
