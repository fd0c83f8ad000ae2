"""One class's work, laid out as each platform's download has it.

Each function gives the path of one attempt. A later attempt at a lesson has a higher number.
"""

from typing import NamedTuple

from tests.classroom.handing_in import zipped
from wordlab.classroom.handins.names import words_of


class Attempt(NamedTuple):
    name: str
    person: int
    lesson: int
    file: str  # With no suffix.
    number: int  # From 0.

    def copy(self, style):
        return f"{self.file}{style.format(self.number) * bool(self.number)}.ipynb"


def canvas(a):
    account = "".join(reversed(words_of(a.name)))
    upload = 9000 + 100 * a.person + 10 * a.lesson + a.number
    return f"week {a.lesson}/{account}_{101 + a.person}_{upload}_{a.copy('-{}')}"


def moodle(a):
    return f"CS-Task {a.lesson}/{moodle_in_one_folder(a)}"


def moodle_in_one_folder(a):
    return f"{a.name}_{100 * a.lesson + a.person}_assignsubmission_file/{a.copy(' ({})')}"


def blackboard(a):
    user = "".join(words_of(a.name))
    return f"{a.lesson}/Task_{user}_attempt_2026-01-{10 + a.number}-09-15-00_{a.file}.ipynb"


def d2l(a):
    time = ["Sep 30, 2026 905 AM", "Sep 30, 2026 1205 PM", "Oct 1, 2026 101 AM"][a.number]
    return f"{5000 + a.person}-{70 + a.lesson} - {a.name} - {time} - {a.file}.ipynb"


def teams(a):
    task = ["Halving", "Spooky words"][a.lesson % 2]
    return f"Submitted files/{a.name}/{task}/Version {9 + a.number}/{a.file}.ipynb"


def downloads(a):
    return f"{a.name} - {a.copy(' ({})')}"


def weeks(a):
    return f"{['', 'late/', 'resubmissions/'][a.number]}week{a.lesson}/{a.name}.ipynb"


def folders(a):
    return f"9B/{a.name}/wordlab-lessons/{a.copy('-Copy{}')}"


def work_zips(a):
    return f"{a.name} - wordlab work{f' ({a.number})' * bool(a.number)}.zip/{a.file}.ipynb"


def work_zips_in_canvas(a):
    account, upload = "".join(reversed(words_of(a.name))), 9000 + 100 * a.person + a.number
    return f"{account}_{101 + a.person}_{upload}_{work_zips(a._replace(number=0))}"


def drive(a):
    """Nothing but the name inside the notebook tells whose it is."""
    return f"Lesson {a.lesson}/x({3 * a.person + a.number}).ipynb".replace("(0)", "")


ARRANGEMENTS = [
    canvas,
    moodle,
    moodle_in_one_folder,
    blackboard,
    d2l,
    teams,
    downloads,
    weeks,
    folders,
]
ARRANGEMENTS += [work_zips, work_zips_in_canvas, drive]


def download(arrangement, contents):
    """`contents` has the notebook of each attempt."""
    files, zips = {}, {}
    for attempt, content in contents.items():
        outer, is_zipped, inner = arrangement(attempt).partition(".zip/")
        if is_zipped:
            zips.setdefault(f"{outer}.zip", {})[inner] = content
        else:
            files[outer] = content
    return files | {name: zipped(inside) for name, inside in zips.items()}
