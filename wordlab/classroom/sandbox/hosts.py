"""Where a hand-in's code runs: in the sandbox or, if the teacher insists, in this Python."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory
from typing import Any

from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.pyodide.downloads import deno
from wordlab.classroom.sandbox.cores import stop_if_told
from wordlab.classroom.sandbox.image import image_of
from wordlab.classroom.sandbox.process_monitor import MonitoredProcess
from wordlab.classroom.sandbox.runner import Item, Outcome, Run
from wordlab.common.errors import Refusal
from wordlab.course.packing import packed

DENO_HOST = Path(__file__).with_name("deno_host.js")
CONFINED = ("--no-prompt", "--no-remote", "--no-npm", "--deny-import", "--no-code-cache", "--quiet")
# Optimising takes V8 longer than most hand-ins run, so it is told to do little, and late.
PATIENT = (
    "--v8-flags=--wasm-tiering-budget=2000000000,--no-wasm-inlining,"
    "--max-lazy,--no-maglev,--no-turbofan,--min-semi-space-size=16"
)
PLAIN_PYTHON = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",  # No window opens.
    "OPENBLAS_NUM_THREADS": "1",  # numpy's idle threads would count as processor time.
}
HOMES, STORES = ("HOME", "USERPROFILE"), ("TMPDIR", "TEMP", "TMP", "DENO_DIR")
NEEDED = ("SYSTEMROOT", "LD_LIBRARY_PATH")  # Without these, some systems can start no program.
Launch = dict[str, Any]  # What to give Popen.


@dataclass(frozen=True)
class Desktop:
    syllabus: Syllabus  # With its paths as the hand-in's Python knows them.
    image: Path | None = None  # Without one, it is unconfined.
    in_deno: Launch | None = None  # Made once, as two threads cannot look for Deno together.

    @property
    def is_confined(self) -> bool:
        return bool(self.image)

    def finish(self, run: Run[Item]) -> Outcome[Item]:
        while not run.is_over:
            job = run.begin()
            given, most = len(job).to_bytes(4) + job, run.task.most_bytes
            try:
                with self.launch() as launch, MonitoredProcess(launch, given, most) as process:
                    while run.hear(process.next_line(), process.lap(), process.trouble()):
                        stop_if_told()
            except OSError as error:
                run.hear(None, 0, str(error))
        return run.outcome

    @contextmanager
    def launch(self) -> Iterator[Launch]:
        if self.in_deno:
            yield self.in_deno
            return
        with TemporaryDirectory(prefix="wordlab-", ignore_cleanup_errors=True) as folder:
            start = "from wordlab.classroom.sandbox import worker; worker.unconfined()"
            paths = os.pathsep.join(str(Path(path).resolve()) for path in sys.path)
            settings = _environment(folder, folder) | PLAIN_PYTHON | {"PYTHONPATH": paths}
            yield {"args": [sys.executable, "-P", "-c", start], "env": settings, "cwd": folder}


def host_for(syllabus: Syllabus, unconfined: bool = False) -> Desktop:
    """Raises Refusal if there can be no sandbox. It never falls back to running without one."""
    if unconfined:
        return Desktop(syllabus)
    course = packed(syllabus.course) if syllabus.folder else {}
    files = {f"course/{name}": content for name, content in course.items()}
    extras = []
    for number, path in enumerate(map(Path, syllabus.files)):
        files |= {f"extra/{number}/{name}": content for name, content in _used_by(path).items()}
        extras.append(f"/extra/{number}/{path.name}")
    inside = Syllabus(syllabus.folder and "/course", tuple(extras))
    image = image_of(inside, files, _warm_up)
    return Desktop(inside, image, _in_deno(image))


def _used_by(module: Path) -> dict[str, bytes]:
    """It, and what it names beside it. The rest of that folder may be anything of the teacher's."""
    found, waiting = {}, [module.name]
    for name in waiting:
        path = module.parent / name
        if name not in found and ".." not in name and os.path.isfile(path):  # noqa: PTH113
            found[name] = path.read_bytes()
            code = found[name].decode(errors="replace") * name.endswith(".py")
            imported = " ".join(re.findall(r"(?m)^\s*(?:from|import) +(.+)", code))
            waiting += (f"{each}.py" for each in re.findall(r"\w+", imported))
            waiting += re.findall(r"""["'](\w[\w ./-]*\.\w+)["']""", code)
    return found


def _in_deno(image: Path) -> Launch:
    # Deno's localStorage and caches need no permission. Under a file, they can make no folder.
    nowhere = str(image / "plan.json" / "nowhere")
    try:
        command = deno("run", *CONFINED, PATIENT, "--allow-read=.", str(DENO_HOST))
    except FileNotFoundError:
        raise Refusal("Deno, which holds the sandbox, is missing: install wordlab again.") from None
    quiet = {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1", "DENO_NO_PACKAGE_JSON": "1"}
    return {"args": command, "env": _environment(str(image), nowhere) | quiet, "cwd": image}


def _environment(home: str, store: str) -> dict[str, str]:
    kept = {name: os.environ[name] for name in NEEDED if name in os.environ}
    return kept | dict.fromkeys(HOMES, home) | dict.fromkeys(STORES, store)


def _warm_up(image: Path) -> bytes:
    """Deno ends when its input closes, so that is held open."""
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as theirs, os.fdopen(writing, "wb", buffering=0) as ours:
        ours.write(bytes(4))  # A job of no length.
        try:
            done: CompletedProcess[Any] = subprocess.run(
                **_in_deno(image), stdin=theirs, capture_output=True, text=False
            )
        except OSError as error:
            raise Refusal(
                f"The sandbox could not be started, so nothing was run: {error}"
            ) from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        how = " --unconfined runs without it, and with your rights." * ("No module" in said)
        raise Refusal(f"The sandbox could not be prepared, so nothing was run. {said}.{how}")
    return bytes(done.stdout)
