"""Lists every file of a folder or a zip, and of the zips inside it. Nothing is written to disk."""

import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZipFile, ZipInfo

from wordlab.common.errors import Refusal
from wordlab.common.files import read_at_most

MB = 10**6
MOST_BYTES_IN_A_FILE = 50 * MB
MOST_FILES, MOST_BYTES = 20_000, 1000 * MB  # For the whole class.
MOST_FILES_IN_A_ZIP, MOST_BYTES_IN_A_ZIP = 2000, 200 * MB  # For a zip that lies among the hand-ins.
MOST_NESTING = 3
SYSTEM_NAMES = {"__macosx", "__pycache__", "desktop.ini", "site-packages", "thumbs.db"}
OUR_PAGE = b'<meta name="generator" content="wordlab">'
UTF_8_FLAG = 0x800

HIDDEN = "it is hidden, or was made by the computer"
OURS = "wordlab wrote it"
EMPTY = "the folder is empty"
TOO_LARGE = f"it is larger than {MOST_BYTES_IN_A_FILE // MB} MB"
Parts = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class File:
    parts: Parts  # A zip is a part, like a folder.
    content: bytes = field(default=b"", repr=False)
    problem: str = ""  # Why it was not read.

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.parts[-1]).suffix.lower()


def files_in(path: Path) -> list[File]:
    if not path.exists():
        raise Refusal(f"There are no notebooks in {path}: there is no such folder or file.")
    if path.is_dir():
        found = _in_folder(path, ())
    elif path.suffix.lower() == ".zip":
        found = _in_zip(path, (), 1)
    else:
        found = _on_disk(path, (tidy(path.name),))
    files, size = [], 0
    for file in found:
        if not file.parts:
            raise Refusal(f"Cannot read {path}: {file.problem}.")
        files.append(file)
        size += len(file.content)
        if len(files) > MOST_FILES or size > MOST_BYTES:
            raise Refusal(
                f"{path} holds more than {MOST_FILES:,} files or {MOST_BYTES // MB:,} MB. "
                "Give a folder with only the hand-ins in it."
            )
    return files


def _in_folder(folder: Path, parts: Parts) -> Iterator[File]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.name)
    except OSError as error:
        yield File(parts, problem=f"it cannot be opened ({error.strerror})")
        return
    if parts and all(_is_hidden(path.name) for path in paths):
        yield File(parts, problem=EMPTY)
    for path in paths:
        inner = (*parts, tidy(path.name))
        if _is_hidden(path.name):
            yield File(inner, problem=HIDDEN)
        elif not path.is_dir():
            yield from _on_disk(path, inner)
        elif path.is_symlink():
            yield File(inner, problem="it is a link to another folder")
        else:
            yield from _in_folder(path, inner)


def _on_disk(path: Path, parts: Parts) -> Iterator[File]:
    try:
        if not path.is_file():
            yield File(parts, problem="it is a broken link, or not an ordinary file")
        elif path.suffix.lower() == ".zip":
            yield from _in_zip(path, parts, 1)
        elif path.stat().st_size > MOST_BYTES_IN_A_FILE:
            yield File(parts, problem=TOO_LARGE)
        else:
            yield _file(parts, read_at_most(path, MOST_BYTES_IN_A_FILE))
    except OSError as error:
        yield File(parts, problem=f"it cannot be opened ({error.strerror})")


def _in_zip(source: Path | IO[bytes], parts: Parts, depth: int) -> Iterator[File]:
    """One learner's enormous zip is refused alone, so that it does not use up the class's limit."""
    most_files, most_bytes = (
        (MOST_FILES_IN_A_ZIP, MOST_BYTES_IN_A_ZIP) if parts else (MOST_FILES, MOST_BYTES)
    )
    if depth > MOST_NESTING:
        yield File(parts, problem=f"zips are opened only {MOST_NESTING} deep")
        return
    try:
        archive = ZipFile(source)
    except Exception:  # zipfile raises many kinds of error for a damaged file.
        yield File(parts, problem="it is not a readable zip")
        return
    files, size = [], 0
    too_much = f"the zip holds more than {most_files:,} files or {most_bytes // MB:,} MB"
    with archive:
        if _declared_size(archive) > most_bytes:  # Before any is unpacked.
            yield File(parts, problem=too_much)
            return
        for file in _members(archive, parts, depth):
            files.append(file)
            size += len(file.content)
            if len(files) > most_files or size > most_bytes:
                files = [File(parts, problem=too_much)]
                break
    yield from files or [File(parts, problem="the zip is empty")]


def _declared_size(archive: ZipFile) -> int:
    """Of the members that would be read."""
    visible = (each for each in archive.infolist() if not any(map(_is_hidden, _parts_of(each))))
    return sum(each.file_size for each in visible if each.file_size <= MOST_BYTES_IN_A_FILE)


def _members(archive: ZipFile, parts: Parts, depth: int) -> Iterator[File]:
    members = sorted(((_parts_of(m), m) for m in archive.infolist()), key=lambda pair: pair[0])
    folders = {own[:end] for own, _ in members for end in range(len(own))}
    hidden: set[Parts] = set()
    for own, member in members:
        if end := next((n for n, part in enumerate(own, 1) if _is_hidden(part)), 0):
            if own[:end] not in hidden:
                hidden.add(own[:end])
                yield File(parts + own[:end], problem=HIDDEN)
        elif own and not member.is_dir():
            yield from _unpacked(archive, member, parts + own, depth)
        elif own and own not in folders:
            yield File(parts + own, problem=EMPTY)


def _unpacked(archive: ZipFile, member: ZipInfo, parts: Parts, depth: int) -> Iterator[File]:
    if member.file_size > MOST_BYTES_IN_A_FILE:
        yield File(parts, problem=TOO_LARGE)
        return
    try:
        with archive.open(member) as file:
            content = file.read(member.file_size)
    except Exception:
        locked = member.flag_bits & 1
        yield File(parts, problem="its zip has a password" if locked else "it cannot be unzipped")
        return
    if parts[-1].lower().endswith(".zip"):
        yield from _in_zip(io.BytesIO(content), parts, depth + 1)
    else:
        yield _file(parts, content)


def _file(parts: Parts, content: bytes) -> File:
    is_ours = parts[-1].endswith(".html") and OUR_PAGE in content[:500]
    return File(parts, problem=OURS) if is_ours else File(parts, content)


def _parts_of(member: ZipInfo) -> Parts:
    name = member.filename
    if not member.flag_bits & UTF_8_FLAG:  # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return tuple(tidy(part) for part in re.split(r"[/\\]", name) if part.strip(". "))


def tidy(name: str) -> str:
    """One spelling of each accent, and nothing that a terminal or a UTF-8 file would choke on."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", unicodedata.normalize("NFC", name))


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in SYSTEM_NAMES


def safe_name(name: str) -> str:
    """A name that any system will take as that of one file, inside the folder that it is put in.

    >>> safe_name("7A/Sam"), safe_name(".."), safe_name("con.py")
    ('7A_Sam', '_', '_con.py')
    """
    plain = re.sub(r'[<>:"/\\|?*]', "_", name).strip(". ") or "_"
    is_device = re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)", plain)
    return "_" * bool(is_device) + plain
