"""What people call a list, its columns and the blanks at the top of a worksheet."""

import re

LIST_NAME = re.compile(
    r"(?i)words?|word ?list|vocab(ulary)?|spellings?|terms?|palabras?|mots?|wort|wörter|слов[оа]"
)
COLUMN_NAME = re.compile(
    r"(?i)(meaning|definition|sentence|example|translation|hint|clue|note|type|topic|level|week)s?"
    r"|(synonym|antonym|opposite|plural|rhyme|root|count|score|pupil|student)s?|part of speech|pos"
    r"|id|category|difficulty|frequency|english|french|german|spanish"
)
FORM_LABEL = re.compile(r"(?i)(name|date|class|teacher|score)(:.*|[\s_.]*)|[_.]+")
REMARK = re.compile(
    rf"{FORM_LABEL.pattern}|note|nb|remember|homework|test|due|tip|rule|focus|signed|topic|example"
)
NUMBERED = re.compile(r"[^\W\d]+(?: [^\W\d]+){0,3} \d")


def names_a_part(line: str, start: str) -> bool:
    """As "Week 2" and "Tricky words" do, and "New York" does not."""
    words = start.split(maxsplit=10)
    names_a_list = 1 < len(words) <= 10 and any(map(LIST_NAME.fullmatch, words))
    return names_a_list or bool(NUMBERED.match(line))
