"""What comes back from a hand-in's process: lines of JSON, which its code may have forged."""

import json
from typing import Any, TypeVar

from cattrs import Converter

T = TypeVar("T")
LONGEST_TEXT, LARGEST_NUMBER = 4000, 2**53

_converter = Converter()


@_converter.register_structure_hook
def _text(value: Any, _kind: type) -> str:
    if not isinstance(value, str):
        raise TypeError("not text")
    return value[:LONGEST_TEXT].encode(errors="replace").decode()  # Drops lone surrogates.


@_converter.register_structure_hook
def _number(value: Any, _kind: type) -> int:
    if not isinstance(value, int) or abs(value) > LARGEST_NUMBER:
        raise TypeError("not a whole number")
    return value


def checked(data: Any, kind: type[T]) -> T:
    """Plain data as a value of that type, all the way down. Raises ValueError if it is not one."""
    try:
        return _converter.structure(data, kind)
    except Exception as error:
        raise ValueError("It is not what was asked for.") from error


def event_in(line: bytes) -> list[Any]:
    """Empty for anything else that the process has written."""
    try:
        event = json.loads(line)
    except (ValueError, RecursionError):
        return []
    return event if isinstance(event, list) else []
