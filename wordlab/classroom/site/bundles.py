"""Packs the browser's Python in bundles: one for the start, and others to be fetched at need.

A bundle is its files end to end, gzipped. index.json lists each bundle's paths and their sizes.
"""

import gzip
import hashlib
import json
from collections import defaultdict
from pathlib import Path

from wordlab.classroom.pyodide.library import PACKAGES, Files, from_npm, lock_file, python_files
from wordlab.classroom.site.rehearsal import rehearse

# Each of these is large, and most lessons do without it.
APART = ("numpy", "networkx", "openpyxl", "pygments", "wordlab_data/large", "wordlab_data")


def write_python(downloads: Path, folder: Path, course: Files) -> None:
    """`course` has a teacher's own exercises, which are installed along with wordlab."""
    kernel = Path(__file__).with_name("kernel.py").read_bytes()
    files = {**python_files(downloads), f"{PACKAGES}wordlab_kernel.py": kernel}
    bytecode, first = rehearse(downloads, files)
    groups: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
    for path, content in sorted({**files, **bytecode}.items()):
        groups["first" if path in first else _group_of(path)][path] = content
    groups["course"] = {PACKAGES + path: content for path, content in course.items()}
    folder.mkdir()
    bundles = [
        _write(folder, name, b"".join(group.values()))
        | {"first": name in ("first", "course"), "sizes": {p: len(group[p]) for p in group}}
        for name, group in groups.items()
        if group
    ]
    wasm = _write(folder, "interpreter", from_npm(downloads, "pyodide", "pyodide.asm.wasm"))
    index = {"wasm": wasm, "bundles": bundles, "lock": lock_file(downloads)}
    (folder / "index.json").write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")


def _group_of(path: str) -> str:
    name = next((name for name in (*APART, "wordlab") if path.startswith(PACKAGES + name)), "rest")
    return name.replace("/", "_")


def _write(folder: Path, name: str, content: bytes) -> dict[str, object]:
    """Every host knows .bin, and none unpacks it on the way. A changed file gets a new name."""
    file = folder / f"{name}.{hashlib.sha256(content).hexdigest()[:12]}.bin"
    return {"file": file.name, "bytes": file.write_bytes(gzip.compress(content, 6, mtime=0))}
