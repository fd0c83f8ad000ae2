"""A cell with a syntax error, or with the wrong name in its `def`, does not define the exercise.

The function in the kernel, if there is one, is then an older version.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from wordlab.common.kernel import shell
from wordlab.exercises.catalogue import is_exercise
from wordlab.exercises.diagnosis.syntax import SyntaxFault, syntax_fault
from wordlab.exercises.record import recorder
from wordlab.running.statements import syntax_error

BEGINNINGS = "def|class|define|function|procedure|subroutine"


def broken_cell(name: str, function: Any) -> SyntaxFault | None:
    """What is wrong, if the learner's latest try at this exercise could not be read."""
    ipython = shell()
    if not ipython or (function is not None and function is not ipython.user_ns.get(name)):
        return None
    heading = re.compile(rf"^[^\w#\n]*({BEGINNINGS})\s*{name}\b|^{name}\s*\(.*\)\s*:", re.M | re.I)
    for age, cell in enumerate(_cells_for(name)):
        is_known = cell == recorder.code.get(name)
        if is_known or heading.search(cell) or (age == 0 and _has_lost_its_def(cell)):
            try:
                is_readable = not syntax_error(ipython.transform_cell(cell))
            except SyntaxError:
                is_readable = False
            return None if is_readable else syntax_fault(cell)
    return None


def misnamed(name: str) -> str:
    """What the learner has called the function instead. In its own editor, any name could be it."""
    for cell in _cells_for(name):
        defined = re.findall(r"^(?:def|class)\s+(\w+)", cell, re.M)
        if name in defined:
            break
        is_known = cell == recorder.code.get(name)
        spelt = {each.lower(): each for each in defined if is_known or not is_exercise(each)}
        if close := get_close_matches(name.lower(), spelt, 1, 0 if is_known else 0.8):
            return str(spelt[close[0]])
        if is_known:
            break
    return ""


def _cells_for(name: str) -> Iterator[str]:
    """Those that have been run, the latest first, without checks and other exercises' answers."""
    others = set(recorder.code.values()) - {recorder.code.get(name)}
    for cell in reversed(shell().history_manager.input_hist_raw if shell() else []):
        only_checks = re.search(r"\bcheck\(", cell) and not re.search(r"(?i)\breturn\b|def", cell)
        if cell not in others and not only_checks:
            yield cell


def _has_lost_its_def(cell: str) -> bool:
    """It is a function's body, under no heading or one that is too damaged to be sure of."""
    is_a_body = re.search(r"^\s+return\b", cell, re.M) and not re.search(r"def \w+\(", cell)
    return bool(is_a_body and syntax_fault(cell))
