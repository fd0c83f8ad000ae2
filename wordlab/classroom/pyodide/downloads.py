"""Fetches Pyodide with Deno and the wheels with pip, once: after that, no network is needed."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from deno import find_deno_bin
from platformdirs import user_cache_path

from wordlab.common.errors import Refusal
from wordlab.common.progress import progress

FROM_NPM = {"pyodide": "314.0.8", "fflate": "0.8.4"}  # fflate reads and writes zip and gzip.
WHEELS = Path(__file__).with_name("wheels.txt")
FOR_PYODIDE = [
    *("--no-deps", "--only-binary=:all:", "--python-version=3.14"),
    "--platform=pyemscripten_2026_0_wasm32",
    # markupsafe has no wheel for a browser, but any other works without its compiled file.
    "--platform=manylinux_2_28_x86_64",
]
MEGABYTES = {"Pyodide": 15, "Python's packages": 15}  # Roughly, for the progress bars.


def deno(command: str, *arguments: str) -> list[str]:
    """It takes no settings from the folders around it."""
    return [find_deno_bin(), command, "--no-config", "--no-lock", *arguments]


def downloads() -> Path:
    """The folder that holds them, in the user's cache."""
    pins = hashlib.sha256(repr(FROM_NPM).encode() + WHEELS.read_bytes()).hexdigest()[:12]
    folder = user_cache_path("wordlab") / f"pyodide-{pins}"
    if folder.exists():
        return folder
    print("Downloading a Python that runs in WebAssembly. This happens once.", file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as name:
        scratch, wheels = Path(name, "npm"), Path(name, "wheels")
        _fetch("Pyodide", deno("cache", *(f"npm:{n}@{v}" for n, v in FROM_NPM.items())), scratch)
        pip = [sys.executable, "-m", "pip", "download", "--retries=1", *FOR_PYODIDE]
        _fetch("Python's packages", [*pip, "--requirement", str(WHEELS)], wheels)
        for package, version in FROM_NPM.items():
            next(scratch.glob(f"npm/**/{package}/{version}")).rename(wheels / package)
        if not folder.exists():  # Another command may have got there first.
            wheels.rename(folder)
    return folder


def _fetch(what: str, command: Sequence[str], folder: Path) -> None:
    folder.mkdir()
    log = folder.parents[1] / "download.log"
    # A school's filter has a certificate of its own, which only the system knows.
    settings = {"DENO_TLS_CA_STORE": "system,mozilla", **os.environ, "DENO_DIR": str(folder)}
    settings["TMPDIR"] = str(folder.parent)  # So that the bar sees what pip has fetched so far.
    with log.open("wb") as file:
        process = subprocess.Popen(command, cwd=folder, env=settings, stdout=file, stderr=file)
        arriving = _megabytes(process, folder.parent)
        for _ in progress(arriving, f"Downloading {what}", MEGABYTES[what]):
            pass
    if process.returncode:
        raise Refusal(
            f"{what} could not be downloaded, so nothing was done. This needs a network, once. "
            f"The reason is in {log}."
        )


def _megabytes(process: subprocess.Popen[bytes], folder: Path) -> Iterator[None]:
    """One item for each megabyte that comes into the folder, until the process ends."""
    counted = None
    while process.returncode is None:
        with suppress(OSError):  # A file may be moved while it is being measured.
            now = sum(path.stat().st_size for path in folder.rglob("*")) // 10**6
            yield from [None] * (now - (now if counted is None else counted))
            counted = max(now, counted or 0)
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.3)
