"""Turns what JupyterLite built into the site: its scripts, its pages and its list of files."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from string import Template

from wordlab.classroom.pyodide.library import Files
from wordlab.course.packing import write_files

LITE = Path(__file__).with_name("lite")
APPS = ("notebooks", "tree", "edit")  # A lesson on a page of its own; the files; a text editor.
OURS = "wordlab-site"
KERNEL = "@jupyterlite/pyodide-kernel-extension"
# Fonts in formats that no browser of today asks for, and what was used to build JupyterLite.
UNUSED = ("build/fa-*.eot", "build/fa-*.svg", "build/fa-*.ttf", "build/fa-*.woff", "rspack.*")


def finish(course: Path, vendored: Files) -> str:
    """Returns the folder of the site's own scripts, from `course`."""
    for file in (file for pattern in UNUSED for file in course.glob(pattern)):
        file.unlink()
    config_file = course / "jupyter-lite.json"
    config = json.loads(config_file.read_bytes())
    data = config["jupyter-config-data"]
    version = f"export const LITE_VERSION = {json.dumps(data['appVersion'])};\n".encode()
    vendor = course / "extensions" / OURS / "static" / "vendor"
    write_files({**vendored, **_worker_entries(course), "lite.js": version}, vendor)
    extensions = _named_by_content(course / "extensions").name
    ours = f"{extensions}/{OURS}/static"
    data["fullLabextensionsUrl"] = f"./{extensions}"
    data["litePluginSettings"][f"{KERNEL}:kernel"]["pyodideUrl"] = f"./{ours}/worker.js"
    _write(config_file, json.dumps(config))
    for app in APPS:
        _add_to_page(course / app / "index.html", f"../{ours}", app == "notebooks")
    stock = (course / "service-worker.js").read_text(encoding="utf-8")  # It gives Python its files.
    _write(course / "service-worker.js", f"{service_worker('./')}\n(() => {{{stock}\n}})();\n")
    return ours


def service_worker(course: str) -> str:
    """`course` is the way there from the script's own folder."""
    return f"const COURSE = new URL({course!r}, location.href);\n{_part('service-worker.js')}"


def write_list(site: Path, course: Path) -> None:
    """site.json has every file that a browser may keep, with its hash."""
    files = [site / "index.html", *sorted(course.rglob("*"))]
    hashes = {
        file.relative_to(site).as_posix(): _hash([file.read_bytes()])
        for file in files
        if file.is_file() and not file.name.startswith((".", "service-worker"))
    }
    _write(course / "site.json", json.dumps(hashes, separators=(",", ":")))


def guard(script: bool = True) -> str:
    """Tells a browser that is too old so and, with `script`, names any file that is blocked."""
    return Template(_part("guard.html")).substitute(script=_part("guard.js") if script else "")


def _worker_entries(course: Path) -> dict[str, bytes]:
    """JupyterLite has two workers, for hosts with and without cross-origin isolation."""
    entries = {}
    for stock in (course / "extensions" / KERNEL / "static").glob("*.worker.*.js"):
        imports = f'import "../../../{KERNEL}/static/{stock.name}";\nimport "../worker.js";\n'
        entries[f"{stock.name.split('.')[0]}.js"] = imports.encode()
    return entries


def _named_by_content(folder: Path) -> Path:
    """So that no browser can mix a script from its cache with those of a later build."""
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return folder.rename(folder.with_suffix(f".{_hash(map(Path.read_bytes, files))}"))


def _add_to_page(page: Path, scripts: str, with_python: bool) -> None:
    head = '<meta charset="utf-8">' + guard()
    if with_python:
        head += f'<script type="module" async src="{scripts}/early.js"></script>'
    links = (
        '<link rel="icon" href="../notebooks/favicon.ico">'
        f'<link rel="stylesheet" href="{scripts}/site.css">'
    )
    html = page.read_text(encoding="utf-8").replace('<meta charset="utf-8">', head)
    html = html.replace("</head>", f"{links}</head>")
    before, _, after = html.rpartition("</body>")
    _write(page, f"{before}{_part('loading.html')}</body>{after}")


def _hash(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:16]


def _part(name: str) -> str:
    return (LITE / name).read_text(encoding="utf-8")


def _write(file: Path, text: str) -> None:
    file.write_text(text, encoding="utf-8")
