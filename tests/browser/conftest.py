import pytest

from tools.lab import CHROMIUM, running_lab


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    if CHROMIUM is None:
        pytest.skip("chromium is not on PATH")
    with running_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def run(lab):
    """Run cells in a new kernel. Afterwards: no console error, alert or outside request."""
    windows = []

    def start(*cells):
        windows.append(lab.run(*cells))
        return windows[-1]

    yield start
    for window in windows:
        problems = list(window.problems)
        lab.close(window)
        assert problems == []
