"""What a rule may know about a function: its names, and what happened on the case that failed."""

import ast
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from traceback import walk_tb
from typing import Any

from wordlab.exercises.cases import Call
from wordlab.running.ownership import is_learners
from wordlab.running.values import brief

UNKNOWN: Any = object()
PLAIN_DATA = (int, float, bool, str, list, tuple, set, dict, type(None))
HARMLESS = (ast.Name, ast.Constant, ast.Subscript, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.List)


def variables_of(tree: ast.FunctionDef) -> list[str]:
    """The function's own names, its arguments first."""
    nodes = list(ast.walk(tree))
    given = [node.arg for node in nodes if isinstance(node, ast.arg)]
    made = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    return list(dict.fromkeys(given + made))


def names_in(*nodes: ast.AST) -> list[str]:
    found = (each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name))
    return list(dict.fromkeys(found))


@dataclass
class Scope:
    tree: ast.FunctionDef
    outside: dict[str, Any]  # The names that the notebook has.
    solution: ast.FunctionDef | None
    failure: Call
    ran: list[int]  # Its lines that ran, each once, with the last to run at the end.

    def __post_init__(self) -> None:
        # These are read now, because the tree is about to be changed.
        self.nodes = list(ast.walk(self.tree))
        self.known = set(self.nodes)
        self.variables = variables_of(self.tree)
        self.inputs = [arg.arg for arg in self.tree.args.args]

    def reached(self, line: int) -> bool:
        return line in self._reached

    @cached_property
    def _reached(self) -> set[int]:
        """Python does not report every line of a statement that is spread over several."""
        spread = (n for n in self.nodes if isinstance(n, ast.stmt | ast.expr))
        spans = (
            range(node.lineno, (node.end_lineno or 0) + 1)
            for node in spread
            if not isinstance(getattr(node, "body", None), list)
        )
        ran = set(self.ran)
        return ran.union(*(span for span in spans if ran.intersection(span)))

    @cached_property
    def operands(self) -> set[ast.AST]:
        """The nodes that are one side of a sum."""
        sums = (node for node in self.nodes if isinstance(node, ast.BinOp))
        return {side for node in sums for side in (node.left, node.right)}

    @cached_property
    def strings(self) -> list[str]:
        """The strings that the solution spells out, apart from prompts, which are not judged."""
        nodes = list(ast.walk(self.solution)) if self.solution else []
        asks = (n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "input")
        prompts = {part for ask in asks for part in ast.walk(ask)}
        nodes = [node for node in nodes if node not in prompts]
        found = (n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
        return [text for text in dict.fromkeys(found) if len(text) < 20]

    @cached_property
    def answers(self) -> list[str]:
        """The right answer as code, if it is of the kind that says "there is none"."""
        text = brief(self.failure.expected)
        return [text] if text in ("None", "False", "True", "0", "-1", "[]", "()", "''") else []

    @cached_property
    def has_pairs(self) -> bool:
        """Is it given a list whose items have parts?"""
        lists = (each for each in self.failure.case.arguments if type(each) in (list, tuple))
        return any(type(item) in (list, tuple) for items in lists for item in items)

    @cached_property
    def items(self) -> dict[str, str]:
        """After `for word in words`, it has "word": "words"."""
        return {name: over.id for name, over in self._loops if isinstance(over, ast.Name)}

    @cached_property
    def places(self) -> dict[str, str]:
        """After `for i in range(len(words))`, it has "i": "words"."""
        found = {}
        for name, over in self._loops:
            for part in ast.walk(over) if ast.unparse(over).startswith("range(") else ():
                match part:
                    case ast.Call(ast.Name("len"), [ast.Name(items)]):
                        found[name] = items
        return found

    @cached_property
    def _loops(self) -> list[tuple[str, ast.expr]]:
        loops = (node for node in self.nodes if isinstance(node, ast.For | ast.comprehension))
        return [(loop.target.id, loop.iter) for loop in loops if isinstance(loop.target, ast.Name)]

    @cached_property
    def crash_line(self) -> int:
        """0 unless Python raised an error in this function."""
        crash = self.failure.run.crash
        own = {node.name for node in self.nodes if isinstance(node, ast.FunctionDef)}
        return crash.number if crash and crash.function in own and self._at_the_crash else 0

    @cached_property
    def error(self) -> str:
        error = self.failure.run.error
        return f"{type(error).__name__}: {error}" if self.crash_line else ""

    def crashed_on(self, node: Any, error: str) -> bool:
        return getattr(node, "lineno", None) == self.crash_line and error in self.error

    def value(self, node: ast.expr) -> Any:
        """What an expression was worth at the crash, if that can be had with no side effect."""
        calls = (each for each in ast.walk(node) if isinstance(each, ast.expr))
        if all(
            isinstance(each, HARMLESS) or ast.unparse(each).startswith("len(") for each in calls
        ):
            plain = {n: v for n, v in self._at_the_crash.items() if type(v) in PLAIN_DATA}
            with suppress(Exception):
                return eval(ast.unparse(node), {"__builtins__": {"len": len}}, plain)
        return UNKNOWN

    @cached_property
    def _at_the_crash(self) -> dict[str, Any]:
        error = self.failure.run.error
        frames = [frame for frame, _ in walk_tb(error.__traceback__ if error else None)]
        variables: dict[str, Any] = {}
        for frame in reversed([each for each in frames if is_learners(each.f_code.co_filename)]):
            variables = dict(frame.f_locals) | variables
            if frame.f_code.co_name[0] != "<":  # From a comprehension, go on to its function.
                break
        return variables
