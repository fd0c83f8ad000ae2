"""Slips that beginners make in any exercise, each with the change that mends it."""

import ast
import builtins
from collections.abc import Iterator
from difflib import get_close_matches
from types import ModuleType
from typing import Any

from wordlab.exercises.diagnosis.blocks import statements
from wordlab.exercises.diagnosis.ranking import Proof
from wordlab.exercises.diagnosis.rewriting import LOOPS, Change, Rule, altered, code, resizes
from wordlab.exercises.diagnosis.scope import Scope, names_in
from wordlab.running.program import is_learners_function

Changes = Iterator[Change]
LIKELY = Proof.LIKELY_SLIP
VALUES = {"true": True, "false": False, "none": None}
IN_PLACE = ("append", "add", "extend", "update", "insert", "remove", "reverse", "sort")


def printed_not_returned(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [*values])) | ast.Return(
            ast.Call(ast.Name("print"), [*values])
        ) if values:
            value = values[0] if len(values) == 1 else ast.Tuple(values, ast.Load())
            why = "It prints the answer, but does not hand it back. Use `return`, not `print`."
            yield Change(ast.Return(value), why, proof=LIKELY)


def error_not_raised(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Return(ast.Call(ast.Name(name)) | ast.Name(name)) if name.endswith("Error"):
            why = f"This hands `{name}` back as if it were the answer. Use `raise`, not `return`."
            yield Change(ast.Raise(node.value, None), why, proof=LIKELY)


def misspelled_string(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Constant(str(text)) if text.lower() in VALUES:
            value = VALUES[text.lower()]
            why = f"`{text!r}` in quotes is a string. Use `{value}` itself, with no quotes."
            yield Change(ast.Constant(value), why)
        case ast.Constant(str(text)) if 2 < len(text) < 20 and text not in scope.strings:
            for right in scope.strings:
                if get_close_matches(text.lower(), [right.lower()], 1, 0.7):
                    why = f"`{text!r}` must be spelled exactly `{right!r}`. Capitals count too."
                    yield Change(ast.Constant(right), why)


def name_from_outside(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Name(name, ast.Load()) if name not in scope.variables:
            value = scope.outside.get(name, getattr(builtins, name, None))
            if name in scope.strings and not callable(value):
                why = f'Without quotes, `{name}` is a variable. The text is written `"{name}"`.'
                yield Change(ast.Constant(name), why)
            elif name in VALUES:
                why = f"Python spells it `{name.title()}`, with a capital letter."
                yield Change(ast.Constant(VALUES[name]), why)
            elif not callable(value):
                what = "not one of this function's own variables"
                if isinstance(value, ModuleType):
                    what = f"a module that was imported, and {what}"
                for own in scope.variables:
                    why = f"`{name}` is {what}. It needs `{own}` here."
                    yield Change(ast.Name(own, ast.Load()), why, proof=LIKELY)


def another_function(node: Any, scope: Scope) -> Changes:
    """Code that was copied from an example still calls the example's functions."""
    match node:
        case ast.Call(ast.Name(name), given) if is_learners_function(scope.outside.get(name)):
            itself, inputs = scope.tree.name, [arg.arg for arg in scope.tree.args.args]
            if name in (itself, *scope.variables):
                return
            for other in inputs:
                why = f"This calls `{name}`. It must call the `{other}` that it is handed."
                yield Change(altered(node, func=code(other)), why, proof=LIKELY)
            why = (
                f"This still calls `{name}`. It must call itself, `{itself}`, with all its inputs."
            )
            rest = [code(each) for each in inputs[len(given) :]]
            yield Change(ast.Call(code(itself), [*given, *rest], []), why, proof=LIKELY)


def input_not_passed_on(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Call(ast.Name(name), given, []) if given and name not in scope.variables:
            for own in (arg.arg for arg in scope.tree.args.args):
                if is_learners_function(scope.outside.get(name)):
                    why = f"`{name}` needs one more input here. Give it `{own}` too."
                    yield Change(altered(node, args=[*given, code(own)]), why, proof=LIKELY)
                if ast.unparse(given[-1]) in ("{}", "[]"):
                    why = f"This hands on a new, empty one. Every call must share the same `{own}`."
                    yield Change(altered(node, args=[*given[:-1], code(own)]), why, proof=LIKELY)


def half_a_comparison(node: Any, scope: Scope) -> Changes:
    """As in `answer == "higher" or "Higher"`, and `old and new in owned`."""
    match node:
        case ast.BoolOp(op, [ast.Compare(left, [test], [_]) as whole, ast.Constant() as bare]):
            full = ast.Compare(left, [test], [bare])
            sign = "or" if isinstance(op, ast.Or) else "and"
            always = ", so this test is always true" if sign == "or" and bare.value else ""
            why = (
                f"`{sign} {ast.unparse(bare)}` compares nothing{always}. "
                f"Each side of `{sign}` needs a whole comparison."
            )
            yield Change(ast.BoolOp(op, [whole, full]), why)
        case ast.BoolOp(op, [ast.Name(name) as bare, ast.Compare(_, [test], [right]) as whole]):
            full = ast.Compare(bare, [test], [right])
            why = (
                f"`{name}` alone compares nothing. Each side of `and` or `or` needs a whole "
                f"comparison, such as `{ast.unparse(full)}`."
            )
            yield Change(ast.BoolOp(op, [full, whole]), why, proof=LIKELY)
            yield Change(ast.BoolOp(ast.And(), [full, whole]), why, proof=LIKELY)


def wrong_sign(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.BinOp(left, ast.BitXor(), right):
            why = "In Python, `^` is not a power. A power is written `**`."
            # ^ also binds more loosely than **, so the line is read again.
            yield Change(code(ast.unparse(node).replace("^", "**")), why)
            yield Change(ast.BinOp(left, ast.Pow(), right), why)
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as left, [ast.Eq()], [right])):
            why = "`==` only compares. To give something a value, use a single `=`."
            yield Change(code(f"{ast.unparse(left)} = x", x=right), why)
        case ast.Expr(ast.Compare(ast.Name(name), [ast.Lt()])) if " < -" in ast.unparse(node):
            why = "To Python, `<-` means less than minus. To give something a value, use `=`."
            yield Change(code(ast.unparse(node).replace(" < -", " = ", 1)), why)
        case ast.Expr(ast.BinOp(ast.Name(name), ast.Add() | ast.Sub())) if name in scope.variables:
            text = ast.unparse(node)
            why = f"`{text}` works out a value, and then drops it. Keep it, with `{name} = {text}`."
            proof = LIKELY if node is scope.tree.body[-1] else Proof.SLIP
            yield Change(code(f"{name} = {text}"), why, proof=proof)
        case ast.Assign([ast.Name(name)], ast.UnaryOp(ast.UAdd(), value)):
            yield Change(code(f"{name} += x", x=value), "`=+` replaces the value. `+=` adds to it.")


def wrong_container(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Dict([], []):
            why = "`{}` makes an empty dictionary. An empty set is written `set()`."
            yield Change(code("set()"), why, proof=LIKELY)
        case ast.BinOp(ast.List([ast.BinOp() | ast.List() as row]), ast.Mult(), times):
            why = "`*` repeats the very same row, so a change to one shows in all. Make each anew."
            yield Change(code("[x for _ in range(n)]", x=row, n=times), why, proof=LIKELY)
        case ast.Call(ast.Name("set" | "list" | "deque" as kind), [ast.Name(name)]):
            mended = f"{{{name}}}" if kind == "set" else f"[{name}]"
            mended = f"deque({mended})" if kind == "deque" else mended
            does = (
                "splits the word into letters"
                if not scope.crashed_on(node, "iterable")
                else "needs many items"
            )
            why = f"`{kind}({name})` {does}. Write `{mended}`."
            yield Change(code(mended), why, proof=LIKELY)


def missing_brackets(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Attribute(_, _, ast.Load()):
            name = ast.unparse(node)
            why = f"`{name}` is a function. To get its result, call it with brackets: `{name}()`."
            yield Change(code("x()", x=node), why, proof=LIKELY)


def result_of_a_change(node: Any, scope: Scope) -> Changes:
    """A list's own methods change it where it is, and give None."""
    if isinstance(node, list):
        for place, statement in enumerate(node):
            match getattr(statement, "value", None):
                case ast.Call(ast.Attribute(owner, method)) as call if method in IN_PLACE:
                    why = (
                        f"`{method}` changes `{ast.unparse(owner)}` where it is, and gives None. "
                        "Call it on a line of its own."
                    )
                    if isinstance(statement, ast.Return | ast.Assign):
                        after = [ast.Return(owner)] if isinstance(statement, ast.Return) else []
                        lines = [*node[:place], ast.Expr(call), *after, *node[place + 1 :]]
                        yield Change(lines, why, statement.lineno)


def missing_tuple(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.Assert(ast.Compare(left, [test], [first]), second) if second:
            pair = ast.Tuple([first, second], ast.Load())
            why = (
                "In an assert, what follows the comma is a message, so this compares with "
                f"`{ast.unparse(first)}` alone. Put the pair in brackets: `{ast.unparse(pair)}`."
            )
            yield Change(ast.Assert(ast.Compare(left, [test], [pair]), None), why)
        case ast.Expr(ast.Compare() as test):
            why = "This compares, and throws the answer away. A test begins with `assert`."
            yield Change(ast.Assert(test, None), why, proof=LIKELY)


def changed_under_the_loop(node: Any, scope: Scope) -> Changes:
    match node:
        case ast.For(_, ast.Name(name)) if resizes(node, name):
            why = (
                f"This loop changes `{name}` while it goes through it, so it loses its place. "
                "Loop over a copy, or build a new list."
            )
            # A search may add to its own queue on purpose.
            certain = name in scope.inputs or ".remove(" in ast.unparse(node)
            proof = Proof.SLIP if certain else LIKELY
            yield Change(altered(node, iter=code(f"list({name})")), why, proof=proof)


def started_again(block: Any, scope: Scope) -> Changes:
    for before, loop, after in statements(block):
        for above, step, below in statements(loop.body) if isinstance(loop, LOOPS) else ():
            match step:
                case ast.Assign(
                    [ast.Name(name)], ast.Constant(0 | "") | ast.List([]) | ast.Tuple([])
                ):
                    if name in names_in(*after) and name not in names_in(*before) and below:
                        why = (
                            f"`{name}` starts again at every turn of the loop, and loses what it "
                            "held. This line belongs before the loop."
                        )
                        shorter = altered(loop, body=[*above, *below])
                        yield Change([*before, step, shorter, *after], why, step.lineno)


def input_thrown_away(block: Any, scope: Scope) -> Changes:
    for before, step, after in statements(block) if block is scope.tree.body else ():
        match step:
            case ast.Assign([ast.Name(name)], value) if name in scope.inputs and after:
                if not names_in(value) and name not in names_in(*before):
                    why = f"This throws away the `{name}` that the function was given."
                    yield Change([*before, *after], why, step.lineno)


def sentinel_used(loop: Any, scope: Scope) -> Changes:
    """The value that is typed to end a loop, such as -1, is added in with the rest."""
    if not (isinstance(loop, ast.While) and "input" in names_in(loop)):
        return
    for node in [loop, *loop.body]:
        match node:
            case ast.While(ast.Compare(name, [ast.NotEq()], [end])) | ast.If(
                ast.Compare(name, [ast.Eq()], [end]), [ast.Break()]
            ):
                why = f"This line also runs for the `{ast.unparse(end)}` that ends the loop."
                for before, step, after in statements(loop.body):
                    body = [*before, ast.If(code("a != b", a=name, b=end), [step], []), *after]
                    yield Change(altered(loop, body=body), why, step.lineno, LIKELY)


def half_a_swap(block: Any, scope: Scope) -> Changes:
    for before, first, after in statements(block):
        match [first, *after[:1]]:
            case [ast.Assign([a], b), ast.Assign([c], d)]:
                one, other = ast.unparse(a), ast.unparse(b)
                if (one, other) == (ast.unparse(d), ast.unparse(c)):
                    swap = f"{one}, {other} = {other}, {one}"
                    why = f"This loses the old `{one}` before it is used. A swap is `{swap}`."
                    yield Change([*before, code(swap), *after[1:]], why, first.lineno)


SLIPS: list[Rule] = [
    half_a_comparison,
    wrong_sign,
    misspelled_string,
    printed_not_returned,
    error_not_raised,
    result_of_a_change,
    missing_tuple,
    input_thrown_away,
    started_again,
    changed_under_the_loop,
    half_a_swap,
    sentinel_used,
    wrong_container,
    name_from_outside,
    another_function,
    input_not_passed_on,
    missing_brackets,
]
