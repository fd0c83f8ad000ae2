"""A user's computer: a terminal, and a browser that remembers. Both start with nothing of ours."""

import os
import re
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tools.lab import Window, free_port
from tools.lite import CHROMEBOOK, device

START = [sys.executable, str(Path(__file__).parents[2] / "start.py")]
# Jupyter opens "the default browser", which here only notes the address that it is given.
NOTE_ADDRESS = "import sys; print('Opened', sys.argv[1], flush=True)"
# JupyterLab logs these when a tab is closed before its debugger or its toolbar is ready or,
# in 4.4, before it has drawn the cells that are out of sight.
CLOSED_EARLY = re.compile(
    r"Canceled future for debug_request|computing the ReactiveToolbar|null \(reading 'insertWidget'"
)
PATIENCE = 240  # Seconds. The first build of a site downloads its Python.


class Computer:
    def __init__(self, playwright, home, program=START):
        self.playwright, self.home, self.program = playwright, home, list(map(str, program))
        self.desk = home / "desk"
        (self.desk / "wordlab").mkdir(parents=True, exist_ok=True)  # A clone may be here.
        self.port = free_port()
        folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        self.settings = {name: str(home / name.lower()) for name in folders}
        self.settings["BROWSER"] = f'"{sys.executable}" -c "{NOTE_ADDRESS}" %s'
        (config := Path(self.settings["JUPYTER_CONFIG_DIR"])).mkdir()
        (config / "jupyter_server_config.py").write_text(
            f"c.ServerApp.update(dict(allow_root=True, ip='127.0.0.1', port={self.port}))",
            encoding="utf-8",
        )

    def run(self, arguments):
        """A command that ends by itself. Gives what it printed."""
        process, screen = self._start(arguments)
        status = process.wait(PATIENCE)
        assert status == 0, screen.read_text(encoding="utf-8")
        return screen.read_text(encoding="utf-8")

    @contextmanager
    def running(self, arguments=""):
        """A command that serves until the block ends. Gives the address that it opens or prints."""
        process, screen = self._start(arguments)
        try:
            for _ in range(PATIENCE * 10):
                said = screen.read_text(encoding="utf-8")
                if address := re.search(r"(?:Opened|See it at) (\S+)\s", said):
                    break
                assert process.poll() is None, said
                time.sleep(0.1)
            assert address, said
            yield address[1]
        finally:
            _close_the_terminal(process)

    @contextmanager
    def browsing(self, address, kind=CHROMEBOOK):
        with device(self.playwright, self.home / "browser", kind) as browser:
            window = Window(browser, goes_on=False)
            window.page.goto(address)
            try:
                yield window
            except Exception:
                window.page.screenshot(path=self.home / "failure.png")
                raise
            problems = [each for each in window.problems if not CLOSED_EARLY.search(each)]
            assert not problems, problems

    @contextmanager
    def using(self, arguments=""):
        """Run a command, and give the browser's page that it opens."""
        with self.running(arguments) as address, self.browsing(address) as window:
            yield window.page

    def _start(self, arguments):
        screen = self.home / f"terminal-{time.monotonic_ns()}.txt"
        with screen.open("wb") as file:
            process = psutil.Popen(
                [*self.program, *arguments.split()],
                cwd=self.desk,
                env=os.environ | self.settings,
                stdout=file,
                stderr=file,
            )
        return process, screen


def _close_the_terminal(process):
    with suppress(psutil.NoSuchProcess):
        started = [process, *process.children(recursive=True)]
        for each in started:
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.wait()
