"""Opens a folder of lessons in JupyterLab, or presents the boards."""

import mimetypes
import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from wordlab.course.copies import KERNEL
from wordlab.extension import EXTENSIONS

JUPYTER_FILES = Path(__file__).with_name("jupyter")
OTHER_SPELLINGS = {
    "--ServerApp.root_dir": "--notebook-dir",
    "--LabApp.app_dir": "--app-dir",
    "--LabApp.default_url": "--ServerApp.default_url",
    "--Voila.auto_token": "--token",
    "--VoilaConfiguration.template": "--template",
}


def open_lab(folder: Path, jupyter_arguments: Sequence[str], page: str) -> None:
    from jupyterlab.commands import get_app_dir
    from jupyterlab.labapp import LabApp

    app_folder = Path(_given("--LabApp.app_dir", jupyter_arguments) or get_app_dir())
    with TemporaryDirectory() as scratch:
        defaults = {
            "--ServerApp.root_dir": folder.resolve(),
            "--LabApp.default_url": f"/lab/tree/{quote(page)}",
            # News, update checks and the extension manager would each reach for the network.
            "--LabApp.app_settings_dir": layered_settings(app_folder, Path(scratch)),
            "--LabApp.extension_manager": "readonly",
            # An editable install does not put the view where Jupyter looks for it.
            "--LabApp.extra_labextensions_path": EXTENSIONS,
        }
        _add_to_path("JUPYTER_CONFIG_PATH", EXTENSIONS)  # Nor the setting for its server part.
        LabApp.launch_instance(with_defaults(defaults, jupyter_arguments))


def layered_settings(app_folder: Path, scratch: Path) -> Path:
    """A copy of JupyterLab's settings with wordlab's beneath them, so that a school's win."""
    settings = scratch / "settings"
    (settings / "overrides.d").mkdir(parents=True)
    shutil.copy(JUPYTER_FILES / "overrides.json", settings / "overrides.d" / "00-wordlab.json")
    # JupyterLab also looks beside the settings, to see which extensions turn others off.
    for file in [*app_folder.glob("settings/**/*.json*"), *app_folder.glob("static/package.json")]:
        copy = scratch / file.relative_to(app_folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    return settings


def present(voila_arguments: Sequence[str]) -> None:
    """Voilà runs a notebook of one cell, and shows its output without the code."""
    import nbformat
    from voila.app import Voila

    # Voilà may serve files from beside its notebook, so that stands alone in a new folder.
    # The boards then move to the teacher's folder, where saved games belong.
    source = (
        f"import os\nos.chdir({str(Path.cwd())!r})\n"
        "from wordlab.classroom.stage import stage\nstage()"
    )
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    notebook.metadata.kernelspec = KERNEL
    # Windows' registry may call these plain text, which a browser refuses. Voilà would trust it.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    _add_to_path("JUPYTER_PATH", JUPYTER_FILES)  # Voilà finds its templates along it.
    with TemporaryDirectory() as folder:
        path = Path(folder, "wordlab.ipynb")
        nbformat.write(notebook, path)
        defaults = {
            "--Voila.auto_token": True,
            "--VoilaConfiguration.template": "offline",
            # For a page that could not stop its own kernel. An open page's is never culled.
            "--MappingKernelManager.cull_idle_timeout": 600,
        }
        Voila.launch_instance([str(path), *with_defaults(defaults, voila_arguments)])


def with_defaults(defaults: Mapping[str, object], arguments: Sequence[str]) -> list[str]:
    """Jupyter refuses an option that is given twice, so ours gives way to the user's."""
    ours = [
        f"{name}={value}" for name, value in defaults.items() if _given(name, arguments) is None
    ]
    return [*ours, *arguments]


def _add_to_path(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))


def _given(option: str, arguments: Sequence[str]) -> str | None:
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        name, equals, value = argument.partition("=")
        if name in (option, OTHER_SPELLINGS.get(option)):
            return value if equals else following
    return None
