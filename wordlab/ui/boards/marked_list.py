"""Shows a reading that is in doubt, for the teacher to correct."""

import anywidget
import traitlets

from wordlab.ui import static
from wordlab.ui.boards.controls import set_visible
from wordlab.ui.marked_lines import MarkedLine, lines_left_out, marked_lines
from wordlab.words.reading import Reading


class MarkedList(anywidget.AnyWidget):
    _esm = static.read("marked_list.js")
    _css = static.read("marked_list.css")
    lines: traitlets.List[MarkedLine] = traitlets.List().tag(sync=True)
    rest = traitlets.Unicode().tag(sync=True)
    value = traitlets.Dict().tag(sync=True)  # Each word that was tapped, and whether it is now in.

    def __init__(self) -> None:
        super().__init__(_dom_classes=["wl-marked-list"])
        self.hide()

    def show(self, reading: Reading) -> None:
        """Words that were tapped stay as they are, until `value` is emptied."""
        with self.hold_sync():
            self.rest, self.lines = lines_left_out(reading), marked_lines(reading)
        set_visible(self, True)

    def hide(self) -> None:
        self.lines = []
        set_visible(self, False)

    def corrected(self, reading: Reading) -> Reading:
        """A word that was tapped in counts only while the list still has it."""
        typed = {piece.word for line in marked_lines(reading) for piece in line.pieces}
        tapped = typed.intersection(self.value)
        words = [word for word in {*reading.words, *tapped} if self.value.get(word, True)]
        return Reading([], how="as you marked them", words=words)
