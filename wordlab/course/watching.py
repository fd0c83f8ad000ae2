"""Runs in a lesson's kernel while its course is tested, and notes what each cell opens."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from wordlab.common.kernel import shell

REPORT = ".wordlab-opened"


def watch() -> None:
    """Adds a line to the report after each cell, starting with the one that calls this."""
    folder, opened = Path.cwd(), set[str]()

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "sqlite3.connect") and not isinstance(arguments[0], int):
            flags = arguments[2] if event == "open" else 0
            if not flags & os.O_TRUNC:  # A file that the cell makes afresh is not needed.
                opened.add(os.path.abspath(os.fsdecode(arguments[0])))  # noqa: PTH100

    def report(_result: object) -> None:
        inside = (path for path in map(Path, list(opened)) if path.is_relative_to(folder))
        names = [path.relative_to(folder).as_posix() for path in inside]
        with (folder / REPORT).open("a", encoding="utf-8") as file:
            print(json.dumps(names), file=file)
        opened.clear()

    sys.addaudithook(hear)
    shell().events.register("post_run_cell", report)
