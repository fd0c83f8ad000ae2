"""A tournament's standings for the terminal, and its page: one file, with nothing to fetch."""

import json
from collections import Counter
from importlib import resources
from pathlib import Path
from string import Template
from typing import NamedTuple

from wordlab.classroom import output
from wordlab.classroom.tournament.playing import Tournament
from wordlab.classroom.tournament.replays import replays
from wordlab.common.errors import Refusal
from wordlab.common.writing import write_carefully
from wordlab.ghost.contest.bots import LADDER
from wordlab.ghost.contest.rules import dealt


class Standing(NamedTuple):
    place: int | None  # A sample bot takes no learner's place.
    name: str
    wins: int
    games: int

    @property
    def share(self) -> str:
        """For the page too, because JavaScript rounds a half the other way."""
        return f"{self.wins / self.games:.1%}"


def standings(tournament: Tournament) -> list[Standing]:
    played = Counter(name for game in tournament.league.games for name in game.players)
    wins = Counter(game.winner for game in tournament.league.games)
    learners = [name for name in played if name not in tournament.samples]

    def place(name: str) -> int | None:
        return 1 + sum(wins[other] > wins[name] for other in learners) if name in learners else None

    in_order = sorted(played, key=lambda name: (-wins[name], name.casefold(), name))
    return [Standing(place(name), name, wins[name], played[name]) for name in in_order]


def report(tournament: Tournament) -> str:
    """With the games won against each sample bot, which the lesson's rubric asks for."""
    wins, each = tournament.league.wins(), 2 * tournament.league.deals
    lines = [
        f"{'':18}won, of {each} against",
        f"place    won  {' '.join(f'{s:>8}' for s in LADDER)}",
    ]
    for row in standings(tournament):
        against = " ".join(
            f"{'-' if s == row.name else wins[row.name, s]:>8}" for s in tournament.samples
        )
        lines.append(f"{row.place or '':>5} {row.share:>6}  {against}  {row.name}")
    return "\n".join(map(output.printable, [*lines, "", *tournament.notes]))


def page(tournament: Tournament) -> str:
    league, rows = tournament.league, standings(tournament)
    number, wins = {row.name: n for n, row in enumerate(rows)}, league.wins()
    games = list(replays(tournament))
    deals = {game["deal"] for game in games}
    data = {
        "seed": str(tournament.seed),
        "games": len(league.games),
        "each": 2 * league.deals,
        "standings": [row._asdict() | {"share": row.share} for row in rows],
        "wins": [[wins[one, other] for other in number] for one in number],
        "replays": [game | {"players": [number[n] for n in game["players"]]} for game in games],
        "words": {n: " ".join(dealt(league.seed, n - 1).words) for n in sorted(deals)},
        "notes": tournament.notes,
    }
    html, style, script = (
        (resources.files(__package__) / f"page.{kind}").read_text(encoding="utf-8")
        for kind in ("html", "css", "js")
    )
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")  # Or it could end there.
    return Template(html).substitute(style=style, script=script, data=text)


def check_writable(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is not a file. Give --page a name such as tournament.html.")
    output.check_writable(path, path.parent, "--page")


def save(tournament: Tournament, path: Path) -> list[str]:
    """Says what it did. An earlier file is renamed, and never replaced."""
    output.keep_from_git(path)
    said = write_carefully({path: page(tournament).encode()})
    return [*said, f"Open {path} to project the results."]
