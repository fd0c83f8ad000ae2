"""A learner's function or class, with its helpers, copied so that it can be tried changed."""

import ast
import inspect
import linecache
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from functools import cache, lru_cache
from textwrap import dedent
from types import CodeType, FunctionType
from typing import Any, TypeVar

from wordlab.running.bytecode import code_objects, outside_names, outside_variables, with_filename
from wordlab.running.ownership import COURSE_HELPER, is_learners

Function = Callable[..., Any]
Defined = TypeVar("Defined", bound=ast.FunctionDef | ast.ClassDef)
CHANGEABLE = (list, set, dict)


class Program:
    def __init__(self, function: Function) -> None:
        self.main = function.__name__
        self._class = function if isinstance(function, type) else None
        in_its_body = vars(function).items() if self._class else ()
        self.shared = {n: v for n, v in in_its_body if type(v) in CHANGEABLE and n[:2] != "__"}
        self.functions: dict[str, Any] = functions_in(function)
        waiting = [inspect.unwrap(each) for each in self.functions.values()]
        plain = waiting[0]
        self.names: dict[str, Any] = dict(plain.__globals__)
        for name, cell in zip(plain.__code__.co_freevars, plain.__closure__ or (), strict=True):
            with suppress(ValueError):  # The variable has no value yet.
                self.names[name] = cell.cell_contents
        self.used: dict[str, None] = {}  # The outside names, in the order that they are met.
        for each in waiting:
            for name in outside_variables(each.__code__):
                found: Any = self.names.get(name)
                self.used[name] = None
                if name not in self.functions and is_learners_function(found):
                    helper = inspect.unwrap(found)
                    if helper.__globals__ is plain.__globals__:
                        self.functions[name] = found
                        waiting.append(helper)

    @property
    def tree(self) -> ast.FunctionDef | None:
        """The main function's `def`. A class has none."""
        main = self.functions.get(self.main)
        return definition(inspect.unwrap(main).__code__) if main else None

    def copy(
        self, replacing: Mapping[str, Function | ast.FunctionDef] | None = None, empty: str = ""
    ) -> Function:
        """It shares nothing that it could change with the learner's notebook.

        `empty` names a variable, or a default argument, that must start with nothing in it.
        """

        def own(name: str, value: Any) -> Any:
            if type(value) not in CHANGEABLE:
                return value
            return type(value)() if name == empty else copy(value)

        names = self.names | {n: own(n, self.names[n]) for n in self.used if n in self.names}
        for name, function in self.functions.items():
            plain, new = inspect.unwrap(function), (replacing or {}).get(name)
            if isinstance(new, ast.FunctionDef):
                made: dict[str, Any] = {}
                module = compile(ast.Module([new], []), plain.__code__.co_filename, "exec")
                exec(module, names, made)
                new = made[new.name]
            elif new is None:
                defaults = tuple(own(n, value) for n, value in default_arguments(plain).items())
                new = FunctionType(
                    plain.__code__, names, plain.__name__, defaults, plain.__closure__
                )
                new.__kwdefaults__ = plain.__kwdefaults__
                new = cache(new) if hasattr(function, "cache_info") else new
            names[name] = new
        if self._class:  # A subclass has whatever else was in it, and keeps `super()` working.
            methods = {name.split(".")[1]: names[name] for name in self.functions if "." in name}
            methods |= {name: own(name, value) for name, value in self.shared.items()}
            methods["__module__"] = self._class.__module__
            names[self.main] = type(self.main, (self._class,), methods)
        main: Function = names[self.main]
        return main


def is_learners_function(value: Any) -> bool:
    plain = inspect.unwrap(value) if callable(value) else None
    return isinstance(plain, FunctionType) and is_learners(plain.__code__.co_filename)


def functions_in(value: Any) -> dict[str, Any]:
    """A function by its name, or a class's own methods by names such as "Stack.pop".

    Only those that a learner or a teacher wrote are given.
    """
    if not isinstance(value, type):
        return {value.__name__: value} if is_learners_function(value) else {}
    return {
        f"{value.__name__}.{name}": method
        for name, method in vars(value).items()
        if isinstance(method, FunctionType) and is_learners_function(method)
        if method.__code__.co_filename != "<string>"  # A dataclass wrote it.
    }


def is_learners_code(value: Any) -> bool:
    return bool(functions_in(value))


def clear_caches(function: Any) -> None:
    """Of the function and its helpers, so that their lines run again."""
    for each in Program(function).functions.values() if is_learners_function(function) else ():
        if hasattr(each, "cache_clear"):
            each.cache_clear()


def default_arguments(function: FunctionType) -> dict[str, Any]:
    names, values = function.__code__.co_varnames, function.__defaults__ or ()
    last = function.__code__.co_argcount
    return dict(zip(names[last - len(values) : last], values, strict=True))


def definition(code: CodeType) -> ast.FunctionDef | None:
    """The `def` that made this code, if its text can be found. The caller may change it."""
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename)))):
            if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
                first = node.decorator_list[0].lineno if node.decorator_list else node.lineno
                if first == code.co_firstlineno:
                    return node
    return None


@lru_cache(maxsize=64)
def numbered_lines(code: CodeType, filename: str) -> dict[int, str]:
    """A function's lines. The file is given too, because equal code can come from two cells."""
    if node := definition(code):
        first, last = node.lineno, node.end_lineno
    elif code.co_name == "<lambda>":
        first, last = code.co_firstlineno, max(end or 0 for _, end, _, _ in code.co_positions())
    else:
        return {}
    lines = linecache.getlines(filename)[first - 1 : last]
    return dict(enumerate(dedent("".join(lines)).splitlines(), first))


def define(source: str, label: str, names: dict[str, Any]) -> None:
    """Run source as a learner's cell is run: its steps are counted, and its lines can be shown."""
    filename = f"<{label}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    exec(compile(source, filename, "exec"), names)


def calls_itself(function: Any) -> bool:
    """Does it, or a helper of its own, use its own name?"""
    if not is_learners_function(function):
        return False
    functions = map(inspect.unwrap, Program(function).functions.values())
    codes = (code for each in functions for code in code_objects(each.__code__))
    return any(code.co_name in outside_names(code) for code in codes)


def without_docstring(function: Defined) -> Defined:
    bare = copy(function)
    bare.body = function.body[bool(ast.get_docstring(function)) :] or [ast.Pass()]
    return bare


def gaps_in(function: Defined) -> list[int]:
    """The lines with a `...` that is still to be replaced. One left beside real code is no gap."""
    nodes = list(ast.walk(without_docstring(function)))
    blocks = [part for n in nodes for _, part in ast.iter_fields(n) if isinstance(part, list)]
    spare = [s.value for b in blocks if len(b) > 1 for s in b if isinstance(s, ast.Expr)]
    dots = (n for n in nodes if isinstance(n, ast.Constant) and n.value is ... and n not in spare)
    return sorted({node.lineno for node in dots})


def as_library(function: Any) -> Any:
    """A copy of a teacher's helper that is not taken for a learner's code, and so is not traced."""
    if not is_learners_function(function):
        return function
    program = Program(function)
    copied = program.copy()
    for name in program.functions:
        plain = inspect.unwrap(inspect.unwrap(copied).__globals__[name])
        plain.__code__ = with_filename(plain.__code__, COURSE_HELPER)
    return copied
