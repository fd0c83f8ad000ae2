"""The line that a learner sends, as in wordlab/guess/42/Ada/7f3a/1kq9zt0m/c81e.

Its parts are the game, the class code, their name, the start of their id, their moves and a check
on all of those. The moves are one number, so that the line is short and shows no answer to a chat.
"""

import re
import unicodedata
from string import ascii_lowercase, digits
from typing import NamedTuple
from zlib import crc32

from wordlab.common.errors import Refusal
from wordlab.exercises.challenges.game import Game
from wordlab.exercises.challenges.guessing import Guessing
from wordlab.exercises.challenges.joining import Joining
from wordlab.exercises.challenges.looking import Looking
from wordlab.exercises.challenges.measuring import Measuring
from wordlab.exercises.challenges.spelling import Ghost, Minimax, Spook
from wordlab.words.wordlist import tidy

KINDS: list[type[Game]] = [Guessing, Ghost, Minimax, Joining, Looking, Measuring, Spook]
GAMES = {kind.name: kind for kind in KINDS}
LONGEST_CODE, LONGEST_NAME = 12, 40
START = re.compile(r"wordlab/(?=[a-z]+/)", re.IGNORECASE)
PARTS = re.compile(
    r"([a-z]+)/(\w{1,12})/([^/]{1,80})/(\w{0,4})/([a-z\d]{1,400})/([a-f\d]{4})", re.I
)


class Entry(NamedTuple):
    name: str
    tag: str  # It tells two learners with one name apart.
    game: Game


def read_code(typed: object) -> str:
    """Capitals and spaces make no difference."""
    code = "".join(filter(str.isalnum, tidy(str(typed))))
    if not 0 < len(code) <= LONGEST_CODE:
        raise Refusal(f"A class code is a number or a word, of at most {LONGEST_CODE} characters.")
    return code


def read_name(typed: str) -> str:
    """Without the signs that would part a line, or a spreadsheet's cell."""
    plain = "".join(sign if sign.isprintable() and sign not in '/,;"' else " " for sign in typed)
    return unicodedata.normalize("NFC", " ".join(plain.split()))[:LONGEST_NAME].strip()


def line_of(entry: Entry) -> str:
    number, moves = 0, ""
    for place, choices in reversed(entry.game.turns):
        number = number * (choices + 1) + place + 1
    while number or not moves:
        number, digit = divmod(number, 36)
        moves = (digits + ascii_lowercase)[digit] + moves
    parts = [entry.game.name, entry.game.code, read_name(entry.name), entry.tag, moves]
    return "/".join(["wordlab", *parts, _check_of(parts)])


def parts_of(line: str) -> list[str] | None:
    """The game, the code, the name, the tag and the moves. None if the line is damaged."""
    start = START.search(line)
    found = start and PARTS.match(line, start.end())
    if not found or found[6].lower() != _check_of(list(found.groups()[:5])):
        return None
    game, code, name, tag, moves, _ = found.groups()
    parts = [game.lower(), tidy(code), read_name(name), tag.lower(), moves]
    return parts if parts[0] in GAMES and parts[2] else None


def replayed(parts: list[str]) -> Entry | None:
    """None if those moves cannot be played."""
    game, number = GAMES[parts[0]](parts[1]), int(parts[4], 36)
    while number:
        choices = [] if game.is_over else game.choices()
        number, place = divmod(number, len(choices) + 1)
        if not place:
            return None
        game.play(choices[place - 1])
    return Entry(parts[2], parts[3], game)


def _check_of(parts: list[str]) -> str:
    """It goes by letters and digits alone, since a chat may change a quote or a capital."""
    kept = "/".join("".join(filter(str.isalnum, tidy(part))) for part in parts)
    return f"{crc32(kept.encode()) & 0xFFFF:04x}"
