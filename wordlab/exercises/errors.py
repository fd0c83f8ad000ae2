"""An error that the solution raises on purpose is its answer, as a returned value would be."""

import dis
from dataclasses import dataclass, replace

from wordlab.exercises.cases import Call, Wrong
from wordlab.running.ownership import is_learners


@dataclass(frozen=True)
class Raised:
    name: str  # Not the class, since a learner may have their own of that name.

    def __repr__(self) -> str:
        return f"it raises {self.name}"


def meant_by(solved: Call) -> Raised | None:
    """An error counts only if a `raise` in the solution made it. Any other is a slip."""
    error = solved.run.error
    if not isinstance(error, Exception) or isinstance(error, AssertionError):
        return None
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if trace is None or not is_learners((code := trace.tb_frame.f_code).co_filename):
        return None
    is_meant = dis.opname[code.co_code[trace.tb_lasti]] == "RAISE_VARARGS"
    return Raised(type(error).__name__) if is_meant else None


def accept(call: Call, wanted: Raised) -> None:
    """If the call raised this error, or a kind of it, that becomes its value."""
    if wanted.name in (kind.__name__ for kind in type(call.run.error).__mro__):
        call.run = replace(call.run, value=wanted, error=None, crash=None)


def accept_exit(call: Call) -> None:
    """A program may end with `exit()`. It has then returned nothing."""
    if isinstance(call.run.error, SystemExit):
        call.run = replace(call.run, error=None, crash=None)


def must_raise(call: Call) -> None:
    if call.value is not call.expected:
        raise Wrong(repr(call.expected), f"Here it must `raise {call.expected.name}(...)`.")
