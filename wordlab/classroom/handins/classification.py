"""Tells the files that are to be marked from the helpers, data and documents beside them."""

import re
from collections.abc import Iterable

from wordlab.classroom.handins.files import File
from wordlab.classroom.handins.work import Work, read_work
from wordlab.common.errors import Refusal

SOLUTIONS = "it is in a folder called solutions, where wordlab puts the teacher's copies"
DATA = (".csv", ".dic", ".json", ".md", ".py", ".toml", ".tsv", ".txt", ".xlsx", ".yml")
KINDS = {
    "a PDF": ".pdf",
    "a web page": ".htm .html .mhtml",
    "a document": ".doc .docx .odt .pages .ppt .pptx .rtf",
    "a picture or a video": ".gif .heic .jpeg .jpg .mov .mp4 .png .webp",
    "a link": ".gdoc .lnk .url .webloc",
    "an archive other than a zip": ".7z .gz .rar .tar .tgz",
}


def sort_out(files: Iterable[File]) -> tuple[dict[File, Work], dict[File, str]]:
    """The notebooks and scripts, and what is wrong with the files that cannot be read."""
    works, problems = {}, {}
    for file in files:
        try:
            if file.problem:
                problems[file] = file.problem
            elif work := read_work(file):
                works[file] = work
        except Refusal as refusal:
            problems[file] = str(refusal)
    helpers = [file for file in works if _is_helper(file, works)]
    return {file: work for file, work in works.items() if file not in helpers}, problems


def _is_helper(file: File, works: dict[File, Work]) -> bool:
    """A module that another file imports, or one that holds a teacher's exercises."""
    if file.suffix != ".py" or works[file].checked:
        return False
    module = first_name(file.parts[-1]).removesuffix(".py")
    importers = (work for other, work in works.items() if other is not file)
    return "Exercise(" in works[file].code or any(module in work.imported for work in importers)


def first_name(name: str) -> str:
    """A file's name before it was handed in again, or downloaded again.

    >>> first_name("helper-2.py"), first_name("words (1).txt")
    ('helper.py', 'words.txt')
    """
    return re.sub(r"(-\d+| ?\(\d+\))+(?=\.\w+$)", "", name)


def what_it_is(file: File) -> str:
    """For something that a learner may have handed in by mistake, in place of their notebook."""
    return next((kind for kind, endings in KINDS.items() if file.suffix in endings.split()), "")
