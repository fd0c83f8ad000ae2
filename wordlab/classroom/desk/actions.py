"""What the teacher can do at the desk. The page calls these by name, with a form's fields."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, NamedTuple

from wordlab.classroom import worksheets
from wordlab.classroom.desk import notes
from wordlab.classroom.desk.challenges import page_of
from wordlab.classroom.desk.screen import Screen, Turn, screen_of
from wordlab.classroom.desk.state import Desk
from wordlab.classroom.handins.class_list import Reading
from wordlab.classroom.handins.files import safe_name
from wordlab.classroom.marking.decisions import Ruling, digest_of, read_decisions
from wordlab.classroom.marking.gradebook import GradebookRow
from wordlab.classroom.marking.pages import Pages
from wordlab.classroom.marking.tables import csv_of, rows_of
from wordlab.classroom.marking.uploads import upload_for
from wordlab.classroom.tournament import results
from wordlab.classroom.tournament.playing import tournament_of
from wordlab.common.errors import Refusal
from wordlab.common.phrases import unused
from wordlab.common.validation import whole_number

LISTS = (".csv", ".tsv", ".txt", ".xlsx")


class Document(NamedTuple):
    name: str
    content: bytes


def act(desk: Desk, request: str) -> tuple[str, bytes]:
    """Gives what to show, as JSON, and the content of any file for the teacher."""
    given, result = json.loads(request), None
    try:
        result = ACTIONS[given.pop("act")](desk, **given)
    except Refusal as refusal:
        result = f"✗ {refusal}"
    name, content = result if isinstance(result, Document) else ("", b"")
    said = result if isinstance(result, str) else ""
    return json.dumps(screen_of(desk) | {"said": said, "file": name}), content


def show(desk: Desk, view: str = "") -> None:
    desk.view = view.split("/", 2) if view else desk.view


def add(desk: Desk, folder: str) -> str:
    """Whatever was dropped. What each file is decides where it goes."""
    said = []
    for path in sorted(Path(folder).iterdir()):
        try:
            said.append(_take(desk, path))
        except Refusal as refusal:
            said.append(f"✗ {refusal}")
    shutil.rmtree(folder)
    desk.read()
    return " ".join(dict.fromkeys(filter(None, said)))


def _take(desk: Desk, path: Path) -> str:
    start = path.read_bytes()[:200] if path.is_file() else b""
    if about := notes.about(path):
        if about["course"] != (notes.about(desk.public) or {})["course"]:
            raise Refusal(f"{path.name} was made for another version of this site's course.")
        shutil.copy(path, desk.home / "notes.zip")
        desk.read_notes()
        return "✓ The desk now has your notes, schemes and keys."
    if b'"wordlab decisions' in start:
        desk.decisions.add(read_decisions(path))
        desk.keep_decisions()
        return "✓ Your decisions were added."
    if path.suffix.lower() in LISTS and b'"cells"' not in start:
        desk.keep_class_list(path)
        return ""
    there = {each.name: each for each in desk.downloads}
    if path.is_file() and any(_is_same(path, each) for each in there.values()):
        return f"{path.name} is here already."
    # Each week's download has the same name.
    numbered = (f"{path.stem} ({n}){path.suffix}" for n in range(2, len(there) + 3))
    name = next(each for each in [path.name, *numbered] if each not in there)
    (desk.folder / "hand-ins").mkdir(exist_ok=True)
    shutil.move(path, desk.folder / "hand-ins" / name)
    return ""


def _is_same(one: Path, other: Path) -> bool:
    """Two learners' untouched notebooks are equal too, so those must also have one name."""
    is_alike = other.is_file() and (one.suffix == ".zip" or one.name == other.name)
    return is_alike and one.read_bytes() == other.read_bytes()


def remove(desk: Desk, download: str = "") -> None:
    """A download or else the class list. The decisions about it stay."""
    for path in (each for each in desk.downloads if each.name == download):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    if not download:
        desk.keep_class_list(None)
    desk.read()


def turn_to(desk: Desk, name: str, is_new: str = "") -> None:
    name, taken = safe_name(name.strip()[:40]), [each.name for each in desk.classes]
    desk.view = ["next"]
    desk.turn_to(unused(name, taken) if is_new else name)


def hide_names(desk: Desk) -> None:
    desk.hides_names = not desk.hides_names


def read_list(desk: Desk, skip: str, **columns: str) -> None:
    if desk.class_list:
        reading = Reading(_number(skip, "number of rows"), list(columns.values()))
        desk.decisions.class_lists[desk.class_list.top] = reading
        desk.keep_decisions()
        desk.read()


