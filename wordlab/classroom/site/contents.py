"""The files that a learner finds on the site: the lessons, and whatever the teacher adds."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import nbformat

from wordlab.common.errors import Refusal
from wordlab.common.files import read_at_most
from wordlab.course.copies import (
    GO_ON,
    KERNEL,
    PROJECTOR,
    RUN_ALL,
    as_file,
    lessons,
    new_cell,
    page_of,
    projector_notebook,
    version_of,
)
from wordlab.course.folder import PACKED_FOLDER, Course, built_in
from wordlab.course.packing import data_files, packed
from wordlab.words import WordList

MOST_BYTES = 20_000_000  # For one added file, which every learner must download.
SOLUTIONS = "solutions/"
GAMES_WITH_A_LIST = {
    "Ghost": 'ghost.board(["Ada", ghost.perfect], words)',
    "Word Journey": "journey.board(words)",
}


def site_files(
    added: Iterable[Path] = (),
    word_lists: Mapping[str, WordList] | None = None,
    solutions: bool = False,
    course: Course | None = None,
) -> dict[str, bytes]:
    """Each file by its path on the site, in the order of the front page.

    Those under PACKED_FOLDER hold solutions. They go to Python, and not among the learner's files.
    """
    course = course or built_in()
    wanted = [*lessons(course=course).items(), *data_files(course).items()]
    if unsafe := next((name for name, _ in wanted if name != _safe(name)), None):
        raise Refusal(f"A web address cannot hold the name {unsafe}: leave out its % # ? or :.")
    hidden = {} if course.is_built_in else packed(course)
    for file in added:
        content = _read(file)
        if makes_exercises(file):
            hidden[file.name] = content
        else:
            wanted.append((_safe(file.name), content))
    wanted += [(f"{PACKED_FOLDER}/{name}", content) for name, content in hidden.items()]
    for name, words in (word_lists or {}).items():
        # Only the words are published, because the rest of a spreadsheet may be private.
        wanted.append((f"{_safe(name)}.txt", "".join(f"{word}\n" for word in words).encode()))
        wanted.append((f"play_{_safe(name)}.ipynb", _games_with(f"{_safe(name)}.txt")))
    wanted.append((PROJECTOR, as_file(projector_notebook())))
    if solutions:
        wanted += [(SOLUTIONS + name, content) for name, content in lessons(True, course).items()]
    files: dict[str, bytes] = {}
    for path, content in wanted:
        if path.casefold() in map(str.casefold, files):
            raise Refusal(f"The site already has a file called {path}: rename yours.")
        files[path] = _stamped(path, content) if path.endswith(".ipynb") else content
    return files


def makes_exercises(file: Path) -> bool:
    return file.suffix == ".py" and b"Exercise(" in _read(file)


def title_of(path: str, content: bytes) -> str:
    """A notebook's first heading or, failing that, its name."""
    texts = (cell.source for cell in _notebook(path, content).cells if cell.cell_type == "markdown")
    heading = re.search(r"^# +(.+)", "\n".join(texts), re.MULTILINE)
    return heading[1].strip() if heading else Path(path).stem


def _safe(name: str) -> str:
    """JupyterLite would read these signs as parts of an address, and hides names with a dot."""
    return re.sub(r"[%#?:\\]|^\.", "_", name)


def _read(path: Path) -> bytes:
    try:
        content = read_at_most(path, MOST_BYTES)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > MOST_BYTES:
        raise Refusal(f"{path} is too large: a file may have at most {MOST_BYTES // 10**6} MB.")
    return content


def _notebook(path: str, content: bytes) -> nbformat.NotebookNode:
    try:
        notebook: nbformat.NotebookNode = nbformat.reads(content.decode("utf-8-sig"), as_version=4)
    except Exception:  # nbformat raises many kinds of error for a damaged file.
        raise Refusal(f"{path} is not a readable notebook.") from None
    return notebook


def _stamped(path: str, content: bytes) -> bytes:
    """A learner's copy keeps the stamp, which tells where it belongs and if a newer one is out."""
    notebook = _notebook(path, content)
    # Browsers hold this stamp, so the version has to stay under the key "edition".
    notebook.metadata.wordlab_site = {"path": path, "edition": version_of(notebook.cells)}
    notebook.metadata.kernelspec = KERNEL
    return str(nbformat.writes(notebook)).encode()


def _games_with(word_file: str) -> bytes:
    imports = "from wordlab import ghost, journey, load_words\n\n"
    set_up = new_cell("code", "set-up", f"{imports}words = load_words({word_file!r})", ["set-up"])
    cells = [new_cell("markdown", "start", RUN_ALL, ["start"]), set_up]
    for game, board in GAMES_WITH_A_LIST.items():
        cells.append(new_cell("markdown", f"cell-{len(cells)}", f"## {game}", []))
        cells.append(new_cell("code", f"cell-{len(cells)}", board, [GO_ON]))
    return as_file(page_of(f"# Play with {word_file}", *cells))
