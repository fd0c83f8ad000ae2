"""The class's picture of a challenge, from the lines that their hand-ins have kept."""

from collections import defaultdict

from wordlab.classroom.marking.gradebook import Gradebook
from wordlab.classroom.marking.record import record_in
from wordlab.common.errors import Refusal
from wordlab.exercises.challenges.gathering import Class, LeftOut
from wordlab.exercises.challenges.lines import GAMES, parts_of, replayed
from wordlab.exercises.challenges.story import poster_of, story_of
from wordlab.ui.pictures import export

Played = dict[str, list[str]]  # The parts of each learner's line, by the name of their row.


def challenges_in(book: Gradebook) -> dict[str, Played]:
    """By a label for each game and class code. Those that most learners played come first."""
    found: dict[str, Played] = defaultdict(dict)
    for row in book.rows:
        for parts in filter(None, map(parts_of, record_in(row.learner.works).challenges.values())):
            found[f"{GAMES[parts[0]].title}, class code {parts[1]}"][row.learner.name] = parts
    return dict(sorted(found.items(), key=lambda each: -len(each[1])))


def page_of(played: Played, with_names: bool) -> bytes:
    """One file, to step through with a clicker. The poster follows the podium."""
    found = Class([], [])
    for number, (name, parts) in enumerate(played.items(), 1):
        if entry := replayed(parts):
            found.entries.append(entry._replace(name=name))
        else:
            found.left_out.append(LeftOut(number, name, "damaged"))
    if not found.entries:
        raise Refusal("No hand-in has a game of that challenge that can be replayed.")
    steps = (scene() for scene in story_of(found, with_names))
    pictures = [step.view.picture.data() | {"caption": step.caption} for step in steps]
    poster = poster_of(found, with_names).data() | {"caption": "Press Keep to save this poster."}
    return export.page(*pictures, poster).encode()
