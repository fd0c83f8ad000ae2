"""What the name of a file or a folder says: whose it is, which copy it is, or nothing at all."""

import re
from collections.abc import Iterable

from wordlab.classroom.handins.names import words_of

# What a browser, Google Drive and Canvas add to a second file of the same name, whoever's it is.
COPY_NUMBER = re.compile(r"(?i)( ?\(\d+\)|(?<=[^\W\d])-\d\d?|-copy\d+)+$")
OWN_COPY = re.compile(r"-Copy\d+| \(until .*\)")  # Jupyter and the site make these for one learner.
WORK_ZIP = re.compile(r"(?i)(^|[ _]-[ _])wordlab[ _]work$")  # The site's "all my work".
WEEK = r"(?:lesson|week|homework|hw|task)[ _-]?\d+[a-z]?(?![^\W_]|_\d)"
CLASS = r"(?:class|form|group|period|set|year|y) \d+(?: [a-z])?|\d\d? (?!st|nd|rd|th)[a-z][a-z]?"
LATER = re.compile(r"late|resubmissions?")


def stem(name: str) -> str:
    """
    >>> stem("ada.ipynb.txt"), stem("j.smith.zip"), stem("j.smith")
    ('ada', 'j.smith', 'j.smith')
    """
    return re.sub(r"(?i)(?<=.)(\.(ipynb|json|py|txt|zip))+$", "", name)


def uncopied(name: str) -> str:
    """
    >>> uncopied("ada (1).ipynb"), uncopied("08_ghost-2.ipynb"), uncopied("2026-01-31")
    ('ada', '08_ghost', '2026-01-31')
    """
    return COPY_NUMBER.sub("", stem(name))


def is_work_zip(name: str) -> bool:
    return bool(WORK_ZIP.search(uncopied(name)))


def is_later(folder: str) -> bool:
    return any(map(LATER.fullmatch, words_of(folder)))


def class_in(folder: str) -> str:
    """
    >>> class_in("9B week 1a"), class_in("Period 3"), class_in("2nd go")
    ('9 b', 'period 3', '')
    """
    found = re.search(rf"\b(?:{CLASS})\b", " ".join(words_of(re.sub(f"(?i){WEEK}", "", folder))))
    return found[0] if found else ""


def in_order(name: str) -> list[tuple[str, int]]:
    """A key that puts week 2 before week 10, and a file before its later copies.

    >>> sorted(["a (10).ipynb", "a-1.ipynb", "a.ipynb", "a(2).ipynb"], key=in_order)
    ['a.ipynb', 'a-1.ipynb', 'a(2).ipynb', 'a (10).ipynb']
    """
    plain = uncopied(name)
    runs = [("", int(word[:18])) if word.isdecimal() else (word, 0) for word in words_of(plain)]
    copies = [("", int(n[:18] or 1)) for n in re.findall(r"\d+|$", stem(name)[len(plain) :])]
    return [*runs, ("", -1), *copies]


class Labels:
    """Knows the names of a course's files, which are nobody's.

    >>> labels = Labels(["01_binary_search.ipynb"])
    >>> [labels.person_in(name) for name in ("Ada - 01_binary_search (1).ipynb", "bo_hw2.py")]
    ['Ada', 'bo']
    >>> [labels.person_in(name) for name in ("binary search.ipynb", "x(1).ipynb", "1001.py")]
    ['', '', '1001']
    """

    def __init__(self, lessons: Iterable[str]) -> None:
        stems = sorted(map(stem, lessons), key=len, reverse=True)
        self._topics = {word for each in stems for word in words_of(each)}
        ours = [WEEK, "wordlab[ _-](work|lessons)", *map(re.escape, stems)]
        self._lesson = re.compile("|".join(ours), re.IGNORECASE)

    def person_in(self, name: str) -> str:
        """What may be somebody's name or number, or nothing."""
        rest = self.signature(name) or self._lesson.sub("", uncopied(name)).strip(" _-.")
        words = (word for word in words_of(rest) if word not in self._topics)
        says_something = any(len(word) > 1 + word.isdigit() or not word.isascii() for word in words)
        return rest if says_something or re.fullmatch(r"\D\d\d", rest) else ""

    def signature(self, name: str) -> str:
        """The NAME of `NAME - lesson`, as wordlab's Download and Google Classroom write it."""
        first, *rest = re.split(r" - |_-_", uncopied(name))
        is_signed = rest and (self._lesson.match(rest[-1]) or re.match(r"\d\d?_", rest[-1]))
        return first if is_signed and not self._lesson.match(first) else ""

    def is_teachers(self, folder: str) -> bool:
        """As `late`, `Week 3`, `9B` and `Binary search` are. This only ever keeps files apart."""
        is_ours = "wordlab" in folder.lower()
        is_a_lesson = bool(stem(folder)[2:]) and not (self.person_in(folder) or is_ours)
        return is_later(folder) or bool(class_in(folder)) or is_a_lesson
