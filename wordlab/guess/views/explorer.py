"""Two ways to study a guesser: step through one game, or see all its games as a tree."""

from functools import partial

from wordlab.common.algorithms import title_of
from wordlab.common.errors import BotFault
from wordlab.common.phrases import count, name_of
from wordlab.guess import decision_tree
from wordlab.guess.bots import Guesser, WholeSearch, binary
from wordlab.guess.referee import BUDGET, play_out
from wordlab.guess.rules import Game, read_number
from wordlab.guess.search import bound
from wordlab.guess.views import tree_picture
from wordlab.guess.views.pictures import intervals, span
from wordlab.running.limit import guarded, limited
from wordlab.ui.boards.panel import Panel, View
from wordlab.ui.boards.stepper import Step, Stepper
from wordlab.ui.pictures.picture import Picture

STEPS_BEFORE_A_FAULT = 30


def _secret(secret: int | None, maximum: int) -> int:
    return read_number(max(1, maximum * 2 // 3) if secret is None else secret, maximum, "secret")


def watch(guesser: Guesser = binary, *, secret: int | None = None, maximum: int = 100) -> Stepper:
    """Step through one game, beside the values of low, high and the guess."""
    maximum = Game(maximum).maximum
    secret = _secret(secret, maximum)
    outcome = play_out(guesser, secret, maximum)
    turns = outcome.game.turns[: STEPS_BEFORE_A_FAULT if outcome.problem else None]
    games = [Game(maximum)]
    for turn in turns:
        games.append(games[-1].answer(turn.guess, turn.reply))

    def step_at(position: int) -> Step:
        game = games[position]
        guess = turns[position].guess if position < len(turns) else None
        values: dict[str, object] = {"low": game.low, "high": game.high, "guess": guess}
        if guess and isinstance(guesser, WholeSearch):
            # A faulty search's own low and high differ from the true ones, and show the fault.
            own = limited(lambda: guesser.next_question(game))[1]
            values |= {name: own[name] for name in ("low", "high") if name in own}
        facts = [(name, f"{n:,}") for name, n in values.items() if isinstance(n, int)]
        heard = f"{game.last.guess:,}? {game.last.reply.capitalize()}. " if game.last else ""
        if game.found:
            caption = f"{heard}Found in {count(game.tries, 'try', 'tries')}."
        elif guess:
            caption = f"{heard}Now {span(game.low, game.high)} can be the number."
        else:
            caption = outcome.problem
        return Step(
            View(
                intervals(game, guess, ended=guess is None and position > 0),
                f"Secret: {secret:,}",
                facts,
            ),
            caption,
        )

    return Stepper(f"Watch {title_of(guesser)}", len(turns), step_at)


class TreeExplorer(Panel):
    def __init__(self, guesser: Guesser, secret: int, maximum: int) -> None:
        super().__init__(
            f"Decision tree of {title_of(guesser)}",
            "Each node is a guess. Type a secret to see its path, or click a node to zoom in.",
        )
        self._guesser, self._secret, self._whole = guesser, secret, Game(maximum)
        self._root: decision_tree.Branch | None = None
        self._add_controls([self._button("Whole tree", lambda: self._grow(self._whole))])
        self._attempt(lambda: self._grow(self._whole))

    def _grow(self, start: Game) -> None:
        name = name_of(self._guesser)
        outcome = play_out(self._guesser, self._secret, start.maximum)
        try:
            grow = partial(decision_tree.grow, self._guesser, start, self._secret)
            self._root = guarded(self._guesser, grow, BUDGET)
        except BotFault as fault:
            raise BotFault(outcome.problem or f"{name} {fault}.") from None
        self._live.reset_view()
        tries = count(outcome.game.tries, "guess", "guesses")
        self._say(outcome.problem or f"{name} finds {self._secret:,} in {tries}.")

    def _entered(self, text: str) -> None:
        self._secret = read_number(text, self._whole.maximum, "secret")
        self._grow(self._whole)

    def _clicked(self, node: str) -> None:
        if self._root:
            self._grow(next(b.game for b in self._root.in_order() if b.name == node))

    def _view(self) -> View:
        headline = f"Secret: {self._secret:,}"
        if self._root is None:
            return View(Picture("No tree"), headline, prompt="A secret")
        branches = list(self._root.in_order())
        deepest = max(branch.game.tries + 1 for branch in branches)
        folded = any(branch.guess is None for branch in branches)
        facts = [
            ("Showing", span(self._root.game.low, self._root.game.high)),
            ("Deepest guess", f"{deepest:,}" + (" or more" if folded else "")),
            ("Best possible", str(bound(self._whole.maximum))),
        ]
        return View(tree_picture.draw(self._root, self._secret), headline, facts, "A secret")


def tree(guesser: Guesser = binary, *, secret: int | None = None, maximum: int = 100) -> Panel:
    """The guesser's whole decision tree, with the path to one secret marked."""
    maximum = Game(maximum).maximum
    return TreeExplorer(guesser, _secret(secret, maximum), maximum)
