"""Python's error messages, in plain words. Each says only what the error itself proves."""

import builtins
import re
import tomllib
from difflib import get_close_matches
from functools import cache
from importlib import resources
from keyword import iskeyword
from types import ModuleType
from typing import Any

from wordlab.running.meter import TooSlow

KINDS = {
    "NoneType": "None",
    "builtin_function_or_method": "a function",
    "method": "a function",
    "dict": "a dictionary",
    "int": "a whole number",
    "float": "a decimal number",
    "str": "a string",
    "bool": "True or False",
    "ellipsis": "the ... of an unfinished exercise",
}


@cache
def _meanings() -> list[dict[str, str]]:
    text = (resources.files("wordlab.running") / "meanings.toml").read_text(encoding="utf-8")
    return list(tomllib.loads(text)["error"])


def kind_in_words(name: str) -> str:
    return KINDS.get(name, f"a {name}")


def is_block_ending(name: str) -> bool:
    """As in the pseudocode of an exam."""
    return bool(
        re.fullmatch("end_?(if|for|while|def|function|procedure|subroutine)?", name.lower())
    )


def meaning_of(error: BaseException, names: dict[str, Any], line: str, inside: bool) -> str:
    """`names` are those that the line could see. `inside` if no library raised it for the line."""
    if isinstance(error, TooSlow):
        return "Either a loop never ends, or the code does far more work than it needs."
    if isinstance(error, NameError) and not isinstance(error, UnboundLocalError) and error.name:
        return _unknown_name(error.name, names)
    if isinstance(error, AttributeError) and (misspelt := _meant_for_init(type(error.obj))):
        return f"`{misspelt}` is never run. Spell it `__init__`, with two underscores on each side."
    if inside and isinstance(error, TypeError) and "'module'" in str(error):
        used = re.findall(r"(?<![\w.])(\w+)(?![\w.])", line)
        if module := next((n for n in used if isinstance(names.get(n), ModuleType)), None):
            return (
                f"`{module}` is the name of a module that was imported, not one of your values. "
                "Look at the names in your def line."
            )
    message = f"{type(error).__name__}: {error}"
    for known in _meanings():
        if found := re.match(known["message"], message):
            parts = {
                name: kind_in_words(text) if name.startswith("kind") else text
                for name, text in found.groupdict("").items()
            }
            return known["means"].format_map(parts)
    return ""


def _meant_for_init(kind: type) -> str:
    names = [name for each in kind.__mro__[:-1] for name in vars(each)]
    alike = (name for name in names if name.strip("_").lower() == "init")
    return "" if "__init__" in names else next(alike, "")


def _unknown_name(name: str, names: dict[str, Any]) -> str:
    if name.lower() in ("true", "false", "none"):
        return f"Python spells it {name.title()}, with a capital letter."
    if iskeyword(name.lower()):
        return f"Python spells it `{name.lower()}`, in small letters."
    if is_block_ending(name):
        return f"Python has no `{name}`: a block ends where its indentation does. Delete it."
    said = f"Nothing is called `{name}`."
    visible = [known for known in [*names, *vars(builtins)] if not known.startswith("_")]
    if close := {name.lower()} & {*visible} or get_close_matches(name, visible, 1, 0.8):
        return f"{said} Did you mean `{min(close)}`?"
    return (
        f'{said} If you mean the text, write "{name}" in quotes. If it is a function or a '
        "variable, it must be made before it is used."
    )
