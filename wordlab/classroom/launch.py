"""Copies the lessons into a working folder and opens them, or presents the boards."""

import os
from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory

JUPYTER_FILES = Path(__file__).with_name("jupyter")
FIRST_LESSON = "00_start_here.ipynb"


def lessons(solutions: bool = False) -> dict[str, bytes]:
    """Each installed notebook by name: the learners' copies, or the teacher's."""
    folder = resources.files("wordlab_lessons")
    files = (folder / "solutions" if solutions else folder).iterdir()
    notebooks = sorted(
        (file for file in files if file.name.endswith(".ipynb")), key=lambda f: f.name
    )
    return {file.name: file.read_bytes() for file in notebooks}


def copy_lessons(folder: Path, solutions: bool = False) -> list[Path]:
    """Copy the lessons that are not there yet, and return those. No file is ever replaced."""
    wanted = {folder / name: content for name, content in lessons().items()}
    if solutions:
        wanted |= {folder / "solutions" / name: content for name, content in lessons(True).items()}
    copied = []
    for path, content in wanted.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        if not os.path.lexists(path):
            with path.open("xb") as file:
                file.write(content)
            copied.append(path)
    return copied


def open_lab(folder: Path, jupyter_arguments: Sequence[str]) -> None:
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
            # News, update checks and the extension manager would each reach for the network.
            f"--LabApp.app_settings_dir={JUPYTER_FILES}",
            "--LabApp.extension_manager=readonly",
            *jupyter_arguments,
        ]
    )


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
    notebook.metadata.kernelspec = {
        "name": "python3",
        "display_name": "Python 3",
        "language": "python",
    }
    # Voilà finds its templates along this path.
    paths = [str(JUPYTER_FILES), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    with TemporaryDirectory() as folder:
        path = Path(folder, "wordlab.ipynb")
        nbformat.write(notebook, path)
        Voila.launch_instance([str(path), "--token", "--template=offline", *voila_arguments])
