"""The file that gives a desk the notes, schemes and keys. The site has one without them."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

ABOUT = "wordlab-desk.json"  # It has the course's digest, and the route.


def zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def about(file: Path) -> dict[str, str] | None:
    """None for any other kind of file."""
    try:
        with ZipFile(file) as archive:
            return dict(json.loads(archive.read(ABOUT)))
    except (BadZipFile, KeyError, OSError, ValueError, TypeError):
        return None
