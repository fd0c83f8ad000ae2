"""The view's part in the kernel. It outlives the page, so a reload finds its games again."""

from types import ModuleType
from typing import Any

import comm

from wordlab.common.kernel import request_metadata, shell
from wordlab.exercises.record import recorder

MISSING = object()
Names = dict[str, Any]

_shown: dict[str, Any] = {}  # What the view last showed for each cell. Only the view reads it.
_before: Names = {}  # The notebook's names, as the answer that is running found them.
_changes: dict[str, dict[str, tuple[Any, Any]]] = {}  # By answer and name: the old value, the new.


def connect() -> None:
    """The view calls this whenever it opens."""
    channel = comm.create_comm(target_name="wordlab.view", data=_shown)
    channel.on_msg(lambda message: _hear(message["content"]["data"]))
    recorder.send = channel.send
    events = shell().events
    if _undo_last_run not in events.callbacks["pre_run_cell"]:
        events.register("pre_run_cell", _undo_last_run)
        events.register("post_run_cell", _note_changes)


def _hear(news: dict[str, Any]) -> None:
    _shown.update(news.get("shown", {}))
    recorder.learner = news.get("learner", recorder.learner)
    recorder.answers = news.get("answers", recorder.answers)
    recorder.id = news.get("id", recorder.id)
    recorder.class_code = news.get("classCode", recorder.class_code)
    recorder.challenges = news.get("challenges", recorder.challenges)
    recorder.tried = set(news.get("tried", recorder.tried))
    if "echo" in news:  # By this the view knows that all which was sent before it has been heard.
        recorder.send({"kind": "echo", "name": news["echo"]})


def _undo_last_run(cell: Any) -> None:
    """A function that was deleted from the screen must not linger, and pass a check."""
    if answer := request_metadata().get("wordlabAnswer"):
        recorder.code[answer] = cell.raw_cell
        names = shell().user_ns
        for name, (old, new) in _changes.pop(answer, {}).items():
            if names.get(name, MISSING) is new:
                names[name] = old
                if old is MISSING:
                    del names[name]
        _before.update(names)


def _note_changes(_result: object) -> None:
    if answer := request_metadata().get("wordlabAnswer"):
        ipython = shell()
        _changes[answer] = {
            name: (_before.get(name, MISSING), value)
            for name, value in ipython.user_ns.items()
            if _before.get(name, MISSING) is not value
            and name not in ipython.user_ns_hidden
            and not isinstance(value, ModuleType)  # A later cell may have imported it too.
        }
        _before.clear()
