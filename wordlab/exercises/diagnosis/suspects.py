"""A function that could hold the fault: its versions, and what it does on the case that failed."""

import ast
from collections.abc import Iterator
from inspect import unwrap
from linecache import getline
from warnings import catch_warnings

from wordlab.exercises.cases import Call, Case
from wordlab.exercises.diagnosis.helpers import helpers_of
from wordlab.exercises.diagnosis.ranking import Finding, Proof
from wordlab.exercises.diagnosis.rewriting import Change
from wordlab.exercises.diagnosis.scope import Scope
from wordlab.exercises.diagnosis.trials import COST_OF_A_VERSION, Trials
from wordlab.running.crashes import Crash
from wordlab.running.program import Function, Program, definition

WAYS_OUT = (ast.Return, ast.Break, ast.Continue, ast.Pass)


class Suspect:
    def __init__(self, trials: Trials, program: Program, name: str, tree: ast.FunctionDef) -> None:
        self.trials, self.program, self.tree, self._name = trials, program, tree, name
        self._code = unwrap(program.functions[name]).__code__
        self.scope = self.scope_in(program.copy(), trials.failure)

    def scope_in(self, version: Function, failure: Call) -> Scope:
        ran = self.lines_run(version, failure.case)
        return Scope(self.tree, self.program.names, self.trials.solution, failure, ran)

    def version(self, tree: ast.FunctionDef | None = None) -> Function | None:
        """The whole program, with this function as its tree now stands."""
        self.trials.spend(COST_OF_A_VERSION)
        try:
            with catch_warnings(action="ignore"):
                return self.program.copy({self._name: tree or self.tree})
        except Exception:  # Many changes make no sense, such as a `break` outside its loop.
            return None

    def only_dodges(self, version: Function, tree: ast.FunctionDef | None = None) -> bool:
        """A change that keeps a line from ever running can pass, with the fault still there."""
        scope, trials = self.scope, self.trials
        steps = (node for node in ast.walk(tree or self.tree) if isinstance(node, ast.stmt))
        unseen = {
            step.lineno
            for step in steps
            if step.lineno in scope.ran
            and (step.lineno == scope.crash_line or not isinstance(step, WAYS_OUT))
        }
        for case in [trials.failure.case, *trials.sample]:
            if unseen:
                unseen -= set(self.lines_run(version, case))
        return bool(unseen)

    def finding(self, change: Change, proof: Proof, still_fails: bool = False) -> Finding:
        if self.scope.reached(change.line):
            return Finding(proof, change.reason, self.place(change.line), still_fails)
        line = self.place(change.line).line
        unreached = f"On this input it never gets to line {change.line}, `{line}`."
        return Finding(proof, f"{unreached} {change.reason}", None, still_fails)

    def place(self, number: int) -> Crash:
        return Crash(
            "", "", self._code.co_name, number, getline(self._code.co_filename, number).strip()
        )

    def lines_run(self, version: Function, case: Case) -> list[int]:
        lines = self.trials.lines_run(version, case)
        own = range(self.tree.lineno, (self.tree.end_lineno or 0) + 1)
        return [n for filename, n in lines if filename == self._code.co_filename and n in own]


def suspects(trials: Trials, program: Program) -> Iterator[Suspect]:
    """The other exercises that it calls are left out, since they have checks of their own."""
    others = helpers_of(trials, program)
    for name, function in program.functions.items():
        if name not in others and (tree := definition(unwrap(function).__code__)):
            yield Suspect(trials, program, name, tree)
