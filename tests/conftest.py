import io
import os
from pathlib import Path

import pytest
from hypothesis import settings
from IPython.core.interactiveshell import InteractiveShell

from wordlab import load_words
from wordlab.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

OUTSIDE_LISTS = Path(__file__).parents[2] / "shared" / "wordlists"


def outside_list(name):
    if not (OUTSIDE_LISTS / name).exists():
        pytest.skip(f"{name} is not in ../shared/wordlists (see docs/development.md)")
    return load_words(OUTSIDE_LISTS / name)


@pytest.fixture(scope="session")
def enable1():
    """ENABLE, as in github.com/norvig/pytudes."""
    return outside_list("enable1.txt")


@pytest.fixture(scope="session")
def popular():
    """popular.txt of github.com/dolph/dictionary."""
    return outside_list("popular.txt")


@pytest.fixture(scope="session", autouse=True)
def own_jupyter_data(tmp_path_factory):
    """Copying lessons notes them as trusted, and tests must not leave that in the user's folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("jupyter-data")))
        yield


@pytest.fixture
def terminal(monkeypatch, capsys, tmp_path_factory):
    """Run a command with typed lines. Gives its status and the screen, with the typing echoed."""
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path_factory.mktemp("jupyter")))

    def run(arguments, *typed):
        lines = io.StringIO("".join(f"{line}\n" for line in typed))

        def echoing_input(prompt):
            line = lines.readline()
            print(prompt + line, end="")
            if not line:
                raise EOFError
            return line.rstrip("\n")

        monkeypatch.setattr("builtins.input", echoing_input)
        status = main(
            arguments.split() if isinstance(arguments, str) else list(map(str, arguments))
        )
        output = capsys.readouterr()
        return status, output.out + output.err

    return run


@pytest.fixture
def cell(tmp_path, monkeypatch):
    """Run code as a notebook's cell, and give its result."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shell = InteractiveShell.instance()

    def run(code):
        outcome = shell.run_cell(code, store_history=True)
        outcome.raise_error()
        return outcome.result

    run("from wordlab import journey")
    yield run
    InteractiveShell.clear_instance()


@pytest.fixture
def find():
    """The one widget on a board whose label starts with these words."""
    from wordlab.ui.composite import parts

    def labelled(board, label):
        def label_of(part):
            return getattr(part, "description", None) or getattr(part, "label", None) or ""

        found = {part for part in parts(board) if label_of(part).startswith(label)}
        (widget,) = {part for part in found if label_of(part) == label} or found
        return widget

    return labelled


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything that the tests need, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr[-1]}"
    return report


def pytest_collection_modifyitems(items):
    """The walks go first. At the end they would keep one core busy for minutes after the other."""
    items.sort(key=lambda item: item.path.parent.name != "walks")
