"""A challenge on screen. It has no Undo and no hints, and a game that was begun is carried on."""

import anywidget
import traitlets

from wordlab.common.errors import Refusal
from wordlab.common.validation import one_of
from wordlab.exercises.challenges import lines
from wordlab.exercises.challenges.game import NEXT, Game
from wordlab.exercises.record import recorder
from wordlab.ui import static
from wordlab.ui.boards.controls import set_visible
from wordlab.ui.boards.panel import Panel, View
from wordlab.ui.pictures.picture import HEIGHT, WIDTH, Picture

SEND = "Copy your line, and paste it where your teacher says. Only your first counts."


class CopyLine(anywidget.AnyWidget):
    _esm = static.read("copy_line.js")
    text = traitlets.Unicode().tag(sync=True)


class Challenge(Panel):
    def __init__(self, kind: type[Game]) -> None:
        super().__init__(f"Challenge: {kind.title}", kind.rules)
        self._kind, self._name, self._is_stopped = kind, lines.read_name(recorder.learner), False
        self.game: Game | None = None
        self._line = CopyLine(_dom_classes=["wl-entry"])
        self._next = self._button("Next round", lambda: self._play(NEXT), "wl-main")
        self._stop = self._button("Time is up", self._finish)
        self._other = self._button("Change the code", self._ask_for_a_code)
        self._side.children += (self._line,)
        self._add_controls([self._next, self._stop])
        self._add_to_header(self._other)
        self._ask_for_a_code()
        begun = [key.split()[1] for key in recorder.challenges if key.startswith(f"{kind.name} ")]
        codes = [*begun, *filter(None, [recorder.class_code])]
        self._attempt(lambda: self._begin(codes[-1]) if codes else None)

    @property
    def line(self) -> str:
        """What the learner sends. It holds their name and their moves."""
        if not self.game:
            return ""
        return lines.line_of(lines.Entry(self._name or "No name", recorder.id[:4], self.game))

    @property
    def _is_ending(self) -> bool:
        return bool(self.game and (self._is_stopped or self.game.is_over))

    def _ask_for_a_code(self) -> None:
        self.game, self._is_stopped = None, False
        self._say("Type the class code that your teacher gives you, and press Enter.")

    def _begin(self, typed: str) -> None:
        code = lines.read_code(typed)
        parts = lines.parts_of(str(recorder.challenges.get(f"{self._kind.name} {code}")))
        earlier = parts and parts[:2] == [self._kind.name, code] and lines.replayed(parts)
        self.game = earlier.game if earlier else self._kind(code)
        self._live.reset_view()
        self._tell(self.game)

    def _entered(self, text: str) -> None:
        if not self.game:
            self._begin(text)
        elif self._is_ending and not self._name:
            self._name = lines.read_name(text)
            self._tell(self.game)
        elif not text.strip() and self.game.choices() != [NEXT]:
            raise Refusal("Type your move first, and then press Enter.")
        else:
            self._play(text)

    def _clicked(self, node: str) -> None:
        self._play(node)

    def _play(self, typed: str) -> None:
        if self.game:
            self.game.play(typed)
            self._is_stopped = False
            if not typed.strip():
                self._live.reset_view()
            self._tell(self.game)

    def _finish(self) -> None:
        if self.game:
            self._is_stopped = True
            self._tell(self.game)

    def _tell(self, game: Game) -> None:
        self._name = lines.read_name(recorder.learner) or self._name
        if game.turns:
            recorder.played(f"{game.name} {game.code}", self.line)
        ending = SEND if self._name else "Now type your name, and press Enter."
        said = "You have stopped." if self._is_stopped else game.message
        self._say(f"{said} {ending}" if self._is_ending else said, game.tone)

    def _view(self) -> View:
        if self.game:
            return self.game.view()
        picture = Picture("The game is dealt once you have typed the class code")
        picture.text(
            "wait",
            "Everyone with the\nsame class code gets\nthe same game.",
            WIDTH / 2,
            HEIGHT / 2,
            "centre",
            30,
        )
        return View(picture, "Class code?", (), "The class code")

    def _field_prompt(self) -> str:
        return "Your name" if self._is_ending and not self._name else super()._field_prompt()

    def _redraw(self) -> None:
        super()._redraw()
        game, has_line = self.game, self._is_ending and bool(self._name)
        self._header.children[0].value = self._title + (
            f"<small>Class code {game.code}</small>" if game else ""
        )
        self._line.text = self.line * has_line
        set_visible(self._line, has_line)
        set_visible(self._entry, not (has_line and game and game.is_over))
        set_visible(self._next, bool(game and not game.is_over and NEXT in game.choices()))
        set_visible(self._stop, bool(game) and not self._is_ending)
        set_visible(self._other, bool(game))


def challenge(game: str) -> Challenge:
    """A five-minute challenge: guess, ghost, minimax, journey, search, distance or spook.

    The learner types the class code, plays, and gets a line to send. `class_results` reads those.
    """
    return Challenge(lines.GAMES[one_of(game, lines.GAMES, "challenge")])
