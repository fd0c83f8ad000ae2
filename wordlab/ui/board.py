"""A panel for playing: it adds Undo, New game and a page of settings."""

from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets

from wordlab.ui.controls import classed, set_visible
from wordlab.ui.panel import Panel


class Board(Panel):
    """A subclass supplies `_undo`, `_new_game` and `_settings`, as well as a Panel's methods."""

    def __init__(self, title: str, help_line: str) -> None:
        super().__init__(title, help_line)
        self._settings_page: Any = None
        self._settings_button = self._button("Settings", self._toggle_settings)
        self._header.children += (
            self._button("Undo", self._undo),
            self._button("New game", self._new_game),
            self._settings_button,
        )

    def undo(self) -> None:
        """Do what the Undo button does."""
        self._attempt(self._undo)

    def new_game(self) -> None:
        """Do what the New game button does."""
        self._attempt(self._new_game)

    def _undo(self) -> None:
        raise NotImplementedError

    def _new_game(self) -> None:
        raise NotImplementedError

    def _settings(self) -> tuple[Iterable[Any], Callable[[], None]]:
        """The settings' widgets, and a function that starts a game with their values."""
        raise NotImplementedError

    def _toggle_settings(self) -> None:
        if self._settings_page is None:  # Built when first wanted, so that boards open quickly.
            widgets, apply = self._settings()

            def start() -> None:
                apply()
                self._show_settings(False)

            start_button = self._button("Start a new game with these", start, "wl-main")
            self._settings_page = classed(ipywidgets.VBox([*widgets, start_button]), "wl-settings")
            self._body.children += (self._settings_page,)
        self._show_settings(self._settings_button.description == "Settings")

    def _show_settings(self, showing: bool) -> None:
        if self._settings_page is not None:
            set_visible(self._settings_page, showing)
            set_visible(self._live, not showing)
            self._settings_button.description = "Back to the game" if showing else "Settings"
