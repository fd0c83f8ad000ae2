"""Changes that borrow a piece of the solution. Their reasons never give that piece away."""

import ast
from collections.abc import Iterator
from copy import deepcopy
from itertools import permutations
from typing import Any

from wordlab.exercises.diagnosis.blocks import statements
from wordlab.exercises.diagnosis.rewriting import LOOPS, Change, altered, unplaced
from wordlab.exercises.diagnosis.scope import Scope, names_in, variables_of

Changes = Iterator[Change]
MOST_RENAMED = 2
PARTS = {ast.If: "test", ast.While: "test", ast.For: "iter", ast.Slice: "upper"}


def _in_their_words(piece: Any, scope: Scope) -> Iterator[Any]:
    """A piece of the solution, with the learner's variables for those that they do not have."""
    assert scope.solution
    ours = variables_of(scope.solution)
    foreign = [name for name in names_in(piece) if name in ours and name not in scope.variables]
    spare = [name for name in scope.variables if name not in ours]
    for names in permutations(spare, len(foreign)) if len(foreign) <= MOST_RENAMED else ():
        renamed = unplaced(deepcopy(piece))
        for node in ast.walk(renamed):
            if isinstance(node, ast.Name) and node.id in foreign:
                node.id = names[foreign.index(node.id)]
        yield renamed


def different_part(node: Any, scope: Scope) -> Changes:
    field = PARTS.get(type(node), "value" if isinstance(node, ast.stmt) else "")
    if not ((old := getattr(node, field, None)) and scope.solution):
        return
    why = f"`{ast.unparse(old)}` is not what is needed here. The rest is right."
    if isinstance(node, ast.While) and isinstance(old, ast.Constant):
        why = "This loop needs a test that ends it when nothing is left to try."
    returns = [each for each in ast.walk(scope.tree) if isinstance(each, ast.Return)]
    if returns == [node] and not names_in(old):
        why = f"It returns `{ast.unparse(old)}` whatever it is given. Work it out from the inputs."
    # The new part must use what the old one worked out, or it could hide an earlier fault.
    worked_out = set(names_in(old)) & set(scope.variables[len(scope.tree.args.args) :])
    for step in ast.walk(scope.solution):
        if type(step) is type(node) and getattr(step, field):
            for new in _in_their_words(getattr(step, field), scope):
                if worked_out <= set(names_in(new)):
                    yield Change(altered(node, **{field: new}), why)


def missing_line(block: Any, scope: Scope) -> Changes:
    for new, what in _absent_steps(scope) if isinstance(block, list) else ():
        if not _overwrites(new, block):
            yield Change([new, *block], f"{what} It belongs before this line.", block[0].lineno)
            for before, statement, after in statements(block):
                if not isinstance(statement, ast.Return):
                    kind = "`if` and its block" if isinstance(statement, ast.If) else "line"
                    kind = "loop" if isinstance(statement, LOOPS) else kind
                    why = f"{what} It belongs after this {kind}."
                    lines = [*before, statement, new, *after]
                    yield Change(lines, why, statement.lineno)


def _absent_steps(scope: Scope) -> Iterator[tuple[ast.stmt, str]]:
    present = {_gist(node) for node in ast.walk(scope.tree) if isinstance(node, ast.stmt)}
    for step in ast.walk(scope.solution) if scope.solution else ():
        # A step with the recursive call in it would be the whole answer.
        if (what := _kind_of_step(step)) and scope.tree.name not in names_in(step):
            renamed = _in_their_words(step, scope)
            yield from ((new, what) for new in renamed if _gist(new) not in present)


def _gist(step: ast.stmt) -> str:
    """If one of the learner's steps has the same, theirs is wrong or misplaced, and not missing."""
    match step:
        case ast.If(core) | ast.Assign(value=ast.ListComp() as core):
            return ast.dump(core)
    return ast.dump(step)


def _kind_of_step(step: ast.AST) -> str:
    match step:
        case ast.If(_, [ast.Return() | ast.Break() | ast.Continue() | ast.Raise()], []):
            return "Your lines can all stay, but an `if` is missing, for inputs like this one."
        case ast.Assign() | ast.AugAssign() | ast.Expr():
            return "Your lines can all stay, but one more step is needed."
    return ""


def _overwrites(new: ast.stmt, block: list[ast.stmt]) -> bool:
    """Does the block assign to the same target? Then its step is wrong, and none is missing."""

    def given_values(step: ast.stmt) -> set[str]:
        targets = step.targets if isinstance(step, ast.Assign) else []
        return {ast.unparse(part) for each in targets for part in getattr(each, "elts", [each])}

    return any(given_values(new) & given_values(old) for old in block)
