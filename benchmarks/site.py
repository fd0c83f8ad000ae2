"""The site: what a visit downloads, how soon it can be played and how fast it paints."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from hashlib import sha256
from itertools import product
from math import inf
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import nbformat
from playwright.sync_api import Playwright, sync_playwright

from benchmarks.measure import Row
from benchmarks.painting import MOVES, median_lap, milliseconds, walk
from tools.lab import NOTEBOOK, running_lab
from tools.lite import LONG, Host, Tab, device, hosting
from wordlab.classroom.pyodide.downloads import FOR_PYODIDE, downloads
from wordlab.classroom.pyodide.library import from_npm
from wordlab.classroom.site.build import build, jupyterlite
from wordlab.classroom.site.contents import site_files
from wordlab.classroom.site.pages import KERNEL
from wordlab.course.folder import built_in
from wordlab.course.packing import write_files

VISITS = 3
LESSON = "01_binary_search.ipynb"
SCHOOLS_LINE = 10**7  # Bits a second.
ALSO_IN_STOCK = ["jedi==0.20.2", "parso==0.8.8", "matplotlib-inline==0.2.2"]
IPYTHON_NEEDS = [
    *("asttokens", "decorator", "executing", "ipython-pygments-lexers", "jedi", "parso"),
    *("matplotlib-inline", "prompt-toolkit", "pure-eval", "pygments", "stack-data", "traitlets"),
    *("typing-extensions", "wcwidth"),
]
ANSWER = """def reply(secret, number):
    return "correct" if secret == number else "higher" if secret > number else "lower"
"""


class Visit(NamedTuple):
    seconds: float
    megabytes: float


def notebook_of(kernel: str, *cells: str) -> bytes:
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata.kernelspec = {"name": kernel, "display_name": "Python"}
    return str(nbformat.writes(notebook)).encode()


def make_stock(folder: Path) -> None:
    """The same JupyterLite and Pyodide with no widgets and no wordlab, started in the usual way."""
    fetched = downloads()
    settings = {"pyodideUrl": "./pyodide/pyodide.mjs", "disablePyPIFallback": True}
    config = {"exposeAppInBrowser": True, "litePluginSettings": {f"{KERNEL}:kernel": settings}}
    write_files({"jupyter-lite.json": json.dumps({"jupyter-config-data": config}).encode()}, folder)
    kernel = fetched.glob("jupyterlite_pyodide_kernel-*.whl")
    python = (
        jupyterlite(folder, kernel, {"empty.ipynb": notebook_of("python", "6 * 7")}) / "pyodide"
    )
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    write_files({name: from_npm(fetched, "pyodide", name) for name in names}, python)
    pip = [sys.executable, "-m", "pip", "download", *FOR_PYODIDE, *ALSO_IN_STOCK]
    subprocess.run(pip, cwd=python, check=True, capture_output=True)

    lock = json.loads(from_npm(fetched, "pyodide", "pyodide-lock.json")) | {"packages": {}}
    for name in ["ipython", *IPYTHON_NEEDS, "comm", "micropip"]:
        pattern = f"{name.replace('-', '_')}-*.whl"
        wheel = next(python.glob(pattern), None) or Path(
            shutil.copy(next(fetched.glob(pattern)), python)
        )
        lock["packages"][name] = {
            **{"name": name, "version": wheel.name.split("-")[1], "file_name": wheel.name},
            **{"install_dir": "site", "package_type": "package", "imports": []},
            "sha256": sha256(wheel.read_bytes()).hexdigest(),
            "depends": IPYTHON_NEEDS if name == "ipython" else [],
        }
    (python / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")


def to_first_cell(tab: Tab) -> None:
    tab.page.goto(tab.link("empty.ipynb"))
    tab.page.wait_for_function(
        f"globalThis.{NOTEBOOK.replace('.', '?.')}?.sessionContext.isReady", timeout=LONG
    )
    tab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    wait_for(tab, ".jp-OutputArea-executeResult")


def to_live_board(tab: Tab) -> None:
    tab.page.goto(tab.link(LESSON))
    wait_for(tab, ".wl-graph[aria-label]")


def wait_for(tab: Tab, selector: str) -> None:
    """Playwright's own waits look less and less often, in the end only twice a second."""
    found = "(selector) => document.querySelector(selector)"
    tab.page.wait_for_function(found, arg=selector, polling=50, timeout=LONG)


