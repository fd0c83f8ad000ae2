"""A class's tournament, beside the same games played one by one."""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat

from benchmarks.measure import Row
from wordlab.classroom.handins.definitions import load
from wordlab.classroom.handins.reading import read_class
from wordlab.classroom.tournament import results
from wordlab.classroom.tournament.playing import play_class
from wordlab.course.copies import lessons
from wordlab.ghost.contest.bots import COMMON_FIRST, LADDER
from wordlab.ghost.contest.league import DEALS, play_league
from wordlab.ghost.contest.referee import Entrant

LEARNERS, DEALS_TIMED = 30, 2
SEARCH = "guided_wins(move, game, memo)"
CHANGES = [
    (SEARCH, "pruned_wins(move, game)"),
    (SEARCH, "memo_wins(move, game, memo)"),
    (f"if {SEARCH}", f"game.plan(best_hope(game.moves(), memo))\n        if {SEARCH}"),
    (f"if {SEARCH}", f"game.plan(move)\n        if {SEARCH}"),
    (SEARCH, SEARCH),
]


def write_class(folder: Path) -> None:
    """Finished notebooks. Each has its own order of letters, so no two bots play alike."""
    for number in range(LEARNERS):
        rng = Random(number)
        order = "".join(sorted(COMMON_FIRST, key=lambda c: COMMON_FIRST.index(c) + rng.gauss(0, 4)))
        notebook = nbformat.reads(lessons(solutions=True)["08_ghost_project.ipynb"].decode(), 4)
        for cell in notebook.cells:
            cell.source = cell.source.replace(COMMON_FIRST, order)
            cell.source = cell.source.replace(*CHANGES[number % len(CHANGES)])
            cell.metadata.pop("tags", None)
        nbformat.write(notebook, folder / f"Learner {number + 1}.ipynb")


def one_by_one(folder: Path) -> float:
    """In one process, with no move shared between games. A few deals stand for them all."""
    players = {name: Entrant(bot) for name, bot in LADDER.items()}
    for learner in read_class(folder).learners:
        players[learner.name] = Entrant(
            load(learner.works[0], ["contest_bot"]).names["contest_bot"]
        )
    began = perf_counter()
    for pair in combinations(players, 2):
        play_league(players, [pair], "one by one", DEALS_TIMED)
    return (perf_counter() - began) * DEALS / DEALS_TIMED


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        write_class(folder := Path(name))
        began = perf_counter()
        played = play_class(folder)
        results.page(played)
        ours = perf_counter() - began
        assert len(results.standings(played)) == LEARNERS + len(LADDER), played.notes
        assert not played.league.forfeits(), played.notes
        yield Row(f"a tournament of {LEARNERS} hand-ins", one_by_one(folder), ours, 3, unit="s")
