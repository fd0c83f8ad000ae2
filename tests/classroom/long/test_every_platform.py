"""`mark` and `tournament` together, on each platform's download of the real lesson 8."""

import nbformat
import pytest

from tests.classroom.handing_in import write, zipped
from tests.classroom.platforms import ARRANGEMENTS, Attempt, download
from tests.our_course import COURSE, copy
from wordlab.classroom.commands import mark_class, play_class

pytestmark = pytest.mark.long

LESSON = COURSE[7]


def lesson(name, **bodies):
    notebook = nbformat.from_dict(copy(8, key=True))
    notebook.metadata.wordlab.learner = name
    for cell in notebook.cells:
        if (exercise := cell.id.removesuffix("-answer")) in bodies:
            cell.source = f"def {exercise}(game, rng):\n    {bodies[exercise]}"
    return nbformat.writes(notebook).encode()


def games_against_a_sample(played):
    pairs = [{name, "guessing (sample)"} for name in ("Ada Lovelace", "Bo Chen")]
    return {(g.players, g.deal): g.piles for g in played.league.games if {*g.players} in pairs}


@pytest.fixture(scope="module")
def games_of_the_solution(tmp_path_factory):
    """What those two play when each has handed in the solution, and nothing else."""
    hand_ins = {f"{name}/{LESSON.name}": lesson(name) for name in ("Ada Lovelace", "Bo Chen")}
    folder = write(tmp_path_factory.mktemp("solutions"), hand_ins)
    return games_against_a_sample(play_class(folder, deals=2))


@pytest.mark.parametrize("arrangement", ARRANGEMENTS)
def test_the_work_that_is_marked_is_the_work_that_plays(
    tmp_path, arrangement, games_of_the_solution
):
    poor, unfinished = {"contest_bot": "return game.moves()[0]"}, {"contest_bot": "memo = {}"}
    copies = {"Ada Lovelace": [poor, {}], "Bo Chen": [{}, poor], "Cy Young": [unfinished]}
    contents = {
        Attempt(name, person, 8, LESSON.path.stem, number): lesson(name, **bodies)
        for person, name in enumerate(copies)
        for number, bodies in enumerate(copies[name])
    }
    write(
        tmp_path, {"in.zip": zipped(download(arrangement, contents)), "list.txt": "\n".join(copies)}
    )
    book = mark_class(tmp_path / "in.zip", 120, class_list=tmp_path / "list.txt")
    lost = {row.learner.name: len(row.core) - row.passed(row.core) for row in book.rows}
    assert lost == {"Ada Lovelace": 0, "Bo Chen": 0, "Cy Young": 1}

    played = play_class(tmp_path / "in.zip", deals=2, class_list=tmp_path / "list.txt")
    assert games_against_a_sample(played) == games_of_the_solution != {}
    assert any(n.startswith("Cy Young") and "so first_bot played" in n for n in played.notes)
