"""A value as a learner would type it, short enough to show."""

import reprlib
from random import Random
from types import ModuleType
from typing import Any

LETTERS_FOR_AN_ITEM = 30


class _Brief(reprlib.Repr):
    def __init__(self, items: int, letters: int) -> None:
        super().__init__()
        self.maxlist = self.maxset = self.maxfrozenset = self.maxtuple = items
        self.maxdict = self.maxdeque = items
        self.maxstring = self.maxother = self.maxlong = letters
        self._room = LETTERS_FOR_AN_ITEM * items  # A list that holds itself has no end.

    def repr1(self, value: Any, level: int) -> str:
        self._room -= 1
        if self._room < 0:
            return "..."
        if isinstance(value, Random):
            return "rng"
        if isinstance(value, ModuleType):
            return f"the module {value.__name__}"
        if callable(value) and hasattr(value, "__name__"):  # Its repr holds an address.
            return str(value.__name__)
        if type(value) is dict and value:  # reprlib would sort it, and hide the order of visits.
            shown = list(value.items())[: self.maxdict if level > 0 else 0]
            pairs = [f"{self.repr1(k, level - 1)}: {self.repr1(v, level - 1)}" for k, v in shown]
            return "{" + ", ".join(pairs + ["..."] * (len(value) > len(shown))) + "}"
        text = super().repr1(value, level)
        if text.startswith("<") and level > 0 and (state := state_of(value)):  # No repr of its own.
            held = (f"{name}={self.repr1(item, level - 1)}" for name, item in state.items())
            return f"{type(value).__name__}({', '.join(held)})"
        return f"a {type(value).__name__}" if " at 0x" in text else text


def state_of(value: Any) -> dict[str, Any] | None:
    """An object's attributes, if they are all that it holds and its class is not wordlab's."""
    kind: Any = type(value)
    if (
        kind.__new__ is not object.__new__
        or kind is object
        or kind.__module__.startswith("wordlab")
    ):
        return None
    slots = [name for each in kind.__mro__ for name in vars(each).get("__slots__", ())]
    held = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return held | getattr(value, "__dict__", {})


def brief(value: Any, items: int = 16, letters: int = 70) -> str:
    """
    >>> brief(list(range(100)), 3), brief(len), brief({"b": 1, "a": 2})
    ('[0, 1, 2, ...]', 'len', "{'b': 1, 'a': 2}")
    """
    try:
        text = _Brief(items, letters).repr(value)
    except ValueError:  # Python refuses to write out a number of thousands of digits.
        return "a huge number"
    most = LETTERS_FOR_AN_ITEM * items
    return text if len(text) <= most else f"{text[:most]}..."
