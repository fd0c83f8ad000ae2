"""Drives a real JupyterLab in Chromium, for the browser tests and the benchmarks."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import nbformat
import psutil
from playwright.sync_api import Browser, BrowserContext, Locator, Page, expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
NOTEBOOK = "jupyterapp.shell.currentWidget"
expect.set_options(timeout=30_000)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def serving(command: Sequence[str], port: int, home: Path) -> Iterator[None]:
    """Run a server, with Jupyter settings of its own, until the block ends."""
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = os.environ | {name: str(home / f".{name.lower()}") for name in folders}
    log_file = home / ".server.log"
    with log_file.open("wb") as log:
        server = psutil.Popen(
            command, cwd=home, env=environment, stdout=log, stderr=subprocess.STDOUT
        )
    try:
        for _ in range(600):
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            if server.poll() is not None:
                raise RuntimeError(log_file.read_text(encoding="utf-8"))
            time.sleep(0.1)
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            for process in [*server.children(recursive=True), server]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        server.wait()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


class Window:
    """A 1366x768 browser window that notes every error, alert and outside request."""

    hosts: Sequence[str] = ("127.0.0.1",)

    def __init__(self, browser: Browser | BrowserContext, goes_on: bool = True) -> None:
        """With `goes_on`, whoever worked here last says that it is they again."""
        self.page: Page = (
            browser.new_page(viewport={"width": 1366, "height": 768})
            if isinstance(browser, Browser)
            else browser.new_page()
        )
        self.problems: list[str] = []
        self.page.on("pageerror", lambda error: self.problems.append(f"error: {error}"))
        self.page.on("dialog", self._dialog)
        self.page.on("console", self._console)
        self.page.on("request", self._request)
        if goes_on:
            same = self.page.get_by_role("button", name=re.compile("^(Go on as|It is mine)")).first
            # This is looked for before every step, and looking by role reads the whole page.
            asked = self.page.locator("dialog[aria-label='Who is working?']")
            self.page.add_locator_handler(asked, lambda: same.click())

    def _dialog(self, dialog: Any) -> None:
        if dialog.type != "beforeunload":
            self.problems.append(f"dialog: {dialog.message}")
        dialog.accept()

    def _console(self, message: Any) -> None:
        if message.type == "error":
            self.problems.append(f"console: {message.text} {message.location['url']}")

    def _request(self, request: Any) -> None:
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data", "file") and address.hostname not in self.hosts:
            self.problems.append(f"request: {request.url}")

    def command(self, name: str, arguments: Mapping[str, str] | None = None) -> None:
        """Run a command from JupyterLab's palette."""
        script = "async ([name, given]) => { await jupyterapp.commands.execute(name, given) }"
        self.page.evaluate(script, [name, arguments or {}])

    def wait_for_kernel(self) -> None:
        session = "globalThis.jupyterapp?.shell.currentWidget?.sessionContext"
        self.page.wait_for_function(
            f"{session}?.session?.kernel?.status === 'idle'", timeout=60_000
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def run_all(self) -> None:
        self.wait_for_kernel()
        self.command("notebook:run-all-cells")

    def set_theme(self, name: str) -> None:
        self.command("apputils:change-theme", {"theme": f"JupyterLab {name}"})
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def board(self, number: int = 0) -> "BoardOnPage":
        return BoardOnPage(self.page.locator(".wl-board").nth(number))

    def cells(self) -> list[dict[str, Any]]:
        return list(self.page.evaluate(f"{NOTEBOOK}.model.toJSON().cells"))

    def board_of(self, code: str) -> "BoardOnPage":
        """A plain notebook draws a cell only once it has been scrolled to."""
        place = next(n for n, cell in enumerate(self.cells()) if code in cell["source"])
        self.page.evaluate(f"{NOTEBOOK}.content.scrollToItem({place}, 'start')")
        return BoardOnPage(
            self.page.locator(".jp-CodeCell", has_text=code).locator(".wl-board").first
        )


class BoardOnPage:
    def __init__(self, root: Locator) -> None:
        self.root = root
        self.field = root.locator(".wl-entry input")
        self.status = root.get_by_role("status")
        self.headline = root.locator(".wl-headline")
        self.facts = root.locator(".wl-facts")
        self.graph = root.locator(".wl-graph")
        expect(self.graph).to_have_attribute("aria-label", re.compile("."))
        root.evaluate("board => board.scrollIntoView({block: 'center'})")

    def type(self, text: str, then: str | None = None) -> None:
        """Type and press Enter, and wait for the board to say `then`."""
        self.field.focus()
        self.root.page.keyboard.type(f"{text}\n")
        if then:
            expect(self.status).to_contain_text(then)

    def press(self, button: str, then: str | None = None) -> None:
        buttons = partial(self.root.get_by_role, "button", name=button)
        (buttons(exact=True) if buttons().count() > 1 else buttons()).click()
        if then:
            expect(self.status).to_contain_text(then)

    def ask_network(self, expression: str) -> Any:
        return self.graph.evaluate(f"({{network}}) => {expression}")

    def labels(self) -> list[str]:
        return list(self.ask_network("network.body.data.nodes.map(node => node.label)"))

    def words(self) -> list[str]:
        """A journey's own words, without its target."""
        return [label for label in self.labels() if label.isalpha()]

    def point_of(self, node: str) -> tuple[float, float]:
        """Where a node is in the window."""
        script = """(frame, id) => {
            const {x, y} = frame.network.canvasToDOM(frame.network.getPosition(id));
            const box = frame.getBoundingClientRect();
            return [box.x + x, box.y + y];
        }"""
        x, y = self.graph.evaluate(script, node)
        return x, y

    def click_node(self, node: str) -> None:
        self.root.page.mouse.click(*self.point_of(node))


class LessonOnPage:
    """The lesson view, on a server or on the site."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.tally = page.locator("#wl-tally")

    def wait_until_live(self) -> None:
        expect(self.page.locator("#wl-view[data-state=live]")).to_be_attached(timeout=120_000)

    def exercise(self, name: str) -> Locator:
        return self.page.locator(f"[role=group][aria-label='Exercise: {name}']:visible")

    def editor(self, name: str) -> Locator:
        return self.exercise(name).get_by_role("textbox", name=f"Your code for {name}", exact=True)

    def mark(self, name: str) -> Locator:
        return self.page.locator(f".wl-mark[aria-label*=', {name}:']")

    def turn_to(self, name: str) -> None:
        """To the sitting that has this exercise."""
        if self.mark(name).get_attribute("data-here") != "true":
            self.mark(name).click()
            expect(self.exercise(name).locator(".wl-check")).to_be_focused()

    def sitting(self, number: int) -> None:
        self.page.get_by_role("button", name=f"Sitting {number}:").click()

    def write(self, name: str, code: str) -> None:
        self.turn_to(name)
        self.editor(name).click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def press(self, name: str, button: str) -> None:
        self.turn_to(name)
        self.exercise(name).get_by_role("button", name=button).first.click()

    def check(self, name: str, code: str, verdict: str = "passed") -> Locator:
        """Write an answer, press Check, and give the report."""
        self.write(name, code)
        self.press(name, "Check")
        expect(self.exercise(name).locator(".wl-check")).to_have_attribute("aria-busy", "false")
        expect(self.mark(name)).to_have_attribute("data-verdict", verdict)
        return self.exercise(name).locator(".wl-verdict")

    def choose(self, item: str) -> None:
        """From the More menu."""
        self.page.get_by_text("More ▾").click()
        self.page.locator(".wl-menu").get_by_role("button", name=item).click()

    def notebook(self) -> dict[str, Any]:
        return dict(self.page.evaluate("jupyterapp.shell.currentWidget.model.toJSON()"))


class Lab:
    def __init__(self, folder: Path, browser: Browser, address: str, token: str) -> None:
        self.folder, self.browser, self.address, self.token = folder, browser, address, token

    def open(self, notebook: str) -> Window:
        window = Window(self.browser)
        workspace = secrets.token_hex(4)
        window.page.goto(
            f"{self.address}/lab/workspaces/{workspace}/tree/{notebook}?token={self.token}"
        )
        return window

    def run(self, *cells: str) -> Window:
        """Run these cells in a new notebook with a new kernel."""
        name = f"{secrets.token_hex(4)}.ipynb"
        sources = ["from wordlab import ghost, guess, journey", *cells]
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        window = self.open(name)
        window.run_all()
        return window

    def close(self, window: Window) -> None:
        window.page.evaluate("globalThis.jupyterapp?.serviceManager.sessions.shutdownAll()")
        window.page.close()


@contextmanager
def running_lab(folder: Path, *options: str) -> Iterator[Lab]:
    """JupyterLab as `wordlab lab` starts it."""
    port, token = free_port(), secrets.token_hex(16)
    address = f"http://127.0.0.1:{port}"
    command = [
        *(sys.executable, "-m", "wordlab", "lab", str(folder), *options),
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"),
        *(f"--IdentityProvider.token={token}", "--LabApp.expose_app_in_browser=True"),
    ]
    with serving(command, port, folder), chromium() as browser:
        yield Lab(folder, browser, address, token)


@contextmanager
def presenting(wordlab: Sequence[str], browser: Browser, folder: Path) -> Iterator[Window]:
    """A window on `wordlab present`, with the command that starts wordlab."""
    port = free_port()
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    with serving([*wordlab, "present", *options, "--IdentityProvider.token=secret"], port, folder):
        window = Window(browser)
        window.page.goto(f"http://127.0.0.1:{port}/?token=secret", timeout=180_000)
        LessonOnPage(window.page).wait_until_live()
        yield window
