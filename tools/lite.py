"""Drives the site in Chromium, for its tests and its benchmark."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from math import inf
from pathlib import Path
from typing import Any
from urllib.parse import quote

from playwright.sync_api import BrowserContext, Playwright, expect

from tools.lab import CHROMIUM, NOTEBOOK, QUIET, LessonOnPage, Window
from wordlab.classroom.site.preview import Handler, open_port

# To the browser this name is another machine, reached over plain http. No other name resolves.
SCHOOL = "school.test"
NO_OUTSIDE = f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
CHROMEBOOK = {"viewport": {"width": 1366, "height": 625}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
MISSING = """wordlabNetwork.plainFetch("../missing.json")
    .then((list) => (list.ok ? list.json() : ["any: the site's service worker is not in use"]))"""
BLOCK_PAGE = b"<!DOCTYPE html><title>Blocked by the filter</title><p>Category: games"
LONG = 180_000  # Milliseconds. Python starts slowly on a busy machine.


@dataclass
class Host:
    """A static web host that compresses nothing, and can behave as a school's network does."""

    port: int = 0
    sent: list[tuple[str, int]] = field(default_factory=list)  # Each file's path and size.
    bits_a_second: float = inf  # Shared by all requests. DevTools cannot throttle a worker.
    gone: bool = False
    cache_control: str = "no-cache"
    types: dict[str, str] = field(default_factory=dict)  # By suffix.
    blocked: dict[str, int] = field(default_factory=dict)  # A part of a path, and its status.
    line: threading.Lock = field(default_factory=threading.Lock)


class _Handler(Handler):
    def __init__(self, host: Host, folder: Path, *request: Any) -> None:
        self.host = host
        super().__init__(*request, directory=str(folder))

    def do_GET(self) -> None:
        statuses = [status for part, status in self.host.blocked.items() if part in self.path]
        if self.host.gone:
            self.close_connection = True
        elif statuses:
            self.send_response(statuses[0])
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(BLOCK_PAGE)))
            self.end_headers()
            self.wfile.write(BLOCK_PAGE)
        else:
            super().do_GET()

    def send_header(self, keyword: str, value: str) -> None:
        super().send_header(
            keyword, self.host.cache_control if keyword == "Cache-Control" else value
        )

    def guess_type(self, path: Any) -> str:
        return self.host.types.get(Path(path).suffix) or super().guess_type(path)

    def copyfile(self, source: Any, outputfile: Any) -> None:
        self.host.sent.append((self.path, os.fstat(source.fileno()).st_size))
        while part := source.read(2**16):
            with self.host.line:
                time.sleep(8 * len(part) / self.host.bits_a_second)
            outputfile.write(part)


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with open_port(folder, 0) as server:
        host = Host(server.server_port)
        server.RequestHandlerClass = partial(_Handler, host, folder)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()


@contextmanager
def device(
    playwright: Playwright, profile: Path, kind: dict[str, Any] = LAPTOP
) -> Iterator[BrowserContext]:
    """A Chromium that keeps its storage and its cache in `profile`, as a learner's does."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, args=[*QUIET, NO_OUTSIDE, "--no-proxy-server"], **kind
    ) as browser:
        yield browser


class Tab(Window):
    """A tab on the site at `address`, which ends in a slash."""

    hosts = ("127.0.0.1", SCHOOL)

    def __init__(self, browser: BrowserContext, address: str, goes_on: bool = True) -> None:
        super().__init__(browser, goes_on)
        self.address = address
        self.notices = self.page.locator("#wl-notices")
        self.lesson = LessonOnPage(self.page)

    def link(self, notebook: str) -> str:
        return f"{self.address}course/notebooks/index.html?path={quote(notebook)}"

    def open(self, notebook: str) -> "Tab":
        self.page.goto(self.link(notebook))
        return self.wait_for_lesson()

    def wait_for_lesson(self) -> "Tab":
        self.page.wait_for_selector("#wl-site-bar button", state="attached", timeout=LONG)
        expect(self.page.locator("#wl-loading")).to_have_count(0, timeout=LONG)
        return self

    def wait_until_kept(self) -> None:
        """Until the browser has the whole site."""
        for _ in range(LONG // 500):
            if not (paths := self.page.evaluate(MISSING)):
                return
            self.page.wait_for_timeout(500)
        raise TimeoutError(f"These were not kept: {paths}")

    def wait_for_kernel(self) -> None:
        status = f"{NOTEBOOK}.sessionContext.session?.kernel?.status"
        self.page.wait_for_function(f"{status} === 'idle'", timeout=LONG)
        expect(self.page.locator("#wl-starting")).to_have_count(0, timeout=LONG)

    def wait_for_cells(self, milliseconds: int = LONG) -> None:
        """Until the last code cell has been run."""
        cells = f"{NOTEBOOK}.content.widgets.filter(cell => cell.model.type === 'code')"
        done = "({model}) => model.executionState === 'idle' && model.executionCount"
        self.page.wait_for_function(f"{cells}.slice(-1).every({done})", timeout=milliseconds)

    def press(self, button: str) -> None:
        """One of the site's own, above a plain notebook."""
        self.page.locator("#wl-site-bar").get_by_role("button", name=button, exact=True).click()

    def download(self, press: Callable[[], object], folder: Path) -> Path:
        with self.page.expect_download() as downloading:
            press()
        downloading.value.save_as(file := folder / downloading.value.suggested_filename)
        return file

    def give_file(self, press: Callable[[], object], file: Path) -> None:
        with self.page.expect_file_chooser() as choosing:
            press()
        choosing.value.set_files(file)

    def start_cell(self, code: str) -> None:
        """Add a cell at the end, and run it."""
        script = f"""async (source) => {{
            const {{model, content}} = {NOTEBOOK};
            model.sharedModel.addCell({{cell_type: "code", source, metadata: {{trusted: true}}}});
            await content.scrollToItem(content.activeCellIndex = model.cells.length - 1);
            globalThis.hasRun = false;
            jupyterapp.commands.execute("notebook:run-cell").then(() => (globalThis.hasRun = true));
        }}"""
        self.page.evaluate(script, code)

    def run_cell(self, code: str) -> str:
        """Add a cell at the end and run it. Returns its output as text."""
        self.start_cell(code)
        self.page.wait_for_function("hasRun", timeout=LONG)
        return text_of(self.cells()[-1])

    def wait_until_saved(self) -> None:
        expect(self.page.locator("#wl-site-saved")).to_contain_text("✓ Saved")


def text_of(cell: dict[str, Any]) -> str:
    def text(output: dict[str, Any]) -> str:
        if output["output_type"] == "error":
            return f"{output['ename']}: {output['evalue']}"
        return "".join(output.get("text") or output.get("data", {}).get("text/plain", ""))

    return "".join(map(text, cell.get("outputs", [])))