def visit(tab: Tab, host: Host, steps: Callable[[Tab], None]) -> Visit:
    host.sent.clear()
    began = perf_counter()
    steps(tab)
    return Visit(perf_counter() - began, sum(size for _, size in host.sent) / 10**6)


def stop_to_check(tab: Tab) -> float:
    """An answer is waiting to be checked while another hangs. Stop is pressed, and then Check."""
    tab.lesson.wait_until_live()
    tab.lesson.write("narrow", "while True: pass")
    tab.lesson.press("narrow", "Check")
    tab.page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('hung:'))")
    tab.lesson.write("reply", ANSWER)
    began = perf_counter()
    tab.page.locator("#wl-bar").get_by_role("button", name="Stop").click()
    tab.lesson.press("reply", "Check")
    wait_for(tab, ".wl-mark[data-verdict=passed]")
    return perf_counter() - began


def one_round(playwright: Playwright, host: Host, profiles: Path) -> dict[str, Visit]:
    """The two sites take turns. Each visit is in a newly started browser."""
    sides = {"stock": to_first_cell, "site": to_live_board}
    visits = {}
    for kind, side in product(["first", "second", "slow"], sides):
        host.bits_a_second = SCHOOLS_LINE if kind == "slow" else inf
        with device(playwright, profiles / f"{side}-{kind == 'slow'}") as browser:
            tab = Tab(browser, f"http://127.0.0.1:{host.port}/{side}/")
            visits[f"{kind} {side}"] = visit(tab, host, sides[side])
            if (kind, side) == ("first", "site"):
                tab.wait_until_kept()
            if (kind, side) == ("second", "site"):
                visits["stop"] = Visit(stop_to_check(tab), 0)
    host.bits_a_second = inf
    return visits


def rows() -> Iterator[Row]:
    first = 20 - MOVES // 2
    words = walk(first + MOVES)
    board = (
        f"game = journey.Game(seed=1)\nfor word in {words[1:first]}: game = game.play(word)\n"
        "journey.board(game)"
    )
    moves = {"moves.ipynb": notebook_of("python3", "from wordlab import journey", board)}
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        root = Path(name)
        with redirect_stdout(sys.stderr):
            build(root / "site", site_files() | moves, built_in().route, {})
        make_stock(root / "stock")
        with running_lab(root) as lab:
            desktop = milliseconds(lab, board, words[first:])
        with hosting(root) as host, sync_playwright() as playwright:
            rounds = [one_round(playwright, host, root / str(n)) for n in range(VISITS)]
            with device(playwright, root / "moves") as browser:
                tab = Tab(browser, f"http://127.0.0.1:{host.port}/site/").open("moves.ipynb")
                tab.run_all()
                tab.wait_until_kept()
                in_browser = median_lap(tab, words[first:])

    def times(work: str, stock: str, ours: str, goal: float) -> Row:
        baseline, seconds = (
            median(each[kind].seconds for each in rounds) for kind in (stock, ours)
        )
        return Row(f"site: {work}", baseline, seconds, goal, True, "s")

    sent, again = (
        max(each[f"{kind} site"].megabytes for each in rounds) for kind in ("first", "second")
    )
    yield Row("site: downloaded before the first board, beside 24 MB", 24, sent, 1, True, "MB")
    yield Row("site: the same on a second visit, beside the first", sent, again, 0.01, True, "MB")
    yield times("lesson 1's link to a live board", "first stock", "first site", 0.5)
    yield times("the same on a second visit", "second stock", "second site", 0.5)
    yield times("the same on a first visit, at 10 Mbit/s", "slow stock", "slow site", 1)
    yield times("Stop to a passed Check", "first stock", "stop", 0.4)
    yield Row("site: Enter to painted picture, 20 words", desktop, in_browser, 2, True)
