"""Printable trace tables: a different sheet for each learner, and one key."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from string import Template

from wordlab.classroom import output
from wordlab.classroom.handins.class_list import ClassList
from wordlab.common.errors import Refusal
from wordlab.common.phrases import count
from wordlab.common.progress import progress
from wordlab.common.validation import whole_number
from wordlab.common.writing import write_carefully
from wordlab.exercises.quizzes.problem import Problem
from wordlab.exercises.quizzes.tables import answer_on_paper, question_on_paper
from wordlab.exercises.quizzes.topics import (
    MIXED,
    TOPICS,
    checked_level,
    make_problem,
    seed_for,
    topics_in,
)
from wordlab.ui import static

MOST_SHEETS = 300
ON_A_PAGE = 3
MOST_TRIES = 30  # To find a problem that nobody has yet. A large class can use up an easy topic.


@dataclass(frozen=True)
class Question:
    topic: str
    seed: int
    problem: Problem


@dataclass(frozen=True)
class Sheet:
    number: int
    name: str  # Empty, if the learner is to write it.
    questions: list[Question]


def export(
    folder: Path,
    class_list: ClassList | None = None,
    topics: Sequence[str] = (MIXED,),
    level: int = 1,
    seed: int = 0,
    versions: int = 4,
) -> list[str]:
    """Says what it did."""
    chosen, level = topics_in(topics), checked_level(level)
    if class_list:
        names = [enrolment.name for enrolment in class_list.enrolments]
        if len(names) > MOST_SHEETS:
            raise Refusal(f"The class list has more than {MOST_SHEETS} names. Give one class.")
    else:
        names = [""] * whole_number(versions, 1, MOST_SHEETS, "number of versions")
    files = [folder / "worksheets.html", folder / "key.html"]
    if folder.is_file():
        raise Refusal(f"{folder} is a file. Name a folder, and put --class-list before a list.")
    folder.mkdir(parents=True, exist_ok=True)
    output.keep_from_git(*files)
    for file in files:
        output.check_writable(file, folder, "folder")
    sheets = list(make_sheets(names, chosen, level, seed))
    about = f"level {level}, set {seed}"
    pages = [
        _document("sheets", "".join(_sheet(sheet, about) for sheet in progress(sheets, "Drawing"))),
        _document("key", "".join(_key(sheet, about) for sheet in sheets)),
    ]
    # None is replaced, because sheets that were handed out still need their key.
    said = write_carefully({file: page.encode() for file, page in zip(files, pages, strict=True)})
    length = count(len(_pages(sheets[0])), "page")
    return [
        *said,
        f"Wrote {files[0]}: {count(len(sheets), 'sheet')} of {length}. Print it one-sided.",
        f"Wrote {files[1]}, which has the answers.",
    ]


def make_sheets(names: Sequence[str], topics: list[str], level: int, seed: int) -> Iterator[Sheet]:
    """A sheet comes from its learner's name, so a name added at the end changes no other."""
    tries: Counter[tuple[str, str]] = Counter()
    given: defaultdict[str, set[str]] = defaultdict(set)

    def fresh(name: str, topic: str) -> Question:
        for _ in range(MOST_TRIES):
            tries[name, topic] += 1
            own = seed_for("worksheet", seed, name, topic, tries[name, topic])
            problem = make_problem(topic, level, own)
            whole = repr([problem.task, *(blank.answers for blank in problem.blanks)])
            if whole not in given[topic]:
                break
        given[topic].add(whole)
        return Question(topic, own, problem)

    for number, name in enumerate(names, 1):
        yield Sheet(number, name, [fresh(name, topic) for topic in topics])


def _document(kind: str, body: str) -> str:
    title = "Trace tables" + (": the key" if kind == "key" else "")
    page, style = Template(static.read("printout.html")), static.read("worksheet.css")
    return page.substitute(title=title, classes=f"wl-worksheets {kind}", style=style, body=body)


def _pages(sheet: Sheet) -> list[list[tuple[int, Question]]]:
    numbered = list(enumerate(sheet.questions, 1))
    return [numbered[first : first + ON_A_PAGE] for first in range(0, len(numbered), ON_A_PAGE)]


def _header(name: str, about: str) -> str:
    return f"<header><h1>{escape(name)}</h1><span>{about}</span></header>"


def _section(number: int, question: Question, body: str) -> str:
    title = escape(TOPICS[question.topic].title)
    return (
        f"<section><h2>{number}. {title} <small>seed {question.seed}</small></h2>{body}</section>"
    )


def _sheet(sheet: Sheet, about: str) -> str:
    pages, html = _pages(sheet), []
    for number, page in enumerate(pages, 1):
        place = f"Sheet {sheet.number}, {about}, page {number} of {len(pages)}"
        sections = (_section(n, each, question_on_paper(each.problem)) for n, each in page)
        header = _header(sheet.name or f"Name: {'_' * 30}", place)
        html.append(f"<article>{header}{''.join(sections)}</article>")
    return "".join(html)


def _key(sheet: Sheet, about: str) -> str:
    numbered = enumerate(sheet.questions, 1)
    sections = "".join(_section(n, each, answer_on_paper(each.problem)) for n, each in numbered)
    header = _header(
        f"Key: {sheet.name}" if sheet.name else "Key", f"Sheet {sheet.number}, {about}"
    )
    return f"<article>{header}<div>{sections}</div></article>"
