"""Makes the outline that "Start me off" gives: a solution, with `...` for its key parts.

Loops and the lines that set things up are left, since a beginner is stuck for the shape. The gaps
go where the thinking is.
"""

import ast
import io
import tokenize
from collections.abc import Iterator

FEWEST_GAPS, MOST_GAPS = 2, 4  # Between these, half of the lines that could have a gap get one.
Span = tuple[int, int, int, int]  # From a line and a byte in it, to another.


def outline_of(solution: str) -> str:
    """Empty if the solution has no part worth leaving out. Its comments are left out too.

    >>> print(outline_of("def double(number):\\n    return 2 * number"))
    def double(number):
        return ...
    """
    source = _without_comments(solution)
    functions = functions_written_in(ast.parse(source).body)
    gaps = [gap for each in functions for part in _key_parts(each) for gap in _gaps_for(part)]
    if not gaps:
        return ""
    # Whatever follows the functions would call them, gaps and all.
    lines = source.encode().split(b"\n")[: functions[-1].end_lineno]
    for first, start, last, end in sorted(map(_span, gaps), reverse=True):
        lines[first - 1 : last] = [lines[first - 1][:start] + b"..." + lines[last - 1][end:]]
    return b"\n".join(lines).decode().strip("\n")


def functions_written_in(block: list[ast.stmt]) -> list[ast.FunctionDef]:
    """With the methods of its classes."""
    nodes = (
        node for each in block for node in (each.body if type(each) is ast.ClassDef else [each])
    )
    return [node for node in nodes if isinstance(node, ast.FunctionDef)]


def _key_parts(function: ast.FunctionDef) -> list[ast.expr]:
    parts = [(_weight(part, node, function.name), part) for node, part in _parts_of(function)]
    worthwhile = [(weight, part) for weight, part in parts if weight]
    # Of two lines that weigh the same, the later is nearer the heart of the work.
    worthwhile.sort(key=lambda pair: (pair[0], pair[1].lineno), reverse=True)
    wanted = min(max(FEWEST_GAPS, (len(worthwhile) + 1) // 2), MOST_GAPS)
    return [part for _, part in worthwhile[:wanted]]


def _parts_of(function: ast.FunctionDef) -> Iterator[tuple[ast.stmt, ast.expr]]:
    """Each statement that could have a gap, and the expression that would go."""
    for node in ast.walk(function):
        match node:
            case ast.Assert(test=ast.Compare(comparators=[part])) | ast.If(test=part):
                yield node, part
            case ast.Assign(value=part) | ast.AugAssign(value=part) | ast.Assert(test=part):
                yield node, part
            case ast.Return(value=ast.expr() as part) | ast.Expr(value=ast.Call() as part):
                yield node, part


def _weight(part: ast.expr, statement: ast.stmt, name: str) -> int:
    """How much thought it takes. 0 is for a plain name or value, such as `[]` or `low, high`."""
    inside = list(ast.walk(part))
    calls = [node for node in inside if isinstance(node, ast.Call) and node.args]
    if any(ast.unparse(call.func) == name for call in calls):
        return 4
    if any(isinstance(node, ast.BinOp | ast.Slice) for node in inside):
        return 3
    if isinstance(statement, ast.If | ast.Assert):
        return 2
    working = ast.Compare | ast.BoolOp | ast.Subscript | ast.IfExp | ast.comprehension
    return int(bool(calls) or any(isinstance(node, working) for node in inside))


def _gaps_for(part: ast.expr) -> list[ast.expr]:
    """A call keeps its name, as in `queue.append(...)`, and a pair stays a pair."""
    match part:
        case ast.Call(args=[ast.GeneratorExp() as generator]):
            return [generator.elt]  # Its span takes in the call's own brackets.
        case ast.Call(args=[_, *_] as inner) | ast.Tuple(elts=[_, *_] as inner):
            return inner
    return [part]


def _span(node: ast.expr) -> Span:
    return node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0


def _without_comments(source: str) -> str:
    """A teacher's comment may well spell out the line beside it."""
    lines = source.split("\n")
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            code = lines[row - 1][:column].rstrip()
            lines[row - 1 : row] = [code] if code else []
    return "\n".join(lines)
