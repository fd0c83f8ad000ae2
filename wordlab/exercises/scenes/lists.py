"""A list as a row of boxes, with the variables that point into it."""

import ast
from collections import defaultdict
from functools import lru_cache
from types import CodeType
from typing import Any

from wordlab.exercises.scenes.scene import Scene
from wordlab.running.program import definition
from wordlab.running.values import brief
from wordlab.ui.pictures.palette import box_width, text_width
from wordlab.ui.pictures.picture import Picture

MOST_ITEMS, MOST_LISTS = 20, 2
ACROSS, LINE = 440, 26  # The width at which a row wraps, and the height of a line of labels.


def items(scene: Scene) -> Picture | None:
    """Nothing, unless the function was given a short list."""
    if not any(map(_is_row, scene.arguments)):
        return None
    now = scene.now
    before = scene.moments[-2].variables if len(scene.moments) > 1 else now.variables
    rows = [(name, value) for name, value in now.variables.items() if _is_row(value)][:MOST_LISTS]
    picture = Picture("", "▲ a variable that holds this index   bold: just changed")
    described, top = [], 0.0
    for name, row in rows:
        pointers = defaultdict(list)
        for variable in _pointers_into(name, now.code, now.code.co_filename):
            if type(place := now.variables.get(variable)) is int:
                pointers[max(-1, min(place, len(row)))].append(variable)
                described.append(f"{variable} is {place}")
        old = before.get(name)
        top = _draw(picture, name, row, old if _is_row(old) else row, pointers, top)
    picture.description = "; ".join([*(f"{n} is {brief(row)}" for n, row in rows), *described])
    picture.frame = (0, -LINE, ACROSS, max(round(top), 240))
    picture.point("corner", 0, 0)  # So that the picture keeps its place when no list is in sight.
    return picture


def _is_row(value: Any) -> bool:
    return isinstance(value, list) and len(value) <= MOST_ITEMS


def _draw(
    picture: Picture,
    name: str,
    row: list[Any],
    old: Any,
    pointers: dict[int, list[str]],
    top: float,
) -> float:
    """Returns where the next list can begin. A pointer past either end has no box above it."""
    labels = [brief(item, 3, 12) for item in row]
    width = max([box_width("99"), *map(box_width, labels)]) + 8
    in_a_row = max(int(ACROSS // width) - 1, 1)
    picture.text(f"{name} title", name + " is empty" * (not row), 0, top, size=20)
    for place in range(-1, len(row) + 1):
        line = min(max(place, 0), max(len(row) - 1, 0)) // in_a_row
        x, y = (place - line * in_a_row + 1) * width, top + LINE * (2.3 + 5 * line)
        if 0 <= place < len(row):
            changed = place >= len(old) or old[place] != row[place]
            style = "marked" if changed else "plain" if place in pointers else "muted"
            picture.text(f"{name} place {place}", str(place), x, y - LINE - 4, "centre", 15)
            picture.node(f"{name} item {place}", labels[place], x, y, style)
        for depth, variable in enumerate(pointers.get(place, [])):
            # A long name would run into its neighbour's, so every other place is a line lower.
            lower = place % 2 and text_width(variable + "▲", 17) > width
            at = y + LINE * (1.2 + 0.8 * (depth + lower))
            picture.text(f"{name} pointer {variable}", f"▲{variable}", x, at, "centre")
    return y + 3.7 * LINE


@lru_cache(maxsize=64)
def _pointers_into(row: str, code: CodeType, filename: str) -> list[str]:
    """The variables in its square brackets, those that they are made from, and `enumerate`'s."""
    nodes = list(ast.walk(definition(code) or ast.Pass()))
    found: list[str] = []
    for node in nodes:
        match node:
            case ast.Subscript(ast.Name(name), place) if name == row:
                found += _names_in(place)
            case ast.For(ast.Tuple([place, _]), ast.Call(ast.Name("enumerate"), [ast.Name(name)])):
                found += _names_in(place) if name == row else []
    for node in nodes:
        if isinstance(node, ast.Assign) and set(_names_in(node.targets[0])) & set(found):
            found += _names_in(node.value) if isinstance(node.targets[0], ast.Name) else []
    return sorted(set(found))


def _names_in(node: ast.AST) -> list[str]:
    return [each.id for each in ast.walk(node) if isinstance(each, ast.Name)]
