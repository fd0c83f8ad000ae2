"""Reads a course's glossary, so that the lesson view can explain a word where it stands."""

import re

from wordlab.course.folder import Course
from wordlab.course.lesson import Lesson

GLOSSARY = "glossary.ipynb"
EVERYDAY = 4  # Letters. A word such as "set" or "edge" has an everyday meaning too.
# A row of its table: the word in bold, its meaning, and perhaps the lesson that explains it.
ROW = re.compile(r"^\| *\*\*(.+?)\*\* *\| *(.+?)(?:(?<=\.) (\d+))? *\|$", re.MULTILINE)


def glossary_for(lesson: Lesson, course: Course) -> dict[str, str]:
    """The words that have been met so far. Outside its own lesson, a short one is left out."""
    pages = (each for each in course.lessons if each.name == GLOSSARY)
    text = "\n".join(c.source for page in pages for c in page.cells if not page.is_private(c))
    return {
        word.replace("\\", ""): meaning.replace("**", "").replace("\\", "")
        for word, meaning, number in ROW.findall(text)
        if number == str(lesson.number)
        or (int(number or 0) < lesson.number and len(word) > EVERYDAY)
    }
