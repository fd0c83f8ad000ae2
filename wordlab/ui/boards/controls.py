"""The small widgets that boards are made of."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import Any, cast

import anywidget
import ipywidgets
import traitlets

from wordlab.ui import static

UPLOAD_LIMIT = 9_000_000  # Jupyter's server drops the connection at a 10 MB message.


class Status(anywidget.AnyWidget):
    """Every board has one, so it also brings their style, and guards their keys and presses."""

    _esm = static.read("keyboard.js", "presses.js", "status.js")
    _css = static.read("board.css", "states.css")
    message = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(_dom_classes=["wl-status"])
        self.on_msg(lambda status, _ping, _buffers: status.send("pong"))  # See status.js.

    def working(self) -> AbstractContextManager[None]:
        """Send the message once, when the block ends. Till it comes the browser says "Working…"."""
        return cast(AbstractContextManager[None], self.hold_sync())

    def say(self, text: str, tone: str = "") -> None:
        # Numbered, so that a repeated message is announced again.
        self.message = {"text": text, "tone": tone, "number": self.message.get("number", 0) + 1}


class Entry(anywidget.AnyWidget):
    _esm = static.read("entry.js")
    prompt = traitlets.Unicode().tag(sync=True)
    sends_drafts = traitlets.Bool().tag(sync=True)

    def __init__(self, prompt: str, on_enter: Callable[[str], None]) -> None:
        super().__init__(prompt=prompt)
        self.add_class("wl-entry")
        self._listen_for("text", on_enter)

    def on_draft(self, action: Callable[[str], None]) -> None:
        """`action` gets what has been typed so far, before Enter is pressed."""
        self.sends_drafts = True
        self._listen_for("draft", action)

    def _listen_for(self, kind: str, action: Callable[[str], None]) -> None:
        def receive(_widget: Any, message: dict[str, str], _buffers: Any) -> None:
            if kind in message:
                action(message[kind])

        self.on_msg(receive)


class Upload(anywidget.AnyWidget):
    """`on_file` gets the file's name, and its bytes or None if it is over the limit."""

    _esm = static.read("upload.js")
    label = traitlets.Unicode().tag(sync=True)
    limit = traitlets.Int(UPLOAD_LIMIT).tag(sync=True)
    value = traitlets.Int()  # How many files have come, so that each counts as a changed setting.

    def __init__(self, label: str, on_file: Callable[[str, bytes | None], None]) -> None:
        super().__init__(label=label)
        self.add_class("wl-upload")

        def receive(_widget: Any, message: dict[str, Any], buffers: list[memoryview]) -> None:
            self.value += 1
            on_file(message["name"], None if message["size"] > self.limit else b"".join(buffers))

        self.on_msg(receive)


class Download(anywidget.AnyWidget):
    """A link that hands `text` to the viewer's own device, as a file."""

    _esm = static.read("download.js")
    name = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)

    def __init__(self, name: str, text: str) -> None:
        super().__init__(name=name, text=text, _dom_classes=["wl-download"])


def classed(widget: Any, *names: str) -> Any:
    for name in names:
        widget.add_class(name)
    return widget


def row(widgets: Iterable[Any]) -> Any:
    return ipywidgets.HBox(list(widgets), _dom_classes=["wl-row"])


def pairs(widgets: Iterable[Any]) -> Any:
    """Two to a line, so that a long page still fits the window."""
    return classed(row(widgets), "wl-pairs")


def dropdown(label: str, options: Any, value: Any) -> Any:
    return ipywidgets.Dropdown(description=label, options=options, value=value)


def switch(label: str, value: bool) -> Any:
    return ipywidgets.Checkbox(value, description=label, indent=False)


def set_visible(widget: Any, visible: bool) -> None:
    # Not None, which the site's kernel drops from a message.
    widget.layout.display = "" if visible else "none"
