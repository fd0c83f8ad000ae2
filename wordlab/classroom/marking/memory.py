"""Keeps each notebook's marks, so that marking a term again runs only what is new."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from wordlab.classroom.marking.marks import Mark
from wordlab.classroom.sandbox.messages import checked
from wordlab.classroom.sandbox.runner import Outcome
from wordlab.common.files import keep_only_newest, replace_file

COURSES_KEPT = 10


class Memory:
    def __init__(self, place: Path, image: str) -> None:
        """An image's name changes with wordlab and with the course, and so might any mark."""
        self._folder = place / image
        with suppress(OSError):  # With nowhere to keep them, marking only takes longer.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.touch()
        keep_only_newest(self._folder.parent.glob("*"), COURSES_KEPT)

    def recall(self, question: object) -> Outcome[str] | None:
        with suppress(OSError, ValueError):
            kept = json.loads(self._file(question).read_bytes())
            marks, notes = checked(kept, tuple[dict[str, Mark], list[str]])
            return Outcome(marks, notes=notes)
        return None

    def keep(self, question: object, outcome: Outcome[str]) -> None:
        """Not if a check was lost, which may have been the computer's fault."""
        if not outcome.lost:
            with suppress(OSError):
                kept = json.dumps([outcome.results, outcome.notes], default=vars)
                replace_file(self._file(question), kept.encode())

    def _file(self, question: object) -> Path:
        return self._folder / hashlib.sha256(ascii(question).encode()).hexdigest()
