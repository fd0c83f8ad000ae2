"""The settings that choose a word list: an embedded one, an uploaded file or pasted words."""

from collections.abc import Callable

import ipywidgets

from wordlab.common.errors import WordListError
from wordlab.common.phrases import shorten
from wordlab.ui.boards.controls import (
    UPLOAD_LIMIT,
    Upload,
    classed,
    dropdown,
    row,
    set_visible,
    switch,
)
from wordlab.ui.boards.marked_list import MarkedList
from wordlab.ui.boards.panel import Panel
from wordlab.words import EMBEDDED, WordList
from wordlab.words.layouts import LAYOUTS
from wordlab.words.load import read_list, read_words, summary, word_list
from wordlab.words.reading import Reading

IN_PLAY = "the list in play"
PASTED = "pasted words"
ANY_LAYOUT = "work it out"
CONFIRM = "Use the words in boxes"
CHECK = f'Tap a word to put it in or take it out, or pick a layout. Then press "{CONFIRM}".'
Source = tuple[bytes, str, str | None, str | None]  # Content, name, column and layout.


class Unconfirmed(WordListError):
    """A question while the list is being chosen, and a refusal if a game is to start."""


class WordChooser:
    """Choosing changes no game. The board asks for `words()` when it starts a new one.

    Files and pasted words are kept as they came, and read with the column and layout on show.
    A reading that is not certain must be confirmed.
    """

    def __init__(self, panel: Panel, in_play: Callable[[], WordList]) -> None:
        self._panel = panel
        self._in_play = in_play
        self._own: dict[str, tuple[bytes, str]] = {}  # The content and name of each choice.
        self._settled: dict[Source, WordList] = {}
        self._in_doubt: tuple[Source, Reading] | None = None
        self._marked = MarkedList()
        self._tapped_in: tuple[str | None, ...] = ()
        self._confirm = panel._button(CONFIRM, self._confirmed, "wl-main")
        set_visible(self._confirm, False)
        self._choice = dropdown("Word list", [IN_PLAY, *EMBEDDED], IN_PLAY)
        upload = Upload("Or upload a file", self._uploaded)
        self._paste = ipywidgets.Textarea(
            description="Or paste words", placeholder="cat, cot, dog", rows=2
        )
        layouts = {f"{name}: {gives}": name for name, gives in LAYOUTS.items()}
        self._layout = dropdown("Layout", {ANY_LAYOUT: "", **layouts}, "")
        self._column = ipywidgets.Text(placeholder="Column, if not “word”", continuous_update=False)
        self._filter = switch("School filter", False)
        # Side by side, however long their options are, so that the page needs no scrolling.
        self._layout.layout.flex = "1.65 1 0"
        for setting in (self._choice, self._layout, self._column):
            setting.layout.min_width = "0"
        rows = [row([self._choice, self._filter]), upload, self._paste]
        rows = [self._marked, *rows, row([self._layout, self._column]), self._confirm]
        self.widgets = [classed(each, "wl-chooser") for each in rows]
        self._paste.observe(lambda _: self._pasted(), "value")
        for setting in (self._choice, self._layout, self._column, self._filter):
            setting.observe(self._changed, "value")

    def words(self) -> WordList:
        """The list that the settings show. Its `name` is short enough for a board."""
        choice = self._choice.value
        if choice in self._own:
            source = self._own_words(*self._own[choice])
        else:
            self._ask(None)
            source = self._in_play() if choice == IN_PLAY else choice
        return read_words(source, school_filter=self._filter.value)

    def _own_words(self, content: bytes, name: str) -> WordList:
        source = content, name, self._column.value.strip() or None, self._layout.value or None
        if not (self._in_doubt and self._in_doubt[0] == source):
            self._ask(None)
            if source not in self._settled:
                reading = read_list(*source)
                if self._tapped_in != source[1:]:  # Only an edit of the same list keeps its taps.
                    self._marked.value, self._tapped_in = {}, source[1:]
                if reading.is_certain and not self._marked.value:
                    self._settled = {source: word_list(reading, name)}
                else:
                    self._ask((source, reading))
        if self._in_doubt:
            raise Unconfirmed(f"{self._in_doubt[1].question or 'Are these your words?'} {CHECK}")
        return self._settled[source]

    def _ask(self, in_doubt: tuple[Source, Reading] | None) -> None:
        self._in_doubt = in_doubt
        set_visible(self._confirm, bool(in_doubt))
        if in_doubt:
            self._marked.show(in_doubt[1])
        else:
            self._marked.hide()

    def _confirmed(self) -> None:
        if self._in_doubt:  # Not on the second click of a double-click.
            source, reading = self._in_doubt
            self._settled = {source: word_list(self._marked.corrected(reading), source[1])}
            self._ask(None)
            self._report(tone="")

    def _uploaded(self, name: str, content: bytes | None) -> None:
        def keep() -> None:
            if content is None:
                raise WordListError(
                    f"An upload may be at most {UPLOAD_LIMIT // 10**6} MB. "
                    "Give a larger file to load_words instead."
                )
            # It is kept even if it is refused, since a column or a layout may be all it needs.
            self._own[f"file: {name}"], self._tapped_in = (content, name), ()
            self._choose(f"file: {name}")

        self._panel._attempt(keep)

    def _pasted(self) -> None:
        if self._paste.value.strip():
            self._own[PASTED] = self._paste.value.encode(errors="replace"), PASTED
            choice = PASTED
        else:
            self._own.pop(PASTED, None)
            self._tapped_in, self._settled = (), {}
            choice = IN_PLAY if self._choice.value == PASTED else self._choice.value
        self._panel._attempt(lambda: self._choose(choice))

    def _choose(self, choice: str) -> None:
        # New options select the first one on the way, which is no choice of the player's.
        self._choice.unobserve(self._changed, "value")
        self._choice.options = [
            (shorten(each, 40), each) for each in (IN_PLAY, *EMBEDDED, *self._own)
        ]
        self._choice.value = choice
        self._choice.observe(self._changed, "value")
        self._report()

    def _changed(self, _change: object) -> None:
        self._panel._attempt(self._report)

    def _report(self, tone: str = "good") -> None:
        try:
            words = self.words()
        except Unconfirmed as question:
            return self._panel._say(str(question))
        told = [summary(words), *words.notes, "Start a new game to use them."]
        return self._panel._say(" ".join(told), tone)
