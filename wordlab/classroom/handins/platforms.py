"""Reads the names that each learning platform gives to the files of a download."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from wordlab.classroom.handins.files import EMPTY, File, Parts
from wordlab.classroom.handins.hand_in import HandIn
from wordlab.classroom.handins.labels import stem

# From lib/content_zipper.rb of Canvas and mod/assign/classes/downloader.php of Moodle.
CANVAS = re.compile(
    r"(?:(?P<name>[^\s.]+?)_)??(?P<late>LATE_|late_)?(?P<id>[1-9]\d*|anon_[A-Za-z\d]+)_"
    r"(?:(?P<file>[1-9]\d*)_(?=.)|(?=(?:text|link)\.html$))(?P<rest>.+)"
)
MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<rest>.*)")
BLACKBOARD = re.compile(
    r"(?P<task_and_user>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<rest>.+)|\.txt)"
)
D2L = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- (?P<time>[^-]*\b20\d\d\b.*?)(?: - (?P<rest>.+))?"
)
TEAMS = re.compile(r"(?i)(submitted|(?P<draft>working)) files(?:\.zip)?")
RECEIPT = "Blackboard's receipt.txt"
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"


def canvas(files: list[File]) -> list[HandIn]:
    """A name like lesson_1_2_ada.ipynb fits too, so the download as a whole must look right."""
    found, names_of, are_folders = [], defaultdict(set), True
    for file, source, match, below in _matches(CANVAS, files):
        own = {file: (match["rest"], *below)}
        hand_in = HandIn(match["name"] or match["id"], source, own, match["id"])
        found.append(replace(hand_in, late=bool(match["late"]), turn=int(match["file"] or 0)))
        names_of[match["file"] or match[0]].add(match[0].removesuffix(".zip"))
        are_folders &= bool(below) and stem(match[0]) == match[0]
    numbers_differ = all(len(names) == 1 for names in names_of.values())
    lower_case = all(each.name in (each.name.lower(), each.id) for each in found)
    is_most = 2 * len(found) >= len(files)
    is_a_date = are_folders and len({each.id for each in found}) == 1  # As in work_2026_10_5/.
    return found if numbers_differ and lower_case and is_most and not is_a_date else []


def moodle(files: list[File]) -> list[HandIn]:
    found = []
    for file, source, match, below in _matches(MOODLE, files):
        parts = tuple(filter(None, (match["rest"], *below))) or file.parts[-1:]
        number = match["id"] or ""
        found.append(HandIn(match["name"], source, {file: parts}, number, turn=int(number or 0)))
    return _gathered(found)


def blackboard(files: list[File]) -> list[HandIn]:
    """Each attempt becomes a folder. A receipt beside it has the learner's full name."""
    matches = list(_matches(BLACKBOARD, files))
    receipts, neighbours = {}, defaultdict(set)
    for file, source, match, _ in matches:
        neighbours[source].add(match["task_and_user"])
        first_line = file.content[:300].decode("utf-8-sig", "replace").partition("\n")[0]
        if not match["rest"] and (named := re.match(r"[^:]+: *(.+) \((.+)\)\s*$", first_line)):
            receipts[match["task_and_user"]] = named.groups()
    full_names = {user: name for name, user in receipts.values()}
    found = []
    for file, source, match, below in matches:
        both = match["task_and_user"]
        user = receipts[both][1] if both in receipts else _user(both, neighbours[source])
        own = {file: (f"attempt {match['time']}", match["rest"] or RECEIPT, *below)}
        found.append(HandIn(full_names.get(user, user), source, own, user))
    return found


def d2l(files: list[File]) -> list[HandIn]:
    """Each attempt becomes a folder, named for its time."""
    found = []
    for file, source, match, below in _matches(D2L, files):
        own = {file: (match["time"], *filter(None, [match["rest"]]), *below)}
        found.append(HandIn(match["name"], source, own, match["id"], turn=_minute(match["time"])))
    return _gathered(found)


def teams(files: list[File]) -> list[HandIn]:
    """Submitted files/NAME/ASSIGNMENT/Version N/FILE, and the same under Working files."""
    found = []
    for file, source, match, below in _matches(TEAMS, files):
        if below[1:] or (below and file.problem == EMPTY):
            found.append(HandIn(below[0], source, {file: below[1:] or below}))
            if match["draft"] and below[2:]:
                found[-1].doubts.append(f"{below[1]} was not turned in, so its working files count")
    return found


READERS = {"Teams": teams, "Moodle": moodle, "D2L": d2l, "Blackboard": blackboard, "Canvas": canvas}


def superseded(files: list[File]) -> list[File]:
    """Teams keeps a working copy of everything, which matters only if it was never turned in."""
    matches = list(_matches(TEAMS, files))
    sent = {below[:2] for _, _, match, below in matches if not match["draft"] and below[2:]}
    return [file for file, _, match, below in matches if match["draft"] and below[:2] in sent]


def _user(task_and_user: str, neighbours: set[str]) -> str:
    """Both halves may have a _ in them. The task is the half that everyone shares."""
    task = os.path.commonprefix(list(neighbours)).rpartition("_")[0]  # noqa: RUF071
    return task_and_user.removeprefix(task).partition("_")[2]


def _minute(time: str) -> int:
    """A number that grows with D2L's time, which has no colon. It is 0 for an unknown form.

    >>> _minute("Sep 5, 2026 905 PM"), _minute("5 October 2026 1210 AM")
    (202609052105, 202610050010)
    """
    month = re.search(MONTHS.replace(" ", "|"), time.lower())
    numbers = re.search(r"(\d\d?)\D+(\d{4})\D+(\d\d?)\D?(\d\d)\W*([ap]?)", time.lower())
    if not (month and numbers):
        return 0
    day, year, hour, minute = map(int, numbers.groups()[:4])
    hour = hour % 12 + 12 * (numbers[5] == "p") if numbers[5] else hour
    return int(f"{year}{MONTHS.split().index(month[0]) + 1:02}{day:02}{hour:02}{minute:02}")


def _gathered(found: list[HandIn]) -> list[HandIn]:
    """Merges the files of each attempt into one hand-in, so its lessons are found together."""
    whole: dict[object, HandIn] = {}
    for each in found:
        whole.setdefault((each.name, each.source, each.id, each.turn), each).files |= each.files
    return list(whole.values())


def _matches(
    pattern: re.Pattern[str], files: list[File]
) -> Iterator[tuple[File, Parts, re.Match[str], Parts]]:
    """The first part of each path that fits, between the parts above and below it."""
    for file in files:
        for place, part in enumerate(file.parts):
            if match := pattern.fullmatch(part):
                yield file, file.parts[:place], match, file.parts[place + 1 :]
                break
