"""Reads lists as people type them: one word a line, in rows, numbered, or with counts."""

import re

from wordlab.phrases import listed, quoted
from wordlab.progress import progress
from wordlab.words.wordlist import tidy

COMMENT = re.compile(r"(?:^|\s)#.*")
MARKER = re.compile(
    r"^(?:[-–—*+•·◦▪●○‣☐\uf0b7]\s*|\(?\d+[.):]\s*|\d+[\s,;]+|\(?[a-z][.)]\s+)(?=\D)"
)
INNER_MARKER = re.compile(r"\s(?:\d+[.)]|•)\s")
COUNT = re.compile(r"[\s,;:]\(?\d[\d.,\s]{0,40}(?:[eE][-+]?\d+)?%?\)?$")
UNDERLINE = re.compile(r"[-=_~*]{3,}")
SEPARATOR = re.compile(r"[,;\t]")
HEADING_WORDS = re.compile(
    r"words?|word ?list|vocab(ulary)?|spellings?|terms?|palabras?|mots?|wort|wörter|слов[оа]"
)
TITLE_LINES = 3  # Only this many lines at the top can be a title.


def without_comment(line: str) -> str:
    return (COMMENT.sub("", line) if "#" in line else line).strip()


def hunspell_entries(lines: list[str]) -> list[str]:
    """A .dic file gives its length, then a stem a line, with /FLAGS and fields after it."""
    kept = [without_comment(line) for line in lines if not line.startswith("\t")]
    stems = [re.split(r"/|\t| +\w\w:", line, maxsplit=1)[0] for line in kept if line]
    return stems[1:] if stems and stems[0].isdigit() else stems


def list_entries(lines: list[str]) -> tuple[list[str], list[str]]:
    lines, notes = without_titles([without_comment(line) for line in lines])
    cells: list[str] = []
    counted = _most(lines, COUNT)
    for line in progress(lines, "Reading words"):
        if line.isalpha():
            cells.append(line)
        else:
            line = INNER_MARKER.sub(",", MARKER.sub("", line))
            cells += SEPARATOR.split(COUNT.sub("", line) if counted else line)
    cells = [bare for cell in cells if (bare := cell.strip().strip('"“”'))]
    # Among single words, "ice cream" is one entry. Where most cells have spaces, those separate.
    # A row of three or more words settles a tie.
    spaced = [cell for cell in cells if len(cell.split(maxsplit=1)) > 1]
    rows_of_words = any(len(cell.split(maxsplit=2)) > 2 for cell in spaced)
    if 2 * len(spaced) + rows_of_words > len(cells):
        cells = " ".join(cells).split()
    return cells, notes


def without_titles(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines that hold words, and notes on those taken for titles or suspected of it."""
    filled = [number for number, line in enumerate(lines) if line]
    titles = {number for number in filled if lines[number].endswith(":")}
    for number in filled[:TITLE_LINES]:
        if number not in titles and not _is_title(lines[number], lines[number + 1 : number + 60]):
            break
        titles.add(number)
    kept = [lines[n] for n in filled if n not in titles and not UNDERLINE.fullmatch(lines[n])]
    notes = []
    if titles:
        examples = listed((quoted(lines[number]) for number in sorted(titles)), most=3)
        notes.append(f"Took {examples} for a title or header, not for words.")
    if len(kept) > 1 and not kept[0].islower() and all(line.islower() for line in kept[1:]):
        notes.append(f"Read the first line, {quoted(kept[0])}. If it is a title, put # before it.")
    return kept, notes


def _is_title(line: str, following: list[str]) -> bool:
    """Does the line look like a heading, or differ in form from the lines that follow it?"""
    rest = [other for other in following if other]
    if not rest or MARKER.match(line):
        return False
    if HEADING_WORDS.fullmatch(tidy(line)) or UNDERLINE.fullmatch(rest[0]):
        return True
    if HEADING_WORDS.fullmatch(tidy(rest[0])) and rest[0].istitle() and not rest[-1].istitle():
        return True  # It stands above the header.
    if any(
        _most(rest, pattern, share=0.7) and not pattern.search(line) for pattern in (MARKER, COUNT)
    ):
        return True
    if not line[0].isupper() or SEPARATOR.search(line) or COUNT.search(rest[-1]):
        return False
    set_apart = not following[0] and "" not in following[1:3] and rest[-1].islower()
    names_the_list = any(
        HEADING_WORDS.fullmatch(part) or part.isdigit() for part in tidy(line).split()
    )
    return set_apart or names_the_list or (" " in line and _most(rest, SEPARATOR))


def _most(lines: list[str], pattern: re.Pattern[str], share: float = 0.5) -> bool:
    sample = lines[:200]
    return sum(bool(pattern.search(line[-200:])) for line in sample) > share * len(sample)
