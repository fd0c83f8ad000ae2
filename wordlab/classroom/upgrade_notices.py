"""What a learner who comes back needs to hear: where their work is, and what has changed."""

import json
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from jupyter_core.paths import jupyter_config_dir

from wordlab.common.errors import Refusal
from wordlab.common.files import replace_file
from wordlab.common.phrases import command_line, listed
from wordlab.common.writing import digest_of, write_carefully
from wordlab.course.copies import as_file, lessons, page_of
from wordlab.course.folder import Course
from wordlab.course.learners_folder import LESSON_FOLDER, LessonCopy
from wordlab.course.trust import trust

NOTICE = "about_your_lessons.ipynb"
HEADING = "# Before you start\n"
MOST_FOLDERS = 10


def news(folder: Path, course: Course | None = None) -> list[str]:
    """Also notes this folder, so that it can be named when wordlab is run somewhere else."""
    folder, published = folder.resolve(), lessons(course=course)

    def has_work(place: Path) -> bool:
        return any(mine.has_work for mine in _copies(place, published).values())

    others = [each for each in _known_folders() if each != folder and _copies(each, published)]
    with suppress(OSError):  # A locked-down account still gets its lessons.
        _record().parent.mkdir(parents=True, exist_ok=True)
        names = list(map(str, [folder, *others]))[:MOST_FOLDERS]
        replace_file(_record(), json.dumps(names).encode())
    said = [
        f"The lessons here are blank. You have earlier work in `{other}`. To open it, stop "
        f"wordlab and run `{command_line('wordlab', 'lab', str(other))}`."
        for other in ([] if has_work(folder) else filter(has_work, others))
    ]
    older = [
        name
        for name, mine in _copies(folder, published).items()
        if mine.stamp.get("version") != LessonCopy.of(published[name]).stamp["version"]
    ]
    if older:
        said.append(
            f"There is a newer version of {listed(f'`{name}`' for name in older)}. Yours has work "
            "in it, so it was kept. To get the new one as well, rename yours and run wordlab again."
        )
    return said


def first_page(folder: Path, said: list[str], first: str) -> str:
    """Learners look at JupyterLab and not the terminal, so fresh news is what opens."""
    notice = folder / NOTICE
    text = "\n\n".join([HEADING.strip(), *said, f"[Go to the lessons]({quote(first)})"])
    page = as_file(page_of(text))
    told = LessonCopy.at(notice)
    is_ours = bool(told and len(told.cells) == 1 and told.cells[0]["source"][:1] == [HEADING])
    with suppress(OSError, Refusal):  # The terminal has said it too.
        if not said:
            write_carefully({}, lambda _: is_ours, obsolete=[notice])
        elif told is None or told.cells != LessonCopy.of(page).cells:
            write_carefully({notice: page}, lambda _: is_ours)
            trust(notice, digest_of(page))
            return NOTICE
    return first


def _record() -> Path:
    return Path(jupyter_config_dir(), "wordlab-folders.json")


def _known_folders() -> list[Path]:
    """Those on record, the latest first, and then the likeliest others."""
    folders = [Path.cwd(), Path.home() / LESSON_FOLDER]
    with suppress(OSError, ValueError, TypeError):
        folders[:0] = map(Path, json.loads(_record().read_bytes()))
    return list(dict.fromkeys(folder.resolve() for folder in folders))


def _copies(folder: Path, published: dict[str, bytes]) -> dict[str, LessonCopy]:
    """Those of the lessons that are in the folder."""
    return {name: mine for name in published if (mine := LessonCopy.at(folder / name))}
