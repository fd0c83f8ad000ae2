"""Holds every reader to one rule: no column is lost, or read as words, without a word said."""

import re
from collections import defaultdict

from wordlab.common.phrases import listed
from wordlab.words.labels import COLUMN_NAME
from wordlab.words.markup import entry_of, unmarked
from wordlab.words.reading import Option, Reading, shown
from wordlab.words.shapes import cells_of, has_repeats, is_single, sample, share
from wordlab.words.wordlist import tidy

BULLET = re.compile(r"^\S\t")  # As Word writes one.
EVERY_CELL = Option("layout", "rows", "every cell")


def audit(reading: Reading, is_given: bool) -> None:
    """It compares the lines as they were typed with what was taken, whatever took it."""
    taken = defaultdict(set)
    places = sample(list(dict.fromkeys(reading.places)))
    wanted = set(places)
    for place, entry in zip(reading.places, reading.entries, strict=True):
        if place in wanted:
            taken[place].add(tidy(entry))
    rows = {place: _cells_in(reading, reading.lines[place]) for place in places}
    if not is_given and not reading.question:
        _labels_read(reading, rows, taken)
    unread: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for place, cells in rows.items():
        for number, cell in enumerate(cells):
            if (words := _words_in(cell)) and taken[place].isdisjoint(words):
                unread[number][place] = cell
    above = reading.lines[max(0, min(places, default=0) - 5) : min(places, default=0)]
    names = next((cells for line in above[::-1] if (cells := _cells_in(reading, line))[1:]), [])
    for number, column in sorted(unread.items()):
        _column_left_out(reading, "".join(names[number : number + 1]), column, is_given)


def _column_left_out(reading: Reading, name: str, cells: dict[int, str], is_given: bool) -> None:
    if is_given or COLUMN_NAME.fullmatch(name.strip("*:")):
        return  # The teacher has said what it is, with an option or with its heading.
    examples = listed(map(shown, dict.fromkeys(cells.values())), most=3)
    are_words = share(all(map(is_single, cells_of(cell))) for cell in cells.values()) > 0.5
    are_words &= not has_repeats([[cell] for cell in cells.values()])  # As noun, verb, noun has.
    if are_words and not reading.question:
        question = f"There may be more words to play, such as {examples}: see {{}}."
        reading.ask(list(cells)[:1], question, [EVERY_CELL, *reading.options, _layout("first")])
    elif not are_words and reading.unit == "row":
        reading.notes.append(f"Left out the column with {examples}.")


def _labels_read(reading: Reading, rows: dict[int, list[str]], taken: dict[int, set[str]]) -> None:
    """A column with capitals, beside words with none, may be the days or the topics."""
    read = {p: [c for c in cells if tidy(c) in taken[p]] for p, cells in rows.items()}
    labelled = [p for p, c in read.items() if c[1:] and c[0].istitle() and "".join(c[1:]).islower()]
    if len(labelled) > max(1, len(rows) / 2):
        question = "The first cell of each row may be a label, and no word to play: see {}."
        reading.ask(labelled, question, [EVERY_CELL, *reading.options])


def _cells_in(reading: Reading, line: str) -> list[str]:
    is_table = reading.unit == "row"
    cells = (line if is_table else BULLET.sub("", line))[:2000].split(" | " if is_table else "\t")
    return unmarked([cell.strip() for cell in cells]) if cells[1:] else []


def _words_in(cell: str) -> set[str]:
    pieces = (tidy(entry_of(each)) for part in cells_of(cell) for each in [part, *part.split()])
    return {piece.strip(":") for piece in [tidy(entry_of(cell)), *pieces] if piece[:1].isalpha()}


def _layout(name: str) -> Option:
    return Option("layout", name, "the first word of each line")
