"""Slips that show in a crash and its values, each with the change that gets past it."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from wordlab.exercises.diagnosis.blocks import statements
from wordlab.exercises.diagnosis.rewriting import Change, Rule, altered, code
from wordlab.exercises.diagnosis.scope import UNKNOWN, Scope
from wordlab.running.meanings import is_block_ending, kind_in_words

Changes = Iterator[Change]
WAYS_TO_ADD = {"add", "append", "push"}


def item_for_a_list(node: Any, scope: Scope) -> Changes:
    if not (scope.crashed_on(node, "is not iterable") or scope.crashed_on(node, "concatenate")):
        return
    match node:
        case ast.AugAssign(many, ast.Add(), one) | ast.BinOp(many, ast.Add(), one):
            sign, field = ("+", "right") if isinstance(node, ast.BinOp) else ("+=", "value")
            kind, item = type(scope.value(many)), ast.unparse(one)
            is_none = "NoneType" in scope.error  # Then the fault is in whatever gave that.
            if kind in (list, tuple) and type(scope.value(one)) is not kind and not is_none:
                wrapped = f"[{item}]" if kind is list else f"({item},)"
                why = (
                    f"`{sign}` joins two {kind.__name__}s, and `{item}` is not one. "
                    f"To add it as one item, write `{wrapped}`"
                )
                why += ", or use `append`." if kind is list else ", with the comma."
                yield Change(altered(node, **{field: code(wrapped)}), why)
        case ast.Call(ast.Attribute(_, "extend") as method):
            why = "`extend` needs a list of items. To add one item, use `append`."
            yield Change(altered(node, func=altered(method, attr="append")), why)


def wrong_method(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Call(ast.Attribute(owner, name), []) | ast.Attribute(owner, name) if name in (
            "len",
            "length",
            "size",
        ) and scope.crashed_on(node, f"no attribute '{name}'"):
            why = f"Python has no `.{name}`. Write `len({ast.unparse(owner)})`."
            yield Change(code("len(x)", x=owner), why)
        case ast.Attribute(owner, name) if scope.crashed_on(node, f"no attribute '{name}'"):
            if (value := scope.value(owner)) is not UNKNOWN:
                close = get_close_matches(name.lower(), dir(value), 1, 0.8)
                for other in WAYS_TO_ADD & set(dir(value)) if name in WAYS_TO_ADD else close:
                    kind = kind_in_words(type(value).__name__)
                    why = f"`{ast.unparse(owner)}` is {kind}, which has `{other}` and no `{name}`."
                    yield Change(altered(node, attr=other), why)
        case ast.Assign([ast.Name(name)], ast.Tuple(items)) if "'tuple' object" in scope.error:
            if (crash := scope.failure.run.crash) and name in dict(crash.values):
                why = (
                    f"Round brackets make `{name}` a tuple, which cannot be changed. "
                    "A list has square brackets."
                )
                yield Change(altered(node, value=ast.List(items, ast.Load())), why)


def wrong_brackets(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Subscript(called, given) if scope.crashed_on(node, "is not subscriptable"):
            if scope.value(called) is UNKNOWN and (
                "function" in scope.error or "type" in scope.error
            ):
                why = f"`{ast.unparse(called)}` is a function. It takes round brackets, not square."
                yield Change(ast.Call(called, getattr(given, "elts", [given]), []), why)
        case ast.Call(items, [place]) if scope.crashed_on(node, "is not callable"):
            if isinstance(scope.value(items), list | tuple | str | dict):
                why = (
                    f"An item of `{ast.unparse(items)}` is picked with square brackets, not round."
                )
                yield Change(ast.Subscript(items, place, ast.Load()), why)


def wrong_thing_to_loop_over(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.For(_, over) | ast.comprehension(_, over):
            if scope.crashed_on(over, "'int' object is not iterable") and (
                type(scope.value(over)) is int
            ):
                text = ast.unparse(over)
                why = f"`{text}` is one number, and `for` needs several. Write `range({text})`."
                yield Change(altered(node, iter=code("range(x)", x=over)), why)
        case ast.Call(ast.Name("range"), [*before, last]) if scope.crashed_on(node, "an integer"):
            if isinstance(scope.value(last), list | tuple | str):
                text = ast.unparse(last)
                why = (
                    f"`range` needs a number, and `{text}` is not one. Its length is `len({text})`."
                )
                yield Change(altered(node, args=[*before, code("len(x)", x=last)]), why)


def item_for_a_place(node: Any, scope: Scope) -> Changes:
    failed = scope.crashed_on(node, "IndexError") or scope.crashed_on(node, "integer")
    match node:
        case ast.Subscript(ast.Name(items), ast.Name(item) as itself, ast.Load()) if failed:
            if scope.items.get(item) == items:
                why = (
                    f"`for {item} in {items}` makes `{item}` each item, not its index. "
                    f"Use `{item}` itself, and not `{items}[{item}]`."
                )
                yield Change(itself, why)
        case ast.Call(ast.Attribute(owner, "pop") as method, [given]) if failed:
            items, item = scope.value(owner), scope.value(given)
            is_a_place = type(item) is int and not scope.items.get(ast.unparse(given))
            if isinstance(items, list) and item in items and not is_a_place:
                why = "`pop` takes an index, and this is an item. To take one out, use `remove`."
                yield Change(altered(node, func=altered(method, attr="remove")), why)
        case ast.Call(ast.Attribute(ast.Name(items), "remove") as method, [ast.Name(place)]):
            if scope.crashed_on(node, "not in list") and scope.places.get(place) == items:
                why = f"`remove` takes an item, and `{place}` is an index. `pop` takes an index."
                yield Change(altered(node, func=altered(method, attr="pop")), why)


def list_for_an_item(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Compare(left, [_], [right]) if scope.crashed_on(node, "not supported between"):
            for item, items in scope.items.items():
                if items in (sides := [ast.unparse(left), ast.unparse(right)]):
                    a, b = (code(item if side == items else side) for side in sides)
                    why = f"`{items}` is the whole list. The item of this turn is `{item}`."
                    yield Change(altered(node, left=a, comparators=[b]), why)


def place_not_made(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Assign([ast.Subscript(items)], value) if scope.value(items) == []:
            if scope.crashed_on(node, "assignment index out of range"):
                why = (
                    f"`{ast.unparse(items)}` is empty, and `=` can only change an item that is "
                    "there already. To add one, use `append`."
                )
                yield Change(ast.Expr(code("a.append(x)", a=items, x=value)), why)


def _has_no_value(node: ast.Name, scope: Scope) -> bool:
    """With `+=`, a misspelled name becomes a variable, which no other line mentions."""
    uses = [each for each in scope.nodes if isinstance(each, ast.Name) and each.id == node.id]
    return scope.crashed_on(node, f"NameError: name '{node.id}'") or (
        len(uses) == 1 and scope.crashed_on(node, f"local variable '{node.id}'")
    )


def misspelled_name(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Name(name) if _has_no_value(node, scope):
            known = [each for each in scope.variables if scope.value(code(each)) is not UNKNOWN]
            for right in get_close_matches(name.lower(), known, 1, 0.75):
                why = f"Nothing is called `{name}`. Your variable is spelled `{right}`."
                yield Change(altered(node, id=right), why)
    for before, statement, after in statements(node):
        match statement:
            case ast.Expr(ast.Name(name)) if scope.crashed_on(statement, "NameError"):
                if is_block_ending(name):
                    why = f"Python has no `{name}`: a block ends where its indentation does."
                    yield Change(
                        [*before, ast.Pass(), *after], f"{why} Delete it.", statement.lineno
                    )


CRASH_SLIPS: list[Rule] = [
    item_for_a_list,
    wrong_method,
    wrong_brackets,
    wrong_thing_to_loop_over,
    item_for_a_place,
    list_for_an_item,
    place_not_made,
    misspelled_name,
]
