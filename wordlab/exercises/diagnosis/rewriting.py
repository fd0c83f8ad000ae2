"""Makes changes to a function's syntax tree, one at a time or everywhere at once."""

import ast
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from copy import copy, deepcopy
from typing import Any, NamedTuple

from wordlab.exercises.diagnosis.ranking import Proof
from wordlab.exercises.diagnosis.scope import Scope

LOOPS = (ast.For, ast.While)
RESIZING = ("append", "extend", "insert", "pop", "remove")
Slot = tuple[Any, Any]  # A list and a place in it, or a node's attributes and a name.


class Change(NamedTuple):
    """`new` takes the place of a node, or of a whole block of statements."""

    new: Any
    reason: str
    line: int = 0  # If it is not the line of the old node.
    proof: Proof = Proof.SLIP  # What it shows, if the function passes with it.
    slot: Slot = (None, None)
    shifts: bool = False  # Does it only move a value or a bound, or swap one variable for another?


Rule = Callable[[Any, Scope], Iterable[Change]]


class _Fill(ast.NodeTransformer):
    def __init__(self, parts: dict[str, ast.expr]) -> None:
        self._parts = parts

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._parts.get(node.id, node)


def code(text: str, **parts: ast.expr) -> Any:
    """An expression or a statement from a template, such as code("not x", x=node)."""
    filled = _Fill(parts).visit(unplaced(ast.parse(text).body[0]))
    return filled.value if isinstance(filled, ast.Expr) else filled


def unplaced(node: Any) -> Any:
    """With no line numbers, which would be taken for the learner's."""
    for each in ast.walk(node):
        for name in each._attributes:
            vars(each).pop(name, None)
    return node


def resizes(loop: ast.AST, name: str) -> bool:
    """Does it add to the list of that name, or take from it?"""
    for node in ast.walk(loop):
        match node:
            case ast.Attribute(ast.Name(owner), method) if owner == name and method in RESIZING:
                return True
            case ast.Subscript(ast.Name(owner), _, ast.Del()) if owner == name:
                return True
    return False


def altered(node: Any, **fields: Any) -> Any:
    new = copy(node)
    vars(new).update(fields)
    return new


def _slots(node: ast.AST) -> Iterator[Slot]:
    for name, value in ast.iter_fields(node):
        if isinstance(value, list):
            if value and isinstance(value[0], ast.stmt):
                yield vars(node), name
            for place, item in enumerate(value):
                if isinstance(item, ast.AST):
                    yield value, place
                    yield from _slots(item)
        elif isinstance(value, ast.AST):
            yield vars(node), name
            yield from _slots(value)


def _placed(change: Change, old: Any, scope: Scope) -> Change:
    """Adds line numbers. A new statement gets the def's, so it is not taken for the learner's."""
    line = change.line or getattr(
        old.iter if isinstance(old, ast.comprehension) else old, "lineno", 0
    )
    _number(change.new, scope.tree.lineno if isinstance(old, list) else line, scope.known)
    return change._replace(line=line)


def _number(new: Any, line: int, known: set[ast.AST]) -> None:
    """As `ast.fix_missing_locations`, but without going through the whole function each time."""
    nodes: list[Any] = new if isinstance(new, list) else [new]
    for node in nodes:
        if node not in known:
            if "lineno" in node._attributes and not hasattr(node, "lineno"):
                vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
            _number(list(ast.iter_child_nodes(node)), line, known)


def each_change(scope: Scope, rules: Iterable[Rule]) -> Iterator[Change]:
    """An expression that never ran cannot be why the case failed, so it is left alone."""
    slots = [
        (holder, key)
        for holder, key in _slots(scope.tree)
        if not isinstance(old := holder[key], ast.expr_context | ast.operator | ast.cmpop)
        and (not isinstance(old, ast.expr) or scope.reached(old.lineno))
    ]
    for rule in rules:
        for holder, key in slots:
            for change in rule(holder[key], scope):
                yield _placed(change, holder[key], scope)._replace(slot=(holder, key))


@contextmanager
def applied(*changes: Change) -> Iterator[None]:
    """Inside the block, the changes are in place in their tree."""
    with ExitStack() as undo:
        for change in changes:
            holder, key = change.slot
            undo.callback(holder.__setitem__, key, holder[key])
            holder[key] = change.new
        yield


def everywhere(scope: Scope, rule: Rule) -> Iterator[tuple[ast.FunctionDef, Change]]:
    """A learner who slips once often slips again. So try all the places together, then each."""
    choices = [list(rule(holder[key], scope)) for holder, key in _slots(scope.tree)]
    if sum(map(bool, choices)) > 1:
        for pick in range(max(map(len, choices))):
            tree, made = deepcopy(scope.tree), []
            for holder, key in reversed(list(_slots(tree))):  # The innermost first.
                if offered := list(rule(holder[key], scope)):
                    change = offered[min(pick, len(offered) - 1)]
                    made.append(_placed(change, holder[key], scope))
                    holder[key] = change.new
            yield tree, next((c for c in made[::-1] if scope.reached(c.line)), made[-1])
    for change in each_change(scope, [rule]) if any(choices) else ():
        with applied(change):
            tree = deepcopy(scope.tree)
        yield tree, change
