"""Small changes to try on any code. Their reasons often leave the exact fix to the learner."""

import ast
from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import Any

from wordlab.exercises.diagnosis import blocks, borrowing
from wordlab.exercises.diagnosis.ranking import Proof
from wordlab.exercises.diagnosis.rewriting import Change, Rule, altered, code
from wordlab.exercises.diagnosis.scope import Scope

Changes = Iterator[Change]
COMPARISONS = [
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn, ast.Eq),
    (ast.Is, ast.IsNot, ast.Eq),
]
SUMS = [
    (ast.Add, ast.Sub, ast.Mult),
    (ast.Div, ast.FloorDiv, ast.Mod),
    (ast.Mult, ast.Pow),
    (ast.BitOr, ast.BitAnd),
]
FACTORS = {
    ast.Mult: "multiplies by",
    ast.Div: "divides by",
    ast.FloorDiv: "divides by",
    ast.Mod: "divides by",
    ast.Pow: "uses",
}
BACKWARDS = "This gives the opposite of what is needed."
TWINS = [
    ("any", "all"),
    ("min", "max"),
    ("int", "round"),
    ("startswith", "endswith"),
    ("append", "extend"),
    ("add", "update"),
    ("pop", "popleft"),
]


def _others(item: Any, families: list[Any]) -> list[Any]:
    return list(
        dict.fromkeys(o for family in families if item in family for o in family if o != item)
    )


