"""The steps that a teacher takes a class through: their play, the best possible, and the podium."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from wordlab.common.phrases import count, listed
from wordlab.exercises.challenges.gathering import SAMPLE_CODE, Class
from wordlab.exercises.challenges.joining import Joining
from wordlab.exercises.challenges.looking import CARDS, Looking
from wordlab.exercises.challenges.measuring import Measuring
from wordlab.exercises.challenges.scenes import Scene, move_tree, number_line, routes
from wordlab.exercises.challenges.scenes.podium import chart, podium, winners
from wordlab.journey.edits import edit_distance
from wordlab.ui.boards.panel import View
from wordlab.ui.boards.stepper import Step
from wordlab.ui.pictures.picture import HEIGHT, WIDTH, Picture


def story_of(found: Class, with_names: bool) -> list[Scene]:
    games = [entry.game for entry in found.entries]
    return [
        partial(_opening, found, with_names),
        *SCENES[games[0].name](games),
        *routes.later_pairs([game for game in games if isinstance(game, Joining)]),
        partial(_ending, found, with_names),
    ]


def poster_of(found: Class, with_names: bool) -> Picture:
    """The main picture of the class's play, with the podium beside it."""
    games = [entry.game for entry in found.entries]
    picture = SCENES[games[0].name](games)[-1]().view.picture
    left, top, right, bottom = picture.bounds()
    floor = max(bottom, top + HEIGHT)
    picture.description = _title(found)
    picture.text("title", picture.description, left, top - 40, size=30)
    picture.frame = (left, top - 70, right + WIDTH + 40, floor + 10)
    return podium(picture, found.entries, with_names, right + WIDTH / 2 + 40, floor)


def _title(found: Class) -> str:
    game, size = found.entries[0].game, len(found.entries)
    if game.code == SAMPLE_CODE:
        return f"{game.title}: a sample class of {count(size, 'bot')}"
    return f"{game.title}: {count(size, 'learner')}, class code {game.code}"


def _opening(found: Class, with_names: bool) -> Step:
    picture = Picture(_title(found))
    picture.text(
        "title",
        _title(found).replace(": ", "\n\n").replace(", ", "\n"),
        WIDTH / 2,
        HEIGHT / 2,
        "centre",
        40,
    )
    lines = (
        f"line {number}{f' ({name})' * bool(name and with_names)}, {why}"
        for number, name, why in found.left_out
    )
    left_out = f"Left out: {'; '.join(lines)}. " * bool(found.left_out)
    is_mixed = sum(each.why != "damaged" for each in found.left_out) > 2
    advice = "To show another challenge, press New class." if is_mixed else "Press Next."
    return Step(View(picture, "The class"), f"{advice} {left_out}".strip())


def _ending(found: Class, with_names: bool) -> Step:
    picture = podium(
        Picture("The podium", _title(found)), found.entries, with_names, WIDTH / 2, HEIGHT - 8
    )
    first = winners(found.entries).get(1, [])
    names = listed([entry.name for entry in first], most=5) if with_names else ""
    return Step(View(picture, "The podium"), f"Well played, {names or 'everyone'}!")


def _looks(games: Sequence[Looking]) -> list[Scene]:
    best = Looking(games[0].code)
    while not best.is_over:
        best.play(best.bot_move(Random(0), is_sharp=True))
    caption = (
        f"A binary search for each number takes {best.score} looks, if it remembers what it has "
        f"seen. Looking at every card takes {CARDS}."
    )
    others = {"binary search": best.score or 0}
    return [lambda: Step(View(chart(games, others), "The scores"), caption)]


def _distances(games: Sequence[Measuring]) -> list[Scene]:
    wrong = Counter(
        n for game in games for n, is_right in enumerate(game.are_right) if not is_right
    )
    caption = "No pair fooled anybody."
    for number, times in wrong.most_common(1):
        one, other = games[0].pairs[number]
        caption = f'"{one}" and "{other}" fooled {times} of you. '
        caption += f"They are {edit_distance(one, other)} edits apart."
    return [lambda: Step(View(chart(games, {}), "The scores"), caption)]


SCENES: dict[str, Callable[[Any], list[Scene]]] = {
    "guess": number_line.scenes,
    **dict.fromkeys(["ghost", "minimax", "spook"], move_tree.scenes),
    "journey": routes.scenes,
    "search": _looks,
    "distance": _distances,
}
