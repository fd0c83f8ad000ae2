"""Two learners on a real JupyterHub, on loopback, with the settings from the documentation."""

import os
import re
import shutil

import psutil
import pytest

from tests.walks.steps import START_PAGE, expect_page, tour
from tools.lab import CHROMIUM, LessonOnPage, Window, chromium, free_port, serving

# Only for this test: any name logs in, and every learner is the user who runs it.
TEST_SETTINGS = """
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allowed_users = {{"ada", "bo"}}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{homes}/{{username}}"
c.Spawner.args = ["--allow-root"]
"""


def test_two_learners_each_get_their_own_lessons_and_play(
    call, checkout, install, tmp_path, monkeypatch
):
    if not (CHROMIUM and shutil.which("npm")):
        pytest.skip("chromium or npm is not on PATH")
    programs = install(checkout, "jupyterhub")
    call("npm", "install", "--prefix", tmp_path, "configurable-http-proxy")
    monkeypatch.setenv("PATH", f"{programs}:{tmp_path}/node_modules/.bin", prepend=os.pathsep)
    guide = (checkout / "docs" / "jupyterhub.md").read_text(encoding="utf-8")
    port, homes = free_port(), tmp_path / "homes"
    settings = re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1]
    settings += TEST_SETTINGS.format(
        port=port, hub_port=free_port(), proxy_port=free_port(), homes=homes
    )
    (tmp_path / "jupyterhub_config.py").write_text(settings, encoding="utf-8")

    shipped = sorted(path.name for path in checkout.glob("notebooks/[!_]*.ipynb"))

    with serving([str(programs / "jupyterhub")], port, tmp_path), chromium() as browser:
        boards = {}
        for name in ("ada", "bo"):
            window = Window(browser)
            while not window.page.goto(f"http://127.0.0.1:{port}/hub/login").ok:
                window.page.wait_for_timeout(500)  # The proxy is up before the hub.
            window.page.get_by_label("Username").fill(name)
            window.page.get_by_role("button", name="Sign in").click()
            window.page.wait_for_url("**/lab/**", timeout=90_000)
            LessonOnPage(window.page).wait_until_live()
            boards[name] = window.board(2)
        for name, word in [("ada", "at"), ("bo", "an")]:
            boards[name].type(word, then=f'"{word}" joins')
            boards[name].press("Save", then="Saved")
            assert sorted(boards[name].words()) == ["a", word]
            folder = homes / name / "wordlab-lessons"
            assert f'"word": "{word}"' in (folder / "journey.json").read_text(encoding="utf-8")
            assert sorted(path.name for path in folder.glob("*.ipynb")) == shipped

        for process in psutil.Process().children(recursive=True):
            if part := re.search("jupyterhub-singleuser|ipykernel", " ".join(process.cmdline())):
                print(f"{part[0]}: {process.memory_info().rss / 1e6:.0f} MB")

        tour(window.page)
        window.page.reload()
        expect_page(window.page, START_PAGE)
