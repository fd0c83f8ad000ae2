"""What takes the place of a wrong helper, while the function that calls it is marked."""

from collections.abc import Callable
from typing import Any

from wordlab.classroom.sandbox.definitions import Definitions
from wordlab.classroom.sandbox.versions import version_of
from wordlab.exercises.catalogue import Catalogue

MOST_CHOICES = 3


def stand_in_for(found: Definitions, name: str, catalogue: Catalogue) -> Callable[..., Any]:
    """The solution, but the learner's own function for a choice that the exercise never gives.

    `narrow` is only given "higher" and "lower". A learner's may also deal with "correct".
    """
    exercise = catalogue[name]
    if (version := version_of(found, name, catalogue)) is None:
        return exercise.solution
    own = found.moments[version.moment][name]
    columns = enumerate(zip(*(case.arguments for case in exercise.cases), strict=False))
    words = {at: set(each) for at, each in columns if all(type(word) is str for word in each)}
    choices = {at: each for at, each in words.items() if len(each) <= MOST_CHOICES}

    def stand_in(*given: Any, **named: Any) -> Any:
        chosen = [(given[at], choices[at]) for at in choices if at < len(given)]
        is_new = any(type(word) is str and word not in known for word, known in chosen)
        return (own if is_new else exercise.solution)(*given, **named)

    return stand_in if choices else exercise.solution
