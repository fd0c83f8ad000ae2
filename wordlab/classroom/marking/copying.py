"""Finds learners whose answers are alike in ways that chance does not explain.

Short answers to one task often have the same code, so that alone is never enough. They must
also share comments or names that are in neither the course nor much of the class's work.
"""

import ast
import io
import re
import tokenize
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations
from textwrap import dedent
from typing import NamedTuple, TypeVar

from wordlab.common.phrases import listed, shorten
from wordlab.course.folder import Course

Who = TypeVar("Who")
SHORTEST_COMMENT = 3  # In words. "base case" is everybody's.
LONG_COMMENT, FRESH_WORDS = 7, 2  # A comment is striking with 7 words, or 2 not in the course.
OWN_NAMES = 3
FAR_FROM_THE_SOLUTION = 0.6  # As difflib measures likeness.
# A sign weighs 1, or 2 if striking. A pair is reported for STRONG in one exercise, or WEAK in two.
STRONG, WEAK = 3, 2
CODE, COMMENT, NAMES = "code", "the comment `# {}`", "the names `{}`"


class Sign(NamedTuple):
    kind: str
    text: str
    weight: int


class CourseText:
    def __init__(self, course: Course) -> None:
        text = "\n".join(cell.source for lesson in course.lessons for cell in lesson.cells)
        self.running = f" {' '.join(_words(text))} "
        self.vocabulary = set(re.findall(r"[^\W\d_]+", text))
        self.words = set(_words(text))
        tasks = (task for lesson in course.lessons for task in lesson.tasks)
        self.shapes = {task.name: _shape(task.solution)[0] for task in tasks}


@cache
def text_of(course: Course) -> CourseText:
    return CourseText(course)


def alike(
    answers: Mapping[Who, Mapping[str, str]], course: CourseText
) -> list[tuple[list[Who], str]]:
    """Each group, and what it shares. `answers` has each learner's code for each exercise."""
    same_code: dict[tuple[str, str], dict[Who, list[Sign]]] = defaultdict(dict)
    holders: dict[Sign, set[Who]] = defaultdict(set)
    for who, own in answers.items():
        for exercise, code in own.items():
            if shape := _shape(code)[0]:
                same_code[exercise, shape][who] = signs = list(_signs(exercise, code, course))
                for sign in signs:
                    holders[sign].add(who)

    few = max(3, len(answers) // 5)  # A sign that more learners share was probably taught.
    shared: dict[tuple[Who, Who], dict[str, list[Sign]]] = defaultdict(dict)
    for (exercise, _), group in same_code.items():
        rare = {who: [s for s in signs if len(holders[s]) <= few] for who, signs in group.items()}
        for one, other in combinations(filter(rare.get, rare), 2):
            counted = [sign for signs in shared[one, other].values() for sign in signs]
            both = [sign for sign in rare[one] if sign in rare[other] and sign not in counted]
            if _weight(both) >= WEAK and any(sign.kind != CODE for sign in both):
                shared[one, other][exercise] = both

    groups: dict[str, dict[Who, None]] = defaultdict(dict)
    for pair, by_exercise in shared.items():
        if len(by_exercise) > 1 or any(_weight(each) >= STRONG for each in by_exercise.values()):
            groups[_in_words(by_exercise)] |= dict.fromkeys(pair)
    return [(list(group), said) for said, group in groups.items()]


def _signs(exercise: str, code: str, course: CourseText) -> Iterator[Sign]:
    shape, names = _shape(code)
    if shape != (model := course.shapes.get(exercise, "")):
        theirs, ours = (re.findall(r"[A-Z]\w+", each) for each in (shape, model))
        is_far = bool(model) and SequenceMatcher(None, theirs, ours).ratio() < FAR_FROM_THE_SOLUTION
        yield Sign(CODE, shape, 1 + is_far)
    invented = [name for name in names if not course.words.issuperset(_words(name))]
    if len(invented) >= OWN_NAMES:
        yield Sign(NAMES, ", ".join(sorted(invented)), 1)
    for comment in dict.fromkeys(_comments(code)):
        words = _words(comment)
        if len(words) >= SHORTEST_COMMENT and f" {' '.join(words)} " not in course.running:
            is_own = len(words) >= LONG_COMMENT or len({*words} - course.words) >= FRESH_WORDS
            yield Sign(COMMENT, comment, 1 + is_own)


def _weight(signs: list[Sign]) -> int:
    return sum(sign.weight for sign in signs)


def _in_words(by_exercise: dict[str, list[Sign]]) -> str:
    signs = (sign for each in by_exercise.values() for sign in each if sign.kind != CODE)
    shared = listed((sign.kind.format(shorten(sign.text, 60)) for sign in signs), most=3)
    return f"have the same code in {listed((f'`{n}`' for n in by_exercise), most=4)}, with {shared}"


def _shape(code: str) -> tuple[str, list[str]]:
    """The code with no docstring and its variables numbered, and what those were called."""
    try:
        tree = ast.parse(dedent(code))
    except (SyntaxError, ValueError, RecursionError):
        return "", []
    nodes = list(ast.walk(tree))
    stored = (n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    names = list(dict.fromkeys([*(n.arg for n in nodes if isinstance(n, ast.arg)), *stored]))
    for node in nodes:
        if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
        elif isinstance(node, ast.Name) and node.id in names:
            node.id = str(names.index(node.id))
        elif isinstance(node, ast.arg):
            node.arg = str(names.index(node.arg))
    return ast.dump(tree), names


def _comments(code: str) -> Iterator[str]:
    with suppress(SyntaxError, tokenize.TokenError):
        for token in tokenize.generate_tokens(io.StringIO(code).readline):
            if token.type == tokenize.COMMENT:
                yield " ".join(token.string.lstrip("#").split())


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())
