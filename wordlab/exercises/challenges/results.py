"""The teacher's stepper through a class's games, with a place to paste their lines."""

import ipywidgets

from wordlab.common.errors import Refusal
from wordlab.exercises.challenges.gathering import Class, class_in, sample_class
from wordlab.exercises.challenges.lines import GAMES, read_code
from wordlab.exercises.challenges.story import poster_of, story_of
from wordlab.ui.boards.controls import classed, switch
from wordlab.ui.boards.panel import View
from wordlab.ui.boards.stepper import Step, Stepper
from wordlab.ui.pictures.picture import HEIGHT, WIDTH, Picture

HELP = "Step with Next and Back, the arrow keys or a clicker."
PASTE = "Paste the chat or the spreadsheet's column into the box. Or try a sample class of bots."


class ClassResults(Stepper):
    def __init__(self, text: str, code: str, with_names: bool) -> None:
        super().__init__("The class", 0, _waiting)
        self._set_heading("The whole class", HELP)
        self._code, self._text = code, text
        self.found: Class | None = None
        self._hide = switch("Hide names", not with_names)
        self._hide.observe(lambda _: self._attempt(lambda: self._tell(self.position)), "value")
        samples = {"A sample class…": ""} | {f"Bots: {GAMES[n].title}": n for n in GAMES}
        self._samples = ipywidgets.Dropdown(options=samples, tooltip="A sample class of bots")
        self._samples.observe(lambda _: self._attempt(self._rehearse), "value")
        self._paste = classed(
            ipywidgets.Textarea(placeholder="Paste their lines here", rows=1), "wl-paste"
        )
        self._paste.observe(lambda _: self._attempt(self._pasted), "value")
        self._side.children += (self._paste,)
        classed(self, "wl-class")
        buttons = [self._button("New class", self._forget), self._button("Poster", self._poster)]
        for widget in (*buttons, self._samples, self._hide):
            self._add_to_header(widget)
        if text.strip():
            self._show(class_in(text, code))
        self._redraw()

    def _pasted(self) -> None:
        """The box is emptied, so the class never sees the chat. A later paste adds latecomers."""
        if text := self._paste.value:
            self._paste.value = ""
            class_in(text, self._code)  # This refuses a paste that has nobody's line in it.
            both = f"{self._text}\n{text}".strip()
            found = class_in(both, self._code)
            self._samples.value = ""
            self._text = both
            self._show(found)

    def _rehearse(self) -> None:
        """What was pasted is kept meanwhile."""
        if self._samples.value:
            self._show(class_in(sample_class(self._samples.value)))
        elif self._text:
            self._show(class_in(self._text, self._code))
        else:
            self._forget()

    def _forget(self) -> None:
        self.found, self._text, self._samples.value = None, "", ""
        self._begin(0, _waiting)

    def _show(self, found: Class) -> None:
        self.found = found
        self._tell(0)

    def _tell(self, position: int) -> None:
        if self.found:
            scenes = story_of(self.found, not self._hide.value)
            self._begin(len(scenes) - 1, lambda number: scenes[number]())
            self._go(position)

    def _go(self, wanted: int) -> None:
        super()._go(wanted)
        self._live.reset_view()

    def _poster(self) -> None:
        if not self.found:
            raise Refusal(PASTE)
        self._step = Step(View(poster_of(self.found, not self._hide.value), "The poster"), "")
        self._live.reset_view()
        self._say("Press Keep, under the picture, to save it for printing.")


def _waiting(_position: int) -> Step:
    picture = Picture("No lines have been pasted yet")
    text = "1. Give the class a code.\n\n2. They play the challenge.\n\n3. Each sends you a line."
    picture.text("how", text, WIDTH / 2, HEIGHT / 2, "centre", 30)
    return Step(View(picture, "No lines yet"), PASTE)


def class_results(text: str = "", *, code: object = None, names: bool = True) -> ClassResults:
    """Everyone's play in one picture, from any text that holds the lines of a `challenge`.

    With no `code`, the commonest class code in the text counts. `names=False` hides the names.
    """
    if not isinstance(text, str):
        raise Refusal("Give class_results the lines as one text, between triple quotes.")
    return ClassResults(text, "" if code is None else read_code(code), names)
