"""From a pasted chat to every step of the class's picture, for the slowest of the games."""

from collections.abc import Iterator
from time import perf_counter

from benchmarks.measure import Row, in_new_process
from wordlab.exercises import class_results
from wordlab.exercises.challenges.gathering import sample_class
from wordlab.exercises.challenges.lines import GAMES


def milliseconds(chat: str) -> float:
    class_results()  # The empty board is on the projector before anything is pasted.
    start = perf_counter()
    board = class_results(chat)
    while True:
        position = board.position
        board.go_to(position + 1)
        if board.position == position:
            return 1000 * (perf_counter() - start)


def rows() -> Iterator[Row]:
    small, large = (
        max(in_new_process(milliseconds, sample_class(game, size)) for game in GAMES)
        for size in (35, 300)
    )
    yield Row("a challenge of 35 learners, every step, beside 1 s", 1000, small, 1, True)
    yield Row("the same for 300, beside 35", small, large, 11, True)
