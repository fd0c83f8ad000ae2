"""Finds a class's games in whatever was pasted, or has bots play them."""

import unicodedata
from collections import Counter
from random import Random
from typing import NamedTuple

from wordlab.common.errors import Refusal
from wordlab.common.phrases import shorten, unused
from wordlab.exercises.challenges.lines import GAMES, START, Entry, line_of, parts_of, replayed

MOST_LEARNERS, MOST_CHARACTERS = 500, 2_000_000
SAMPLE_CODE, SAMPLE_SIZE = "sample", 30


class LeftOut(NamedTuple):
    number: int  # Of its line in the text.
    name: str
    why: str


class Class(NamedTuple):
    entries: list[Entry]
    left_out: list[LeftOut]


def class_in(text: str, code: str = "") -> Class:
    """With no code, the commonest counts. Of a learner's lines, the first does: it had no help."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"That is over {MOST_CHARACTERS:,} characters. Paste only today's chat.")
    posted = _lines_in(text)
    whole = [parts for _, _, parts in posted if parts and code in ("", parts[1])]
    if not whole:
        damaged = f" {len(posted)} are damaged, or for another class code." * bool(posted)
        raise Refusal(f"There is no learner's line here. Each begins with wordlab/.{damaged}")
    [(usual, _)] = Counter(tuple(parts[:2]) for parts in reversed(whole)).most_common(1)
    entries: dict[tuple[str, str], Entry] = {}
    left_out = []
    for number, line, parts in posted:
        if parts and tuple(parts[:2]) != usual:
            other = f"class code {parts[1]}" if parts[0] == usual[0] else "another game"
            left_out.append(LeftOut(number, parts[2], f"for {other}"))
        elif parts and (parts[2].casefold(), parts[3]) in entries:
            continue
        elif parts and (entry := replayed(parts)):
            name = unused(entry.name, [each.name for each in entries.values()])
            entries[parts[2].casefold(), parts[3]] = entry._replace(name=name)
        else:
            left_out.append(LeftOut(number, shorten("".join(line.split("/")[3:4]), 20), "damaged"))
        if len(entries) > MOST_LEARNERS:
            raise Refusal(f"There are more than {MOST_LEARNERS} learners here. Paste one class.")
    if not entries:
        raise Refusal("Every line here is damaged. Ask the class to copy theirs again.")
    return Class(list(entries.values()), left_out)


def sample_class(name: str, size: int = SAMPLE_SIZE) -> str:
    """The lines of bots, some sharper than others."""
    lines = []
    for number in range(1, size + 1):
        rng, game = Random(number), GAMES[name](SAMPLE_CODE)
        skill = rng.uniform(0.2, 0.9)
        while not game.is_over:
            game.play(game.bot_move(rng, rng.random() < skill))
        lines.append(line_of(Entry(f"Bot {number}", "", game)))
    return "\n".join(lines)


def _lines_in(text: str) -> list[tuple[int, str, list[str] | None]]:
    """A chat may put in unseen characters, where a long word can be broken."""
    found = []
    for number, row in enumerate(text.splitlines(), 1):
        seen = row if row.isascii() else "".join(c for c in row if unicodedata.category(c) != "Cf")
        lines = (seen[start.start() :][:600] for start in START.finditer(seen))
        found += [(number, line, parts_of(line)) for line in lines]
    return found
