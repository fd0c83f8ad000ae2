"""Saves a journey as JSON and opens it again. docs/reference.md describes the format."""

import hashlib
import json
import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from wordlab.common.errors import Refusal, SaveError
from wordlab.common.files import expand_home, read_at_most, replace_file
from wordlab.common.kernel import files_are_kept
from wordlab.common.phrases import shorten
from wordlab.common.validation import whole_number
from wordlab.journey.graph import WordGraph
from wordlab.journey.rules import HARDEST, Game, Hint, SaveFile, Target, Turn
from wordlab.words import WordList
from wordlab.words.load import read_words

FORMAT, VERSION = "wordlab-journey", 1
DEFAULT_FILE = "journey.json"
MAX_BYTES = 128_000_000
HUGE = 10**100

Name = str | os.PathLike[str]


def place_of(path: Name) -> Path:
    """The file that a name leads to."""
    if "\0" in os.fspath(path):
        raise SaveError("A file's name cannot hold a null character.")
    return Path(os.path.realpath(expand_home(path)))


def save(game: Game, path: Name = DEFAULT_FILE) -> None:
    """Write the whole game, with its word list. Only a readable save is ever replaced."""
    game_in(path)
    write(game, path)


def game_in(path: Name) -> Game | None:
    """The game that saving here would replace. Raises SaveError if anything else is there."""
    if not os.path.lexists(place_of(path)):
        return None
    try:
        return resume(path)
    except SaveError as error:
        raise SaveError(f"{error} It was left as it is: save under another name.") from None


def to_bytes(game: Game) -> bytes:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "seed": game.seed,
        "scoring": game.scoring,
        "targets": game.targets,
        "familiar": game.familiar,
        "changes_only": bool(game.graph.changes_only),
        "turns": [
            turn._asdict() | {"target": turn.target and turn.target._asdict()}
            for turn in game.turns
        ],
        "hints": [hint._asdict() for hint in game.hints],
        "list": game.graph.words.name,
        "words": list(game.graph.words),
    }
    return json.dumps(document, ensure_ascii=False).encode()


def write(game: Game, path: Name) -> SaveFile:
    if not files_are_kept(place_of(path)):
        raise SaveError(f"Cannot save to {_short(path)}: this browser would not keep it.")
    content = to_bytes(game)
    try:
        replace_file(place_of(path), content)
    except OSError as error:
        raise SaveError(f"Cannot save to {_short(path)}: {error.strerror}.") from None
    return _save_file(path, content)


def _save_file(path: Name, content: bytes) -> SaveFile:
    return SaveFile(os.fspath(path), hashlib.sha256(content).hexdigest())


def _short(path: Name) -> str:
    return shorten(os.fspath(path), 120)


def resume(path: Name = DEFAULT_FILE) -> Game:
    """The saved game, with its history for Undo."""
    file = place_of(path)
    try:
        content = read_at_most(file, MAX_BYTES)
    except OSError as error:
        raise SaveError(f"Cannot open {_short(path)}: {error.strerror}.") from None
    if len(content) > MAX_BYTES:
        raise SaveError(
            f"{file.name} is over {MAX_BYTES // 10**6} MB, too large to be a saved journey."
        )
    return from_bytes(content, file.name)._with(file=_save_file(path, content))


def from_bytes(content: bytes, name: str) -> Game:
    try:
        document = json.loads(content)
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise SaveError(f"{name} is not a saved journey.")
        if whole_number(document["version"], 1, 9999, "version") > VERSION:
            raise SaveError(f"{name} was saved by a newer wordlab. Upgrade to open it.")
        return _game(document)
    except SaveError:
        raise
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).rstrip(".")
        raise SaveError(f"{name} is damaged ({cause}).") from None


def _game(document: dict[str, Any]) -> Game:
    """Targets and prizes are read, not drawn again, so that no later release can change them."""
    _require(isinstance(document["words"], list), "its word list is not a list")
    _require(isinstance(document["changes_only"], bool), "changes_only is not true or false")
    familiar = document.get("familiar", False)
    _require(isinstance(familiar, bool), "familiar is not true or false")
    _require(document["seed"] is not None and document["turns"], "it has no seed or no turns")
    name = shorten(str(document.get("list", "the saved one")))
    listed = WordList(read_words(document["words"]), name=name)
    graph = WordGraph(listed, changes_only=document["changes_only"])
    words: dict[str, None] = {}  # In order, and quick to look in.
    turns: list[Turn] = []
    for stored in document["turns"]:
        word, via = stored["word"], stored["via"]
        _require(not turns or turns[-1].target, "it goes on after its end")
        if word is not None or not turns:
            _require(word in graph.words, "a word played is not in its word list")
            _require(word not in words, f"{word} is played twice")
            words[word] = None
        if word and turns:
            _require(via in words and via in graph.neighbors(word), f"{word} is wrongly joined")
        else:
            _require(via is None, "a turn that joins no word has a via")
        difficulty = whole_number(stored["difficulty"], 1, HARDEST, "difficulty")
        turns.append(Turn(word, via, difficulty, _target(stored["target"], graph, words)))
    hints = [
        Hint(hint["target"], whole_number(hint["size"], 1, HUGE, "size"))
        for hint in document["hints"]
    ]
    _require(all(hint.target in graph.words for hint in hints), "a hint's target is not a word")
    game = Game(
        graph, seed=document["seed"], scoring=document["scoring"], targets=document["targets"]
    )
    return game._with(turns=tuple(turns), hints=tuple(hints), familiar=familiar)


def _target(
    stored: dict[str, Any] | None, graph: WordGraph, words: Collection[str]
) -> Target | None:
    if stored is None:
        return None
    word, component = stored["word"], graph.index.component
    _require(word in graph.words and word not in words, "a target is not a word left to reach")
    _require(
        component[graph.place(word)] == component[graph.place(next(iter(words)))],
        "a target is out of reach",
    )
    return Target(
        word,
        whole_number(stored["depth"], 1, HARDEST, "depth"),
        whole_number(stored["prize"], 0, HUGE, "prize"),
        whole_number(stored["size"], 1, len(words), "size"),
    )


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise Refusal(problem)
