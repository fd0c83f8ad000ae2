"""Questions that answer each choice."""

from collections.abc import Mapping
from html import escape
from typing import Any

import ipywidgets

from wordlab.common.errors import Refusal
from wordlab.common.phrases import quoted
from wordlab.course.questions import MultipleChoice, make_question
from wordlab.exercises.catalogue import IN_THIS_KERNEL
from wordlab.exercises.record import recorder
from wordlab.ui.boards.controls import Status, classed, row
from wordlab.ui.composite import CompositeWidget


class Question(CompositeWidget):
    def __init__(self, question: MultipleChoice) -> None:
        self._question = question
        self._status = classed(Status(), "wl-status")
        self._status.say("Decide first, then press your answer.")
        if (earlier := str(recorder.answers.get(question.name, ""))) in question.choices:
            self._respond(earlier, f"Your first answer was {quoted(earlier)}. ")
        buttons = [ipywidgets.Button(description=choice) for choice in question.choices]
        for button in buttons:
            button.on_click(lambda pressed: self.choose(pressed.description))
        prompt = ipywidgets.HTML(f"<b>{escape(question.ask)}</b>")
        super().__init__(
            [prompt, row(buttons), self._status], _dom_classes=["wl-board", "wl-question"]
        )

    def choose(self, choice: str) -> str:
        """Do what pressing this choice does, and return the feedback."""
        recorder.answered(self._question.name, choice)
        return self._respond(choice)

    def _respond(self, choice: str, before: str = "") -> str:
        right = choice == self._question.answer
        feedback = f"{'Yes.' if right else 'Not quite.'} {self._question.choices[choice]}"
        self._status.say(before + feedback, "good" if right else "bad")
        return feedback

    def __repr__(self) -> str:
        return f"<Question: {self._question.ask}>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        choices = "".join(f"<li>{escape(choice)}</li>" for choice in self._question.choices)
        still = f"<p><b>{escape(self._question.ask)}</b></p><ul>{choices}</ul>"
        return {
            **super()._repr_mimebundle_(**options),
            "text/plain": repr(self),
            "text/html": still,
        }


def predict(
    question: str,
    choices: Mapping[str, str] | None = None,
    *,
    answer: object = None,
    name: str = "",
) -> Question:
    """Ask a question. `choices` maps each answer to its feedback, and `answer` is the right one.

    With no choices, it asks the course's question that has this `name`, or else this wording.
    """
    if choices is not None:
        return Question(make_question(question, choices, answer=answer, name=name))
    for course in IN_THIS_KERNEL.courses:
        if found := course.question(str(question)):
            return Question(found)
    raise Refusal(f"The course has no question {quoted(question)}. It may have been changed.")


def answer_key(lesson: int) -> None:
    """Print the answers to a lesson's questions."""
    for each in IN_THIS_KERNEL.courses[0].lessons:
        for question in each.questions if each.number == lesson else ():
            print(f"{question.ask}\n    {question.answer_in_full}\n")
