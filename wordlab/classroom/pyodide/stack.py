"""This runs inside Pyodide."""

import ctypes
from importlib import import_module

# Of the C stack. Chromium's own stack ran out at 350,000, on 780 calls through functools.cache.
STACK_BYTES = 240_000


def limit_the_stack() -> None:
    """Endless recursion through C, as with @cache, must be a RecursionError and not kill Python."""
    here = import_module("pyodide_js")._module.stackSave()
    python = ctypes.pythonapi
    lowest, size = here - STACK_BYTES, 2 * STACK_BYTES  # It grows down. A cell may start higher up.
    python.PyUnstable_ThreadState_SetStackProtection(python.PyThreadState_Get(), lowest, size)
