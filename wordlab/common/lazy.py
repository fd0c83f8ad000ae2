"""Lets a game offer its widgets and tables without importing them until they are used.

A terminal game then starts at once, with neither pyvis nor pandas loaded.
"""

import sys
from importlib import import_module
from typing import Any


def load_on_first_use(package: str, homes: dict[str, list[str]]) -> None:
    """`homes` maps each module of the package to the names that it provides."""
    home_of = {name: module for module, names in homes.items() for name in names}

    def find(name: str) -> Any:
        if name not in home_of:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{home_of[name]}"), name)

    names = vars(sys.modules[package])  # Python calls a module's __getattr__ for a name it lacks.
    names.update(__getattr__=find, __dir__=lambda: sorted({*names, *home_of}))
