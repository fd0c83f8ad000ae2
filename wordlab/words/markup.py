"""Takes off what surrounds the words in any layout: comments, bullets, numbers and emphasis."""

import re
from collections import Counter

from wordlab.common.progress import progress

COMMENT = re.compile(r"(?:^|\s)#(?!N/A|[A-Z/0]+[!?]$).*")  # #N/A and #REF! are Excel's errors.
RULE = re.compile(r"[-=_~*|:+—─\s]{3,}")
FENCE = "```"
EMPHASIS = re.compile(r"(?<!\w)(\*\*?|__?|`)([^\W_][^*_`]{0,80})(?<! )\1(?!\w)")
BULLET = r"[-–—*+•·◦▪●○‣☐\uf000-\uf0ff]\s*|[^\w\s\"'“‘(\[|,;]\ufe0f?\s+|\[[ xX]?\]\s*"
NUMBER = r"\(?\d+[.):]\s*|\d+[\s,;|]+(?:[-–—]\s)?|\(?(?:[a-z]|[ivx]{2,5})[.)]\s+"
MARKER = re.compile(rf"^(?:(?:{BULLET}|{NUMBER})(?=\D)){{1,3}}")
INNER_MARKER = re.compile(r"\s(?:\d+[.)]|•)\s")
LETTER_BULLET = re.compile(r"([oØüv])\s+(?=[^\W\d])")  # Word's bullets, without their font.
ENDING = re.compile(r"\(-?[^\W\d]+\)$")
QUOTES = '"“”„«»'


def is_plain(line: str) -> bool:
    """Most lines of a long list are like this, and are spared every other question."""
    return line[:1].isalpha() and line.replace("'", "").replace("-", "").isalpha()


def without_comment(line: str) -> str:
    return (COMMENT.sub("", line) if "#" in line else line).strip()


def unmarked(lines: list[str]) -> list[str]:
    """Each line's own text, in its place. A line that has none becomes empty.

    >>> unmarked(["1. cat  # a pet", "-----", "• **dog**", "| fish | bird |"])
    ['cat', '', 'dog', 'fish | bird']
    """
    bare = list(lines)
    others = [place for place, line in enumerate(lines) if line and not line.isalpha()]
    for place in progress(others, "Reading words"):
        if not is_plain(lines[place]):
            bare[place] = _unmarked(lines[place])
    # One line that begins "o " may begin with a word. Several of them have bullets.
    letters = Counter(found[1] for line in bare[:200] if (found := LETTER_BULLET.match(line)))
    if bullets := {letter for letter, times in letters.items() if times > 1}:
        return [
            line[2:].lstrip() if line[:1] in bullets and LETTER_BULLET.match(line) else line
            for line in bare
        ]
    return bare


def _unmarked(line: str) -> str:
    line = without_comment(line)
    if RULE.fullmatch(line) or line.startswith(FENCE):
        return ""
    if "*" in line or "_" in line or "`" in line:
        line = EMPHASIS.sub(r"\2", line)
    line = MARKER.sub("", line.strip("| \t"))
    if line[:1] + line[-1:] == "[]":
        line = line[1:-1]
    return INNER_MARKER.sub(",", line).strip()


def entry_of(cell: str) -> str:
    """A cell without its quotes, a star after it, or a remark in brackets.

    An apostrophe counts as a quote only in a pair, so that "boys'" is not read as "boys".
    """
    if cell.isalpha():
        return cell
    cell = cell.split(" (")[0].strip().rstrip("*").strip(QUOTES).strip()
    return cell[1:-1] if cell[:1] + cell[-1:] in ("''", "‘’") else cell


def forms_in(entry: str) -> list[str]:
    """
    >>> forms_in("garden(er)"), forms_in("mouse/mice"), forms_in("n/a")
    (['garden'], ['mouse', 'mice'], [])
    """
    forms = [ENDING.sub("", form) for form in entry.split("/")]
    return forms if all(len(form) > 1 and form.isalpha() for form in forms) else []
