"""What the desk shows. Its tabs are the parts of the class page, and a few of its own."""

from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from wordlab.classroom.desk.challenges import Played, challenges_in
from wordlab.classroom.desk.state import Desk
from wordlab.classroom.marking.gradebook import GradebookRow
from wordlab.classroom.marking.pages import Pages, templates
from wordlab.classroom.marking.uploads import upload_for
from wordlab.classroom.marking.written import Answer, equal_together
from wordlab.common.errors import Refusal
from wordlab.course.sittings import Sitting
from wordlab.course.written import WrittenQuestion
from wordlab.exercises.quizzes.topics import TOPICS

TABS = {
    "next": "What next",
    "whose": "Whose work",
    "marks": "Marks",
    "written": "Written answers",
    "mistakes": "Mistakes",
    "thought": "What they thought",
    "export": "Take it away",
    "teach": "Teach",
}
Group = dict[GradebookRow, Answer]
END = "end"


class Turn(NamedTuple):
    """Where the teacher is in one question's answers."""

    question: WrittenQuestion
    groups: dict[str, Group]  # By their answer's digest.
    at: str

    @property
    def group(self) -> Group:
        return self.groups.get(self.at, {})

    @property
    def comment(self) -> str:
        said = (answer.ruling.comment for answer in self.group.values() if answer.ruling)
        return next(filter(None, said), "")

    @property
    def comments(self) -> list[str]:
        rulings = (answer.ruling for group in self.groups.values() for answer in group.values())
        return sorted({each.comment for each in rulings if each and each.comment})

    def after(self, way: int) -> str:
        places = [*self.groups, END]
        return places[max(0, min(places.index(self.at) + way, len(self.groups)))]


class DeskPages(Pages):
    def link(self, row: GradebookRow) -> str:
        return f"#learner/{quote(row.learner.name, safe='')}"


class Screen:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.book = desk, desk.book()
        self.tab, self.open, self.place = [*desk.view, "", ""][:3]

    def row(self, name: str) -> GradebookRow:
        for row in self.book.rows if self.book else ():
            if row.learner.name == name:
                return row
        raise Refusal(f"{name} has no row now.")

    @property
    def learner(self) -> GradebookRow | None:
        rows = self.book.rows if self.book else ()
        return next((row for row in rows if row.learner.name == unquote(self.open)), None)

    @cached_property
    def to_mark(self) -> dict[WrittenQuestion, int]:
        """How many learners' answers are left, for each question."""
        answers = {q: self.book.answers_to(q) for q in self.book.questions} if self.book else {}
        return {q: sum(each.mark is None for each in answers[q].values()) for q in answers}

    @cached_property
    def turn(self) -> Turn | None:
        """Unless another is asked for, it is the first answer that has no mark."""
        if not (self.book and self.to_mark and self.tab == "written"):
            return None
        question = max(self.to_mark, key=lambda q: (q.name == self.open, bool(self.to_mark[q])))
        alike = equal_together(self.book.answers_to(question))
        groups = {next(iter(group.values())).digest: group for group in alike}
        left = (key for key in groups if any(each.mark is None for each in groups[key].values()))
        at = self.place if self.place in groups else next(left, END)
        self.desk.view = ["written", question.name, at]  # So that new rows do not move it.
        return Turn(question, groups, at)

    @property
    def list_rows(self) -> list[list[str]]:
        try:
            return self.desk.class_list.rows[:8] if self.desk.class_list else []
        except Refusal:
            return []

    @property
    def names(self) -> list[str]:
        """Of those to whom a hand-in could be given."""
        rows = self.book.rows if self.book else []
        listed = [row.learner.name for row in rows if row.learner.enrolment]
        return listed or sorted({each.name for row in rows for each in row.learner.hand_ins})

    @property
    def challenges(self) -> dict[str, Played]:
        return challenges_in(self.book) if self.book else {}

    def plan_of(self, sitting: Sitting) -> str:
        texts = [cell for cell in sitting.cells if not cell.is_code and cell.is_for_the_teacher]
        return "\n\n".join(
            cell.source for cell in texts if "mark scheme" not in cell.source[:40].lower()
        )

    def paper_of(self, sitting: Sitting, folder: str) -> str:
        name = sitting.lesson.path.stem + f"-sitting-{sitting.number}" * bool(sitting.title)
        return f"{folder}/{name}.html" * (self.desk.papers / folder / f"{name}.html").exists()


def screen_of(desk: Desk) -> dict[str, Any]:
    screen = Screen(desk)
    tab = screen.tab if screen.tab in [*TABS, "learner"] else "next"
    values = {"desk": desk, "screen": screen, "tab": tab, "tabs": TABS, "topics": TOPICS}
    values |= {"upload_for": upload_for, "quote": quote}
    if screen.book:
        html = DeskPages(screen.book).render("desk.html", **values)
    else:
        html = templates().get_template("desk.html").render(values, book=None, pages=None)
    return {"html": html, "view": "/".join([tab, *desk.view[1:]])}
