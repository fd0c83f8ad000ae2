"""What a report on a wrong answer says, and in what order: the one thing to do comes first."""

from wordlab.common.phrases import shorten
from wordlab.exercises.cases import Call
from wordlab.exercises.diagnosis import Diagnosis
from wordlab.exercises.diagnosis.syntax import SyntaxFault
from wordlab.exercises.errors import Raised
from wordlab.exercises.results import Details
from wordlab.exercises.survey import Survey
from wordlab.running.crashes import Crash
from wordlab.running.meter import TooSlow
from wordlab.running.values import brief

PRINTED_LINES = 8
MORE_TO_DO = "There is more to mend after that, so check again."


def failure_details(name: str, survey: Survey, diagnosis: Diagnosis) -> Details:
    """A proved reason takes the place of the error's general meaning, which could disagree."""
    call, reason, mend = diagnosis.failure, diagnosis.reason, diagnosis.mend
    wrong, crash = call.wrong, call.run.crash
    advice = [("Why", reason), *place_details("Look at", mend)]
    case = case_details(name, call)
    if wrong and wrong.problem != reason:
        (case if reason else advice).append(("Problem", wrong.problem))
    elif crash and not wrong:
        slow = call.case.if_slow if isinstance(call.run.error, TooSlow) else ""
        if reason:
            case += [("Problem", slow)]
        else:
            advice += [("Meaning", f"{crash.meaning} {slow}")]

    end = crash or diagnosis.returned
    run: list[tuple[str, str]] = []
    if end and not (mend and mend.place == end.place):
        ended = place_details("Stopped on" if crash else "Returned on", end)
        (advice if crash and not mend else run).extend(ended)
    if end and end.values:
        run += [("Variables", f"on line {end.number}, {end.values_in_words}")]
    run += [("On the way", spy.story()) for spy in call.spies]

    advice += [("Then", MORE_TO_DO * diagnosis.still_fails)]
    case += [("Passed", str(survey)), ("Printed", _cut(call.run.printed))]
    return tuple((label, text.strip()) for label, text in advice + case + run if text.strip())


def case_details(name: str, call: Call) -> list[tuple[str, str]]:
    shown = ("Input", call.shown(name))
    if wrong := call.wrong:
        return [shown, ("Expected", wrong.expected), ("Actual", wrong.actual or brief(call.value))]
    wanted = [("Expected", repr(call.expected))] if isinstance(call.expected, Raised) else []
    return [shown, *wanted, ("Actual", f"your code {call.run.crash and call.run.crash.what}")]


def syntax_details(fault: SyntaxFault) -> Details:
    look = ("Look at", f"line {fault.number}: `{shorten(fault.line.strip(), 100)}`")
    more = [("Then", MORE_TO_DO)] * fault.still_fails
    return (("Why", fault.reason), look, *more, ("Actual", "Python could not read your code."))


def place_details(label: str, place: Crash | None) -> list[tuple[str, str]]:
    if not (place and place.number):
        return []
    return [(label, place.place + (f": `{shorten(place.line, 100)}`" if place.line else ""))]


def _cut(printed: str) -> str:
    lines = [shorten(line, 100) for line in printed.splitlines()]
    more = ["… and more"] * (len(lines) > PRINTED_LINES)
    return "\n".join(lines[:PRINTED_LINES] + more)
