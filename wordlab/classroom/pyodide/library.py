"""Gathers every file of the WebAssembly Python: the standard library, the wheels and wordlab."""

import io
import json
import re
from collections.abc import Mapping
from importlib import metadata, resources
from pathlib import Path
from zipfile import ZipFile

from wordlab.course.folder import built_in
from wordlab.course.packing import packed

Files = Mapping[str, bytes]

FILESYSTEM_SCRIPT = Path(__file__).with_name("filesystem.js")
PACKAGES = "site-packages/"  # Paths are given from the standard library's folder.
EXTENSION_WHEELS = ("anywidget", "jupyterlab_widgets", "jupyterlite_pyodide_kernel")
# The kernel's Python half comes as wheels inside its extension's wheel.
KERNEL_WHEELS = re.compile(r"/pypi/(ipykernel|piplite|pyodide_kernel)-[^/]+\.whl$")
# What no learner runs, and so need not download: tests, type stubs, code for other processors,
# Jupyter's shared files, and pyvis's spare copies of vis-network.
UNUSED = re.compile(r"/tests/|\.pyi$|linux-gnu\.so$|^[^/]+\.data/|^pyvis/lib/|/vis-9\.0\.4/|/$")
NOT_FOR_PYTHON = re.compile(r"/(\.|__pycache__)|^wordlab/(classroom/site|extension/wordlab-view)/")


def python_files(downloads: Path) -> Files:
    files = wordlab_files()
    for wheel in sorted(downloads.glob("*.whl")):
        if not wheel.name.startswith("jupyter"):
            files |= _useful_files(wheel.read_bytes())
            continue
        with ZipFile(wheel) as archive:
            for inner in filter(KERNEL_WHEELS.search, archive.namelist()):
                files |= _useful_files(archive.read(inner))
    library = _useful_files(from_npm(downloads, "pyodide", "python_stdlib.zip"))
    return library | {PACKAGES + path: content for path, content in files.items()}


def from_npm(downloads: Path, package: str, path: str) -> bytes:
    return (downloads / package / path).read_bytes()


def lock_file(downloads: Path) -> dict[str, object]:
    """Pyodide's list of packages to fetch, with none on it."""
    info = json.loads(from_npm(downloads, "pyodide", "pyodide-lock.json"))["info"]
    return {"info": info, "packages": {}}


def extension_wheels(downloads: Path) -> list[Path]:
    """A widget's two halves must be of one version, so both come from the same downloads."""
    return [next(downloads.glob(f"{name}-*.whl")) for name in EXTENSION_WHEELS]


def _useful_files(wheel: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(wheel)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not UNUSED.search(name)}


def wordlab_files() -> dict[str, bytes]:
    """The installed package, its word lists, and what the checks need of its course."""
    course = packed(built_in()) | built_in().modules  # With the one that makes it a package.
    files = {f"wordlab_lessons/{name}": content for name, content in course.items()}
    for package, patterns in {
        "wordlab": ["**/*"],
        "wordlab_data": ["*.txt", "__init__.py"],
    }.items():
        root = Path(str(resources.files(package)))
        for path in sorted(path for pattern in patterns for path in root.glob(pattern)):
            name = f"{package}/{path.relative_to(root).as_posix()}"
            if path.is_file() and not NOT_FOR_PYTHON.search(name):
                files[name] = path.read_bytes()
    # Of the installed metadata, only the licences: the rest names this computer's folders.
    version = metadata.version("wordlab")
    about = f"wordlab-{version}.dist-info"
    files[f"{about}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: wordlab\nVersion: {version}\n".encode()
    )
    for file in metadata.files("wordlab") or []:
        if file.name == "LICENSE" or file.parent.name == "licences":
            files[f"{about}/licenses/{file.name}"] = file.read_binary()
    return files
