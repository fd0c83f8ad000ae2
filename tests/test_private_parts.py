"""Each part of another library that wordlab relies on, though that library does not promise it.

When one has gone, the failure names the file to mend. Run this first after renewing the versions.
"""

import re
import tarfile
import zipfile
from functools import cache
from importlib import resources
from pathlib import Path

import ipywidgets
import pytest
from ipykernel.ipkernel import IPythonKernel
from IPython import get_ipython
from jupyter_core.paths import jupyter_path
from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyterlab.commands import get_app_dir

import wordlab
from wordlab.classroom.pyodide.downloads import downloads
from wordlab.course.trust import digest_of
from wordlab.ui import static

OURS = Path(wordlab.__file__).parent
WIDGETS = "@jupyter-widgets/jupyterlab-manager"
# Our file, the library, and a pattern that the library's JavaScript must still hold.
IN_SCRIPTS = [
    ("remoteEntry.js", "jupyterlab", r"_JUPYTERLAB\["),
    ("view.js", "jupyterlab", "data-lm-suppress-shortcuts"),
    ("view.js", "jupyterlab", "data-jp-suppress-context-menu"),
    ("widgets.js", "anywidget", r"AbortSignal\.timeout\(2000\)"),
    ("widgets.js", "anywidget", "_anywidget_id"),
    ("widgets.js", WIDGETS, r"this\._manager\.promise"),
    ("widgets.js", WIDGETS, r"get restoredStatus\(\)"),
    ("status.js", WIDGETS, "comm_live_update"),
    ("status.js", WIDGETS, "jupyter-widgets-disconnected"),
]
ON_THE_SITE = [
    ("kernel.js", r"this\._specs\b"),
    ("kernel.js", r"initWorker\("),
    ("kernel.js", "_logMessage"),
    ("saving.js", r"_raiseConflict\("),
    ("kernel.py", r"def _showtraceback\(self, etype, evalue, stb\)"),
    ("kernel.py", "_parent_header"),
]
# Our file, and what must be true in a notebook.
IN_PYTHON = [
    ("composite.py", "widget._trait_values['layout'] is widget.layout"),
    ("composite.py", "widget._model_id == widget.model_id"),
    ("composite.py", "widget.close() or '_repr_mimebundle_' in vars(widget)"),
    ("controls.py", "widget.add_class('ours') and list(widget._dom_classes) == ['ours']"),
    ("composite.py", "shell.displayhook.exec_result is not None"),
    ("composite.py", "42 in shell.user_ns['_oh'].values()"),
    ("broken_cell.py", "'6 * 7' in shell.history_manager.input_hist_raw"),
    ("session.py", "'In' in shell.user_ns_hidden"),
    ("session.py", "isinstance(shell.events.callbacks['pre_run_cell'], list)"),
    ("kernel.py", "callable(IPythonKernel.get_parent)"),
]


@cache
def scripts_of(library):
    extensions = [Path(folder, library) for folder in jupyter_path("labextensions")]
    folder = (
        Path(get_app_dir()) if library == "jupyterlab" else next(filter(Path.exists, extensions))
    )
    return "".join(path.read_text(encoding="utf-8") for path in folder.glob("static/*.js"))


@cache
def code_of_jupyterlite():
    [app] = Path(str(resources.files("jupyterlite_core"))).glob("*.tgz")
    with tarfile.open(app) as archive:
        files = [archive.extractfile(each).read() for each in archive if each.name.endswith(".js")]
    with zipfile.ZipFile(next(downloads().glob("jupyterlite_pyodide_kernel*"))) as wheel:
        files += [wheel.read(name) for name in wheel.namelist() if name.endswith(".js")]
        inner = next(name for name in wheel.namelist() if "/pypi/pyodide_kernel-" in name)
        with zipfile.ZipFile(wheel.open(inner)) as kernel:
            files += map(kernel.read, kernel.namelist())
    return b"".join(files).decode(errors="replace")


@pytest.mark.parametrize(("ours", "library", "pattern"), IN_SCRIPTS)
def test_a_part_of_a_script(ours, library, pattern):
    assert bool(re.search(pattern, scripts_of(library))), f"Mend {ours}"


@pytest.mark.parametrize(("ours", "pattern"), ON_THE_SITE)
def test_a_part_of_jupyterlite(ours, pattern):
    assert bool(re.search(pattern, code_of_jupyterlite())), f"Mend the site's {ours}"


@pytest.mark.parametrize(("ours", "claim"), IN_PYTHON)
def test_a_part_in_python(cell, ours, claim):
    cell("6 * 7")
    shell = get_ipython()
    shell.push({"shell": shell, "widget": ipywidgets.VBox(), "IPythonKernel": IPythonKernel})
    assert cell(claim) is True, f"Mend {ours}"


def test_every_class_of_jupyters_that_we_look_for():
    files = [*OURS.glob("extension/**/static/*"), *OURS.glob("ui/static/*.*s")]
    ours = "".join(path.read_text(encoding="utf-8") for path in files)
    classes = set(re.findall(r"(?<![\w-])(?:jp|lm|cm)-[\w-]+", ours))
    theirs = scripts_of("jupyterlab") + scripts_of(WIDGETS)
    assert len(classes) > 10 and [name for name in classes if name not in theirs] == []


def test_the_server_gives_the_digest_that_trust_goes_by(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"cat")
    model = FileContentsManager(root_dir=str(tmp_path)).get("a.txt", require_hash=True)
    assert model["hash"] == digest_of(b"cat")


def test_pyvis_carries_the_drawing_library():
    assert "vis-network" in static.vis_network()[:500]
