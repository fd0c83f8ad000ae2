"""Opens a folder of lessons in JupyterLab, or presents the boards."""

import json
import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from wordlab.common.writing import digest_of
from wordlab.course.copies import PROJECTOR, as_file, projector_notebook
from wordlab.course.folder import Course
from wordlab.course.packing import write_files
from wordlab.course.trust import trust
from wordlab.extension import EXTENSIONS

OUR_SETTINGS = Path(__file__).with_name("jupyterlab_settings.json")
THEME_SETTINGS = "@jupyterlab/apputils-extension/themes.jupyterlab-settings"
OTHER_SPELLINGS = {
    "--ServerApp.root_dir": "--notebook-dir",
    "--LabApp.app_dir": "--app-dir",
    "--LabApp.default_url": "--ServerApp.default_url",
}


def open_lessons(folder: Path, course: Course, jupyter_arguments: Sequence[str], page: str) -> None:
    from wordlab.extension import server

    server.shared.append(server.Shared(folder.resolve(), course))
    open_lab(folder, jupyter_arguments, page)


def open_course(folder: Path, jupyter_arguments: Sequence[str]) -> None:
    from wordlab.extension import authoring

    authoring.courses.add(folder.resolve())
    open_lab(folder, jupyter_arguments, Course(folder, drafts=True).lessons[0].name)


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
        # Nor the setting for its server part.
        folders = [str(EXTENSIONS), os.environ.get("JUPYTER_CONFIG_PATH")]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))
        LabApp.launch_instance(with_defaults(defaults, jupyter_arguments))


def layered_settings(app_folder: Path, scratch: Path) -> Path:
    """A copy of JupyterLab's settings with wordlab's beneath them, so that a school's win."""
    settings = scratch / "settings"
    (settings / "overrides.d").mkdir(parents=True)
    shutil.copy(OUR_SETTINGS, settings / "overrides.d" / "00-wordlab.json")
    # JupyterLab also looks beside the settings, to see which extensions turn others off.
    for file in [*app_folder.glob("settings/**/*.json*"), *app_folder.glob("static/package.json")]:
        copy = scratch / file.relative_to(app_folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    return settings


def present(theme: str, jupyter_arguments: Sequence[str]) -> None:
    """In a JupyterLab of its own, which leaves the teacher's tabs and settings as they are."""
    # The boards work in the teacher's folder, where saved games belong.
    notebook = as_file(projector_notebook(f"import os\n\nos.chdir({str(Path.cwd())!r})\n"))
    chosen = json.dumps({"theme": f"JupyterLab {theme.title()}"}).encode()
    with TemporaryDirectory(prefix="wordlab-", ignore_cleanup_errors=True) as name:
        folder, settings = Path(name), Path(name, ".settings")
        write_files({PROJECTOR: notebook, f".settings/{THEME_SETTINGS}": chosen}, folder)
        trust(folder / PROJECTOR, digest_of(notebook))
        own = {"--LabApp.user_settings_dir": settings, "--LabApp.workspaces_dir": settings}
        open_lab(folder, with_defaults(own, jupyter_arguments), PROJECTOR)


def with_defaults(defaults: Mapping[str, object], arguments: Sequence[str]) -> list[str]:
    """Jupyter refuses an option that is given twice, so ours gives way to the user's."""
    ours = [
        f"{name}={value}" for name, value in defaults.items() if _given(name, arguments) is None
    ]
    return [*ours, *arguments]


def _given(option: str, arguments: Sequence[str]) -> str | None:
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        name, equals, value = argument.partition("=")
        if name in (option, OTHER_SPELLINGS.get(option)):
            return value if equals else following
    return None
