"""Runs inside the browser's Python as it starts, before the first cell.

There it is a module of its own, `wordlab_kernel`, so that it can run before wordlab is imported.
"""

import gc
import site
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

# A loop that prints for ever would freeze the page, and with it the Stop button.
MOST_CHARACTERS = 100_000
COST_OF_A_WRITE, COST_OF_A_DISPLAY = 25, 250  # In characters.
TOO_MUCH = "\nThis cell has shown too much, so the rest is hidden. If it never ends, press Stop.\n"


def prepare(report: Callable[[float], None]) -> None:
    """The slow imports are made here, while Jupyter's page is still loading.

    `report` tells the page what share is done.
    """
    gc.disable()  # Imports make many objects and no garbage.
    report(0.25)
    with _postponed("IPython.terminal.embed") as terminal:  # A browser has no terminal to embed.
        vars(terminal).update(embed=None, __path__=[])
        lite = import_module("pyodide_kernel")
    report(0.7)
    lite.ipython_shell.Completer.use_jedi = False
    _ration_output(lite)
    _name_errors(lite.ipython_shell)
    with _postponed("networkx"):  # pyvis wants it for a method that wordlab never calls.
        import_module("pyvis.network")
    with _postponed("numpy"):  # It is a large download, and Guess the Number does without.
        from wordlab.classroom.pyodide.stack import limit_the_stack
        from wordlab.course.folder import PACKED_FOLDER
        from wordlab.exercises import predict, show_source  # noqa: F401
        from wordlab.extension import session  # noqa: F401
        from wordlab.guess import board  # noqa: F401
    report(0.95)
    limit_the_stack()
    packages = [path for path in sys.path if path]
    added = Path(site.getsitepackages()[0], PACKED_FOLDER)  # For `--add`ed exercises.
    sys.path[:] = [*packages, "", str(added)]  # Each look among the learner's files asks the page.
    gc.freeze()
    gc.enable()


@contextmanager
def _postponed(name: str) -> Iterator[ModuleType]:
    """Whatever imports that module meanwhile gets a stand-in, which imports it on first use."""

    def find(attribute: str) -> Any:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        vars(stand_in)[attribute] = found = getattr(import_module(name), attribute)
        return found

    sys.modules[name] = stand_in = ModuleType(name)
    vars(stand_in)["__getattr__"] = find
    yield stand_in
    if sys.modules.get(name) is stand_in:
        del sys.modules[name]


def _name_errors(shell: Any) -> None:
    """As a desktop does: "SyntaxError", where this kernel would say "<class 'SyntaxError'>"."""
    show = shell._showtraceback
    shell._showtraceback = lambda kind, error, lines: show(kind.__name__, error, lines)


def _ration_output(lite: Any) -> None:
    """Each cell and each press of a button has its own ration."""
    warn, request, spent = lite.stderr_stream.write, None, 0

    def rationed(show: Callable[..., None], cost: Callable[..., int]) -> Callable[..., None]:
        def within_ration(*arguments: Any, **named: Any) -> None:
            nonlocal request, spent
            if request is not (current := getattr(lite.kernel_instance, "_parent_header", None)):
                request, spent = current, 0
            if spent <= MOST_CHARACTERS:
                show(*arguments, **named)
                spent += cost(*arguments)
                if spent > MOST_CHARACTERS:
                    warn(TOO_MUCH)

        return within_ration

    for stream in (lite.stdout_stream, lite.stderr_stream):
        stream.write = rationed(stream.write, lambda text: COST_OF_A_WRITE + len(text))
    displays = lite.ipython_shell.display_pub
    displays.publish = rationed(displays.publish, lambda *_: COST_OF_A_DISPLAY)
