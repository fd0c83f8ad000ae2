"""Changes to whole lines: their indentation, their order, and what becomes of their values."""

import ast
from collections.abc import Iterator
from itertools import combinations, takewhile
from typing import Any

from wordlab.exercises.diagnosis.rewriting import LOOPS, Change, altered, code
from wordlab.exercises.diagnosis.scope import Scope

Changes = Iterator[Change]


def statements(block: Any) -> Iterator[tuple[list[Any], Any, list[Any]]]:
    """Each statement of a block, with those before and after it."""
    if isinstance(block, list):
        for place, statement in enumerate(block):
            yield block[:place], statement, block[place + 1 :]


def _without_last(statement: Any) -> Iterator[tuple[Any, Any]]:
    """The statement less its last line, at each depth of indentation, and that line."""
    part = "orelse" if getattr(statement, "orelse", None) else "body"
    if isinstance(statement, (*LOOPS, ast.If)):
        *rest, last = getattr(statement, part)
        if rest or part == "orelse":
            yield altered(statement, **{part: rest}), last
        for inner, line in _without_last(last):
            yield altered(statement, **{part: [*rest, inner]}), line


def early_return(block: Any, scope: Scope) -> Changes:
    why = (
        "This `return` is inside the loop, so it ends the function before the loop has finished. "
        "It belongs after the loop."
    )
    for before, loop, after in statements(block):
        if isinstance(loop, LOOPS):
            for shorter, last in _without_last(loop):
                if isinstance(last, ast.Return):
                    yield Change([*before, shorter, last, *after], why, last.lineno)


def missing_return(block: Any, scope: Scope) -> Changes:
    if scope.failure.expected is None:  # A `return` could help only by ending the function early.
        return
    for before, statement, after in statements(block):
        if isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Constant):
            why = "This works out a value, and then drops it. Hand it back with `return`."
            yield Change([*before, ast.Return(statement.value), *after], why, statement.lineno)
    if block is scope.tree.body and scope.ran and not isinstance(block[-1], ast.Return):
        last = scope.ran[-1]
        is_a_loop = any(isinstance(node, LOOPS) and node.lineno == last for node in scope.nodes)
        when = "When this loop is over," if is_a_loop else "After this line"
        why = f"{when} the function ends without a `return`, so it gives None."
        lengths = [f"len({name})" for name in scope.inputs]
        for value in dict.fromkeys([*scope.variables, "False", "True", *scope.answers, *lengths]):
            yield Change([*block, ast.Return(code(value))], why, last)


def indentation(block: Any, scope: Scope) -> Changes:
    for before, statement, after in statements(block):
        for shorter, last in _without_last(statement):
            yield Change([*before, shorter, last, *after], "This is indented too far.", last.lineno)
        if isinstance(statement, LOOPS) and len(statement.body) > 1:
            first, *rest = statement.body
            why = "This is done again at every turn of the loop. It belongs before the loop."
            yield Change([*before, first, altered(statement, body=rest), *after], why, first.lineno)
        if isinstance(statement, LOOPS) and before:
            inside = altered(statement, body=[before[-1], *statement.body])
            why = "This is done only once, before the loop. It is needed at every turn."
            yield Change([*before[:-1], inside, *after], why, before[-1].lineno)
        if after:
            following, *rest = after
            if isinstance(statement, (*LOOPS, ast.If)):
                longer = altered(statement, body=[*statement.body, following])
                why = "This is not indented far enough: it belongs inside the block above it."
                yield Change([*before, longer, *rest], why, following.lineno)


def order_of_lines(block: Any, scope: Scope) -> Changes:
    for before, statement, after in statements(block):
        if before:
            why = "This comes too late. It belongs before the step above it."
            yield Change([*before[:-1], statement, before[-1], *after], why, statement.lineno)


def if_for_elif(block: Any, scope: Scope) -> Changes:
    why = "This `if` is tested even when the one above it was true. To take one branch, use `elif`."
    for before, first, after in statements(block):
        chain = list(takewhile(lambda each: isinstance(each, ast.If), [first, *after]))
        for size in range(2, len(chain) + 1):
            if joined := _as_one_choice(*chain[:size]):
                yield Change([*before, joined, *after[size - 1 :]], why, chain[1].lineno)


def _as_one_choice(first: ast.stmt, *rest: ast.stmt) -> ast.stmt | None:
    """None if one of them, before the last, ends with an `else`."""
    if not rest:
        return first
    if not isinstance(first, ast.If) or len(first.orelse) > 1:
        return None
    tail = _as_one_choice(*first.orelse, *rest)
    return tail and altered(first, orelse=[tail])


def dropped_value(block: Any, scope: Scope) -> Changes:
    for before, statement, after in statements(block):
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
            given = [each.id for each in statement.value.args if isinstance(each, ast.Name)]
            for name in [*scope.variables, *map(", ".join, combinations(given, 2))]:
                why = f"This works out a value, and then drops it. Keep it, with `{name} = ...`."
                kept = code(f"{name} = x", x=statement.value)
                yield Change([*before, kept, *after], why, statement.lineno)


def missing_break(node: Any, scope: Scope) -> Changes:
    if isinstance(node, ast.If):
        why = "After this line the answer is known, but the loop goes on. It must stop here."
        yield Change(altered(node, body=[*node.body, ast.Break()]), why, node.body[-1].lineno)


def extra_line(block: Any, scope: Scope) -> Changes:
    for before, statement, after in statements(block):
        why = "This step gets in the way. Without it, the function is right."
        yield Change([*before, *after] or [ast.Pass()], why, statement.lineno)
