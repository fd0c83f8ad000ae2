import json
import re
from functools import cache

import pytest

from tests.classroom.handing_in import notebook, write, zipped
from tests.our_course import solution
from wordlab.classroom.commands import play_class
from wordlab.classroom.handins.files import File
from wordlab.classroom.handins.work import read_work
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox.definitions import load
from wordlab.classroom.tournament import results, worker
from wordlab.classroom.tournament.replays import replays
from wordlab.common.errors import Refusal
from wordlab.ghost.contest.bots import COMMON_FIRST, LADDER
from wordlab.ghost.contest.league import play_league
from wordlab.ghost.contest.referee import Entrant
from wordlab.ghost.contest.rules import dealt, pile_of
from wordlab.running.program import define

STUB = 'def contest_bot(game, rng):\n    """To do."""\n    ...'


def bot(*lines, name="contest_bot"):
    body = "".join(f"    {line}\n" for line in lines)
    return f"import itertools, os, random\ndef {name}(game, rng):\n{body}"


SOUND = {
    "Ada": bot("return random.choice(game.moves())"),
    "Bo": bot("return min(game.moves(), key=lambda move: len(game.look(move)))"),
}
BROKEN = {
    "Endless": bot("while True: pass"),
    "Endless in C": bot("sum(itertools.count())"),
    "Leaves midway": bot(
        "if game.pile[1:] and 'a' not in game.pile: os._exit(0)", "return game.moves()[0]"
    ),
    "Lawless": bot(
        "from wordlab.ghost.contest import referee",
        "referee.valid_move = lambda *given: 'zzz'",
        "return game.moves()[0]",
    ),
}
CLUMSY = {
    "Raises": bot("raise ValueError('</script><b>\\x1b[2J')"),
    "Tampers": bot(
        "from wordlab.ghost.contest import bots, rules",
        "bots.COMMON_FIRST, random.choice = '', None",
        "rules.pool().reverse(), rules.pool().reverse(), game.moves().clear()",
        "return game.moves()[0]",
    ),
}


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    files = {f"{name}/08.ipynb": notebook(code) for name, code in (SOUND | BROKEN | CLUMSY).items()}
    files["Blank/08.ipynb"] = notebook(STUB)
    files["Paper/08.pdf"] = b"%PDF-1.4"
    files["Typo/08.ipynb"] = notebook("def contest_bot(game, rng)\n    return 1")
    return play_class(write(tmp_path_factory.mktemp("class"), files), deals=3, seconds=3)


def test_broken_bots_harm_only_themselves(mixed):
    players = {f"{name} (sample)": Entrant(sample) for name, sample in LADDER.items()}
    for name, code in SOUND.items():
        define(code, name, names := {})
        players[name] = Entrant(names["contest_bot"])
    pairs = [(one, other) for one in players for other in players if one < other]
    alone = play_league(players, pairs, "class 0", 3).games
    among = [game for game in mixed.league.games if set(game.players) <= players.keys()]
    assert sorted(among) == sorted(alone) and len(among) == 6 * 5 * 3
    assert mixed.league.withdrawn.keys() == {"Endless", "Lawless"}  # The others failed sooner.
    assert {row.name for row in results.standings(mixed)} == players.keys() | CLUMSY.keys()


@pytest.mark.parametrize(
    "note",
    [
        "Endless: withdrawn, as the bot was still running after 1,000,000 steps",
        "Endless in C: withdrawn, as the bot was still running after",
        "Leaves midway: withdrawn, as the bot made Python crash",
        "Lawless: withdrawn, as the bot changed the rules",
        "Raises: the bot forfeited 42 games",
        "Blank: did not play, as no contest_bot or first_bot was found",
        "Paper: 08.pdf: it is a PDF",
        "Typo: cell 1 has a syntax error",
    ],
)
def test_every_learner_who_did_not_play_in_full_is_named_with_the_reason(mixed, note):
    assert note in results.report(mixed)


def test_learners_text_stays_text(mixed):
    assert "\x1b" not in results.report(mixed)
    assert results.page(mixed).count("</script>") == 2 and "<b>" not in results.page(mixed)


def test_the_pages_figures_agree(mixed):
    data = json.loads(re.search(r'json">(.*)</script>', results.page(mixed))[1])
    for one, row in enumerate(data["standings"]):
        assert sum(data["wins"][one]) == row["wins"]
        assert all(data["wins"][one][n] + data["wins"][n][one] == 6 * (n != one) for n in range(8))
    places = [row["place"] for row in data["standings"] if "sample" not in row["name"]]
    assert places == sorted(places) and (places[0], places[-1]) == (1, 4)
    assert len(data["replays"]) == 8 * 7 * 3


def test_each_replay_agrees_with_plain_minimax(mixed):
    @cache
    def wins(number, pile):
        return not any(wins(number, reply) for reply in dealt("class 0", number).moves(pile))

    said = set()
    for game in replays(mixed):
        number, pile, slips = game["deal"] - 1, game["opening"], []
        for turn, (letter, verdict, missed, grounds) in enumerate(game["moves"]):
            could_win, before, pile = not wins(number, pile), pile, pile_of(pile + letter)
            assert verdict == wins(number, pile) and bool(missed) == (could_win and not verdict)
            assert not missed or wins(number, pile_of(before + missed))
            assert verdict or "Proved" not in grounds
            assert not could_win or "every move loses" not in grounds
            if game["players"][turn % 2] == "Ada":  # She never looks.
                assert grounds in ("A guess, with no looks", "The only move")
            slips += [turn] * bool(missed)
            said.add(grounds.split()[0])
        assert ("ValueError" in game["fault"]) == ("Raises" in game["players"])
        if game["word"]:
            loser = len(game["moves"]) % 2
            assert game["decider"] == max(slips, default=1 - loser)
            assert not slips or slips[-1] % 2 == loser
    assert said == {"A", "The", "Proved", "Saw"}


