"""Builds the site aside, and puts it in its folder only when it is whole."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from wordlab.classroom.pyodide.downloads import downloads
from wordlab.classroom.pyodide.library import FILESYSTEM_SCRIPT, Files, extension_wheels, from_npm
from wordlab.classroom.site import pages
from wordlab.classroom.site.bundles import write_python
from wordlab.classroom.site.front_page import front_page
from wordlab.common.errors import Refusal
from wordlab.common.writing import republish
from wordlab.course.folder import PACKED_FOLDER
from wordlab.course.packing import write_files
from wordlab.course.sittings import Route
from wordlab.extension import VIEW

LITE = Path(__file__).with_name("lite")
# Browsers keep learners' work under this folder's address. Renaming it would hide their work.
COURSE = "course"
DESK = "teacher"
MARK = ".wordlab-site"
BESIDE = ("wordlab-offline.js", "index.html")  # The first keeps the second for use with no network.
MARK_TEXT = f"wordlab site wrote {COURSE}/, {DESK}/, {', '.join(BESIDE)}, and will renew them.\n"


def check_ready(folder: Path) -> None:
    _check_ours(folder)
    if not find_spec("jupyterlite_core"):
        raise Refusal(
            "The site's build tools are missing: run `python start.py site`, or "
            '`pip install ".[site]"`, in wordlab\'s folder.'
        )


def build(folder: Path, files: Files, route: Route, desk: Files) -> list[str]:
    """`files` are what the learners find there. Whatever else is in an earlier site stays."""
    check_ready(folder)
    fetched = downloads()
    print("Building the site.", flush=True)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        hidden = {path: files[path] for path in files if path.startswith(f"{PACKED_FOLDER}/")}
        files = {path: files[path] for path in files if path not in hidden}
        extensions = [*extension_wheels(fetched), VIEW, LITE / "extension"]
        shutil.copy(LITE / "jupyter-lite.json", scratch)
        course = jupyterlite(scratch, extensions, files)
        write_python(fetched, course / "python", hidden)
        led = f"export const ROUTE = {json.dumps(route.for_the_view())};\n".encode()
        ours = pages.finish(course, _scripts(fetched) | {"route.js": led})
        texts = (pages.service_worker(f"{COURSE}/"), front_page(files, route, f"{COURSE}/{ours}"))
        write_files(
            {name: text.encode() for name, text in zip(BESIDE, texts, strict=True)}, scratch
        )
        pages.write_list(scratch, course)
        (scratch / DESK).mkdir()
        write_files(desk, scratch / DESK)
        return _publish(scratch, folder)


def _scripts(fetched: Path) -> dict[str, bytes]:
    """What the site's own JavaScript imports. It is named .js, as many hosts do not know .mjs."""
    return {
        "filesystem.js": FILESYSTEM_SCRIPT.read_bytes(),
        "pyodide.js": from_npm(fetched, "pyodide", "pyodide.mjs"),
        "pyodide.asm.js": from_npm(fetched, "pyodide", "pyodide.asm.mjs"),
        "fflate.js": from_npm(fetched, "fflate", "esm/browser.js"),
        "fflate-licence.txt": from_npm(fetched, "fflate", "LICENSE"),
    }


def _check_ours(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file: name a new or empty folder for the site.")
    if folder.exists() and any(folder.iterdir()) and not (folder / MARK).exists():
        raise Refusal(
            f"{folder} holds files that wordlab did not write: name a new or empty folder."
        )
    if (folder / DESK).exists() and f"{DESK}/" not in (folder / MARK).read_text(encoding="utf-8"):
        raise Refusal(f"wordlab did not write {folder / DESK}, and needs that name: rename yours.")


def jupyterlite(scratch: Path, extensions: Iterable[Path], files: Mapping[str, bytes]) -> Path:
    """Builds JupyterLite in that folder, and returns where it is."""
    write_files(files, scratch / "files")
    options = {
        "apps": pages.APPS,
        "contents": ["files"],
        "ignore_contents": [],
        "output_dir": COURSE,
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": True,  # The teacher's own extensions stay out.
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    config = json.dumps({"LiteBuildConfig": options})
    (scratch / "jupyter_lite_config.json").write_text(config, encoding="utf-8")
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Refusal(f"JupyterLite could not build the site. It said:\n{done.stderr[-2000:]}")
    return scratch / COURSE


def _publish(built: Path, folder: Path) -> list[str]:
    files = {path.relative_to(built).as_posix(): path.read_bytes() for path in _site_in(built)}
    # GitHub Pages would leave out names that begin with _.
    files |= {MARK: MARK_TEXT.encode(), ".nojekyll": b""}
    return republish(folder, files, ours=[*_site_in(folder), folder / MARK])


def _site_in(folder: Path) -> list[Path]:
    """The front page comes last, since it leads to the rest."""
    inside = (path for name in (COURSE, DESK) for path in (folder / name).rglob("*"))
    return [path for path in [*inside, *(folder / name for name in BESIDE)] if path.is_file()]