def comparison(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Compare(ops=tests):
            why = f"The test `{ast.unparse(node)}` needs a different comparison."
            for place, test in enumerate(tests):
                for other in _others(type(test), COMPARISONS):
                    yield Change(
                        altered(node, ops=[*tests[:place], other(), *tests[place + 1 :]]),
                        why,
                        shifts=True,
                    )
        case ast.BoolOp(op):
            other = ast.And() if isinstance(op, ast.Or) else ast.Or()
            yield Change(
                altered(node, op=other), "`and` needs both sides true. `or` needs only one."
            )


def arithmetic(node: Any, scope: Scope) -> Changes:
    if isinstance(node, ast.BinOp | ast.AugAssign):
        for other in _others(type(node.op), SUMS):
            why = f"`{ast.unparse(node)}` uses the wrong operation."
            if {other, type(node.op)} == {ast.Div, ast.FloorDiv}:
                why += " `/` gives a decimal, and `//` rounds down to a whole number."
            yield Change(altered(node, op=other()), why)
    match node:
        case ast.BinOp(a, outer, ast.BinOp(b, inner, c)) if not _only_rounds(outer, inner):
            regrouped = ast.BinOp(ast.BinOp(a, outer, b), inner, c)
            yield Change(regrouped, "This sum is worked out in the wrong order. It needs brackets.")


def _only_rounds(outer: ast.operator, inner: ast.operator) -> bool:
    """`a * (b / c)` is `a * b / c` in maths, so new brackets could help only by luck."""
    alike = {ast.Mult: (ast.Mult, ast.Div), ast.Add: (ast.Add, ast.Sub)}
    return isinstance(inner, alike.get(type(outer), ()))


def replaced_not_added(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Assign([ast.Name(name)], value):
            why = f"`=` throws away what `{name}` held. To add to it, use `+=`."
            yield Change(code(f"{name} += x", x=value), why)
            yield Change(code(f"{name} |= x", x=value), f"`=` throws away what `{name}` held.")


def off_by_one(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Constant(int(number)) if not isinstance(number, bool):
            why = f"The number {number} here is out by one."
            for whole in scope.nodes:  # Only a count can be out by one.
                match whole:
                    case ast.BinOp(a, op, b) if node in (a, b) and type(op) in FACTORS:
                        why = f"`{ast.unparse(whole)}` {FACTORS[type(op)]} the wrong number."
                    case ast.Assign([ast.Name(name)], value) if value is node:
                        why = f"{number} is the wrong number to give `{name}` here."
                    case ast.Return(value) if value is node:
                        why = f"`{number}` is the wrong answer here."
                    case ast.Subscript(_, place) if place is node:
                        why = f"`{ast.unparse(whole)}` picks the wrong item. Indexes count from 0."
            for other in (number + 1, number - 1):
                shifts = not why.endswith("wrong answer here.")
                yield Change(ast.Constant(other), why, proof=Proof.CHANGED_NUMBER, shifts=shifts)
        case ast.Name(name, ast.Load()) if name in scope.variables and node not in scope.operands:
            yield from (c._replace(proof=Proof.LUCKY_ADDITION) for c in _one_either_way(node))
        case ast.Call(ast.Name("len")):
            yield from _one_either_way(node)


def sum_off_by_one(node: Any, scope: Scope) -> Changes:
    """Tried late, because a change to a sum can often make up for a fault somewhere else."""
    if isinstance(node, ast.BinOp):
        yield from _one_either_way(node)


def _one_either_way(node: ast.expr) -> Changes:
    for sign in "+-":
        why = f"`{ast.unparse(node)}` is out by one here."
        yield Change(code(f"x {sign} 1", x=node), why, shifts=True)


def opposite(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Constant(bool(truth)):
            yield Change(ast.Constant(not truth), f"`{truth}` is the wrong answer here.")
        case ast.UnaryOp(ast.Not(), inner):
            yield Change(inner, BACKWARDS)
        case ast.If(test) | ast.While(test) | ast.IfExp(test):
            yield Change(
                altered(node, test=code("not x", x=test)), "This test is the wrong way round."
            )


def last_touch(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Return(ast.expr() as value):
            yield Change(ast.Return(code("not x", x=value)), BACKWARDS)
            yield Change(ast.Return(code("x[::-1]", x=value)), "This is in the reverse order.")
            yield Change(ast.Return(code("set(x)", x=value)), "This must be a set.")
            yield Change(ast.Return(code("list(x)", x=value)), "This must be a list.")
            yield Change(ast.Return(code("round(x)", x=value)), "This must be rounded.")


def wrong_function(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            field = "id" if isinstance(node, ast.Name) else "attr"
            for twin in _others(name, TWINS):
                why = f"`{name}` does not do what is needed here. Compare it with `{twin}`."
                yield Change(altered(node, **{field: twin}), why)
        case ast.Call(ast.Attribute(_, "pop"), given):
            why = (
                "This takes from the wrong end. `pop(0)` gives the oldest item, `pop()` the newest."
            )
            yield Change(altered(node, args=[] if given else [ast.Constant(0)]), why)
        case ast.Break():
            yield Change(ast.Continue(), "`break` ends the whole loop, not just this turn of it.")
        case ast.Slice(lower, upper) if not (lower and upper):
            yield Change(
                altered(node, lower=upper, upper=lower), "This slice takes the wrong part."
            )


def wrong_order(node: Any, scope: Scope) -> Changes:
    def swapped(one: ast.expr, other: ast.expr) -> str:
        return f"`{ast.unparse(one)}` and `{ast.unparse(other)}` are the wrong way round."

    match node:
        case ast.Call(args=items) | ast.Tuple(items) | ast.List(items) if len(items) < 6:
            for a, b in combinations(range(len(items)), 2):
                new = list(items)
                new[a], new[b] = new[b], new[a]
                field = "args" if isinstance(node, ast.Call) else "elts"
                yield Change(altered(node, **{field: new}), swapped(items[a], items[b]))
    match node:
        case ast.BinOp(left, _, right):
            yield Change(altered(node, left=right, right=left), swapped(left, right))
        case ast.Compare(left, [ast.In()], [right]):
            yield Change(altered(node, left=right, comparators=[left]), swapped(left, right))
            why = "`in` finds it anywhere inside. It must be at the beginning."
            yield Change(code("b.startswith(a)", a=left, b=right), why)
        case ast.Call(ast.Attribute(owner, "startswith"), [given]):
            yield Change(code("b.startswith(a)", a=owner, b=given), swapped(owner, given))
        case ast.Assign([ast.Subscript(table, key)], ast.Name() as value):
            new = code(f"{ast.unparse(table)}[k] = v", k=value, v=key)
            yield Change(new, swapped(key, value))


def wrong_value(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Name(name, ast.Load()) if name in scope.variables:
            for other in scope.variables:
                if other != name:
                    why = f"`{name}` is the wrong variable here."
                    yield Change(altered(node, id=other), why, shifts=True)
        case ast.Constant(str(text)) if text in scope.strings:
            for other in scope.strings:
                if other != text:
                    yield Change(ast.Constant(other), f"`{text!r}` is the wrong word here.")
        case ast.Constant(int(number)) if not isinstance(number, bool):
            for new in [*scope.variables, *(f"len({name})" for name in scope.variables)]:
                why = f"The fixed number {number} suits only some inputs. Work it out from them."
                if number in (0, 1):  # These are seldom copied from an example.
                    why = f"The number {number} is not what is needed here."
                yield Change(code(new), why, proof=Proof.LUCKY_EDIT)


def place_or_item(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Name(name, ast.Load()) if items := scope.places.get(name):
            why = f"`{name}` is an index in `{items}`. The item at that index is `{items}[{name}]`."
            yield Change(code(f"{items}[{name}]"), why)
        case ast.Subscript(ast.Name(items), ast.Name(name) as place, ast.Load()):
            if name in scope.places:
                why = f"`{items}[{name}]` is the item. What is needed here is its index."
                yield Change(place, why)
        case ast.Return(ast.Name(name)) if items := scope.items.get(name):
            why = f"`{name}` is an item of `{items}`. What is needed here is its index."
            yield Change(code(f"return {items}.index({name})"), why)


def part_or_whole(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Subscript(whole, ast.Constant(int()), ast.Load()):
            why = f"`{ast.unparse(node)}` is only a part of `{ast.unparse(whole)}`. Use all of it."
            yield Change(whole, why)
        case ast.Compare(left, [_], [right]) if scope.has_pairs:
            for part in (0, 1):
                a, b = (code(f"x[{part}]", x=side) for side in (left, right))
                for new, wholes in [
                    ((a, right), [left]),
                    ((left, b), [right]),
                    ((a, b), [left, right]),
                ]:
                    names = " and ".join(f"`{ast.unparse(each)}`" for each in wholes)
                    why = f"This compares the whole of {names}. Pick out the part that matters."
                    yield Change(altered(node, left=new[0], comparators=[new[1]]), why)
        case ast.Call(ast.Name("min" | "max" as name), [_], []) if scope.has_pairs:
            why = f"`{name}` goes by the first part of each item. Here another part must decide."
            key = ast.keyword("key", code("lambda item: item[1]"))
            yield Change(altered(node, keywords=[key]), why)


def fixed_answer(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Return(ast.Constant() | ast.List([]) | ast.Tuple([]) as old):
            why = f"`{ast.unparse(old)}` is the wrong answer here."
            yield from (Change(ast.Return(code(answer)), why) for answer in scope.answers)
        case ast.Return(ast.UnaryOp(ast.USub(), ast.Constant()) as old):
            if scope.failure.expected is None:
                why = f"It must return `None` here, and not `{ast.unparse(old)}`."
                yield Change(ast.Return(code("None")), why)
        case ast.AugAssign(ast.Name(name), ast.Add(), ast.Name(added)) if added in scope.items:
            why = f"This adds `{added}` itself to `{name}`. To count, add 1."
            yield Change(altered(node, value=ast.Constant(1)), why)


def not_far_enough(node: Any, scope: Scope) -> Changes:
    """A number that stands for "more than any", in a search for the least."""
    match node:
        case ast.Constant(int(number)) if number >= 50:
            why = f'A real value can be {number} or more. `float("inf")` is more than any number.'
            yield Change(code('float("inf")'), why)
        case ast.Assign([ast.Name(name)], ast.Constant(0)):
            for sign, beats in [("", "less"), ("-", "more")]:
                why = (
                    f"`{name}` starts at 0, so only a value that is {beats} than 0 can replace it."
                )
                yield Change(code(f'{name} = {sign}float("inf")'), why)


def shared_not_copied(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Assign([ast.Name(name)], ast.Name(other)) if other in scope.inputs:
            why = (
                f"This makes `{name}` another name for the very same list, so a change to one "
                f"shows in both. A copy is `{other}.copy()`."
            )
            yield Change(code(f"{name} = {other}.copy()"), why)


def needless_one(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.BinOp(kept, ast.Add() | ast.Sub() as sign, ast.Constant(1)):
            extra = "+ 1" if isinstance(sign, ast.Add) else "- 1"
            yield Change(kept, f"`{ast.unparse(node)}` is out by one. It needs no `{extra}`.")


def wrong_start(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Assign([ast.Name(name)], ast.Dict([_, *_]) | ast.List([_, *_]) as full):
            empty = "{}" if isinstance(full, ast.Dict) else "[]"
            yield Change(code(f"{name} = {empty}"), f"Here `{name}` must start empty.")
    match node:
        case ast.Assign([ast.Name(name)], ast.List([_, _] as items) | ast.Tuple([_, _] as items)):
            pair = ast.unparse(ast.Tuple(items, ast.Load()))
            why = f"That is two separate items. A list that holds one pair is written `[{pair}]`."
            yield Change(code(f"{name} = [{pair}]"), why)
        case ast.Assign([ast.Name(name)], value):
            why = f"`{name}` must be a list with this inside it. Put square brackets round it."
            yield Change(code(f"{name} = [x]", x=value), why)


def too_much(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.BoolOp(_, [left, right]) | ast.BinOp(left, _, right):
            for kept, extra in ((left, right), (right, left)):
                yield Change(kept, f"`{ast.unparse(extra)}` should not be part of this.")


def _proving(proof: Proof, *rules: Rule) -> list[Rule]:
    """The same rules, with no change ranked stronger than `proof`."""

    def changes(rule: Rule, node: Any, scope: Scope) -> Changes:
        for change in rule(node, scope):
            yield change._replace(proof=max(proof, change.proof))

    return [partial(changes, rule) for rule in rules]


# In the order that they are tried, the likeliest first.
EDITS: list[Rule] = [
    *_proving(
        Proof.MOVED_LINE,
        blocks.early_return,
        blocks.missing_return,
        blocks.dropped_value,
        replaced_not_added,
    ),
    *_proving(Proof.EDIT, comparison, needless_one, wrong_function, arithmetic, opposite),
    *_proving(Proof.EDIT, not_far_enough, off_by_one, fixed_answer, place_or_item),
    *_proving(Proof.EDIT, part_or_whole, shared_not_copied, wrong_order, wrong_start),
    *_proving(Proof.MOVED_LINE, blocks.indentation),
    *_proving(Proof.EDIT, blocks.missing_break, blocks.if_for_elif),
    *_proving(Proof.LUCKY_EDIT, blocks.extra_line),
    *_proving(Proof.MOVED_LINE, blocks.order_of_lines),
    *_proving(Proof.EDIT, wrong_value),
    *_proving(Proof.LUCKY_EDIT, last_touch, sum_off_by_one, too_much),
]
BORROWED: list[Rule] = [
    *_proving(Proof.LUCKY_EDIT, borrowing.different_part),
    *_proving(Proof.LUCKY_ADDITION, borrowing.missing_line),
]
