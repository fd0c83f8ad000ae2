"""Set wordlab up in .venv, the first time only, and then run it.

python start.py               open the lessons (or give any `wordlab` arguments)
python start.py site DIR      write the site
python start.py test          run the tests (or give any pytest arguments after `test`)
python start.py test --quick  run those that are fast and need no browser
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSIONS = ROOT / "constraints.txt"
NEWEST_PYTHON = (3, 15)  # For which those versions all come ready built.


def has_pip() -> bool:
    """False before the first start, and after one that was cut short."""
    command = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and not subprocess.run(command, capture_output=True).returncode


def install(extras: str) -> None:
    """Install, unless these versions are installed already: later starts need no network."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + VERSIONS.read_bytes()
    version = hashlib.sha256(wanted).hexdigest()[:12]
    stamp = VENV / f"installed-{version}{extras}"
    enough = [extras, "[dev]", extras or "[site]"]  # Each of these includes what is asked for.
    if any((VENV / f"installed-{version}{each}").exists() for each in enough):
        return
    print("Setting wordlab up. This needs a network and takes a few minutes, once.", flush=True)
    if not has_pip():  # Windows cannot replace a python.exe that is running the lessons.
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--constraint", VERSIONS.name]
    # Left to itself, pip would build wordlab with the newest setuptools.
    for packages in (["setuptools"], ["--no-build-isolation", "--editable", f".{extras}"]):
        if subprocess.call([*pip, *packages], cwd=ROOT):
            sys.exit(f"The installation failed: see pip's message above. {likely_cause()}")
    for earlier in set(VENV.glob("installed-*")) - set(VENV.glob(f"installed-{version}*")):
        earlier.unlink()
    stamp.touch()


def likely_cause() -> str:
    if sys.version_info[:2] <= NEWEST_PYTHON:
        return "It needs a network."
    newest = ".".join(map(str, NEWEST_PYTHON))
    return f"This Python may be too new: delete {VENV}, and run this again with Python {newest}."


def run(arguments: list[str], folder: Path) -> int:
    # Without -P, a folder called wordlab, such as this clone, would be taken for the package.
    process = subprocess.Popen([str(PYTHON), "-P", "-m", *arguments], cwd=folder)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # The child hears Ctrl-C too, and decides for itself when to stop.


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before pip can check
        sys.exit("wordlab needs Python 3.11 or later.")
    if sys.argv[1:2] == ["test"]:
        install("[dev]")
        given = ["@tests/quick.txt" if word == "--quick" else word for word in sys.argv[2:]]
        return run(["pytest", "--numprocesses=2", *given], ROOT)
    install("[site]" if sys.argv[1:2] == ["site"] else "")
    return run(["wordlab", *sys.argv[1:]], Path.cwd())


if __name__ == "__main__":
    sys.exit(main())
