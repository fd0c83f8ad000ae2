"""The settings that choose a word list: an embedded one, or an uploaded file."""

from collections.abc import Callable

import ipywidgets

from wordlab.errors import WordListError
from wordlab.phrases import count, shorten
from wordlab.ui.controls import UPLOAD_LIMIT, Upload, dropdown, row, switch
from wordlab.ui.panel import Panel
from wordlab.words import EMBEDDED, WordList
from wordlab.words.load import read_words, words_in_bytes

IN_PLAY = "the list in play"


class WordChooser:
    """Reading a file changes no game. The board asks for `words()` when it starts a new one."""

    def __init__(self, panel: Panel, in_play: Callable[[], WordList]) -> None:
        self._panel = panel
        self._in_play = in_play
        self._uploads: dict[str, WordList] = {}
        self._choice = dropdown("Word list", [IN_PLAY, *EMBEDDED], IN_PLAY)
        self._column = ipywidgets.Text(placeholder="Column, if not “word”")
        self._filter = switch("Apply the school filter", False)
        upload = Upload("Or upload a file", lambda *file: panel._attempt(lambda: self._read(*file)))
        self.widgets = [self._choice, upload, row([self._column, self._filter])]

    def words(self) -> WordList:
        name = self._choice.value
        source = self._in_play() if name == IN_PLAY else self._uploads.get(name, name)
        return read_words(source, school_filter=self._filter.value)

    def _read(self, name: str, content: bytes | None) -> None:
        if content is None:
            raise WordListError(
                f"An upload may be at most {UPLOAD_LIMIT // 10**6} MB. "
                "Give a larger file to load_words instead."
            )
        words = words_in_bytes(content, name, self._column.value.strip() or None)
        label = f"file: {shorten(name)}"
        self._uploads[label] = words
        self._choice.options = [IN_PLAY, *EMBEDDED, *self._uploads]
        self._choice.value = label
        found = f"Read {count(len(words), 'word')}."
        self._panel._say(" ".join([found, *words.notes, "Start a new game to use them."]), "good")
