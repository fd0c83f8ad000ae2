"""Writes the marks and the pages. Whatever was there before is renamed, and never replaced."""

import os
import time
from pathlib import Path

from wordlab.classroom import output
from wordlab.classroom.marking.decisions import Decisions
from wordlab.classroom.marking.gradebook import Gradebook
from wordlab.classroom.marking.pages import Pages
from wordlab.classroom.marking.tables import csv_of, rows_of
from wordlab.classroom.marking.uploads import Upload, upload_for
from wordlab.common.errors import Refusal
from wordlab.common.phrases import count
from wordlab.common.writing import dated, write_carefully


def check_writable(csv: Path) -> None:
    output.check_writable(csv, _pages_for(csv).parent, "--csv")


def save(book: Gradebook, csv: Path) -> list[str]:
    """Says what it did."""
    upload = upload_for(book)
    try:
        said = _write(book, upload, csv)
    except Refusal:  # An earlier file may have been opened while the marking went on.
        said = _write(book, upload, csv := _dated(csv, time.time()))
    said += map(output.printable, upload.said if upload else ())
    if book.worth_a_look:
        said.append(f"{count(len(book.worth_a_look), 'thing is', 'things are')} worth a look.")
    pages = _pages_for(csv)
    return [*said, f"Open {pages / 'class.html'}. Each learner's page is in {pages / 'feedback'}."]


def _write(book: Gradebook, upload: Upload | None, csv: Path) -> list[str]:
    pages, table, said = _pages_for(csv), csv_of(rows_of(book)), [f"Wrote {csv}."]
    files = {pages / name: page for name, page in Pages(book).as_files().items()}
    if _is_device(csv):
        csv.write_bytes(table)
    else:
        files[csv] = table
    if upload and upload.rows:
        path = _beside(csv, f"for-{upload.platform.lower()}.csv")
        files[path] = upload.as_file()
        said.append(f"Wrote {path}, to upload to {upload.platform}.")
    earlier = [path for path in (csv, pages) if path.is_file() or path.is_dir()]
    old = _dated(csv, earlier[0].stat().st_mtime) if earlier else csv
    output.keep_from_git(csv, pages)
    aside = {path: old if path == csv else _pages_for(old) for path in earlier}
    return write_carefully(files, set_aside=aside) + said


def decisions_beside(csv: Path) -> Path:
    return _beside(csv, "decisions.json")


def save_questions(book: Gradebook, decisions: Decisions, path: Path) -> list[str]:
    """Adds a blank for each new one to the teacher's file, and changes nothing else in it."""
    if not book.in_doubt:
        return []
    known = len(decisions.whose)
    decisions.ask_about(row.learner for row in book.in_doubt)
    if len(decisions.whose) > known:
        output.keep_from_git(path)
        write_carefully({path: decisions.as_file()}, may_replace=path.__eq__)
    rows = count(len(book.in_doubt), "row is", "rows are")
    return [f'{rows} in doubt. In {path}, put a name after each blank "learner", and mark again.']


def _beside(csv: Path, ending: str) -> Path:
    return Path(f"marks-{ending}") if _is_device(csv) else csv.parent / f"{csv.stem}-{ending}"


def _pages_for(csv: Path) -> Path:
    return _beside(csv, "pages")


def _is_device(path: Path) -> bool:
    return path.exists() and not (path.is_file() or path.is_dir())


def _dated(csv: Path, seconds: float) -> Path:
    return dated(csv, seconds, lambda new: any(map(os.path.lexists, (new, _pages_for(new)))))