def match(desk: Desk, learner: str, name: str = "") -> None:
    """With no name, the teacher's answer is taken back."""
    desk.decisions.match(Screen(desk).row(learner).learner, name)
    desk.keep_decisions()
    desk.view = ["whose"]
    desk.read()


def rule(desk: Desk, learner: str, what: str, mark: str = "", comment: str = "") -> None:
    row = Screen(desk).row(learner)
    seen = row.marks.get(what.removeprefix("exercise "))
    ruling = Ruling(
        int(mark) if mark else None, comment.strip(), digest_of(seen.code if seen else "")
    )
    desk.decisions.rule(row.learner, what, ruling)
    desk.keep_decisions()


def mark_written(desk: Desk, mark: str) -> None:
    """For the answer that is open, and for all that are equal to it."""
    if (turn := Screen(desk).turn) and turn.group and int(mark) <= turn.question.out_of:
        for row, answer in turn.group.items():
            _rule_on(desk, turn, row, Ruling(int(mark), turn.comment, answer.digest))
        desk.keep_decisions()
        desk.view = ["written", turn.question.name, turn.after(1)]


def comment_on_written(desk: Desk, comment: str) -> None:
    if turn := Screen(desk).turn:
        for row, answer in turn.group.items():
            # A mark stays with the answer that it was given for, which may since have changed.
            was = answer.ruling or Ruling(of=answer.digest)
            _rule_on(desk, turn, row, Ruling(was.mark, comment.strip(), was.of))
        desk.keep_decisions()


def use_again(desk: Desk, comment: str) -> None:
    if (turn := Screen(desk).turn) and comment not in turn.comment:
        comment_on_written(desk, f"{turn.comment} {comment}")


def _rule_on(desk: Desk, turn: Turn, row: GradebookRow, ruling: Ruling) -> None:
    desk.decisions.rule(row.learner, f"written {turn.question.name}", ruling)


def step(desk: Desk, way: str) -> None:
    if turn := Screen(desk).turn:
        desk.view = ["written", turn.question.name, turn.after(int(way))]


def export(desk: Desk, what: str) -> Document:
    stem = desk.folder.name
    if what == "decisions":
        return Document(f"{stem}-decisions.json", desk.decisions.as_file())
    if what == "tournament":
        return Document("tournament.html", desk.tournament)
    if desk.is_busy or not (book := desk.book()):
        raise Refusal("Wait until every hand-in has been marked.")
    if what == "csv":
        return Document(f"{stem}-marks.csv", csv_of(rows_of(book)))
    if what == "gradebook" and (upload := upload_for(book)):
        return Document(f"{stem}-for-{upload.platform.lower()}.csv", upload.as_file())
    if what == "printout":
        return Document("feedback.html", Pages(book).printout())
    return Document(f"{stem}-feedback.zip", notes.zipped(Pages(book).feedback()))


def paper(desk: Desk, path: str) -> Document:
    return Document(Path(path).name, (desk.papers / path).read_bytes())


def make_worksheets(desk: Desk, topic: str, level: str, seed: str, page: str) -> Document:
    folder, number = Path(mkdtemp()), _number(seed, "set")
    worksheets.export(folder, desk.class_list, [topic], int(level), number)
    return Document(page, (folder / page).read_bytes())


def play(desk: Desk, seed: str, deals: str) -> None:
    if desk.is_busy or not desk.found:
        raise Refusal("Add the hand-ins, and wait until they have been marked.")
    number = _number(seed, "seed")
    rounds = tournament_of(
        desk.found, desk.syllabus.course, lambda: desk.frames, number, int(deals)
    )

    async def hold() -> None:
        desk.tournament = results.page(await desk.frames.in_batches(rounds, desk.tell)).encode()

    desk.tournament, desk.problem = b"", ""
    desk.begin(hold())


def class_picture(desk: Desk, challenge: str) -> Document:
    played = Screen(desk).challenges.get(challenge, {})
    return Document("the-class.html", page_of(played, not desk.hides_names))


def _number(typed: str, name: str) -> int:
    return whole_number(int(typed) if typed.isdecimal() else typed, 0, 10**9, name)


_EVERY: list[Callable[..., Any]] = [
    show,
    add,
    remove,
    turn_to,
    hide_names,
    read_list,
    match,
    rule,
    mark_written,
    comment_on_written,
    use_again,
    step,
    export,
    paper,
    make_worksheets,
    play,
    class_picture,
]
ACTIONS = {action.__name__: action for action in _EVERY}
