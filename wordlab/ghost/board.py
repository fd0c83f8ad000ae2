"""The Ghost widget."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from random import Random
from typing import Any

from wordlab.errors import BotFault, IllegalMove
from wordlab.ghost import reviewing, seats
from wordlab.ghost.bots import Bot
from wordlab.ghost.picture import Folding, MoveTree
from wordlab.ghost.rules import GHOST, Game
from wordlab.ghost.settings import Settings
from wordlab.phrases import shorten
from wordlab.ui.board import Board
from wordlab.ui.controls import switch
from wordlab.ui.panel import View
from wordlab.ui.word_chooser import WordChooser
from wordlab.words import WordSource


class GhostBoard(Board):
    def __init__(self, game: Game, bots: dict[str, Bot], verdicts: bool, seed: int | None) -> None:
        super().__init__("Ghost", "")
        self._rng = Random(seed)
        self._verdicts = switch("Show verdicts", verdicts)
        self._verdicts.observe(lambda _: self._attempt(self._fold), "value")
        self._add_to_header(self._verdicts)
        self._add_controls(
            [
                self._button("Hint", lambda: self._say(seats.hint(self.game))),
                self._button("Bot's reason", self._explain),
                self._button("Review", self._review),
            ]
        )
        self._attempt(lambda: self._start(game, bots))

    @property
    def game(self) -> Game:
        return self._history[-1]

    def _start(self, game: Game, bots: dict[str, Bot]) -> None:
        self._history, self._bots = [game], bots
        self._set_heading(game.tree.title, game.tree.rule)
        self._fold()
        self._bots_reply([], opening=self._anyone_human())

    def _fold(self) -> None:
        self._folding, self._reviewing = Folding(), False

    def _anyone_human(self) -> bool:
        return any(name not in self._bots for name in self.game.order)

    def _entered(self, text: str) -> None:
        game = self.game
        if game.current_player in self._bots and not game.winner:
            unplayed = ["That was not played: it was a bot's turn."] if text.strip() else []
            self._bots_reply(unplayed, opening=True)
        elif text.strip() or game.winner:
            self._bots_reply([self._play(text)])
        else:  # Enter alone is never a play, so it cannot lose the round.
            self._fold()
            self._say(self._whose_turn())

    def _play(self, move: str) -> str:
        before = self.game
        self._history.append(before.play(move))
        self._fold()
        return seats.report(before, self.game)

    def _bots_reply(self, news: list[str], opening: bool = False) -> None:
        """Bots move until a person is due. Between rounds they wait, so the ending is seen."""
        while (name := self.game.current_player) in self._bots and not self.game.winner:
            if not opening and not (self.game.fragment and self._anyone_human()):
                break
            try:
                news.append(self._play(seats.bot_move(self._bots[name], self.game, self._rng)))
            except BotFault as fault:
                raise BotFault(
                    f"{shorten(name)} {fault}. Mend it, then run the cell again."
                ) from None
            opening = False
        self._say(
            " ".join([*news[-3:], self._whose_turn()]).strip(), "good" if self.game.winner else ""
        )

    def _whose_turn(self) -> str:
        game, name = self.game, self.game.current_player
        if game.winner:
            return ""
        if name in self._bots:
            return f"Press Enter for {shorten(name)} to move."
        return (
            f"{shorten(name)} to move." if game.fragment else f"{shorten(name)} starts the round."
        )

    def _explain(self) -> None:
        for before, after in reversed(list(pairwise(self._history))):
            if bot := self._bots.get(before.current_player):
                made = after.fragments or (after.last_round.fragments if after.last_round else ())
                why = seats.reason(bot, before, before.tree.move_to(made[-1]))
                return self._say(f"{shorten(before.current_player)}: {why}")
        raise IllegalMove("No bot has moved yet.")

    def _review(self) -> None:
        self._say(reviewing.summary(self.game))
        self._folding, self._reviewing = Folding(), True

    def _clicked(self, node: str) -> None:
        self._folding = self._moves.clicks[node]

    def _undo(self) -> None:
        """Back to the last turn of a person, if there is one: a bot would only move again."""
        earlier = self._history[:-1]
        people = set(self.game.players) - set(self._bots)
        turns = [n for n, game in enumerate(earlier) if game.current_player in people or not people]
        if not turns:
            raise IllegalMove("There is nothing to undo.")
        del self._history[turns[-1] + 1 :]
        self._fold()
        self._say(f"Undone. {self._whose_turn()}")

    def _new_game(self) -> None:
        self._start(self._history[0], self._bots)

    def _settings(self) -> tuple[Iterable[Any], Callable[[], None]]:
        settings = Settings(self.game, self._bots, WordChooser(self, lambda: self.game.words))
        return settings.widgets, lambda: self._start(*settings.chosen())

    def _move_tree(self) -> MoveTree:
        game, finished = self.game, self.game.last_round
        players, fragments, branch_from = game.order, game.fragments, None
        # A finished round stays in sight until the next move, and comes back for a review.
        if finished and (self._reviewing or not fragments):
            players, fragments = finished.players, finished.fragments
            branch_from = sum(not game.tree.is_word(fragment) for fragment in fragments)
            if self._reviewing:
                mistake = reviewing.costliest_mistake(game)
                branch_from = len(mistake.fragment) if mistake else 0
        verdicts = self._verdicts.value or self._reviewing
        return MoveTree(
            game.tree, players, fragments, self._folding, verdicts=verdicts, branch_from=branch_from
        )

    def _view(self) -> View:
        game = self.game
        standings = []
        for name in game.players:
            pointer = "▸ " if name == game.current_player and not game.winner else ""
            record = " ".join(game.record(name).ljust(len(GHOST), "·"))
            standings.append((pointer + name, record if name in game.order else f"{GHOST}, out"))
        if game.winner:
            headline, prompt = f"{shorten(game.winner)} wins", "The match is over"
        else:
            headline = f"{game.fragment}_" if game.fragment else f"Round {sum(game.losses) + 1}"
            prompt = (
                "One letter" if game.variant == "ghost" or not game.fragment else "The new fragment"
            )
            prompt = "Press Enter" if game.current_player in self._bots else prompt
        self._moves = self._move_tree()
        return View(self._moves.picture, headline, standings, prompt)


def board(
    players: Iterable[seats.Player] = seats.DEFAULT_PLAYERS,
    words: WordSource = None,
    min_length: int = 3,
    variant: str = "ghost",
    *,
    on_invalid: str = "retry",
    verdicts: bool = True,
    seed: int | None = None,
) -> GhostBoard:
    """Play a match of Ghost. Among the players, a name is a person and a function is a bot."""
    names, bots = seats.seat(players)
    game = Game(names, words, min_length, variant, on_invalid=on_invalid)
    return GhostBoard(game, bots, verdicts, seed)
