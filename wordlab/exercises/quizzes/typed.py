"""Reads an answer as it is typed. What cannot be read is refused, and not counted as wrong."""

import re

from wordlab.common.errors import Refusal
from wordlab.common.phrases import listed, quoted
from wordlab.exercises.quizzes.problem import EMPTY, NONE, Blank
from wordlab.words.wordlist import tidy

LONGEST = 200
QUOTES = "\"'“”‘’"
MEANING_NONE = {"-", "–", "[]", "0", "empty", "no", "nothing"}


def entries_in(text: str, blank: Blank) -> list[str]:
    """A list, or a row of numbers, may be typed all at once."""
    text = tidy(text)
    if len(text) > LONGEST:
        raise Refusal("That is too long to be an answer.")
    if not text:
        raise Refusal("Type your answer first, and then press Enter.")
    if blank.is_number:
        return _numbers(text)
    return [_string(text)] if blank.is_string else _choices(text, blank)


def _numbers(text: str) -> list[str]:
    """Working may be shown, as in "5 + 3" or "(9 + 15) // 2 = 12"."""
    parts = re.split(r"[\s,;]+", re.sub(r"\s*\+\s*", "+", text.rpartition("=")[2].strip(" .,")))
    if not all(re.fullmatch(r"\d+(\+\d+)*", part) for part in parts):
        raise Refusal(f"A whole number goes here, not {quoted(text)}.")
    return [str(sum(map(int, part.split("+")))) for part in parts]


def _string(text: str) -> str:
    """With or without its quotes, or the call around it."""
    inside = re.sub(r"^\w+\((.*)\)$", r"\1", text).strip(f"{QUOTES} ")
    if inside in ("", "empty", "nothing"):
        return EMPTY
    if not inside.isalpha():
        raise Refusal(f"A string of letters goes here, not {quoted(text)}.")
    return inside


def _choices(text: str, blank: Blank) -> list[str]:
    if text in MEANING_NONE and NONE in blank.buttons:
        return [NONE]
    if (meant_as := blank.aliases.get(text.strip(f"{QUOTES}.! "))) is not None:
        return [meant_as]
    found = []
    for word in re.findall(r"\w+", text.replace(" and ", " ")) or [text]:
        # A button's first letters will do, unless they could be the start of a word.
        meant = [each for each in blank.buttons if each.startswith(word) and not blank.words]
        if word not in (*blank.words, *blank.buttons) and len(meant) != 1:
            raise Refusal(
                f"{quoted(word)} is not one of the choices. Check it, or click in the picture."
                if blank.words
                else f"Answer {listed(blank.buttons, 'or')}, not {quoted(text)}."
            )
        found.append(meant[0] if meant else word)
    return found
