"""What an answer must do: all that the solution is seen to do, and the teacher's own rules."""

from collections.abc import Iterator
from functools import cached_property
from math import isfinite
from typing import TYPE_CHECKING

from wordlab.common.phrases import listed
from wordlab.exercises import arguments, errors, objects, printing
from wordlab.exercises.cases import Call, Wrong
from wordlab.exercises.comparison import equals_anything, parts_of
from wordlab.exercises.judging import by_recursion, equals_the_solution, must_call_itself
from wordlab.running.values import brief

if TYPE_CHECKING:
    from wordlab.exercises.exercise import Exercise

ROUNDING = 1e-12  # Of the largest decimal that the solution gives. Less than that counts as 0.


class Demands:
    def __init__(self, exercise: "Exercise") -> None:
        self._exercise = exercise
        self._must_recurse = exercise.judge is by_recursion  # The usual judge, and a rule.
        self._judge = equals_the_solution if self._must_recurse else exercise.judge

    @cached_property
    def _solved(self) -> list[Call]:
        return [self._exercise.solved(case) for case in self._exercise.cases]

    @cached_property
    def raises(self) -> list[str]:
        values = (call.value for call in self._solved)
        return sorted({value.name for value in values if isinstance(value, errors.Raised)})

    @cached_property
    def returns(self) -> bool:
        """A teacher's own judge may look at anything."""
        gives = (not isinstance(call.value, errors.Raised | None) for call in self._solved)
        return self._judge is not equals_the_solution or any(gives)

    @cached_property
    def prints(self) -> bool:
        if self._exercise.prints is None:
            return any(call.run.printed.strip() for call in self._solved)
        return self._exercise.prints

    @cached_property
    def changes(self) -> bool:
        """A teacher's own judge has the last word, unless `in_place` is given."""
        exercise = self._exercise
        if exercise.in_place is not None or self._judge is not equals_the_solution:
            return bool(exercise.in_place)
        cases = (case for case in exercise.cases if arguments.could_change_any(case))
        return any(arguments.is_in_place(exercise.solved(case), self._has_notes) for case in cases)

    @property
    def _has_notes(self) -> bool:
        """An argument called `visited` is the answer, if the solution gives no other."""
        return self.returns or self.prints

    @cached_property
    def _noise(self) -> float:
        parts = (part for call in self._solved for part in parts_of(call.value))
        decimals = (abs(part) for part in parts if isinstance(part, float) and isfinite(part))
        return ROUNDING * max(decimals, default=0)

    @cached_property
    def _results(self) -> set[str]:
        lines = (line for call in self._solved for line in printing.lines_of(call))
        return {line.text for line in lines if line.text and not line.may_be_a_prompt}

    @cached_property
    def _silent(self) -> set[Call]:
        """The calls of a class's methods that never return anything. An answer's may."""
        methods = {call: objects.last_method(call.case) for call in self._solved}
        giving = (n for c, n in methods.items() if not isinstance(c.value, errors.Raised | None))
        silent = set(methods.values()) - {"", *giving}
        return {call for call, name in methods.items() if name in silent}

    def judge(self, call: Call, solved: Call) -> None:
        """Raises Wrong at the first demand that the call does not meet."""
        call.noise = self._noise
        if isinstance(solved.value, errors.Raised):
            errors.must_raise(call)
        if self.prints:
            printing.must_print_as(solved, call, self._results)
        if self.changes:
            arguments.must_change_as(solved, call, self._has_notes)
        if self.returns and not isinstance(solved.value, errors.Raised):
            # Handing the list back as well does no harm.
            hands_back = any(call.value is each for each in call.arguments)
            is_silent = solved in self._silent
            if not (is_silent or (self.changes and hands_back and solved.value is None)):
                self._judge_the_value(call)
        if self._exercise.in_place is False:
            arguments.must_be_unchanged(call)
        if self._must_recurse and solved is self._solved[-1]:  # A wrong answer is reported first.
            must_call_itself(call)

    def _judge_the_value(self, call: Call) -> None:
        """A teacher's own judge is likely to use `==`, so it never sees a value that lies."""
        if self._judge is not equals_the_solution and equals_anything(call.value):
            raise Wrong(brief(call.expected), "That says it is equal to anything at all.")
        try:
            self._judge(call)
        except Exception:
            if type(call.value) is type(call.expected):
                raise  # The slip is the judge's.
            raise Wrong(brief(call.expected)) from None  # It was given None for a list, say.

    def effects_of(self, call: Call) -> list[str]:
        """What it did that is judged, apart from its value."""
        printed = [line.text for line in printing.lines_of(call)] if self.prints else []
        return printed + (arguments.changes_by(call) if self.changes else [])

    def judged(self) -> Iterator[str]:
        if self.returns:
            yield "what it returns"
        if self.prints:
            yield "what it prints"
        if self.changes:
            yield "how it changes its arguments"
        if self.raises:
            yield f"when it raises {listed(self.raises)}"

    @property
    def rules(self) -> str:
        """A sentence with those that a right result does not show, if there are any."""
        rules = listed(self._each_rule())
        return rules and f"It must {rules}."

    def _each_rule(self) -> Iterator[str]:
        exercise = self._exercise
        if exercise.in_place is False:
            yield "leave what it is given unchanged"
        if self.changes:
            yield "change what it is given, and not a copy"
        if self._must_recurse:
            yield "call itself"
        if exercise.growth:
            yield "stay quick when its input is large"
        if exercise.forbid:
            yield f"not use {listed((f'`{name}`' for name in exercise.forbid), 'or')}"
