"""A list's lines, and the style that most share. A line that departs from it is in doubt."""

import re
from collections import Counter
from statistics import mode

from wordlab.words.markup import MARKER, is_plain, unmarked
from wordlab.words.shapes import Line, Shape, is_single, reads_as_prose, share, small_words

HYPHENED = re.compile(r"^([^\W\d]+)-(?=\w|$)")


class Page:
    def __init__(self, lines: list[str]) -> None:
        self.typed, self.bare = lines, unmarked(lines)
        self.filled = [place for place, line in enumerate(self.bare) if line]
        top = [self.bare[place] for place in self.filled[:100]]
        hyphened = [line for line in top if HYPHENED.match(line)]
        if 2 * len(hyphened) > len(top) and sum(" " in line for line in hyphened) > 1:
            self.bare = [HYPHENED.sub(r"\1 - ", line) for line in self.bare]  # cat-a small pet

    def line(self, place: int) -> Line:
        start = self.typed[place].lstrip()
        marker = ("number" if start[0].isdigit() else "bullet") if MARKER.match(start) else ""
        return Line(self.bare[place], place, marker, len(self.typed[place]) - len(start))

    def is_blank(self, place: int) -> bool:
        return not (0 <= place < len(self.bare) and self.bare[place])

    def stands_alone(self, line: Line) -> bool:
        return self.is_blank(line.place - 1) and self.is_blank(line.place + 1)


class Style:
    def __init__(self, page: Page, lines: list[Line]) -> None:
        votes: Counter[Shape] = Counter()
        for line in lines:
            votes[line.shape] += _say(line)
        self.shape = max(Shape, key=votes.__getitem__)
        upwards = [line for line in lines[::-1] if line.shape is self.shape]
        self.mark = mode(line.mark for line in sorted(upwards, key=_say, reverse=True))
        alike = [line for line in lines if self.fits(line)]
        self.lines = usual = [line for line in alike if not line.is_remark] or alike
        self.case = mode(line.case for line in upwards)  # Bottom up, so a title loses a tie.
        self.marker = mode(line.marker for line in upwards)
        self.indent = mode(line.indent for line in usual)
        self.width = mode(line.width for line in usual)
        self.is_even = share(line.width == self.width for line in usual[:-1] or usual) > 0.6
        self.is_spread_out = share(map(page.stands_alone, usual)) > 0.5
        self.is_prose = reads_as_prose([line.rest or line.text for line in usual])
        self.names_parts = share(line.names_a_part for line in usual) >= 0.5
        self.lists_words = share(line.lists_words for line in usual) > 0.6

    def fits(self, line: Line) -> bool:
        return (line.shape, line.mark) == (self.shape, self.mark)


def _say(line: Line) -> int:
    """A line has less say in its list's style the more it looks like a title or an instruction."""
    if line.marker or (line.lists_words and not line.is_remark):
        return 10
    if (line.names_a_part or line.is_remark) and not line.rest.partition(" ")[2][:1].isalpha():
        return 1
    if (line.shape is Shape.SPACED and line.width < 3) or (
        small_words(line.text) and not is_single(line.head)
    ):
        return 4
    is_code = line.shape is Shape.WORD and not is_plain(line.text)  # Such as a web address.
    return 4 if is_code or (line.is_capital and not (line.rest and is_single(line.head))) else 10
