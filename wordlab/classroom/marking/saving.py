"""Writes the marks and the pages. Whatever was there before is renamed, and never replaced."""

import os
import time
from pathlib import Path

from wordlab.classroom import output
from wordlab.classroom.marking.decisions import Decisions
from wordlab.classroom.marking.gradebook import Gradebook
from wordlab.classroom.marking.pages import write_pages
from wordlab.classroom.marking.tables import csv_of, rows_of
from wordlab.classroom.marking.uploads import Upload, upload_for
from wordlab.common.files import replace_file
from wordlab.common.phrases import count


def check_writable(csv: Path) -> None:
    output.check_writable(csv, _pages_for(csv).parent, "--csv")


def save(book: Gradebook, csv: Path) -> list[str]:
    """Says what it did."""
    said, upload = [], upload_for(book)
    earlier = [path for path in (csv, _pages_for(csv)) if path.is_file() or path.is_dir()]
    if earlier:
        old_csv = _dated(csv, earlier[0].stat().st_mtime)
        try:
            for path in earlier:
                kept = path.rename(old_csv if path == csv else _pages_for(old_csv))
                said.append(f"Kept the earlier {path.name} as {kept.name}.")
        except OSError:  # It was opened while the marking went on.
            csv = _dated(csv, time.time())
    pages = _pages_for(csv)
    output.keep_from_git(csv, pages)
    csv.write_bytes(csv_of(rows_of(book)))
    teachers_page = write_pages(book, pages)
    said.append(f"Wrote {csv}.")
    if upload:
        said += _save_upload(upload, pages)
    if book.worth_a_look:
        said.append(f"{count(len(book.worth_a_look), 'thing is', 'things are')} worth a look.")
    return [*said, f"Open {teachers_page}. Each learner's page is in {pages / 'feedback'}."]


def decisions_beside(csv: Path) -> Path:
    pages = _pages_for(csv)
    return pages.with_name(f"{pages.name.removesuffix('pages')}decisions.json")


def save_questions(book: Gradebook, decisions: Decisions, path: Path) -> list[str]:
    """Adds a blank for each new one to the teacher's file, and changes nothing else in it."""
    if not book.in_doubt:
        return []
    known = len(decisions.whose)
    decisions.ask_about(row.learner for row in book.in_doubt)
    if len(decisions.whose) > known:
        output.keep_from_git(path)
        replace_file(path, decisions.as_file())
    rows = count(len(book.in_doubt), "row is", "rows are")
    return [f'{rows} in doubt. In {path}, put a name after each blank "learner", and mark again.']


def _save_upload(upload: Upload, pages: Path) -> list[str]:
    path = pages.with_name(f"{pages.name.removesuffix('pages')}for-{upload.platform.lower()}.csv")
    if not upload.rows:
        return upload.said
    if path.exists():
        try:
            path.rename(output.dated(path, path.stat().st_mtime))
        except OSError:  # It is open in a spreadsheet.
            path = output.dated(path, time.time())
    path.write_bytes(upload.as_file())
    return [f"Wrote {path}, to upload to {upload.platform}.", *map(output.printable, upload.said)]


def _pages_for(csv: Path) -> Path:
    is_device = csv.exists() and not (csv.is_file() or csv.is_dir())
    return Path("marks-pages") if is_device else csv.parent / f"{csv.stem}-pages"


def _dated(csv: Path, seconds: float) -> Path:
    return output.dated(csv, seconds, lambda new: any(map(os.path.lexists, (new, _pages_for(new)))))