def test_the_replay_in_a_browser(mixed, tmp_path, browser_page):
    results.save(mixed, tmp_path / "t.html")
    browser_page.goto(f"{(tmp_path / 't.html').as_uri()}#replay")
    assert "Spook" in browser_page.title()

    def play(one, other):
        browser_page.select_option("#one", label=one)
        browser_page.select_option("#other", label=other)
        for _ in range(9):
            browser_page.keyboard.press("ArrowRight")
        return browser_page.inner_text("[data-view=replay]")

    shown = play("Ada", "Bo")
    word = re.search("finish “(.*)”", shown)[1]
    assert word in browser_page.inner_text("#holders") and "A guess" in shown
    assert browser_page.locator("#moves .decider").count() == 1
    assert "✓ wins" in browser_page.inner_text("#moves tr:last-child")
    assert "</script><b>" in play("Ada", "Raises")


def test_the_page_and_the_terminal_round_alike(mixed):
    page, report = results.page(mixed), results.report(mixed)
    for row in results.standings(mixed):
        assert f'"share":"{row.share}"' in page and row.share in report
    assert results.Standing(1, "Ada", 205, 400).share == "51.2%"


PLAIN = bot("return game.moves()[0]")
HELPERS = [f"COMMON_FIRST = {COMMON_FIRST!r}", solution("rarity"), solution("guided_wins")]
UNWRITTEN = "def guided_wins(pile, game, memo):\n    ..."


@pytest.mark.parametrize(
    ("cells", "fault", "passes"),
    [
        ([*HELPERS, solution("contest_bot"), STUB], "", True),
        ([*HELPERS, UNWRITTEN, solution("contest_bot"), PLAIN], "", True),
        ([PLAIN, STUB], "", False),
        ([*HELPERS[:2], UNWRITTEN, solution("contest_bot")], "calls guided_wins", False),
        ([bot("memo = ...", "return game.moves()[0]")], "is not finished", False),
        ([bot("memo = {}")], "returned None", False),
    ],
)
def test_which_definition_plays(cells, fault, passes):
    found = load(read_work(File(("a.ipynb",), notebook(*cells))), ["contest_bot"])
    heard = worker.audition(found, "contest_bot", Syllabus())
    assert heard.version.passes == passes
    assert fault in heard.fault and bool(fault) == bool(heard.fault)
    if passes:
        positions = ((0, "aen"), (0, "ain"))
        played = worker.answer(found, ("contest_bot", heard.version, "a", positions, ()))
        sample = Entrant(LADDER["guessing"])("a", positions)
        assert [move[:2] for move in played.moves] == [move[:2] for move in sample]


@pytest.mark.long
def test_the_command_gives_the_same_page_twice_and_keeps_the_first(tmp_path, terminal, monkeypatch):
    monkeypatch.chdir(tmp_path)
    unsteady = bot("random.seed()", "return random.Random().choice(list(set(game.moves())))")
    first = bot("return game.moves()[0]", name="first_bot")
    trying = (
        "from wordlab.ghost import contest\nopen('x', 'w'), contest.trial(first_bot, deals=500)"
    )
    files = {
        "Ada.ipynb": notebook(unsteady),
        "Bo.ipynb": notebook(first, bot("memo = ..."), STUB, trying),
    }
    (tmp_path / "class.zip").write_bytes(zipped(files))
    status, screen = terminal("tournament class.zip --deals 2")
    assert status == 0 and "Open tournament.html" in screen
    assert "Bo: contest_bot is not finished, so first_bot played" in screen
    assert "Ada: the bot gave two different answers" in screen
    page = tmp_path / "tournament.html"
    page.write_bytes(edited := page.read_bytes() + b"!")
    assert "Kept the earlier tournament.html" in terminal("tournament class.zip --deals 2")[1]
    [kept] = tmp_path.glob("tournament-*.html")
    assert kept.read_bytes() == edited == page.read_bytes() + b"!"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--page missing/t.html", "Cannot write"),
        ("--page .", "is not a file"),
        ("--deals 0", "from 1 to 500"),
        ("--seconds nan", "time limit"),
        ("", "Nobody has a bot for the contest"),
    ],
)
def test_the_command_refuses_what_it_cannot_do(tmp_path, terminal, monkeypatch, options, said):
    monkeypatch.chdir(write(tmp_path, {"Ada.ipynb": notebook("def narrow(): ...")}))
    status, screen = terminal(f"tournament . {options}")
    assert status == 1 and said in screen and not list(tmp_path.glob("*.html"))


def test_too_many_games_are_refused_before_any_code_runs(tmp_path):
    write(tmp_path, {f"learner {n}/08.ipynb": notebook(SOUND["Ada"]) for n in range(40)})
    with pytest.raises(Refusal, match="fewer --deals"):
        play_class(tmp_path, deals=500)
