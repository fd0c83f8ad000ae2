"""A picture that a cell shows by itself, with no board around it."""

from typing import Any, Protocol

from wordlab.ui.composite import CompositeWidget
from wordlab.ui.pictures.live_view import LiveView


class Drawable(Protocol):
    """What this needs of a Picture."""

    def data(self) -> dict[str, Any]: ...
    def after_click(self, node: str) -> "Drawable": ...
    def _repr_html_(self) -> str: ...


class PictureWidget(CompositeWidget):
    """Live, so that it follows the theme, and can be zoomed, clicked and kept."""

    def __init__(self, picture: Drawable) -> None:
        self._live = LiveView(self.click)
        self._live.add_class("wl-alone")
        super().__init__([self._live])
        self._show(picture)

    def click(self, node: str) -> None:
        self._show(self.picture.after_click(node))

    def _show(self, picture: Drawable) -> None:
        self.picture = picture
        self._live.show(picture.data())

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        still = {"text/plain": repr(self.picture), "text/html": self.picture._repr_html_()}
        return super()._repr_mimebundle_(**options) | still
